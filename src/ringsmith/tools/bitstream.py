"""Placing and routing a whole chip, and packing its bitstream."""

import json
import logging
import math
import shutil
import sys
from pathlib import Path
from typing import Any, NamedTuple

from ringsmith.errors import CheckError
from ringsmith.spec import Packer, Router
from ringsmith.tools import cache, nextpnr, sdf, timing, yowasp
from ringsmith.tools.process import Tool, workspace
from ringsmith.tools.yosys import Synthesis

_log = logging.getLogger(__name__)


class Bitstream(NamedTuple):
    data: bytes
    fmax_mhz: float
    used: dict[str, int]
    available: dict[str, int]
    hold_margin_ns: float
    timing_notes: tuple[str, ...]


def make(
    label: str, synthesis: Synthesis, packer: Packer, package: tuple[str, ...], constraints: str
) -> Bitstream:
    """On the chip that the synthesis was for. `package` is nextpnr's further flags.

    Raises `CheckError` for a fault in timing that no slower clock would mend.
    """
    router = nextpnr.router_of(synthesis)
    flags = (*router.chip.device, *package, *packer.reading_pins, "--json", "netlist.json")
    flags += ("--report", "report.json", "--seed", "1")
    flags += ("--ignore-loops", "--timing-allow-fail")  # `timing` judges loops and violations

    def build_into(entry: Path) -> None:
        tool = yowasp.find(router.program)
        with workspace({packer.pins_file: constraints}) as work:
            shutil.copy(synthesis.netlist, work)
            tool.run(*flags, "--pack-only", cwd=work)
            nextpnr.require_room(label, router, _report(work)["utilization"])
            _log.info("Placing and routing %s", label)
            with nextpnr.placing(label):
                log = tool.run(*flags, packer.routed_flag, "routed", "--sdf", "delays", cwd=work)
            delays = sdf.read((work / "delays").read_text(encoding="utf-8"))
            found = timing.analyse(delays, nextpnr.reported_holds(log))
            (entry / "timing.json").write_text(json.dumps(found))
            shutil.copy(work / "report.json", entry)
            if found.faults:
                return
            files = [a.format(routed="routed", bitstream="bitstream") for a in packer.arguments]
            _packer(router, packer).run(*router.chip.packing, *files, cwd=work)
            shutil.copy(work / "bitstream", entry)

    key = [yowasp.version(router.program), synthesis.netlist.parent.name, flags, constraints]
    entry = cache.folder("bitstream", [*key, timing.METHOD], build_into)
    report = _report(entry)
    nextpnr.require_room(label, router, report["utilization"])  # the chip's size is not in the key
    found = timing.Timing(*json.loads((entry / "timing.json").read_bytes()))
    if found.faults:
        raise CheckError(f"{label} fails timing, so it gets no bitstream: {found.faults[0]}")
    return Bitstream(
        (entry / "bitstream").read_bytes(),
        math.floor(10 * found.fmax_mhz) / 10,  # rounded down
        *nextpnr.room(router, report["utilization"]),
        found.hold_margin_ns,
        tuple(found.notes),
    )


def _packer(router: Router, packer: Packer) -> Tool:
    if packer.module is None:
        return yowasp.find(router.program, packer.program)
    call = f"import sys, {packer.module} as tool; sys.exit(tool.main())"
    return Tool(packer.program, yowasp.version(router.program), (sys.executable, "-c", call))


def _report(folder: Path) -> Any:
    return json.loads((folder / "report.json").read_bytes())
