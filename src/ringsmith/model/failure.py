"""How often decryption fails, from the exact distribution of its noise.

In both schemes the noise in c1·r2 + c2 is e1·r1 + e2·r2 + e3. Rates are means over keys and
positions.
"""

from functools import cache
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from ringsmith.model import rlwe, sampling
from ringsmith.model.arguments import require_choice
from ringsmith.model.rblwe import DECODERS, Decoder

__all__ = [
    "rblwe_bit_failure_rate",
    "rblwe_block_failure_bound",
    "rlwe_bit_failure_rate",
    "rlwe_block_failure_bound",
]

Sampler = Literal["binomial", "knuth-yao"]
Distribution = NDArray[np.float64]


@cache
def rblwe_bit_failure_rate(n: int, decoder: Decoder = "keyed") -> float:
    """The probability that one decrypted bit is wrong."""
    require_choice("decoder", decoder, DECODERS)
    return _keyed(n) if decoder == "keyed" else _constant(n)


def rblwe_block_failure_bound(n: int, decoder: Decoder = "keyed") -> float:
    """An upper bound on the probability that a block has a wrong bit.

    Wrong bits cluster within a block, so the true rate is lower.
    """
    return min(1.0, n * rblwe_bit_failure_rate(n, decoder))


@cache
def rlwe_bit_failure_rate(
    n: int, secret: rlwe.Secret = "ternary", sampler: Sampler = "binomial"
) -> float:
    """The probability that one decrypted bit is wrong, for a random message."""
    require_choice("n", n, rlwe.SIZES)
    require_choice("secret", secret, rlwe.SECRETS)
    require_choice("sampler", sampler, get_args(Sampler))
    q, error = rlwe.MODULI[n], _sampled(n, sampler)
    key = _binomials(2, 0.5)[2] if secret == "ternary" else error

    # Sums modulo q are cyclic convolutions. Every term is symmetric, so signs do not matter.
    both_products = _product_spectrum(error, error, q) * _product_spectrum(error, key, q)
    e3 = _product_spectrum(error, np.array([0.0, 0.0, 1.0]), q)
    noise = np.fft.irfft(both_products**n * e3, q)
    wrong = [rlwe.decode((np.arange(q) + bit * (q // 2)) % q, q) != bit for bit in (0, 1)]
    return float(np.mean([noise[where].sum() for where in wrong]))


def rlwe_block_failure_bound(
    n: int, secret: rlwe.Secret = "ternary", sampler: Sampler = "binomial"
) -> float:
    """An upper bound on the probability that a block has a wrong bit."""
    return min(1.0, n * rlwe_bit_failure_rate(n, secret, sampler))


def _sampled(n: int, sampler: Sampler) -> Distribution:
    """The sampler's distribution, with the chance of zero in the middle."""
    if sampler == "binomial":
        return _binomials(sampling.COINS[n], 0.5)[-1]
    zero, *others = (chance / 2**sampling.COLUMNS for chance in sampling.magnitude_chances(n))
    return np.divide([*others[::-1], 2 * zero, *others], 2, dtype=np.float64)


def _product_spectrum(left: Distribution, right: Distribution, q: int) -> NDArray[np.complex128]:
    left_values, right_values = (np.arange(len(each)) - len(each) // 2 for each in (left, right))
    products = np.outer(left_values, right_values) % q
    return np.fft.rfft(np.bincount(products.ravel(), np.outer(left, right).ravel(), q))


def _keyed(n: int) -> float:
    # For a key of weight t, the centred noise is t + 1 fair coins less a constant, at any position.
    coins = _binomials(2 * n + 1, 0.5)
    return sum(
        float(chance) * _wrong(coins[t + 1], lowest=(t + 1) // 2 - t - 1)
        for t, chance in enumerate(coins[2 * n])
    )


def _constant(n: int) -> float:
    # At position i, 2(i + 1) products of two bits are added, and the rest wrap and are subtracted.
    products = _binomials(2 * n, 0.25)
    total = 0.0
    for i in range(n):
        wrapped = 2 * (n - 1 - i)
        noise = np.convolve(np.convolve(products[2 * (i + 1)], products[wrapped][::-1]), [0.5, 0.5])
        total += _wrong(noise, lowest=-wrapped - (i + 2 - n // 2))
    return total / n


def _binomials(most: int, chance: float) -> list[Distribution]:
    """Entry k is the distribution of the successes in k trials."""
    rows = [np.ones(1)]
    for _ in range(most):
        rows.append(np.convolve(rows[-1], [1 - chance, chance]))
    return rows


def _wrong(noise: Distribution, lowest: int) -> float:
    """The chance of noise, whose first entry is for the value `lowest`, that flips a bit."""
    values = (lowest + np.arange(len(noise))) % 256
    return float(noise[(values >= 64) & (values < 192)].sum())
