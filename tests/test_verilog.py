"""`generate --language verilog`, and the folder's Yosys scripts, as a user runs them."""

import json
import random
import re

import pytest

from measurements import STANDARD_BUILDS, shipped
from ringsmith import hdl, targets
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import SCHEMES
from ringsmith.catalogue.verifiers import with_public_key
from ringsmith.errors import InputError, ToolError
from ringsmith.generate import generate
from ringsmith.hdl import tops
from ringsmith.hdl.sources import around_library
from ringsmith.hdl.verilog import as_verilog
from ringsmith.spec import Words
from ringsmith.tools import yosys, yowasp
from ringsmith.tools.process import workspace
from support.common import on_icarus, quick_multipliers, sweep_but, thorough_but

TINY = "rblwe:n=256,preset=tiny"
BUSES = ["", "wishbone", "axi4-lite", "axi4"]
EVERY = [
    *(f"{name} " for name in [*quick_multipliers(), "random"]),
    *(f"{TINY} {bus}" for bus in BUSES),
    *(f"{scheme.at(scheme.sizes[0])} {bus}" for scheme in SCHEMES.values() for bus in BUSES),
]
IN_CI = EVERY[: -len(BUSES) * len(SCHEMES)]  # Icarus takes a minute over a larger one
GATES = 4 * (3 + 5 + 7 + 9)


def run_yosys(made, *arguments):
    return yowasp.find("yosys").run("-q", *arguments, cwd=made.directory)


def cells(made, *arguments):
    run_yosys(made, *arguments, "-p", "tee -q -o counts.json stat -json")
    return json.loads((made.directory / "counts.json").read_text())["design"]["num_cells_by_type"]


@pytest.mark.parametrize("build", sweep_but(IN_CI, EVERY, quick=[EVERY[0], f"{TINY} axi4"]))
def test_plain_readers_take_it_and_its_bench_passes(build, icarus, verilator_tool, tmp_path):
    core, bus = build.split(" ")
    made = generate(core, tmp_path, bus=bus or None, language="verilog")
    assert json.loads((tmp_path / "manifest.json").read_text())["files"] == list(made.files)
    assert all(file.endswith(".v") for file in made.files)
    assert f"rtl/{made.top}_{resolve(core).module}.v" in made.files

    assert icarus.run("-g2005", "-Wall", "-t", "null", *made.files, cwd=tmp_path) == ""
    script = f"read_verilog {' '.join(made.files)}; hierarchy -check -top {made.top}"
    assert "warning" not in run_yosys(made, "-p", script).lower()
    assert "%" not in verilator_tool.run("--lint-only", "-Wall", *made.files, cwd=tmp_path)
    assert "PASS" in on_icarus(icarus, made)


@pytest.mark.parametrize("core", sweep_but([TINY, "rlwe:n=256"], STANDARD_BUILDS, quick=[]))
def test_it_synthesises_to_the_size_of_the_systemverilog(core, tmp_path):
    made, original = generate(core, tmp_path, language="verilog"), shipped(core, "xc7")
    counts = cells(made, "-s", "synth_xc7.ys")
    cost = yosys.Synthesis(made.top, targets.find("xc7"), tmp_path, counts, None).cost
    assert (cost.dsps, cost.brams) == (original.dsps, original.brams)
    assert 0.8 < cost.luts / original.luts < 1.05  # Yosys makes less of a table that is a memory


@pytest.mark.sweep
def test_the_up5ks_tables_and_spram_survive_in_plain_verilog(icarus, tmp_path):
    made = generate("mlkem:set=512,preset=small", tmp_path, part="up5k", language="verilog")
    counts = cells(made, "-s", "synth_ice40.ys")
    assert counts["SB_SPRAM256KA"] == 1 and counts["SB_LUT4"] < 3_000
    assert "PASS" in on_icarus(icarus, made)


@pytest.mark.parametrize("language", thorough_but([], ["systemverilog", "verilog"]))
def test_the_script_for_ice40_builds_lut_ram(language, tmp_path):
    made = generate("slide:n=32,ram=lut", tmp_path, language=language)
    assert cells(made, "-s", "synth_ice40.ys")["SB_LUT4"] > 0
    assert "On iCE40, use `synth_ice40.ys`" in (tmp_path / "datasheet.md").read_text()


@pytest.mark.parametrize("language", thorough_but([], ["systemverilog", "verilog"]))
def test_the_rings_keep_their_stages_or_the_build_fails(language, tmp_path):
    made = generate("random", tmp_path, name="ip", language=language)
    counts = cells(made, "-s", "read.ys", "-p", "synth_ecp5 -top ip_rs_ring_noise")
    assert counts["ip_rs_ring_stage"] == GATES < counts["LUT4"]

    files = " ".join(f"noise/{path.name}" for path in (tmp_path / "noise").iterdir())
    with pytest.raises(ToolError, match="read_this_file_with_read_verilog"):
        run_yosys(made, "-p", f"read_slang -j 1 --top ip_rs_ring_noise {files}")


def test_memories_carry_each_vendors_attribute_in_both_languages(tmp_path):
    found = {}
    for language in ("systemverilog", "verilog"):
        made = generate(TINY, tmp_path / language, bus="wishbone", language=language)
        text = "".join((made.directory / file).read_text() for file in made.files)
        found[language] = set(re.findall(r'\w*ram_?style = "[^"]*"', text))
    assert found["verilog"] == found["systemverilog"]
    assert {'syn_ramstyle = "distributed_ram"', 'ramstyle = "MLAB, no_rw_check"'} < found["verilog"]


@pytest.mark.parametrize(("width", "bits"), [(14, 6), (2, 4)])
def test_a_table_is_a_memory_that_synthesises_to_the_same_function(width, bits):
    words = Words(width, random.Random(bits).choices(range(2**width), k=2**bits))
    settings = tops.settings({"Width": width, "AddrBits": bits, "Words": words})
    ports = f"input [{bits - 1}:0] addr_i, output [{width - 1}:0] data_o"
    design = around_library("t", f"module t ({ports});\n rs_rom{settings} u (.*);\nendmodule\n")
    plain = as_verilog(design).files
    assert not re.search(r"\binitial\b", "".join(plain.values()))  # which an ASIC would not have
    script = [
        *yosys.reading(["t"], design.files),
        "rename t original",
        f"read_verilog {' '.join(plain)}",
        "proc; flatten t; memory_collect; select -assert-count 1 t/t:$mem_v2",
        "memory_map; opt -full t",
        "miter -equiv -flatten -make_assert original t both",
        "sat -verify -prove-asserts both",
    ]
    with workspace({**design.files, **plain}) as work:
        yowasp.find("yosys").run("-q", "-p", "; ".join(script), cwd=work)


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["mldsa:set=44,rom=packed", "falcon:n=512"])
def test_no_table_swells_a_verifier_with_a_key_in_rom(name):
    core = resolve(name)
    key, _ = core.algorithm.verifier.test_signature(b"", random.Random(1))
    plain = as_verilog(hdl.design(with_public_key(core, key)))
    assert max(map(len, plain.files.values())) < 40_000


def test_another_language_is_refused(tmp_path):
    with pytest.raises(InputError, match="use systemverilog or verilog"):
        generate(TINY, tmp_path, language="vhdl")
