"""A netlist's clock rate, by OpenSTA."""

import functools
import logging
import re
import shutil

from ringsmith.asic.netlist import HIGH, LOW, Netlist
from ringsmith.errors import ToolError
from ringsmith.targets.asic import LIBRARY_FILE
from ringsmith.tools.process import Tool, workspace

_log = logging.getLogger(__name__)
# The ports have no delay outside, so the paths through them count in full.
_SETUP = f"""
read_liberty {LIBRARY_FILE}
read_verilog netlist.v
link_design core
set_cmd_units -time ns
proc clock_at {{period}} {{
  create_clock -name clock -period $period [get_ports clock]
  set_input_delay 0 -clock clock [get_ports in*]
  set_output_delay 0 -clock clock [all_outputs]
}}
"""
# One step finds the period, unless a path has half a cycle and so gains half of each step.
SHORTEST_PERIOD = """
set period 0.001
for {set step 0} {$step < 40} {incr step} {
  clock_at $period
  set slack [sta::worst_slack -max]
  if {$slack > -1e-5 * $period} break
  set period [expr {$period - $slack}]
}
puts "period $period after $step steps"
"""


@functools.cache
def opensta() -> Tool:
    program = shutil.which("sta")
    if program is None:
        raise ToolError(
            "OpenSTA is missing, and the target asic needs it; put its program sta on PATH. "
            "On Debian or Ubuntu: apt install opensta"
        )
    version = Tool("OpenSTA", "", (program,)).run("-version").strip()
    return Tool("OpenSTA", version, (program, "-no_init", "-no_splash", "-exit"))


def fmax_mhz(label: str, netlist: Netlist) -> float:
    _log.info("Timing %s", label)
    found = re.search(r"^period (\S+) after [1-9]", analyse(netlist, SHORTEST_PERIOD), re.M)
    if not found:
        raise ToolError(f"OpenSTA finds no timed path in {label}; check {netlist.library.file}")
    return 1000 / float(found[1])


def analyse(netlist: Netlist, commands: str) -> str:
    """What OpenSTA prints. No text of a user's goes into its script."""
    script = _SETUP + commands
    files = {LIBRARY_FILE: netlist.library.text, "netlist.v": _verilog(netlist), "run.tcl": script}
    with workspace(files) as work:
        printed = opensta().run("run.tcl", cwd=work)
    # OpenSTA carries on after an error, and still exits with 0.
    if complaint := re.search(r"^Error\b.*|.*black box.*", printed, re.M):
        cause = complaint[0].replace(LIBRARY_FILE, netlist.library.file)
        raise ToolError(f"OpenSTA failed: {cause}")
    return printed


def _verilog(netlist: Netlist) -> str:
    """The netlist in the plainest Verilog, since OpenSTA reads less of it than Yosys writes."""
    inputs = {net: f"in{net}" for nets in netlist.inputs.values() for net in nets}
    inputs[netlist.clock] = "clock"
    fixed = {LOW: "1'b0", HIGH: "1'b1", **inputs}
    outputs = {n: f"out{n}" for nets in netlist.outputs.values() for n in nets if n not in fixed}
    names = fixed | outputs
    lines = [
        f"module core ({', '.join([*inputs.values(), *outputs.values()])});",
        *(f"input {name};" for name in inputs.values()),
        *(f"output {name};" for name in outputs.values()),
    ]
    for place, (cell, nets) in enumerate(netlist.instances):
        pins = ", ".join(f".{pin}({names.get(net, f'net{net}')})" for pin, net in nets.items())
        lines.append(f"\\{cell.name} cell{place} ({pins});")
    return "\n".join([*lines, "endmodule\n"])
