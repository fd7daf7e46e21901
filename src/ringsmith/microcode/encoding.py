"""From a step's fields to its bits. The RTL's packages are the one source of the formats."""

import functools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import pyslang

from ringsmith import resources
from ringsmith.errors import InputError
from ringsmith.microcode.layout import Rom
from ringsmith.microcode.notation import Step


class _Field(NamedTuple):
    low: int
    bits: int
    names: Mapping[str, int]  # that it may be given


class Format:
    def __init__(self, rom: Rom) -> None:
        self._marked, self._types = rom.marked, rom.instructions
        self._fields: dict[str, dict[str, _Field]] = {}
        for unit, instruction in self._types.items():
            package, _, name = instruction.partition("::")
            struct = _packages().getPackage(package).find(name).targetType.type
            self._fields[unit] = dict(_fields(struct, 0, "", _constants([package, *rom.constants])))
        self.bits: int = struct.bitWidth + rom.marked

    def word(self, step: Step) -> int:
        word, fields = int(self._marked) << self.bits - 1, self._fields[step.unit]
        for name, given in step.fields.items():
            if name not in fields:
                kind = self._types[step.unit]
                raise InputError(f"{step.text!r} sets {name}, which {kind} does not have")
            field = fields[name]
            value = field.names.get(given, -1) if isinstance(given, str) else given
            if not 0 <= value < 1 << field.bits:
                raise InputError(f"in {step.text!r}, {name} cannot be {given}")
            word |= value << field.low
        return word


@functools.cache
def _packages() -> Any:
    """The RTL's packages, except those that the assembler writes."""
    files = resources.folder("rtl").glob("*/*_pkg.sv")
    compilation = pyslang.ast.Compilation()
    for file in sorted(each for each in files if not each.stem.endswith("_program_pkg")):
        compilation.addSyntaxTree(pyslang.syntax.SyntaxTree.fromFile(str(file)))
    return compilation


def _fields(
    struct: Any, low: int, prefix: str, constants: Mapping[str, int]
) -> Iterator[tuple[str, _Field]]:
    """A struct or a union within the struct gives its own fields too, as `outer.inner`."""
    for member in struct.canonicalType:
        kind, at, name = member.type.canonicalType, low + member.bitOffset, prefix + member.name
        yield name, _Field(at, kind.bitWidth, _values(kind) if kind.isEnum else constants)
        if kind.isStruct or kind.isPackedUnion:
            yield from _fields(kind, at, f"{name}.", constants)


def _constants(packages: Sequence[str]) -> dict[str, int]:
    members = [each for name in packages for each in _packages().getPackage(name)]
    return _values([getattr(each, "wrapped", each) for each in members])


def _values(symbols: Any) -> dict[str, int]:
    kinds = (pyslang.ast.SymbolKind.EnumValue, pyslang.ast.SymbolKind.Parameter)
    return {each.name: int(each.value.value) for each in symbols if each.kind in kinds}
