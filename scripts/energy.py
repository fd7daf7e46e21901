"""The results page's table of standard cells. Run this file to measure it anew, and write it in.

It needs Debian's opensta and qflow-tech-osu018.
"""

import doc_tables
from ringsmith.explore.budget import of_operation
from ringsmith.measure import measure

LIBERTY = "/usr/share/qflow/tech/osu018/osu018_stdcells.lib"
ENERGY = "Energy, nJ"
CYCLES = "Cycles taken"  # a column "Cycles" would be filled from an FPGA's build of the preset


def rows():
    return [row for row in doc_tables.rows() if ENERGY in row.cells]


def filled(row):
    measured = measure(row.core, "asic", liberty=LIBERTY)
    figures = {
        "Gate equivalents": measured.gate_equivalents,
        "Flip-flops": measured.ffs,
        CYCLES: measured.cycles,
        "MHz": measured.fmax_mhz,
    }
    texts = {heading: _text(figure) for heading, figure in figures.items()}
    return row.cells | texts | {ENERGY: _text(measured.energy_pj, 1000)}


def _text(figure, unit=1):
    """A scheme's is that of its last operation."""
    return f"{of_operation(figure, None) / unit:,.0f}"


if __name__ == "__main__":
    for each in rows():
        each.write(filled(each))
