"""What a target declares: how to synthesise for it, count the cells, and find a clock rate."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ringsmith.spec.chips import Chip


class Cost(NamedTuple):
    """What one cell takes of the chip."""

    luts: int = 0
    ffs: int = 0
    dsps: int = 0
    brams: float = 0
    sprams: int = 0


@dataclass(frozen=True, kw_only=True)
class Router:
    """A nextpnr, and the chip on which a bare core is placed and routed."""

    program: str
    extra: str | None = None  # the pip extra that installs it
    chip: Chip
    bare_flags: tuple[str, ...] = ()  # for a core whose ports are no pins
    logic_cell: str  # packing counts these, and that count is the area
    block_ram: str
    flip_flop: str  # goes on every port, so that paths through the ports count
    pins: tuple[str, str, str]  # its clock, input and output
    settings: Mapping[str, str]  # and its parameters
    # The cells that synthesis puts on ports, each with its outer and its inner pin.
    pads: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    drops_paths: bool = False  # its own clock rate leaves out cells that it has no delays for

    @property
    def flags(self) -> tuple[str, ...]:
        return (*self.chip.device, *self.chip.package, *self.bare_flags)


@dataclass(frozen=True, kw_only=True)
class Packer:
    """From a routed design to a bitstream."""

    program: str  # comes with the router
    module: str | None = None  # whose `main` it is, where it is written in Python
    arguments: tuple[str, ...] = ("{routed}", "{bitstream}")
    routed_flag: str  # with which the router writes what this program reads
    suffix: str
    constraints_suffix: str
    constraints_flags: tuple[str, ...]  # the router's; {file} is filled in
    constraints: Callable[[Mapping[str, str], int], str]  # from each port's pin, and the MHz

    @property
    def pins_file(self) -> str:
        return f"pins.{self.constraints_suffix}"

    @property
    def reading_pins(self) -> tuple[str, ...]:
        return tuple(flag.format(file=self.pins_file) for flag in self.constraints_flags)


@dataclass(frozen=True, kw_only=True)
class Target:
    name: str
    rank: int  # in lists of the targets
    script: tuple[str, ...]  # Yosys's commands once the sources are read; {top} is filled in
    cells: Mapping[str, Cost]  # by patterns as in a shell, separated by spaces
    area_unit: str
    transistors_by: str | None = None  # the option of Yosys's `stat`, where area is no LUTs
    takes_library: bool = False  # of standard cells, which then give its area, timing and energy
    cell_models: str | None = None  # Yosys's, for simulating a netlist
    router: Router | None = None
    packer: Packer | None = None
    chips: tuple[Chip, ...] = ()
    chip: Chip | None = None  # the one that a user named
    swept_as: Chip | None = None  # the one that sweeps assume if none is named

    @property
    def is_fpga(self) -> bool:
        return not (self.transistors_by or self.takes_library)

    @property
    def suited(self) -> Chip | None:
        """What presets suit: the chip that a user named, or the cells of a library."""
        return self.swept_as if self.takes_library else self.chip

    def on(self, chip: Chip) -> "Target":
        """The same flow, held to that chip."""
        router = self.router and replace(self.router, chip=chip)
        script = chip.script or self.script
        return replace(self, script=script, router=router, chip=chip, swept_as=chip)
