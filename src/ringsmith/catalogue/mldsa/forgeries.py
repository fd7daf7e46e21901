"""Invalid signatures that are one fault from passing."""

import random

import numpy as np

from ringsmith.model import mldsa
from ringsmith.model.ring import Polynomial


class _WrongLastByte(mldsa.SeededSigner):
    """z answers the changed commitment, so only the last byte of the comparison differs."""

    def _commitment(self, mu: bytes, w1: Polynomial) -> bytes:
        *first, last = super()._commitment(mu, w1)
        return bytes([*first, last ^ 1])


class _OverTheBound(mldsa.SeededSigner):
    def _allows(self, z: Polynomial) -> bool:
        sizes = np.abs(z)
        over = (sizes >= self._p.gamma1 - self._p.beta).sum()
        return bool(over == 1 and sizes.max() < self._p.gamma1)


def w1_without_t1(key: bytes, z: Polynomial, p: mldsa.ParameterSet) -> Polynomial:
    """The high bits of A z, which depend on no challenge."""
    cleared = key[: mldsa.SEED_BYTES].ljust(len(key), b"\0")
    return mldsa.decompose(mldsa.approximate_w(cleared, b"", z, p), p)[0]


def forgeries(size: int, message: bytes, source: random.Random) -> dict[str, tuple[bytes, bytes]]:
    p, seed = mldsa.SETS[size], source.randbytes(mldsa.SEED_BYTES)
    signer = mldsa.SeededSigner(seed, set=size)
    key, valid = signer.public_key, signer.sign(message)

    at = len(valid) - p.rows - p.omega
    unordered = valid[:at] + valid[at : at + 2][::-1] + valid[at + 2 :]
    stray = valid[: -p.rows - 1] + b"\xff" + valid[-p.rows :]

    # Anyone can make this one: it is a valid signature for the same A with t1 = 0.
    _, z, _ = mldsa.decode_signature(valid, p)
    no_hints = np.zeros((p.rows, mldsa.N), np.int64)
    mu = mldsa.message_representative(key, message)
    commitment = mldsa.commit(mu, w1_without_t1(key, z, p), p)

    signatures = {
        "a wrong last byte of the commitment": _WrongLastByte(seed, set=size).sign(message),
        "a z just over its bound": _OverTheBound(seed, set=size).sign(message),
        "two hints out of order": unordered,
        "a stray byte after the hints": stray,
        "one that passes without c t1": mldsa.encode_signature(commitment, z, no_hints, p),
    }
    return {name: (key, signature) for name, signature in signatures.items()}
