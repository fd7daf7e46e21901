"""ML-DSA (FIPS 204), as a reference for the RTL."""

import hashlib
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from ringsmith.model.arguments import require_choice, taking_buffers
from ringsmith.model.ring import Polynomial

__all__ = ["SETS", "Reason", "judge", "verify"]

Q = 8_380_417
N = 256
DROPPED_BITS = 13  # of t, in the public key
SEED_BYTES = 32
MU_BYTES = 64
LONGEST_CONTEXT = 255

_T1_BITS = 10
_ZETAS = np.array([pow(1753, int(f"{i:08b}"[::-1], 2), Q) for i in range(N)])


@dataclass(frozen=True)
class ParameterSet:
    """A column of FIPS 204's table 1."""

    rows: int  # k
    columns: int  # l
    eta: int
    tau: int
    gamma1: int
    gamma2: int
    omega: int
    commitment_bytes: int  # of c~

    @property
    def beta(self) -> int:
        return self.tau * self.eta

    @property
    def z_bits(self) -> int:
        return self.gamma1.bit_length()

    @property
    def small_bits(self) -> int:
        return (2 * self.eta).bit_length()

    @property
    def secret_key_bytes(self) -> int:
        return (
            128 + ((self.rows + self.columns) * self.small_bits + self.rows * DROPPED_BITS) * N // 8
        )

    @property
    def high_parts(self) -> int:
        """How many values a coefficient of w1 can have."""
        return (Q - 1) // (2 * self.gamma2)

    @property
    def public_key_bytes(self) -> int:
        return SEED_BYTES + self.rows * N * _T1_BITS // 8

    @property
    def signature_bytes(self) -> int:
        return self.commitment_bytes + self.columns * N * self.z_bits // 8 + self.omega + self.rows


SETS = {
    44: ParameterSet(4, 4, 2, 39, 2**17, (Q - 1) // 88, 80, 32),
    65: ParameterSet(6, 5, 4, 49, 2**19, (Q - 1) // 32, 55, 48),
    87: ParameterSet(8, 7, 2, 60, 2**19, (Q - 1) // 32, 75, 64),
}


class Reason(IntEnum):
    """The core's `verdict_reason_o`. Of several faults, the lowest is reported."""

    PENDING = 0
    VALID = 1
    FRAMING = 2
    COMMAND = 3
    MU_REFUSED = 4
    KEY_LENGTH = 5
    SIGNATURE_LENGTH = 6
    CONTEXT_LENGTH = 7
    MU_LENGTH = 8
    HINT_ENCODING = 9
    NORM = 10
    MISMATCH = 11
    UNKNOWN_KEY = 12
    REVOKED_KEY = 13
    ALARM = 15


MEANINGS = {
    Reason.PENDING: "no verdict yet",
    Reason.VALID: "the signature is valid",
    Reason.FRAMING: "a beat's keep bits are not allowed",
    Reason.COMMAND: "the core has no such command",
    Reason.MU_REFUSED: "a core with keys in ROM takes no external mu",
    Reason.KEY_LENGTH: "the key is too short or too long",
    Reason.SIGNATURE_LENGTH: "the signature is too short or too long",
    Reason.CONTEXT_LENGTH: "the context has more than 255 bytes",
    Reason.MU_LENGTH: "mu does not have 64 bytes",
    Reason.HINT_ENCODING: "the signature's hints are out of order, too many, or badly padded",
    Reason.NORM: "a coefficient of the signature's z is too large",
    Reason.MISMATCH: "the signature is well formed, but not for this key, context and message",
    Reason.UNKNOWN_KEY: "the signature holds, but the core does not trust its key",
    Reason.REVOKED_KEY: "the signature holds, but its key is revoked",
    Reason.ALARM: "the core has found a fault in its own work, and refuses all until reset",
}


def verify(
    public_key: bytes,
    signature: bytes,
    message: bytes = b"",
    context: bytes = b"",
    *,
    mu: bytes | None = None,
    set: int = 65,
) -> bool:
    return judge(public_key, signature, message, context, mu=mu, set=set) == Reason.VALID


@taking_buffers
def judge(
    public_key: bytes,
    signature: bytes,
    message: bytes = b"",
    context: bytes = b"",
    *,
    mu: bytes | None = None,
    set: int = 65,
) -> Reason:
    """The reason that the core would give. `mu` stands in place of the message and the context."""
    require_choice("set", set, tuple(SETS))
    if mu is not None and (message or context):
        raise ValueError("give either mu, or a message and a context")
    p = SETS[set]
    if len(public_key) != p.public_key_bytes:
        return Reason.KEY_LENGTH
    if len(signature) != p.signature_bytes:
        return Reason.SIGNATURE_LENGTH
    if len(context) > LONGEST_CONTEXT:
        return Reason.CONTEXT_LENGTH
    if mu is None:
        mu = message_representative(public_key, message, context)
    if len(mu) != MU_BYTES:
        return Reason.MU_LENGTH

    commitment, z, hints = decode_signature(signature, p)
    if hints is None:
        return Reason.HINT_ENCODING
    if np.abs(z).max() >= p.gamma1 - p.beta:
        return Reason.NORM
    w1 = use_hints(approximate_w(public_key, commitment, z, p), hints, p)
    return Reason.VALID if commit(mu, w1, p) == commitment else Reason.MISMATCH


def set_of_key(public_key: bytes) -> int | None:
    """The set whose keys have this length."""
    return next((name for name, p in SETS.items() if p.public_key_bytes == len(public_key)), None)


def message_representative(public_key: bytes, message: bytes, context: bytes = b"") -> bytes:
    """The mu of pure ML-DSA."""
    prefix = _shake256(public_key, 64) + bytes([0, len(context)]) + context
    return _shake256(prefix + message, MU_BYTES)


def approximate_w(
    public_key: bytes, commitment: bytes, z: Polynomial, p: ParameterSet
) -> Polynomial:
    """A z - c t1 2^13, with a row for each polynomial."""
    t1 = _unpack(public_key[SEED_BYTES:], _T1_BITS)
    scaled = _times(sample_in_ball(commitment, p), t1 << DROPPED_BITS)
    return (_apply(expand_matrix(public_key[:SEED_BYTES], p), z) - scaled) % Q


def commit(mu: bytes, w1: Polynomial, p: ParameterSet) -> bytes:
    return _shake256(mu + _pack(w1, (p.high_parts - 1).bit_length()), p.commitment_bytes)


def decompose(r: Polynomial, p: ParameterSet) -> tuple[Polynomial, Polynomial]:
    """The high and the low parts."""
    high = (r + p.gamma2 - 1) // (2 * p.gamma2)
    return high % p.high_parts, r - high * 2 * p.gamma2 - (high == p.high_parts)


def use_hints(r: Polynomial, hints: Polynomial, p: ParameterSet) -> Polynomial:
    high, low = decompose(r, p)
    return (high + hints * np.where(low > 0, 1, -1)) % p.high_parts


def expand_matrix(seed: bytes, p: ParameterSet) -> Polynomial:
    """A, which is sampled as already transformed."""
    return np.array(
        [[_uniform(seed + bytes([j, i])) for j in range(p.columns)] for i in range(p.rows)]
    )


def expand_public_key(public_key: bytes, p: ParameterSet) -> tuple[bytes, Polynomial]:
    """What a verification computes from the key alone: tr, and by row NTT(t1 2^13) and then A."""
    t1 = _transform(_unpack(public_key[SEED_BYTES:], _T1_BITS) << DROPPED_BITS)
    rows = np.concatenate([t1[:, None], expand_matrix(public_key[:SEED_BYTES], p)], axis=1)
    return _shake256(public_key, MU_BYTES), rows


def sample_in_ball(commitment: bytes, p: ParameterSet) -> Polynomial:
    stream = _challenge_stream(commitment)
    signs = int.from_bytes(bytes(itertools.islice(stream, 8)), "little")
    c = np.zeros(N, np.int64)
    for count, i in enumerate(range(N - p.tau, N)):
        j = next(byte for byte in stream if byte <= i)
        c[i] = c[j]
        c[j] = -1 if signs >> count & 1 else 1
    return c


def encode_public_key(seed: bytes, t1: Polynomial) -> bytes:
    return seed + _pack(t1, _T1_BITS)


def encode_signature(commitment: bytes, z: Polynomial, hints: Polynomial, p: ParameterSet) -> bytes:
    places = bytes(np.nonzero(hints)[1].tolist()).ljust(p.omega, b"\0")
    ends = bytes(np.cumsum(hints.sum(axis=1)).tolist())
    return commitment + _pack(p.gamma1 - z, p.z_bits) + places + ends


def decode_signature(data: bytes, p: ParameterSet) -> tuple[bytes, Polynomial, Polynomial | None]:
    """c~, z and the hints, which are None if their encoding is not allowed."""
    commitment, packed = data[: p.commitment_bytes], data[p.commitment_bytes : -p.omega - p.rows]
    places, ends = data[-p.omega - p.rows : -p.rows], data[-p.rows :]
    z = p.gamma1 - _unpack(packed, p.z_bits)
    hints = np.zeros((p.rows, N), np.int64)
    for row, (start, end) in enumerate(itertools.pairwise([0, *ends])):
        listed = list(places[start:end])
        if not start <= end <= p.omega or listed != sorted({*listed}):
            return commitment, z, None
        hints[row, listed] = 1
    return commitment, z, None if any(places[ends[-1] :]) else hints


class Signer:
    """A signer for test keys only: it guards no secret, and its time depends on the key."""

    def __init__(self, rho: bytes, key: bytes, small: Polynomial, p: ParameterSet) -> None:
        """`small` is s1 and then s2."""
        self._p, self._matrix, self._signing_seed = p, expand_matrix(rho, p), key
        self._s1, self._s2 = small[: p.columns], small[p.columns :]
        t = (_apply(self._matrix, self._s1) + self._s2) % Q
        t1 = (t + 2 ** (DROPPED_BITS - 1) - 1) >> DROPPED_BITS
        self._t0 = t - (t1 << DROPPED_BITS)
        self.public_key = encode_public_key(rho, t1)
        t0 = _pack(2 ** (DROPPED_BITS - 1) - self._t0, DROPPED_BITS)
        tr = _shake256(self.public_key, 64)
        self.secret_key = rho + key + tr + _pack(p.eta - small, p.small_bits) + t0

    def sign(self, message: bytes, context: bytes = b"", rnd: bytes = bytes(32)) -> bytes:
        return self.sign_mu(message_representative(self.public_key, message, context), rnd)

    def sign_mu(self, mu: bytes, rnd: bytes = bytes(32)) -> bytes:
        seed = _shake256(self._signing_seed + rnd + mu, 64)
        attempts = (self._attempt(mu, seed, first) for first in itertools.count(0, self._p.columns))
        return next(filter(None, attempts))

    def _attempt(self, mu: bytes, seed: bytes, first: int) -> bytes | None:
        p = self._p
        nonces = [(first + j).to_bytes(2, "little") for j in range(p.columns)]
        masks = b"".join(_shake256(seed + nonce, N * p.z_bits // 8) for nonce in nonces)
        y = p.gamma1 - _unpack(masks, p.z_bits)
        w = _apply(self._matrix, y)
        commitment = self._commitment(mu, decompose(w, p)[0])
        c = sample_in_ball(commitment, p)
        z = y + _centred(_times(c, self._s1))
        known = (w - _times(c, self._s2)) % Q
        high, low = decompose(known, p)
        if not self._allows(z) or np.abs(low).max() >= p.gamma2 - p.beta:
            return None
        dropped = _centred(_times(c, self._t0))
        hints = (decompose((known + dropped) % Q, p)[0] != high).astype(np.int64)
        if np.abs(dropped).max() >= p.gamma2 or hints.sum() > p.omega:
            return None
        return encode_signature(commitment, z, hints, p)

    def _commitment(self, mu: bytes, w1: Polynomial) -> bytes:
        return commit(mu, w1, self._p)

    def _allows(self, z: Polynomial) -> bool:
        return bool(np.abs(z).max() < self._p.gamma1 - self._p.beta)


class SeededSigner(Signer):
    """A signer with the key that FIPS 204 makes from a 32-byte seed."""

    def __init__(self, seed: bytes, *, set: int = 65) -> None:
        require_choice("set", set, tuple(SETS))
        p = SETS[set]
        seeds = _shake256(seed + bytes([p.rows, p.columns]), 128)
        small = [_bounded(seeds[32:96] + bytes([i, 0]), p.eta) for i in range(p.columns + p.rows)]
        super().__init__(seeds[:32], seeds[96:], np.array(small), p)


def signer_of(secret_key: bytes, set: int) -> Signer | None:
    """The key's signer, or None if s1 or s2 is out of range, or t0 or tr is inconsistent."""
    p = SETS[set]
    small = p.eta - _unpack(secret_key[128 : -p.rows * N * DROPPED_BITS // 8], p.small_bits)
    signer = Signer(secret_key[:32], secret_key[32:64], small, p)
    return signer if small.min() >= -p.eta and signer.secret_key == secret_key else None


def _shake256(data: bytes, size: int) -> bytes:
    return hashlib.shake_256(data).digest(size)


def _shake128(data: bytes, size: int) -> bytes:
    return hashlib.shake_128(data).digest(size)


def _challenge_stream(commitment: bytes) -> Iterator[int]:
    return (_shake256(commitment, count)[-1] for count in itertools.count(1))


def _uniform(seed: bytes, count: int = 2 * N) -> Polynomial:
    drawn = _unpack(_shake128(seed, 3 * count), 24).ravel() % 2**23
    kept: Polynomial = drawn[drawn < Q][:N]
    return kept if len(kept) == N else _uniform(seed, 2 * count)


def _bounded(seed: bytes, eta: int, count: int = 4 * N) -> Polynomial:
    drawn, span = _unpack(_shake256(seed, count // 2), 4).ravel(), 2 * eta + 1
    kept: Polynomial = eta - drawn[drawn < 16 // span * span][:N] % span
    return kept if len(kept) == N else _bounded(seed, eta, 2 * count)


def _unpack(data: bytes, width: int) -> Polynomial:
    """A row for each polynomial."""
    bits = np.unpackbits(np.frombuffer(data, np.uint8), bitorder="little")
    return bits.reshape(-1, N, width) @ (1 << np.arange(width))


def _pack(values: Polynomial, width: int) -> bytes:
    return np.packbits(values[..., None] >> np.arange(width) & 1, bitorder="little").tobytes()


def _centred(values: Polynomial) -> Polynomial:
    return (values + Q // 2) % Q - Q // 2


def _times(c: Polynomial, vector: Polynomial) -> Polynomial:
    return _inverse(_transform(c) * _transform(vector) % Q)


def _apply(matrix: Polynomial, vector: Polynomial) -> Polynomial:
    return _inverse((matrix * _transform(vector)).sum(axis=1) % Q)


def _transform(values: Polynomial) -> Polynomial:
    shape = values.shape
    for groups in (1 << stage for stage in range(8)):
        u, v = np.split(values.reshape(-1, groups, N // groups), 2, axis=2)
        product = v * _ZETAS[groups : 2 * groups, None]
        values = np.concatenate([u + product, u - product], axis=2) % Q
    return values.reshape(shape)


def _inverse(values: Polynomial) -> Polynomial:
    shape = values.shape
    for groups in (1 << stage for stage in reversed(range(8))):
        u, v = np.split(values.reshape(-1, groups, N // groups), 2, axis=2)
        zetas = _ZETAS[groups : 2 * groups, None][::-1]
        values = np.concatenate([u + v, (v - u) * zetas], axis=2) % Q
    return values.reshape(shape) * pow(N, -1, Q) % Q
