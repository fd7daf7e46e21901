import random

import numpy as np
import pytest

from ringsmith.model import failure, ntt, ring, rlwe, sampling, strength
from support.common import vectors


@pytest.mark.parametrize(("n", "q"), [(16, 7681), (256, 7681), (1024, 12289)])
def test_the_transform_turns_products_into_pointwise_ones(n, q):
    f, g = np.random.default_rng(n).integers(q, size=(2, n))
    product = ntt.inverse(ntt.forward(f, q) * ntt.forward(g, q) % q, q)
    assert product.tolist() == ring.multiply_add(f, g, [0] * n, q).tolist()


@pytest.mark.parametrize("n", rlwe.SIZES)
def test_outside_vectors(n):
    for record in vectors("rlwe", n):
        a, message = rlwe.from_mixed_order(record["a"]), ring.pack_bits(record["message_bits"])
        keys = rlwe.keygen(n, a=a, noise=ring.pack_bytes(record["r2"] + record["r1"]))
        assert rlwe.to_mixed_order(keys.public_key[2 * n :]) == record["p"]
        assert keys.secret_key == ring.pack_words(record["r2_ntt"])
        noise = ring.pack_bytes(record["e1"] + record["e2"] + record["e3"])
        ciphertext = rlwe.encrypt(keys.public_key, message, noise=noise)
        assert ciphertext == ring.pack_words(record["c1"] + record["c2"])
        assert rlwe.decrypt(keys.secret_key, ciphertext) == message


@pytest.mark.parametrize(("secret", "deviation"), [("ternary", 0.71), ("gaussian", 4.85)])
def test_fresh_keys(secret, deviation):
    first, second = rlwe.keygen(secret=secret), rlwe.keygen(secret=secret)
    assert first.secret_key != second.secret_key and first.public_key[:64] != second.public_key[:64]
    r2 = (ntt.inverse(ring.unpack_words(first.secret_key), 12289) + 6144) % 12289 - 6144
    assert r2.std() == pytest.approx(deviation, rel=0.25)
    assert np.count_nonzero(r2[np.arange(512) & 32 != 0]) > 64  # which the original leaves zero
    assert rlwe.encrypt(first.public_key, bytes(64)) != rlwe.encrypt(first.public_key, bytes(64))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: rlwe.keygen(1024), "n must be 256 or 512"),
        (lambda: rlwe.keygen(secret="binary"), "ternary or gaussian"),
        (lambda: rlwe.keygen(256, noise=b""), "noise must be 512 bytes"),
        (lambda: rlwe.encrypt(bytes(512), bytes(32)), "public_key must be 1024 or 2048 bytes"),
        (lambda: rlwe.decrypt(bytes(512), bytes(2048)), "secret_key must be 1024 bytes"),
        (lambda: rlwe.from_mixed_order([0] * 8), "entries must be 256 or 512"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_the_failure_rate_predicts_real_failures():
    n, blocks, draw = 512, 1500, random.Random(1).randbytes
    wrong = 0
    for _ in range(blocks):
        noise = ring.pack_bytes(sampling.binomial(n, 96, 5 * n, draw).samples)
        public, secret = rlwe.keygen(n, a=rlwe.uniform(n, draw), noise=noise[: 2 * n])
        message = draw(n // 8)
        back = rlwe.decrypt(secret, rlwe.encrypt(public, message, noise=noise[2 * n :]))
        wrong += np.count_nonzero(ring.unpack_bits(back) != ring.unpack_bits(message))
    expected = blocks * n * failure.rlwe_bit_failure_rate(n, "gaussian")
    assert abs(wrong - expected) < 3 * expected**0.5 < expected


def test_strength():
    costs = [round(strength.rlwe_strength(n, s).bits) for s in rlwe.SECRETS for n in rlwe.SIZES]
    assert costs == [48, 110, 65, 145]
