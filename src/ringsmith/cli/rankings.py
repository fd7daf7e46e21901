"""A sweep and a contract check, as text for people."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table

from ringsmith.check import Counterexample, Finding
from ringsmith.cli.tables import console, line
from ringsmith.explore import Exploration, Point, wording

# On a narrow terminal, these columns are dropped in this order.
_EXPENDABLE = ("Mbit/s", "FFs", "Toggles", "Est. mW", "GE", "MHz", "DSP", "BRAM")
_UNBOUNDED = 1000
_MOST_TERMS = 6


def show_exploration(found: Exploration, listed: Sequence[Point]) -> None:
    line(wording.question(found), style="bold")
    if listed:
        _show_points(found.target, listed)
    if hidden := len(found.points) + len(found.over_limits) - len(listed):
        line(f"Points over a limit: {hidden}. --all lists them.")
    for caveat in wording.caveats(found):
        line(caveat)
    if found.best:
        line(f"\n{wording.answer(found)}", style="bold")
        line(found.best.generate)


def show_findings(findings: Sequence[Finding]) -> None:
    for each in findings:
        verdict = {True: "holds", False: "BROKEN", None: "untried"}[each.holds]
        line(f"{verdict:8}{each.rule:15}{each.meaning}", style="bold" if each.detail else "")
        if each.detail:
            line(f"{'':23}{each.detail}")
        for label, text in _described(each.counterexample) if each.counterexample else ():
            line(f"{'':23}{label:10}{text}")


def _described(example: Counterexample) -> Iterator[tuple[str, str]]:
    replay = dict(example.record.get("replay", {}))
    jobs = [
        *(("Before", job) for job in replay.pop("before", ())),
        ("Job", example.record),
        *(("After", job) for job in replay.pop("after", ())),
    ]
    for label, job in jobs:
        yield label, ", ".join(f"{name} = {_polynomial(job[name])}" for name in "gdc")
    if manners := [f"{key}={value}".lower() for key, value in replay.items() if key != "version"]:
        yield "With", ", ".join(manners)
    places = [f"w[{example.coefficient}]"] * (example.coefficient is not None)
    places += [f"cycle {example.cycle:,}"] if example.cycle is not None else []
    yield "At", ", in ".join(places)
    yield "Expected", str(example.expected)
    yield "Got", str(example.got)
    yield "Waveform", example.command


def _polynomial(coefficients: Sequence[int]) -> str:
    terms = [
        f"{'' if c == 1 else f'{c}·'}x^{k}" if k else str(c)
        for k, c in enumerate(coefficients)
        if c
    ]
    return " + ".join(terms[:_MOST_TERMS] + ["…"] * (len(terms) > _MOST_TERMS)) or "0"


def _show_points(target: str, points: Sequence[Point]) -> None:
    wide = Console(width=_UNBOUNDED, markup=False, highlight=False, emoji=False)
    columns = wording.columns(target)
    for heading in _EXPENDABLE:
        if console.is_terminal and wide.measure(_table(points, columns)).maximum > console.width:
            columns.pop(heading, None)
    wide.print(_table(points, columns))
    lagging = "   ~ lags" * any(point.lags for point in points)
    line(f"> best   * on the Pareto front of area and time   ! over a limit{lagging}")
    if "Toggles" in columns:
        line(wording.TOGGLES)


def _table(points: Sequence[Point], columns: dict[str, str]) -> Table:
    numbers = [Column(heading, justify="right") for heading in columns]
    table = Table("", "Core", *numbers, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    names = wording.short_names(points)
    for point in points:
        mark = ">" * point.best + "*" * point.pareto + "!" * bool(point.over) + "~" * point.lags
        figures = [wording.number(getattr(point, field)) for field in columns.values()]
        table.add_row(mark, names[point.core], *figures, style="bold" if point.best else "")
    return table
