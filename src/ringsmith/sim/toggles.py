"""Counting how often a core's signals change in an operation: a stand-in for energy."""

from ringsmith.catalogue.answers import known_answers
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.sim.cycles import Cycles, as_reported
from ringsmith.spec import Core

METHOD = 2  # part of a measurement's key: raise it when cycles or toggles are counted differently


def count_toggles(core: Core) -> Cycles:
    """Counts over every distinct bit of the RTL's signals, registers and RAMs, once a cycle.

    The known answers run once before, so that the count starts from no arbitrary state.
    """
    jobs = known_answers(core)
    counted = {job.timed_as: job for job in jobs if job.timed_as}
    counts = {}
    with simulate(core, toggles=True) as simulator:
        for job in known_answers(core, seed=1):
            simulator.check(job)
        if not core.operations:  # a generator would otherwise go on from the first seed
            simulator.reset()
        for job in jobs:
            counting = job.timed_as is not None and counted[job.timed_as] is job
            reply = simulator.check(job, Traffic(count_toggles=counting))
            if counting:
                counts[str(job.timed_as)] = reply.toggles
    return as_reported(core, counts)
