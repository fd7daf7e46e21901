"""One ring's jitter, from how its restarts drift apart, and the entropy that follows from it.

A restarted ring begins at a known phase. After t cycles the variance of that phase, in turns
squared, is a + b t + c t^2. Only b is thermal noise. The start adds a, and c is a frequency that
wanders with the supply, the temperature or flicker noise, which an attacker may know.
"""

import itertools
import math
from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from ringsmith.noise.captures import SAMPLES, Samples

# Outside these shares of unequal samples, a variance is lost in the counting.
_LEAST_SHARE, _MOST_SHARE = 0.004, 0.46
_LEAST_POINTS = 5
_COUNTING_ERROR = 0.05  # of a variance from so many restarts
_STANDARD_ERRORS = 2
# In simulation, an uneven start and wander together passed for up to 62% of the variance, and a fit
# came out up to 29% too high.
_LEAST_THERMAL_SHARE, _MARGIN = 0.75, 1.3
_EDGES = [round(2 ** (step / 2)) for step in range(2, 21)]  # of the columns that are pooled


def thermal_variance(one_ring: Mapping[int, Samples]) -> float:
    """A lower bound on b. It is 0 unless, at some measured time, b t is nearly all the variance."""
    points = list(_variances(one_ring))
    if len(points) < _LEAST_POINTS:
        return 0
    times, variances, errors = np.array(points).T
    powers = times[:, None] ** np.arange(3)
    terms = powers / (variances * errors)[:, None]
    scale = np.abs(terms).max(axis=0)
    inverse = np.linalg.pinv(terms / scale) / scale[:, None]
    fitted = inverse @ (1 / errors)
    misfit = np.linalg.norm(terms @ fitted - 1 / errors) / math.sqrt(len(points) - len(fitted))
    bound = fitted[1] - _STANDARD_ERRORS * misfit * np.linalg.norm(inverse[1])
    bound = min(bound, np.median(variances / times))  # a negative a or c must not raise it
    thermal_share = (bound * times / (powers @ np.abs(fitted))).max()
    return float(bound) / _MARGIN if thermal_share > _LEAST_THERMAL_SHARE else 0


def min_entropy(variance: float, one_ring: Mapping[int, Samples]) -> float:
    """A sample's min-entropy for someone who knew the phase a period before, in the worst case."""
    lopsided = abs(float(one_ring[max(one_ring)].mean()) - 0.5)
    likeliest = 0.5 + lopsided + 2 / math.pi * math.exp(-2 * math.pi**2 * variance)
    return max(0.0, -math.log2(likeliest))


def _variances(one_ring: Mapping[int, Samples]) -> Iterator[tuple[float, float, float]]:
    """Times, with their variances and the relative errors of those.

    Each restart is compared with the next, so that slow drift cancels. Only samples near an edge of
    the wave can differ, so a few columns say little.
    """
    grid = np.geomspace(1e-7, 0.1, 400)
    shares, covered = _unequal_share(grid), 0
    for period, rows in sorted(one_ring.items()):
        unequal = (rows[:-1] != rows[1:]).mean(axis=0)
        for first, end in itertools.pairwise(_EDGES):
            share = unequal[first:end].mean()
            if first * period >= covered and _LEAST_SHARE < share < _MOST_SHARE:
                error = math.hypot(_COUNTING_ERROR, 1 / (share * (end - first)))
                yield period * (first + end + 1) / 2, np.interp(share, shares, grid), error
        covered = period * SAMPLES


def _unequal_share(variances: NDArray[np.float64]) -> NDArray[np.float64]:
    """How often two square waves differ, if the phase of each has such a variance."""
    odd = np.arange(1, 4001, 2)[:, None]
    terms = np.exp(-4 * np.pi**2 * odd**2 * variances) / odd**2
    return np.asarray(0.5 - 4 / np.pi**2 * terms.sum(axis=0))
