import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pyslang
import pytest

from measurements import is_current, shipped
from ringsmith import hdl
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import MULTIPLIERS
from ringsmith.errors import InputError, ToolError
from ringsmith.generate import generate
from ringsmith.measure import measure
from ringsmith.tools.process import Tool
from support.common import RLWE_BUILDS, on_icarus, outside_file, own_multiplier, presets, sweep_but

SMALL = "slide:n=8"
QUICK = "rblwe:n=256,preset=small"
SILENT = "mldsa:set=87,slices=1,sponge=ram"  # over a million cycles pass between two beats


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("core", "bus"),
    [("rblwe:n=256", "wishbone"), ("rlwe:n=256,butterflies=4", "axi4-lite"), ("falcon", "axi4")],
)
def test_a_peripherals_bench_passes_on_icarus(core, bus, icarus, tmp_path):
    made = generate(core, tmp_path, bus=bus)
    assert "PASS" in on_icarus(icarus, made, "-DRS_POISON_COLLISIONS")
    assert {"ringsmith.c", "ringsmith.h", "ringsmith_registers.h"} <= {
        path.name for path in contents(tmp_path / "driver")
    }
    described = ElementTree.parse(tmp_path / "driver/registers.xml").findall(".//{*}register")
    offsets = {each.findtext("{*}name"): each.findtext("{*}addressOffset") for each in described}
    assert (offsets["DATA_IN"], offsets["PARAMETER_SET"]) == ("'h40", "'h48")


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("core", "bus"),
    [
        ("rblwe:n=256", None),
        ("rblwe:n=256,operations=encrypt", "wishbone"),
        ("rlwe:n=256,butterflies=4", "axi4-lite"),
    ],
)
def test_a_core_with_its_own_entropy_passes_its_bench(core, bus, icarus, tmp_path):
    made = generate(core, tmp_path, name="ip", bus=bus, entropy="internal")
    assert "PASS" in on_icarus(icarus, made)
    datasheet = (tmp_path / "datasheet.md").read_text()
    assert all(fact in datasheet for fact in ("`noise_data_i`", "`alarm_o`", "your own silicon"))
    assert not re.search(r"random_t?data", datasheet)
    rings = [str(path) for path in contents(tmp_path / "noise")]
    assert icarus.run("-g2012", "-t", "null", "-s", "ip_rs_ring_noise", *rings) == ""


def test_an_axi_top_is_plain_verilog(verilator_tool, tmp_path):
    made = generate("rblwe:n=256,preset=small", tmp_path, bus="axi4", burst=4)
    assert made.files[-1] == "rtl/rblwe_core.v"
    strictly = ("--lint-only", "-Wall", "+1364-2001ext+v")
    assert "%" not in verilator_tool.run(*strictly, *made.files, cwd=tmp_path)
    assert "bursts of up to 4 words" in (tmp_path / "datasheet.md").read_text()


@pytest.mark.parametrize(
    ("core", "options", "message"),
    [
        (SMALL, {"bus": "axi4"}, "slide cannot be a peripheral"),
        ("rblwe", {"bus": "apb"}, "there is no bus 'apb'"),
        ("rblwe", {"bus": "axi4", "burst": 0}, "cannot be 0 words"),
        ("rblwe", {"bus": "axi4", "burst": 512}, "cannot be 512 words"),
        ("rblwe", {"bus": "wishbone", "burst": 16}, "only the bus axi4"),
        ("rblwe", {"burst": 16}, "only the bus axi4"),
    ],
)
def test_a_wrong_bus_is_refused(core, options, message, tmp_path):
    with pytest.raises(InputError, match=message):
        generate(core, tmp_path, **options)
    assert not contents(tmp_path)


@pytest.mark.parametrize("bus", [None, "axi4-lite"])
@pytest.mark.parametrize("core", sweep_but([QUICK], [QUICK, SILENT], quick=[]))
def test_bench_passes_on_verilator(core, bus, verilator_tool, tmp_path):
    generate(core, tmp_path, name="ip", bus=bus)
    arguments = ("--binary", "--top-module", "ip_tb", "-f", "ip.f", "tb/ip_tb.sv")
    verilator_tool.run(*arguments, cwd=tmp_path)
    assert "PASS" in subprocess.check_output([tmp_path / "obj_dir/Vip_tb"], text=True)


@pytest.mark.parametrize(
    ("right", "wrong", "verdict"),
    [
        ("c_data_i + next_q", "c_data_i - next_q", "FAIL: beat"),
        ("w_valid_o = next_valid_q && c_valid_i", "w_valid_o = 1'b0", "FAIL: the core hangs"),
    ],
)
def test_bench_fails_on_broken_rtl(right, wrong, verdict, icarus, tmp_path):
    made = generate(SMALL, tmp_path, name="ip")
    for file, old, new in (
        ("rtl/ip_rs_slide_drain.sv", right, wrong),
        ("tb/ip_tb.sv", str(resolve(SMALL).patience), "999"),
    ):
        (tmp_path / file).write_text((tmp_path / file).read_text().replace(old, new))
    with pytest.raises(ToolError, match=verdict):
        on_icarus(icarus, made)


@pytest.mark.thorough
@pytest.mark.parametrize(("bus", "bench"), [("wishbone", "ip_tb"), (None, "ip_files_tb")])
def test_the_other_benches_stop_on_a_hang(bus, bench, icarus, tmp_path):
    core = "falcon:n=512"
    generate(core, tmp_path, name="ip", bus=bus)
    file, limit = tmp_path / f"tb/{bench}.sv", f"Patience = {resolve(core).patience};"
    file.write_text(file.read_text().replace(limit, "Patience = 999;"))
    held = "dut.u_core.rst_i" if bus is None else "irq_o"
    (tmp_path / "stuck.sv").write_text(
        f"module stuck; initial force {bench}.{held} = {int(bus is None)}; endmodule\n"
    )
    icarus.run("-g2012", "-f", "ip.f", str(file), "stuck.sv", cwd=tmp_path)
    files = (f"+{name}=ip.f" for name in ("key", "signature", "message"))
    with pytest.raises(ToolError, match="FAIL: the core hangs"):
        icarus.sibling("vvp").run("a.out", *files, cwd=tmp_path)


def test_manifest_lists_only_what_the_core_needs(tmp_path):
    made = generate(SMALL, tmp_path)
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    assert (manifest["top"], manifest["n"], manifest["q"]) == ("slide_core", 8, 256)
    listed = (tmp_path / "slide_core.f").read_text().split()
    assert listed[0] == "rtl/slide_core_rs_simulators.sv"
    assert manifest["files"] == list(made.files) == listed[1:]
    assert {tmp_path / file for file in listed} == set(contents(tmp_path / "rtl"))
    assert not [file for file in made.files if re.search("fir|rblwe|stream|delay", file)]


def test_two_folders_live_in_one_design(verilator_tool, tmp_path):
    both = [generate(f"fir:n={n}", tmp_path / f"{n}", name=f"ip{n}") for n in (16, 32)]
    files = [str(made.directory / file) for made in both for file in made.files]
    assert "%" not in verilator_tool.run("--lint-only", "-Wall", "-Wno-MULTITOP", *files)


def test_datasheet_has_ports_cycles_and_the_warning(tmp_path):
    core = "rblwe:n=256,preset=tiny"
    generate(core, tmp_path)
    datasheet = (tmp_path / "datasheet.md").read_text()
    for port in hdl.ports(resolve(core).streams):
        assert f"| `{port.name}` | {port.direction} | {port.width} | " in datasheet
    for operation, cycles in measure(core).cycles.items():
        assert f"| {operation} | {cycles} |" in datasheet
    assert all(fact in datasheet for fact in ("2^55", "2^131", "after one decryption", "2^-49.8"))
    on_ecp5 = shipped(core, "ecp5", seeds=1)
    assert f"| xc7 | {measure(core).luts} LUTs |" in datasheet
    quoted = re.search(rf"{on_ecp5.luts:,} cells .* {on_ecp5.fmax_mhz} ", datasheet)
    assert bool(quoted) == is_current(core, "ecp5")


@pytest.mark.parametrize(
    ("core", "bus"),
    [(SMALL, None), ("random", None), ("falcon", "axi4"), ("rlwe:n=256", "wishbone")],
)
def test_datasheet_has_what_a_review_asks_for(core, bus, tmp_path):
    generate(core, tmp_path, bus=bus)
    datasheet = (tmp_path / "datasheet.md").read_text()
    wanted = {
        "Structure",
        "Clock and reset",
        "One job",
        "Byte order",
        "Area and clock rate",
        "Tools",
    }
    wanted |= {"What has been verified", *(["What each error leaves behind"] if bus else [])}
    assert wanted <= set(re.findall("^## (.*)", datasheet, re.M))
    assert not bus or "`VERIFY`: Checks a signature" in datasheet
    meanings = re.findall(r"^\| `(\w+)` \| (?:in|out)put \| \d+ \| (.*) \|$", datasheet, re.M)
    assert len(meanings) >= 9
    for port, meaning in meanings:
        assert meaning and ("channel" in meaning) <= port.endswith(("valid", "ready")), port


@pytest.mark.thorough
@pytest.mark.parametrize("core", RLWE_BUILDS[1:3])
def test_datasheet_says_when_secrets_steer_timing(core, tmp_path):
    generate(core, tmp_path)
    datasheet = (tmp_path / "datasheet.md").read_text()
    assert all(fact in datasheet for fact in ("2^48", "2^145", "message (32), p", "psi is 1065"))
    assert ("depends on the secret noise" in datasheet) == ("knuth-yao" in core)
    assert ("does not depend on the data" in datasheet) != ("knuth-yao" in core)


@pytest.mark.thorough
@pytest.mark.parametrize("target", ["lint", "sim"])
@pytest.mark.parametrize(("core", "bus"), [(SMALL, None), ("rblwe:n=256,preset=small", "axi4")])
def test_fusesoc(target, core, bus, icarus, verilator_tool, tmp_path):
    generate(core, tmp_path / "ip", name="ip", bus=bus)
    simulator = icarus if target == "sim" else verilator_tool
    fusesoc = simulator.sibling(str(Path(sys.executable).with_name("fusesoc")))
    printed = fusesoc.run(
        "--cores-root", "ip", "run", "--target", target, "ringsmith:ip:ip", cwd=tmp_path
    )
    assert ("PASS" if target == "sim" else "V e r i l a t i o n   R e p o r t") in printed


@pytest.mark.skipif(not shutil.which("tclsh"), reason="needs tclsh")
@pytest.mark.parametrize(
    ("core", "bus", "clock"), [(SMALL, None, "clk_i"), ("rblwe:n=256", "axi4", "aclk")]
)
def test_vivado_script_is_tcl_that_finds_the_sources(core, bus, clock, tmp_path):
    made = generate(core, tmp_path / "odd [name] $here", name="ip", bus=bus)
    mock = "proc unknown {args} {puts [join [concat {*}$args]]}; source [lindex $argv 2]"
    (tmp_path / "mock.tcl").write_text(mock)
    script = str(made.directory / "vivado.tcl")
    printed = Tool("tclsh", "", ("tclsh",)).run("mock.tcl", "part", "4.0", script, cwd=tmp_path)
    read = re.findall("^read_verilog (?:-sv )?(.*)", printed, re.M)
    assert read == [str(made.directory / file) for file in made.files]
    assert "-top ip -part part" in printed
    assert printed.index("read_xdc") < printed.index("synth_design")
    constraints = (tmp_path / "vivado_out/clock.xdc").read_text()
    assert constraints == f"create_clock -name clk -period 4.0 [get_ports {clock}]\n"


CHECKED = [*presets("mac", sizes=[256]), *(f"{m}:n=32" for m in MULTIPLIERS), "lamp:n=32,q=12289"]


@pytest.mark.parametrize("core", sweep_but(CHECKED[::5], CHECKED, quick=[]))
def test_outside_checker(core, verilator_tool, tmp_path):
    checker = str(outside_file("tools/check_mac.py"))
    generate(core, tmp_path)
    printed = verilator_tool.sibling(sys.executable).run(checker, str(tmp_path), "--no-synth")
    assert json.loads(printed) == {"cycles": resolve(core).cycles}


def test_generating_again_replaces_only_its_own_files(tmp_path):
    generate("fir:n=16", tmp_path / "again", name="old")
    (tmp_path / "again/rtl/mine.sv").write_text("mine")
    (tmp_path / "again/old.f").write_text("edited")
    generate(SMALL, tmp_path / "again")
    generate(SMALL, tmp_path / "fresh")
    again, fresh = (
        {p.name: text for p, text in contents(tmp_path / d).items()} for d in ("again", "fresh")
    )
    assert again == {**fresh, "mine.sv": b"mine", "old.f": b"edited"}


def test_changed_line_endings_are_no_edit(tmp_path):
    generate(SMALL, tmp_path)
    for path, data in contents(tmp_path).items():
        path.write_bytes(data.replace(b"\n", b"\r\n"))
    assert generate("slide:n=16", tmp_path).core.startswith("slide:n=16")


@pytest.mark.parametrize(
    ("earlier", "file", "text", "message"),
    [
        (False, "datasheet.md", "mine", "not written by ringsmith"),
        (False, "manifest.json", '{"top": "mine"}', "not written by ringsmith"),
        (False, "manifest.json", "[not json", "not written by ringsmith"),
        (False, "tb", "mine", "is not a folder"),
        (True, "rtl/slide_core_rs_ram.sv", "my macro", "has been edited"),
        (
            True,
            "manifest.json",
            '{"generator": "ringsmith", "version": 2, "written": {}}',
            "upgrade",
        ),
    ],
)
def test_refuses_to_overwrite_and_writes_nothing(earlier, file, text, message, tmp_path):
    if earlier:
        generate("slide:n=16", tmp_path)
    (tmp_path / file).write_text(text)
    before = contents(tmp_path)
    with pytest.raises(InputError, match=message):
        generate(SMALL, tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["", "1st", "a b", "a;exec", "../up", "a\n", "é", "a" * 65])
def test_a_name_must_be_an_identifier(name, tmp_path):
    with pytest.raises(InputError, match="cannot name a module"):
        generate(SMALL, tmp_path, name=name)


@pytest.mark.parametrize(
    ("name", "bus"),
    [("std", None), ("clk_i", None), ("u_core", None), ("aclk", "axi4"), ("status", "wishbone")],
)
def test_a_name_that_would_fail_lint_is_refused(name, bus, tmp_path):
    with pytest.raises(InputError, match="use another"):
        generate("rblwe:n=256", tmp_path, name=name, bus=bus)


@pytest.mark.parametrize("name", ["process", "mailbox", "state_q", "words", "N", "dut", "rs_ram"])
def test_other_names_pass_lint(name, verilator_tool, tmp_path):
    made = generate("rblwe:n=256,preset=tiny", tmp_path, name=name, bus="axi4", burst=1)
    assert "%" not in verilator_tool.run("--lint-only", "-Wall", *made.files, cwd=tmp_path)


@pytest.mark.parametrize("language", ["systemverilog", "verilog"])
@pytest.mark.parametrize("timescale", ["", "`timescale 1ns/1ps\n"])
def test_a_users_file_may_come_before_or_after_with_any_time_scale(
    language, timescale, verilator_tool, tmp_path
):
    made = generate("rblwe:n=256,preset=tiny", tmp_path, bus="wishbone", language=language)
    (tmp_path / "mine.sv").write_text(f"{timescale}module mine;\nendmodule\n")
    for files in ((*made.files, "mine.sv"), ("mine.sv", *made.files)):
        assert "%" not in verilator_tool.run("--lint-only", "-Wno-MULTITOP", *files, cwd=tmp_path)
    assert all("SPDX" in (tmp_path / file).read_text()[:30] for file in made.files)


@pytest.mark.parametrize("language", ["systemverilog", "verilog"])
def test_a_multiplier_with_a_header_in_an_awkward_folder(language, icarus, tmp_path):
    folder = tmp_path / 'Jo\'s "best" \\ #1: [x'
    own_multiplier(folder, ("N = 8", "N = `SIZE"), ("module my", '`include "size.svh"\nmodule my'))
    (folder / "size.svh").write_text("`define SIZE 8\n")
    manifest = folder / "manifest.json"
    manifest.write_text(manifest.read_text().replace('["my', '["size.svh", "my'))
    made = generate(str(folder), tmp_path / "ip", name="ip", language=language)
    assert "PASS" in on_icarus(icarus, made)
    fusesoc = icarus.sibling(str(Path(sys.executable).with_name("fusesoc")))
    arguments = ("--cores-root", "ip", "run", "--target", "sim", "ringsmith:ip:ip")
    assert "PASS" in fusesoc.run(*arguments, cwd=tmp_path)


def test_no_keyword_can_be_the_name():
    kinds = pyslang.parsing.TokenKind.__members__
    words = {kind.removesuffix("Keyword").lower() for kind in kinds if kind.endswith("Keyword")}
    core, refused = resolve(SMALL), 0
    for word in words | {"always_ff", "join_any"}:
        if pyslang.syntax.SyntaxTree.fromText(f"module {word}; endmodule").diagnostics:
            refused += 1
            with pytest.raises(InputError, match="keyword"):
                hdl.design(core, word)
    assert refused > 200
