"""The number-theoretic transform modulo x^n + 1, in the order that the RTL keeps a spectrum.

Entry j of a spectrum is the polynomial's value at psi^(2·rev(j) + 1), where rev reverses j's bits.
"""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from ringsmith.model.ring import Polynomial, require_exact

# For each q, the largest n in use and its psi: a root of x^n + 1.
_ROOTS = {7681: (256, 1065), 12289: (1024, 1620), 8380417: (256, 1753)}


def forward(coefficients: ArrayLike, q: int) -> Polynomial:
    values = np.asarray(coefficients, np.int64) % q
    return _product(_powers(len(values), q, 1), values, q)


def inverse(spectrum: ArrayLike, q: int) -> Polynomial:
    values = np.asarray(spectrum, np.int64)
    n = len(values)
    return _product(_powers(n, q, -1).T, values % q * pow(n, -1, q) % q, q)


def reversed_bits(n: int) -> Polynomial:
    """rev(j), for each j."""
    places = n.bit_length() - 1
    return np.array([int(f"{j:0{places}b}"[::-1], 2) for j in range(n)])


@cache
def _powers(n: int, q: int, sign: int) -> Polynomial:
    require_exact(n, q)
    largest, root = _ROOTS[q]
    cycle = np.array([pow(root, sign * k * (largest // n), q) for k in range(2 * n)], np.int64)
    return cycle[np.outer(2 * reversed_bits(n) + 1, np.arange(n)) % (2 * n)]


def _product(matrix: Polynomial, values: Polynomial, q: int) -> Polynomial:
    result: Polynomial = np.einsum("ij,j->i", matrix, values) % q
    return result
