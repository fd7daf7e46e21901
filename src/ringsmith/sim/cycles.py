"""Counting a core's cycles on its RTL."""

from ringsmith.cores.answers import known_answers
from ringsmith.cores.declaration import Core
from ringsmith.cores.protocol import queued
from ringsmith.sim.simulator import simulate

Cycles = int | dict[str, int]
_QUEUE = 3


def count_cycles(core: Core) -> Cycles:
    """First input beat to last output beat, or the interval between queued jobs if that is longer.

    An encryption core has a count for each operation. Every result is checked against the model.
    """
    counts: dict[str, int] = {}
    with simulate(core) as simulator:
        for job in known_answers(core):
            latency = simulator.check(job).cycles
            if job.timed_as and core.interface == "random":  # whose jobs never repeat
                counts[job.timed_as] = latency
            elif job.timed_as:
                whole_queue = simulator.check(queued([job] * _QUEUE)).cycles
                interval = -((latency - whole_queue) // (_QUEUE - 1))
                counts[job.timed_as] = max(latency, interval, counts.get(job.timed_as, 0))
    return as_reported(core, counts)


def as_reported(core: Core, counts: dict[str, int]) -> Cycles:
    """A core with one operation has one count."""
    return max(counts.values()) if core.interface in ("multiplier", "falcon") else counts
