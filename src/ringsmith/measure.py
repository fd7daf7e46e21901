"""Area, cycles and clock rate, from the same sources that `generate` writes."""

import contextlib
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Literal

from ringsmith import hdl, targets
from ringsmith.catalogue.names import resolve
from ringsmith.errors import InputError
from ringsmith.sim.cycles import count_cycles
from ringsmith.spec import Core
from ringsmith.tools import nextpnr, verilator, yosys, yowasp
from ringsmith.tools.children import in_parallel

__all__ = ["TARGETS", "Measurement", "Target", "measure"]

MOST_SEEDS = 100
TARGETS = tuple(targets.TARGETS)
if TYPE_CHECKING:  # a checker cannot know which files the folder of targets holds
    Target = str
else:
    Target = Literal[TARGETS]


@dataclass(frozen=True)
class Measurement:
    core: str
    target: Target
    luts: int | None  # None where the area is in transistors
    ffs: int
    dsps: int
    brams: float
    transistors: int | None
    cycles: int | Mapping[str, int]  # a count for each operation, where there are several
    fmax_mhz: float | None  # None without place and route
    tools: Mapping[str, str]


def measure(
    core: str, target: Target = "xc7", *, seeds: int = 1, message_bytes: int | None = None
) -> Measurement:
    """Checks the RTL against the model, then synthesises it.

    Where the target has a router, it is also placed and routed with the seeds 1 to `seeds`, and
    the median clock rate is reported. With no seeds, only the area is measured. A verifier's cycles
    are for a message of `message_bytes`, by default 33.
    """
    resolved = resolve(core)
    router = targets.find(target).router
    if not 0 <= seeds <= MOST_SEEDS:
        raise InputError(f"seeds cannot be {seeds}; use 0 or more, and {MOST_SEEDS} at most")

    measured = measure_area(resolved, target, message_bytes)
    if not router or not seeds:
        return measured
    route = partial(nextpnr.fmax_mhz, resolved.name, synthesise(resolved, target))
    with contextlib.closing(in_parallel(route, range(1, seeds + 1))) as routed:
        return with_rates(measured, [rate for _, rate in routed])


def measure_area(core: Core, target: Target, message_bytes: int | None = None) -> Measurement:
    """All but the clock rate."""
    cycles = count_cycles(core, message_bytes)
    synthesis = synthesise(core, target)
    tools = {"verilator": verilator.toolchain()[0].version, "yosys": yowasp.version("yosys")}
    cost = synthesis.cost
    luts = cost.luts if synthesis.transistors is None else None
    if router := synthesis.target.router:
        tools["nextpnr"] = yowasp.version(router.program)
        luts = nextpnr.logic_cells(core.name, synthesis)

    return Measurement(
        core=core.name,
        target=target,
        luts=luts,
        ffs=cost.ffs,
        dsps=cost.dsps,
        brams=cost.brams,
        transistors=synthesis.transistors,
        cycles=cycles,
        fmax_mhz=None,
        tools=tools,
    )


def synthesise(core: Core, target: Target) -> yosys.Synthesis:
    design = hdl.design(core)
    return yosys.synthesise(core.name, design.top, design.files, targets.find(target))


def with_rates(measured: Measurement, rates: Sequence[float]) -> Measurement:
    return replace(measured, fmax_mhz=round(statistics.median(rates), 1) if rates else None)
