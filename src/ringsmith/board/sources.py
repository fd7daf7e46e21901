"""A board's HDL."""

import contextlib
from dataclasses import replace

from ringsmith import hdl, resources
from ringsmith.board.catalogue import Board
from ringsmith.boot import Flash
from ringsmith.boot.sources import with_processor
from ringsmith.bus import ports
from ringsmith.bus import sources as peripheral
from ringsmith.catalogue import memories
from ringsmith.catalogue.entropy import with_own_entropy
from ringsmith.catalogue.names import parse, resolve
from ringsmith.catalogue.registry import SCHEMES, scheme_of
from ringsmith.device import link
from ringsmith.errors import InputError
from ringsmith.spec import Core

_TOP = "board"
BOOT_FLASH = Flash(slot_size=0x8000)  # as much as the RAM that every board has room for


def cores_for(board: Board, text: str, *, lab: bool = False) -> list[Core]:
    """The builds to try in turn. With no preset given: the board's own, then each smaller one."""
    first = core_for(board, text, lab=lab)
    scheme = SCHEMES[parse(text)[0]]
    presets = [*scheme.presets]
    start = board.presets.get(scheme.name, scheme.default_preset)
    cores = {first.name: first}
    for preset in reversed(presets[: presets.index(start)] if presets else []):
        with contextlib.suppress(InputError):  # the given keys need not suit every preset
            core = core_for(replace(board, presets={scheme.name: preset}), text, lab=lab)
            cores.setdefault(core.name, core)
    return [*cores.values()]


def core_for(board: Board, name: str, *, lab: bool = False) -> Core:
    """A lab's build can export its keys, and keeps the stream `random` for the host to fill."""
    core = resolve(name, board.presets, board.target.chip)
    if core.own_sources:
        raise InputError("a board cannot serve your own multiplier; name one from the catalogue")
    scheme_of(core, "a board")
    memories.require_spram(core, board.target.chip)
    if not lab:
        return with_own_entropy(core)
    if not (core.is_standard and core.has("random")):
        raise InputError("only engine and mlkem have a build for a lab; leave lab out")
    return core.entry.for_records(core)


def design(board: Board, core: Core | None) -> hdl.Design:
    """The board's sources. With no core, they are the test build that sends raw noise."""
    lab = bool(core and core.has("random"))
    name = (core.name + link.LAB * lab).encode() if core else b""
    identity = int.from_bytes(bytes([link.VERSION]) + name, "little")
    facts = {"core": core, "identity": identity, "identity_bits": 32 * link.IDENTITY_WORDS}
    top = _filled(
        board,
        "board.sv.jinja",
        lab=lab,
        injector=link.INJECTOR_OFFSET,
        injected=link.injected,
        **facts,
    )
    bus = core and ports.choose(core, "wishbone", chip=board.target.chip)
    inner = peripheral.design(core, bus, "peripheral").files if core and bus else {}
    return hdl.Design(_TOP, {**inner, **hdl.around_library(_TOP, top).files})


def booting_design(board: Board, core: Core, least_counter: int) -> hdl.Design:
    """`board` has the flash's pins, and `core` its trusted keys."""
    ram_bits = (BOOT_FLASH.slot_size // 4 - 1).bit_length()
    top = _filled(
        board, "booting.sv.jinja", core=core, least_counter=least_counter, ram_bits=ram_bits
    )
    clock = [] if "flash_sck_o" in board.pins else ["configuration_clock.v"]
    files = {**{name: _filled(board, name) for name in clock}, **with_processor(core, BOOT_FLASH)}
    return hdl.Design(_TOP, {**files, **hdl.around_library(_TOP, top).files})


def simulated_design(board: Board, core: Core | None) -> hdl.Design:
    """The same, on a bench, and with nothing replaced but the oscillators."""
    files = {
        **design(board, core).files,
        f"{_TOP}_rs_ring_bank.sv": _filled(board, "simulated_rings.sv"),
        "board_bench.sv": _filled(board, "board_bench.sv.jinja"),
    }
    return hdl.Design("board_bench", files)


def _filled(board: Board, file: str, **facts: object) -> str:
    template = resources.templates(resources.folder("systems") / "board").get_template(file)
    led = next(pin for pin in board.pins if pin.startswith("alarm"))
    clocks_per_bit = board.clock_mhz * 10**6 // link.BAUD
    timing = {"clocks_per_bit": clocks_per_bit, "period_bits": board.noise_period.bit_length() - 1}
    return template.render(pins=board.pins, led=led, **timing, **facts)
