"""The boards. Each names the constraint file that its pins are from."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ringsmith import targets
from ringsmith.catalogue.entropy import DEFAULT_PERIOD, require_period
from ringsmith.errors import InputError, ToolError
from ringsmith.spec import Packer, Target
from ringsmith.spec.parameters import one_of


@dataclass(frozen=True)
class Board:
    name: str
    clock_mhz: int
    chips: tuple[str, ...]  # names of parts; the first is the default
    package: tuple[str, ...]  # nextpnr's other flags
    pins: Mapping[str, str]  # an LED is on `alarm_o`, or on `alarm_n_o` if a low level lights it
    loader: str  # the command that loads a bitstream
    presets: Mapping[str, str] = field(default_factory=dict)  # to try first, by scheme
    flash_pins: Mapping[str, str] = field(default_factory=dict)
    noise_period: int = DEFAULT_PERIOD

    @property
    def target(self) -> Target:
        """The target for the board's first chip."""
        return targets.choose(None, self.chips[0])

    @property
    def packer(self) -> Packer:
        if self.target.packer is None:
            raise ToolError(f"ringsmith cannot pack a bitstream for {self.target.name}")
        return self.target.packer

    @property
    def constraints(self) -> str:
        return self.packer.constraints(self.pins, self.clock_mhz)

    def with_period(self, period: int) -> "Board":
        return replace(self, noise_period=require_period(period))

    def booting(self) -> "Board":
        """The board with the pins of a design that boots from flash, and takes no requests."""
        if not self.flash_pins:
            able = one_of([name for name, each in BOARDS.items() if each.flash_pins])
            raise InputError(f"ringsmith knows no flash on the {self.name}; use {able}")
        kept = {port: pin for port, pin in self.pins.items() if port != "rx_i"}
        return replace(self, pins={**kept, **self.flash_pins})

    def with_chip(self, chosen: str | None) -> "Board":
        """The same board, with that one chip."""
        if chosen is None:
            return self
        for chip in self.chips:
            if targets.find_part(chip).is_called(chosen):
                return replace(self, chips=(chip,))
        raise InputError(f"no {self.name} has the chip {chosen!r}; use {one_of(self.chips)}")


def _flash(**pins: str) -> dict[str, str]:
    return {f"flash_{name}": pin for name, pin in pins.items()}


# ulx3s_v20.lpf in emard/ulx3s, for v2.x and v3.0.x. `high_o` is the ESP32's GPIO0, which is high
# for a normal start. B2 is LED 0.
_ULX3S = Board(
    name="ulx3s",
    clock_mhz=25,
    chips=("85k", "45k", "25k", "12k"),
    package=("--package", "CABGA381", "--speed", "6"),
    pins={"clk_i": "G2", "rx_i": "M1", "tx_o": "L4", "high_o": "L2", "alarm_o": "B2"},
    loader="openFPGALoader -b ulx3s",
    flash_pins=_flash(cs_n_o="R2", mosi_o="W2", miso_i="V2", hold_n_o="W1", protect_n_o="Y2"),
)
_BOARDS = (
    # icebreaker.pcf in icebreaker-fpga/icebreaker-verilog-examples. Pin 11 is the red LED.
    Board(
        name="icebreaker",
        clock_mhz=12,
        chips=("up5k",),
        package=("--package", "sg48"),
        pins={"clk_i": "35", "rx_i": "6", "tx_o": "9", "alarm_n_o": "11"},
        loader="openFPGALoader -b ice40_generic",
        presets={"rblwe": "small", "falcon": "small", "mlkem": "small", "mldsa": "small"},
        flash_pins=_flash(
            cs_n_o="16", sck_o="15", mosi_o="14", miso_i="17", hold_n_o="13", protect_n_o="12"
        ),
    ),
    _ULX3S,
    # ulx3s_v316.lpf in the same place. Here L2 is another of the ESP32's pins.
    replace(_ULX3S, name="ulx3s-v3.1", pins={**_ULX3S.pins, "high_o": "F1"}),
    # sipeed_tang_nano_20k.py in litex-hub/litex-boards. Pin 15 is the first LED.
    Board(
        name="tangnano20k",
        clock_mhz=27,
        chips=("gw2ar-18",),
        package=(),
        pins={"clk_i": "4", "rx_i": "70", "tx_o": "69", "alarm_n_o": "15"},
        loader="openFPGALoader -b tangnano20k",
        presets={"rblwe": "small"},  # balanced fits too, but its tables take minutes to place
    ),
)
BOARDS = {board.name: board for board in _BOARDS}


def find(name: str) -> Board:
    if name.lower() not in BOARDS:
        raise InputError(f"there is no board {name!r}; use {one_of(list(BOARDS))}")
    return BOARDS[name.lower()]
