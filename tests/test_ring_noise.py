"""The ring oscillators, with gates that each take one cycle. That shows their logic, not jitter."""

import pytest

import stepper
from ringsmith import hdl
from ringsmith.hdl import modules

GATES = [3, 5, 7, 9]
SETTLING = max(GATES) + 3  # cycles, from X through the longest ring and the flip-flops


def with_slow_gates(module, **parameters):
    source = (modules.RTL / "random" / f"{module}.sv").read_text()
    files = hdl.around_library("bench", stepper.bench_around(module, source, parameters)).files
    slowed = {
        name: text.replace("assign wave_o", "assign #2 wave_o") for name, text in files.items()
    }
    return stepper.stepping(slowed)


def wave(ring, cycle):
    """A ring rests high, and turns each time that its one edge has passed all its gates."""
    return 1 - max(cycle, 0) // GATES[ring % 4] % 2


def test_a_single_edge_goes_round_each_ring_while_it_is_enabled():
    rings = range(6)
    with with_slow_gates("rs_ring_bank", Rings=len(rings)) as step:
        for _ in range(2):
            resting = [step(enable=0).waves for _ in range(2 * SETTLING)]
            assert set(resting[SETTLING:]) == {0b111111}
            for cycle in range(100):
                assert step(enable=1).waves == sum(wave(ring, cycle) << ring for ring in rings)


@pytest.mark.parametrize(("rings", "period"), [(4, 1), (5, 3), (3, 4)])
def test_each_period_gives_the_xor_of_the_rings(rings, period):
    with with_slow_gates("rs_ring_noise", Rings=rings, PeriodBits=2, Period=period) as step:
        assert not any([step(rst=1).noise_valid for _ in range(SETTLING)][1:])
        for cycle in range(100):
            now = step()
            assert now.noise_valid == (cycle > 0 and cycle % period == 0)
            assert now.noise_data == sum(wave(ring, cycle - 3) for ring in range(rings)) % 2
