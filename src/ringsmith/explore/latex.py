"""A sweep as a table for a paper. It needs the package booktabs, and no other."""

import re
from collections.abc import Mapping, Sequence
from importlib import metadata

from ringsmith import tex
from ringsmith.catalogue.citations import built_from
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import BASELINES
from ringsmith.explore import wording
from ringsmith.explore.points import Exploration, Point

_ROWS_A_PAGE = 45
_COLUMN_CHARACTERS = 62  # about what fits one of a page's two columns
_LEFT_OUT = ("throughput_mbps", "toggles")  # derived, or only a proxy
_SYMBOLS = {"µ": r"$\mu$", "²": "$^2$", "×": r"$\times$"}
_HEADER = """\
% Written by ringsmith. It needs \\usepackage{booktabs}; `ringsmith cite` prints what it cites.
"""


def to_latex(found: Exploration, points: Sequence[Point] | None = None) -> str:
    """A table of the points, by default those within the limits.

    A long one takes several floats.
    """
    points = found.points if points is None else points
    columns = {
        heading: field
        for heading, field in wording.columns(found.target).items()
        if field not in _LEFT_OUT and any(getattr(point, field) for point in points)
    }
    names = wording.short_names(points)
    width = max(map(len, names.values()), default=0) + sum(
        2 + max(len(heading), *(len(wording.number(getattr(p, field))) for p in points))
        for heading, field in columns.items()
    )
    floating = "table" if width <= _COLUMN_CHARACTERS else "table*"
    rows = [_row(point, names[point.core], columns) for point in points]

    lines = []
    for start in range(0, len(rows) or 1, _ROWS_A_PAGE):
        first = [rf"\caption{{{_caption(found, points)}}}", r"\label{tab:ringsmith}"]
        lines += [
            rf"\begin{{{floating}}}",
            *([r"\caption{Table~\ref{tab:ringsmith}, continued.}"] if start else first),
            r"\smallskip\centering\footnotesize\setlength{\tabcolsep}{3pt}",
            rf"\begin{{tabular}}{{@{{}}l{'r' * len(columns)}@{{}}}}",
            r"\toprule",
            " & ".join(["Core", *map(_ours, columns)]) + r" \\",
            r"\midrule",
            *rows[start : start + _ROWS_A_PAGE],
            r"\bottomrule",
            r"\end{tabular}",
            rf"\end{{{floating}}}",
        ]
    return _HEADER + "\n".join(lines) + "\n"


def _row(point: Point, name: str, columns: Mapping[str, str]) -> str:
    figures = [wording.number(getattr(point, field)) or "--" for field in columns.values()]
    cells = [tex.escaped(name), *figures]
    if point.best:
        cells = [rf"\textbf{{{cell}}}" for cell in cells]
    if point.architecture in BASELINES and (paper := built_from(resolve(point.architecture))):
        cells[0] += rf"~\cite{{{paper.key}}}"
    cells[0] += r"$^\ast$" * point.pareto + r"$^\dagger$" * bool(point.over)
    cells[0] += r"$^\ddagger$" * point.lags
    return " & ".join(cells) + r" \\"


def _caption(found: Exploration, points: Sequence[Point]) -> str:
    used = dict.fromkeys(item for point in points for item in point.tools.items())
    tools = [f"ringsmith {metadata.version('ringsmith')}", *map(wording.tool, used)]
    rebuilt = any(point.architecture in BASELINES for point in points)
    settings = wording.shared_settings(points).items()
    shared = [" ".join([architecture, *keys]) for architecture, keys in settings if keys]
    sentences = [
        f"{wording.question(found)}{', in bold' * any(point.best for point in points)}.",
        *[f"Further parameters: {'; '.join(shared)}."] * bool(shared),
        *wording.method(found),
        *["Cited designs are ringsmith's builds of them, measured in the same flow."] * rebuilt,
        f"Tools: {', '.join(tools)}.",
    ]
    marks = [r"$^\ast$On the Pareto front of area and time."]
    marks += [r"$^\dagger$Over a limit."] * any(point.over for point in points)
    marks += [r"$^\ddagger$Lags."] * any(point.lags for point in points)
    return "\n  ".join([*map(_ours, sentences), *marks])


def _ours(text: str) -> str:
    """Escapes our own text for LaTeX, and sets its units as mathematics."""
    pieces = re.split(f"([{''.join(_SYMBOLS)}])", text)
    return "".join(_SYMBOLS.get(piece) or tex.escaped(piece) for piece in pieces)
