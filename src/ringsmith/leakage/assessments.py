"""A whole test, and what it found."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ringsmith.catalogue.names import resolve
from ringsmith.errors import InputError
from ringsmith.leakage import runs, statistics, trials
from ringsmith.leakage.benches import KINDS, Bench, Survey
from ringsmith.leakage.blocks import BLOCK
from ringsmith.program.profiling import steps_at
from ringsmith.spec import Core, Scheme

LEAST_TRACES, MOST_TRACES = 100, 50_000_000
SUM = "the sum of all nets"
_WORST = 10
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Finding:
    """Where a net, or their sum, has its highest t."""

    net: str
    kind: str  # value, change or glitch
    cycle: int  # from the operation's start
    t: float
    steps: tuple[str, ...] = ()  # of the program, in that cycle


@dataclass(frozen=True)
class Assessment:
    """Each t is the smaller |t| of two independent runs, or 0 if their signs differ."""

    core: str
    operation: str
    seed: int
    traces: int  # of both runs and both classes together
    cycles: int
    nets: int
    tests: int
    threshold: float
    max_t: float
    leaks: bool
    worst: tuple[Finding, ...]  # the highest first
    net_t: Sequence[float] = field(repr=False)  # the highest in each cycle
    sum_t: Sequence[float] = field(repr=False)


def assess(
    core: str,
    traces: int,
    *,
    operation: str | None = None,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Assessment:
    """`progress` is called with the traces that are done, and their number."""
    if not LEAST_TRACES <= traces <= MOST_TRACES:
        raise InputError(f"give from {LEAST_TRACES} to {MOST_TRACES:,} traces, not {traces:,}")
    if seed < 0:
        raise InputError(f"a seed cannot be negative; use {-seed}")
    resolved, traced = trials.operation_to_trace(resolve(core), operation)
    bench = Bench(resolved, traced, seed)
    _log.info("Finding the nets that a secret reaches")
    survey = bench.survey()
    windows, counted = runs.windows(survey, jobs), 0

    def done(more: int) -> None:
        nonlocal counted
        counted += more
        if progress:
            progress(counted // len(windows), traces)

    _log.info("Simulating %s traces", f"{traces:,}")
    counter = runs.here(bench, jobs)
    if scheduler is not None:
        counter = runs.at(scheduler, resolved, traced, seed)
    net_t, sum_t = np.zeros((2, survey.end - survey.first))
    found = list[Finding]()
    for window in windows:
        confirmed = runs.both_runs(counter, window, traces, done)
        cycles = window["cycle"] - survey.first
        np.maximum.at(net_t, cycles, confirmed.scores)
        sum_t[cycles[0] : cycles[-1] + 1] = confirmed.sums.max(axis=1)
        found += _highest(bench, survey, confirmed)

    tests = BLOCK * len(survey.points) + len(KINDS) * len(sum_t)
    threshold, worst = statistics.threshold(tests), _worst(found)
    max_t = max((each.t for each in worst), default=0.0)
    return Assessment(
        core=resolved.name,
        operation=traced.name,
        seed=seed,
        traces=traces,
        cycles=len(sum_t),
        nets=sum(map(bool, bench.nets)),
        tests=tests,
        threshold=threshold,
        max_t=max_t,
        leaks=max_t > threshold,
        worst=_with_steps(resolved, bench, worst, len(sum_t)) if max_t > threshold else worst,
        net_t=net_t.round(2).tolist(),
        sum_t=sum_t.round(2).tolist(),
    )


def _highest(bench: Bench, survey: Survey, found: runs.Confirmed) -> Iterator[Finding]:
    """The highest t of the sum, and of the leading net in each block."""
    start = int(found.points["cycle"][0]) - survey.first
    cycle, kind = divmod(int(found.sums.argmax()), len(KINDS))
    yield Finding(SUM, KINDS[kind], start + cycle, round(float(found.sums.max()), 2))

    blocks, best = found.points["block"], np.zeros(len(bench.nets) // BLOCK, np.float32)
    np.maximum.at(best, blocks, found.scores)
    leading = np.flatnonzero((found.scores == best[blocks]) & (found.scores > 0))
    for point in leading[np.unique(blocks[leading], return_index=True)[1]]:
        (cycle, block, kind), t = found.points[point].item(), round(float(found.scores[point]), 2)
        name = str(bench.nets[BLOCK * block + int(found.nets[point])])
        yield Finding(name, KINDS[kind], cycle - survey.first, t)


def _worst(found: Sequence[Finding]) -> tuple[Finding, ...]:
    """The findings with the highest t, and always that of the sum."""
    by_name: dict[str, Finding] = {}
    for each in sorted(found, key=lambda each: (-each.t, each.cycle, each.net)):
        by_name.setdefault(each.net, each)
    nets = [name for name in by_name if name != SUM][:_WORST]
    return tuple(each for name, each in by_name.items() if name in (SUM, *nets))


def _with_steps(
    core: Core, bench: Bench, worst: Sequence[Finding], cycles: int
) -> tuple[Finding, ...]:
    if not isinstance(core.entry, Scheme) or not core.entry.microcodes:
        return tuple(worst)
    steps = steps_at(
        core,
        bench.trial.fixed,
        (cycles - 1 - each.cycle for each in worst),
    )
    return tuple(replace(each, steps=tuple(at)) for each, at in zip(worst, steps, strict=True))
