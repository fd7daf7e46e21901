"""How a sweep's figures are named and said, alike in the terminal and on the page."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace

from ringsmith import targets
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import SCHEMES
from ringsmith.explore.points import Exploration, Point
from ringsmith.sim.cycle_method import OF_MULTIPLIERS, cycle_method

TOGGLES = "Toggles are signal toggles in an operation: a stand-in for energy, not a measure of it."
BEFORE_LAYOUT = (
    "These figures are before layout, with memories as flip-flops, no wires and an ideal clock."
)
ENERGY = (
    "Energy is an estimate for one operation, from the netlist's simulated switching on random "
    "operands, with the library's capacitances, internal energy and leakage. It includes the clock "
    "pins, and leaves out wires, the clock tree's buffers and glitches."
)
DSP_DELAYS = "The clock rate rests on an estimate of a DSP block's delay, which nextpnr lacks."
_TOOLS = {"verilator": "Verilator", "yosys": "Yosys", "opensta": "OpenSTA"}


def area_unit(target: str) -> str:
    return targets.find(target).area_unit


def time_unit(target: str) -> str:
    return "µs" if target in targets.timed() else "cycles"


def columns(target: str) -> dict[str, str]:
    """Each heading, and the field of a point that stands under it."""
    area = area_unit(target)
    counts = {"FFs": "ffs", "DSP": "dsps", "BRAM": "brams", "Cycles": "operation_cycles"}
    timed = {"MHz": "fmax_mhz", "µs": "delay_us", "Mbit/s": "throughput_mbps"}
    if targets.find(target).takes_library:
        sizes = {f"Area, {area}": "area", "GE": "gate_equivalents", "FFs": "ffs"}
        powers = {"Est. pJ": "energy_pj", "Est. mW": "power_mw"}
        return sizes | {"Cycles": "operation_cycles", **timed, "Area × µs": "area_delay"} | powers
    return {
        area[0].upper() + area[1:]: "area",
        **counts,
        **(timed if target in targets.timed() else {}),
        f"Area × {time_unit(target)}": "area_delay",
        "Toggles": "toggles",
    }


def number(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def question(found: Exploration) -> str:
    area, time = area_unit(found.target), time_unit(found.target)
    goal = {"area-time": f"{area} × {time}", "area": area}.get(found.objective, found.objective)
    timed = f" to {found.operation}" if found.operation and found.objective != "area" else ""
    if found.message_bytes is not None:
        timed += f" for a message of {found.message_bytes:,} bytes"
    size = targets.find_part(found.part).fabric.available if found.part else {}
    limits = {
        name: n for name, n in asdict(found.limits).items() if n not in (None, size.get(name))
    }
    within = f", within {_amounts(found.target, limits)}" if limits else ""
    return f"{found.question} on {found.part or found.target}: least {goal}{timed}{within}"


def method(found: Exploration) -> list[str]:
    """How the figures were counted, for a reader who has not seen ringsmith."""
    flow, points = targets.choose(found.target, found.part), [*found.points, *found.over_limits]
    said = cycles(found)
    if flow.router:
        seeds = f"the median of {found.seeds} seeds" if found.seeds > 1 else "one seed"
        said.append(
            f"Area is in packed logic cells, and the clock rate is from place and route on the "
            f"{flow.router.chip.title}, with registers on the ports and {seeds}."
        )
    elif flow.takes_library:
        cells = next((point.library for point in points), "a library")
        said.append(
            f"Area is that of the cells of {cells}, GE is that in two-input NAND gates, and the "
            "clock rate is from static timing."
        )
    elif flow.transistors_by:
        said.append("Area is after synthesis to generic gates, with memories as flip-flops.")
    else:
        said.append(
            "Area is after synthesis, with no place and route; LUTs include those used as memory."
        )
    return said + caveats(replace(found, fixed=()))


def cycles(found: Exploration) -> list[str]:
    """How they were counted, for each kind of core in the sweep."""
    kinds: dict[str, dict[str, None]] = {}
    for point in (*found.points, *found.over_limits):
        name = point.core.partition(":")[0]
        if name in SCHEMES:
            sentences = cycle_method(resolve(point.core), found.message_bytes)
        else:
            name, sentences = "multipliers", OF_MULTIPLIERS
        kinds.setdefault(name, {}).update(dict.fromkeys(sentences))
    methods = {name: " ".join(each).replace("`", "") for name, each in kinds.items()}
    said = list(set(methods.values()))
    if len(said) > 1:
        said = [f"For {name}: {text}" for name, text in methods.items()]
    return said + [f"The cycles are those of {found.operation}."] * bool(found.operation)


def tool(name_and_version: tuple[str, str]) -> str:
    name, version = name_and_version
    return f"{_TOOLS.get(name, name)} {version}"


def caveats(found: Exploration) -> list[str]:
    """What the sweep left untried, and what its answer rests on."""
    said = [BEFORE_LAYOUT, ENERGY] if targets.find(found.target).takes_library else []
    if found.fixed:
        said.append(f"Fixed, but for presets: {', '.join(found.fixed)}. KEY=any sweeps one.")
    if lagging := sum(point.lags for point in (*found.points, *found.over_limits)):
        said.append(
            f"Points that lag: {lagging}. Their figures are of earlier RTL or tools, "
            "unlike the answer's; --fresh measures all anew."
        )
    router = targets.find(found.target).router
    if router and router.drops_paths and any(point.dsps for point in found.points):
        said.append(DSP_DELAYS)
    if found.part and any(point.fit_by == "count" for point in found.points):
        if router:
            said.append(
                f"The best was routed on the {found.part}. Others fit by count, "
                f"with the clock rates of the {router.chip.name}."
            )
        else:
            said.append(f"That a core fits is a count: nothing was routed on the {found.part}.")
    return said


def answer(found: Exploration) -> str:
    if best := found.best:
        cycles = f"{best.operation_cycles:,} cycles"
        timed = f", {number(best.delay_us)} µs at {best.fmax_mhz} MHz" if best.fmax_mhz else ""
        memory = f" and {best.brams:g} BRAM" if best.brams else ""
        area = f"{number(best.area)} {area_unit(found.target)}{memory}"
        timed += f", for an estimated {number(best.energy_pj)} pJ" if best.energy_pj else ""
        return f"Best: {best.core}, with {area}, in {cycles}{timed}.{_share(best)}"
    if not found.over_limits:
        return "No point passed."
    nearest = found.over_limits[0]
    bound = "at least " if "time_us" in nearest.over and nearest.fmax_mhz is None else ""
    needs = f"{bound}{_amounts(found.target, nearest.over)}"
    where = f" the {found.part}" if nearest.shortfall else ""
    return f"Nothing fits{where}. The nearest miss is {nearest.core}, which needs {needs}."


def _share(point: Point) -> str:
    if not point.available:
        return ""
    units = _units(point.target)
    shares = [
        f"{getattr(point, name):,.10g} of {count:,} {units[name]}"
        for name, count in point.available.items()
        if count
    ]
    return f" On the {point.part} it takes {', '.join(shares)}."


def short_names(points: Sequence[Point]) -> dict[str, str]:
    """For each full name, its architecture and the keys that tell it from the other points."""
    shared = shared_settings(points)
    return {
        p.core: " ".join(
            [p.architecture, *(s for s in _settings(p) if s not in shared[p.architecture])]
        )
        for p in points
    }


def shared_settings(points: Sequence[Point]) -> dict[str, list[str]]:
    """For each architecture, the keys that its short names leave out."""
    shared: dict[str, list[str]] = {}
    for point in points:
        own = _settings(point)
        shared[point.architecture] = [s for s in shared.get(point.architecture, own) if s in own]
    return shared


def _settings(point: Point) -> list[str]:
    return [each for each in re.split("[,:]", point.core) if "=" in each]


def _units(target: str) -> dict[str, str]:
    units = {"luts": area_unit(target), "ffs": "flip-flops", "dsps": "DSP", "brams": "BRAM"}
    return units | {"sprams": "SPRAM", "cycles": "cycles", "time_us": "µs", "area_um2": "µm²"}


def _amounts(target: str, figures: Mapping[str, float]) -> str:
    units = _units(target)
    return " and ".join(f"{round(n, 3):,.10g} {units[name]}" for name, n in figures.items())
