"""The jobs of the two classes. They have the same public inputs, and other secrets."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from ringsmith.catalogue import protocol
from ringsmith.catalogue.answers import rehearsal
from ringsmith.catalogue.modelling import LOAD_KEY, Model
from ringsmith.errors import InputError
from ringsmith.spec import Core, Field, Job, Key, Operation, Request
from ringsmith.spec.parameters import one_of

RANDOM_SECRETS = 64  # the random class draws from so many, as the model is slow to make each


@dataclass(frozen=True)
class Trial:
    """A trace is of a list's last job. Any job before it loads the key, anew for each trace.

    The t-test needs traces that share no masks, and a core need not renew those of a public key.
    """

    fixed: Sequence[Job]
    others: Sequence[Sequence[Job]]
    remasked: Sequence[Job]  # `fixed`, with ones for the zeros that stand for the masks' seeds


def operation_to_trace(core: Core, name: str | None) -> tuple[Core, Operation]:
    """The operation, by default the last timed one, and the core running its algorithm."""
    found: dict[str, tuple[Core, Operation]] = {}
    for algorithm in core.algorithms:
        for each in algorithm.operations:
            if each.built and each.timed and _has_secrets(each):
                found.setdefault(each.name, (core.running(algorithm), each))
    if not found:
        raise InputError(f"{core.architecture} holds no secret; name a core that does, as mlkem")
    if name is not None and name not in found:
        raise InputError(f"the operation cannot be {name!r}; use {one_of(list(found))}")
    return found[name or [*found][-1]]


def trial(core: Core, operation: Operation, seed: int) -> Trial:
    source = random.Random(seed)
    steps = [*([core.operations[LOAD_KEY]] if operation.key is Key.NEEDS else []), operation]
    fixed = rehearsal(core, source, source.randbytes)

    def jobs(secrets: dict[str, Request], mask_byte: bytes = b"\0") -> list[Job]:
        model, made = Model(), []
        for step in steps:
            own, other = fixed[step.name], secrets[step.name]
            operands = {
                e.name: _with_secret(e, own.operands[e.name], other.operands[e.name])
                for e in step.inputs
            }
            request = Request(operands, other.randomness, masks=mask_byte * step.mask_bytes)
            outcome = model.perform(step, operands, other.randomness)
            made.append(protocol.job(core, step, request, outcome))
        return made

    others = [jobs(rehearsal(core, source, source.randbytes)) for _ in range(RANDOM_SECRETS)]
    return Trial(jobs(fixed), others, jobs(fixed, b"\xff"))


def _has_secrets(operation: Operation) -> bool:
    fields = (*operation.inputs, *operation.draws)
    return operation.key is Key.NEEDS or any(each.secret for each in fields)


def _with_secret(field: Field, own: bytes, other: bytes) -> bytes:
    mixed = bytearray(other if field.secret else own)
    for part in field.public_parts:
        mixed[part.start : part.stop] = own[part.start : part.stop]
    return bytes(mixed)
