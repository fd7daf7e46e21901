"""Area, cycles and clock rate, from the same sources that `generate` writes."""

import os
import statistics
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, get_args

from ringsmith.cores import hdl
from ringsmith.cores.declaration import Core, one_of
from ringsmith.cores.names import resolve
from ringsmith.errors import InputError
from ringsmith.sim.cycles import count_cycles
from ringsmith.tools import nextpnr, verilator, yosys, yowasp

__all__ = ["TARGETS", "Measurement", "Target", "measure"]

Target = Literal["xc7", "ecp5", "ice40", "cmos"]
TARGETS: tuple[Target, ...] = get_args(Target)


@dataclass(frozen=True)
class Measurement:
    core: str
    target: Target
    luts: int | None  # None on cmos
    ffs: int
    dsps: int
    brams: float
    transistors: int | None  # on cmos only
    cycles: int | Mapping[str, int]  # an encryption core has a count for each operation
    fmax_mhz: float | None  # None without place and route
    tools: Mapping[str, str]


def measure(core: str, target: Target = "xc7", *, seeds: int = 1) -> Measurement:
    """Checks the RTL against the model, then synthesises it.

    On ecp5 and ice40 it is also placed and routed with the seeds 1 to `seeds`, and the median clock
    rate is reported. With no seeds, only the area is measured.
    """
    resolved = resolve(core)
    require_target(target)
    if seeds < 0:
        raise InputError(f"seeds cannot be {seeds}; use 0 or more")

    measured = measure_area(resolved, target)
    if target not in nextpnr.TARGETS or not seeds:
        return measured
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        route = partial(nextpnr.fmax_mhz, resolved.name, synthesise(resolved, target))
        return with_rates(measured, list(pool.map(route, range(1, seeds + 1))))


def measure_area(core: Core, target: Target) -> Measurement:
    """All but the clock rate."""
    cycles = count_cycles(core)
    synthesis = synthesise(core, target)
    tools = {"verilator": verilator.toolchain()[0].version, "yosys": yowasp.version("yosys")}
    luts = synthesis.xc7_luts if target == "xc7" else None
    if target in nextpnr.TARGETS:
        tools["nextpnr"] = yowasp.version(f"nextpnr-{target}")
        luts = nextpnr.logic_cells(core.name, synthesis)

    return Measurement(
        core=core.name,
        target=target,
        luts=luts,
        ffs=synthesis.flip_flops,
        dsps=synthesis.dsps,
        brams=synthesis.brams,
        transistors=synthesis.transistors,
        cycles=cycles,
        fmax_mhz=None,
        tools=tools,
    )


def synthesise(core: Core, target: Target) -> yosys.Synthesis:
    design = hdl.design(core)
    return yosys.synthesise(core.name, design.top, design.files, target)


def with_rates(measured: Measurement, rates: Sequence[float]) -> Measurement:
    return replace(measured, fmax_mhz=round(statistics.median(rates), 1) if rates else None)


def require_target(target: str) -> None:
    if target not in TARGETS:
        raise InputError(f"there is no target {target!r}; use {one_of(TARGETS)}")
