"""The commands of `ringsmith image`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from ringsmith import boot, image, signing
from ringsmith.cli.app import Hex, Json, Port, app, print_json
from ringsmith.cli.commands import MinCounter, status_1_kept_for_the_verdict
from ringsmith.cli.declaring import as_epilog, command, counting
from ringsmith.cli.exchange import SeedsAlgorithm
from ringsmith.cli.files import NewFiles, read_bytes
from ringsmith.cli.progress import reporting
from ringsmith.cli.soc import pass_on
from ringsmith.cli.streams import file_or_standard_input
from ringsmith.cli.tables import line
from ringsmith.cli.written import report
from ringsmith.errors import InputError
from ringsmith.image import slots, verdicts
from ringsmith.keys import reading
from ringsmith.keys.choosing import with_keys_in_rom
from ringsmith.soc.own_firmware import MOST_CYCLES

_SUMMARY = "Sign and check MCUboot's boot images with ML-DSA."
_SIGNING = "--key boot.secret app.bin -o app.signed.bin"
group = typer.Typer(help=_SUMMARY, short_help=_SUMMARY, epilog=as_epilog(f"image sign {_SIGNING}"))
app.add_typer(group, name="image")

ImageFile = Annotated[
    str,
    typer.Argument(metavar="IMAGE", help="From imgtool: raw or Intel HEX; - is standard input."),
]
NewFile = Annotated[
    str, typer.Option("--output", "-o", metavar="OUT", help="A new file; - is standard output.")
]
Keys = Annotated[
    list[Path],
    typer.Option("--key", metavar="FILE", help="A public key that is trusted. Repeat for more."),
]
_MEANINGS = {
    "no signature": "it has no ML-DSA signature",
    "unknown key": "none of these keys is its signer's",
    "changed": "the signature does not fit its header, body and protected TLVs",
}


@command(group, "image sign", _SIGNING)
def sign_command(
    source: ImageFile,
    key: Annotated[
        Path,
        typer.Option(metavar="FILE", help="A private key, or with --signature the public one."),
    ],
    output: NewFile,
    signature: Annotated[
        Path | None, typer.Option(metavar="FILE", help="One made elsewhere, of `image payload`.")
    ] = None,
    slot_size: Annotated[int | None, counting("The slot that an unpadded image must fit.")] = None,
    trailer_size: Annotated[int | None, counting("By default, what swapping needs.")] = None,
    algorithm: SeedsAlgorithm = None,
    core: Annotated[
        str | None, typer.Option(help="By default engine, or mldsa to check a --signature.")
    ] = None,
    port: Port = None,
    as_hex: Hex = False,
    as_json: Json = False,
) -> None:
    """Add an ML-DSA signature to an image, made on the RTL or elsewhere."""
    given, files = read_bytes(key, as_hex=as_hex), NewFiles(output=output)
    room = {"slot_size": slot_size, "trailer_size": trailer_size}
    unsigned = file_or_standard_input(source)
    if signature is None:
        signing.key_for(reading.secret_key(given, "sign", str(key)), algorithm, str(key))
        with reporting():
            made = image.sign(given, unsigned, core, algorithm=algorithm, port=port, **room)
    elif algorithm is not None:
        raise InputError("a public key names its own algorithm; leave --algorithm out")
    else:
        theirs = read_bytes(signature, as_hex=as_hex)
        reading.require_signature(
            theirs, verdicts.trusted_key(given, str(key)).kind, str(signature)
        )
        with reporting():
            made = image.attach(given, theirs, unsigned, core, port=port, **room)
    if not files.printed:
        _require_fitting_name(output, made.file)
    files.write(made.file)
    report(made, files, as_json)


@command(group, "image payload", "app.bin -o app.payload")
def payload_command(
    source: ImageFile,
    output: NewFile,
    mu_for: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write only the 64-byte mu, for this public key."),
    ] = None,
    as_hex: Hex = False,
) -> None:
    """Write the bytes that an outside signer signs, under the context ringsmith-mcuboot-v1."""
    key = None if mu_for is None else _public_key(mu_for, as_hex)
    NewFiles(output=output).write(image.payload(file_or_standard_input(source), key))


@command(group, "image verify", "--key boot.pub --min-counter 3 app.signed.bin")
def verify_command(
    source: ImageFile,
    keys: Keys,
    min_counter: MinCounter = None,
    core: Annotated[str | None, typer.Option(help="By default, mldsa at the key's set.")] = None,
    port: Port = None,
    as_hex: Hex = False,
    as_json: Json = False,
) -> None:
    """Check an image on the RTL or a board. Exits 1 if it must not run."""
    trusted = [_public_key(each, as_hex) for each in keys]
    with reporting(), status_1_kept_for_the_verdict():
        verdict = image.verify(
            trusted, file_or_standard_input(source), core, min_counter=min_counter or 0, port=port
        )
    if as_json:
        print_json(asdict(verdict))
    else:
        _show_verdict(verdict, keys, min_counter)
    raise typer.Exit(0 if verdict else 1)


@command(group, "image boot", "--key boot.pub --key spare.pub --revoke 0 a.bin b.bin")
def boot_command(
    sources: Annotated[
        list[str], typer.Argument(metavar="IMAGE...", help="One or two, for the flash's slots.")
    ],
    keys: Keys,
    revoke: Annotated[
        list[int] | None, counting("A key that is revoked, from 0. Repeat for more.")
    ] = None,
    min_counter: MinCounter = None,
    core: Annotated[str | None, typer.Option(help="By default, mldsa at the keys' set.")] = None,
    most_cycles: Annotated[
        int, typer.Option(min=1, metavar="N", help="Stop the simulation after so many.")
    ] = MOST_CYCLES,
    as_hex: Hex = False,
    as_json: Json = False,
) -> None:
    """Boot a simulated RISC-V system through the boot controller. Exits 1 if no image runs."""
    trusted = [_public_key(each, as_hex) for each in keys]
    with_keys_in_rom(trusted, core, [*map(str, keys)], revocable=True)
    with reporting(live=False), status_1_kept_for_the_verdict():
        booted = boot.boot(
            trusted,
            [*map(file_or_standard_input, sources)],
            core,
            revoked=revoke or (),
            min_counter=min_counter or 0,
            most_cycles=most_cycles,
            printed=None if as_json else pass_on,
        )
    if as_json:
        print_json(asdict(booted))
    else:
        _show_boot(booted)
    raise typer.Exit(0 if booted else 1)


@command(group, "image show", "app.signed.bin")
def show_command(source: ImageFile, as_json: Json = False) -> None:
    """Print an image's header and TLVs, and check no signature."""
    shown = image.show(file_or_standard_input(source))
    if as_json:
        print_json(asdict(shown))
        return
    counter = "none" if shown.counter is None else shown.counter
    line(f"Version {shown.version}, security counter {counter}")
    line(f"Flags {shown.flags:#x}, load address {shown.load_address:#x}")
    parts = f"a header of {shown.header_size:,}, a body of {shown.body_size:,}"
    line(f"{shown.size:,} bytes: {parts}, and these TLVs")
    for each in shown.tlvs:
        named, where = each.name or "unknown", "protected" if each.protected else ""
        line(f"  {each.type:#06x}  {named:26}{each.size:6,}  {where}".rstrip())
    if shown.algorithm:
        line(f"{shown.algorithm}, not verified here, by the key with SHA-256 {shown.key_sha256}")
    else:
        line("No ML-DSA signature")


def _public_key(file: Path, as_hex: bool) -> bytes:
    return verdicts.trusted_key(read_bytes(file, as_hex=as_hex), str(file)).raw


def _require_fitting_name(name: str, file: bytes) -> None:
    """imgtool and most programmers go by the suffix."""
    if slots.is_intel_hex(file) and not name.lower().endswith(".hex"):
        raise InputError(f"the image stays Intel HEX, so {name} would mislead; end it in .hex")
    if not slots.is_intel_hex(file) and name.lower().endswith(".hex"):
        raise InputError(f"the image stays raw bytes, so {name} would mislead; end it in .bin")


def _show_verdict(verdict: image.Verdict, keys: list[Path], least: int | None) -> None:
    if verdict.cause:
        old = f"it has {verdict.counter}, and needs {least}"
        line(f"NOT valid ({verdict.cause}): {_MEANINGS.get(verdict.cause, old)}.", style="bold")
    else:
        line("Valid.", style="bold")
    if verdict.version and verdict.key is not None:
        signer = keys[verdict.key]
        line(f"Version {verdict.version}, security counter {verdict.counter}, signed by {signer}")
    if verdict.core:
        line(f"{verdict.cycles:,} cycles on {verdict.core}")


def _show_boot(booted: boot.Boot) -> None:
    for slot, cause in enumerate(booted.causes):
        line(f"Slot {slot} is refused ({cause}).")
    if booted:
        line(f"Slot {booted.slot} ran, and returned {booted.status}.", style="bold")
    else:
        line("Nothing ran.", style="bold")
    line(f"The boot took {booted.cycles:,} cycles on {booted.core}")
