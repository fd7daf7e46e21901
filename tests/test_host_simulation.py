"""A generated folder's library for C on this computer, built as its user would."""

import shutil
import subprocess

import pytest

from guides import follow, steps
from ringsmith.catalogue.entropy import with_entropy
from ringsmith.catalogue.names import resolve
from ringsmith.generate import generate
from ringsmith.tools import verilator
from support.driver_bench import FIRMWARE, needs_cc, on_the_bench
from support.old_simulators import VERILATORS, old

pytestmark = needs_cc
SMALL = "rblwe:n=256,preset=tiny"
PROJECT = """
cmake_minimum_required(VERSION 3.19)
project(mine C)
add_subdirectory("my ip/sim")
add_executable(mine "{program}")
target_link_libraries(mine PRIVATE ringsmith_sim)
"""


@pytest.mark.parametrize(
    ("bus", "entropy"),
    [
        pytest.param("wishbone", "external", marks=pytest.mark.thorough),
        pytest.param("axi4-lite", "internal", marks=pytest.mark.sweep),
    ],
)
def test_the_driver_runs_on_a_bus_without_dma(bus, entropy):
    done = on_the_bench(with_entropy(resolve(SMALL), entropy), "host_checks.c", bus=bus)
    assert (done.returncode, done.stdout, done.stderr) == (0, "no DMA\n", "")


@pytest.mark.thorough
def test_cmake_builds_the_verilog_into_a_c_project(tmp_path):
    generate(SMALL, tmp_path / "my ip", bus="axi4", language="verilog")
    (tmp_path / "CMakeLists.txt").write_text(PROJECT.format(program=FIRMWARE / "host_checks.c"))
    cmake = verilator.toolchain()[0].sibling("cmake")
    cmake.run("-B", "build", cwd=tmp_path)
    cmake.run("--build", "build", cwd=tmp_path)
    assert subprocess.check_output([tmp_path / "build/mine"], text=True) == "DMA\n"


@pytest.mark.sweep
def test_the_guide(tmp_path):
    (_, program), commands = steps("guides/simulating.md", "On your computer")[:2]
    (tmp_path / "test.c").write_text(program)
    assert "3a985da7" in follow(commands, tmp_path, verilator.toolchain()[0])


@pytest.mark.sweep
def test_the_oldest_verilator_builds_it(tmp_path):
    generate(SMALL, tmp_path / "ip", bus="axi4")
    linked = "-Iip/sim -Iip/driver ip/sim/libringsmith_sim.a -lstdc++ -lm -pthread"
    shutil.copy(FIRMWARE / "host_checks.c", tmp_path)
    commands = f"make -s -C ip/sim > log && cc host_checks.c {linked} && ./a.out"
    assert follow(("sh", commands), tmp_path, old(VERILATORS[0])).endswith("DMA\n")
