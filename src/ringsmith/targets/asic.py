"""A user's own standard cells, with every memory in flip-flops. `ringsmith.asic` runs this flow."""

from ringsmith.spec import Chip, Fabric, Target

LIBRARY_FILE, CONSTRAINTS_FILE = "cells.lib", "abc.constr"
# sky130's isolation, probe and delay cells, which ABC would take for plain gates and buffers.
LEFT_OUT = ("*lpflow*", "*probe*", "*dly*")
MOST_LOADS = 10  # pins on one net

_LIBERTY = " ".join([f"-liberty {LIBRARY_FILE}", *(f"-dont_use {each}" for each in LEFT_OUT)])
# Without buffers, one gate would drive a whole memory's enables, and set the clock rate.
_ABC = f"+strash;&get,-n;&dch;&nf;&put;topo;buffer,-p,-N,{MOST_LOADS};upsize;dnsize"

# Small memories are no more costly than large ones here, and there is no block RAM.
_FABRIC = Fabric(lut_inputs=0, lut_ram=True, luts=0, ffs=0, dsps=0, brams=0)

TARGET = Target(
    name="asic",
    rank=6,
    script=(
        "setattr -unset ram_style",
        "synth -top {top} -flatten -noabc",
        "chformal -remove",
        "delete t:$print t:$scopeinfo",
        # ABC sees no pin of a flip-flop, so it can time and buffer an enable only as a multiplexer.
        "dffunmap",
        f"dfflibmap {_LIBERTY}",
        f"abc {_LIBERTY} -constr {CONSTRAINTS_FILE} -script {_ABC}",
        "setundef -zero",
        "opt_clean -purge",
    ),
    cells={},
    area_unit="µm²",
    takes_library=True,
    swept_as=Chip(name="cells", title="standard cells", spellings="", fabric=_FABRIC),
)
