"""A sweep's results: each point's metrics, the Pareto front, the best point, the nearest miss."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace

from ringsmith import targets
from ringsmith.explore.budget import Limits, Objective, excesses, of_operation
from ringsmith.explore.tasks import Task
from ringsmith.measure import Measurement, Target, on_part, with_rates
from ringsmith.records import Record


@dataclass(frozen=True, kw_only=True)
class Point(Measurement):
    """The derived figures are those of the sweep's operation."""

    architecture: str  # of its multiplier
    operation_cycles: int
    delay_us: float | None
    area_delay: float | None  # area × microseconds; without a clock rate, area × cycles
    throughput_mbps: float | None  # n coefficients, or message bits, over the delay
    toggles: int | None  # signal toggles in an operation: a stand-in for energy
    energy_pj: float | None = None
    power_mw: float | None = None  # that energy over the delay, where both span the same cycles
    over: Mapping[str, float] = field(default_factory=dict)  # the figures that are over a limit
    pareto: bool = False
    best: bool = False
    lags: bool = False  # measured on earlier RTL or tools; never true of the best
    generate: str  # the command

    @property
    def area(self) -> float:
        return _area(self)

    @property
    def time(self) -> float | None:
        """The time in microseconds, or in cycles where the target has no clock rate."""
        return self.delay_us if self.target in targets.timed() else self.operation_cycles


@dataclass(frozen=True)
class Failure:
    core: str
    reason: str


@dataclass(frozen=True)
class Exploration:
    question: str
    target: Target
    objective: Objective
    limits: Limits
    operation: str | None  # where there are several
    points: Sequence[Point]  # within the limits, smallest first
    over_limits: Sequence[Point]  # nearest miss first; not routed, if area or cycles ruled it out
    failures: Sequence[Failure]
    message_bytes: int | None = None  # where a length was asked for
    part: str | None = None  # `limits` is then within its size
    fixed: Sequence[str] = ()  # open keys that were not swept, as `ram=lut in fir`
    seeds: int = 1

    @property
    def best(self) -> Point | None:
        return next((point for point in self.points if point.best), None)


def point_of(task: Task, record: Record) -> Point:
    core, timed = task.core, task.target in targets.timed()
    rates = record.rates[: task.seeds] if len(record.rates) >= task.seeds else ()
    measured = record.measured if task.library else with_rates(record.measured, rates)
    measured = on_part(measured, task.flow.chip)
    if task.borrowed:
        measured = replace(measured, fit_by="count")
    part = f" --part {task.part}" if task.part else ""
    cycles = of_operation(measured.cycles, task.operation)
    delay = cycles / measured.fmax_mhz if measured.fmax_mhz else None
    area, energies = _area(measured), measured.energy_pj
    energy = None if energies is None else of_operation(energies, task.operation)
    power = energy and delay and round(energy / delay / 1000, 4)
    bits = core.n if task.message_bytes is None else 8 * task.message_bytes
    return Point(
        **asdict(replace(measured, energy_pj=energy)),
        power_mw=None if core.entry.wipes_after_results else power,
        architecture=(core.multiplier or core).architecture,
        operation_cycles=cycles,
        delay_us=delay and round(delay, 4),
        area_delay=(delay and round(area * delay, 1)) if timed else area * cycles,
        throughput_mbps=delay and round(bits / delay, 3),
        toggles=None if record.toggles is None else of_operation(record.toggles, task.operation),
        over=excesses(measured, task.limits, task.operation),
        lags=task.lags,
        generate=f"ringsmith generate {shlex.quote(core.name)}{part} -o ip",
    )


def _area(measured: Measurement) -> float:
    return measured.luts or measured.transistors or measured.area_um2 or 0


def ranked(points: Sequence[Point], objective: Objective) -> list[Point]:
    """Sorts points that all have a time, smallest first, and marks the front and the best."""

    def costs(point: Point) -> tuple[float, float]:
        return point.area, point.time or 0

    def beaten(point: Point) -> bool:
        area, time = costs(point)
        return any(
            a <= area and t <= time and (a, t) != (area, time) for a, t in map(costs, points)
        )

    def score(point: Point) -> tuple[object, ...]:
        figure = {
            "area": point.area,
            "cycles": point.operation_cycles,
            "time": point.delay_us,
            "area-time": point.area_delay,
            "energy": point.energy_pj,
        }[objective]
        return figure, costs(point), point.brams, point.sprams, point.dsps, point.core

    best = min(points, key=score, default=None)
    ordered = sorted(points, key=lambda point: (costs(point), point.core))
    return [replace(each, pareto=not beaten(each), best=each is best) for each in ordered]


def by_nearness(points: Sequence[Point], limits: Limits) -> list[Point]:
    """Sorts by the largest factor over a limit. Over a limit of 0, each unit is a factor."""

    def factors(point: Point) -> tuple[list[float], str]:
        allowed = asdict(limits)
        each = [n / allowed[name] if allowed[name] else n + 1 for name, n in point.over.items()]
        return sorted(each, reverse=True), point.core

    return sorted(points, key=factors)
