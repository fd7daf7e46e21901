"""The model of ML-DSA, against `cryptography` and the outside vectors."""

import json

import numpy as np
import pytest
from cryptography.hazmat.primitives.asymmetric import mldsa as theirs

from ringsmith.model import mldsa
from support.common import ROOT, outside_file

OPERANDS = ("public_key", "signature", "message", "context", "mu")


def test_outside_vectors():
    for line in outside_file("vectors/mldsa.jsonl").read_text().splitlines():
        record = json.loads(line)
        operands = {name: bytes.fromhex(record[name]) for name in OPERANDS if name in record}
        assert mldsa.verify(**operands, set=record["set"]) == record["valid"], record["id"]


@pytest.mark.parametrize("size", mldsa.SETS)
def test_each_side_verifies_what_the_other_signs(size):
    seed = bytes(range(32))
    ours = mldsa.SeededSigner(seed, set=size)
    private = getattr(theirs, f"MLDSA{size}PrivateKey").from_seed_bytes(seed)
    assert private.public_key().public_bytes_raw() == ours.public_key
    assert mldsa.set_of_key(ours.public_key) == size
    for context in (b"", b"boot", bytes(255)):
        private.public_key().verify(ours.sign(b"image", context), b"image", context)
        signature = private.sign(b"image", context)
        assert len(signature) == mldsa.SETS[size].signature_bytes
        assert mldsa.verify(ours.public_key, signature, b"image", context, set=size)
        assert not mldsa.verify(ours.public_key, signature, b"imagf", context, set=size)


@pytest.mark.parametrize("size", [44, 65])
def test_decompose_is_the_standards(size):
    p, q = mldsa.SETS[size], mldsa.Q
    values = [(k * p.gamma2 + d) % q for k in range(2 * p.high_parts + 1) for d in (-1, 0, 1)]
    for r, high, low in zip(values, *mldsa.decompose(np.array(values), p), strict=True):
        r0 = r % (2 * p.gamma2)
        r0 -= 2 * p.gamma2 * (r0 > p.gamma2)
        assert (high, low) == ((0, r0 - 1) if r - r0 == q - 1 else ((r - r0) // (2 * p.gamma2), r0))


def test_arguments_that_make_no_sense_are_refused():
    with pytest.raises(ValueError, match="set must be 44 or 65 or 87"):
        mldsa.verify(b"", b"", set=3)
    with pytest.raises(ValueError, match="either mu, or a message"):
        mldsa.verify(b"", b"", b"image", mu=bytes(64))


def test_the_page_gives_the_models_reasons():
    page = (ROOT / "docs/reference/cores/mldsa.md").read_text().lower()
    for reason, meaning in mldsa.MEANINGS.items():
        assert f"| {reason.value} | `{reason.name}` | {meaning} |".lower() in page
