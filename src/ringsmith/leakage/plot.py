"""A test's t against time."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from ringsmith import plots
from ringsmith.leakage.assessments import Assessment

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def write_plot(found: Assessment, file: str | os.PathLike[str]) -> None:
    """The suffix picks the format: .pdf, .svg or .png."""
    plots.write(Path(file), lambda: figure(found))


def figure(found: Assessment) -> "Figure":
    from matplotlib.figure import Figure

    drawing = Figure(figsize=plots.COLUMN_INCHES, layout="constrained")
    upper, lower = drawing.subplots(2, sharex=True)
    for axes, curve, label in ((upper, found.net_t, "worst net"), (lower, found.sum_t, "sum")):
        axes.plot(curve, color="black", linewidth=0.3)
        axes.axhline(found.threshold, color="grey", linestyle="--", linewidth=0.8)
        axes.set(ylabel=f"|t|, {label}", ylim=(0, 1.1 * max(found.threshold, *curve)))
    upper.set_title(f"{found.traces:,} traces; the threshold is {found.threshold}", fontsize=8)
    lower.set(xlabel=f"Cycle of {found.operation}", xlim=(0, found.cycles))
    return drawing
