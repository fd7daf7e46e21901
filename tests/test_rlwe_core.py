import numpy as np
import pytest

from ringsmith.catalogue.entropy import with_entropy
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.protocol import command
from ringsmith.device.simulator import simulate
from ringsmith.errors import InputError
from ringsmith.model import ntt, ring
from ringsmith.program import profile
from ringsmith.sim import run
from ringsmith.sim.cycles import count_cycles
from ringsmith.spec import Command
from support.common import RLWE_BUILDS, vectors


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["rlwe:n=256", "rlwe:butterflies=4,reducer=shift-add"])
def test_outside_vectors(name):
    records = vectors("rlwe", resolve(name).n)
    for record, result in zip(records, run(name, records), strict=True):
        assert list(result.pop("cycles")) == ["keygen", "encrypt", "decrypt"]
        assert result.pop("decoded_bits") == record["message_bits"]
        assert result == {field: record[field] for field in ("id", "p", "c1", "c2")}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"a": [7681] * 256}, r"a\[0\] is out of range; use the integers 0..7680 or -3840..3840"),
        ({"e1": [128] * 256}, r"e1\[0\] is out of range; use the integers -128..127"),
    ],
)
def test_a_coefficient_out_of_range(change, message):
    record = dict.fromkeys(("a", "r1", "r2", "message_bits", "e1", "e2", "e3"), [0] * 256)
    with pytest.raises(InputError, match=message):
        run("rlwe:n=256", [record | change])


@pytest.mark.thorough
@pytest.mark.parametrize("name", RLWE_BUILDS[1:4])
def test_decoding_at_the_thresholds(name):
    core = resolve(name)
    low, high = {7681: (1920, 5760), 12289: (3072, 9216)}[core.q]
    d = np.resize([0, low, low + 1, core.q // 2, high - 1, high, core.q - 1], core.n)
    ciphertext = bytes(2 * core.n) + ring.pack_words(ntt.forward(d, core.q))
    message = ring.pack_bits(np.resize([0, 0, 1, 1, 1, 0, 0], core.n))
    with simulate(core) as simulator:
        simulator.check(command(Command.LOAD_KEY, data=bytes(2 * core.n)))
        assert simulator.check(command(Command.DECRYPT, data=ciphertext, out=message)).cycles


@pytest.mark.thorough
def test_the_stages_add_up_to_the_commands_cycles():
    core = resolve("rlwe:n=256,butterflies=4,single_use=no")
    handshakes = 2  # the command's and the status's
    totals = {
        each.operation: sum(step.cycles for step in each.steps) + handshakes
        for each in profile(core.name)
    }
    assert totals == count_cycles(core)


@pytest.mark.parametrize("keys", ["butterflies=1", "butterflies=8,sampler=knuth-yao"])
def test_two_samplers_must_be_binomial_and_have_lanes_to_fill(keys):
    with pytest.raises(InputError, match="random_width cannot be '192'"):
        resolve(f"rlwe:{keys},random_width=192")


def test_the_random_unit_does_not_feed_two_samplers():
    with pytest.raises(InputError, match="use random_width=96"):
        with_entropy(resolve("rlwe:butterflies=8,random_width=192"), "internal")
