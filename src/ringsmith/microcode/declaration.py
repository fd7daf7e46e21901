"""What a scheme declares about its program."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ringsmith.microcode.layout import Symbol
from ringsmith.microcode.notation import Program

Variant = Mapping[str, int]  # the parameters that a program's text depends on


class UnitProbe(NamedTuple):
    """Expressions in the RTL. `@` stands for the core's instance."""

    takes: str  # the unit takes an instruction at this clock edge
    address: str  # of that instruction
    works: str  # the last one that it took is under way


class Probes(NamedTuple):
    units: Mapping[str, UnitProbe]
    busy: Mapping[str, str]  # for the sponge and the multipliers: that it works in this cycle


@dataclass(frozen=True, kw_only=True)
class Microcode:
    package: str  # the file that the assembler writes, under `rtl` and without its ending
    program: Callable[..., Program]  # takes a variant's parameters by name
    variants: Sequence[Variant]
    variant_of: Callable[[Mapping[str, Any]], Variant]  # from a core's values
    layout: Callable[[Program], Sequence[Symbol]]
    probes: Callable[[Mapping[str, Any]], Probes]
    serves: Callable[[Mapping[str, Any]], bool] = lambda _: True  # where a scheme has several
