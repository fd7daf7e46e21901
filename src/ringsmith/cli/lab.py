"""The commands for a test lab: `acvp` and `noise`."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from ringsmith import acvp, noise
from ringsmith.catalogue.entropy import DEFAULT_PERIOD
from ringsmith.cli import statuses
from ringsmith.cli.app import Json, Port, app, print_json
from ringsmith.cli.declaring import command
from ringsmith.cli.files import NewFiles
from ringsmith.cli.progress import reporting
from ringsmith.cli.streams import file_or_standard_input, is_standard_output
from ringsmith.errors import InputError


@command(app, "acvp", "prompt.json -o response.json")
def acvp_command(
    output: Annotated[
        str,
        typer.Option("--output", "-o", metavar="FILE", help="A new file; - is standard output."),
    ],
    prompt: Annotated[
        str | None, typer.Argument(metavar="[PROMPT]", help="NIST's JSON; - is standard input.")
    ] = None,
    core: Annotated[str | None, typer.Option(help="By default, engine.")] = None,
    port: Port = None,
    expected: Annotated[
        Path | None, typer.Option(metavar="FILE", help="NIST's expected results, to compare with.")
    ] = None,
    capabilities: Annotated[
        bool, typer.Option("--capabilities", help="Write what to register, and take no prompt.")
    ] = False,
) -> None:
    """Answer one of NIST's ACVP prompts on the RTL or a board. Exits 1 if --expected differs."""
    if capabilities and (prompt or port or expected):
        raise InputError("--capabilities takes only --core and -o; leave the rest out")
    if capabilities:
        NewFiles(output=output).write(_as_json(acvp.capabilities(core or "engine")))
        return
    if not prompt:
        raise InputError("name a prompt's file, or ask for --capabilities")
    written = NewFiles(output=output)
    wanted = acvp.read_expected(expected) if expected else None  # now, as the run may take minutes
    with reporting() as report:
        response = acvp.respond(
            file_or_standard_input(prompt),
            core,
            port=port,
            progress=lambda done, count: report.count(f"{done:,} of {count:,} tests done"),
        )
    written.write(_as_json(response.document))

    differing = [] if wanted is None else acvp.differences(response, wanted)
    _tell([f"Group {n} is not answered: {why}." for n, why in response.unsupported.items()])
    _tell(differing)
    compared = f", and {len(differing):,} differ" if expected else ""
    _tell([f"Tests answered on {response.core}: {response.answered:,}{compared}."])
    raise typer.Exit(statuses.ERROR if response.unsupported else 1 if differing else 0)


@command(app, "noise", "--port /dev/ttyUSB1 -o capture.json")
def noise_command(
    capture: Annotated[
        str | None, typer.Argument(metavar="[CAPTURE]", help="An earlier one; - is standard input.")
    ] = None,
    port: Annotated[
        str | None, typer.Option(help="Capture from the build of --raw-noise on this serial port.")
    ] = None,
    period: Annotated[
        int | None,
        typer.Option(metavar="N", help=f"Cycles between its samples; by default {DEFAULT_PERIOD}."),
    ] = None,
    output: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="FILE", help="Keep the capture in a new file."),
    ] = None,
    for_nist: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write the restarts for NIST's ea_restart.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Judge a board's ring oscillators by their jitter and their restarts. Exits 1 if they fail."""
    if (capture is None) == (port is None):
        raise InputError("name either a capture's file, or a board with --port")
    if capture and (period is not None or output):
        raise InputError("--period and -o are for taking a capture; leave them out")
    if is_standard_output(output) or is_standard_output(for_nist):
        raise InputError("the verdict goes to standard output; name a file for the samples")
    wanted = {name: e for name, e in {"output": output, "for_nist": for_nist}.items() if e}
    written = NewFiles(**wanted)
    if port is None:
        taken = noise.read(file_or_standard_input(str(capture)))
    else:
        with reporting() as report:
            taken = noise.capture(
                port,
                DEFAULT_PERIOD if period is None else period,
                progress=lambda done, count: report.count(f"{done:,} of {count:,} restarts done"),
            )
    contents = {"output": taken.as_json, "for_nist": taken.for_nist}
    written.write(*(contents[name]() for name in wanted))

    verdict = noise.judge(taken)
    if as_json:
        print_json(asdict(verdict))
    else:
        print(*_explained(verdict), sep="\n")
    raise typer.Exit(0 if verdict else statuses.CHECK_FAILED)


def _explained(verdict: noise.Verdict) -> list[str]:
    period, needed = verdict.period, verdict.needed_period
    lines = [
        f"{'Passes' if verdict else 'Fails'} at a period of {period:,} cycles.",
        *(f"- {each.capitalize()}." for each in verdict.faults),
        f"Bits a sample: {verdict.jitter_entropy:.2f} from one ring's jitter, and "
        f"{verdict.restart_entropy:.2f} estimated from the restarts.",
    ]
    if verdict:
        lines.append(
            f"Build with --noise-period {period}, and test at each supply and temperature."
        )
    elif needed and needed > period:
        lines.append(f"Capture again with --period {needed}.")
    return lines


def _as_json(document: object) -> bytes:
    return json.dumps(document, indent=2).encode() + b"\n"


def _tell(lines: list[str]) -> None:
    for each in lines:
        print(each, file=sys.stderr)
