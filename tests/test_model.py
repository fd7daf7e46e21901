import random
import subprocess
import sys
from math import log2

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringsmith.model import failure, ntt, rblwe, ring, strength
from support.common import vectors


@given(st.integers(1, 12), st.sampled_from([256, 12289]), st.data())
def test_multiply_add_is_the_schoolbook_product(n, q, data):
    g, d, c = (data.draw(st.lists(st.integers(-q, q), min_size=n, max_size=n)) for _ in "gdc")
    w = list(c)
    for i in range(n):
        for j in range(n):
            w[(i + j) % n] += g[i] * d[j] * (1 if i + j < n else -1)
    assert ring.multiply_add(g, d, c, q).tolist() == [x % q for x in w]


def test_x0_is_the_lowest_bit_of_the_first_byte():
    assert ring.pack_bits([1] + [0] * 14 + [1]) == b"\x01\x80"
    assert ring.pack_bytes([-128, -1, 0, 255]) == b"\x80\xff\x00\xff"


@pytest.mark.parametrize("n", rblwe.SIZES)
def test_outside_vectors(n):
    for record in vectors("rblwe", n):

        def bits(*names, record=record):
            return b"".join(ring.pack_bits(record[name]) for name in names)

        keys = rblwe.keygen(n, a=bytes(record["a"]), randomness=bits("r2", "r1"))
        assert keys.public_key == bytes(record["a"] + record["p"])
        noise = bits("e1", "e2", "e3")
        ciphertext = rblwe.encrypt(keys.public_key, bits("message_bits"), randomness=noise)
        assert ciphertext == bytes(record["c1"] + record["c2"])
        for decoder in rblwe.DECODERS:
            decoded = rblwe.decrypt(keys.secret_key, ciphertext, decoder=decoder)
            assert decoded == bits(f"decoded_{decoder}")


@pytest.mark.parametrize("decoder", rblwe.DECODERS)
@given(message=st.binary(min_size=32, max_size=32), seed=st.integers(0, 1000))
def test_round_trip(decoder, message, seed):
    draw = random.Random(seed).randbytes
    public, secret = rblwe.keygen(256, a=draw(256), randomness=draw(64))
    ciphertext = rblwe.encrypt(public, message, randomness=draw(96))
    assert rblwe.decrypt(secret, ciphertext, decoder=decoder) == message


def test_randomness_is_fresh_by_default():
    first, second = rblwe.keygen(), rblwe.keygen()
    assert first.secret_key != second.secret_key
    assert first.public_key[:512] != second.public_key[:512]
    assert rblwe.encrypt(first.public_key, bytes(64)) != rblwe.encrypt(first.public_key, bytes(64))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: rblwe.keygen(128), "n must be 256 or 512"),
        (lambda: rblwe.keygen(256, randomness=b""), "randomness must be 64 bytes"),
        (lambda: rblwe.encrypt(bytes(511), bytes(32)), "public_key must be 512 or 1024 bytes"),
        (lambda: rblwe.encrypt(bytes(512), bytes(64)), "message must be 32 bytes"),
        (lambda: rblwe.decrypt(bytes(64), bytes(1024)), "secret_key must be 128 bytes"),
        (lambda: rblwe.decrypt(bytes(64), bytes(512), decoder="plain"), "keyed or constant"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize(
    ("n", "decoder", "exponent"),
    [
        (256, "constant", -33.1),
        (512, "constant", -17.9),
        (256, "keyed", -49.8),
        (512, "keyed", -26),
    ],
)
def test_failure_rates(n, decoder, exponent):
    assert round(log2(failure.rblwe_bit_failure_rate(n, decoder)), 1) == exponent


@pytest.mark.parametrize("decoder", rblwe.DECODERS)
def test_failure_rate_predicts_sampled_noise(decoder):
    """At n = 1024 failures are common enough to count."""
    n, samples, rng = 1024, 200_000, np.random.default_rng(1)
    position = rng.integers(n, size=samples)
    added = rng.binomial(2 * (position + 1), 0.5)
    wrapped = rng.binomial(2 * (n - 1 - position), 0.5)
    noise = rng.binomial(added, 0.5) - rng.binomial(wrapped, 0.5) + rng.integers(2, size=samples)
    keyed_offset = added + 1 - (added + wrapped + 1) // 2
    centred = noise - (keyed_offset if decoder == "keyed" else position + 2 - n // 2)
    wrong = np.count_nonzero((centred < -64) | (centred >= 64))
    expected = samples * failure.rblwe_bit_failure_rate(n, decoder)
    assert abs(wrong - expected) < 3 * expected**0.5 < expected


def test_strength():
    assert [round(strength.rblwe_strength(n).bits) for n in rblwe.SIZES] == [55, 131]
    kyber512 = strength.primal_attack(512, 3329, 1.5**0.5, 1.5**0.5, samples=768)
    assert kyber512.block_size == 406


def test_the_model_imports_only_numpy():
    script = """
import sys, numpy
before = set(sys.modules)
from ringsmith.model import failure, ntt, rblwe, rlwe, strength
print(*sorted({m.split(".")[0] for m in set(sys.modules) - before} - sys.stdlib_module_names))
"""
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert set(imported) - {"numpy"} == {"ringsmith"}


def test_products_and_transforms_are_exact_for_a_23_bit_modulus():
    q, source = 8_380_417, random.Random(1)
    g, d = ([q - source.randrange(1, 99) for _ in range(256)] for _ in range(2))
    exact = [
        sum(g[j] * d[i - j] * (1 if j <= i else -1) for j in range(256)) % q for i in range(256)
    ]
    assert ring.multiply_add(g, d, [0] * 256, q).tolist() == exact
    assert ntt.inverse(ntt.forward(g, q) * ntt.forward(d, q), q).tolist() == exact
    with pytest.raises(ValueError, match="too large for exact sums"):
        ring.multiply_add(g, d, d, 2**31 - 1)
