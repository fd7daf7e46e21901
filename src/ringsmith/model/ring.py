"""Polynomials modulo x^n + 1, as arrays with x^0 first, and their bytes on the wire."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Polynomial = NDArray[np.int64]


def multiply_add(g: ArrayLike, d: ArrayLike, c: ArrayLike, q: int = 256) -> Polynomial:
    """g·d + c in Z_q[x]/(x^n + 1), with coefficients in 0..q-1."""
    left, right, addend = (np.asarray(x, np.int64) % q for x in (g, d, c))
    n = len(addend)
    if not len(left) == len(right) == n:
        raise ValueError(f"g, d and c must be equally long, not {len(left)}, {len(right)} and {n}")
    require_exact(n, q)
    product = np.convolve(left, right)
    result: Polynomial = (product[:n] - np.append(product[n:], 0) + addend) % q
    return result


def require_exact(n: int, q: int) -> None:
    """A sum of n products modulo q must fit 64-bit integers."""
    if n * q * q >= 2**63:
        raise ValueError(f"q = {q} is too large for exact sums of {n} products")


def pack_bits(bits: ArrayLike) -> bytes:
    """Eight binary coefficients a byte, x^0 in the lowest bit."""
    return np.packbits(np.asarray(bits, np.uint8), bitorder="little").tobytes()


def unpack_bits(data: bytes) -> Polynomial:
    """The inverse of `pack_bits`."""
    return np.unpackbits(np.frombuffer(data, np.uint8), bitorder="little").astype(np.int64)


def pack_bytes(coefficients: ArrayLike) -> bytes:
    """One coefficient a byte, modulo 256."""
    return (np.asarray(coefficients, np.int64) % 256).astype(np.uint8).tobytes()


def unpack_bytes(data: bytes) -> Polynomial:
    """The inverse of `pack_bytes`."""
    return np.frombuffer(data, np.uint8).astype(np.int64)


def pack_words(coefficients: ArrayLike) -> bytes:
    """Two bytes a coefficient, the low byte first."""
    return np.asarray(coefficients).astype("<u2").tobytes()


def unpack_words(data: bytes) -> Polynomial:
    """The inverse of `pack_words`."""
    return np.frombuffer(data, "<u2").astype(np.int64)


def encoding(q: int) -> tuple[Callable[[ArrayLike], bytes], Callable[[bytes], Polynomial]]:
    """How coefficients modulo q are packed and unpacked."""
    return (pack_bytes, unpack_bytes) if q == 256 else (pack_words, unpack_words)
