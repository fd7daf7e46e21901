"""The command that runs firmware on the simulated RISC-V system."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from ringsmith import files
from ringsmith.cli import tables
from ringsmith.cli.app import CORE_HELP, Hex, Json, app, print_json
from ringsmith.cli.commands import Context, ContextHex, readable
from ringsmith.cli.declaring import command
from ringsmith.cli.files import NewFiles, read_context, read_signed
from ringsmith.cli.progress import reporting
from ringsmith.errors import InputError
from ringsmith.soc import FirmwareRun, compile_firmware, run_firmware, soc
from ringsmith.soc.own_firmware import MOST_CYCLES


@command(app, "soc", "--core rblwe:n=256")
def soc_command(
    given: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE]", help="By default a short text; - is standard input."),
    ] = None,
    core: Annotated[
        str | None,
        typer.Option(help=f"{CORE_HELP} By default, the key's or rblwe; for firmware, engine."),
    ] = None,
    key: Annotated[
        Path | None, typer.Option(metavar="FILE", help="For a verifier. By default, a test key.")
    ] = None,
    signature: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Of the file, under that key.")
    ] = None,
    context: Context = None,
    context_hex: ContextHex = None,
    as_hex: Hex = False,
    firmware: Annotated[
        list[str] | None, typer.Option(metavar="FILE...", help="Run your own C program instead.")
    ] = None,
    include: Annotated[
        list[Path] | None, typer.Option("--include", "-I", metavar="DIR", help="For its headers.")
    ] = None,
    define: Annotated[
        list[str] | None, typer.Option("--define", "-D", metavar="NAME[=VALUE]", help="A macro.")
    ] = None,
    device_seed: Annotated[
        Path | None, typer.Option(metavar="FILE", help="32 raw bytes for the engine's seed port.")
    ] = None,
    most_cycles: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help=f"Stop it after so many, not {MOST_CYCLES:,}."),
    ] = None,
    output: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write its binary, and run nothing."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Have a simulated RISC-V processor encrypt or verify a file, or run your own firmware."""
    given, encoded = given or [], read_context(context, context_hex)
    if firmware:
        if key or signature or encoded or as_hex:
            raise InputError("your own firmware takes no key, signature or context; build them in")
        if output is not None:
            if core or device_seed or most_cycles or as_json:
                raise InputError("with --output nothing runs; give only the sources, -I and -D")
            new, sources = NewFiles(output=output), [*firmware, *given]
            with reporting(live=False):
                return new.write(
                    compile_firmware(sources, include=include or (), define=define or ())
                )
        mend = "give a file of 32 raw bytes"
        with reporting(live=False):
            run = run_firmware(
                [*firmware, *given],
                core or "engine",
                include=include or (),
                define=define or (),
                device_seed=files.read_at_most(device_seed, 32, mend) if device_seed else None,
                most_cycles=most_cycles or MOST_CYCLES,
                printed=None if as_json else pass_on,
            )
        raise _ended(run, as_json)
    if include or define or device_seed or most_cycles or output or len(given) > 1:
        raise InputError(
            "several files, -I, -D, -o, --device-seed and --most-cycles need --firmware"
        )

    signed = None
    if key and signature:
        signed = read_signed(key, signature, encoded, core, as_hex=as_hex)
    elif key or signature or encoded:
        raise InputError("give both a key and a signature, or neither and no context")
    with reporting() as report:
        result = soc(
            readable(given[0] if given else None),
            signed.core if signed else core or "rblwe",
            public_key=signed.public_key if signed else None,
            signature=signed.signature if signed else None,
            context=signed.context if signed else b"",
            progress=lambda done: report.count(f"{done:,} cycles done"),
        )
    if as_json:
        print_json(asdict(result))
    else:
        tables.show_soc(result)
    raise typer.Exit(0 if result.ok else 1)


def pass_on(printed: bytes) -> None:
    sys.stdout.buffer.write(printed)
    sys.stdout.flush()


def _ended(run: FirmwareRun, as_json: bool) -> typer.Exit:
    """A status that does not fit a byte must not pass for success."""
    if as_json:
        print_json(asdict(run))
    else:
        print(f"Status {run.status} after {run.cycles:,} cycles.", file=sys.stderr)
    return typer.Exit(run.status if 0 <= run.status < 256 else 1)
