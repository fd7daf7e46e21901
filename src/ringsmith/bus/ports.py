"""The buses, and the ports of a peripheral's top."""

from dataclasses import dataclass
from typing import Literal, get_args

from ringsmith import hdl
from ringsmith.catalogue.registry import SCHEMES
from ringsmith.errors import InputError
from ringsmith.hdl import Port
from ringsmith.spec import Chip, Core, Scheme
from ringsmith.spec.operations import DEVICE_SEED
from ringsmith.spec.parameters import one_of, powers_of_two

Kind = Literal["axi4-lite", "axi4", "wishbone"]
DEFAULT_BURST = 16
LEAST_COUNTER = Port("least_counter_i", "input", 32)
_FEW_BLOCK_RAMS = 32

# Each signal with its width. Those after the bar run in the opposite direction.
_AXI_LITE = (
    "awaddr:12 awprot:3 awvalid | awready",
    "wdata:32 wstrb:4 wvalid | wready",
    "bready | bresp:2 bvalid",
    "araddr:12 arprot:3 arvalid | arready",
    "rready | rdata:32 rresp:2 rvalid",
)
_AXI = (
    "awid awaddr:32 awlen:8 awsize:3 awburst:2 awlock awcache:4 awprot:3 awvalid | awready",
    "wdata:32 wstrb:4 wlast wvalid | wready",
    "bready | bid bresp:2 bvalid",
    "arid araddr:32 arlen:8 arsize:3 arburst:2 arlock arcache:4 arprot:3 arvalid | arready",
    "rready | rid rdata:32 rresp:2 rlast rvalid",
)
_WISHBONE = "cyc_i stb_i we_i adr_i:10 sel_i:4 dat_i:32 | dat_o:32 ack_o err_o"

_MEANINGS = {
    "aclk": "The clock",
    "aresetn": "Synchronous reset, active low",
    "irq irq_o": "An enabled bit of `IRQ_PENDING` is set. A level, active high",
    "wb_cyc_i wb_stb_i": "Both high for an access",
    "wb_we_i": "It is a write",
    "wb_adr_i": "The register's offset / 4",
    "wb_sel_i s_axi_wstrb": "The bytes to write",
    "wb_dat_i s_axi_wdata": "The word to write",
    "wb_dat_o s_axi_rdata": "The word read",
    "wb_ack_o": "The access is done",
    "wb_err_o": "The access is refused",
    "s_axi_awaddr s_axi_araddr": "The register's offset; the low two bits are ignored",
    "s_axi_awprot": "The writer's rights, which limit the DMA's where there is one",
    "s_axi_arprot m_axi_bid m_axi_rid": "Ignored",
    "s_axi_bresp s_axi_rresp": "OKAY, or SLVERR for a refused access",
    "m_axi_awid m_axi_arid m_axi_awlock m_axi_arlock": "Always 0",
    "m_axi_awaddr m_axi_araddr": "A burst's start, a multiple of 4. No burst crosses 4 KiB",
    "m_axi_awlen m_axi_arlen": "Its words, less one",
    "m_axi_awsize m_axi_arsize": "Always 4 bytes",
    "m_axi_awburst m_axi_arburst": "Always INCR",
    "m_axi_awcache m_axi_arcache": "The parameter `AXI_CACHE`",
    "m_axi_awprot m_axi_arprot": "The least rights of the writes that set up the job",
    "m_axi_wdata": "A word of a result",
    "m_axi_wstrb": "All four, but for the last word of a result that ends within it",
    "m_axi_rdata": "A word of an operand",
    "m_axi_wlast m_axi_rlast": "The burst's last word",
    "m_axi_bresp m_axi_rresp": "An error ends the job, and wipes",
    "m_axi_bready m_axi_rready": "Always high",
    "s_axis_random_tdata": "Uniform random bits",
}


@dataclass(frozen=True)
class Bus:
    kind: Kind
    burst: int  # the DMA's longest, in words; 0 if there is no DMA
    small_buffer: bool = False  # the input buffer need not hold a whole command's operands


def choose(
    core: Core, kind: Kind | None, burst: int | None = None, chip: Chip | None = None
) -> Bus | None:
    if burst is not None and kind != "axi4":
        raise InputError("only the bus axi4 has bursts; choose it, or give no burst length")
    if kind is None:
        return None
    if kind not in get_args(Kind):
        raise InputError(f"there is no bus {kind!r}; use {one_of(get_args(Kind))}")
    if not isinstance(core.entry, Scheme):
        raise InputError(
            f"{core.architecture} cannot be a peripheral; put {one_of(list(SCHEMES))} on a bus"
        )
    if burst is not None and burst not in powers_of_two(1, 256):
        raise InputError(f"a burst cannot be {burst} words; use {one_of(powers_of_two(1, 256))}")
    small_buffer = chip is not None and chip.fabric.brams <= _FEW_BLOCK_RAMS
    return Bus(kind, (burst or DEFAULT_BURST) if kind == "axi4" else 0, small_buffer)


def ports(core: Core, bus: Bus) -> list[Port]:
    """The clock and the reset come first."""
    entropy = [stream for stream in core.streams if stream.name == "random"]
    passed_on = ("noise", "alarm", DEVICE_SEED, *(each.name for each in core.straps))
    beside = [each for each in hdl.top_ports(core) if each.name.startswith(passed_on)]
    beside += [LEAST_COUNTER] if core.trusted_keys else []
    if bus.kind == "wishbone":
        clock, reset, *random = hdl.ports(entropy)
        return [
            clock,
            reset,
            *_group("wb_", _WISHBONE),
            *random,
            *beside,
            Port("irq_o", "output", 1),
        ]
    return [
        *_group("", "aclk aresetn |"),
        *_group("s_axi_", *_AXI_LITE),
        *(_group("m_axi_", *_AXI, outward=True) if bus.burst else []),
        *_group("s_axis_random_", *(f"tdata:{each.width} tvalid | tready" for each in entropy)),
        *beside,
        Port("irq", "output", 1),
    ]


def meaning_of(port: str) -> str:
    if listed := [text for names, text in _MEANINGS.items() if port in names.split()]:
        return listed[0]
    channel = port.rpartition("_")[2].removesuffix("valid").removesuffix("ready")
    name = "the random stream" if channel == "t" else f"the {channel.upper()} channel"
    return f"A beat of {name} is {'on offer' if port.endswith('valid') else 'taken'}"


def _group(prefix: str, *channels: str, outward: bool = False) -> list[Port]:
    directions = ("output", "input") if outward else ("input", "output")
    return [
        Port(prefix + name, direction, int(width or 1))
        for channel in channels
        for signals, direction in zip(channel.split("|"), directions, strict=True)
        for name, _, width in (signal.partition(":") for signal in signals.split())
    ]
