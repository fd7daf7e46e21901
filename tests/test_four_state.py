"""Every core on Icarus, from all X. Its bench stops at an X on a valid output."""

import random

import pytest

from measurements import STANDARD_BUILDS
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import MULTIPLIERS
from ringsmith.errors import ToolError
from ringsmith.generate import generate
from ringsmith.sim.cycles import count_cycles
from support.common import ON_THE_UP5K, every_choice, on_icarus, presets, prove_but

QUICK = [
    *(name for entry in MULTIPLIERS.values() for name in every_choice(entry, n=32)[-2:]),
    *presets("rblwe", sizes=[256]),
    "rblwe:n=256,preset=tiny,operations=encrypt",
    "rblwe:n=256,taps=16,step=8,width=16,operations=decrypt,export=yes",
    "rlwe:n=256,butterflies=2",
    "rlwe:n=256,butterflies=8,sampler=knuth-yao,operations=encrypt",
    "lamp:n=16,q=256,u=4",
    "falcon:n=512,preset=fast",
    "random:width=64",
]
TUNED = [
    "rblwe:n=256,width=64,schedule=streamed,single_use=no",
    "rlwe:n=256,butterflies=8,random_width=192,single_use=no",
    "falcon:butterflies=8,slices=32",
]
BUILDS = [*QUICK, *STANDARD_BUILDS, *TUNED, *ON_THE_UP5K.values()]


def with_a_reset(icarus, made, cycle):
    return on_icarus(icarus, made, "-DRS_POISON_COLLISIONS", f"-P{made.top}_tb.ResetAt={cycle}")


@pytest.mark.parametrize("name", prove_but(QUICK, dict.fromkeys(BUILDS), quick=QUICK[:16:2]))
def test_no_x_is_valid_before_or_after_a_reset_at_a_random_cycle(name, icarus, tmp_path):
    cycles = resolve(name).cycles or count_cycles(resolve(name))
    busy = cycles if isinstance(cycles, int) else sum(cycles.values())
    cycle = random.Random(name).randrange(2, busy)
    assert "PASS" in with_a_reset(icarus, generate(name, tmp_path), cycle)


SEEDED = ["mlkem:set=512", "mlkem:set=512,masked=yes,preset=small", "engine"]


@pytest.mark.parametrize("name", prove_but(SEEDED[:1], SEEDED, quick=[]))
def test_no_x_stays_in_the_generator(name, icarus, tmp_path):
    """The bench's inputs are unknown during the reset, which lasts one cycle."""
    assert "PASS" in with_a_reset(icarus, generate(name, tmp_path, entropy="internal"), 0)


def test_a_register_that_is_never_reset_is_noticed(icarus, edit_rtl, tmp_path):
    edit_rtl("mac/rs_slide_drain.sv", "next_valid_q <= 1'b0;", "")
    with pytest.raises(ToolError, match="FAIL: unexpected beat"):
        with_a_reset(icarus, generate("slide:n=8", tmp_path / "ip"), 0)


def test_a_reset_that_works_only_at_power_up_is_noticed(icarus, edit_rtl, tmp_path):
    edit_rtl("mac/rs_slide_drain.sv", "if (rst_i)", "if (busy_o === 1'bx)")
    made = generate("slide:n=8", tmp_path / "ip")
    assert "PASS" in with_a_reset(icarus, made, 0)
    with pytest.raises(ToolError, match="FAIL"):
        with_a_reset(icarus, made, resolve("slide:n=8").cycles)
