"""The target asic: its netlist, its timing by OpenSTA, and its energy."""

import csv
import json
import re
import shutil
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

import energy as energy_table
from ringsmith import hdl, targets
from ringsmith.asic import library, timing
from ringsmith.asic.energy import EnergyModel
from ringsmith.asic.switching import activities
from ringsmith.asic.synthesis import synthesise
from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.protocol import beat_values
from ringsmith.check.faults import zeros
from ringsmith.errors import CheckError, InputError, ToolError
from ringsmith.explore import Limits, explore
from ringsmith.measure import measure
from support.common import own_multiplier, ringsmith, sweep_but
from support.liberty import OSU018, added, energies, leakages, needs_opensta, round_library, toggler

SMALL = "slide:n=8"
PERIOD = 10  # nanoseconds


def with_the_tools(test):
    return pytest.mark.thorough(needs_opensta(test))


@pytest.fixture
def round_file(tmp_path):
    file = tmp_path / "a [b] $c {d};.lib"
    file.write_text(round_library())
    return file


def mapped(name, file=OSU018):
    return synthesise(name, hdl.design(resolve(name)), library.read(file))


def uniformly(cells, activity):
    """Our power and OpenSTA's in milliwatts: internal, switching and leakage."""
    changes = [0, 0, *[activity] * (cells.net_count - 2)]
    changes[cells.clock] = 2
    ours = EnergyModel(cells).energy(changes, PERIOD, {})
    asked = f"clock_at {PERIOD}\nset_power_activity -global -activity {activity}\n"
    printed = timing.analyse(cells, f"{asked}report_power -digits 5\n")
    theirs = re.search(r"^Total +(\S+) +(\S+) +(\S+)", printed, re.M).groups()
    return (
        [each / PERIOD for each in (ours.internal, ours.switching, ours.leakage)],
        [1000 * float(each) for each in theirs],
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"target": "asic"}, "needs --liberty"),
        ({"target": "asic", "liberty": "absent.lib"}, "cannot read absent.lib"),
        ({"target": "ecp5", "liberty": "cells.lib"}, "is for the target asic, not ecp5"),
        ({"part": "up5k", "liberty": "cells.lib"}, "is for the target asic, not ice40"),
    ],
)
def test_the_target_and_the_library_go_together(options, message):
    for verb in (measure, explore):
        with pytest.raises(InputError, match=message):
            verb(SMALL, **options)


def test_questions_that_the_target_cannot_answer_are_refused(round_file):
    with pytest.raises(InputError, match="xc7 has no energy"):
        explore(SMALL, minimize="energy")
    with pytest.raises(InputError, match="xc7 has no area in µm²"):
        explore(SMALL, limits=Limits(area_um2=5))
    with pytest.raises(InputError, match="no LUTs"):
        explore(SMALL, "asic", liberty=round_file, limits=Limits(luts=5))
    round_file.write_text(round_library().replace("internal_power", "other"))
    with pytest.raises(InputError, match="has no internal_power"):
        explore(SMALL, "asic", liberty=round_file, minimize="energy")


def test_a_missing_opensta_is_named_before_any_tool_runs(round_file, monkeypatch, tool_runs):
    monkeypatch.setenv("PATH", str(round_file.parent))
    timing.opensta.cache_clear()
    for verb in (measure, explore):
        with pytest.raises(ToolError, match=r"OpenSTA is missing.*apt install opensta"):
            verb(SMALL, "asic", liberty=round_file)
    assert not tool_runs


@with_the_tools
@pytest.mark.parametrize("scale", [1, 1000])
def test_the_clock_rate_is_what_one_works_out_by_hand(round_file, scale):
    round_file.write_text(round_library(scale))
    rate = timing.fmax_mhz("toggler", toggler(library.read(round_file)))
    assert rate == pytest.approx(1000 / (0.3 + 0.1 + 0.2), rel=1e-3)


@with_the_tools
@pytest.mark.parametrize("activity", [0.1, 0.5])
@pytest.mark.parametrize("name", [SMALL, "lfsr:n=16", "ntt:n=16"])
def test_the_arithmetic_is_within_15_percent_of_openstas(name, activity, round_file):
    # An idle flip-flop's clock pin rises and falls once a cycle, which here costs 0.8 pJ.
    # OpenSTA 2.0.17 charges that for the rise, and again for the fall.
    (ours, *_), (theirs, *_) = uniformly(toggler(library.read(round_file)), 0)
    overcharge = round(theirs / ours)
    assert ours * PERIOD == pytest.approx(0.8) and overcharge in (1, 2)
    assert theirs == pytest.approx(overcharge * ours, rel=1e-3)

    ours, (internal, switching, leakage) = uniformly(mapped(name), activity)
    assert ours[0] == pytest.approx(internal / overcharge, rel=0.15)
    assert ours[1:] == pytest.approx([switching, leakage], rel=0.01)


@with_the_tools
def test_the_switching_is_that_of_the_operands():
    core, cells = resolve(SMALL), mapped(SMALL)
    *_, before, job = jobs = known_answers(core)
    changes, cycles, _ = activities(core, cells, jobs)["multiply"]
    assert (cycles, changes[cells.clock]) == (core.cycles, 2 * core.cycles)
    earlier, beats = (beat_values(core.stream("d"), each.streams["d"]) for each in (before, job))
    flipped = sum((old ^ new).bit_count() for old, new in pairwise([earlier[-1], *beats]))
    assert sum(changes[net] for net in cells.inputs["d_data_i"]) == flipped

    idle = replace(job, streams=zeros(job.streams))
    quiet = activities(core, cells, [idle, idle])["multiply"].changes
    assert 0 < sum(quiet) < sum(changes) / 2


@pytest.mark.thorough
def test_conditions_are_weighed_by_the_states_that_the_simulation_passes_through(round_file):
    """A flip-flop's D differs from its Q for just the cycle before each change of Q."""
    by_state = {"RN !D !Q QN": 1, "RN D Q !QN": 1, "RN D !Q QN": 5, "RN !D Q !QN": 5, "!RN": 1000}
    leaking = leakages({"CLK Q !QN": 8, "CLK !Q QN": 8, "!CLK": 2, "Q QN": 1000})
    plain = round_library(flip_flops=["reset"])
    text = added(added(plain, "reset", leaking), "reset", energies(by_state), "CLK")
    round_file.write_text(added(text, "inv", leakages({"A !Y": 3, "!A Y": 3, "A Y": 1000})))
    core, cells = resolve(SMALL), mapped(SMALL, round_file)
    job = known_answers(core)[0]
    changes, cycles, states = activities(core, cells, [job, job, job])["multiply"]
    used = Counter(each.cell.name for each in cells.instances)

    clock_alone = [count * (net == cells.clock) for net, count in enumerate(changes)]
    energy = EnergyModel(cells).energy(clock_alone, 1e6, states)
    flips = sum(changes[each.nets["Q"]] for each in cells.instances if each.cell.flip_flop)
    resting = used["reset"] * cycles - flips
    assert 0 < flips < resting / 2
    assert energy.internal == pytest.approx(2 * (1 * resting + 5 * flips), rel=1e-3)
    assert energy.leakage == pytest.approx(used.total() + 4 * used["reset"] + 2 * used["inv"])


@with_the_tools
def test_a_netlist_that_computes_something_else_gets_no_energy():
    core, cells = resolve(SMALL), mapped(SMALL)
    nand, nor = (cells.library.cell(name) for name in ("NAND2X1", "NOR2X1"))
    swapped = [e._replace(cell=nor) if e.cell.name == nand.name else e for e in cells.instances]
    with pytest.raises(CheckError, match=r"the netlist of slide.* (differs|hung|withdrew)"):
        activities(core, replace(cells, instances=swapped), known_answers(core))


@with_the_tools
@pytest.mark.usefixtures("own_records")
def test_the_figures_follow_the_librarys_content_and_not_its_name(round_file, tool_runs):
    first = measure(SMALL, "asic", liberty=round_file)
    used = [each.cell.name for each in mapped(SMALL, round_file).instances]
    areas = {"dff": 20, "nand": 4, "nor": 4, "buf": 3, "inv": 2}  # and none that is left out
    assert first.area_um2 == sum(areas[name] for name in used)
    assert (first.gate_equivalents, first.ffs) == (round(first.area_um2 / 4), used.count("dff"))
    assert first.energy_pj > first.ffs * first.cycles * (0.8 + 0.04)  # the clock pins alone
    assert (first.luts, first.library) == (None, "round at 2 V")

    tool_runs.clear()
    assert measure(SMALL, "asic", liberty=shutil.copy(round_file, f"{round_file}2")) == first
    assert not tool_runs

    question = f"{SMALL},lanes={resolve(SMALL).values['lanes']}"
    assert explore(question, "asic", liberty=round_file).best.energy_pj == first.energy_pj
    round_file.write_text(round_library().replace('"0.6"', '"1.6"'))
    dearer = explore(question, "asic", liberty=round_file).best
    assert dearer.energy_pj == pytest.approx(first.energy_pj + first.ffs * first.cycles)


@with_the_tools
def test_without_opensta_or_power_tables_there_is_still_an_area(round_file, monkeypatch):
    round_file.write_text(round_library().replace("internal_power", "other"))
    timed = measure(SMALL, "asic", liberty=round_file)
    assert timed.fmax_mhz > 0 and timed.energy_pj is None
    monkeypatch.setattr(timing, "opensta", lambda: pytest.fail("OpenSTA was asked for"))
    bare = measure(SMALL, "asic", liberty=round_file, seeds=0)
    assert (bare.area_um2, bare.fmax_mhz) == (timed.area_um2, None)


@with_the_tools
def test_an_asynchronous_reset_and_a_gated_clock_are_simulated(tmp_path):
    storing = "if (d_ready_o) d_bytes[j_q] <= d_data_i;"
    gating = """
      logic open_q, gated;
      always_ff @(negedge clk_i) open_q <= d_ready_o;
      assign gated = clk_i && open_q;
      always_ff @(posedge gated) d_bytes[j_q] <= d_data_i;
      always_ff @(posedge clk_i or posedge rst_i)
        if (rst_i) resetting_q <= 1; else resetting_q <= 0;
    """
    edits = [
        (storing, ""),
        ("logic step;", "logic step, resetting_q;"),
        ("  assign k =", f"{gating}  assign k ="),
        ("g_ready_o = state_q == LoadG", "g_ready_o = state_q == LoadG && !resetting_q"),
    ]
    plain, gated = (
        measure(own_multiplier(tmp_path / name, *each), "asic", liberty=OSU018)
        for name, each in (("plain", ()), ("gated", edits))
    )
    assert {"DFFSR", "DFFNEGX1"} <= {each.cell.name for each in mapped(gated.core).instances}
    assert gated.energy_pj < 0.8 * plain.energy_pj


@with_the_tools
def test_explore_finds_the_least_energy(tmp_path):
    done = ringsmith(
        *("explore", "slide:n=8,lanes=any", "--target", "asic", "--liberty", OSU018),
        *("--minimize", "energy", "--json", "--csv", "all.csv", "--html", "all.html"),
        cwd=tmp_path,
    )
    points = [json.loads(line) for line in done.stdout.splitlines()]
    (best,) = (point for point in points if point["best"])
    assert len(points) > 1 and best["energy_pj"] == min(point["energy_pj"] for point in points)
    assert best["power_mw"] == pytest.approx(best["energy_pj"] / best["delay_us"] / 1000, rel=0.01)
    rows = csv.DictReader((tmp_path / "all.csv").read_text().splitlines())
    assert [float(row["energy_pj"]) for row in rows] == [point["energy_pj"] for point in points]
    for text in (done.stderr, (tmp_path / "all.html").read_text()):
        assert "before layout" in text and "estimate" in text

    smallest = min(point["area_um2"] for point in points)
    within = explore(
        "slide:n=8,lanes=any", "asic", liberty=OSU018, limits=Limits(area_um2=smallest)
    )
    assert {point.area_um2 for point in within.points} == {smallest} and within.over_limits


@needs_opensta
@pytest.mark.sweep
def test_a_scheme_has_an_energy_for_each_operation():
    measured = measure("rblwe:n=256,preset=small,single_use=no", "asic", liberty=OSU018)
    assert list(measured.energy_pj) == list(measured.cycles)
    assert 1.8 < measured.energy_pj["encrypt"] / measured.energy_pj["decrypt"] < 2.2


@needs_opensta
@pytest.mark.sweep
def test_a_peripheral_is_timed_by_its_bus_clock():
    measured = measure("rblwe:n=256,preset=tiny", "asic", liberty=OSU018, bus="axi4-lite")
    assert measured.fmax_mhz > 100 and measured.energy_pj is None


ROWS = {row.core: row for row in energy_table.rows()}


@needs_opensta
@pytest.mark.parametrize("core", sweep_but(["mac:n=256,preset=small"], ROWS, quick=()))
def test_the_results_page_has_todays_energies(core):
    assert ROWS[core].cells == energy_table.filled(ROWS[core]), "run scripts/energy.py"


def test_presets_follow_the_cells_and_given_keys_override_them():
    def in_cells(name):
        return resolve(name, part=targets.find("asic").suited)

    assert in_cells("mac:n=256").name == resolve("fir:n=256,taps=128,step=4").name
    assert in_cells("rblwe:n=512").multiplier.name == resolve("fir:n=512,taps=256,step=4").name
    assert in_cells("mac:lanes=64").architecture == "subset"
    for name in ("mac:preset=small", "mlkem", "rlwe", "falcon"):
        assert in_cells(name).name == resolve(name).name


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("mac:n=256,preset=balanced", "lfsr:n=256,segments=2"),
        ("rblwe:n=256,preset=balanced", "rblwe:n=256,mac=lfsr,segments=2"),
    ],
)
def test_the_default_beats_the_best_published_design_in_cells(ours, theirs):
    def figures(core):
        cells = ROWS[core].cells
        headings = ("Gate equivalents", energy_table.CYCLES, energy_table.ENERGY)
        return [int(cells[each].replace(",", "")) for each in headings]

    (area, cycles, energy), (their_area, their_cycles, their_energy) = (
        figures(ours),
        figures(theirs),
    )
    assert area <= their_area and energy < their_energy
    assert 2 * area * cycles <= their_area * their_cycles
