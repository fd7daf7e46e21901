"""Packing, placing and routing a synthesised core, out of context."""

import contextlib
import itertools
import json
import logging
import re
from collections.abc import Iterator
from typing import Any

from ringsmith.errors import CheckError, ToolError
from ringsmith.spec import Router, Target
from ringsmith.spec.chips import shortfall
from ringsmith.tools import cache, sdf, timing, yowasp
from ringsmith.tools.process import workspace
from ringsmith.tools.yosys import Synthesis

_log = logging.getLogger(__name__)
_CLOCKS = ("clk_i", "aclk")  # of a core, and of an AXI peripheral
_AIM_MHZ = 200
_ROUTING = ("--freq", str(_AIM_MHZ), "--timing-allow-fail")
_METHOD = 1  # part of the cache key: raise it when the netlist edits below change
_KEPT = 2  # in the cache key only: raise it when more of a run's output is kept
_NO_ROOM = re.compile(
    r"(unable|failed) to (place|find|route|expand)[^;]*|routing design failed", re.I
)
_HOLD_COUNT = re.compile(r"(\d+) Hold/min time violations")
_HOLD_MARGIN = re.compile(r"^Info: +hold +\S+ +(\S+) Source (\S+)", re.M)


class Misfit(CheckError):
    """A design is too large for its chip, or could not be placed and routed on it."""

    def __init__(self, label: str, reason: str) -> None:
        super().__init__(f"{label} does not fit: {reason}; pick a smaller core")
        self.reason = reason


def recipe(router: Router) -> object:
    """All that the figures depend on, except the netlist."""
    return [_METHOD, yowasp.version(router.program), router.flags, _ROUTING, *_analysis(router)]


def _analysis(router: Router) -> list[int]:
    return [timing.METHOD] * router.drops_paths


def require_installed(target: Target) -> None:
    """Fails if the target's router is missing, so that no synthesis is wasted."""
    router = target.router
    if router and router.extra and not yowasp.is_installed(router.program):
        raise ToolError(
            f"{router.program} is missing; install ringsmith with its extra {router.extra}, "
            f"as in: pip install '.[{router.extra}]'"
        )


def router_of(synthesis: Synthesis) -> Router:
    if synthesis.target.router is None:
        raise ToolError(f"ringsmith cannot place and route for {synthesis.target.name}")
    return synthesis.target.router


def logic_cells(label: str, synthesis: Synthesis) -> int:
    """The cells that the bare core packs into, carry and RAM included."""
    usage = _report(f"Packing {label}", synthesis, "--pack-only", registered=False)["utilization"]
    return int(usage[router_of(synthesis).logic_cell]["used"])


def fmax_mhz(label: str, synthesis: Synthesis, seed: int) -> float:
    """The clock rate with a register on every port, so that paths through the ports count."""
    router = router_of(synthesis)
    usage = _report(f"Packing {label}", synthesis, "--pack-only")["utilization"]
    where = f"{label} on the {router.chip.name}"
    require_room(where, router, usage, "with a register on each port it")
    flags = ("--seed", str(seed), *_ROUTING, *("--sdf", "delays") * router.drops_paths)
    with placing(where):
        report = _report(f"Placing and routing {label}, seed {seed}", synthesis, *flags)
    if pin := report["violated_hold"]:
        _log.warning(
            "With seed %d, %s violates the hold time at %s. Its clock rate is for setup alone",
            seed,
            where,
            pin,
        )
    return float(report["whole_mhz"]) if router.drops_paths else slowest_clock(report)


def reported_holds(log: str) -> int:
    """The count of hold violations, which is in nextpnr's log but not in its report."""
    return max(map(int, _HOLD_COUNT.findall(log)), default=0)


def violated_hold(log: str) -> str | None:
    """The pin of the worst hold violation whose path, as the log adds it up, has no margin.

    The log has only ten paths, but it ranks them by that sum. So false ones hide no real one.
    """
    paths = _HOLD_MARGIN.findall(log)
    return next((pin for margin, pin in paths if float(margin) <= 0), None)


def slowest_clock(report: Any) -> float:
    return min(float(clock["achieved"]) for clock in report["fmax"].values())


def room(router: Router, usage: Any) -> tuple[dict[str, int], dict[str, int]]:
    """The cells that are used, by kind, and how many the chip has: its die may have more."""
    fabric = router.chip.fabric
    sold = {router.logic_cell: fabric.luts, router.block_ram: fabric.brams}
    sold[router.flip_flop] = fabric.ffs
    # The router also lists placeholder kinds of cell, of which the chip has none.
    used = {cell: n["used"] for cell, n in usage.items() if n["used"] and n["available"]}
    return used, {cell: sold.get(cell, usage[cell]["available"]) for cell in used}


def require_room(label: str, router: Router, usage: Any, subject: str = "it") -> None:
    names = {router.logic_cell: "logic cells", router.block_ram: "block RAMs"}
    if lacking := shortfall(*room(router, usage), names):
        raise Misfit(label, f"{subject} needs {lacking}")


@contextlib.contextmanager
def placing(label: str) -> Iterator[None]:
    """Tells a chip that is too full from a tool that is broken."""
    try:
        yield
    except ToolError as error:
        if complaint := _NO_ROOM.search(str(error)):
            raise Misfit(label, f"nextpnr says {complaint[0]!r}") from error
        raise


def _report(doing: str, synthesis: Synthesis, *flags: str, registered: bool = True) -> Any:
    router, packer = router_of(synthesis), synthesis.target.packer
    flags += packer.reading_pins if packer and router.chip.clock_pin else ()
    arguments = (*router.flags, *flags, "--json", "netlist.json", "--report", "report.json")

    def run() -> object:
        nextpnr = yowasp.find(router.program)
        _log.info("%s for %s", doing, router.chip.name)
        netlist = json.loads(synthesis.netlist.read_bytes())
        core = netlist["modules"][synthesis.top]
        clock = next(name for name in _CLOCKS if name in core["ports"])
        outer_clock = dict(core["ports"][clock])
        _remove_pads(core, router, clock)
        if registered:
            _register_ports(core, router, clock)
        # The ports are no pins of the chip, and a wide core has more of them than a package.
        core["ports"] = {clock: outer_clock}
        files = {"netlist.json": json.dumps(netlist)}
        if packer and router.chip.clock_pin:
            files[packer.pins_file] = packer.constraints({clock: router.chip.clock_pin}, _AIM_MHZ)
        with workspace(files) as work:
            log = nextpnr.run(*arguments, cwd=work)
            report = json.loads((work / "report.json").read_bytes())
            if "--sdf" in arguments:
                delays = sdf.read((work / "delays").read_text(encoding="utf-8"))
                report["whole_mhz"] = timing.analyse(delays, reported_holds(log)).fmax_mhz
        return {**report, "violated_hold": violated_hold(log)}

    version = yowasp.version(router.program)
    key = [_METHOD, version, synthesis.netlist.parent.name, arguments, registered, _KEPT]
    return cache.value("nextpnr", [*key, *_analysis(router)], run)


def _remove_pads(core: dict[str, Any], router: Router, clock: str) -> None:
    """Each port becomes the net inside its pad. Only the clock's pad stays, for its pin."""
    inside = {}
    for name, cell in list(core["cells"].items()):
        if cell["type"] in router.pads:
            outer, inner = (cell["connections"][pin] for pin in router.pads[cell["type"]])
            inside[outer[0]] = inner[0]
            if outer != core["ports"][clock]["bits"]:
                del core["cells"][name]
    for port in core["ports"].values():
        port["bits"] = [inside.get(net, net) for net in port["bits"]]


def _register_ports(core: dict[str, Any], router: Router, clock: str) -> None:
    """Adds the registers after synthesis, which therefore cannot fold them into the core."""
    nets = [bit for net in core["netnames"].values() for bit in net["bits"] if isinstance(bit, int)]
    fresh_nets = itertools.count(max(nets) + 1)
    clock_pin, data_pin, output_pin = router.pins
    for name, port in core["ports"].items():
        for index, net in enumerate(port["bits"]):
            if name == clock or not isinstance(net, int):  # a constant needs no register
                continue
            outer = next(fresh_nets)
            source, sink = (outer, net) if port["direction"] == "input" else (net, outer)
            core["cells"][f"port_{name}_{index}"] = {
                "type": router.flip_flop,
                "parameters": router.settings,
                "port_directions": {clock_pin: "input", data_pin: "input", output_pin: "output"},
                "connections": {
                    clock_pin: core["ports"][clock]["bits"],
                    data_pin: [source],
                    output_pin: [sink],
                },
            }
