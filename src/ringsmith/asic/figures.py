"""A core's figures in a library's cells, kept in the cache under the library's content."""

import logging
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace

from ringsmith import hdl
from ringsmith.asic import timing
from ringsmith.asic.energy import EnergyModel
from ringsmith.asic.library import Library
from ringsmith.asic.netlist import Netlist
from ringsmith.asic.switching import activities
from ringsmith.asic.synthesis import synthesise
from ringsmith.sim.cycles import jobs_to_time
from ringsmith.spec import Core
from ringsmith.targets.asic import TARGET
from ringsmith.tools import cache, yowasp

_log = logging.getLogger(__name__)
_METHOD = 2  # part of the key: raise it when buffers, timing or energy are worked out differently


@dataclass(frozen=True)
class Figures:
    area_um2: float
    gate_equivalents: int
    ffs: int
    fmax_mhz: float | None = None
    energy_pj: float | Mapping[str, float] | None = None  # for each operation, if there are several


def recipe(library: Library) -> object:
    """All but the sources that the figures depend on."""
    tools = [yowasp.version("yosys"), timing.opensta().version]
    return [_METHOD, TARGET.script, tools, library.digest]


def area(label: str, design: hdl.Design, library: Library) -> Figures:
    """The figures that synthesis alone gives, so it needs no OpenSTA."""
    return _area(synthesise(label, design, library))


def complete(
    core: Core, design: hdl.Design, library: Library, message_bytes: int | None = None
) -> Figures:
    """A design with more in it than the core, such as a bus, gets no energy."""

    def compute() -> object:
        cells = synthesise(core.name, design, library)
        fmax_mhz = timing.fmax_mhz(core.name, cells)
        estimable = library.has_energies and design == hdl.design(core)
        energy = _energy(core, cells, fmax_mhz, message_bytes) if estimable else None
        return asdict(replace(_area(cells), fmax_mhz=round(fmax_mhz, 1), energy_pj=energy))

    if not library.has_energies:
        _log.warning("%s has no internal_power, so no energy is estimated", library.file)
    key = [recipe(library), design.files, message_bytes]
    return Figures(**cache.value("synthesis", key, compute))


def _area(cells: Netlist) -> Figures:
    nand = cells.library.smallest("NAND")
    return Figures(round(cells.area, 2), round(cells.area / nand.area), cells.flip_flops)


def _energy(
    core: Core, cells: Netlist, fmax_mhz: float, message_bytes: int | None
) -> float | dict[str, float]:
    """The cells leak for as long as the operation takes at that clock rate."""
    model, period = EnergyModel(cells), 1000 / fmax_mhz
    counted = activities(core, cells, jobs_to_time(core, 0, message_bytes))
    each = {
        operation: round(sum(model.energy(changes, cycles * period, states)), 2)
        for operation, (changes, cycles, states) in counted.items()
    }
    several = sum(operation.timed for operation in core.operations.values()) != 1
    return each if several else max(each.values())
