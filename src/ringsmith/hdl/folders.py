"""A user's own multiplier: a folder with a manifest and Verilog."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ringsmith.errors import InputError
from ringsmith.files import read_at_most
from ringsmith.hdl import manifests, tops
from ringsmith.hdl.manifests import Manifest
from ringsmith.hdl.signals import ports
from ringsmith.spec import Stream
from ringsmith.spec.parameters import one_of, powers_of_two
from ringsmith.tools import verilator

_AROUND = "ringsmith_around"  # a module that sets the top's parameters
_PORTS = ports([Stream(name, "out" if name == "w" else "in", 1, "") for name in "gdcw"])


class BrokenRuleError(InputError):
    """The folder can be read, but its Verilog breaks a rule of the contract."""

    def __init__(self, folder: str, rule: str, finding: str) -> None:
        super().__init__(f"{folder}: {finding}")
        self.rule, self.finding = rule, finding


def is_folder(name: str) -> bool:
    """Whether a name that the catalogue does not have stands for a folder."""
    folder = re.split(r":\s*\w+\s*=", name)[0]
    candidates = (name, folder.strip(), name.partition(":")[0].strip())
    return "/" in folder or os.sep in folder or any(map(manifests.has_manifest, candidates))


class Folder(NamedTuple):
    name: str
    manifest: Manifest  # with the settings that followed the name
    sources: Mapping[str, str]  # in compile order
    widths: tuple[int, int, int]  # of g, of d, and of c and w


def read(typed: str) -> Folder:
    """From `./mine`, or `./mine:Ways=4`."""
    path, settings = manifests.split(typed)
    folder = manifests.folder_name(path)
    manifest = manifests.read(folder).overridden(settings)
    sources = _sources(manifest)
    widths = _widths(folder, _ports(folder, manifest, sources), **manifest.ring)
    return Folder(folder, manifest, sources, widths)


def _sources(manifest: Manifest) -> dict[str, str]:
    """The sources' texts by their bare names, which the tools' scripts use too."""
    sources = {}
    for file in manifest.files:
        name = Path(file).name
        if not re.fullmatch(r"\w[\w.-]*\.s?vh?", name, re.A) or not file.isprintable():
            raise InputError(
                f"{manifest.file}: {file!r} cannot be a source; name it with letters, digits, "
                "_, - and ., and end it with .v, .sv, .vh or .svh"
            )
        if name in sources:
            raise InputError(f"{manifest.file} lists two files called {name}; rename one")
        sources[name] = _text(manifest.file.parent / file, f"correct the files in {manifests.FILE}")
    return sources


def _text(file: Path, mend: str) -> str:
    """Reads a source so that its bytes survive, since comments may be in any encoding."""
    data = read_at_most(file, manifests.LARGEST_FILE, mend)
    return data.decode("utf-8-sig", errors="surrogateescape").replace("\r\n", "\n")


def _elaborated(
    folder: str, manifest: Manifest, sources: Mapping[str, str]
) -> Mapping[str, tuple[str, int]]:
    """The top's ports, with these parameters."""
    from ringsmith.tools import slang  # slow to import, and needed for folders alone

    top, parameters = manifest.top, manifest.parameters
    rejection: Exception | None = None
    try:
        if parameters:
            around = f"module {_AROUND}; {top}{tops.settings(parameters)} core (); endmodule\n"
            verilator.require_accepted(_AROUND, {**sources, f"{_AROUND}.sv": around})
        else:
            verilator.require_accepted(top, sources)
    except verilator.RejectedError as error:
        rejection = error
    try:
        found = slang.top(top, sources, {name: tops.literal(v) for name, v in parameters.items()})
    except slang.RejectedError as error:
        raise BrokenRuleError(folder, "compiles", str(rejection or error)) from error
    for name in parameters:
        # After a syntax error, slang may miss a parameter that is there.
        if name not in found.parameters and (not rejection or f"'{name}'" in str(rejection)):
            known = f"use {one_of(found.parameters)}" if found.parameters else "it has none"
            raise InputError(f"{manifest.file}: {top} has no parameter {name!r} to set; {known}")
    if rejection or found.refusal:
        raise BrokenRuleError(folder, "compiles", str(rejection or found.refusal)) from rejection
    return found.ports


def _ports(folder: str, manifest: Manifest, sources: Mapping[str, str]) -> Mapping[str, int]:
    """Each port's width."""
    top, found = manifest.top, _elaborated(folder, manifest, sources)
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
