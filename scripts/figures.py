"""The figures in the docs. Run this file to write them all in, and to draw the README's plot.

In each of `doc_tables`, a column whose heading is in `COLUMNS` is filled; the others are left as
they are. Area, cycles and clock rates come from the shipped measurements.
"""

import doc_tables
import plot
from measurements import ONE_SEED, ship, shipped
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import BASELINES
from ringsmith.cores import published_row
from ringsmith.explore import Limits, explore, wording
from ringsmith.explore.budget import of_operation
from ringsmith.spec import Scheme
from samplers import MILLION, a_million
from soc_cycles import cycles_a_block


def _product(core):
    measured = shipped(core, "xc7")
    return measured.luts * of_operation(measured.cycles, None)


def _cell_microseconds(core):
    measured = shipped(core, "ecp5")
    return round(measured.luts * of_operation(measured.cycles, None) / measured.fmax_mhz)


def _our_best(name):
    """Of our points that need no more LUTs or cycles, the one with the least product."""
    core, measured = resolve(name), shipped(name, "xc7")
    whole = isinstance(core.entry, Scheme)
    alike = "".join(
        f",{p.name}={core.values[p.name]}" for p in core.entry.parameters if p.binds_presets
    )
    question = core.entry.at(core.size) + alike if whole else f"mac:n={core.n},q={core.q}"
    limits = Limits(
        luts=measured.luts,
        cycles=of_operation(measured.cycles, None),
        brams=0 if core.q == 256 else None,
    )
    points = explore(question).points
    within = explore(question, limits=limits).points  # its best is current, though others may lag
    best = min((p for p in within if p.architecture not in BASELINES), key=lambda p: p.area_delay)
    architecture, *keys = wording.short_names(points)[best.core].replace(" ram=lut", "").split()
    return best, f"`{'mac=' * whole}{architecture}{',' if whole else ':'}{','.join(keys)}`"


def _best_and_figures(core):
    best, name = _our_best(core)
    return f"{name} {best.luts:,} × {best.operation_cycles:,}"


def _published(core):
    row = published_row(core)
    units = {"LUTs": row.luts, "slices": row.slices, "ALMs": row.alms}
    area = next(f"{count:,} {unit}" for unit, count in units.items() if count)
    counts = [row.cycles] if isinstance(row.cycles, int) else [*row.cycles.values()]
    return f"{area} × {counts[-1]:,}"


def _our_build(core):
    measured = shipped(core, "xc7")
    return f"{measured.luts:,} × {of_operation(measured.cycles, None):,}"


def _gain_with_dma(core):
    software = cycles_a_block(core, "software")
    return f"{software / cycles_a_block(core, 'dma'):.0f} ×" if software else "none"


SOC_COLUMNS = {
    **{
        way: lambda core, way=way: cycles_a_block(core, way.lower()) or "none"
        for way in ("Software", "Registers", "DMA")
    },
    "Gain with DMA": _gain_with_dma,
}
SIMULATED_COLUMNS = {
    "Cycles a sample": lambda core: f"{a_million(core)[1].cycles / MILLION:.3f}",
}
SHIPPED_COLUMNS = {
    "Cycles": lambda core: shipped(core, "xc7").cycles,
    "LUTs": lambda core: shipped(core, "xc7").luts,
    "FFs": lambda core: shipped(core, "xc7").ffs,
    "DSP": lambda core: shipped(core, "xc7").dsps,
    "BRAM": lambda core: shipped(core, "xc7").brams,
    "LUTs × cycles": _product,
    "ECP5 cells": lambda core: shipped(core, "ecp5").luts,
    "ECP5 MHz": lambda core: round(shipped(core, "ecp5").fmax_mhz),
    ONE_SEED: lambda core: round(shipped(core, "ecp5", seeds=1).fmax_mhz),
    "Cells × µs": _cell_microseconds,
    "Published": _published,
    "Our build": _our_build,
    "Our best": _best_and_figures,
    "Gain": lambda core: f"{_product(core) / _our_best(core)[0].area_delay:.1f} ×",
}
COLUMNS = SHIPPED_COLUMNS | SIMULATED_COLUMNS | SOC_COLUMNS


def filled(row, columns=COLUMNS):
    """The row's cells, with those under `columns` worked out anew."""
    return row.cells | {e: _text(columns[e](row.core)) for e in row.measured & columns.keys()}


def _text(figure):
    if isinstance(figure, dict):
        return " / ".join(map(_text, figure.values()))
    return figure if isinstance(figure, str) else f"{figure:,.10g}"


if __name__ == "__main__":
    for each in list(doc_tables.rows()):
        each.write(filled(each))
    plot.FILE.write_text(plot.svg(), encoding="utf-8")
    ship()  # with each "Our best" that was measured anew
