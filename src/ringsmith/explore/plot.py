"""A sweep as a figure for a paper: a column wide, and in grey, so shapes tell the series apart."""

import itertools
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ringsmith import plots
from ringsmith.catalogue.registry import BASELINES, MULTIPLIERS, SCHEMES
from ringsmith.explore import wording
from ringsmith.explore.points import Exploration, Point

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_SHAPES = "os^DvP<X>hp"
_MOST_LABELS = 8
_LONGEST_NAME = 22


def write_plot(
    found: Exploration, file: str | os.PathLike[str], points: Sequence[Point] | None = None
) -> None:
    """Time against area, or energy where that is the objective. The suffix picks the format.

    By default it has the points within the limits.
    """
    plots.write(Path(file), lambda: figure(found, found.points if points is None else points))


def figure(found: Exploration, points: Sequence[Point]) -> "Figure":
    from matplotlib.figure import Figure

    energy = found.objective == "energy"
    heights = {point.core: point.energy_pj if energy else point.time for point in points}
    places = {p.core: (p.area, height) for p in points if (height := heights[p.core])}
    points = [point for point in points if point.core in places]

    drawing = Figure(figsize=plots.COLUMN_INCHES, layout="constrained")
    axes = drawing.subplots()
    axes.set_xlabel(f"Area ({wording.area_unit(found.target)})")
    axes.set_ylabel(
        "Energy (pJ, estimated)" if energy else f"Time ({wording.time_unit(found.target)})"
    )
    if points:
        _draw_front(axes, [places[point.core] for point in points if not point.over])
        _draw_series(axes, points, places)
        _label_points(axes, points, places)
        _scale(axes)
        lines = axes.get_lines()
        names = [_shortened(str(line.get_label())) for line in lines]
        across = max(min(44 // (max(map(len, names)) + 3), 5), 1)
        spacing: Any = {"columnspacing": 0.8, "handletextpad": 0.3, "handlelength": 1.4}
        drawing.legend(
            lines, names, loc="outside upper center", ncols=across, frameon=False, **spacing
        )
    return drawing


Places = Mapping[str, tuple[float, float]]


def _draw_front(axes: "Axes", places: Sequence[tuple[float, float]]) -> None:
    front: list[tuple[float, float]] = []
    for area, height in sorted(places):
        if not front or height < front[-1][1]:
            front.append((area, height))
    if len(front) > 1:
        axes.step(*zip(*front, strict=True), where="post", color="0.5", lw=0.7, label="front")


def _draw_series(axes: "Axes", points: Sequence[Point], places: Places) -> None:
    """A user's own are black, ours grey, and the papers' white. Those over a limit are faint."""
    architectures = sorted({p.architecture for p in points}, key=lambda a: (_shade(a), a))
    dots: Any = {"ls": "", "mec": "black", "mew": 0.6, "ms": 4.5}
    for name, shape in zip(architectures, itertools.cycle(_SHAPES)):
        for over in (False, True):
            own = [
                places[p.core] for p in points if p.architecture == name and bool(p.over) == over
            ]
            if own:
                look: Any = {"marker": shape, "mfc": _shade(name), "alpha": 0.35 if over else 1}
                label = f"{name}, over" if over else name
                axes.plot(*zip(*own, strict=True), label=label, **dots, **look)
    if lagging := [places[point.core] for point in points if point.lags]:
        axes.plot(*zip(*lagging, strict=True), label="earlier RTL", **dots | {"ms": 8}, marker="+")
    for point in points:
        if point.best:
            axes.plot(
                *places[point.core], label="best", **dots | {"ms": 10}, marker="o", mfc="none"
            )


def _label_points(axes: "Axes", points: Sequence[Point], places: Places) -> None:
    """A user's own get their parameters' values, if they are few."""
    own = [point for point in points if _shade(point.architecture) == "0"]
    names = wording.short_names(own) if len(own) <= _MOST_LABELS else {}
    for point in own if names else ():
        settings = _shortened(names[point.core].removeprefix(point.architecture).strip())
        axes.annotate(settings, places[point.core], (5, 3), textcoords="offset points", size=7)


def _scale(axes: "Axes") -> None:
    """Makes the axes logarithmic, unless the points span too little to mark a round number."""
    from matplotlib import ticker

    axes.margins(0.14)
    spans = (axes.dataLim.intervalx, axes.dataLim.intervaly)
    scales = (axes.set_xscale, axes.set_yscale)
    for axis, (low, high), set_scale in zip((axes.xaxis, axes.yaxis), spans, scales, strict=True):
        if high > 4 * low:
            set_scale("log")
            axis.set_major_locator(ticker.LogLocator(subs=(1,) if high > 100 * low else (1, 2, 5)))
            axis.set_minor_formatter(ticker.NullFormatter())
        else:
            axis.set_major_locator(ticker.MaxNLocator(5))
        axis.set_major_formatter(ticker.FuncFormatter(_tick))
    axes.autoscale_view()
    axes.grid(color="0.9", lw=0.5)


def _tick(value: float, _: object) -> str:
    for size, prefix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if value >= size:
            return f"{value / size:g}{prefix}"
    return f"{value:g}"


def _shade(architecture: str) -> str:
    if architecture in BASELINES:
        return "1"
    return "0.6" if architecture in {*MULTIPLIERS, *SCHEMES} else "0"


def _shortened(name: str) -> str:
    """Cuts the start of a long name, as the end of a path says the most."""
    return name if len(name) <= _LONGEST_NAME else f"…{name[1 - _LONGEST_NAME :]}"
