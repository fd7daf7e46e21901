"""The sponge with a rate chosen at run time, against hashlib."""

import hashlib
import random

import pytest

from ringsmith import hdl
from ringsmith.catalogue.memories import STATE_IN_RAM, buffered
from ringsmith.catalogue.protocol import packet
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.spec import Core, Entry, Stream
from support.common import STALLING, sweep_but

# In the order of their codes: the rate in bytes, and the bytes of output to compare.
FUNCTIONS = {
    "shake_128": (168, 5 * 168),
    "shake_256": (136, 3 * 136),
    "sha3_256": (136, 32),
    "sha3_512": (72, 64),
    "sha3_384": (104, 48),
    "sha3_224": (144, 28),
}
ALWAYS = list(FUNCTIONS)[:4]
SHORT = 71
SHAPES = [(1, 8), (2, 32), (4, 16), (8, 8), (16, 16), (32, 32)]  # slices and width
IN_RAM = [(*shape, STATE_IN_RAM) for shape in SHAPES]
BUFFERED = (32, 32, buffered("rs_shared_sponge"))
EVERY = [*SHAPES, *IN_RAM, BUFFERED]
TOP = """
module sponge (
    input logic clk_i, rst_i,
    input logic start_valid_i, output logic start_ready_o, input logic [3:0] start_data_i,
    input logic in_valid_i, output logic in_ready_o,
    input logic [{width}-1:0] in_data_i,
    input logic [{width}/8-1:0] in_keep_i, input logic in_last_i,
    output logic out_valid_o, input logic out_ready_i, output logic [{width}-1:0] out_data_o
);
  assign start_ready_o = 1'b1;
  rs_shared_sponge #(.Slices({slices}), .Width({width}), .AllRates({all_rates:d})) u_sponge (
      .start_i(rst_i || start_valid_i),
      .function_i(start_data_i[2:0]),
      .short_i(start_data_i[3]),
      .loan_i('0),
      .lent_o(),
      .*
  );
endmodule
"""


def sponge(slices, width, *twins, all_rates=False):
    streams = (
        Stream("start", "in", 4, ""),
        Stream("in", "in", width, "", (("keep", width // 8), ("last", 1))),
        Stream("out", "out", width, ""),
    )
    top = TOP.format(slices=slices, width=width, all_rates=all_rates)
    design = hdl.around_library("sponge", top, twins)
    return simulate(Core(Entry(name="sponge"), {}, "rs_sponge", {}, streams), design=design)


def check(simulator, name, length, short, traffic=Traffic()):  # noqa: B008
    code, (_, size) = list(FUNCTIONS).index(name), FUNCTIONS[name]
    message, width = random.Random(length).randbytes(length), simulator.core.width("in")
    beats = packet(message, width=width)
    if length and length % 8 == 0:  # a last beat may also be empty
        beats = packet(message, last=False, width=width) + packet(b"", width=width)
    simulator.exchange({"start": bytes([code | short << 3])}, 0, Traffic(in_turn=True))
    reply = simulator.exchange({"in": beats}, size, traffic)
    expected = hashlib.new(name, message).digest(*([size] if "shake" in name else []))
    assert reply.outputs["out"] == expected, (name, length, short)
    return reply.cycles


@pytest.mark.parametrize("shape", sweep_but([SHAPES[4], IN_RAM[3], BUFFERED], EVERY, quick=[]))
def test_every_function_at_every_length_and_under_stalls(shape):
    with sponge(*shape) as simulator:
        for name in ALWAYS:
            for length in range(SHORT + 1):
                check(simulator, name, length, True, STALLING[length % len(STALLING)])
        for name in ALWAYS[:3]:
            check_long_messages(simulator, name)


@pytest.mark.parametrize("shape", sweep_but([SHAPES[2], SHAPES[5], BUFFERED], EVERY, quick=[]))
def test_every_rate_where_a_build_asks_for_that(shape):
    with sponge(*shape, all_rates=True) as simulator:
        for name in FUNCTIONS:
            check_long_messages(simulator, name)
        for name in ALWAYS:
            check(simulator, name, SHORT, True)


def check_long_messages(simulator, name):
    block, _ = FUNCTIONS[name]
    for length in range(2 * block + 5):
        check(simulator, name, length, False)
    for traffic in STALLING:
        check(simulator, name, 2 * block - 1, False, traffic)


@pytest.mark.thorough
def test_a_short_message_takes_nine_lanes():
    with sponge(16, 16) as simulator:
        long, short = (check(simulator, "shake_128", 34, short) for short in (False, True))
    assert long - short == (21 - 9) * 4


def test_in_ram_a_start_at_any_cycle_begins_afresh():
    """The cycles cover the exchange, the copy, a round, and the end of the last one."""
    with sponge(*IN_RAM[3]) as simulator:
        for cycle in [*range(1, 500, 3), *range(2860, 2890)]:
            simulator.exchange({"start": b"\0"}, 0, Traffic(in_turn=True))
            simulator.exchange({"in": packet(b"", width=8)}, 400, Traffic(cycle_limit=cycle))
            check(simulator, "sha3_256", 3, False)


def test_in_ram_a_block_takes_2705_cycles_and_its_steps():
    with sponge(*IN_RAM[3]) as simulator:
        one, two = (check(simulator, "sha3_256", length, False) for length in (100, 236))
    assert two - one == 2705 + 17 * 64 // 8


@pytest.mark.thorough
def test_buffered_a_start_at_any_cycle_begins_afresh():
    """The cycles cover two blocks in and two out."""
    with sponge(*BUFFERED) as simulator:
        for cycle in range(1, 240):
            simulator.exchange({"start": b"\0"}, 0, Traffic(in_turn=True))
            message = packet(b"\xff" * 300, width=32)
            simulator.exchange({"in": message}, 400, Traffic(cycle_limit=cycle))
            check(simulator, "shake_256", 3, False)


@pytest.mark.thorough
def test_buffered_a_block_takes_48_cycles_each_way():
    with sponge(*BUFFERED) as simulator:
        one, two = (check(simulator, "shake_128", length, False) for length in (200, 368))
        squeezing = [simulator.exchange({}, blocks * 168).cycles for blocks in (2, 3, 4)]
    assert two - one == squeezing[2] - squeezing[1] == 48
