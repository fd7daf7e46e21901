"""The two independent runs, over this machine's cores or a cluster, in a flat amount of memory."""

import contextlib
import functools
import os
from collections.abc import Callable, Generator, Iterator, Sequence
from typing import NamedTuple, NoReturn

import numpy as np
import psutil
from numpy.typing import NDArray

from ringsmith.errors import ToolError
from ringsmith.leakage import statistics
from ringsmith.leakage.benches import COUNTS_SHAPE, Batch, Bench, Points, Survey, Tallies
from ringsmith.leakage.blocks import BLOCK
from ringsmith.leakage.hosts import CLASS_LANES
from ringsmith.leakage.statistics import Scores
from ringsmith.spec import Core, Operation
from ringsmith.tools.children import in_parallel
from ringsmith.tools.cluster import on_a_cluster

_MOST_POINTS = 2**25  # in one window. Each window takes a simulation of its own
_BATCHES_A_TASK = 32  # 16-bit counts would allow up to 255
_POINT_BYTES = 2 * int(np.prod(COUNTS_SHAPE))  # in a task's counts
_CHUNK = 8192  # points whose t is worked out at once, which keeps them in the cache
Results = Generator[tuple[Sequence[Batch], Tallies]]
Counter = Callable[[Points, Sequence[Batch]], Results]


class Confirmed(NamedTuple):
    """The t that both runs confirm, in one window of points."""

    points: Points
    scores: Scores  # of each point, its highest
    nets: NDArray[np.uint8]  # the place in its block of the net that has it
    sums: Scores  # by kind, for each cycle from the first point's to the last one's


def here(bench: Bench, jobs: int | None) -> Counter:
    def counter(points: Points, batches: Sequence[Batch]) -> Results:
        tasks = _tasks(batches, jobs)
        return in_parallel(functools.partial(bench.count, points), tasks, jobs)

    return counter


def at(scheduler: str, core: Core, operation: Operation, seed: int) -> Counter:
    def fatal() -> NoReturn:
        raise ToolError("a task killed every worker that tried it; give each 4 GB of memory")

    def counter(points: Points, batches: Sequence[Batch]) -> Results:
        work = functools.partial(_count_afresh, core, operation, seed, points)
        return on_a_cluster(work, _tasks(batches, None), scheduler, fatal)

    return counter


def windows(survey: Survey, jobs: int | None) -> list[Points]:
    """Cuts the points into windows of whole cycles that fit memory. That changes no result."""
    # Each task has two copies, the totals take the room of two, and the first run's t of one.
    copies = 2 * _workers(jobs) + 3
    most = min(_MOST_POINTS, psutil.virtual_memory().available // (copies * _POINT_BYTES))
    cycles, count = survey.points["cycle"], -(-len(survey.points) // most)
    firsts = [cycles[len(cycles) * each // count] for each in range(1, count)]
    return [each for each in np.split(survey.points, np.searchsorted(cycles, firsts)) if len(each)]


def both_runs(
    counter: Counter, points: Points, traces: int, done: Callable[[int], object]
) -> Confirmed:
    """`done` is called with the traces of each task."""
    first = np.empty((len(points), BLOCK), np.float16)
    scores, nets = np.empty(len(points), np.float32), np.empty(len(points), np.uint8)
    sums = []
    for run in (0, 1):
        fixed, other = (len(range(2 * run + each, traces, 4)) for each in (0, 1))
        with contextlib.closing(counter(points, _batches(run, fixed, other))) as results:
            moments, counts = _totals(results, done)
        sums.append(statistics.of_sums(moments, (fixed, other)))
        for chunk in (slice(at, at + _CHUNK) for at in range(0, len(points), _CHUNK)):
            found = statistics.of_bits(counts[chunk], (fixed, other)).reshape(-1, BLOCK)
            if run == 0:
                first[chunk] = found
            else:
                found = statistics.confirmed(first[chunk].astype(np.float32), found)
                scores[chunk], nets[chunk] = found.max(axis=1), found.argmax(axis=1)
        del counts
    return Confirmed(points, scores, nets, statistics.confirmed(*sums))


def _workers(jobs: int | None) -> int:
    return jobs or os.cpu_count() or 1


def _tasks(batches: Sequence[Batch], jobs: int | None) -> list[Sequence[Batch]]:
    """Shares the batches out, in equally many tasks for each worker."""
    workers = _workers(jobs)
    count = min(-(-len(batches) // (_BATCHES_A_TASK * workers)) * workers, len(batches))
    return [batches[each::count] for each in range(count)]


def _batches(run: int, fixed: int, other: int) -> list[Batch]:
    return [
        Batch(run, number, (min(fixed - at, CLASS_LANES), min(max(other - at, 0), CLASS_LANES)))
        for number, at in enumerate(range(0, fixed, CLASS_LANES))
    ]


def _totals(
    results: Iterator[tuple[Sequence[Batch], Tallies]], done: Callable[[int], object]
) -> tuple[NDArray[np.uint64], NDArray[np.uint32]]:
    totals: tuple[NDArray[np.uint64], NDArray[np.uint32]] | None = None
    for batches, (moments, counts) in results:
        totals = totals or (np.zeros_like(moments), np.zeros(counts.shape, np.uint32))
        totals[0][...] += moments
        totals[1][...] += counts
        done(sum(sum(each.traces) for each in batches))
    assert totals
    return totals


def _count_afresh(
    core: Core, operation: Operation, seed: int, points: Points, batches: Sequence[Batch]
) -> Tallies:
    return Bench(core, operation, seed).count(points, batches)
