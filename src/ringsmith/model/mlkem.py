"""ML-KEM (FIPS 203) in exact integers, from bytes to bytes. It is not constant-time."""

import hashlib
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ringsmith.errors import InputError
from ringsmith.model.arguments import taking_buffers

N = 256
Q = 3329
SEED_BYTES = 64  # d, then z
MESSAGE_BYTES = 32
SHARED_KEY_BYTES = 32

_ZETA = 17
_POLYNOMIAL_BYTES = 384

_Array = NDArray[np.int64]


@dataclass(frozen=True)
class ParameterSet:
    k: int
    eta1: int
    eta2: int
    du: int
    dv: int


@dataclass(frozen=True)
class Sizes:
    """A parameter set's sizes, in bytes."""

    ek: int
    dk: int
    ciphertext: int


SETS = {
    512: ParameterSet(k=2, eta1=3, eta2=2, du=10, dv=4),
    768: ParameterSet(k=3, eta1=2, eta2=2, du=10, dv=4),
    1024: ParameterSet(k=4, eta1=2, eta2=2, du=11, dv=5),
}


def sizes(parameter_set: int) -> Sizes:
    p = _parameters(parameter_set)
    vector = _POLYNOMIAL_BYTES * p.k
    return Sizes(ek=vector + 32, dk=2 * vector + 96, ciphertext=32 * (p.du * p.k + p.dv))


@taking_buffers
def keygen(parameter_set: int, seed: bytes) -> tuple[bytes, bytes]:
    """The encapsulation key and the expanded decapsulation key."""
    p = _parameters(parameter_set)
    _require_size("the seed", seed, SEED_BYTES)
    rho, sigma = _g(seed[:32] + bytes([p.k]))
    s = _ntt(_noise(sigma, range(p.k), p.eta1))
    e = _ntt(_noise(sigma, range(p.k, 2 * p.k), p.eta1))
    ek = _encode((_dot(_matrix(rho, p.k), s) + e) % Q, 12) + rho
    return ek, _encode(s, 12) + ek + _h(ek) + seed[32:]


@taking_buffers
def encaps(ek: bytes, m: bytes) -> tuple[bytes, bytes]:
    """The ciphertext and the shared key."""
    p = _set_of("ek", ek)
    _require_size("m", m, MESSAGE_BYTES)
    if not ek_is_valid(ek):
        raise InputError(f"ek has a coefficient of {Q} or more")
    shared_key, r = _g(m + _h(ek))
    return _encrypt(p, ek, m, r), shared_key


@taking_buffers
def decaps(dk: bytes, ciphertext: bytes) -> bytes:
    """The shared key, or the implicit rejection value for a ciphertext that is not honest."""
    p = _set_of("dk", dk)
    _require_size("the ciphertext", ciphertext, 32 * (p.du * p.k + p.dv))
    if not dk_is_valid(dk):
        raise InputError("dk does not hold the hash of its own ek")
    m = _decrypt(p, dk[: _POLYNOMIAL_BYTES * p.k], ciphertext)
    shared_key, r = _g(m + dk[-64:-32])
    if _encrypt(p, ek_of(dk), m, r) == ciphertext:
        return shared_key
    return hashlib.shake_256(dk[-32:] + ciphertext).digest(SHARED_KEY_BYTES)


def ek_is_valid(ek: bytes) -> bool:
    """The modulus check of section 7.2. A size that no set has is an InputError."""
    _set_of("ek", ek)
    return bool((_decode(ek[:-32], 12) < Q).all())


def dk_is_valid(dk: bytes) -> bool:
    """The hash check of section 7.3. A size that no set has is an InputError."""
    return _h(ek_of(dk)) == dk[-64:-32]


def reduced(dk: bytes) -> bytes:
    """The same key, with each coefficient of s below q."""
    size = len(dk) - len(ek_of(dk)) - 2 * SHARED_KEY_BYTES
    return _encode(_decode(dk[:size], 12) % Q, 12) + dk[size:]


def ek_of(dk: bytes) -> bytes:
    return dk[_POLYNOMIAL_BYTES * _set_of("dk", dk).k : -64]


def _parameters(parameter_set: int) -> ParameterSet:
    if parameter_set not in SETS:
        raise InputError(f"ML-KEM has no set {parameter_set}; use 512, 768 or 1024")
    return SETS[parameter_set]


def _set_of(name: str, key: bytes) -> ParameterSet:
    by_size = {getattr(sizes(each), name): p for each, p in SETS.items()}
    if len(key) not in by_size:
        raise InputError(f"{name} has {len(key)} bytes, not one of {', '.join(map(str, by_size))}")
    return by_size[len(key)]


def _require_size(name: str, data: bytes, size: int) -> None:
    if len(data) != size:
        raise InputError(f"{name} has {len(data)} bytes, not {size}")


def _encrypt(p: ParameterSet, ek: bytes, m: bytes, r: bytes) -> bytes:
    y = _ntt(_noise(r, range(p.k), p.eta1))
    errors = _noise(r, range(p.k, 2 * p.k + 1), p.eta2)
    u = _inverse_ntt(_dot(_matrix(ek[-32:], p.k).swapaxes(0, 1), y)) + errors[:-1]
    v = _inverse_ntt(_dot(_decode(ek[:-32], 12), y)) + errors[-1] + _decompress(m, 1)[0]
    return _compress(u, p.du) + _compress(v, p.dv)


def _decrypt(p: ParameterSet, s: bytes, ciphertext: bytes) -> bytes:
    u = _decompress(ciphertext[: -32 * p.dv], p.du)
    v = _decompress(ciphertext[-32 * p.dv :], p.dv)
    return _compress(v - _inverse_ntt(_dot(_decode(s, 12), _ntt(u))), 1)


def _g(data: bytes) -> tuple[bytes, bytes]:
    digest = hashlib.sha3_512(data).digest()
    return digest[:32], digest[32:]


def _h(data: bytes) -> bytes:
    return hashlib.sha3_256(data).digest()


def _matrix(rho: bytes, k: int) -> _Array:
    return np.array([[_uniform(rho + bytes([j, i])) for j in range(k)] for i in range(k)])


def _uniform(seed: bytes, size: int = 2 * _POLYNOMIAL_BYTES) -> _Array:
    candidates = _decode(hashlib.shake_128(seed).digest(size), 12).ravel()
    kept = candidates[candidates < Q]
    return kept[:N] if len(kept) >= N else _uniform(seed, 2 * size)


def _noise(seed: bytes, nonces: range, eta: int) -> _Array:
    stream = b"".join(hashlib.shake_256(seed + bytes([each])).digest(64 * eta) for each in nonces)
    ones = _bits(stream).reshape(-1, N, 2, eta).sum(axis=-1)
    return np.asarray(ones[..., 0] - ones[..., 1])


def _bits(data: bytes) -> _Array:
    return np.unpackbits(np.frombuffer(data, np.uint8), bitorder="little").astype(np.int64)


def _decode(data: bytes, bits: int) -> _Array:
    """A row for each polynomial, not yet reduced."""
    return _bits(data).reshape(-1, N, bits) @ (1 << np.arange(bits))


def _encode(values: _Array, bits: int) -> bytes:
    return np.packbits(values[..., None] >> np.arange(bits) & 1, bitorder="little").tobytes()


def _compress(values: _Array, bits: int) -> bytes:
    return _encode(((values % Q << bits) + Q // 2) // Q, bits)


def _decompress(data: bytes, bits: int) -> _Array:
    return (_decode(data, bits) * Q + (1 << bits - 1)) >> bits


# The transform evaluates the even and the odd coefficients at each of these 128 points.
_POINTS = np.array([pow(_ZETA, 2 * int(f"{i:07b}"[::-1], 2) + 1, Q) for i in range(N // 2)])
_FORWARD = np.array([[pow(int(point), i, Q) for i in range(N // 2)] for point in _POINTS])
_INVERSE = np.array([[pow(int(point), -i, Q) for point in _POINTS] for i in range(N // 2)])


def _ntt(f: _Array) -> _Array:
    return np.asarray(_FORWARD @ f.reshape(-1, N // 2, 2) % Q).reshape(f.shape)


def _inverse_ntt(f: _Array) -> _Array:
    return np.asarray(_INVERSE @ f.reshape(-1, N // 2, 2) * pow(N // 2, -1, Q) % Q).reshape(f.shape)


def _dot(rows: _Array, vector: _Array) -> _Array:
    """Each row's inner product with the vector, in the transform's domain."""
    a0, a1, b0, b1 = rows[..., ::2], rows[..., 1::2], vector[..., ::2], vector[..., 1::2]
    products = np.stack([a0 * b0 + a1 * b1 * _POINTS, a0 * b1 + a1 * b0], axis=-1)
    return np.asarray(products.reshape(rows.shape).sum(axis=-2) % Q)
