"""Running the flips of a campaign, and counting what they did."""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ringsmith import hdl
from ringsmith.catalogue.names import resolve
from ringsmith.errors import DeviceError, InputError
from ringsmith.faults import hosts, planning
from ringsmith.faults.attacks import Attack, attack_on
from ringsmith.faults.benches import ACCEPTED, ALARMED, AT_REST, REFUSED, RUNNING, Bench, Flips
from ringsmith.gates import netlists
from ringsmith.gates.lanes import LANES
from ringsmith.tools.children import in_parallel

MOST_INJECTIONS = 5_000_000
_USUAL, _HANG = 1.05, 2  # times the cycles of the job with no flip
_SHARE = 32 * LANES  # the most flips for one process
_Results = tuple[str, Flips, NDArray[np.str_]]


@dataclass(frozen=True)
class Breach:
    """A flip-flop whose flip let a forgery in."""

    flip_flop: str
    accepted: int
    forgeries: tuple[str, ...]
    cycles_before_verdict: int  # of the earliest such flip


@dataclass(frozen=True)
class Campaign:
    core: str
    seed: int
    flip_flops: int
    injections: int
    # For each forgery: the flip-flops near the verdict, and the last cycles, that were tried in
    # full.
    covered_flip_flops: int
    covered_cycles: int
    refused: int
    alarmed: int
    hung: int
    accepted: int
    accepted_by_forgery: Mapping[str, int]
    breaches: tuple[Breach, ...]


def inject(
    core: str,
    injections: int,
    *,
    seed: int = 0,
    progress: Callable[[int, int], object] | None = None,
) -> Campaign:
    """`progress` is called with the injections that are done, and their number."""
    if not 1 <= injections <= MOST_INJECTIONS:
        raise InputError(f"give from 1 to {MOST_INJECTIONS:,} injections, not {injections:,}")
    if seed < 0:
        raise InputError(f"a seed cannot be negative; use {-seed}")
    return _campaign(attack_on(resolve(core), seed), injections, seed, progress)


def _campaign(
    attack: Attack, injections: int, seed: int, progress: Callable[[int, int], object] | None
) -> Campaign:
    core = attack.core
    netlist = netlists.synthesised(core.name, hdl.design(core))
    benches = {name: Bench(core, netlist, job) for name, job in attack.forged.items()}
    cycles, spans = _lengths(attack, netlist, benches)
    if injections > (most := len(netlist.flip_flops) * sum(map(len, spans.values()))):
        raise InputError(f"there are only {most:,} flips to try in {core.name}; ask for fewer")

    room = injections // 2 // len(benches)
    near = planning.near_the_verdict(netlist, hosts.verdict_nets(core, netlist), room)
    source, planned = np.random.default_rng(seed), {}
    for place, name in enumerate(benches):
        count = len(range(place, injections, len(benches)))
        planned[name] = planning.flips(count, near, len(netlist.flip_flops), spans[name], source)

    counts, let_in = Counter[str](), defaultdict[str, list[tuple[int, str]]](list)
    with contextlib.closing(_outcomes(benches, planned, cycles)) as results:
        for forgery, flips, letters in results:
            counts.update(letters.tolist())
            for cycle, place in flips[letters == ACCEPTED].tolist():
                let_in[netlist.flip_flops[place].name].append((spans[forgery][-1] - cycle, forgery))
            if progress:
                progress(counts.total(), injections)

    by_forgery = Counter(forgery for found in let_in.values() for _, forgery in found)
    breaches = [
        Breach(name, len(found), tuple(sorted({forgery for _, forgery in found})), max(found)[0])
        for name, found in let_in.items()
    ]
    return Campaign(
        core=core.name,
        seed=seed,
        flip_flops=len(netlist.flip_flops),
        injections=counts.total(),
        covered_flip_flops=len(near.flip_flops),
        covered_cycles=near.cycles,
        refused=counts[REFUSED],
        alarmed=counts[ALARMED],
        hung=counts[AT_REST] + counts[RUNNING],
        accepted=counts[ACCEPTED],
        accepted_by_forgery={name: by_forgery[name] for name in benches},
        breaches=tuple(sorted(breaches, key=lambda each: (-each.accepted, each.flip_flop))),
    )


def _lengths(
    attack: Attack, netlist: netlists.Netlist, forged: Mapping[str, Bench]
) -> tuple[dict[str, int], dict[str, range]]:
    """Each forgery's cycles, and those of them in which to flip."""
    honest, job = attack.honest
    benches = {**forged, honest: Bench(attack.core, netlist, job)}
    ran = dict(in_parallel(lambda name: benches[name].undisturbed(), list(benches)))
    for name, (outcome, _) in ran.items():
        if outcome != (REFUSED if name in forged else ACCEPTED):
            raise DeviceError(f"with no flip, the netlist of {attack.core.name} misjudges {name}")
    cycles, (_, accepts) = {name: ran[name][1] for name in forged}, ran[honest]
    last = attack.last_cycles
    return cycles, {
        k: range(accepts - last, accepts) if last else range(n) for k, n in cycles.items()
    }


def _outcomes(
    benches: Mapping[str, Bench],
    planned: Mapping[str, Flips],
    cycles: Mapping[str, int],
) -> Generator[_Results]:
    """A forgery, some of its flips, and a letter for each.

    One slow copy would keep all the others' lanes running. So the few that outlast the job by much
    are stopped, and run again together.
    """

    def run(flips_of: Mapping[str, Flips], patience: float) -> Iterator[_Results]:
        def letters(share: tuple[str, Flips]) -> str:
            name, flips = share
            return benches[name].outcomes(flips, int(patience * cycles[name]))

        shares = [
            (name, flips[at : at + _SHARE])
            for name, flips in flips_of.items()
            for at in range(0, len(flips), _SHARE)
        ]
        with contextlib.closing(in_parallel(letters, shares)) as results:
            yield from ((*share, np.array([*each])) for share, each in results)

    slow = defaultdict[str, list[list[int]]](list)
    for name, flips, letters in run(planned, _USUAL):
        running = letters == RUNNING
        slow[name] += flips[running].tolist()
        yield name, flips[~running], letters[~running]
    yield from run({name: np.array(sorted(flips)) for name, flips in slow.items()}, _HANG)
