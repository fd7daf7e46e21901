"""A design as Verilog-2005. Yosys elaborates it, and its modules get their names back here."""

import logging
import re
from pathlib import Path

from ringsmith.hdl import tables
from ringsmith.hdl.modules import PREAMBLE
from ringsmith.hdl.sources import Design
from ringsmith.tools import cache, yosys, yowasp
from ringsmith.tools.process import workspace

_log = logging.getLogger(__name__)

# opt_reduce and opt_dff make a RAM's write one statement and its read a register with an enable,
# which is the form that other tools infer memories from.
# opt_muxtree drops the dead branches that proc fills with X. Under a condition that is still
# unknown, they would spoil a register that keeps its value either way.
_PASSES = (
    "proc",
    "bwmuxmap",
    "opt_expr -keepdc -mux_bool",
    "opt_muxtree",
    "opt_reduce",
    "opt_dff -nosdff -simple-dffe -keepdc",
    "opt_clean -purge",
    tables.MARKING,
    "attrmap -remove src -remove hdlname -remove unused_bits",
    "attrmap -modattr -remove src -remove hdlname -remove top",
    "write_verilog converted.v",
)
# Elaborated code is wide where the source was exact, and joins unrelated bits in one vector.
_WAIVERS = "".join(
    f"// verilator lint_off {rule}\n"
    for rule in (
        "UNUSED",
        "UNDRIVEN",
        "WIDTH",
        "UNOPTFLAT",
        "CASEOVERLAP",
        "VARHIDDEN",
        "UNSIGNED",
        "CMPCONST",
        "PINCONNECTEMPTY",
    )
)
_MODULE = re.compile(r"^module (\\\S+ |\w+)\(.*?^endmodule\n", re.M | re.S)
_INSTANTIATED = re.compile(r"^  (\\\S+\$\S+ ) ", re.M)
_MEMORY = re.compile(r'(\(\* ram_style = "(\w+)" \*\)\n  reg [^;]*);')
_OVERRIDES = re.compile(r" #\(\n      \..*?\n  \)", re.S)
# As in rs_ram.sv. Yosys drops comments, but these are directives to other tools.
_RAM_DIRECTIVES = {
    "block": '\n      /* synthesis syn_ramstyle = "block_ram" ramstyle = "no_rw_check" */;',
    "distributed": """
`ifdef RS_GOWIN
      /* synthesis syn_ramstyle = "distributed_ram" */;
`else
      /* synthesis syn_ramstyle = "distributed" ramstyle = "MLAB, no_rw_check" */;
`endif""",
}


def as_verilog(design: Design) -> Design:
    """A module a file. The further forms of a module have a number after its name.

    Two kinds of file are Verilog already, and stay readable: a peripheral's top, and a module that
    synthesis must keep whole.
    """
    files = {f"{Path(name).stem}.v": design.files[name] for name in yosys.kept_whole(design.files)}
    elaborated = tables.as_memories(_elaborated(design))
    modules = {match[1]: match[0] for match in _MODULE.finditer(elaborated)}
    names: dict[str, str] = {}
    forms: dict[str, list[str]] = {}  # each module's different texts

    def name_of(instance: str) -> str:
        """Yosys writes a module for each instance. Those with the same text become one."""
        if instance not in names:
            base = instance.strip("\\ ").partition("$")[0]
            text = modules[instance].removeprefix(f"module {instance}")
            text = _INSTANTIATED.sub(lambda match: f"  {name_of(match[1])} ", text)
            known = forms.setdefault(base, [])
            if text not in known:
                known.append(text)
            names[instance] = name = f"{base}__{known.index(text) + 1}".removesuffix("__1")
            files[f"{name}.v"] = f"{PREAMBLE}{_WAIVERS}module {name}{_with_directives(text)}"
        return names[instance]

    name_of(design.top)
    if wrapper := design.files.get(f"{design.top}.v"):  # its modules now have their values built in
        files[f"{design.top}.v"] = _OVERRIDES.sub("", wrapper)
    return Design(design.top, files, foreign=design.foreign)


def _with_directives(text: str) -> str:
    return _MEMORY.sub(lambda match: match[1] + _RAM_DIRECTIVES.get(match[2], ";"), text)


def _elaborated(design: Design) -> str:
    sources = tables.by_words(design)
    script = [*yosys.reading([design.top], sources, "--keep-hierarchy"), *_PASSES]

    def convert() -> str:
        tool = yowasp.find("yosys")
        _log.info("Writing %s as Verilog", design.top)
        with workspace(sources) as work:
            tool.run("-q", "-p", "; ".join(script), cwd=work)
            return (work / "converted.v").read_text(encoding="utf-8")

    return str(cache.value("verilog", [yowasp.version("yosys"), script, sources], convert))
