"""A user's library of standard cells, from its Liberty file."""

import functools
import hashlib
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase

from ringsmith import files
from ringsmith.asic import liberty
from ringsmith.asic.cells import Cell, CellReader, Units, function, number
from ringsmith.errors import InputError
from ringsmith.targets.asic import LEFT_OUT

_LARGEST_FILE = 256 << 20
_PREFIXES = {"": 1.0, "m": 1e-3, "u": 1e-6, "n": 1e-9, "p": 1e-12, "f": 1e-15}
_GATES = {"buffer": (2, [0b10]), "inverter": (2, [0b01]), "NAND": (3, [0b0111])}  # as in _logic
_MEND = "name a Liberty file of standard cells, as your kit's .lib for one corner"
# OpenSTA would otherwise add the library's guess at the wires, which the energy does not have.
_WIRE_LOAD = re.compile(r'\bdefault_wire_load(_selection)?\s*:\s*("[^"]*"|\w+)[ \t]*;?')


@dataclass(frozen=True)
class Library:
    """It is no more than its text, so that it travels cheaply to a cluster's workers."""

    file: str
    text: str

    @functools.cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.text.encode(errors="surrogateescape")).hexdigest()

    @property
    def title(self) -> str:
        return f"{_parsed(self.text).name} at {self.voltage:g} V"

    @functools.cached_property
    def names(self) -> set[str]:
        return {cell.name for cell in _parsed(self.text).all("cell")}

    @functools.cached_property
    def voltage(self) -> float:
        group = _parsed(self.text)
        corner = group.attributes.get("default_operating_conditions")
        stated = [
            g.attributes.get("voltage")
            for g in group.all("operating_conditions")
            if g.name == corner
        ]
        voltage = next(filter(None, [*stated, group.attributes.get("nom_voltage")]), None)
        if voltage is None:
            raise ValueError("it has no nom_voltage")
        return number(voltage) * _units(group).voltage

    def sizes(self, gate: str) -> list[Cell]:
        """The cells that may be used for one of `_GATES`."""
        return [self.cell(each.name) for each in self._usable() if _logic(each) == _GATES[gate]]

    def smallest(self, gate: str) -> Cell:
        found = self.sizes(gate)
        if not found or min(cell.area for cell in found) <= 0:
            raise ValueError(f"it has no {gate} with an area")
        return min(found, key=lambda cell: cell.area)

    @property
    def has_energies(self) -> bool:
        return any(p.first("internal_power") for cell in self._usable() for p in cell.all("pin"))

    def cell(self, name: str) -> Cell:
        """Read on demand, so that a fault in a cell that is never used does no harm."""
        parsed = _parsed(self.text)
        group = next(each for each in parsed.all("cell") if each.name == name)
        try:
            return CellReader(parsed, _units(parsed)).cell(group)
        except ValueError as error:
            raise InputError(f"{self.file}: the cell {name!r} cannot be read: {error}") from error

    def _usable(self) -> Iterator[liberty.Group]:
        for cell in _parsed(self.text).all("cell"):
            barred = cell.attributes.get("dont_use") == "true"
            if not barred and not any(fnmatchcase(cell.name, each) for each in LEFT_OUT):
                yield cell


def read(file: str | os.PathLike[str]) -> Library:
    """What would stop a measurement shows here, before any tool has run."""
    data = files.read_at_most(file, _LARGEST_FILE, _MEND)
    if data.startswith(b"\x1f\x8b"):
        raise InputError(f"{os.fspath(file)} is compressed; unpack it with gunzip")
    text = re.sub(r"\r\n?", "\n", data.decode("utf-8-sig", errors="surrogateescape"))
    # The tools take a backslash for a continuation only if the next line follows at once.
    text = re.sub(r"\\[ \t]*\n\s*\n|\\[ \t]+\n", lambda m: "\\\n" * m[0].count("\n"), text)
    library = Library(os.fspath(file), _WIRE_LOAD.sub("", text))
    try:
        _require_complete(library)
    except InputError:
        raise
    except ValueError as error:
        raise InputError(f"{library.file} is no usable library: {error}; {_MEND}") from error
    return library


def _require_complete(library: Library) -> None:
    if (kind := _parsed(library.text).kind) != "library":
        raise ValueError(f"it begins with {kind}, not library")
    cells = list(library._usable())
    if not any(cell.first("ff") for cell in cells):
        raise ValueError("it has no flip-flop" if cells else "it has no cells")
    if not any(pin.first("timing") for cell in cells for pin in cell.all("pin")):
        raise ValueError("its cells have no timing")
    for gate in _GATES:
        library.smallest(gate)
    if library.voltage <= 0:
        raise ValueError(f"its voltage is {library.voltage:g}")


@functools.lru_cache(maxsize=2)
def _parsed(text: str) -> liberty.Group:
    return liberty.parse(text)


def _logic(cell: liberty.Group) -> tuple[int, list[int]] | None:
    """The number of a small gate's pins, and the truth table of each output."""
    pins = [pin.attributes for pin in cell.all("pin") for _ in liberty.words(pin.name)]
    if len(pins) > 3 or cell.first("ff") or cell.first("latch"):
        return None
    return len(pins), [function(pin["function"]).table for pin in pins if "function" in pin]


def _units(library: liberty.Group) -> Units:
    def unit(attribute: str, symbol: str, default: str | None) -> float:
        said = library.attributes.get(attribute, default)
        if said is None:
            raise ValueError(f"it has no {attribute}")
        if not (match := re.fullmatch(rf"([\d.]+)[\s,]*([munpf]?){symbol}", said.lower())):
            raise ValueError(f"its {attribute} cannot be {said[:30]!r}")
        return number(match[1]) * _PREFIXES[match[2]]

    leaks = any(
        "cell_leakage_power" in cell.attributes or cell.first("leakage_power")
        for cell in library.all("cell")
    )
    return Units(
        time=unit("time_unit", "s", "1ns") / 1e-9,
        capacitance=unit("capacitive_load_unit", "f", None) / 1e-12,
        voltage=unit("voltage_unit", "v", "1V"),
        leakage=unit("leakage_power_unit", "w", None if leaks else "1nW") / 1e-3,
    )
