"""A sweep as CSV."""

import csv
import io
from collections.abc import Iterable
from dataclasses import fields

from ringsmith.explore.points import Point

_LEFT_OUT = ("tools", "operation_cycles")


def to_csv(points: Iterable[Point]) -> str:
    """A row a point. `cycles` is that of the sweep's operation, and `over` names the limits."""
    columns = [each.name for each in fields(Point) if each.name not in _LEFT_OUT]
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    for point in points:
        flat = {"cycles": point.operation_cycles, "over": " ".join(point.over)}
        marks = {"pareto": str(point.pareto).lower(), "best": str(point.best).lower()}
        writer.writerow(vars(point) | flat | marks)
    return text.getvalue()
