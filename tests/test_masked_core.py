"""What only the masked ML-KEM does. test_mlkem_core.py holds it to all that the plain one does."""

import random

import numpy as np
import pytest

from ringsmith import board, hdl, host, targets
from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.entropy import with_entropy
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.protocol import command, queued
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.errors import InputError
from ringsmith.explore import space
from ringsmith.model import mlkem
from ringsmith.spec import Command, Core, Entry, Request, Stream

BUILD = "mlkem:set=512,preset=balanced,export=yes,masked=yes"
SMALL = "mlkem:set=512,masked=yes,preset=small"
EK, DK = mlkem.keygen(512, bytes(range(64)))
CIPHERTEXT, SHARED_KEY = mlkem.encaps(EK, bytes(32))
SEEDS = [random.Random(each).randbytes(32) for each in range(3)]


def load(seed, dk=DK):
    return command(Command.LOAD_KEY, seed, dk)


def decaps(seed):
    return command(Command.DECAPS, seed, CIPHERTEXT, SHARED_KEY)


@pytest.mark.parametrize("key", ["sponge=ram", "store=spram", "slices=32", "width=32"])
def test_what_cannot_be_masked_is_refused(key):
    with pytest.raises(InputError, match="mask"):
        resolve(f"mlkem:masked=yes,{key}")


@pytest.mark.thorough
def test_nothing_is_taken_before_the_whole_seed():
    with simulate(resolve(BUILD)) as simulator:
        for job in (load(SEEDS[0]), decaps(SEEDS[1])):
            short = {**job.streams, "random": job.streams["random"][:-2]}
            reply = simulator.exchange(short, 1, Traffic(cycle_limit=3000))
            assert 2 * reply.unread_beats == len(job.streams["in"])
            rest = {**job.streams, "cmd": b"", "random": job.streams["random"][-2:]}
            assert simulator.exchange(rest, 1).outputs["out"] == job.streams["out"]


@pytest.mark.thorough
def test_each_use_renews_the_masks_of_s_and_z_and_no_secret_is_held_bare():
    def state(*jobs):
        with simulate(resolve(BUILD)) as simulator:
            simulator.check(queued(jobs))
            simulator.exchange({}, 1, Traffic(cycle_limit=1))
            return simulator.snapshot()

    states = [state(load(SEEDS[0]), decaps(each)) for each in SEEDS[1:]]
    differing = np.count_nonzero(np.subtract(*(np.frombuffer(e, np.uint8) for e in states)))
    secret = 768 + 32
    assert 2 * secret - 32 < differing <= 2 * secret
    for each in (state(load(SEEDS[0])), *states):
        assert not any(part in each for part in (DK[:8], DK[760:768], DK[-8:], SHARED_KEY[:8]))


@pytest.mark.thorough
def test_export_gives_s_reduced():
    raised = b"\xff\x1f\xd0" + DK[3:]  # 4095 and 3329
    wanted = (4095 - mlkem.Q).to_bytes(3, "little") + DK[3:]
    core = resolve(BUILD)
    assert core.operations["load_key"].model(Request({"dk": raised})).key == wanted
    with simulate(core) as simulator:
        simulator.check(
            queued([load(SEEDS[0], raised), command(Command.EXPORT_KEY, SEEDS[1], out=wanted)])
        )


@pytest.mark.sweep
def test_with_its_own_entropy():
    core = with_entropy(resolve(BUILD), "internal")
    with simulate(core) as simulator:
        simulator.check(queued(known_answers(core)))


@pytest.mark.sweep
@pytest.mark.parametrize("lab", [False, True])
def test_on_a_board(lab):
    """Its client runs the self-tests first, and the pairwise test after keygen."""
    with board.simulated("ulx3s", SMALL, lab=lab) as path, host.connect(path) as device:
        made = device.attempt("keygen", {}, bytes(range(64)) if lab else None).results["ek"]
        ciphertext, shared_key = mlkem.encaps(made, bytes(32))
        assert (
            device.attempt("decaps", {"ciphertext": ciphertext}).results["shared_key"] == shared_key
        )
        assert (made == EK) == lab


def test_a_sweep_keeps_to_masked_builds_only_if_asked():
    for question, wanted in {"mlkem:set=512": "no", "mlkem:set=512,masked=yes": "yes"}.items():
        cores = space.sweep(question, target=targets.find("xc7")).cores
        assert len(cores) > 2 and {each.values["masked"] for each in cores} == {wanted}


def trivium(state, seeds):
    """The specification's pseudo-code, on s[1] to s[288], with a bit of a seed in each step."""
    s = [None, *state]
    for seed in seeds:
        t1, t2, t3 = s[66] ^ s[93], s[162] ^ s[177], s[243] ^ s[288]
        yield t1 ^ t2 ^ t3
        t1, t2 = t1 ^ s[91] & s[92] ^ s[171], t2 ^ s[175] & s[176] ^ s[264]
        t3 ^= s[286] & s[287] ^ s[69] ^ seed
        s = [None, t3, *s[1:93], t1, *s[94:177], t2, *s[178:288]]


def started(iv):
    return [0] * 93 + [iv >> i & 1 for i in range(84)] + [0] * 108 + [1] * 3


def test_that_is_trivium():
    """eSTREAM's vector for a key and an IV of zeros."""
    stream = [*trivium(started(0), [0] * (1152 + 64))][1152:]
    assert np.packbits(stream, bitorder="little").tobytes().hex() == "fbe0bf265859051b"


MASKS = """
module part (
    input logic clk_i, rst_i,
    input logic in_valid_i, output logic in_ready_o, input logic [15:0] in_data_i,
    output logic out_valid_o, input logic out_ready_i, output logic [127:0] out_data_o
);
  logic off, unused;
  assign {out_valid_o, unused} = {!off, out_ready_i};
  rs_masks #(.Bits(128)) u_masks (
      .clk_i, .wanted_i(!rst_i), .seed_valid_i(in_valid_i), .seed_ready_o(in_ready_o),
      .seed_data_i(in_data_i), .off_o(off), .masks_o(out_data_o));
endmodule
"""


@pytest.mark.thorough
def test_the_masks_are_its_stream_after_the_seed_and_1152_steps():
    streams = (Stream("in", "in", 16, ""), Stream("out", "out", 128, ""))
    core, design = (
        Core(Entry(name="part"), {}, "part", {}, streams),
        hdl.around_library("part", MASKS),
    )
    with simulate(core, design=design) as simulator:
        got = simulator.exchange({"in": SEEDS[0]}, 16 * 8).outputs["out"]

    words = np.frombuffer(SEEDS[0], "<u2").tolist() + [0] * (18 + 8)
    seeds = [word >> place & 1 for word in words for place in reversed(range(64))]
    copies = [
        np.packbits([*trivium(started(iv), seeds)]).reshape(-1, 8)[-8:, ::-1] for iv in (0, 1)
    ]
    assert got == np.hstack(copies).tobytes()
