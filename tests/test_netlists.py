"""What synthesis makes of each preset still gives the known answers."""

from dataclasses import replace

import pytest

from measurements import STANDARD_BUILDS, shipped
from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.protocol import queued
from ringsmith.device.simulator import simulate
from ringsmith.errors import CheckError
from ringsmith.tools import verilator
from support.common import ON_THE_UP5K, STALLING, prove_but
from support.netlist import synthesised

QUICK = ["mac:n=256,preset=tiny"]


@pytest.fixture(autouse=True)
def unoptimised(monkeypatch):
    """GCC would take a quarter of an hour over the few huge functions of a large netlist."""
    monkeypatch.setattr(verilator, "_MAKE", (*verilator._MAKE, "OPT_FAST=-O0"))
    monkeypatch.setattr(
        verilator, "_FOREIGN", (*verilator._FOREIGN, "--output-split-cfuncs", "500")
    )


def passes_known_answers(core, design):
    """It gets only the RTL's cycles, since a netlist that hangs would run for hours."""
    job = queued(known_answers(core))
    with simulate(core) as simulator:
        cycles = simulator.check(job, STALLING[2]).elapsed
    with simulate(core, design=design) as simulator:
        simulator.check(job, replace(STALLING[2], cycle_limit=cycles))


@pytest.mark.parametrize("name", prove_but(QUICK, STANDARD_BUILDS, quick=[]))
def test_the_netlist_passes_known_answers(name):
    # Yosys has no model of what a 7-series block RAM does, but has one for iCE40's.
    target = "ice40" if shipped(name, "xc7").brams else "xc7"
    passes_known_answers(resolve(name), synthesised(resolve(name), target))


@pytest.mark.prove
@pytest.mark.parametrize("name", ON_THE_UP5K.values())
def test_the_netlist_for_the_up5k_passes_known_answers(name):
    """Its tables are the contents of block RAMs, and it has SPRAM and DSP blocks."""
    passes_known_answers(resolve(name), synthesised(resolve(name), "ice40", "up5k"))


@pytest.mark.thorough
def test_a_wrong_cell_is_noticed():
    core = resolve(QUICK[0])
    design = synthesised(core, "xc7")
    cells = design.files["cells.v"].replace("assign O = S ^ {CO[2:0], CI | CYINIT}", "assign O = S")
    with pytest.raises(CheckError):
        passes_known_answers(core, replace(design, files={**design.files, "cells.v": cells}))
