"""Synthesis for a target, and counting what it made."""

import json
import logging
import re
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from ringsmith.errors import ToolError
from ringsmith.spec import Cost, Target
from ringsmith.tools import cache, yowasp
from ringsmith.tools.process import workspace

_log = logging.getLogger(__name__)
_NO_HARDWARE = {"$scopeinfo $print $check": Cost()}


@dataclass(frozen=True)
class Synthesis:
    top: str
    target: Target
    netlist: Path  # exists where the target has a router
    cells: Mapping[str, int]
    transistors: int | None

    @property
    def cost(self) -> Cost:
        costs = [(count, _cost_of(cell, self.target)) for cell, count in self.cells.items()]
        return Cost(
            luts=sum(count * cost.luts for count, cost in costs),
            ffs=sum(count * cost.ffs for count, cost in costs),
            dsps=sum(count * cost.dsps for count, cost in costs),
            brams=float(sum(count * cost.brams for count, cost in costs)),
            sprams=sum(count * cost.sprams for count, cost in costs),
        )


def recipe(target: Target) -> object:
    """All that the figures depend on, except the sources.

    Cells that cost nothing are left out, so that naming another such cell makes nothing stale.
    """
    counted = {cells: cost for cells, cost in target.cells.items() if any(cost)}
    return [yowasp.version("yosys"), target.script, target.transistors_by, counted]


def kept_whole(sources: Mapping[str, str]) -> list[str]:
    """read_slang would dissolve these files' modules, and their ring oscillators with them."""
    return [name for name, text in sources.items() if "(* keep_hierarchy" in text]


def reading(tops: Sequence[str], sources: Mapping[str, str], *flags: str) -> list[str]:
    """The commands that read SystemVerilog."""
    kept = kept_whole(sources)
    others = [name for name in sources if name not in kept and not name.endswith((".vh", ".svh"))]
    arguments = ["-j 1", *flags, *(f"--top {top}" for top in tops), *others]
    return [*(f"read_verilog -sv {name}" for name in kept), f"read_slang {' '.join(arguments)}"]


def commands(top: str, sources: Mapping[str, str], target: Target) -> list[str]:
    return reading([top], sources) + [command.format(top=top) for command in target.script]


def circuit(top: str, sources: Mapping[str, str]) -> str:
    """A digest of the elaborated design. Sources that share it share all their figures."""

    def elaborate() -> str:
        script = [*reading([top], sources), "write_rtlil circuit.il"]
        with workspace(sources) as work:
            yowasp.find("yosys").run("-q", "-p", "; ".join(script), cwd=work)
            text = (work / "circuit.il").read_text(encoding="utf-8")
        return cache.digest(re.sub(r"(?m)^ *attribute \\src .*\n", "", text))

    return str(cache.value("circuit", [yowasp.version("yosys"), top, sources], elaborate))


def synthesise(label: str, top: str, sources: Mapping[str, str], target: Target) -> Synthesis:
    script = commands(top, sources, target)
    script += [f"tee -q -o statistics.json stat -json {target.transistors_by or ''}".strip()]
    script += ["write_json netlist.json"] if target.router else []

    def synthesise_into(entry: Path) -> None:
        yosys = yowasp.find("yosys")
        _log.info("Synthesising %s for %s", label, (target.chip or target).name)
        with workspace(sources) as work:
            yosys.run("-q", "-p", "; ".join(script), cwd=work)
            for result in work.glob("*.json"):
                shutil.move(result, entry)

    entry = cache.folder("synthesis", [yowasp.version("yosys"), script, sources], synthesise_into)
    statistics = json.loads((entry / "statistics.json").read_bytes())
    # A module that was kept whole is listed as a cell, and so are the cells inside it.
    modules = {name.removeprefix("\\") for name in statistics["modules"]}
    design = statistics["design"]
    cells = {cell: n for cell, n in design["num_cells_by_type"].items() if cell not in modules}
    for cell in cells:
        _cost_of(cell, target)
    transistors = int(design["estimated_num_transistors"]) if target.transistors_by else None
    return Synthesis(top, target, entry / "netlist.json", cells, transistors)


def _cost_of(cell: str, target: Target) -> Cost:
    for patterns, cost in {**target.cells, **_NO_HARDWARE}.items():
        if any(fnmatchcase(cell, pattern) for pattern in patterns.split()):
            return cost
    raise ToolError(
        f"synthesis made a cell {cell}, and the target {target.name} does not know its area; "
        f"avoid that cell, or add it to targets/{target.name}.py"
    )
