"""Area, cycles and clock rate, from the same sources that `generate` writes."""

import contextlib
import os
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Literal

from ringsmith import hdl, spec, targets
from ringsmith.asic import figures, timing
from ringsmith.asic import library as libraries
from ringsmith.asic.library import Library
from ringsmith.bus import ports
from ringsmith.bus import sources as peripheral
from ringsmith.catalogue import memories
from ringsmith.catalogue.entropy import Entropy, with_entropy
from ringsmith.catalogue.names import resolve
from ringsmith.errors import InputError
from ringsmith.keys.choosing import with_keys_in_rom
from ringsmith.sim.cycles import count_cycles
from ringsmith.spec import Core
from ringsmith.spec.chips import RESOURCES, shortfall
from ringsmith.targets import asic
from ringsmith.tools import nextpnr, verilator, yosys, yowasp
from ringsmith.tools.children import in_parallel

__all__ = ["PARTS", "TARGETS", "Measurement", "Target", "measure"]

MOST_SEEDS = 100
_ASIC = asic.TARGET.name
PARTS = tuple(targets.PARTS)
TARGETS = tuple(targets.TARGETS)
if TYPE_CHECKING:  # the targets are found only at run time
    Target = str
else:
    Target = Literal[TARGETS]


@dataclass(frozen=True)
class Measurement:
    core: str
    target: Target
    luts: int | None  # None where the area is in transistors or µm²
    ffs: int
    dsps: int
    brams: float
    transistors: int | None
    cycles: int | Mapping[str, int]  # a count for each operation, where there are several
    fmax_mhz: float | None  # None where the target has no timing
    tools: Mapping[str, str]
    sprams: int = 0
    bus: str | None = None  # with the next, what was counted beside the core
    entropy: str = "external"
    part: str | None = None  # without one, the rest are None too
    available: Mapping[str, int] | None = None  # the part's luts, ffs, dsps, brams and sprams
    fits: bool | None = None
    fit_by: Literal["routing", "count"] | None = None
    shortfall: str | None = None  # why it does not fit
    library: str | None = None  # of standard cells; without one, the rest are None too
    area_um2: float | None = None  # before layout, with memories as flip-flops
    gate_equivalents: int | None = None
    energy_pj: float | Mapping[str, float] | None = None  # an estimate, for each operation


def measure(
    core: str,
    target: Target | None = None,
    *,
    part: str | None = None,
    liberty: str | os.PathLike[str] | None = None,
    bus: ports.Kind | None = None,
    burst: int | None = None,
    entropy: Entropy = "external",
    seeds: int = 1,
    message_bytes: int | None = None,
    public_key: bytes | None = None,
) -> Measurement:
    """Checks the RTL against the model, then synthesises it, by default for xc7.

    Where the target has a router, it is also placed and routed with the seeds 1 to `seeds`, and
    the median clock rate is reported. With no seeds, only the area is measured. A verifier's cycles
    are for a message of `message_bytes`, by default 33. With `public_key`, it has that key in ROM.

    A `part` picks the target, and presets then suit it. A core that does not fit it is still
    returned, with its `shortfall`. With `bus`, `burst` and `entropy`, area and clock rate are of
    what `generate` writes for them. Cycles are always those of the core at its streams.

    `liberty` names the library for the target asic, and picks that target.
    """
    flow, library = flow_and_library(target, part, liberty)
    resolved = core_to_measure(core, flow.suited, public_key)
    if flow.chips:
        memories.require_spram(resolved, flow.chip)
    if not 0 <= seeds <= MOST_SEEDS:
        raise InputError(f"seeds cannot be {seeds}; use 0 or more, and {MOST_SEEDS} at most")
    design = whole_design(resolved, bus, burst, entropy, flow.chip)
    if library:
        measured = measure_cells(resolved, library, message_bytes, design, timed=seeds > 0)
        return replace(measured, bus=bus, entropy=entropy)

    measured = measure_area(resolved, flow, message_bytes, design)
    measured = replace(measured, bus=bus, entropy=entropy)
    counted = on_part(measured, flow.chip)
    if not flow.router or not seeds or counted.shortfall:
        return counted
    route = partial(nextpnr.fmax_mhz, resolved.name, synthesise(resolved, flow, design))
    try:
        with contextlib.closing(in_parallel(route, range(1, seeds + 1))) as routed:
            return on_part(with_rates(measured, [rate for _, rate in routed]), flow.chip)
    except nextpnr.Misfit as misfit:
        if flow.chip is None:
            raise
        return replace(counted, fits=False, fit_by="routing", shortfall=misfit.reason)


def core_to_measure(core: str, part: spec.Chip | None, public_key: bytes | None) -> Core:
    if public_key is None:
        return resolve(core, part=part)
    return with_keys_in_rom([public_key], core, part=part)


def flow_and_library(
    target: Target | None, part: str | None, liberty: str | os.PathLike[str] | None
) -> tuple[spec.Target, Library | None]:
    implied = liberty is not None and target is None and part is None
    flow = targets.choose(_ASIC if implied else target, part)
    if liberty is None:
        if flow.takes_library:
            raise InputError(f"the target {_ASIC} needs --liberty FILE, with your standard cells")
        return flow, None
    if not flow.takes_library:
        raise InputError(
            f"a Liberty file is for the target {_ASIC}, not {flow.name}; leave one out"
        )
    return flow, libraries.read(liberty)


def measure_cells(
    core: Core,
    library: Library,
    message_bytes: int | None = None,
    design: hdl.Design | None = None,
    *,
    timed: bool = True,
) -> Measurement:
    """Measures in standard cells. Unless it is `timed`, it gives the area alone."""
    timer = {"opensta": timing.opensta().version} if timed else {}
    cycles, design = count_cycles(core, message_bytes), design or hdl.design(core)
    if timed:
        found = figures.complete(core, design, library, message_bytes)
    else:
        found = figures.area(core.name, design, library)
    return Measurement(
        core=core.name,
        target=_ASIC,
        luts=None,
        dsps=0,
        brams=0,
        transistors=None,
        cycles=cycles,
        tools=_versions() | timer,
        library=library.title,
        **asdict(found),
    )


def _versions() -> dict[str, str]:
    return {"verilator": verilator.toolchain()[0].version, "yosys": yowasp.version("yosys")}


def whole_design(
    core: Core, bus: ports.Kind | None, burst: int | None, entropy: Entropy, chip: spec.Chip | None
) -> hdl.Design:
    core = with_entropy(core, entropy)
    chosen = ports.choose(core, bus, burst, chip)
    return peripheral.design(core, chosen) if chosen else hdl.design(core)


def measure_area(
    core: Core,
    flow: spec.Target,
    message_bytes: int | None = None,
    design: hdl.Design | None = None,
) -> Measurement:
    """All but the clock rate. `design` is what surrounds the core, if anything does."""
    nextpnr.require_installed(flow)
    cycles = count_cycles(core, message_bytes)
    synthesis = synthesise(core, flow, design)
    tools = _versions()
    cost = synthesis.cost
    luts = cost.luts if synthesis.transistors is None else None
    if flow.router:
        tools["nextpnr"] = yowasp.version(flow.router.program)
        luts = nextpnr.logic_cells(core.name, synthesis)

    return Measurement(
        core=core.name,
        target=flow.name,
        luts=luts,
        ffs=cost.ffs,
        dsps=cost.dsps,
        brams=cost.brams,
        transistors=synthesis.transistors,
        cycles=cycles,
        fmax_mhz=None,
        tools=tools,
        sprams=cost.sprams,
    )


def synthesise(core: Core, flow: spec.Target, design: hdl.Design | None = None) -> yosys.Synthesis:
    design = design or hdl.design(core)
    return yosys.synthesise(core.name, design.top, design.files, flow)


def on_part(measured: Measurement, chip: spec.Chip | None) -> Measurement:
    """Adds whether the core fits the chip. Any clock rate counts as routed on that chip."""
    if chip is None:
        return measured
    available = chip.fabric.available
    lacking = shortfall(vars(measured), available, RESOURCES)
    return replace(
        measured,
        part=chip.name,
        available=available,
        fits=not lacking,
        fit_by="routing" if measured.fmax_mhz and not lacking else "count",
        shortfall=f"it needs {lacking}" if lacking else None,
    )


def with_rates(measured: Measurement, rates: Sequence[float]) -> Measurement:
    return replace(measured, fmax_mhz=round(statistics.median(rates), 1) if rates else None)
