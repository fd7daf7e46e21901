"""The command `ringsmith leakage`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from ringsmith import leakage, plots
from ringsmith.cli.app import CoreArgument, Json, app, print_json
from ringsmith.cli.declaring import command
from ringsmith.cli.progress import reporting


@command(app, "leakage", "mlkem:set=512,masked=yes --traces 4000")
def leakage_command(
    core: CoreArgument,
    traces: Annotated[int, typer.Option(metavar="N", help="How many to simulate.")],
    operation: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="By default, the last that `measure` times."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="For the secrets and the masks.")] = 0,
    plot: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write this .pdf, .svg or .png plot of t against time."),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Simulations at once. By default, one a processor."),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Simulate on this Dask cluster.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Test a core's simulated netlist for first-order leakage. Exits 1 if it leaks."""
    if plot:
        plots.require_plottable(plot)
    with reporting() as report:
        found = leakage.assess(
            core,
            traces,
            operation=operation,
            seed=seed,
            jobs=jobs,
            scheduler=scheduler,
            progress=lambda done, count: report.count(f"{done:,} of {count:,} traces done"),
        )
    if as_json:
        print_json({key: each for key, each in asdict(found).items() if not isinstance(each, list)})
    else:
        _show(found)
    if plot:
        leakage.write_plot(found, plot)
        print(f"Wrote {plot}", file=sys.stderr)
    raise typer.Exit(1 if found.leaks else 0)


def _show(found: leakage.Assessment) -> None:
    verdict = "leaks" if found.leaks else "shows no first-order leakage"
    print(f"{found.core} {verdict} in {found.traces:,} simulated traces of {found.operation}.")
    print(
        f"The highest t is {found.max_t}, and the threshold is {found.threshold}, for "
        f"{found.tests:,} tests on {found.nets:,} nets in {found.cycles:,} cycles."
    )
    for each in (each for each in found.worst if each.t > found.threshold):
        steps = f": {'; '.join(each.steps)}" if each.steps else ""
        print(f"{each.t:8.1f}  {each.kind:6}  {each.net}, in cycle {each.cycle:,}{steps}")
