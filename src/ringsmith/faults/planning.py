"""Which flips to try: all those near the verdict, and a sample of the rest."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ringsmith.faults.benches import Flips
from ringsmith.gates.netlists import Netlist

_MOST_STAGES, _MOST_CYCLES = 4, 64


class Near(NamedTuple):
    """Each of these flip-flops is flipped in each of a job's last cycles."""

    flip_flops: Sequence[int]
    cycles: int


def near_the_verdict(netlist: Netlist, verdict: Sequence[int], room: int) -> Near:
    """Picks the flip-flops before the verdict, for as many stages as `room` flips can cover."""
    near, found, nets = Near([], 0), set[int](), list(verdict)
    for stages in range(1, _MOST_STAGES + 1):
        found |= netlist.feeding(nets)
        if (cycles := min(room // len(found), _MOST_CYCLES)) < stages:
            break
        near, nets = Near(sorted(found), cycles), [netlist.flip_flops[each].d for each in found]
    return near


def flips(
    count: int, near: Near, flip_flops: int, cycles: range, source: np.random.Generator
) -> Flips:
    """Draws distinct flips within these cycles, sorted by cycle."""
    last = np.arange(cycles.stop - near.cycles, cycles.stop)
    covered = np.add.outer(last * flip_flops, np.array(near.flip_flops, np.int64)).ravel()
    drawn = cycles.start * flip_flops + source.choice(
        len(cycles) * flip_flops, count, replace=False
    )
    sampled = drawn[~np.isin(drawn, covered)][: count - len(covered)]
    return np.stack(np.divmod(np.sort(np.concatenate([covered, sampled])), flip_flops), axis=1)
