"""The commands that run, generate and measure a named core."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from ringsmith import board, sim
from ringsmith.bus.ports import Kind
from ringsmith.catalogue.entropy import Entropy
from ringsmith.cli import tables
from ringsmith.cli.app import CORE_HELP, CoreArgument, Hex, Json, Output, Port, app, print_json
from ringsmith.cli.files import read_bytes
from ringsmith.cli.progress import reporting
from ringsmith.cores import full_name, list_cores, published_cores, published_row
from ringsmith.errors import InputError
from ringsmith.generate import generate
from ringsmith.generate.writing import Language
from ringsmith.measure import Target, measure
from ringsmith.soc import soc


@app.command("demo")
def demo_command(
    file: Annotated[Path | None, typer.Argument(help="By default, a short text.")] = None,
    core: Annotated[str | None, typer.Option(help=f"{CORE_HELP} By default, rblwe.")] = None,
    port: Port = None,
    as_json: Json = False,
) -> None:
    """Make a key, then encrypt and decrypt a file, on the simulated RTL or on a board."""
    with reporting() as report:
        result = sim.demo(
            file, core, port=port, progress=lambda done: report.count(f"{done:,} bytes done")
        )
        measured = measure(result.core) if port is None else None
    if as_json:
        figures = {"measured": measured and asdict(measured), **_published(result.core)}
        print_json({**asdict(result), **figures})
    else:
        tables.show_demo(result, measured)


@app.command("list")
def list_command(
    name: Annotated[str | None, typer.Argument(help="Show this core alone.")] = None,
    as_json: Json = False,
) -> None:
    """Show the cores, their parameters and their presets."""
    for listing in list_cores(name):
        if as_json:
            print_json(asdict(listing))
        else:
            tables.show_listing(listing)


@app.command("run")
def run_command(
    core: CoreArgument,
    file: Annotated[Path, typer.Argument(help="JSON Lines, one record a line.")],
    wave: Annotated[Path | None, typer.Option(help="Write a waveform to this .fst file.")] = None,
    _as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
) -> None:
    """Put each record through the RTL, and print one JSON line for each."""
    results = sim.run(core, file, wave=wave)
    with reporting(live=not sys.stdout.isatty()) as report:
        for done, result in enumerate(results, 1):
            print_json(result)
            report.count(f"{done:,} records done")


@app.command("verify")
def verify_command(
    message: Annotated[Path, typer.Argument(metavar="MESSAGE_FILE", help="The signed file.")],
    key: Annotated[Path, typer.Option(help="The Falcon public key.")],
    signature: Annotated[Path, typer.Option(help="The detached signature, padded or not.")],
    core: Annotated[str | None, typer.Option(help="By default, falcon at the key's n.")] = None,
    port: Port = None,
    as_hex: Hex = False,
    as_json: Json = False,
) -> None:
    """Check a file's Falcon signature on the simulated RTL or a board. Exits 1 if not valid."""
    encoded = read_bytes(key, as_hex=as_hex), read_bytes(signature, as_hex=as_hex)
    with reporting() as report:
        verdict = sim.verify(
            *encoded,
            message,
            core,
            port=port,
            progress=lambda done: report.count(f"{done:,} bytes done"),
        )
    if as_json:
        print_json(asdict(verdict))
    else:
        tables.show_verdict(verdict, raw=not as_hex)
    raise typer.Exit(0 if verdict.valid else 1)


@app.command("soc")
def soc_command(
    file: Annotated[Path | None, typer.Argument(help="By default, a short text.")] = None,
    core: Annotated[str, typer.Option(help=CORE_HELP)] = "rblwe",
    key: Annotated[Path | None, typer.Option(help="For falcon. By default, a test key.")] = None,
    signature: Annotated[Path | None, typer.Option(help="Of the file, under that key.")] = None,
    as_hex: Hex = False,
    as_json: Json = False,
) -> None:
    """Have a simulated RISC-V processor encrypt and decrypt a file, or verify it."""
    public_key, signed = (
        None if path is None else read_bytes(path, as_hex=as_hex) for path in (key, signature)
    )
    with reporting() as report:
        result = soc(
            file,
            core,
            public_key=public_key,
            signature=signed,
            progress=lambda done: report.count(f"{done:,} cycles done"),
        )
    if as_json:
        print_json(asdict(result))
    else:
        tables.show_soc(result)
    raise typer.Exit(0 if result.ok else 1)


@app.command("generate")
def generate_command(
    core: CoreArgument,
    output: Output,
    name: Annotated[
        str | None, typer.Option(help="The top module's name, which prefixes all other modules.")
    ] = None,
    public_key: Annotated[
        Path | None, typer.Option(help="For falcon: fix the key in this file in ROM.")
    ] = None,
    as_hex: Hex = False,
    bus: Annotated[
        Kind | None, typer.Option(help="Make it a peripheral, with a C driver. axi4 adds DMA.")
    ] = None,
    burst: Annotated[
        int | None, typer.Option(help="For axi4: the longest burst, in words. By default 16.")
    ] = None,
    entropy: Annotated[
        Entropy, typer.Option(help="internal adds the random unit, which takes raw noise.")
    ] = "external",
    language: Annotated[
        Language, typer.Option(help="verilog is Verilog-2005, which every tool reads.")
    ] = "systemverilog",
    as_json: Json = False,
) -> None:
    """Write a self-contained IP folder."""
    key = None if public_key is None else read_bytes(public_key, as_hex=as_hex)
    with reporting():
        generated = generate(
            core,
            output,
            name=name,
            public_key=key,
            bus=bus,
            burst=burst,
            entropy=entropy,
            language=language,
        )
    if as_json:
        print_json({**asdict(generated), "directory": str(generated.directory)})
    else:
        print(f"Wrote {generated.core} as module {generated.top}.")
        print(f"Start at {generated.directory / 'datasheet.md'}")


@app.command("board")
def board_command(
    name: Annotated[str, typer.Argument(metavar="BOARD", help="icebreaker, ulx3s or ulx3s-v3.1.")],
    output: Output,
    core: Annotated[str | None, typer.Option(help=f"{CORE_HELP} By default, rblwe.")] = None,
    chip: Annotated[
        str | None, typer.Option(help="For ulx3s: 12k, 25k, 45k or 85k, the default.")
    ] = None,
    raw_noise: Annotated[
        bool, typer.Option("--raw-noise", help="A test build with no core, which sends raw noise.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Build a bitstream that serves a core on the board's serial port."""
    if raw_noise and core is not None:
        raise InputError("the build that sends raw noise has no core; leave --core out")
    with reporting():
        built = board.build(name, None if raw_noise else core or "rblwe", output, chip=chip)
    if as_json:
        print_json({**asdict(built), "bitstream": str(built.bitstream)})
    else:
        tables.show_built(built)


@app.command("measure")
def measure_command(
    cores: Annotated[list[str] | None, typer.Argument(metavar="CORE...", help=CORE_HELP)] = None,
    target: Annotated[Target, typer.Option(help="Only ecp5 and ice40 give a clock rate.")] = "xc7",
    seeds: Annotated[
        int, typer.Option(min=0, help="Place and route this often, and report the median.")
    ] = 1,
    published: Annotated[
        bool,
        typer.Option(
            "--published",
            help="Show the paper's figures beside ours. With no CORE, for every published row.",
        ),
    ] = False,
    as_json: Json = False,
) -> None:
    """Measure area, cycles and clock rate."""
    if not cores and not published:
        raise InputError(
            "name a core to measure, as in `ringsmith measure mac`, or use --published"
        )
    # Resolved first, so that a slip in the last name shows at once.
    names = [full_name(core) for core in cores or published_cores()]
    measurements = []
    try:
        for name in names:
            with reporting():
                measurements.append(measure(name, target, seeds=seeds))
            if as_json:
                print_json({**asdict(measurements[-1]), **(_published(name) if published else {})})
    finally:  # what was measured before a failure is still shown
        if measurements and not as_json:
            (tables.show_comparisons if published else tables.show_measurements)(measurements)


def _published(core: str) -> dict[str, object]:
    row = published_row(core)
    return {"published": row and asdict(row)}
