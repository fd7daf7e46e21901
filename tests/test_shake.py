"""SHAKE256 on its own, against hashlib."""

import hashlib
import random

import pytest

from ringsmith.catalogue.protocol import packet
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.spec import Core, Entry, Stream
from support.common import STALLING

BLOCK = 136
STREAMS = (Stream("in", "in", 16, "", (("keep", 2), ("last", 1))), Stream("out", "out", 16, ""))


def shake(slices):
    return simulate(Core(Entry(name="shake"), {}, "rs_shake256", {"Slices": slices}, STREAMS))


def digest(simulator, beats, size, traffic=Traffic()):  # noqa: B008
    simulator.reset()
    return simulator.exchange({"in": beats}, size, traffic).outputs["out"]


@pytest.mark.thorough
@pytest.mark.parametrize("slices", [1, 2, 4, 8, 16])
def test_every_length_up_to_three_blocks(slices):
    with shake(slices) as simulator:
        for length in range(3 * BLOCK + 4):
            message = random.Random(length).randbytes(length)
            expected = hashlib.shake_256(message).digest(BLOCK + 2)
            assert digest(simulator, packet(message, width=16), BLOCK + 2) == expected, length


@pytest.mark.parametrize("slices", [1, 16])
def test_stalls_long_output_and_an_empty_last_beat(slices):
    with shake(slices) as simulator:
        for traffic in STALLING:
            for length in (2, BLOCK - 2, BLOCK, 2 * BLOCK):
                message = random.Random(length).randbytes(length)
                beats = packet(message, last=False, width=16) + packet(b"", width=16)
                expected = hashlib.shake_256(message).digest(4 * BLOCK)
                assert digest(simulator, beats, 4 * BLOCK, traffic) == expected


def test_a_reset_at_any_cycle_starts_afresh():
    beats = packet(b"ringsmith", width=16)
    with shake(16) as simulator:
        for cycle in range(1, 340):
            digest(simulator, beats, 3 * BLOCK, Traffic(cycle_limit=cycle))
            assert digest(simulator, beats, 8) == hashlib.shake_256(b"ringsmith").digest(8)


@pytest.mark.parametrize("slices", [1, 16])
def test_cycles_a_block(slices):
    with shake(slices) as simulator:
        cycles = []
        for blocks in (1, 2):
            simulator.reset()
            beats = packet(bytes(blocks * BLOCK), width=16)
            cycles.append(simulator.exchange({"in": beats}, 2).cycles)
    assert cycles[1] - cycles[0] == 41 * 64 // slices
