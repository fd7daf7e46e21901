"""The commands that compare cores, and that take a user's own."""

import re
import shlex
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from ringsmith import files
from ringsmith.check import check, write_template
from ringsmith.cli import rankings, streams
from ringsmith.cli.app import (
    TARGET_HELP,
    Json,
    Liberty,
    MessageBytes,
    Output,
    Part,
    app,
    print_json,
)
from ringsmith.cli.declaring import command
from ringsmith.cli.progress import reporting
from ringsmith.cores import citations
from ringsmith.errors import CheckError, InputError
from ringsmith.explore import (
    Limits,
    Objective,
    explore,
    to_csv,
    to_html,
    to_latex,
    wording,
    write_plot,
)
from ringsmith.measure import Target
from ringsmith.plots import require_plottable

_MICROSECONDS = {
    "ns": 1e-3,
    "": 1.0,
    "us": 1.0,
    "µs": 1.0,
    "\N{GREEK SMALL LETTER MU}s": 1.0,
    "ms": 1e3,
}
Count = Annotated[int | None, typer.Option(min=0, metavar="N")]


@command(app, "explore", "rblwe:n=512 --target ecp5 --max-luts 1500 --minimize time")
def explore_command(
    cores: Annotated[
        str,
        typer.Argument(
            metavar="CORES",
            help="As in rblwe:n=512. Open parameters are swept; key=a/b/c narrows one, and "
            "key=any widens it.",
        ),
    ],
    target: Annotated[Target | None, typer.Option(help=TARGET_HELP)] = None,
    part: Part = None,
    liberty: Liberty = None,
    minimize: Annotated[
        Objective,
        typer.Option(help="On xc7 and cmos, area-time is area × cycles. Energy is asic's."),
    ] = "area-time",
    max_luts: Count = None,
    max_ffs: Count = None,
    max_dsps: Count = None,
    max_brams: Annotated[float | None, typer.Option(min=0, metavar="N")] = None,
    max_sprams: Count = None,
    max_area: Annotated[
        float | None, typer.Option(min=0, metavar="N", help="In µm², for the target asic.")
    ] = None,
    max_cycles: Count = None,
    max_time: Annotated[
        str | None, typer.Option(metavar="TIME", help="In microseconds, or as 800ns or 2ms.")
    ] = None,
    also: Annotated[
        list[str] | None, typer.Option(metavar="DIR", help="Add a multiplier: a folder or a name.")
    ] = None,
    operation: Annotated[
        str | None, typer.Option(help="Of several. By default the last: decrypt or decaps.")
    ] = None,
    message_bytes: MessageBytes = None,
    seeds: Annotated[
        int, typer.Option(metavar="N", min=1, help="Take the median of this many routings.")
    ] = 1,
    fresh: Annotated[bool, typer.Option("--fresh", help="Run every tool anew.")] = False,
    jobs: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, help="Points to measure at once. By default, one a processor."
        ),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Measure on this Dask cluster.")
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Also list the points that are over a limit.")
    ] = False,
    as_json: Json = False,
    csv: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Write this .csv file; with - or no name, print CSV."),
    ] = None,
    html: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Write this .html page, with a plot; - prints it."),
    ] = None,
    latex: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Write this .tex table, for booktabs; - prints it."),
    ] = None,
    plot: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write this .pdf, .svg or .png plot, a column wide."),
    ] = None,
) -> None:
    """Sweep the design space, and name the best core for a budget. Exits 1 if nothing fits."""
    outputs = {"--json": "-" if as_json else None, "--csv": csv, "--html": html, "--latex": latex}
    printed = streams.printed_one(outputs)
    _require_writable(csv, ".csv")
    _require_writable(html, ".html")
    _require_writable(latex, ".tex")
    if plot:
        require_plottable(plot)
    limits = Limits(
        luts=max_luts,
        ffs=max_ffs,
        dsps=max_dsps,
        brams=max_brams,
        sprams=max_sprams,
        area_um2=max_area,
        cycles=max_cycles,
        time_us=None if max_time is None else _microseconds(max_time),
    )
    with reporting() as report:
        found = explore(
            cores,
            target,
            part=part,
            liberty=liberty,
            limits=limits,
            minimize=minimize,
            also=also or (),
            operation=operation,
            message_bytes=message_bytes,
            seeds=seeds,
            fresh=fresh,
            jobs=jobs,
            scheduler=scheduler,
            progress=lambda done, total: report.tally(f"{done} of {total} points done"),
        )

    listed = [*found.points, *(found.over_limits if everything else ())]
    if as_json:
        for point in listed:
            print_json(asdict(point))
    elif printed == "--csv":
        _write("-", to_csv(listed))
    else:
        with streams.report_aside(printed):
            rankings.show_exploration(found, listed)
    if printed in ("--json", "--csv"):
        for caveat in wording.caveats(found):
            print(caveat, file=sys.stderr)
    for failure in found.failures:
        print(f"ringsmith: {failure.core} does not count: {failure.reason}", file=sys.stderr)
    if csv and printed != "--csv":
        _write(csv, to_csv(listed))
    if html:
        _write(html, to_html(found))
    if latex and listed:  # an earlier table is worth more than an empty one
        _write(latex, to_latex(found, listed))
    if plot and listed:
        write_plot(found, plot, listed)
        print(f"Wrote {plot}", file=sys.stderr)
    if found.best is None:
        raise CheckError(wording.answer(found))


@command(app, "check", "build/mine")
def check_command(
    directory: Annotated[
        Path,
        typer.Argument(
            metavar="DIR", help="With a manifest.json. Parameters may follow: DIR:Ways=4."
        ),
    ],
    as_json: Json = False,
) -> None:
    """Say which rules of the contract your own multiplier breaks. Exits 1 if any."""
    with reporting():
        findings = check(directory)
    if as_json:
        for finding in findings:
            print_json(asdict(finding))
    else:
        rankings.show_findings(findings)
    raise typer.Exit(0 if all(finding.holds for finding in findings) else 1)


@command(app, "cite", "lamp lfsr")
def cite_command(
    cores: Annotated[
        list[str] | None,
        typer.Argument(metavar="CORE...", help="By default, every published row is cited."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Print BibTeX for ringsmith, and for the papers that cores are built from or compared with."""
    for each in citations(*cores or ()):
        if as_json:
            print_json({**asdict(each), "text": each.text, "bibtex": each.bibtex})
        else:
            print(each.bibtex)


@command(app, "template", "-o build/mine")
def template_command(output: Output) -> None:
    """Write a minimal multiplier, to start your own from."""
    print("Wrote", " and ".join(map(str, write_template(output))))
    print(f"Check it with: ringsmith check {shlex.quote(str(output))}")


def with_bare_csv_filled(arguments: list[str]) -> list[str]:
    """Typer has no option whose value may be left out."""
    following = [*arguments[1:], "--"]
    return [
        "--csv=-" if argument == "--csv" and after.startswith("--") else argument
        for argument, after in zip(arguments, following, strict=False)
    ]


def _microseconds(text: str) -> float:
    match = re.fullmatch(r"(\d+\.?\d*|\.\d+)\s*(\w*)", text.strip().lower())
    if not match or match[2] not in _MICROSECONDS:
        raise InputError(f"{text!r} is no time; write microseconds, or a unit: 2.5, 800ns, 2ms")
    return float(match[1]) * _MICROSECONDS[match[2]]


def _require_writable(name: str | None, suffix: str) -> None:
    """Checks an output before the long sweep.

    The suffix keeps a typo from replacing other files.
    """
    if name is None or streams.is_standard_output(name):
        return
    file = Path(name)
    if file.suffix.lower() != suffix:
        raise InputError(f"{file} must be a {suffix} file; rename it")
    files.require_writable(file)


def _write(name: str, text: str) -> None:
    data = text.encode(errors="backslashreplace")
    if streams.is_standard_output(name):
        streams.print_bytes(data)
    else:
        files.replace(Path(name), data)
        print(f"Wrote {name}", file=sys.stderr)
