"""The command `ringsmith faults`."""

from dataclasses import asdict
from typing import Annotated

import typer

from ringsmith import faults
from ringsmith.cli.app import CoreArgument, Json, app, print_json
from ringsmith.cli.declaring import command
from ringsmith.cli.progress import reporting


@command(app, "faults", "mldsa:set=44 --injections 10000")
def faults_command(
    core: CoreArgument,
    injections: Annotated[int, typer.Option(metavar="N", help="How many flips to try.")],
    seed: Annotated[int, typer.Option(metavar="S", help="For the forgeries and the sample.")] = 0,
    as_json: Json = False,
) -> None:
    """Flip bits in a core's netlist while it checks forgeries. Exits 1 if one gets in."""
    with reporting() as report:
        campaign = faults.inject(
            core,
            injections,
            seed=seed,
            progress=lambda done, count: report.count(f"{done:,} of {count:,} injections done"),
        )
    if as_json:
        print_json(asdict(campaign))
    else:
        _show(campaign)
    raise typer.Exit(1 if campaign.accepted else 0)


def _show(campaign: faults.Campaign) -> None:
    print(f"{campaign.core} has {campaign.flip_flops:,} flip-flops.")
    print(
        f"Of {campaign.injections:,} injections, {campaign.refused:,} were refused, "
        f"{campaign.alarmed:,} raised the alarm, {campaign.hung:,} hung and "
        f"{campaign.accepted:,} were accepted."
    )
    if campaign.covered_cycles:
        print(
            f"They cover the {campaign.covered_flip_flops:,} flip-flops nearest the verdict in "
            f"each of the last {campaign.covered_cycles} cycles, and sample the rest."
        )
    for forgery, accepted in campaign.accepted_by_forgery.items():
        print(f"{accepted:6,}  accepted: {forgery}")
    for each in campaign.breaches:
        print(
            f"{each.accepted:6,}  {each.flip_flop}, from {each.cycles_before_verdict:,} cycles "
            f"before the verdict: {'; '.join(each.forgeries)}"
        )
