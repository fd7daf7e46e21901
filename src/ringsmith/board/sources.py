"""A board's HDL."""

from ringsmith import hdl, resources
from ringsmith.board.catalogue import Board
from ringsmith.bus import sources as peripheral
from ringsmith.bus.ports import Bus
from ringsmith.catalogue.entropy import with_entropy
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import scheme_of
from ringsmith.device import link
from ringsmith.errors import InputError
from ringsmith.spec import Core

_TOP = "board"


def core_for(board: Board, name: str) -> Core:
    core = resolve(name, board.presets)
    if core.own_sources:
        raise InputError("a board tells its host a name from the catalogue; use no folder here")
    scheme_of(core, "a board")
    return with_entropy(core, "internal") if core.has("random") else core


def design(board: Board, core: Core | None) -> hdl.Design:
    """With no core, the test build that sends raw noise."""
    name = core.name.encode() if core else b""
    identity = int.from_bytes(bytes([link.VERSION]) + name, "little")
    facts = {"core": core, "identity": identity, "identity_bits": 32 * link.IDENTITY_WORDS}
    top = _filled(board, "board.sv.jinja", **facts)
    inner = peripheral.design(core, Bus("wishbone", 0), "peripheral").files if core else {}
    return hdl.Design(_TOP, {**inner, **hdl.around_library(_TOP, top).files})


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
    return template.render(clocks_per_bit=board.clock_mhz * 10**6 // link.BAUD, **facts)
