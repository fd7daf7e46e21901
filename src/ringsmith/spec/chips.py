"""A chip, which users call a part, and what a scheme may know of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase

from ringsmith.spec.parameters import Value

RESOURCES = {
    "luts": "logic cells",
    "ffs": "flip-flops",
    "dsps": "DSP blocks",
    "brams": "block RAMs",
    "sprams": "SPRAMs",
}


@dataclass(frozen=True, kw_only=True)
class Fabric:
    """What a chip is made of. The counts are in the units of its target's `Cost`."""

    lut_inputs: int  # 0 for standard cells
    lut_ram: bool
    luts: int
    ffs: int
    dsps: int
    brams: int
    sprams: int = 0  # large RAMs with one port
    bram_bits: int = 18 * 1024

    @property
    def is_cells(self) -> bool:
        return not self.lut_inputs

    @property
    def available(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in RESOURCES}


# Gives the values that suit a fabric, at an n or a set. They must not change any port.
ForFabric = Callable[[Fabric, int], Mapping[str, Value]]


@dataclass(frozen=True, kw_only=True)
class Chip:
    name: str
    title: str  # with the package and speed grade that its clock rates are for
    spellings: str  # other names and order codes: patterns as in a shell, separated by spaces
    fabric: Fabric
    device: tuple[str, ...] = ()  # the router's flags
    package: tuple[str, ...] = ()  # its further flags, which a board replaces
    clock_pin: str | None = None  # for a router that places no pin by itself
    packing: tuple[str, ...] = ()  # the packer's flags
    script: tuple[str, ...] | None = None  # where its target's does not suit it
    order_code: str | None = None  # for a vendor's script

    def is_called(self, typed: str) -> bool:
        patterns = (self.name, *self.spellings.split())
        return any(fnmatchcase(typed.strip().lower(), each) for each in patterns)


def shortfall(
    used: Mapping[str, float], available: Mapping[str, int], names: Mapping[str, str]
) -> str:
    """What is over, in words, or nothing. `names` has the words for some of the keys."""
    return " and ".join(
        f"{used[key]:,.10g} {names.get(key, key)} of {count:,} ({used[key] - count:,.10g} too many)"
        for key, count in available.items()
        if used[key] > count
    )
