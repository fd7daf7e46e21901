"""A user's own multiplier: a folder with a manifest and Verilog."""

import json
import math
import os
import re
import reprlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ringsmith.errors import InputError
from ringsmith.files import read_at_most
from ringsmith.hdl.signals import ports
from ringsmith.spec import Stream
from ringsmith.spec.parameters import powers_of_two
from ringsmith.tools import verilator

_MANIFEST = "manifest.json"
_FORMAT = 1
_LARGEST_FILE = 16 << 20
_MOST_FILES = 1000
_DEGREES = powers_of_two(8, 1024)
_PORTS = ports([Stream(name, "out" if name == "w" else "in", 1, "") for name in "gdcw"])


class BrokenRuleError(InputError):
    """The folder can be read, but its Verilog breaks a rule of the contract."""

    def __init__(self, folder: str, rule: str, finding: str) -> None:
        super().__init__(f"{folder}: {finding}")
        self.rule, self.finding = rule, finding


def is_folder(name: str) -> bool:
    """For a name that the catalogue does not have."""
    return "/" in name or os.sep in name or (name != "" and Path(name, _MANIFEST).is_file())


class Folder(NamedTuple):
    name: str
    manifest: Path
    top: str
    n: int
    q: int
    sources: Mapping[str, str]  # in compile order
    widths: tuple[int, int, int]  # of g, of d, and of c and w


def read(typed: str) -> Folder:
    folder = _as_name(typed)
    manifest = _manifest(Path(folder))
    top, n, q = manifest["top"], manifest["n"], manifest["q"]
    sources = _sources(Path(folder), manifest["files"])
    widths = _widths(folder, _ports(folder, top, sources), n, q)
    return Folder(folder, Path(folder, _MANIFEST), top, n, q, sources, widths)


def _as_name(typed: str) -> str:
    """With a slash, so that it is never taken for a catalogue's name."""
    path = str(Path(typed).expanduser())
    if not path.isprintable() or "," in path:
        raise InputError(f"a core's name cannot hold {path!r}; rename the folder, with no comma")
    return path if Path(path).is_absolute() or path.startswith(f"..{os.sep}") else f"./{path}"


def _manifest(folder: Path) -> Mapping[str, Any]:
    file = folder / _MANIFEST
    mend = "`ringsmith template` writes an example"
    data = read_at_most(file, _LARGEST_FILE, mend)
    try:
        manifest = json.loads(data.decode("utf-8-sig"), parse_float=_whole_if_it_is)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{file} is not JSON in UTF-8 ({error}); {mend}") from error
    if not isinstance(manifest, dict):
        raise InputError(f"{file} is not an object with top, n, q and files; {mend}")
    if str(manifest.get("version", _FORMAT)) != str(_FORMAT):
        raise InputError(
            f"{file} has format version {manifest['version']!r}, and this ringsmith knows "
            f"{_FORMAT}; upgrade ringsmith, or leave the version out"
        )
    top, n, q, files = map(manifest.get, ("top", "n", "q", "files"))
    for key, good, wanted in (
        (
            "top",
            isinstance(top, str) and re.fullmatch(r"[A-Za-z_]\w*", top, re.A),
            "a module's name",
        ),
        ("n", type(n) is int and n in _DEGREES, "a power of two from 8 to 1024"),
        ("q", type(q) is int and (q == 256 or _is_modulus(q)), "256, or an odd prime below 65536"),
        (
            "files",
            isinstance(files, list)
            and 0 < len(files) <= _MOST_FILES
            and all(isinstance(each, str) for each in files),
            f"a list of the sources in compile order, {_MOST_FILES:,} at most",
        ),
    ):
        if not good:
            found = f"cannot be {reprlib.repr(manifest[key])}" if key in manifest else "is missing"
            raise InputError(f"{file}: {key} {found}; give {wanted}")
    return manifest


def _whole_if_it_is(number: str) -> float:
    return int(value) if (value := float(number)).is_integer() else value


def _is_modulus(q: int) -> bool:
    return 2 < q < 1 << 16 and all(q % factor for factor in range(2, math.isqrt(q) + 1))


def _sources(folder: Path, files: list[str]) -> dict[str, str]:
    """By their bare names, which also go into the tools' scripts."""
    sources = {}
    for file in files:
        name = Path(file).name
        if not re.fullmatch(r"\w[\w.-]*\.s?vh?", name, re.A) or not file.isprintable():
            raise InputError(
                f"{folder / _MANIFEST}: {file!r} cannot be a source; name it with letters, digits, "
                "_, - and ., and end it with .v, .sv, .vh or .svh"
            )
        if name in sources:
            raise InputError(f"{folder / _MANIFEST} lists two files called {name}; rename one")
        sources[name] = _text(folder / file, f"correct the files in {_MANIFEST}")
    return sources


def _text(file: Path, mend: str) -> str:
    """Verilog's comments may be in any encoding. Their bytes are written back as they were."""
    data = read_at_most(file, _LARGEST_FILE, mend)
    return data.decode("utf-8-sig", errors="surrogateescape").replace("\r\n", "\n")


def _ports(folder: str, top: str, sources: Mapping[str, str]) -> Mapping[str, int]:
    """Each port's width."""
    from ringsmith.tools import slang  # slow to import, and needed for folders alone

    try:
        verilator.require_accepted(top, sources)
        found = slang.ports(top, sources)
    except (verilator.RejectedError, slang.RejectedError) as error:
        raise BrokenRuleError(folder, "compiles", str(error)) from error
    faults = [f"{name} is not in the contract" for name in found.keys() - {p.name for p in _PORTS}]
    for port in _PORTS:
        direction, width = found.get(port.name, (None, 0))
        if direction != port.direction:
            faults.append(
                f"{port.name} {f'must be an {port.direction}' if width else 'is missing'}"
            )
        elif width != 1 and "_data_" not in port.name:
            faults.append(f"{port.name} must have one bit")
    if faults:
        raise BrokenRuleError(folder, "ports", f"in module {top}, {'; '.join(sorted(faults))}")
    return {name: width for name, (_, width) in found.items()}


def _widths(folder: str, found: Mapping[str, int], n: int, q: int) -> tuple[int, int, int]:
    g, d, c, w = (found[name] for name in ("g_data_i", "d_data_i", "c_data_i", "w_data_o"))
    sizes = (1, 8, 8) if q == 256 else (16, 16, 16)
    for stream, width, bits in zip("gdc", (g, d, c), sizes, strict=True):
        widest = min(n * bits, 64)
        if width not in powers_of_two(bits, widest):
            finding = f"{stream} has {width} bits; use a power of two from {bits} to {widest}"
            raise BrokenRuleError(folder, "widths", finding)
    if c != w:
        raise BrokenRuleError(folder, "widths", f"c has {c} bits and w {w}; make them the same")
    return g, d, c
