"""Placing and routing a whole chip, and packing its bitstream."""

import json
import logging
import shutil
from pathlib import Path
from typing import Any, NamedTuple

from ringsmith.spec import Packer
from ringsmith.tools import cache, nextpnr, yowasp
from ringsmith.tools.process import workspace
from ringsmith.tools.yosys import Synthesis

_log = logging.getLogger(__name__)


class Bitstream(NamedTuple):
    data: bytes
    fmax_mhz: float
    used: dict[str, int]
    available: dict[str, int]


def make(
    label: str, synthesis: Synthesis, packer: Packer, chip: tuple[str, ...], constraints: str
) -> Bitstream:
    """`chip` is nextpnr's flags."""
    router, file = nextpnr.router_of(synthesis), f"pins.{packer.constraints_flag}"
    flags = (*chip, f"--{packer.constraints_flag}", file, "--json", "netlist.json")
    flags += ("--report", "report.json", "--ignore-loops", "--timing-allow-fail", "--seed", "1")

    def build_into(entry: Path) -> None:
        tool = yowasp.find(router.program)
        with workspace({file: constraints}) as work:
            shutil.copy(synthesis.netlist, work)
            tool.run(*flags, "--pack-only", cwd=work)
            nextpnr.require_room(label, router, _report(work)["utilization"])
            _log.info("Placing and routing %s", label)
            tool.run(*flags, packer.routed_flag, "routed", cwd=work)
            yowasp.find(router.program, packer.program).run("routed", "bitstream", cwd=work)
            for result in ("bitstream", "report.json"):
                shutil.copy(work / result, entry)

    key = [yowasp.version(router.program), synthesis.netlist.parent.name, flags, constraints]
    entry = cache.folder("bitstream", key, build_into)
    report = _report(entry)
    cells = {cell: count for cell, count in report["utilization"].items() if count["used"]}
    return Bitstream(
        (entry / "bitstream").read_bytes(),
        round(nextpnr.slowest_clock(report), 1),
        {cell: count["used"] for cell, count in cells.items()},
        {cell: count["available"] for cell, count in cells.items()},
    )


def _report(folder: Path) -> Any:
    return json.loads((folder / "report.json").read_text())
