"""The commands that run, generate and measure a named core."""

import contextlib
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from ringsmith import board, sim, targets
from ringsmith.board.catalogue import BOARDS
from ringsmith.boot import Flash
from ringsmith.bus.ports import Kind
from ringsmith.catalogue.citations import of_row
from ringsmith.catalogue.entropy import DEFAULT_PERIOD, Entropy
from ringsmith.cli import tables
from ringsmith.cli.app import (
    CORE_HELP,
    TARGET_HELP,
    CoreArgument,
    Hex,
    Json,
    Liberty,
    MessageBytes,
    Output,
    Part,
    Port,
    app,
    print_json,
)
from ringsmith.cli.declaring import command, counting
from ringsmith.cli.files import read_bytes, read_context, read_signed
from ringsmith.cli.progress import reporting
from ringsmith.cli.streams import file_or_standard_input
from ringsmith.cores import list_cores, published_cores, published_row
from ringsmith.errors import CheckError, DeviceError, InputError
from ringsmith.files import Readable
from ringsmith.generate import generate
from ringsmith.generate.writing import Language
from ringsmith.keys.choosing import with_keys_in_rom
from ringsmith.measure import Target, core_to_measure, measure, whole_design
from ringsmith.sim.cycles import require_timeable
from ringsmith.spec.parameters import one_of

SomeFile = Annotated[
    str | None, typer.Argument(help="By default a short text; - is standard input.")
]
Burst = Annotated[
    int | None,
    typer.Option(metavar="N", help="For axi4: the longest burst, in words. By default 16."),
]
Context = Annotated[
    str | None, typer.Option(metavar="TEXT", help="The signer's context, for ML-DSA.")
]
ContextHex = Annotated[
    str | None, typer.Option(metavar="HEX", help="The same, for a context that is no text.")
]
MinCounter = Annotated[int | None, counting("The least security counter allowed.")]


@command(app, "demo", "README.md --core rblwe:preset=fast")
def demo_command(
    file: SomeFile = None,
    core: Annotated[str | None, typer.Option(help=f"{CORE_HELP} By default, rblwe.")] = None,
    port: Port = None,
    as_json: Json = False,
) -> None:
    """Make a key, then encrypt and decrypt a file, on the simulated RTL or on a board."""
    with reporting() as report:
        result = sim.demo(
            readable(file),
            core,
            port=port,
            progress=lambda done: report.count(f"{done:,} bytes done"),
        )
        measured = measure(result.core) if port is None else None
    if as_json:
        figures = {"measured": measured and asdict(measured), **_published(result.core)}
        print_json({**asdict(result), **figures})
    else:
        tables.show_demo(result, measured)


@command(app, "list", "fir:n=64")
def list_command(
    name: Annotated[str | None, typer.Argument(help="Show this core alone.")] = None,
    as_json: Json = False,
) -> None:
    """Show the cores, or one core's parameters and presets."""
    listings = list_cores(name)
    if as_json:
        for listing in listings:
            print_json(asdict(listing))
    elif name is None:
        tables.show_catalogue(listings)
    else:
        tables.show_listing(listings[0])


@command(app, "run", "slide:n=8 examples/products.jsonl")
def run_command(
    core: CoreArgument,
    file: Annotated[
        str, typer.Argument(help="JSON Lines, one record a line; - is standard input.")
    ],
    wave: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a waveform to this .fst file.")
    ] = None,
    _as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
) -> None:
    """Put each record through the RTL, and print one JSON line for each."""
    results = sim.run(core, file_or_standard_input(file), wave=wave)
    live = not (sys.stdout and sys.stdout.isatty())
    with contextlib.closing(results), reporting(live=live) as report:
        for done, result in enumerate(results, 1):
            print_json(result)
            report.count(f"{done:,} records done")


@command(app, "verify", "--key boot.pub --signature image.sig image.bin")
def verify_command(
    message: Annotated[
        str, typer.Argument(metavar="MESSAGE_FILE", help="The signed file; - is standard input.")
    ],
    key: Annotated[
        Path, typer.Option(metavar="FILE", help="A public key or a certificate: raw, PEM or DER.")
    ],
    signature: Annotated[Path, typer.Option(metavar="FILE", help="The detached signature.")],
    context: Context = None,
    context_hex: ContextHex = None,
    core: Annotated[str | None, typer.Option(help="By default, one that fits the key.")] = None,
    port: Port = None,
    as_hex: Hex = False,
    as_json: Json = False,
) -> None:
    """Check a file's ML-DSA or Falcon signature on the RTL or a board. Exits 1 if it is wrong."""
    signed = read_signed(key, signature, read_context(context, context_hex), core, as_hex=as_hex)
    with reporting() as report, status_1_kept_for_the_verdict():
        verdict = sim.verify(
            signed.public_key,
            signed.signature,
            file_or_standard_input(message),
            signed.core,
            context=signed.context,
            port=port,
            progress=lambda done: report.count(f"{done:,} bytes done"),
        )
    if as_json:
        print_json(asdict(verdict))
    else:
        tables.show_verdict(verdict)
    raise typer.Exit(0 if verdict.valid else 1)


@command(app, "generate", "falcon --bus axi4 --language verilog -o build/ip")
def generate_command(
    output: Output,
    core: Annotated[
        str | None, typer.Argument(metavar="CORE", help=f"{CORE_HELP} A public key implies one.")
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="The top module's name, which prefixes all other modules.")
    ] = None,
    part: Part = None,
    public_key: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="For a verifier: a key for its ROM. mldsa takes four."),
    ] = None,
    as_hex: Hex = False,
    boot: Annotated[
        bool, typer.Option("--boot", help="Make mldsa a controller that boots from SPI flash.")
    ] = False,
    slot: Annotated[
        list[int] | None,
        counting(
            "For --boot: a slot's start. By default 0x300000 and 0x380000.", metavar="ADDRESS"
        ),
    ] = None,
    slot_size: Annotated[int | None, counting("The bytes of each. By default 0x80000.")] = None,
    bus: Annotated[
        Kind | None, typer.Option(help="Make it a peripheral, with a C driver. axi4 adds DMA.")
    ] = None,
    burst: Burst = None,
    entropy: Annotated[
        Entropy, typer.Option(help="internal adds a generator, which takes raw noise.")
    ] = "external",
    language: Annotated[
        Language, typer.Option(help="verilog is Verilog-2005, which every tool reads.")
    ] = "systemverilog",
    as_json: Json = False,
) -> None:
    """Write a self-contained IP folder."""
    keys = [read_bytes(each, as_hex=as_hex) for each in public_key or ()]
    chip = targets.choose(None, part).chip
    if public_key:
        core = with_keys_in_rom(keys, core, [*map(str, public_key)], chip, revocable=boot).name
    if core is None:
        raise InputError("name a core, as in `ringsmith generate mlkem -o ip`, or a --public-key")
    if not boot and (slot or slot_size is not None):
        raise InputError("--slot and --slot-size are for the boot controller; add --boot")
    size = Flash.slot_size if slot_size is None else slot_size
    flash = Flash(tuple(slot or Flash.slots), size) if boot else None
    with reporting():
        generated = generate(
            core,
            output,
            name=name,
            part=part,
            public_key=keys or None,
            boot=flash,
            bus=bus,
            burst=burst,
            entropy=entropy,
            language=language,
        )
    if as_json:
        print_json({**asdict(generated), "directory": str(generated.directory)})
    else:
        print(f"Wrote {generated.core} as module {generated.top}.")
        if generated.part:
            print(f"It suits the {generated.part}. The datasheet says how to check that it fits.")
        print(f"Start at {generated.directory / 'datasheet.md'}")


@command(app, "board", "icebreaker --core rblwe -o build/board")
def board_command(
    name: Annotated[str, typer.Argument(metavar="BOARD", help=f"{one_of(list(BOARDS))}.")],
    output: Output,
    core: Annotated[str | None, typer.Option(help=f"{CORE_HELP} By default, rblwe.")] = None,
    chip: Annotated[
        str | None, typer.Option(help="For ulx3s: 12k, 25k, 45k or 85k, the default.")
    ] = None,
    raw_noise: Annotated[
        bool, typer.Option("--raw-noise", help="A test build with no core, which sends raw noise.")
    ] = False,
    noise_period: Annotated[
        int,
        typer.Option(metavar="N", help="Cycles between samples of noise; `noise` says how many."),
    ] = DEFAULT_PERIOD,
    lab: Annotated[
        bool,
        typer.Option("--lab", help="For `acvp` only: the host gives randomness and reads keys."),
    ] = False,
    boot_key: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Boot a processor from images under this key, or these."),
    ] = None,
    min_counter: MinCounter = None,
    as_json: Json = False,
) -> None:
    """Build a bitstream that serves a core on the serial port, or boots a processor from flash."""
    if raw_noise and core is not None:
        raise InputError("the build that sends raw noise has no core; leave --core out")
    if boot_key and (raw_noise or lab or noise_period != DEFAULT_PERIOD):
        raise InputError(
            "--boot-key takes no --raw-noise, --noise-period or --lab; leave those out"
        )
    if min_counter is not None and not boot_key:
        raise InputError("--min-counter is for a board that boots; add --boot-key")
    with reporting():
        if boot_key:
            keys = [*map(read_bytes, boot_key)]
            with_keys_in_rom(keys, core, [*map(str, boot_key)], revocable=True)
            built = board.build_booting(
                name, keys, output, core, chip=chip, min_counter=min_counter or 0
            )
        else:
            chosen = None if raw_noise else core or "rblwe"
            built = board.build(name, chosen, output, chip=chip, noise_period=noise_period, lab=lab)
    if as_json:
        print_json({**asdict(built), "bitstream": str(built.bitstream)})
    else:
        tables.show_built(built)


@command(app, "measure", "mac:preset=tiny --part up5k")
def measure_command(
    cores: Annotated[list[str] | None, typer.Argument(metavar="CORE...", help=CORE_HELP)] = None,
    target: Annotated[Target | None, typer.Option(help=TARGET_HELP)] = None,
    part: Part = None,
    liberty: Liberty = None,
    bus: Annotated[Kind | None, typer.Option(help="Count the whole peripheral.")] = None,
    burst: Burst = None,
    entropy: Annotated[
        Entropy, typer.Option(help="internal counts the generator too.")
    ] = "external",
    seeds: Annotated[
        int,
        typer.Option(metavar="N", min=0, help="Place and route this often, and report the median."),
    ] = 1,
    message_bytes: MessageBytes = None,
    public_key: Annotated[
        Path | None, typer.Option(metavar="FILE", help="For a verifier: a key for its ROM.")
    ] = None,
    as_hex: Hex = False,
    published: Annotated[
        bool,
        typer.Option(
            "--published",
            help="Show the paper's figures beside ours. With no CORE, for every published row.",
        ),
    ] = False,
    as_json: Json = False,
) -> None:
    """Measure area, cycles and clock rate. Exits 1 if a core does not fit the part."""
    if not cores and not published:
        raise InputError(
            "name a core to measure, as in `ringsmith measure mac`, or use --published"
        )
    # Resolved first, so that a typo in the last name shows at once.
    chip = targets.choose(target, part).chip
    names = cores or published_cores()
    key = read_bytes(public_key, as_hex=as_hex) if public_key else None
    for core in [core_to_measure(name, chip, key) for name in names]:
        require_timeable(core, message_bytes)
        whole_design(core, bus, burst, entropy, chip)
    measurements = []
    try:
        for name in names:
            with reporting():
                measurements.append(
                    measure(
                        name,
                        target,
                        part=part,
                        liberty=liberty,
                        bus=bus,
                        burst=burst,
                        entropy=entropy,
                        seeds=seeds,
                        message_bytes=message_bytes,
                        public_key=key,
                    )
                )
            if as_json:
                print_json({**asdict(measurements[-1]), **(_published(name) if published else {})})
    finally:  # what was measured before a failure is still shown
        if measurements and not as_json:
            (tables.show_comparisons if published else tables.show_measurements)(measurements)
            if message_bytes is not None:
                tables.line(f"Our cycles are for a message of {message_bytes:,} bytes.")
    if misfits := [each for each in measurements if each.shortfall]:
        raise CheckError(
            "; ".join(f"{m.core} does not fit the {m.part}: {m.shortfall}" for m in misfits)
        )


@contextlib.contextmanager
def status_1_kept_for_the_verdict() -> Iterator[None]:
    try:
        yield
    except CheckError as error:
        raise DeviceError(f"{error}, so there is no verdict") from error


def readable(file: str | None) -> Readable | None:
    return None if file is None else file_or_standard_input(file)


def _published(core: str) -> dict[str, object]:
    row = published_row(core)
    paper = of_row(row) if row else None
    cited = {"citation": paper and paper.text, "bibtex": paper and paper.bibtex}
    return {"published": row and asdict(row) | cited}
