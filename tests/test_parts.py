"""`--part`: names of parts, presets that suit them, and whether a core fits."""

import json

import pytest

from measurements import STANDARD_BUILDS
from ringsmith import hdl, targets
from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.protocol import queued
from ringsmith.check.rules import BEHAVIOUR, first_fault
from ringsmith.device.simulator import simulate
from ringsmith.errors import InputError, ToolError
from ringsmith.generate import generate
from ringsmith.measure import PARTS, measure, synthesise
from ringsmith.sim.cycles import count_cycles
from ringsmith.tools import nextpnr, yowasp
from support.common import GEARED, ROOT, STALLING, ringsmith, sweep_but

PAGE = ROOT / "docs/guides/parts.md"
TINY = "slide:n=8,lanes=2"
ROUTED = [chip.name for each in targets.TARGETS.values() if each.router for chip in each.chips]


@pytest.mark.parametrize(
    ("typed", "name", "target"),
    [
        (" UP5K", "up5k", "ice40"),
        ("iCE40HX8K-CT256", "hx8k", "ice40"),
        ("12k", "ecp5-12k", "ecp5"),
        ("LFE5U-45F-6BG381C", "ecp5-45k", "ecp5"),
        ("GW1NR-LV9QN88PC6/I5", "gw1nr-9", "gowin"),
        ("xc7a35tcpg236-1", "xc7a35t", "xc7"),
    ],
)
def test_a_part_picks_its_target(typed, name, target):
    for flow in (targets.choose(None, typed), targets.choose(target, typed)):
        assert (flow.chip.name, flow.name) == (name, target)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"part": "xc7a200t"}, f"no part 'xc7a200t'; use {', '.join(PARTS[:-1])} or {PARTS[-1]}"),
        ({"part": ""}, "no part ''"),
        ({"part": "up5k", "target": "xc7"}, "belongs to the target ice40, not xc7"),
        ({"bus": "wishbone"}, "cannot be a peripheral"),
        ({"entropy": "internal"}, "takes no randomness"),
    ],
)
def test_bad_input_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        measure(TINY, **options)


def test_no_part_changes_a_presets_ports_or_a_full_name():
    for name in STANDARD_BUILDS:
        usual = resolve(name)
        for chip in targets.PARTS.values():
            suited = resolve(name, part=chip)
            assert hdl.top_ports(suited) == hdl.top_ports(usual), (name, chip.name)
            assert resolve(suited.name).module_parameters == suited.module_parameters
            assert resolve(usual.name, part=chip).name == usual.name


@pytest.mark.parametrize(
    ("name", "part", "values"),
    [
        ("rblwe", "xc7a35t", {"mac": "subset", "lanes": 104}),
        ("rblwe", "ecp5-25k", {"mac": "subset", "lanes": 128}),
        ("rblwe:lanes=104", "ecp5-25k", {"mac": "subset", "lanes": 104}),
        ("rblwe", "up5k", {"mac": "fir", "ram": "block"}),
        ("rblwe:preset=tiny", "gw1nr-9", {"mac": "slide", "ram": "block"}),
        ("rblwe:preset=tiny,ram=lut", "gw1nr-9", {"ram": "lut"}),
        ("mac", "ecp5-25k", {"lanes": 64, "ports": "balanced"}),
    ],
)
def test_a_preset_suits_the_part_and_given_keys_override_it(name, part, values):
    assert values.items() <= resolve(name, part=targets.find_part(part)).values.items()


def test_the_12k_has_its_own_size_and_not_its_dies():
    die = {
        "TRELLIS_COMB": {"used": 13_000, "available": 24_288},
        "DP16KD": {"used": 33, "available": 56},
    }
    nextpnr.require_room("it", targets.choose(None, "25k").router, die)
    with pytest.raises(nextpnr.Misfit, match=r"cells of 12,144 \(856 too many\) and 33 block RAMs"):
        nextpnr.require_room("it", targets.choose(None, "12k").router, die)


def test_a_failed_placement_is_a_misfit_and_a_broken_tool_is_not():
    with pytest.raises(nextpnr.Misfit, match="legal placement"), nextpnr.placing("it"):
        raise ToolError("nextpnr failed: ERROR: Unable to find legal placement for all cells; see")
    with pytest.raises(ToolError, match="status 9"), nextpnr.placing("it"):
        raise ToolError("nextpnr failed: exit status 9")


def test_only_gowin_needs_its_extra(monkeypatch, tmp_path):
    found = yowasp.metadata.Distribution.discover

    def without_gowin(**query):
        return iter(()) if "gowin" in query.get("name", "") else found(**query)

    monkeypatch.setattr(yowasp.metadata.Distribution, "discover", without_gowin)
    with pytest.raises(ToolError, match=r"pip install '.\[gowin\]'"):
        measure(TINY, part="gw2ar-18")
    generate(TINY, tmp_path, part="gw1nr-9")
    assert "-family gw1n" in (tmp_path / "synth_gowin.ys").read_text()


def test_a_generated_folder_suits_the_part(tmp_path):
    made = generate("mac:preset=tiny", tmp_path, part="UP5K")
    assert (made.core, made.part) == ("slide:n=256,lanes=4,ram=block", "up5k")
    assert "-dsp -spram" in (tmp_path / "synth_ice40.ys").read_text()
    assert "ringsmith measure CORE --part up5k\n" in (tmp_path / "datasheet.md").read_text()
    assert json.loads((tmp_path / "manifest.json").read_text())["part"] == "up5k"

    generate("mac:preset=tiny", tmp_path, part="xc7z020")
    assert "xc7z020clg400-1" in (tmp_path / "vivado.tcl").read_text()
    assert "-dsp" not in (tmp_path / "synth_ice40.ys").read_text()


@pytest.mark.parametrize("part", sweep_but(["up5k", "gw1nr-9"], ROUTED, quick=[]))
def test_a_core_is_routed_on_the_part(part):
    measured = measure(TINY, part=part)
    assert (measured.part, measured.fits, measured.fit_by) == (part, True, "routing")
    assert measured.fmax_mhz > 27
    assert 0 < measured.luts < measured.available["luts"]


@pytest.mark.sweep
@pytest.mark.parametrize("part", ROUTED)
def test_a_parts_size_is_the_routers(part):
    flow = targets.choose(None, part)
    usage = nextpnr._report("", synthesise(resolve(TINY), flow), "--pack-only")["utilization"]
    die = targets.find_part("25k" if part == "ecp5-12k" else part).fabric
    counts = [usage[cell]["available"] for cell in (flow.router.logic_cell, flow.router.block_ram)]
    assert counts == [die.luts, die.brams]


@pytest.mark.thorough
def test_without_a_router_the_fit_is_said_to_be_a_count():
    shown = ringsmith("measure", "mac:preset=tiny", "--part", "xc7a35t")
    assert shown.returncode == 0
    assert "of 20,800" in shown.stdout
    assert "is a count" in shown.stdout


@pytest.mark.sweep
def test_too_large_a_core_exits_1_with_its_figures_and_its_shortfall():
    shown = ringsmith("measure", "subset:n=128", "--part", "up5k", "--json")
    measured = json.loads(shown.stdout)
    assert (shown.returncode, measured["fits"], measured["fmax_mhz"]) == (1, False, None)
    assert f"of 5,280 ({measured['luts'] - 5_280:,} too many)" in shown.stderr


@pytest.mark.sweep
def test_a_bus_and_the_random_unit_are_counted():
    options = [{}, {"bus": "axi4-lite"}, {"bus": "axi4-lite", "entropy": "internal"}]
    bare, on_bus, whole = (
        measure("rblwe:n=256,preset=tiny", part="up5k", seeds=0, **each) for each in options
    )
    assert bare.luts < on_bus.luts < whole.luts
    assert whole.cycles == bare.cycles


@pytest.mark.parametrize("name", sweep_but(GEARED[:1] + GEARED[-1:], GEARED, quick=[]))
def test_a_multiplier_behind_a_presets_ports_keeps_the_contract(name):
    core = resolve(name)
    for rule in BEHAVIOUR:
        assert first_fault(core, rule) is None, rule
    jobs = known_answers(core, seed=1)
    with simulate(core) as simulator:
        assert simulator.check(queued(jobs)).cycles <= len(jobs) * count_cycles(core)
        for traffic in STALLING:
            simulator.check(queued(jobs), traffic)


@pytest.mark.sweep
@pytest.mark.parametrize("part", ["up5k", "gw1nr-9", "ecp5-12k"])
@pytest.mark.parametrize("name", ["mac", "rblwe", "rlwe"])
def test_the_defaults_fit_the_smallest_parts(name, part):
    made = measure(name, part=part)
    assert (made.fits, made.fit_by) == (True, "routing")


def test_the_page_has_each_parts_size():
    for name in PARTS:
        flow = targets.choose(None, name)
        sizes = " | ".join(f"{count:,}" for count in flow.chip.fabric.available.values())
        assert f"| `{name}` | {flow.name} | {sizes} |" in PAGE.read_text()
        assert flow.name != "gowin" or flow.chip.title in PAGE.read_text()
