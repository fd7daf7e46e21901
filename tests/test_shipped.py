"""The shipped measurements are whole, and show what the project claims."""

import re

import pytest

import measurements
from ringsmith import records
from ringsmith.catalogue.registry import BASELINES
from ringsmith.cores import full_name
from ringsmith.explore import Limits, explore
from ringsmith.measure import measure
from support.common import (
    ALL_PRESETS,
    AREA_TOLERANCE,
    QUICK_BASELINES,
    QUICK_PRESETS,
    ROOT,
    sweep_but,
)

pytestmark = pytest.mark.usefixtures("shipped_only")
QUICK = [*QUICK_PRESETS, *QUICK_BASELINES, "rlwe:n=256", "falcon:preset=small", "random"]
IN_CI = [each for each in QUICK if not re.search("mac=tina|preset=fast|n=512", each)]


def test_all_are_there_and_wanted_and_the_presets_are_current():
    assert not measurements.report("presets")


@pytest.mark.sweep
def test_all_that_the_docs_show_are_current():
    assert not measurements.report("docs")


def test_an_edit_makes_only_the_presets_due(edit_rtl):
    edit_rtl("mac/rs_slide_drain.sv", "c_data_i + next_q", "next_q + c_data_i")
    builds = map(full_name, measurements.STANDARD_BUILDS)
    due = sorted(f"lags: {name} on xc7" for name in builds if "slide" in name)
    assert due and measurements.report("presets") == due


@pytest.mark.parametrize(
    "core", sweep_but(IN_CI, dict.fromkeys([*ALL_PRESETS, *QUICK]), quick=QUICK[:1])
)
def test_the_tools_give_the_shipped_figures(core):
    if not measurements.is_current(core, "xc7"):
        pytest.skip("its record lags")
    measured, shipped = measure(core), measurements.shipped(core, "xc7")
    assert vars(measured) | {"tools": None} == vars(shipped) | {"tools": None}


@pytest.mark.sweep
@pytest.mark.parametrize("core", ALL_PRESETS)
def test_the_tools_give_the_shipped_clock_rates(core):
    seeds = len(records.last_shipped(full_name(core), "ecp5").rates)
    shipped = measurements.shipped(core, "ecp5", seeds)
    assert measure(core, "ecp5", seeds=seeds).fmax_mhz == shipped.fmax_mhz


def ours_and_theirs(question, target):
    points = explore(question, target, limits=Limits(dsps=0, brams=0)).points
    theirs = [point for point in points if point.architecture in BASELINES]
    assert {point.architecture for point in theirs} == set(BASELINES)
    return [point for point in points if point not in theirs], theirs


@pytest.mark.parametrize("target", ["xc7", "ecp5"])
@pytest.mark.parametrize("question", ["mac:n={}", "rblwe:n={},single_use=no"])
@pytest.mark.parametrize("n", [256, 512])
def test_one_of_ours_beats_each_point_of_the_papers(n, question, target):
    ours, theirs = ours_and_theirs(question.format(n), target)
    for point in theirs:
        assert any(each.area < point.area and each.time < point.time for each in ours), point.core


@pytest.mark.parametrize("n", [256, 512])
def test_cells_times_microseconds_are_a_third_of_the_papers_best(n):
    ours, theirs = ours_and_theirs(f"mac:n={n}", "ecp5")
    assert 3 * min(each.area_delay for each in ours) <= min(each.area_delay for each in theirs)


@pytest.mark.parametrize("n", [256, 512])
def test_balanced_is_the_best_multiplier_for_area_times_cycles(n):
    assert explore(f"mac:n={n}").best.core == explore(f"mac:n={n},preset=balanced").best.core


@pytest.mark.parametrize("n", [256, 512])
def test_the_readmes_gain_is_over_the_strongest_build_of_a_papers_design(n):
    ours, theirs = (
        min(points, key=lambda point: point.area_delay)
        for points in ours_and_theirs(f"mac:n={n}", "xc7")
    )
    readme = (ROOT / "README.md").read_text()
    gain = f"{theirs.area_delay / ours.area_delay:.1f} ×"
    assert re.search(rf"(?m)^\| `{theirs.core}` .* {gain} \|$", readme)
    assert n != 256 or f"takes {gain} fewer" in readme


@pytest.mark.parametrize(("n", "ceiling"), [(256, 694_000), (512, 2_215_000)])
def test_an_encryptions_luts_times_cycles(n, ceiling):
    assert explore(f"rblwe:n={n},single_use=no", operation="encrypt").best.area_delay <= ceiling


def test_the_fastest_multiplier():
    fastest = explore("mac:n=512", limits=Limits(luts=9_000), minimize="cycles").best
    assert fastest.cycles <= 170


def test_a_decryptions_luts_times_cycles():
    assert explore("rblwe:n=256,single_use=no").best.area_delay <= 340_340


def test_the_fastest_ring_lwe_exchange():
    points = explore("rlwe:n=256,single_use=no", limits=Limits(luts=3_900)).points
    assert min(point.cycles["encrypt"] + point.cycles["decrypt"] for point in points) <= 986


def test_the_best_falcon_is_the_one_with_two_lanes():
    best = explore("falcon:n=512").best
    assert best.cycles <= 1_602 and best.area_delay <= 10_059_000 * AREA_TOLERANCE


@pytest.mark.parametrize(("question", "luts"), [("mlkem:set=512", 1_500), ("mldsa:set=44", 1_700)])
def test_the_smallest_builds_of_the_standards(question, luts):
    assert explore(question, minimize="area").best.luts <= luts
