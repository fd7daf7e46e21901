"""Counting a core's cycles on its RTL."""

import random
import statistics

from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.protocol import queued, verification
from ringsmith.catalogue.verifiers import verifier_of
from ringsmith.device.simulator import Simulator, simulate
from ringsmith.errors import InputError
from ringsmith.spec import Core, Job

Cycles = int | dict[str, int]
_QUEUE = 3
_LONGEST_MESSAGE = 1 << 22


def count_cycles(core: Core, message_bytes: int | None = None) -> Cycles:
    """First input beat to last output beat, or the interval between queued jobs if that is longer.

    A core with several operations has a count for each. Every result is checked against the model.
    A verifier is timed on a message of `message_bytes`, if that is given.
    """
    require_timeable(core, message_bytes)
    with simulate(core) as simulator:
        runs = [
            _counts(simulator, jobs_to_time(core, seed, message_bytes))
            for seed in range(core.entry.timed_seeds)
        ]
    return as_reported(
        core, {name: round(statistics.mean(r[name] for r in runs)) for name in runs[0]}
    )


def as_reported(core: Core, counts: dict[str, int]) -> Cycles:
    """A core with one timed operation has one count. Else the headline's comes last."""
    timed = [name for name, operation in core.operations.items() if operation.timed]
    if len(timed) == 1:
        return max(counts.values())
    others = {name: count for name, count in counts.items() if name not in timed}
    return others | {name: counts[name] for name in timed if name in counts}


def require_timeable(core: Core, message_bytes: int | None) -> None:
    if message_bytes is None:
        return
    verifier_of(core, "takes no message of a length that you choose")
    if "sign" in core.operations:
        raise InputError(f"{core.architecture} takes no message of a chosen length; leave it out")
    if not 0 <= message_bytes <= _LONGEST_MESSAGE:
        raise InputError(
            f"the message cannot have {message_bytes:,} bytes; use 0 to {_LONGEST_MESSAGE:,}"
        )


def jobs_to_time(core: Core, seed: int, message_bytes: int | None) -> list[Job]:
    if message_bytes is None:
        return known_answers(core, seed)
    source = random.Random(seed)
    message = source.randbytes(message_bytes)
    key, signature = verifier_of(core).test_signature(message, source)
    padded = next(f.typical for f in core.operations["verify"].inputs if f.name == "signature")
    key = core.public_key or key
    return [verification(core, key, signature.ljust(padded, b"\0"), message, timed=True)]


def _counts(simulator: Simulator, jobs: list[Job]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for job in jobs:
        reply = simulator.check(job)
        count = latency = reply.cycles
        operation = simulator.core.operations.get(job.timed_as or "")
        if simulator.core.entry.wipes_after_results:
            count = reply.result_cycles or reply.cycles
        elif operation and not operation.spends_key:  # other jobs cannot be repeated
            whole_queue = simulator.check(queued([job] * _QUEUE)).cycles
            count = max(latency, -((latency - whole_queue) // (_QUEUE - 1)))
        if job.timed_as:
            counts[job.timed_as] = max(count, counts.get(job.timed_as, 0))
    return counts
