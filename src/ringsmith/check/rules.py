"""The multiplier contract's rules, and a trial in simulation for each rule of behaviour."""

import random
from collections.abc import Callable, Mapping

from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.protocol import queued
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.errors import CheckError
from ringsmith.spec import Core, Job

MEANINGS = {
    "compiles": "Verilator takes the sources",
    "ports": "The top has the contract's ports, and no others",
    "widths": "Streams have a power of two of bits, 64 at most, and the same for c and w",
    "result": "w = g·d + c, with x^0 first and in the low bits",
    "queue": "Jobs follow one another with no reset",
    "input-stalls": "g, d and c may pause at any time",
    "output-stalls": "w holds its beat, valid and unchanged, until it is taken",
    "order": "A job finishes when g, d and c come strictly in turn, and ready waits for valid",
    "timing": "Without stalls, the cycle count does not depend on the data",
    "reset": "After a reset in mid-job, the next job is right",
    "wipe": "After one all-zero job, no state depends on earlier jobs",
}
_STALLING = Traffic(input_stalls=30, output_stalls=30)


def zero_job(core: Core) -> Job:
    return Job({name: bytes(len(data)) for name, data in known_answers(core)[0].streams.items()})


def _result(core: Core) -> None:
    for job in known_answers(core):
        with simulate(core) as simulator:
            simulator.check(job)


def _queue(core: Core) -> None:
    with simulate(core) as simulator:
        simulator.check(queued(known_answers(core)))
        for job in known_answers(core, seed=1):
            simulator.check(job)


def _under(*traffics: Traffic) -> Callable[[Core], None]:
    def trial(core: Core) -> None:
        with simulate(core) as simulator:
            for traffic in traffics:
                simulator.check(queued(known_answers(core)), traffic)

    return trial


def _order(core: Core) -> None:
    with simulate(core) as simulator:
        for stalls, job in zip((0, 10, 50), known_answers(core), strict=True):
            simulator.check(job, Traffic(stalls, stalls, in_turn=True))


def _timing(core: Core) -> None:
    with simulate(core) as simulator:
        counts = {simulator.check(job).cycles for job in [*known_answers(core), zero_job(core)]}
    if len(counts) > 1:
        raise CheckError(f"jobs took from {min(counts):,} to {max(counts):,} cycles")


def _reset(core: Core) -> None:
    abandoned, _, following = known_answers(core)
    with simulate(core) as simulator:
        cycles = simulator.check(following).cycles
        ends = [*range(1, 8), *range(max(cycles - 8, 1), cycles)]
        for cycle in ends + random.Random(1).choices(range(1, cycles + 1), k=12):
            simulator.exchange(abandoned.streams, 2 * core.n, Traffic(cycle_limit=cycle))
            simulator.reset()
            try:
                simulator.check(following)
            except CheckError as error:
                raise CheckError(f"after a reset in cycle {cycle:,}, {error}") from error


def _wipe(core: Core) -> None:
    states = set()
    for seed in (1, 2):
        with simulate(core) as simulator:
            simulator.check(queued(known_answers(core, seed)))
            simulator.check(zero_job(core))
            states.add(simulator.snapshot())
    if len(states) > 1:
        raise CheckError("some register or RAM word still differed between two histories")


BEHAVIOUR: Mapping[str, Callable[[Core], None]] = {
    "result": _result,
    "queue": _queue,
    "input-stalls": _under(Traffic(input_stalls=40), Traffic(input_stalls=90)),
    "output-stalls": _under(Traffic(output_stalls=60), Traffic(output_stalls=95), _STALLING),
    "order": _order,
    "timing": _timing,
    "reset": _reset,
    "wipe": _wipe,
}
