"""For a sequencer that hands steps to several units in order: which order, and who waits for whom.

A unit has one step under way at a time. So a step waits for another unit only if it conflicts with
the last step that this unit took.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ringsmith.microcode import paths
from ringsmith.microcode.notation import Cell, Facts, Program, Step, cells

_ISSUE_CYCLES = 3
_URGENCIES = (0.001, 0.03, 0.1, 0.2, 0.4, 0.7, 1.0)  # how much a long tail of work counts

Excludes = Callable[[Step, Step], bool]  # that two steps may come in any order, but not at once


class _Touch(NamedTuple):
    reads: frozenset[Cell]
    writes: frozenset[Cell]

    def conflicts(self, other: "_Touch") -> bool:
        return bool(self.writes & (other.reads | other.writes) or self.reads & other.writes)


def _touch(step: Step, occasions: Sequence[Facts]) -> _Touch:
    reads, writes = (
        frozenset(cell for facts in occasions for cell in cells(places, facts))
        for places in (step.reads, [*step.writes, *step.wipes])
    )
    return _Touch(reads, writes)


def waits(program: Program, excludes: Excludes) -> Mapping[int, set[str]]:
    """For each line, the other units that its step must wait for on some path."""
    found: dict[int, set[str]] = defaultdict(set)

    def stepped(
        last: Mapping[str, tuple[int, _Touch]], at: int, step: Step, facts: Facts
    ) -> Mapping[str, tuple[int, _Touch]]:
        touch = _touch(step, [facts])
        for unit, (line, theirs) in last.items():
            other = program.lines[line]
            assert isinstance(other, Step)
            if unit != step.unit and (touch.conflicts(theirs) or excludes(step, other)):
                found[at].add(unit)
        running = {unit: each for unit, each in last.items() if unit not in found[at]}
        return {**running, step.unit: (at, touch)}

    idle: Mapping[str, tuple[int, _Touch]] = {}
    for entry in program.entries:
        list(paths.follow(program, entry, idle, stepped))
    return found


def scheduled(
    steps: Sequence[Step],
    occasions: Sequence[Facts],
    cycles: Callable[[Step], int],
    excludes: Excludes,
) -> list[Step]:
    """The same steps with the same meaning, in an order that keeps the units busy."""
    touches, lasts = [_touch(each, occasions) for each in steps], list(map(cycles, steps))
    before = [{j for j in range(i) if e.conflicts(touches[j])} for i, e in enumerate(touches)]
    tails = list(lasts)
    for i in reversed(range(len(steps))):
        for j in before[i]:
            tails[j] = max(tails[j], lasts[j] + tails[i])

    def greedily(urgency: float) -> tuple[int, list[int]]:
        ends: dict[int, int] = {}
        running: dict[str, int] = {}

        def start(i: int, now: int) -> int:
            apart = (j for j in running.values() if excludes(steps[i], steps[j]))
            own = [running[steps[i].unit]] if steps[i].unit in running else []
            return max([now, *(ends[j] for j in (*before[i], *own, *apart))])

        now = 0
        while len(ends) < len(steps):
            ready = (i for i in range(len(steps)) if i not in ends and before[i] <= ends.keys())
            _, chosen = min((start(i, now) - urgency * tails[i], i) for i in ready)
            now = start(chosen, now) + _ISSUE_CYCLES
            ends[chosen], running[steps[chosen].unit] = now + lasts[chosen], chosen
        return max(ends.values(), default=0), list(ends)

    return [steps[i] for i in min(map(greedily, _URGENCIES))[1]]
