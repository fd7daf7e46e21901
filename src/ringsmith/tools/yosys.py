"""Synthesis for each target, and counting what it made."""

import json
import logging
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ringsmith.tools import cache, yowasp
from ringsmith.tools.process import workspace

_log = logging.getLogger(__name__)

_STATISTICS = "tee -q -o statistics.json stat -json"
_NETLIST = "write_json netlist.json"
_SCRIPTS = {
    "xc7": ("synth_xilinx -top {top} -flatten -abc9 -noiopad -noclkbuf", _STATISTICS),
    "ecp5": ("synth_ecp5 -top {top}", _STATISTICS, _NETLIST),
    "ice40": (
        # iCE40 has no LUT RAM, so Yosys picks block RAM or flip-flops in its place.
        "setattr -unset ram_style a:ram_style=distributed",
        "synth_ice40 -top {top}",
        _STATISTICS,
        _NETLIST,
    ),
    "cmos": (
        "setattr -unset ram_style",
        "synth -top {top} -flatten -noabc",
        "dfflegalize -cell $_DFF_P_ x",
        "abc -g cmos2",
        "opt_clean",
        f"{_STATISTICS} -tech cmos",
    ),
}

# How many LUTs each 7-series cell occupies.
_XC7_SITES = {
    1: "LUT1 LUT2 LUT3 LUT4 LUT5 LUT6 LUT6_2 INV CFGLUT5 SRL16E SRLC16E SRLC32E RAM32X1S RAM64X1S",
    2: "RAM32X1D RAM64X1D RAM128X1S",
    4: "RAM32M RAM64M RAM128X1D RAM256X1S",
}
_FLIP_FLOPS = ("FD", "LD", "TRELLIS_FF", "SB_DFF", "$_DFF")
_DSPS = ("DSP48E1", "MULT18X18D", "SB_MAC16")
_WHOLE_BRAMS = ("RAMB36E1", "DP16KD", "PDPW16KD", "SB_RAM40_4K")


@dataclass(frozen=True)
class Synthesis:
    top: str
    target: str
    netlist: Path  # exists for the targets that nextpnr serves
    cells: Mapping[str, int]
    transistors: int | None

    @property
    def xc7_luts(self) -> int:
        return sum(sites * self._count(*cells.split()) for sites, cells in _XC7_SITES.items())

    @property
    def flip_flops(self) -> int:
        return sum(count for cell, count in self.cells.items() if cell.startswith(_FLIP_FLOPS))

    @property
    def dsps(self) -> int:
        return self._count(*_DSPS)

    @property
    def brams(self) -> float:
        return self._count(*_WHOLE_BRAMS) + self._count("RAMB18E1") / 2

    def _count(self, *cells: str) -> int:
        return sum(self.cells.get(cell, 0) for cell in cells)


def recipe(target: str) -> object:
    """All but the sources that the figures depend on."""
    return [yowasp.version("yosys"), _SCRIPTS[target], _XC7_SITES]


def commands(top: str, sources: Mapping[str, str], target: str) -> list[str]:
    # read_slang would dissolve these modules, and their ring oscillators with them.
    kept = [name for name, text in sources.items() if "(* keep_hierarchy" in text]
    others = [name for name in sources if name not in kept and not name.endswith((".vh", ".svh"))]
    script = [f"read_verilog -sv {name}" for name in kept]
    script += [f"read_slang -j 1 --top {top} {' '.join(others)}"]
    return script + [command.format(top=top) for command in _SCRIPTS[target]]


def synthesise(label: str, top: str, sources: Mapping[str, str], target: str) -> Synthesis:
    script = commands(top, sources, target)

    def synthesise_into(entry: Path) -> None:
        yosys = yowasp.find("yosys")
        _log.info("Synthesising %s for %s", label, target)
        with workspace(sources) as work:
            yosys.run("-q", "-p", "; ".join(script), cwd=work)
            for result in work.glob("*.json"):
                shutil.move(result, entry)

    entry = cache.folder("synthesis", [yowasp.version("yosys"), script, sources], synthesise_into)
    design = json.loads((entry / "statistics.json").read_text())["design"]
    transistors = design.get("estimated_num_transistors")
    return Synthesis(
        top,
        target,
        entry / "netlist.json",
        design["num_cells_by_type"],
        None if transistors is None else int(transistors),
    )
