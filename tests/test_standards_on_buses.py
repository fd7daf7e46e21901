"""The generated bench of each standard's peripheral, on every bus."""

import pytest

from ringsmith.generate import generate
from support.common import sweep_but

CORES = ["mlkem:set=768,export=yes", "mlkem:set=512,masked=yes", "mldsa:set=44,preset=fast"]
BUILDS = [f"{core} {bus}" for core in CORES for bus in ("axi4-lite", "axi4", "wishbone")]


# CI has both on axi4 in the RISC-V system, and on wishbone in the boards.
@pytest.mark.parametrize("build", sweep_but([], BUILDS))
def test_the_bench_passes(build, verilator_tool, tmp_path):
    core, bus = build.split()
    generate(core, tmp_path, name="ip", bus=bus)
    sources = ("--top-module", "ip_tb", "-f", "ip.f", "tb/ip_tb.sv")
    verilator_tool.run("--binary", "-MAKEFLAGS", "OPT_FAST=-O0", *sources, cwd=tmp_path)
    assert "PASS" in verilator_tool.sibling(str(tmp_path / "obj_dir/Vip_tb")).run(cwd=tmp_path)
