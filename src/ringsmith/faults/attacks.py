"""The jobs that a core must refuse, whatever bit flips."""

import random
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ringsmith.catalogue import protocol, self_tests
from ringsmith.catalogue.answers import rehearsal
from ringsmith.catalogue.modelling import LOAD_KEY, Model
from ringsmith.catalogue.verifiers import verifier_of, verifying
from ringsmith.spec import Core, Job, Scheme

_MESSAGE = b"an image that its signer never saw"
_SPARE_ENTROPY = 256  # bytes, for a core that a flip makes draw more


class Attack(NamedTuple):
    core: Core
    forged: Mapping[str, Job]
    honest: tuple[str, Job]  # a netlist that refused everything would seem safe
    last_cycles: int | None = None  # of the honest job, if the flips keep to those


def attack_on(core: Core, seed: int) -> Attack:
    if isinstance(core.entry, Scheme) and (comparing := core.entry.comparing_cycles):
        return _on_a_comparison(core, random.Random(seed), comparing(core))
    return _on_a_verdict(verifying(core, "checks no signatures or ciphertexts"), seed)


def _on_a_verdict(core: Core, seed: int) -> Attack:
    def job(key: bytes, signature: bytes) -> Job:
        return protocol.verification(core, key, signature, _MESSAGE)

    verifier = verifier_of(core)
    forgeries = verifier.forgeries(_MESSAGE, random.Random(seed))
    signed = job(*verifier.test_signature(_MESSAGE, random.Random(0)))
    return Attack(
        core, {k: job(*each) for k, each in forgeries.items()}, ("a valid signature", signed)
    )


def _on_a_comparison(core: Core, source: random.Random, cycles: int) -> Attack:
    """Attacks on a decapsulation's comparison. A job that gets the real key is a breach."""
    model, requests, jobs = Model(), rehearsal(core, source, source.randbytes), []
    for operation in (core.operations[LOAD_KEY], core.operations["decaps"]):
        request = requests[operation.name]._replace(masks=source.randbytes(operation.mask_bytes))
        outcome = model.perform(operation, request.operands)
        jobs.append(protocol.job(core, operation, request, outcome))
    spare = Job({"random": source.randbytes(_SPARE_ENTROPY)})

    def job(ciphertext: bytes) -> Job:
        decaps = replace(jobs[1], streams={**jobs[1].streams, "in": ciphertext})
        return protocol.queued([jobs[0], decaps, spare])

    ciphertext = jobs[1].streams["in"]
    names = ("a wrong bit in the first byte", "a wrong bit in the last byte")
    forged = dict(zip(names, map(job, self_tests.forgeries(ciphertext)), strict=True))
    return Attack(core, forged, ("a valid ciphertext", job(ciphertext)), cycles)
