"""A user's own C program on the simulated system."""

import logging
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from ringsmith import files
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import scheme_of
from ringsmith.errors import CheckError, InputError, ToolError
from ringsmith.model.arguments import taking_buffers
from ringsmith.model.identity import SEED_BYTES
from ringsmith.soc import library, system
from ringsmith.spec.operations import DEVICE_SEED
from ringsmith.tools import zig
from ringsmith.tools.process import workspace

_log = logging.getLogger(__name__)
MOST_CYCLES = 1_000_000_000


@dataclass(frozen=True)
class FirmwareRun:
    core: str
    status: int  # what main returned, or exit was given
    cycles: int  # from the processor's reset
    output: str


@taking_buffers
def run_firmware(
    sources: Iterable[str | os.PathLike[str]],
    core: str = "engine",
    *,
    include: Iterable[str | os.PathLike[str]] = (),
    define: Iterable[str] = (),
    device_seed: bytes | None = None,
    most_cycles: int = MOST_CYCLES,
    printed: Callable[[bytes], object] | None = None,
) -> FirmwareRun:
    """Compiles these C and assembly files with the driver and a C library, and runs their `main`.

    `define` has NAME or NAME=VALUE. `printed` is called with the output as it comes.
    """
    resolved = resolve(core)
    scheme_of(resolved, "the system")
    if device_seed is not None and not resolved.has(DEVICE_SEED):
        raise InputError(f"{resolved.architecture} has no seed port; use engine, or give no seed")
    if device_seed is not None and len(device_seed) != SEED_BYTES:
        raise InputError(f"a device's seed has {SEED_BYTES} raw bytes, not {len(device_seed):,}")

    image = compile_firmware(sources, include=include, define=define)
    output = bytearray()
    for stint in system.stints(resolved, image, device_seed):
        output += stint.printed
        if printed and stint.printed:
            printed(stint.printed)
        if stint.returned is not None:
            text = output.decode(errors="backslashreplace")
            return FirmwareRun(resolved.name, stint.returned, stint.cycles, text)
        if stint.cycles >= most_cycles:
            break
    raise CheckError(f"the firmware has not ended after {most_cycles:,} cycles; raise that limit")


def compile_firmware(
    sources: Iterable[str | os.PathLike[str]],
    *,
    include: Iterable[str | os.PathLike[str]] = (),
    define: Iterable[str] = (),
) -> bytes:
    """What `run_firmware` would load at address 0, and so the body of a boot image."""
    return _image([*map(Path, sources)], [*map(Path, include)], define)


def _image(sources: list[Path], folders: list[Path], defines: Iterable[str]) -> bytes:
    for each in sources:
        files.head(each, 1)
        if each.suffix not in (".c", ".S", ".h"):
            raise InputError(f"{each} is no C or assembly source; give .c, .S and .h files")
    for each in folders:
        if not each.is_dir():
            raise InputError(f"there is no folder {each} to include; name one with headers")
    compiled = [str(each.resolve()) for each in sources if each.suffix != ".h"]
    if not compiled:
        raise InputError("the firmware has no source; give the .c file that has main")

    ours = library.built()
    headers = dict.fromkeys([*folders, *(each.parent for each in sources if each.suffix == ".h")])
    arguments = [
        *zig.FLAGS,
        "-Wl,--gc-sections,-T,own.ld",
        *(f"-I{each.resolve()}" for each in headers),
        *library.header_flags(ours),
        *(f"-D{each}" for each in defines),
        *dict.fromkeys(compiled),
        *(str(ours / name) for name in ("start.S", "library.a")),
    ]
    _log.info("Compiling the firmware")
    with workspace({"own.ld": (ours / "own.ld").read_text(encoding="utf-8")}) as work:
        try:
            warnings = zig.find().run("cc", *arguments, "-o", "image", cwd=work)
        except ToolError as error:
            raise InputError(f"the firmware does not build: {error}") from error
        if warnings:
            _log.warning("%s", warnings.rstrip())
        return (work / "image").read_bytes()
