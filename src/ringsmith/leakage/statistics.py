"""From the counts of the two classes to t."""

import math
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

FALSE_ALARMS = 0.001  # the highest chance of blaming a core that has no leak
_USUAL_THRESHOLD = 4.5
Scores = NDArray[np.float32]


def threshold(tests: int) -> float:
    """The t beyond which a leak is reported. Both runs must pass it, with the same sign."""
    each = math.sqrt(FALSE_ALARMS / (2 * max(tests, 1)))
    return round(max(_USUAL_THRESHOLD, -NormalDist().inv_cdf(each)), 2)


def of_bits(ones: NDArray[np.uint32], traces: tuple[int, int]) -> Scores:
    """The last axis but one is the class. A pooled variance keeps t small for rare events."""
    fixed, other = (ones[..., each, :].astype(np.float32) for each in (0, 1))
    both, total = fixed + other, sum(traces)
    variance = both * (total - both) * np.float32(1 / (traces[0] * traces[1] * total))
    difference = fixed * np.float32(1 / traces[0]) - other * np.float32(1 / traces[1])
    scores: Scores = difference / np.sqrt(np.maximum(variance, np.float32(total**-2)))
    return scores


def of_sums(moments: NDArray[np.uint64], traces: tuple[int, int]) -> Scores:
    """Welch's t. The last two axes are the class and the power."""
    sizes = np.array(traces)
    means = moments[..., 0] / sizes
    variances = (moments[..., 1] - sizes * means**2) / (sizes - 1)
    spread = np.maximum((variances / sizes).sum(axis=-1), sum(traces) ** -2)
    scores: Scores = ((means[..., 0] - means[..., 1]) / np.sqrt(spread)).astype(np.float32)
    return scores


def confirmed(first: Scores, second: Scores) -> Scores:
    """The smaller |t| of two runs, or 0 where their signs differ."""
    smaller: Scores = np.maximum(np.minimum(first, second), -np.maximum(first, second))
    return smaller.clip(min=0)
