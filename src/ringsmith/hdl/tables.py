"""Constant tables in the Verilog form. Left to itself, Yosys writes a line for each of their bits.

A table becomes a `case` of words, which synthesis takes for a read-only memory. An array with
initial contents would be no smaller or quicker, and an ASIC's tools would drop those contents.
"""

import re

from ringsmith.hdl.sources import Design

# Each choice among 16 or more words that no wire feeds becomes a cell that `as_memories` finds.
MARKING = "chtype -set ringsmith.table t:$bmux r:S_WIDTH>=4 %i w:* %co1:+[A] %d"
_MARKED = re.compile(
    r"""^\ \ \\ringsmith\.table\ +\#\(\n
    \ +\.S_WIDTH\(32'd(?P<address_bits>\d+)\),\n
    \ +\.WIDTH\(32'd(?P<width>\d+)\)\n
    \ +\)\ (?P<name>\w+)\ \(\n
    \ +\.A\(\d+'(?P<base>[bdh])(?P<digits>\w+)\),\n
    \ +\.S\((?P<address>.*)\),\n
    \ +\.Y\((?P<word>.*)\)\n
    \ +\);\n""",
    re.M | re.X,
)
_BASES = {"b": 2, "d": 10, "h": 16}
_BY_WORDS = """\
  localparam logic [2**AddrBits-1:0][Width-1:0] Table = Words;
  assign data_o = Table[addr_i];
endmodule
"""


def by_words(design: Design) -> dict[str, str]:
    """The design's files, with `rs_rom` as one table of words rather than one for each column."""
    files, rom = dict(design.files), f"{design.top}_rs_rom.sv"
    if rom in files:
        ports, end, _ = files[rom].partition("\n);\n")
        files[rom] = ports + end + _BY_WORDS
    return files


def as_memories(verilog: str) -> str:
    return _MARKED.sub(_memory, verilog)


def _memory(cell: re.Match[str]) -> str:
    """`rom_style` keeps it out of block RAM, as in the SystemVerilog."""
    name, width, bits = f"table{cell['name']}", int(cell["width"]), int(cell["address_bits"])
    contents = int(cell["digits"].replace("x", "0"), _BASES[cell["base"]])
    rows = "".join(
        f"      {bits}'d{at}: {name} = {width}'h{(contents >> width * at) % 2**width:x};\n"
        for at in range(2**bits)
    )
    return (
        f"  function [{width - 1}:0] {name}(input [{bits - 1}:0] address);\n"
        '    (* rom_style = "logic" *)\n'
        f"    case (address)\n{rows}      default: {name} = {width}'bx;\n    endcase\n"
        "  endfunction\n"
        f"  assign {cell['word']} = {name}({cell['address']});\n"
    )
