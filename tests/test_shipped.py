"""The shipped measurements are current, and show what the project claims."""

import pytest

import measurements
from ringsmith.catalogue.registry import BASELINES
from ringsmith.explore import Limits, explore
from ringsmith.measure import measure
from support.common import ALL_PRESETS, QUICK_BASELINES, QUICK_PRESETS, sweep_but

pytestmark = pytest.mark.usefixtures("shipped_only")
QUICK = [*QUICK_PRESETS, *QUICK_BASELINES, "rlwe:n=256", "falcon:preset=small", "random"]


def test_all_are_current_and_wanted():
    assert not measurements.report()


@pytest.mark.parametrize(
    "core", sweep_but(QUICK, dict.fromkeys([*ALL_PRESETS, *QUICK]), quick=QUICK[:1])
)
def test_the_tools_give_the_shipped_figures(core):
    measured, shipped = measure(core), measurements.shipped(core, "xc7")
    assert vars(measured) | {"tools": None} == vars(shipped) | {"tools": None}


@pytest.mark.sweep
@pytest.mark.parametrize("core", ALL_PRESETS)
def test_the_tools_give_the_shipped_clock_rates(core):
    assert measure(core, "ecp5", seeds=3).fmax_mhz == measurements.shipped(core, "ecp5").fmax_mhz


def ours_and_theirs(question, target):
    points = explore(question, target, limits=Limits(dsps=0, brams=0)).points
    theirs = [point for point in points if point.architecture in BASELINES]
    assert {point.architecture for point in theirs} == set(BASELINES)
    return [point for point in points if point not in theirs], theirs


@pytest.mark.parametrize("target", ["xc7", "ecp5"])
@pytest.mark.parametrize("question", ["mac:n=256", "mac:n=512", "rblwe:n=256", "rblwe:n=512"])
def test_one_of_ours_beats_each_point_of_the_papers(question, target):
    ours, theirs = ours_and_theirs(question, target)
    for point in theirs:
        assert any(each.area < point.area and each.time < point.time for each in ours), point.core


@pytest.mark.parametrize("n", [256, 512])
def test_cells_times_microseconds_are_a_third_of_the_papers_best(n):
    ours, theirs = ours_and_theirs(f"mac:n={n}", "ecp5")
    assert 3 * min(each.area_delay for each in ours) <= min(each.area_delay for each in theirs)


@pytest.mark.parametrize("n", [256, 512])
def test_balanced_is_the_best_multiplier_for_area_times_cycles(n):
    assert explore(f"mac:n={n}").best.core == explore(f"mac:n={n},preset=balanced").best.core
