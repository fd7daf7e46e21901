"""Verilator, Icarus, slang and Yosys take the RTL without a warning, and refuse bad parameters."""

import re

import pyslang
import pytest

from ringsmith import hdl
from ringsmith.board import sources as board_sources
from ringsmith.board.catalogue import BOARDS
from ringsmith.boot import Flash
from ringsmith.boot import sources as boot_sources
from ringsmith.bus import sources
from ringsmith.bus.ports import Bus, choose
from ringsmith.catalogue.entropy import with_entropy
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.verifiers import with_public_key
from ringsmith.errors import ToolError
from ringsmith.keys.choosing import with_keys_in_rom
from ringsmith.tools import yowasp
from ringsmith.tools.process import workspace
from support.common import (
    FALCON_BUILDS,
    ON_THE_UP5K,
    RLWE_BUILDS,
    ROOT,
    multiplier_sample,
    presets,
    quick_multipliers,
    thorough_but,
)
from support.images import FOUR_KEYS

CORES = [
    *multiplier_sample(),
    "fir:n=256,taps=32,step=4,ram=block,ports=balanced",
    "subset:n=256,lanes=64,ports=balanced",
    *RLWE_BUILDS,
    *FALCON_BUILDS,
    "falcon with its key in ROM",
    "falcon on axi4",
    "mlkem:set=512,preset=fast",
    "mlkem:set=1024,preset=small,export=yes",
    "mlkem with its own entropy",
    "mlkem:set=512,masked=yes,preset=small",
    "mlkem:set=1024,masked=yes,preset=fast,export=yes with its own entropy",
    "mldsa:set=44,preset=small",
    "mldsa:set=87,preset=fast",
    "mldsa with its key in ROM",
    "mldsa with three keys on a bus",
    "the boot controller",
    "engine:preset=fast,matrix=87,export=yes,check=yes",
    "engine with its own entropy",
    *ON_THE_UP5K.values(),
    "random:width=16",
    "random:width=96",
    "rlwe:n=256 with its own entropy",
    "the board",
    "the board's test build",
    "the board for a lab",
    "rlwe:n=256,butterflies=4 on axi4-lite",
    "rblwe:n=256,preset=tiny on wishbone",
    "rblwe:n=256,preset=fast on axi4",
    *presets("rblwe", sizes=[256]),
    "rblwe:n=256,width=64,schedule=streamed",
    "rblwe:n=256,preset=tiny,single_use=no,schedule=streamed,export=yes with its own entropy",
    "rblwe",
    "rblwe:preset=tiny,operations=encrypt",
    "rblwe:taps=8,step=2,width=64,ram=block,decoder=constant,operations=decrypt,export=yes",
]
VARIANTS = [*multiplier_sample(), *RLWE_BUILDS[1:], *FALCON_BUILDS[1:]]
VARIANTS += ["mldsa with its key in ROM", *(each for each in CORES if "masked=yes" in each)]
QUICK = [*quick_multipliers(), *(each for each in CORES if each not in VARIANTS)]
SLOW = "engine:preset=small,matrix=no,kem=no,tables=logic"  # takes Verilator minutes
# Packages first. By name, each comes after those that it uses.
LIBRARY = sorted(
    (ROOT / "rtl").glob("*/*.sv"), key=lambda path: ("_pkg" not in path.name, path.name)
)


def design_of(name, top=None):
    if name == "falcon with its key in ROM":
        return hdl.design(with_public_key(resolve("falcon"), b"\x09" + b"\x11" * 896), top)
    if name.endswith(" with its own entropy"):
        core = with_entropy(resolve(name.partition(" ")[0]), "internal")
        return sources.design(core, Bus("axi4", 4), top)
    if name == "mldsa with its key in ROM":
        return hdl.design(with_public_key(resolve("mldsa:set=44"), b"\x11" * 1312), top)
    if name == "mldsa with three keys on a bus":
        return sources.design(with_keys_in_rom(FOUR_KEYS[:3], None), Bus("wishbone", 0), top)
    if name == "the boot controller":
        return boot_sources.design(with_keys_in_rom(FOUR_KEYS, None), Flash(), top)
    if name.startswith("the board"):
        board = BOARDS["icebreaker"]
        core = board_sources.core_for(
            board, "mlkem" if "lab" in name else "rblwe", lab="lab" in name
        )
        return board_sources.design(board, None if "test" in name else core)
    name, _, bus = name.partition(" on ")
    core = resolve(name)
    return sources.design(core, choose(core, bus), top) if bus else hdl.design(core, top)


def slang_accepts(work, design):
    driver = pyslang.driver.Driver()
    driver.addStandardArgs()
    files = " ".join(f'"{work / name}"' for name in design.files)
    flags = "-Wextra -Werror -Wno-useless-cast"  # a cast is needed at one size and not at another
    assert driver.parseCommandLine(f"slang {flags} --top {design.top} {files}")
    assert driver.processOptions()
    assert driver.parseAllSources()
    return driver.runFullCompilation(quiet=True)


@pytest.mark.parametrize(
    "name", [*thorough_but(QUICK, CORES), pytest.param(SLOW, marks=pytest.mark.sweep)]
)
def test_no_warnings(name, verilator_tool, icarus):
    design = design_of(name)
    with workspace(design.files) as work:
        assert "%" not in verilator_tool.run("--lint-only", "-Wall", *design.files, cwd=work)
        assert icarus.run("-g2012", "-Wall", "-t", "null", *design.files, cwd=work) == ""
        assert slang_accepts(work, design)


@pytest.mark.parametrize(
    "name", [*CORES[-2:], *RLWE_BUILDS[:5:4], *FALCON_BUILDS[::4], "rblwe:preset=tiny on axi4"]
)
def test_yosys_has_no_warnings(name):
    design = design_of(name)
    script = f"read_slang -j 1 --top {design.top} {' '.join(design.files)}; proc; check -assert"
    with workspace(design.files) as work:
        assert "warning:" not in yowasp.find("yosys").run("-p", script, cwd=work).lower()


def test_every_file_is_one_module_that_some_core_uses():
    used = {
        file.partition("_")[2] for name in [*CORES, SLOW] for file in design_of(name, "t").files
    }
    for path in LIBRARY:
        assert re.findall(r"^(?:module|package) (\w+)", path.read_text(), re.M) == [path.stem]
        assert path.name in used
        assert path.read_text().startswith("// SPDX-License-Identifier: Apache-2.0\n"), path


@pytest.mark.parametrize(
    ("module", "settings", "message"),
    [
        ("rs_slide", ["N=24"], "N must be a power of two"),
        ("rs_slide", ["Lanes=6"], "Lanes must be a power of two"),
        ("rs_slide", ["N=8", "Lanes=8"], "Lanes must be a power of two from 2 to N/2"),
        ("rs_fir", ["Step=16"], "Step must be 2, 4 or 8"),
        ("rs_fir", ["N=384"], "N must be a power of two"),
        ("rs_fir", ["Taps=48"], "Taps must be a power of two"),
        ("rs_subset", ["N=96", "Lanes=24"], "N must be a power of two from 32 to 512"),
        ("rs_subset", ["Lanes=56"], "Lanes must be N/4"),
        ("rs_subset", ["Outputs=8"], "Outputs must be 1, 2 or 4"),
        ("rs_group", ["N=16", "V=16"], "V must be a power of two from 2 to N/2"),
        ("rs_lamp", ["N=16", "U=16"], "U must be a power of two from 2 to N/2"),
        ("rs_lamp", ["Q=7681"], "Q must be 256 or 12289"),
        ("rs_engine", ["Matrix=45"], "Matrix must be 0, 44, 65 or 87"),
        ("rs_mlkem", ["K=5"], "K must be 2, 3 or 4"),
        ("rs_mlkem", ["Butterflies=1", "Width=32"], "Width must be 16, or 32"),
        ("rs_sponge", ["Slices=32"], "Slices must be a power of two, and at most Width"),
        ("rs_falcon", ["N=256"], "N must be 512 or 1024"),
        ("rs_mldsa", ["Set=3"], "Set must be 44, 65 or 87"),
        ("rs_mldsa", ["Lanes=8"], "Lanes must be 1, 2 or 4"),
        ("rs_peripheral", ["InBits=12"], "InBits must be"),
        ("rs_axi_master", ["Burst=12"], "Burst must be a power of two"),
        ("rs_random", ["Width=129"], "Width must be from 1 to 128"),
        ("rs_random", ["IntervalBits=0"], "IntervalBits must be"),
        ("rs_ring_noise", ["Period=65"], "Period must be"),
        ("rs_single_port_ram", ["Block=0"], "Block must be set"),
        ("rs_uart_bridge", ["ClocksPerBit=4"], "ClocksPerBit must be at least 8"),
        ("rs_falcon", ["Lanes=4"], "Lanes must be 1 or 2"),
        ("rs_rlwe_noise_paired", ["Lanes=1"], "it needs the binomial sampler"),
        ("rs_rlwe_control_single_use", ["Decrypt=0"], "a single-use key needs Decrypt"),
        ("rs_lfsr", ["N=16", "Segments=3"], "Segments must be a power of two"),
        ("rs_tina", ["N=24"], "N must be a power of two"),
        ("rs_ntt", ["N=512"], "N must be a power of two from 16"),
        ("rs_ntt", ["Q=10753"], "Q must be 7681 or 12289"),
        ("rs_ntt", ["Reducer=3"], "Reducer must be"),
        ("rs_ntt", ["Butterflies=16"], "Lanes must be 1, 2, 4 or 8"),
        ("rs_rlwe", ["N=1024"], "N must be 256 or 512"),
        ("rs_rlwe", ["Sampler=1", "RandomWidth=8"], "RandomWidth must be at least 14"),
        ("rs_rlwe", ["Sampler=2"], "Kind must be"),
        ("rs_rblwe", ["Width=128"], "Width must be 8, 16, 32 or 64"),
        ("rs_rblwe", ["N=384"], "N must be a power of two"),
        ("rs_rblwe", ["Keygen=0", "Encrypt=0", "Decrypt=0"], "set at least one"),
        ("rs_rblwe", ["Keygen=0", "Decrypt=0", "ExportKey=1"], "ExportKey needs"),
    ],
)
def test_an_illegal_parameter_stops_elaboration(module, settings, message, icarus):
    overrides = [f"-P{module}.{setting}" for setting in settings]
    with pytest.raises(ToolError, match=rf"rs_\w+: {message}"):
        icarus.run("-g2012", "-t", "null", "-s", module, *overrides, *map(str, LIBRARY))
