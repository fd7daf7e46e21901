"""Counting a core's cycles on its RTL."""

import statistics

from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.protocol import queued
from ringsmith.device.simulator import Simulator, simulate
from ringsmith.spec import Core

Cycles = int | dict[str, int]
_QUEUE = 3


def count_cycles(core: Core) -> Cycles:
    """First input beat to last output beat, or the interval between queued jobs if that is longer.

    A core with several operations has a count for each. Every result is checked against the model.
    """
    with simulate(core) as simulator:
        runs = [_counts(simulator, seed) for seed in range(core.entry.timed_seeds)]
    return as_reported(
        core, {name: round(statistics.mean(r[name] for r in runs)) for name in runs[0]}
    )


def as_reported(core: Core, counts: dict[str, int]) -> Cycles:
    """A core with one timed operation has one count."""
    timed = sum(operation.timed for operation in core.operations.values())
    return max(counts.values()) if timed == 1 else counts


def _counts(simulator: Simulator, seed: int) -> dict[str, int]:
    counts: dict[str, int] = {}
    for job in known_answers(simulator.core, seed):
        count = latency = simulator.check(job).cycles
        if job.timed_as and simulator.core.operations:  # without any, its jobs never repeat
            whole_queue = simulator.check(queued([job] * _QUEUE)).cycles
            count = max(latency, -((latency - whole_queue) // (_QUEUE - 1)))
        if job.timed_as:
            counts[job.timed_as] = max(count, counts.get(job.timed_as, 0))
    return counts
