"""Generated folders on the simulators that distributions ship, with the datasheet's commands."""

import os
import random
import re
import sys
from pathlib import Path

import pytest

import guides
from ringsmith.catalogue.names import resolve
from ringsmith.errors import ToolError
from ringsmith.generate import datasheet, generate
from ringsmith.hdl import Design
from ringsmith.hdl.verilog import as_verilog
from ringsmith.tools import conda
from ringsmith.tools.process import workspace
from support.common import on_icarus, own_multiplier, quick_multipliers, sweep_but
from support.old_simulators import ICARUSES, VERILATORS, old

ICARUS_11, ICARUS_12 = ICARUSES
VERIFIERS = ["falcon", "mldsa"]
CORES = {
    "slide": "slide:n=8",
    "random": "random",
    "rblwe": "rblwe:n=256,preset=tiny",
    "rlwe": "rlwe:n=256",
    "mlkem": "mlkem:set=512",
    "mldsa": "mldsa:set=44",
    "falcon": "falcon:n=512",
}
BUSES = ["wishbone", "axi4-lite", "axi4"]
# A core, and then a bus, a key in ROM or internal entropy
BUILDS = [
    *CORES,
    *(f"{scheme} {bus}" for scheme in list(CORES)[2:] for bus in BUSES),
    *(f"{scheme} rom{bus}" for scheme in VERIFIERS for bus in ("", " axi4")),
    *(f"{scheme} noise{bus}" for scheme in ("rblwe", "rlwe", "mlkem") for bus in ("", " wishbone")),
]
# Each build on Verilator takes 20 seconds or more.
SAMPLE = ["slide", "random", "rblwe noise wishbone", "rlwe axi4-lite", "mlkem axi4", "falcon rom"]
RUNS = [
    *(f"{simulator} {build}" for simulator in ICARUSES for build in BUILDS),
    *(f"{VERILATORS[0]} {build}" for build in [*SAMPLE, "mldsa rom"]),
    *(f"{simulator} rblwe axi4" for simulator in VERILATORS[1:]),
]
IN_CI = [f"{ICARUS_11} slide", f"{ICARUS_12} random", f"{ICARUS_11} rblwe noise wishbone"]


@pytest.fixture(autouse=True)
def no_datasheet(monkeypatch):
    """Its cycle counts would cost each build a simulator of today's Verilator."""
    monkeypatch.setattr(datasheet, "render", lambda *_: "")


def generated(build, folder, language="verilog"):
    """For a verifier, also the arguments that name a signed message."""
    name, *choices = build.split()
    key, files = None, []
    if name in VERIFIERS:
        core = resolve(CORES[name])
        key, signature = core.algorithm.verifier.test_signature(b"boot", random.Random(1))
        signed = {"key": key, "signature": signature, "message": b"boot"}
        for file, data in signed.items():
            (folder / file).write_bytes(data)
        files = [f"+{file}={file}" for file in signed]
    made = generate(
        CORES.get(name, name),
        folder,
        name="ip",
        language=language,
        bus=next((each for each in choices if each in BUSES), None),
        public_key=key if "rom" in choices else None,
        entropy="internal" if "noise" in choices else "external",
    )
    return made, files


def run(tool, made, bench, *arguments):
    files, there = ("-f", "ip.f", f"tb/{bench}.sv"), made.directory
    if tool.name == "iverilog":
        assert tool.run("-g2012", "-Wall", "-o", "tb.vvp", *files, cwd=there) == ""
        return tool.sibling("vvp").run("tb.vvp", *arguments, cwd=there)
    tool.run("--binary", "--top-module", bench, *files, cwd=there)
    return tool.sibling(str(there / f"obj_dir/V{bench}")).run(*arguments, cwd=there)


def assert_benches_pass(case, folder, language):
    simulator, build = case.split(" ", 1)
    tool = old(simulator)
    made, files = generated(build, folder, language)
    assert "PASS" in run(tool, made, "ip_tb")
    if files:
        assert "ACCEPT" in run(tool, made, "ip_files_tb", *files)


def fusesoc(tool, target, folder):
    program = tool.sibling(str(Path(sys.executable).with_name("fusesoc")))
    return program.run(
        "--cores-root", ".", "run", "--target", target, "ringsmith:ip:ip", cwd=folder
    )


@pytest.mark.parametrize("case", sweep_but(IN_CI, RUNS, quick=[]))
def test_the_verilogs_benches_pass(case, tmp_path):
    assert_benches_pass(case, tmp_path, "verilog")


@pytest.mark.sweep
@pytest.mark.parametrize("build", ["rblwe wishbone", "rlwe", "mlkem", "mldsa", "falcon rom"])
def test_the_systemverilogs_benches_pass_on_the_oldest_verilator(build, tmp_path):
    assert_benches_pass(f"{VERILATORS[0]} {build}", tmp_path, "systemverilog")


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("build", "language"),
    [("falcon rom axi4", "verilog"), ("mldsa", "systemverilog"), ("mlkem", "systemverilog")],
)
def test_the_oldest_verilator_takes_the_benches_without_a_warning(build, language, tmp_path):
    tool = old(VERILATORS[0])
    generated(build, tmp_path, language)
    for bench in (tmp_path / "tb").iterdir():
        sources = ("--top-module", bench.stem, "-f", "ip.f", str(bench))
        assert tool.run("--lint-only", "--timing", *sources, cwd=tmp_path) == ""


@pytest.mark.thorough
@pytest.mark.parametrize("simulator", ICARUSES)
def test_the_bench_for_files_tells_a_signed_message_from_another(simulator, tmp_path):
    made, files = generated("falcon rom", tmp_path)
    assert "ACCEPT" in run(old(simulator), made, "ip_files_tb", *files)
    (tmp_path / "message").write_bytes(b"root")
    with pytest.raises(ToolError, match="REJECT"):
        run(old(simulator), made, "ip_files_tb", *files)


@pytest.mark.thorough
def test_an_unknown_condition_spoils_no_register_that_keeps_its_value():
    kept = """module kept (input clk, clears, sets, output logic q);
      always_ff @(posedge clk) if (clears) q <= 1'b0; else if (sets) q <= 1'b1;
    endmodule"""
    bench = """module bench; reg clk = 0, clears = 1; wire q; kept dut (.sets(1'b0), .*);
      initial begin #1 clk = 1; #1 {clk, clears} = 2'b0x; #1 clk = 1; #1 $display(q); end
    endmodule"""
    files = {**as_verilog(Design("kept", {"kept.sv": kept})).files, "bench.sv": bench}
    with workspace(files) as work:
        old(ICARUS_12).run("-g2012", *files, cwd=work)
        assert old(ICARUS_12).sibling("vvp").run("a.out", cwd=work) == "0\n"


@pytest.mark.sweep
@pytest.mark.parametrize("core", ["mldsa", "falcon"])
@pytest.mark.parametrize("simulator", ICARUSES)
def test_the_steps_from_a_key_to_a_core(simulator, core, tmp_path):
    (tmp_path / "firmware.bin").write_bytes(b"boot")
    steps = guides.steps(f"reference/cores/{core}.md", "From a key to a core")
    *_, simulated = (guides.follow(step, tmp_path, old(simulator)) for step in steps)
    assert "ACCEPT" in simulated


@pytest.mark.thorough
@pytest.mark.parametrize("simulator", ICARUSES)
def test_fusesoc_simulates_the_verilog(simulator, tmp_path):
    generated("slide", tmp_path)
    assert "PASS" in fusesoc(old(simulator), "sim", tmp_path)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("simulator", "build", "needed"),
    [
        (ICARUS_11, "slide", 12),
        (ICARUS_11, "rlwe", 13),
        (ICARUS_12, "rlwe", 13),
    ],
)
def test_an_icarus_too_old_for_the_systemverilog_says_only_that(simulator, build, needed, tmp_path):
    tool = old(simulator)
    generated(build, tmp_path, "systemverilog")
    command = "! iverilog -g2012 -o tb.vvp -f ip.f tb/ip_tb.sv"
    line, _ = tool.sibling("/bin/sh").run("-c", command, cwd=tmp_path).splitlines()
    assert re.match(f"This SystemVerilog needs Icarus {needed} or later.*--language verilog", line)
    with pytest.raises(ToolError, match=f"needs Icarus {needed}"):
        fusesoc(tool, "sim", tmp_path)


@pytest.mark.thorough
@pytest.mark.parametrize(
    "core", [*quick_multipliers(), "lamp:n=8,q=12289", "random", "rblwe", "rblwe wishbone"]
)
def test_icarus_12_runs_the_systemverilog_that_it_is_not_kept_from(core, tmp_path):
    made, _ = generated(core, tmp_path, "systemverilog")
    if "needs Icarus 13" in (tmp_path / "rtl/ip_rs_simulators.sv").read_text():
        assert core.startswith("ntt")
    else:
        assert "PASS" in on_icarus(old(ICARUS_12), made)


@pytest.mark.thorough
def test_no_icarus_is_kept_from_a_users_own_systemverilog(tmp_path):
    made = generate(own_multiplier(tmp_path / "mine"), tmp_path / "ip", name="ip")
    assert (tmp_path / "ip/ip.f").read_text().split() == list(made.files)


@pytest.mark.thorough
@pytest.mark.parametrize("simulator", [*ICARUSES, VERILATORS[0]])
def test_ringsmith_passes_over_an_old_one_on_path(simulator, monkeypatch):
    tool = old(simulator)
    package = conda.ICARUS if simulator in ICARUSES else conda.VERILATOR
    monkeypatch.setenv("PATH", str(Path(tool.command[0]).parent), prepend=os.pathsep)
    found = conda.find(package)
    assert float(found.version) >= float(package.oldest)
    runner = found.sibling("vvp" if simulator in ICARUSES else "verilator")
    assert found.version in runner.run(package.version_flag)
