"""What fits on which board. Run this file to build the rows, and to write them into the docs.

With arguments, it builds only the rows that hold all of those words.
"""

import re
import sys
import tempfile

from doc_tables import ROOT
from ringsmith import board
from ringsmith.board import catalogue
from ringsmith.catalogue.names import resolve
from ringsmith.explore.budget import of_operation
from ringsmith.sim.cycles import count_cycles
from ringsmith.tools.nextpnr import Misfit

PAGE = ROOT / "docs/guides/boards.md"
_EVERYWHERE = ("mlkem:set=768", "falcon:n=512", "rblwe")
_ENGINES = [f"engine:preset={preset}" for preset in ("small", "balanced", "fast")]
ROWS = [
    *(("icebreaker", "up5k", core) for core in _EVERYWHERE),
    *(("tangnano20k", "gw2ar-18", core) for core in (*_EVERYWHERE, "mldsa:set=65")),
    *(("ulx3s", "12k", core) for core in (*_EVERYWHERE, "mldsa:set=65")),
    *(("tangnano20k", "gw2ar-18", each) for each in _ENGINES[:2]),  # fast has never been routed
    ("ulx3s", "12k", _ENGINES[0]),
    *(("ulx3s", "25k", each) for each in _ENGINES),
]


def label(name, chip, core):
    return f"| `{name}`, {chip} | `{core}` |"


def row(name, chip, core):
    with tempfile.TemporaryDirectory() as folder:
        try:
            built = board.build(name, core, folder, chip=chip)
        except Misfit as misfit:
            return f"{label(name, chip, core)} Does not fit: {misfit.reason} | | | | |"
    target = catalogue.find(name).with_chip(chip).target
    cells, rams = (
        f"{built.used[kind]:,}" for kind in (target.router.logic_cell, target.router.block_ram)
    )
    chosen = resolve(built.core)
    preset = core.partition("preset=")[2] or next(
        preset
        for preset in chosen.entry.presets
        if resolve(core, {chosen.architecture: preset}, target.chip).name == chosen.name
    )
    milliseconds = of_operation(count_cycles(chosen), None) / built.clock_mhz / 1000
    figures = [f"`{preset}`", cells, rams, f"{built.fmax_mhz:.0f}", f"{milliseconds:#.3g}"]
    return f"{label(name, chip, core)} {' | '.join(figures)} |"


if __name__ == "__main__":
    for each in (each for each in ROWS if all(word in label(*each) for word in sys.argv[1:])):
        line = row(*each)
        print(line, flush=True)
        PAGE.write_text(re.sub(rf"(?m)^{re.escape(label(*each))}.*", line, PAGE.read_text()))
