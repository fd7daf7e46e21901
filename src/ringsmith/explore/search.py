"""Measuring a sweep's points, and judging them against a budget."""

import contextlib
import logging
import math
import os
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from typing import get_args

from ringsmith import targets
from ringsmith.errors import InputError
from ringsmith.explore import records, space, workers
from ringsmith.explore.budget import Limits, Objective
from ringsmith.explore.points import Exploration, Failure, by_nearness, point_of, ranked
from ringsmith.explore.records import Record
from ringsmith.explore.tasks import Task
from ringsmith.measure import MOST_SEEDS, Target
from ringsmith.sim.cycles import require_timeable
from ringsmith.spec import Core
from ringsmith.spec.parameters import one_of

_log = logging.getLogger(__name__)
_NO_LIMITS = Limits()
_MINUTES_A_POINT, _MINUTES_A_ROUTING = 0.5, 1.0  # on one core, for a point of middling size


def explore(
    cores: str,
    target: Target = "xc7",
    *,
    limits: Limits = _NO_LIMITS,
    minimize: Objective = "area-time",
    also: Sequence[str] = (),
    operation: str | None = None,
    message_bytes: int | None = None,
    seeds: int = 1,
    fresh: bool = False,
    scheduler: str | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Exploration:
    """Sweeps what `cores`, as in `rblwe:n=512,mac=fir/slide`, leaves open.

    `also` adds multipliers, by name or by folder. `operation` is the one that is timed, where
    there are several; by default the last. Points on record are not measured again, unless `fresh`.
    With `message_bytes`, a verifier's cycles are counted for a message of that length.
    `scheduler` is a Dask scheduler's address. `progress` is called with the points measured so
    far and the points to measure.
    """
    _require_answerable(target, limits, minimize, seeds)
    swept = space.sweep(cores, also)
    operation = _timed_operation(swept, operation)
    require_timeable(swept[0], message_bytes)
    routes = seeds if target in targets.routed() else 0

    outcomes: list[tuple[Task, Record | str]] = []
    waiting = []
    for core in swept:
        key = records.key_of(core, target, message_bytes)
        task = Task(core, target, key, routes, None, limits, operation, message_bytes=message_bytes)
        known = None if fresh else records.find(task.key)
        if known and task.is_met_by(known):
            outcomes.append((task, known))
        else:
            reuses = message_bytes is not None and not fresh
            standard = records.find(records.key_of(core, target)) if reuses else None
            waiting.append(replace(task, known=known, fresh=fresh, standard=standard))

    if waiting:
        _log.warning("Measuring %d of %d points; %s", len(waiting), len(swept), _why(waiting))
        _log.warning("That may take %s", _rough_time(waiting, here=scheduler is None))
    with contextlib.closing(workers.finish(waiting, scheduler)) as finishing:
        for done, outcome in enumerate(finishing, 1):
            outcomes.append(outcome)
            if progress:
                progress(done, len(waiting))

    points = [point_of(task, each) for task, each in outcomes if isinstance(each, Record)]
    return Exploration(
        question=cores,
        target=target,
        objective=minimize,
        limits=limits,
        operation=operation,
        points=ranked([point for point in points if not point.over], minimize),
        over_limits=by_nearness([point for point in points if point.over], limits),
        failures=[Failure(task.core.name, why) for task, why in outcomes if isinstance(why, str)],
        message_bytes=message_bytes,
    )


def _require_answerable(target: Target, limits: Limits, minimize: Objective, seeds: int) -> None:
    declared = targets.find(target)
    if minimize not in get_args(Objective):
        raise InputError(f"cannot minimize {minimize!r}; use {one_of(get_args(Objective))}")
    if not 1 <= seeds <= MOST_SEEDS:
        raise InputError(f"seeds cannot be {seeds}; use 1 or more, and {MOST_SEEDS} at most")
    for name, limit in asdict(limits).items():
        if limit is not None and not 0 <= limit < math.inf:
            raise InputError(f"the limit on {name} cannot be {limit}; use a number from 0 up")
    if not declared.router and (minimize == "time" or limits.time_us is not None):
        raise InputError(
            f"{target} has no clock rate here, and so no time; ask about cycles, "
            f"or use the target {one_of(targets.routed())}"
        )
    if declared.transistors_by and limits.luts is not None:
        raise InputError(f"{target} has transistors and no LUTs; leave that limit out")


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


def _rough_time(waiting: Sequence[Task], *, here: bool) -> str:
    minutes = sum(_MINUTES_A_POINT + _MINUTES_A_ROUTING * task.seeds for task in waiting)
    cores = min(os.cpu_count() or 1, len(waiting)) if here else 1
    minutes /= cores
    amount = f"{minutes / 60:,.0f} hours" if minutes >= 120 else f"{math.ceil(minutes)} min"
    return f"{amount} on {cores} core{'s' * (cores > 1)}, by a rough estimate"


def _why(waiting: Sequence[Task]) -> str:
    if waiting[0].fresh:
        return "nothing on record is used"
    if waiting[0].message_bytes is not None:
        return "their area and clock rate come from records, where there are any"
    shipped = {(r.measured.core, r.measured.target): r.key for r in records.shipped().values()}
    stale = sum(shipped.get((t.core.name, t.target), t.key) != t.key for t in waiting)
    return f"{stale} shipped ones are stale" if stale else "an interrupt loses no finished one"
