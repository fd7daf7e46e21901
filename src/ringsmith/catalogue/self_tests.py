"""The known-answer tests that the C driver and a board's client run, and their answers.

The core is in its test mode meanwhile, where every draw is zeros. Of each family, the first set
that a core runs is tested.
"""

import functools
import hashlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from ringsmith.catalogue.mldsa.forgeries import w1_without_t1
from ringsmith.catalogue.modelling import Model
from ringsmith.model import mldsa, mlkem
from ringsmith.spec import Algorithm, Core, Operation, Outcome

# Every seed, message and context is its start. Under this label, the signatures of `signed` are
# valid, and signing it takes one attempt.
TEST_TEXT = hashlib.shake_128(b"self-test 2").digest(200)
CONTEXT_BYTES = 5
SHAKE_BYTES = 32

# NIST's ACVP vector on which ML-DSA-44 rejects an attempt for each of its four reasons.
SIGNING_SEED = bytes.fromhex("5c624fcc1862452452d0c665840d8237f43108e5499edcdc108fbc49d596e4b7")
SIGNING_MU = bytes.fromhex(
    "2ad1c72bb0fcbe28099ce8bd2ed836dfebe520aad38fbac66ef785a3cfb10fb4"
    "19327fa57818ee4e3718da4be48d24b59a208f8807271fdb7eda6e60141bd263"
)

T1_ROW = b"\x01\x08".ljust(320, b"\0")  # 1 + 2 X


class Step(NamedTuple):
    algorithm: Algorithm
    operation: Operation
    operands: Mapping[str, bytes]
    expected: Outcome


@functools.cache
def signed(size: int) -> tuple[bytes, bytes]:
    """A public key, and a valid signature of TEST_TEXT, that firmware need not store whole.

    z is TEST_TEXT over and over. t1 is so small that hints make up for it: no secret key is needed.
    """
    p = mldsa.SETS[size]
    key = TEST_TEXT[: mldsa.SEED_BYTES] + T1_ROW * p.rows
    repeated = (TEST_TEXT * p.signature_bytes)[: p.signature_bytes - p.commitment_bytes]
    _, z, _ = mldsa.decode_signature(bytes(p.commitment_bytes) + repeated, p)
    w1 = w1_without_t1(key, z, p)
    commitment = mldsa.commit(
        mldsa.message_representative(key, TEST_TEXT, TEST_TEXT[:CONTEXT_BYTES]), w1, p
    )
    moved, _ = mldsa.decompose(mldsa.approximate_w(key, commitment, z, p), p)
    return key, mldsa.encode_signature(commitment, z, (moved != w1).astype(np.int64), p)


def forgeries(ciphertext: bytes) -> list[bytes]:
    """Each still decrypts rightly, so that a single word of the comparison tells it apart."""
    last = len(ciphertext) - 1
    return [
        ciphertext[:at] + bytes([ciphertext[at] ^ bit]) + ciphertext[at + 1 :]
        for at, bit in ((0, 0x01), (last, 0x10))
    ]


def steps(core: Core) -> list[Step]:
    """The tests' commands in their order, with the outcomes that the model gives."""
    model, found, firsts = Model(), [], {each.family: each for each in reversed(core.algorithms)}
    for algorithm in reversed(firsts.values()):
        operations = core.running(algorithm).operations
        for name, operands in _asked(algorithm):
            operation = operations[name]
            operation = operation.giving(SHAKE_BYTES) if operation.takes_length else operation
            outcome = model.perform(operation, operands, operation.randomness(bytes), algorithm)
            found.append(Step(algorithm, operation, operands, outcome))
    return found


def _asked(algorithm: Algorithm) -> Iterator[tuple[str, dict[str, bytes]]]:
    said = {"context": TEST_TEXT[:CONTEXT_BYTES], "message": TEST_TEXT}
    if algorithm.has(name := algorithm.family.lower()):
        yield name, {"message": TEST_TEXT}
    if algorithm.has("encaps"):
        ek, _ = mlkem.keygen(algorithm.size, TEST_TEXT[: mlkem.SEED_BYTES])
        ciphertext, _ = mlkem.encaps(ek, bytes(mlkem.MESSAGE_BYTES))
        yield "load_seed", {"d": TEST_TEXT[:32], "z": TEST_TEXT[32:64]}
        yield "encaps", {"ek": ek}
        yield from (("decaps", {"ciphertext": e}) for e in (ciphertext, *forgeries(ciphertext)))
    if algorithm.has("verify_mu"):
        judged = dict(zip(("public_key", "signature"), signed(algorithm.size), strict=True))
        yield "verify", judged | said
        yield "verify", judged | said | {"message": TEST_TEXT[:-1]}
    if algorithm.has("sign"):
        yield "load_seed", {"seed": SIGNING_SEED}
        yield "sign", said
        yield "sign_mu_deterministic", {"mu": SIGNING_MU}
