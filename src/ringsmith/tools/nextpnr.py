"""Packing, placing and routing a synthesised core, out of context."""

import itertools
import json
import logging
from typing import Any

from ringsmith.errors import CheckError, ToolError
from ringsmith.spec import Router
from ringsmith.tools import cache, yowasp
from ringsmith.tools.process import workspace
from ringsmith.tools.yosys import Synthesis

_log = logging.getLogger(__name__)
_CLOCK = "clk_i"
_ROUTING = ("--freq", "200", "--timing-allow-fail")
_METHOD = 1  # part of the cache key: raise it when the netlist edits below change


def recipe(router: Router) -> object:
    """All but the netlist that the figures depend on."""
    return [_METHOD, yowasp.version(router.program), router.flags, _ROUTING]


def router_of(synthesis: Synthesis) -> Router:
    if synthesis.target.router is None:
        raise ToolError(f"nothing here places and routes for {synthesis.target.name}")
    return synthesis.target.router


def logic_cells(label: str, synthesis: Synthesis) -> int:
    """The cells that the bare core packs into, carry and RAM included."""
    usage = _report(f"Packing {label}", synthesis, "--pack-only", registered=False)["utilization"]
    return int(usage[router_of(synthesis).logic_cell]["used"])


def fmax_mhz(label: str, synthesis: Synthesis, seed: int) -> float:
    """The clock rate with a register on every port, so that paths through the ports count."""
    router = router_of(synthesis)
    usage = _report(f"Packing {label}", synthesis, "--pack-only")["utilization"]
    require_room(f"{label} on the {router.chip}", router, usage)
    flags = ("--seed", str(seed), *_ROUTING)
    report = _report(f"Placing and routing {label}, seed {seed}", synthesis, *flags)
    return slowest_clock(report)


def slowest_clock(report: Any) -> float:
    return min(float(clock["achieved"]) for clock in report["fmax"].values())


def require_room(label: str, router: Router, usage: Any) -> None:
    names = {router.logic_cell: "logic cells", router.block_ram: "block RAMs"}
    shortfalls = [
        f"{count['used']:,} {names.get(cell, cell)} of {count['available']:,} "
        f"({count['used'] - count['available']:,} too many)"
        for cell, count in usage.items()
        if count["used"] > count["available"]
    ]
    if shortfalls:
        raise CheckError(
            f"{label} does not fit: it needs {' and '.join(shortfalls)}; pick a smaller core"
        )


def _report(doing: str, synthesis: Synthesis, *flags: str, registered: bool = True) -> Any:
    router = router_of(synthesis)
    arguments = (*router.flags, *flags, "--json", "netlist.json", "--report", "report.json")

    def run() -> object:
        nextpnr = yowasp.find(router.program)
        _log.info("%s for %s", doing, router.chip)
        netlist = json.loads(synthesis.netlist.read_text())
        core = netlist["modules"][synthesis.top]
        if registered:
            _register_ports(core, router)
        # The ports are no pins of the chip, and a wide core has more of them than a package.
        core["ports"] = {_CLOCK: core["ports"][_CLOCK]}
        with workspace({"netlist.json": json.dumps(netlist)}) as work:
            nextpnr.run(*arguments, cwd=work)
            return json.loads((work / "report.json").read_text())

    version = yowasp.version(router.program)
    key = [_METHOD, version, synthesis.netlist.parent.name, arguments, registered]
    return cache.value("nextpnr", key, run)


def _register_ports(core: dict[str, Any], router: Router) -> None:
    """Adds the registers after synthesis, which therefore cannot fold them into the core."""
    nets = [bit for net in core["netnames"].values() for bit in net["bits"] if isinstance(bit, int)]
    fresh_nets = itertools.count(max(nets) + 1)
    clock_pin, data_pin, output_pin = router.pins
    for name, port in core["ports"].items():
        for index, net in enumerate(port["bits"]):
            if name == _CLOCK or not isinstance(net, int):  # a constant needs no register
                continue
            outer = next(fresh_nets)
            source, sink = (outer, net) if port["direction"] == "input" else (net, outer)
            core["cells"][f"port_{name}_{index}"] = {
                "type": router.flip_flop,
                "parameters": router.settings,
                "port_directions": {clock_pin: "input", data_pin: "input", output_pin: "output"},
                "connections": {
                    clock_pin: core["ports"][_CLOCK]["bits"],
                    data_pin: [source],
                    output_pin: [sink],
                },
            }
