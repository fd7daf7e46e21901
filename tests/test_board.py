"""`ringsmith board`: bitstreams, and the oscillators in them."""

import json

import pytest

from ringsmith import board
from ringsmith.board import catalogue, sources
from ringsmith.catalogue.registry import SCHEMES
from ringsmith.errors import CheckError, InputError
from ringsmith.tools import yosys
from support.common import ringsmith

SYNCHRONISATION = {"icebreaker": "7eaa997e", "ulx3s": "ffffbdb3"}


@pytest.mark.parametrize(
    ("name", "core"),
    [
        pytest.param("icebreaker", None, marks=pytest.mark.thorough),
        pytest.param("ulx3s", None, marks=pytest.mark.sweep),
        pytest.param("icebreaker", "rblwe", marks=pytest.mark.sweep),
        pytest.param("ulx3s", "mlkem:set=512,masked=yes,preset=small", marks=pytest.mark.sweep),
        *(pytest.param("ulx3s", s, marks=pytest.mark.sweep) for s in SCHEMES),
    ],
)
def test_a_bitstream_meets_timing(name, core, tmp_path):
    arguments = ("board", name, *(("--core", core) if core else ("--raw-noise",)), "-o", tmp_path)
    built = json.loads(ringsmith(*arguments, "--json").stdout)
    assert built["fmax_mhz"] >= built["clock_mhz"] == catalogue.find(name).clock_mhz
    bitstream = tmp_path / built["bitstream"]
    assert bytes.fromhex(SYNCHRONISATION[name]) in bitstream.read_bytes()[:200]

    assert built["hold_margin_ns"] > 0
    assert any("ring oscillator's sampler" in note for note in built["timing_notes"]) or core

    told = ringsmith(*arguments)
    assert "No physical board" in told.stdout
    assert all(note in " ".join(told.stderr.split()) for note in built["timing_notes"])
    bitstream.write_bytes(b"mine")
    assert "has been edited" in ringsmith(*arguments).stderr
    assert bitstream.read_bytes() == b"mine"


@pytest.mark.thorough
@pytest.mark.parametrize("name", SYNCHRONISATION)
def test_synthesis_keeps_every_gate_of_the_rings(name):
    chosen = catalogue.find(name)
    design = sources.design(chosen, None)
    netlist = yosys.synthesise("the noise tap", design.top, design.files, chosen.target).netlist
    modules = json.loads(netlist.read_text())["modules"]
    gates = [cell for cell in modules["board"]["cells"].values() if "ring_stage" in cell["type"]]
    assert len(gates) == 4 * (3 + 5 + 7 + 9) + 3  # with the ring whose jitter is measured
    inputs, outputs = ({g["connections"][pin][0] for g in gates} for pin in ("wave_i", "wave_o"))
    assert inputs == outputs
    assert len(outputs) == len(gates)
    for kind in {gate["type"] for gate in gates}:
        assert [cell["type"][-4:] for cell in modules[kind]["cells"].values()] == ["LUT4"]


@pytest.mark.sweep
def test_too_large_a_core_gets_its_shortfall(tmp_path):
    with pytest.raises(CheckError, match=r"logic cells of 5,280 \([\d,]+ too many\)"):
        board.build("icebreaker", "rblwe:mac=fir", tmp_path)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "core", "chip", "message"),
    [
        ("arty", "rblwe", None, "use icebreaker, ulx3s, ulx3s-v3.1 or tangnano20k"),
        ("ulx3s", "rblwe", "up5k", "use 85k, 45k, 25k or 12k"),
        ("ulx3s", "slide", None, "needs a whole scheme"),
        ("ulx3s", "rlwe:sampler=external", None, "use another sampler"),
    ],
)
def test_bad_input_is_refused(name, core, chip, message, tmp_path):
    with pytest.raises(InputError, match=message):
        board.build(name, core, tmp_path, chip=chip)


def test_each_ulx3s_holds_its_own_pin_for_the_esp32_high():
    early, late = (catalogue.find(name).constraints for name in ("ulx3s", "ulx3s-v3.1"))
    assert '"high_o" SITE "L2"' in early
    assert late == early.replace("L2", "F1")
