"""A board's HDL and its pin constraints."""

from ringsmith import resources
from ringsmith.board.catalogue import Board
from ringsmith.bus import sources as peripheral
from ringsmith.bus.ports import Bus
from ringsmith.cores import hdl
from ringsmith.cores.ciphers import CIPHERS
from ringsmith.cores.declaration import Core
from ringsmith.cores.entropy import with_entropy
from ringsmith.cores.names import resolve
from ringsmith.errors import InputError
from ringsmith.host import link

_TOP = "board"


def core_for(board: Board, name: str) -> Core:
    core = resolve(name, board.presets)
    if core.foreign:
        raise InputError("a board tells its host a name from the catalogue; use no folder here")
    if core.interface in CIPHERS:
        return with_entropy(core, "internal")
    if core.interface != "falcon":
        raise InputError("a board needs a whole scheme; use rblwe, rlwe or falcon")
    return core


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


def constraints(board: Board) -> tuple[str, str]:
    """The file's name and text."""
    pins = board.pins.items()
    if board.family == "ice40":
        lines = [f"set_io {port} {pin}" for port, pin in pins]
        return "board.pcf", "\n".join([*lines, f"set_frequency clk_i {board.clock_mhz}\n"])
    lines = [
        f'LOCATE COMP "{port}" SITE "{pin}";\nIOBUF PORT "{port}" IO_TYPE=LVCMOS33;'
        for port, pin in pins
    ]
    return "board.lpf", "\n".join([*lines, f'FREQUENCY PORT "clk_i" {board.clock_mhz} MHZ;\n'])


def _filled(board: Board, file: str, **facts: object) -> str:
    template = resources.templates(resources.folder("systems") / "board").get_template(file)
    return template.render(clocks_per_bit=board.clock_mhz * 10**6 // link.BAUD, **facts)
