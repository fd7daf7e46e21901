"""The C driver's calls for ML-KEM and the verifiers, on the simulated processor."""

import random
import struct

import pytest
from cryptography.hazmat.primitives.asymmetric.mldsa import MLDSA44PrivateKey
from cryptography.hazmat.primitives.asymmetric.mlkem import MLKEM768PrivateKey

from ringsmith.catalogue.names import resolve
from ringsmith.model.mldsa import message_representative
from ringsmith.soc import firmware, system
from support.common import ON_THE_SYSTEM, ROOT, sweep_but
from support.signers import pqclean


def executed(file, scheme, *job):
    source = {file: (ROOT / "tests/support/firmware" / file).read_text()}
    memory = firmware.memory(firmware.build(source), *job)
    report = system.execute(resolve(ON_THE_SYSTEM.get(scheme, scheme)), memory)
    assert report.returned == 0, f"line {report.returned} of {file}"
    return struct.pack(f"<{len(report.words)}I", *report.words)


@pytest.mark.parametrize(
    "core", sweep_but(["mlkem"], ["mlkem", "mlkem:masked=yes,export=yes"], quick=[])
)
def test_ml_kem_agrees_with_cryptography(core):
    seed = bytes(range(64))
    theirs = MLKEM768PrivateKey.from_seed_bytes(seed)
    secret, ciphertext = theirs.public_key().encapsulate()
    reported = executed("kem_checks.c", core, b"", seed, ciphertext)
    by_windows, by_dma = struct.iter_unpack("1184s1088s32s32s", reported)
    for ek, sent, encapsulated, decapsulated in (by_windows, by_dma):
        assert ek == theirs.public_key().public_bytes_raw()
        assert (encapsulated, decapsulated) == (theirs.decapsulate(sent), secret)


@pytest.mark.thorough
@pytest.mark.parametrize(("size", "context"), [(256, b""), (0, b""), (601, b"boots")])
def test_ml_dsa(size, context):
    image, signer = random.Random(1).randbytes(size), MLDSA44PrivateKey.from_seed_bytes(bytes(32))
    key = signer.public_key().public_bytes_raw()
    file = message_representative(key, image, context) + image
    job = file, key, signer.sign(image, context), context
    executed("verifier_checks.c", "mldsa", *job)


@pytest.mark.thorough
@pytest.mark.parametrize("size", [203, 0])
def test_falcon(size):
    image, (key, secret) = random.Random(1).randbytes(size), pqclean(512).generate_keypair()
    job = bytes(64) + image, key, pqclean(512).sign(secret, image)
    executed("verifier_checks.c", "falcon", *job)
