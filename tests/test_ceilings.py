"""No preset grows unnoticed. Refreshing the measurements does not move ceilings.toml."""

import tomllib
from dataclasses import replace

import pytest

from measurements import STANDARD_BUILDS, is_current, shipped
from ringsmith.explore.budget import of_operation
from ringsmith.measure import measure
from support.common import AREA_TOLERANCE, ROOT

CEILINGS = tomllib.loads((ROOT / "tests/ceilings.toml").read_text())


def costs(measured):
    cycles = measured.cycles if isinstance(measured.cycles, dict) else {"cycles": measured.cycles}
    return {"luts": measured.luts, "ffs": measured.ffs, **cycles}


def grown(core, measured):
    allowed = {
        name: ceiling * AREA_TOLERANCE if name in ("luts", "ffs") else ceiling
        for name, ceiling in CEILINGS[core].items()
    }
    return {name: cost for name, cost in costs(measured).items() if cost > allowed[name]}


@pytest.mark.parametrize("core", STANDARD_BUILDS)
def test_nothing_has_grown(core):
    assert is_current(core, "xc7"), "run `make measurements`"
    assert not grown(core, shipped(core, "xc7"))


def test_area_has_a_tolerance_and_cycles_have_none():
    core = "mac:n=256,preset=balanced"
    most, measured = CEILINGS[core], shipped(core, "xc7")
    near = replace(measured, luts=most["luts"] + 5, ffs=1, cycles=most["cycles"])
    assert not grown(core, near)
    over = replace(near, luts=most["luts"] * 103 // 100, cycles=most["cycles"] + 1)
    assert grown(core, over).keys() == {"luts", "cycles"}


@pytest.mark.thorough
def test_a_ram_that_turns_into_flip_flops_is_noticed(edit_rtl):
    edit_rtl("common/rs_ram.sv", '"distributed"', '"registers"')
    core = "mac:n=256,preset=tiny"
    assert grown(core, measure(core)).keys() == {"luts", "ffs"}


@pytest.mark.parametrize(
    ("core", "most"),
    [("mlkem:set=512,preset=fast", 15_500_000), ("mldsa:set=44,preset=fast", 36_000_000)],
)
def test_the_fast_standards_keep_their_products(core, most):
    measured = shipped(core, "xc7")
    assert measured.luts * of_operation(measured.cycles, None) <= most
