"""A sweep as one HTML page that needs no network."""

from collections.abc import Iterator
from pathlib import Path

from ringsmith import resources, targets
from ringsmith.catalogue.citations import of_row
from ringsmith.cores import Published, published_row
from ringsmith.explore import wording
from ringsmith.explore.points import Exploration

_FOLDER = Path(__file__).with_name("templates")


def to_html(found: Exploration) -> str:
    from plotly.offline import get_plotlyjs  # slow to import

    points = [*found.points, *found.over_limits]
    names = wording.short_names(points)
    rows = list(_published(found))
    plotted = {
        "area": wording.area_unit(found.target),
        "time": wording.time_unit(found.target),
        "limits": {"area": found.limits.luts or found.limits.area_um2, "time": _time_limit(found)},
        "points": [
            {**vars(point), "name": names[point.core], "area": point.area, "time": point.time}
            for point in points
        ],
        "published": [place for row in rows if (place := _place(found, row))],
    }
    environment = resources.templates(_FOLDER).overlay(autoescape=True)
    return environment.get_template("page.html.jinja").render(
        found=found,
        points=points,
        names=names,
        published=rows,
        plotted=plotted,
        wording=wording,
        citation_of=of_row,
        plotly=get_plotlyjs(),
        script=(_FOLDER / "page.js").read_text(encoding="utf-8"),
    )


def _time_limit(found: Exploration) -> float | None:
    return found.limits.time_us if found.target in targets.timed() else found.limits.cycles


def _published(found: Exploration) -> Iterator[Published]:
    seen = []
    for point in (*found.points, *found.over_limits):
        if (row := published_row(point.core)) and row not in seen:
            seen.append(row)
            yield row


def _place(found: Exploration, row: Published) -> dict[str, object] | None:
    """Places a published row, but only if its area is in the unit of the axis."""
    if row.luts is None or row.fmax_mhz is None or not targets.find(found.target).is_fpga:
        return None
    counts = {"": row.cycles} if isinstance(row.cycles, int) else row.cycles
    counted = found.operation if found.operation in counts else next(iter(counts))
    cycles = counts[str(counted)]
    time = cycles / row.fmax_mhz if found.target in targets.timed() else cycles
    return {"name": f"{row.design} {counted}".strip(), "area": row.luts, "time": time}
