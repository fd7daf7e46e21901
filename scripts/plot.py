"""The README's plot, from the shipped measurements."""

import io

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter

from doc_tables import ROOT
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import BASELINES
from ringsmith.cores import published_cores, published_row
from ringsmith.explore import Limits, explore

FILE = ROOT / "docs/reference/results.svg"
_N = 256
_COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#6a4c93", "#8c6d31"]
_STYLE = {"svg.hashsalt": "ringsmith", "svg.fonttype": "none", "font.size": 9}


def svg():
    with matplotlib.rc_context(_STYLE):
        figure = Figure(figsize=(9.5, 4.2), layout="constrained")
        left, right = figure.subplots(1, 2)
        _draw(left, "xc7", "7-series LUTs", "Cycles")
        _draw_published(left)
        _draw(right, "ecp5", "ECP5 cells", "Microseconds")
        figure.legend(*left.get_legend_handles_labels(), loc="outside right center", frameon=False)
        figure.suptitle(f"Multipliers at n = {_N}, with no block RAM or DSP. Lower left is better.")
        text = io.StringIO()
        figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return text.getvalue()


def _draw(axes, target, area, time):
    points = explore(f"mac:n={_N}", target, limits=Limits(brams=0)).points
    front = [(point.area, point.time) for point in points if point.pareto]
    axes.step(*zip(*front, strict=True), where="post", color="#9aa3b2", linewidth=1)
    names = sorted({point.architecture for point in points}, key=lambda a: (a in BASELINES, a))
    for name, colour in zip(names, _COLOURS, strict=False):
        places = [(point.area, point.time) for point in points if point.architecture == name]
        theirs = name in BASELINES
        label = f"{name}, our build" if theirs else name
        style = {"marker": "s", "markerfacecolor": "none"} if theirs else {"marker": "o"}
        axes.plot(*zip(*places, strict=True), linestyle="", color=colour, label=label, **style)
    axes.set(xscale="log", yscale="log", xlabel=area, ylabel=time)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(LogLocator(subs=(1, 3)))
        axis.set_major_formatter("{x:,g}")
        axis.set_minor_formatter(NullFormatter())
    axes.grid(color="#e9ecf2")


def _draw_published(axes):
    cores = [c for c in map(resolve, published_cores()) if not c.parts and c.n == _N]
    rows = [row for row in (published_row(core.name) for core in cores) if row.luts]
    places = zip(*((row.luts, row.cycles) for row in rows), strict=True)
    axes.plot(*places, "x", color="#1d2430", label="published")
