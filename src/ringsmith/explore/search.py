"""Measuring a sweep's points, and judging them against a budget."""

import contextlib
import logging
import math
import os
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from typing import get_args

from ringsmith import records, targets
from ringsmith.errors import InputError
from ringsmith.explore import space, workers
from ringsmith.explore.budget import Limits, Objective, within
from ringsmith.explore.points import Exploration, Failure, Point, by_nearness, point_of, ranked
from ringsmith.explore.tasks import Task
from ringsmith.measure import MOST_SEEDS, Target, flow_and_library
from ringsmith.records import Record
from ringsmith.sim.cycles import require_timeable
from ringsmith.spec import Core
from ringsmith.spec.parameters import one_of
from ringsmith.tools import nextpnr

_log = logging.getLogger(__name__)
Outcome = tuple[Task, Record | str]  # a point's record, or why it failed
_NO_LIMITS = Limits()
_MINUTES_A_POINT, _MINUTES_A_ROUTING = 0.5, 1.0  # on one core, for a point of middling size


def explore(
    cores: str,
    target: Target | None = None,
    *,
    part: str | None = None,
    liberty: str | os.PathLike[str] | None = None,
    limits: Limits = _NO_LIMITS,
    minimize: Objective = "area-time",
    also: Sequence[str] = (),
    operation: str | None = None,
    message_bytes: int | None = None,
    seeds: int = 1,
    fresh: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Exploration:
    """Sweeps what `cores`, as in `rblwe:n=512,mac=fir/slide`, leaves open.

    A `part` picks the target, which is otherwise xc7 by default, and its size limits the sweep.
    `liberty` names the library for the target asic, and picks that target.
    `also` adds multipliers, by name or by folder. `operation` is the one that is timed, where
    there are several; by default the last. Points on record are not measured again, unless `fresh`.
    A shipped one that lags behind the RTL is marked, and is measured anew if it is the answer.
    With `message_bytes`, a verifier's cycles are counted for a message of that length.
    `jobs` points are measured at once, by default one for each processor. `scheduler` is a Dask
    scheduler's address. `progress` is called with the points measured so far and those to measure.
    """
    flow, library = flow_and_library(target, part, liberty)
    _require_answerable(flow.name, limits, minimize, seeds)
    if minimize == "energy" and library and not library.has_energies:
        raise InputError(f"{library.file} has no internal_power, and so gives no energy")
    _require_workers(jobs, scheduler)
    swept, fixed = space.sweep(cores, also, flow)
    operation = _timed_operation(swept, operation)
    require_timeable(swept[0], message_bytes)
    nextpnr.require_installed(flow)
    part, limits = flow.chip.name if flow.chip else None, within(limits, flow.chip)

    outcomes: list[Outcome] = []
    waiting = []
    for core in swept:
        key = records.key_of(core, flow.name, message_bytes, part, library)
        task = Task(
            core,
            flow.name,
            key,
            seeds if flow.router else 0,
            limits=limits,
            operation=operation,
            fresh=fresh,
            message_bytes=message_bytes,
            part=part,
            library=library,
        )
        task = task if fresh else _with_records(task)
        if task.known and task.is_met_by(task.known):
            outcomes.append((task, task.known))
        else:
            waiting.append(task)

    if waiting:
        _log.warning("Measuring %d of %d points; %s", len(waiting), len(swept), _why(waiting))
        _log.warning("That may take %s", _rough_time(waiting, 1 if scheduler else jobs))
    with contextlib.closing(workers.finish(waiting, scheduler, jobs)) as finishing:
        for done, outcome in enumerate(finishing, 1):
            outcomes.append(outcome)
            if progress:
                progress(done, len(waiting))

    while task_left := _lagging_answer(outcomes, minimize, limits) or _unrouted_best(
        outcomes, minimize
    ):
        outcomes = [each for each in outcomes if each[0].key != task_left.key]
        outcomes += workers.finish([task_left], scheduler, jobs)

    points = _points(outcomes)
    return Exploration(
        question=cores,
        target=flow.name,
        objective=minimize,
        limits=limits,
        operation=operation,
        points=ranked([point for point in points if not point.over], minimize),
        over_limits=by_nearness([point for point in points if point.over], limits),
        failures=[Failure(task.core.name, why) for task, why in outcomes if isinstance(why, str)],
        message_bytes=message_bytes,
        part=part,
        fixed=fixed,
        seeds=seeds,
    )


def _with_records(task: Task) -> Task:
    """Attaches records. Without an exact one, it takes another chip's, or one that lags."""

    def find(message_bytes: int | None, part: str | None) -> Record | None:
        return records.find(records.key_of(task.core, task.target, message_bytes, part))

    known = records.find(task.key)
    if known and task.is_met_by(known):
        return replace(task, known=known)
    like_the_target = task.flow.script == targets.find(task.target).script
    if task.part and like_the_target:
        other = find(task.message_bytes, None)
        if other and task.is_met_by(other):
            return replace(task, known=other, borrowed=True)
    if like_the_target and task.message_bytes is None and not known:
        earlier = records.last_shipped(task.core.name, task.target)
        if earlier and task.is_met_by(earlier):
            return replace(task, known=earlier, lags=True, borrowed=bool(task.part))
    standard = None if task.message_bytes is None else find(None, task.part)
    return replace(task, known=known, standard=standard)


def _lagging_answer(
    outcomes: Sequence[Outcome], minimize: Objective, limits: Limits
) -> Task | None:
    """What is left to do, if the best point, or else the nearest miss, lags."""
    if not any(task.lags for task, _ in outcomes):
        return None
    points = _points(outcomes)
    best = [each for each in ranked([p for p in points if not p.over], minimize) if each.best]
    answer = (best or by_nearness(points, limits))[0]
    if not answer.lags:
        return None
    _log.warning("Measuring %s anew, as it leads and its record is out of date", answer.core)
    task = next(task for task, _ in outcomes if task.core.name == answer.core)
    return replace(task, known=None, lags=False, borrowed=False)


def _unrouted_best(outcomes: Sequence[Outcome], minimize: Objective) -> Task | None:
    """What is left to do, if the best point has only been routed on another chip."""
    if not any(task.borrowed for task, _ in outcomes):
        return None
    fitting = ranked([point for point in _points(outcomes) if not point.over], minimize)
    best = [point.core for point in fitting if point.best]
    for task, _ in outcomes:
        if task.borrowed and task.known and task.core.name in best and not task.lags:
            _log.warning("Routing %s on the %s, as it is the best so far", best[0], task.part)
            return replace(task, known=replace(task.known, key=task.key, rates=()), borrowed=False)
    return None


def _points(outcomes: Sequence[Outcome]) -> list[Point]:
    return [point_of(task, each) for task, each in outcomes if isinstance(each, Record)]


def _require_workers(jobs: int | None, scheduler: str | None) -> None:
    if jobs is not None and jobs < 1:
        raise InputError(f"jobs cannot be {jobs}; use 1 or more")
    if jobs is not None and scheduler is not None:
        raise InputError("a cluster's workers set how many points run at once; leave jobs out")


def _require_answerable(target: Target, limits: Limits, minimize: Objective, seeds: int) -> None:
    declared = targets.find(target)
    if minimize not in get_args(Objective):
        raise InputError(f"cannot minimize {minimize!r}; use {one_of(get_args(Objective))}")
    if not 1 <= seeds <= MOST_SEEDS:
        raise InputError(f"seeds cannot be {seeds}; use 1 or more, and {MOST_SEEDS} at most")
    for name, limit in asdict(limits).items():
        if limit is not None and not 0 <= limit < math.inf:
            raise InputError(f"the limit on {name} cannot be {limit}; use a number from 0 up")
    if target not in targets.timed() and (minimize == "time" or limits.time_us is not None):
        raise InputError(
            f"{target} has no clock rate here, and so no time; ask about cycles, "
            f"or use the target {one_of(targets.timed())}"
        )
    if not declared.is_fpga and limits.luts is not None:
        raise InputError(f"{target} has {declared.area_unit} and no LUTs; leave that limit out")
    if not declared.takes_library and (minimize == "energy" or limits.area_um2 is not None):
        lacking = "energy" if minimize == "energy" else "area in µm²"
        raise InputError(f"{target} has no {lacking}; use --target asic --liberty FILE")


def _timed_operation(cores: Sequence[Core], chosen: str | None) -> str | None:
    timed = [name for name, each in cores[0].operations.items() if each.timed]
    if len(timed) == 1:
        if chosen is not None:
            raise InputError(f"{cores[0].architecture} has one operation to time; leave it out")
        return None
    shared = [name for name in timed if all(core.operations[name].built for core in cores)]
    if not shared:
        raise InputError("these builds share no operation to compare; narrow operations=")
    if chosen is not None and chosen not in shared:
        raise InputError(f"the operation cannot be {chosen!r}; use {one_of(shared)}")
    return chosen or shared[-1]


def _rough_time(waiting: Sequence[Task], jobs: int | None) -> str:
    minutes = sum(_MINUTES_A_POINT + _MINUTES_A_ROUTING * task.seeds for task in waiting)
    cores = min(jobs or os.cpu_count() or 1, len(waiting))
    minutes /= cores
    amount = f"{minutes / 60:,.0f} hours" if minutes >= 120 else f"{math.ceil(minutes)} min"
    return f"{amount} on {cores} core{'s' * (cores > 1)}, by a rough estimate"


def _why(waiting: Sequence[Task]) -> str:
    if waiting[0].fresh:
        return "nothing on record is used"
    if waiting[0].message_bytes is not None and not waiting[0].library:
        return "their area and clock rate come from records, where there are any"
    return "an interrupt loses no finished one"
