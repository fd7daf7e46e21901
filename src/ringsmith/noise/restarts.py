"""The restart test of SP 800-90B, section 3.1.4, with two of its ten estimators."""

import math
from collections.abc import Iterator

import numpy as np

from ringsmith.noise.captures import RESTARTS, Samples

_ALPHA = 0.000_005
_Z = 2.576  # for a confidence of 99%


def faults(restarts: Samples, estimated: float, claimed: float) -> Iterator[str]:
    """`estimated` and `claimed` are the min-entropy of a sample, in bits."""
    rows = restarts[:, :RESTARTS]
    for name, matrix in (("restart", rows), ("place after a restart", rows.T)):
        ones = matrix.sum(axis=1, dtype=int)
        most = int(max(ones.max(), RESTARTS - ones.min()))
        if _at_least(most, 2**-claimed) < _ALPHA:
            yield f"one {name} has the same value in {most:,} of its {RESTARTS:,} samples"
    if estimated < claimed / 2:
        yield f"the restarts are estimated at {estimated:.2f} bits, under half of {claimed}"


def estimate(restarts: Samples) -> float:
    """The least over the row and the column data sets."""
    rows = restarts[:, :RESTARTS]
    sets = (rows.ravel(), rows.T.ravel())
    return min(each(samples) for samples in sets for each in (_most_common_value, _markov))


def _at_least(count: int, chance: float) -> float:
    return sum(
        math.comb(RESTARTS, k) * chance**k * (1 - chance) ** (RESTARTS - k)
        for k in range(count, RESTARTS + 1)
    )


def _most_common_value(samples: Samples) -> float:
    """Section 6.3.1."""
    share = max(float(samples.mean()), 1 - float(samples.mean()))
    upper = share + _Z * math.sqrt(share * (1 - share) / (len(samples) - 1))
    return max(0.0, -math.log2(upper))


def _markov(samples: Samples) -> float:
    """Section 6.3.3: from the likeliest run of 128 samples under a chain of the first order."""
    pairs = np.bincount(2 * samples[:-1] + samples[1:], minlength=4).reshape(2, 2)
    steps = pairs / np.maximum(pairs.sum(axis=1, keepdims=True), 1)
    likeliest = np.bincount(samples, minlength=2) / len(samples)
    for _ in range(127):
        likeliest = (likeliest[:, None] * steps).max(axis=0)
    return min(1.0, max(0.0, -math.log2(likeliest.max()) / 128))
