"""Verification of round-3 Falcon signatures (specification 1.2). This is not FN-DSA."""

import hashlib
from enum import IntEnum

import numpy as np

from ringsmith.model import ring
from ringsmith.model.arguments import require_choice, taking_buffers
from ringsmith.model.ring import Polynomial

__all__ = ["Reason", "judge", "verify"]

Q = 12289
SIZES = (512, 1024)
NONCE_BYTES = 40
NORM_BOUNDS = {512: 34_034_726, 1024: 70_265_242}
PADDED_BYTES = {512: 666, 1024: 1280}
_KEY_WEIGHTS = 1 << np.arange(13, -1, -1)


class Reason(IntEnum):
    """The core's `verdict_reason_o`. Of several faults, the lowest is reported."""

    PENDING = 0
    VALID = 1
    FRAMING = 2
    KEY_HEADER = 3
    KEY_LENGTH = 4
    KEY_COEFFICIENT = 5
    SIGNATURE_HEADER = 6
    SIGNATURE_ENCODING = 7
    SIGNATURE_LENGTH = 8
    NORM = 9
    ALARM = 15


MEANINGS = {
    Reason.PENDING: "no verdict yet",
    Reason.VALID: "the signature is valid",
    Reason.FRAMING: "a beat's keep bits are not allowed",
    Reason.KEY_HEADER: "the key's first byte is not that of a key for this n",
    Reason.KEY_LENGTH: "the key is too short or too long",
    Reason.KEY_COEFFICIENT: "a coefficient of the key is q or more",
    Reason.SIGNATURE_HEADER: "the signature's first byte is not that of a signature for this n",
    Reason.SIGNATURE_ENCODING: "the signature has a minus zero, a value over 2047, or a stray bit",
    Reason.SIGNATURE_LENGTH: "the signature is cut short, or padded to a wrong length",
    Reason.NORM: "the signature is well formed, but not for this key and message",
    Reason.ALARM: "the core has found a fault in its own work, and refuses all until reset",
}


class MalformedError(ValueError):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.name)
        self.reason = reason


def verify(public_key: bytes, signature: bytes, message: bytes, *, n: int = 512) -> bool:
    return judge(public_key, signature, message, n=n) == Reason.VALID


@taking_buffers
def judge(public_key: bytes, signature: bytes, message: bytes, *, n: int = 512) -> Reason:
    """The reason that the core would give."""
    require_choice("n", n, SIZES)
    try:
        h = decode_public_key(public_key, n)
        nonce, s2 = decode_signature(signature, n)
    except MalformedError as error:
        return error.reason
    s1 = (ring.multiply_add(h, -s2, hash_to_point(nonce + message, n), Q) + Q // 2) % Q - Q // 2
    return Reason.VALID if s1 @ s1 + s2 @ s2 <= NORM_BOUNDS[n] else Reason.NORM


def hash_to_point(data: bytes, n: int) -> Polynomial:
    words = n
    while True:
        words *= 2
        drawn = np.frombuffer(hashlib.shake_256(data).digest(2 * words), ">u2").astype(np.int64)
        kept: Polynomial = drawn[drawn < 5 * Q][:n] % Q
        if len(kept) == n:
            return kept


def public_key_bytes(n: int) -> int:
    return 1 + 14 * n // 8


def encode_public_key(h: Polynomial) -> bytes:
    bits = h[:, None] // _KEY_WEIGHTS % 2
    return bytes([_log2(len(h))]) + np.packbits(bits).tobytes()


def decode_public_key(data: bytes, n: int) -> Polynomial:
    if data and data[0] != _log2(n):
        raise MalformedError(Reason.KEY_HEADER)
    if len(data) != public_key_bytes(n):
        raise MalformedError(Reason.KEY_LENGTH)
    h: Polynomial = np.unpackbits(np.frombuffer(data[1:], np.uint8)).reshape(n, 14) @ _KEY_WEIGHTS
    if h.max() >= Q:
        raise MalformedError(Reason.KEY_COEFFICIENT)
    return h


def encode_signature(nonce: bytes, s2: Polynomial) -> bytes:
    """The signature in its compressed form, without padding."""
    bits = "".join(f"{x < 0:d}{abs(x) % 128:07b}{'0' * (abs(x) // 128)}1" for x in s2.tolist())
    return bytes([0x30 + _log2(len(s2))]) + nonce + np.packbits(list(map(int, bits))).tobytes()


def decode_signature(data: bytes, n: int) -> tuple[bytes, Polynomial]:
    """The nonce and s2."""
    if data and data[0] != 0x30 + _log2(n):
        raise MalformedError(Reason.SIGNATURE_HEADER)
    bits = "".join(f"{byte:08b}" for byte in data[1 + NONCE_BYTES :])
    s2, start = [], 0
    for _ in range(n):
        closing = bits.find("1", start + 8)
        high = (len(bits) if closing < 0 else closing) - (start + 8)
        if high >= 16 or bits.startswith("100000001", start):  # 2048 or more, or minus zero
            raise MalformedError(Reason.SIGNATURE_ENCODING)
        if closing < 0:
            raise MalformedError(Reason.SIGNATURE_LENGTH)
        magnitude = 128 * high + int(bits[start + 1 : start + 8], 2)
        s2.append(-magnitude if bits[start] == "1" else magnitude)
        start = closing + 1
    if "1" in bits[start:]:
        raise MalformedError(Reason.SIGNATURE_ENCODING)
    if len(bits) - start >= 8 and len(data) != PADDED_BYTES[n]:
        raise MalformedError(Reason.SIGNATURE_LENGTH)
    return data[1 : 1 + NONCE_BYTES], np.array(s2)


def _log2(n: int) -> int:
    return n.bit_length() - 1
