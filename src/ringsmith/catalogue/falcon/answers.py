"""Known answers for the verifier, which need no signer: the key is made to fit the signature."""

import random

import numpy as np

from ringsmith.catalogue.protocol import verification
from ringsmith.model import falcon, ntt
from ringsmith.model.ring import Polynomial
from ringsmith.spec import Core, Job

_DEVIATION = 165  # of a signature's coefficients
TIMED_MESSAGE_BYTES = 33


def jobs(core: Core, source: random.Random) -> list[Job]:
    """The test jobs. With a key in ROM all are rejected, since its secret key is not here."""
    message = source.randbytes(TIMED_MESSAGE_BYTES)
    key, signature = test_signature(core.n, message, source)
    padded = signature.ljust(falcon.PADDED_BYTES[core.n], b"\0")
    key = core.public_key or key
    return [
        verification(core, key, padded, message, timed=True),
        verification(core, key, signature[:-1], message),
        verification(core, key, signature, source.randbytes(137)),
        verification(core, key, signature, message),
    ]


def test_signature(n: int, message: bytes, source: random.Random) -> tuple[bytes, bytes]:
    return signed(message, short(n, source), short(n, source), source)


def short(n: int, source: random.Random) -> Polynomial:
    """An invertible polynomial with coefficients of the size that a signer makes."""
    while True:
        drawn = np.array([round(source.gauss(0, _DEVIATION)) for _ in range(n)])
        if ntt.forward(drawn, falcon.Q).all():
            return drawn


def signed(
    message: bytes, s1: Polynomial, s2: Polynomial, source: random.Random
) -> tuple[bytes, bytes]:
    """The key h = (c - s1) / s2, and the signature that it belongs to."""
    nonce, q = source.randbytes(falcon.NONCE_BYTES), falcon.Q
    product = ntt.forward(falcon.hash_to_point(nonce + message, len(s2)) - s1, q)
    inverses = [pow(int(value), -1, q) for value in ntt.forward(s2, q)]
    h = ntt.inverse(product * inverses % q, q)
    return falcon.encode_public_key(h), falcon.encode_signature(nonce, s2)
