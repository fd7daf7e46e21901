"""No preset grows unnoticed. Refreshing the measurements does not move ceilings.toml."""

import tomllib

import pytest

from measurements import shipped
from ringsmith.measure import measure
from support.common import ROOT, STANDARD_BUILDS

CEILINGS = tomllib.loads((ROOT / "tests/ceilings.toml").read_text())


def costs(measured):
    cycles = measured.cycles if isinstance(measured.cycles, dict) else {"cycles": measured.cycles}
    return {"luts": measured.luts, "ffs": measured.ffs, **cycles}


def grown(core, measured):
    return {name: cost for name, cost in costs(measured).items() if cost > CEILINGS[core][name]}


@pytest.mark.parametrize("core", STANDARD_BUILDS)
def test_nothing_has_grown(core):
    """A record is shipped only for the RTL that it was measured on."""
    measured = shipped(core, "xc7")
    assert not grown(core, measured)
    assert costs(measured) == CEILINGS[core], "it has shrunk: lower its ceilings to keep the gain"


@pytest.mark.thorough
def test_a_ram_that_turns_into_flip_flops_is_noticed(edit_rtl):
    edit_rtl("common/rs_ram.sv", '"distributed"', '"registers"')
    core = "mac:n=256,preset=tiny"
    assert grown(core, measure(core)).keys() == {"luts", "ffs"}
