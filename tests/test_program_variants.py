"""Each variant of a program has words that no other runs, so each runs on the RTL."""

import pytest

from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.protocol import queued, verification
from ringsmith.catalogue.registry import SCHEMES
from ringsmith.catalogue.verifiers import with_public_key
from ringsmith.device.simulator import simulate
from ringsmith.model import mldsa, mlkem

_WITH_A_KEY = ("all", "keygen", "decrypt", "keygen+encrypt", "keygen+decrypt", "encrypt+decrypt")
BUILDS = {
    "rlwe": [
        "rlwe:n=256,operations=encrypt",
        *(f"rlwe:n=256,operations={ops},export={e}" for ops in _WITH_A_KEY for e in ("no", "yes")),
    ],
    "mlkem": [
        f"mlkem:set={size},{kind},export={export}"
        for size in mlkem.SETS
        for kind in ("preset=small", "preset=balanced", "preset=small,masked=yes")
        for export in ("no", "yes")
    ],
}


@pytest.mark.parametrize("scheme", BUILDS)
def test_the_builds_have_every_variant(scheme):
    builds = [resolve(name).values for name in BUILDS[scheme]]
    for code in SCHEMES[scheme].microcodes:
        held = [code.variant_of(values) for values in builds if code.serves(values)]
        assert [variant for variant in code.variants if variant not in held] == []


@pytest.mark.thorough
@pytest.mark.parametrize("name", [name for names in BUILDS.values() for name in names])
def test_it_gives_the_known_answers(name):
    core = resolve(name)
    with simulate(core) as simulator:
        simulator.check(queued(known_answers(core)))


@pytest.mark.thorough
@pytest.mark.parametrize("size", mldsa.SETS)
def test_the_verifier_with_an_expanded_key_gives_the_known_answers(size):
    """The verifier's other variants run in test_mldsa_core.py."""
    signer = mldsa.SeededSigner(bytes(32), set=size)
    core = with_public_key(resolve(f"mldsa:set={size},preset=small"), signer.public_key)
    with simulate(core) as simulator:
        for message, verdict in ((b"signed", 1), (b"other", 0)):
            job = verification(core, signer.public_key, signer.sign(b"signed"), message)
            assert simulator.check(job).outputs["verdict"][0] == verdict
