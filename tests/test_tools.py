import pytest
import rattler

from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.names import resolve
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.errors import CheckError, ToolError
from ringsmith.tools import conda, yowasp


@pytest.mark.parametrize(
    ("version", "accepted"), [("5.006", False), ("5.036", True), ("6.002", True)]
)
def test_a_verilator_on_path_must_be_new_enough(version, accepted, tmp_path, monkeypatch):
    (tmp_path / "verilator").write_text(f"#!/bin/sh\necho Verilator {version} 2025-01-01\n")
    (tmp_path / "verilator").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert (conda.on_path(conda.VERILATOR) is not None) == accepted


def test_a_failed_install_gives_the_command_that_mends_it(tmp_path, monkeypatch, caplog):
    def offline(*_, **__):
        assert "Installing verilator" in caplog.text
        raise ConnectionError("no network\nand more")

    monkeypatch.setattr(rattler, "solve", offline)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("RINGSMITH_CACHE", str(tmp_path))
    with pytest.raises(ToolError, match=r"\(no network\); run `conda install -c conda-forge"):
        conda.find(conda.VERILATOR)


def test_a_missing_package_gives_the_command_that_mends_it():
    with pytest.raises(ToolError, match="pip install yowasp-nextpnr-absent"):
        yowasp.find("nextpnr-absent")


@pytest.mark.parametrize(
    ("valid", "fault"),
    [("1'b0", "hung"), ("next_valid_q && c_valid_i && lane_q[0] ^ w_ready_i", "withdrew")],
)
def test_the_harness_catches_a_broken_handshake(valid, fault, edit_rtl):
    edit_rtl("mac/rs_slide_drain.sv", "= next_valid_q && c_valid_i", f"= {valid}")
    core = resolve("slide:n=8")
    with simulate(core) as simulator, pytest.raises(CheckError, match=fault):
        simulator.check(known_answers(core)[0], Traffic(output_stalls=50))
