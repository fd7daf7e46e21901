"""The `random` unit: its generator, its health tests, and its place inside a core."""

import itertools
import math
import random
import re
from fractions import Fraction

import pytest

from ringsmith.board import sources as board_sources
from ringsmith.board.catalogue import BOARDS
from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.entropy import with_entropy
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.protocol import command, queued
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.errors import InputError
from ringsmith.generate import generate
from ringsmith.measure import measure
from ringsmith.model import entropy, ring
from ringsmith.sim import run
from ringsmith.spec import Command, Core, Entry, Stream
from ringsmith.tools.process import workspace
from support.common import ROOT, STALLING
from support.stepping import part

UNIT = resolve("random:interval=10")
SEED = entropy.SEED_SAMPLES

# Key, IV and key stream, from "Grain-128a: a new version of Grain-128 with optional
# authentication" by Ågren, Hell, Johansson and Meier. Their first bits are leftmost.
GRAIN_VECTORS = [
    ("0" * 32, "0" * 24, "c0207f221660650b6a952ae26586136fa0904140c8621cfe8660c0dec0969e94"),
    (
        "0123456789abcdef123456789abcdef0",
        "0123456789abcdef12345678",
        "f88720c13f46e6a43c07eeed89161a4dd73bd6b8be8b6b116879714ebb630e0a",
    ),
]
GRAIN_BENCH = """
module bench;
  logic clk = 0;
  logic [31:0] stream;
  logic [255:0] seed = SEED;
  int step = 0;
  rs_grain dut (clk, 1'b0, 1'b1, step < 8, step >= 8 && step < 16, seed[31:0], stream);
  initial repeat (48) #1 clk = !clk;
  always @(posedge clk) begin
    if (step >= 16) $display("%0d", stream);
    {step, seed} <= {step + 32'd1, seed >> 32};
  end
endmodule
"""


def first_bit_lowest(digits):
    return int(f"{int(digits, 16):0{4 * len(digits)}b}"[::-1], 2)


@pytest.mark.parametrize(("key", "iv", "stream"), GRAIN_VECTORS)
def test_grain_gives_the_published_key_stream(key, iv, stream, icarus):
    expected = [first_bit_lowest(word) for word in re.findall(".{8}", stream)]
    words = entropy.grain_words(first_bit_lowest(key), first_bit_lowest(iv))
    assert list(itertools.islice(words, 8)) == expected

    seed = first_bit_lowest(f"{key}{iv}fffffffe")
    with workspace({"bench.sv": GRAIN_BENCH.replace("SEED", f"256'd{seed}")}) as work:
        icarus.run("-g2012", "bench.sv", str(ROOT / "rtl/random/rs_grain.sv"), cwd=work)
        printed = icarus.sibling("vvp").run("a.out", cwd=work)
    assert list(map(int, printed.split())) == expected


def proportion_cutoff(entropy_a_sample, alarm_bits):
    """The least count in 1,024 samples that is reached with probability 2^-alarm_bits at most."""
    p, tail = Fraction(2**-entropy_a_sample).limit_denominator(10**9), 0
    for count in range(1024, 0, -1):
        tail += math.comb(1024, count) * p**count * (1 - p) ** (1024 - count)
        if tail * 2**alarm_bits > 1:
            return count + 1
    raise AssertionError


def noise(count, ones=0.5, seed=0):
    source = random.Random(seed)
    return bytes(source.random() < ones for _ in range(count))


def given(simulator, samples):
    """All that the unit gives for this noise, up to its next seed."""
    traffic = Traffic(cycle_limit=len(samples) + 1100)
    return simulator.exchange({"noise": samples}, 2**20, traffic).outputs["random"]


def passes(samples):
    with simulate(UNIT) as simulator:
        return bool(given(simulator, samples))


def test_nothing_comes_before_the_last_sample_of_a_seed():
    samples = noise(SEED)
    with simulate(UNIT) as simulator:
        for seed in (1, 2, 3):
            reply = simulator.exchange({"noise": samples[:-1]}, 1, Traffic(cycle_limit=2 * SEED))
            assert reply.outputs["random"] == b""
            words = entropy.random_words(ring.pack_bits(list(samples)))
            assert given(simulator, samples[-1:]) == entropy.beats(words, 32, 4 << 10)
            samples = noise(SEED, seed=seed)


@pytest.mark.thorough
@pytest.mark.parametrize("width", [16, 96])
def test_stalls_change_nothing(width):
    core = resolve(f"random:width={width}")
    with simulate(core) as simulator:
        for traffic in STALLING:
            simulator.reset()
            simulator.check(queued(known_answers(core)), traffic)


BROKEN = {
    "stuck at 0": bytes(SEED),
    "stuck at 1": b"\1" * SEED,
    "biased to 0": noise(SEED, 0.15),
    "biased to 1": noise(SEED, 0.85),
    "alternating": b"\0\1" * (SEED // 2),
}


@pytest.mark.parametrize("kind", BROKEN)
@pytest.mark.parametrize("after", [0, SEED])
def test_broken_noise_stops_it_until_reset(kind, after):
    with simulate(resolve("random")) as simulator:
        assert bool(given(simulator, noise(after))) == bool(after)
        simulator.exchange({"noise": BROKEN[kind]}, 0)
        reply = simulator.exchange({"noise": noise(3 * SEED)}, 0)
        assert (reply.outputs["random"], reply.showing["random"]) == (b"", bytes(4))
        simulator.reset()
        assert given(simulator, noise(SEED))


def test_every_period_up_to_64_is_caught():
    with simulate(UNIT) as simulator:
        for period in range(2, 65):
            pattern = [1, 0] * (period // 2) + [1] * (period % 2)
            random.Random(period).shuffle(pattern)
            simulator.reset()
            assert not given(simulator, (bytes(pattern) * SEED)[:SEED]), period


def test_the_repetition_cutoff_is_the_standards():
    cutoff = 1 + math.ceil(40 / 0.5)
    for run_length in (cutoff - 1, cutoff):
        samples = noise(SEED - run_length - 1) + b"\0" + b"\1" * run_length
        assert passes(samples) == (run_length < cutoff)


@pytest.mark.parametrize("value", [0, 1])
def test_the_proportion_cutoff_is_the_standards(value):
    assert proportion_cutoff(0.6, 20) == 748  # as in the standard's own table
    cutoff = proportion_cutoff(0.5, 40)
    for count in (cutoff - 1, cutoff):
        window = [value] * count + [1 - value] * (1024 - count)
        random.Random(1).shuffle(window)
        assert passes(noise(SEED - 1024) + bytes(window)) == (count < cutoff)


@pytest.mark.thorough
def test_budget():
    measured = measure("random")
    assert measured.luts <= 600
    assert (measured.brams, measured.dsps, measured.cycles["kibibyte"]) == (0, 0, 1024 * 8 // 32)


@pytest.mark.thorough
def test_zeroise_leaves_no_trace_in_a_core_with_its_own_randomness():
    core = with_entropy(resolve("rblwe:n=256,preset=small"), "internal")
    before, after = set(), set()
    for seed in (1, 2):
        with simulate(core) as simulator:
            simulator.check(queued(known_answers(core, seed)[:2]))  # keygen and encrypt
            simulator.exchange({"noise": noise(64)}, 0)  # the tests keep the last 64 samples
            before.add(simulator.snapshot())
            simulator.check(command(Command.ZEROISE))
            after.add(simulator.snapshot())
    assert (len(before), len(after)) == (2, 1)


@pytest.mark.thorough
def test_only_reset_clears_a_cores_alarm():
    core = with_entropy(resolve("rblwe:n=256,preset=small"), "internal")
    keygen, _, decrypt = known_answers(core)[:3]
    with simulate(core) as simulator:
        simulator.check(keygen)
        assert not simulator.exchange({"noise": noise(100)}, 0).flags
        simulator.exchange({"noise": bytes(100)}, 0)
        for job in (decrypt, command(Command.ZEROISE)):  # the first needs the key, and spends it
            simulator.check(job)
            assert simulator.exchange({"noise": noise(2 * SEED)}, 0).flags == {"alarm_o"}
        starved = {"cmd": keygen.streams["cmd"], "in": keygen.streams["in"], "noise": noise(SEED)}
        reply = simulator.exchange(starved, 1, Traffic(cycle_limit=4 * SEED))
        assert reply.outputs == {"out": b"", "status": b""}
        simulator.reset()
        assert not simulator.exchange({}, 0).flags
        simulator.check(keygen)


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "lit_when_high"), [("icebreaker", False), ("ulx3s", True)])
def test_stopped_oscillators_light_a_boards_led(name, lit_when_high):
    board = BOARDS[name]
    design = board_sources.simulated_design(
        board, board_sources.core_for(board, "rblwe:n=256,preset=tiny")
    )
    streams = Stream("waves", "in", 8, ""), Stream("rx", "in", 8, ""), Stream("tx", "out", 8, "")
    bench = Core(Entry(name=name), {}, "", {}, streams, flags=("led_o",))
    running = random.Random(1).randbytes(20_000)
    with simulate(bench, design=design) as simulator:
        for waves, lit in ((running, False), (bytes(20_000), True), (running, True)):
            high = bool(simulator.exchange({"waves": waves}, 0).flags)
            assert high == (lit == lit_when_high)


@pytest.mark.parametrize(
    ("core", "choice", "message"),
    [
        ("falcon", "internal", "takes no randomness"),
        ("slide", "internal", "takes no randomness"),
        ("rlwe:sampler=external", "internal", "bits, not samples"),
        ("rblwe", "inside", "use external or internal"),
    ],
)
def test_a_wrong_choice_of_entropy_is_refused(core, choice, message, tmp_path):
    with pytest.raises(InputError, match=message):
        generate(core, tmp_path, entropy=choice)


def test_it_takes_no_records():
    with pytest.raises(InputError, match="takes no records"):
        run("random", [])


def test_a_peripheral_keeps_its_cores_alarm_until_reset():
    with part("rs_peripheral") as step:
        for _ in range(2):
            step(rst=1)
            assert [step().alarm for _ in range(3)] == [0, 0, 0]
            step(alarm=1)
            assert [step().alarm for _ in range(3)] == [1, 1, 1]
