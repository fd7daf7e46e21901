"""The buses, and the ports of a peripheral's top."""

from dataclasses import dataclass
from typing import Literal, get_args

from ringsmith import hdl
from ringsmith.catalogue.registry import SCHEMES
from ringsmith.errors import InputError
from ringsmith.hdl import Port
from ringsmith.spec import Core, Scheme
from ringsmith.spec.parameters import one_of, powers_of_two

Kind = Literal["axi4-lite", "axi4", "wishbone"]
DEFAULT_BURST = 16

# Each signal with its width. Those after the bar run against the others.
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


@dataclass(frozen=True)
class Bus:
    kind: Kind
    burst: int  # the DMA's longest, in words; 0 if there is no DMA


def choose(core: Core, kind: Kind | None, burst: int | None = None) -> Bus | None:
    if burst is not None and kind != "axi4":
        raise InputError("only the bus axi4 has bursts; choose it, or give no burst length")
    if kind is None:
        return None
    if kind not in get_args(Kind):
        raise InputError(f"there is no bus {kind!r}; use {one_of(get_args(Kind))}")
    if not isinstance(core.entry, Scheme):
        raise InputError(
            f"{core.architecture} has streams alone; put {one_of(list(SCHEMES))} on a bus"
        )
    if burst is not None and burst not in powers_of_two(1, 256):
        raise InputError(f"a burst cannot be {burst} words; use {one_of(powers_of_two(1, 256))}")
    return Bus(kind, (burst or DEFAULT_BURST) if kind == "axi4" else 0)


def ports(core: Core, bus: Bus) -> list[Port]:
    """The clock and the reset come first."""
    entropy = [stream for stream in core.streams if stream.name == "random"]
    noise = [port for port in hdl.top_ports(core) if port.name.startswith(("noise", "alarm"))]
    if bus.kind == "wishbone":
        clock, reset, *random = hdl.ports(entropy)
        return [
            clock,
            reset,
            *_group("wb_", _WISHBONE),
            *random,
            *noise,
            Port("irq_o", "output", 1),
        ]
    return [
        *_group("", "aclk aresetn |"),
        *_group("s_axi_", *_AXI_LITE),
        *(_group("m_axi_", *_AXI, outward=True) if bus.burst else []),
        *_group("s_axis_random_", *(f"tdata:{each.width} tvalid | tready" for each in entropy)),
        *noise,
        Port("irq", "output", 1),
    ]


def _group(prefix: str, *channels: str, outward: bool = False) -> list[Port]:
    directions = ("output", "input") if outward else ("input", "output")
    return [
        Port(prefix + name, direction, int(width or 1))
        for channel in channels
        for signals, direction in zip(channel.split("|"), directions, strict=True)
        for name, _, width in (signal.partition(":") for signal in signals.split())
    ]
