"""`ringsmith keygen` and `sign`, and the driver's signing calls, against other implementations."""

import hashlib
import io
import json

import pytest
from cryptography.hazmat.primitives.asymmetric import mldsa as theirs
from cryptography.hazmat.primitives.serialization import load_pem_private_key, load_pem_public_key

import guides
from ringsmith import device, kem, signing, sim
from ringsmith.catalogue.names import resolve
from ringsmith.device.calls import PIECE_BYTES
from ringsmith.errors import DeviceError, InputError
from ringsmith.model import mldsa
from ringsmith.tools import conda
from support.common import ringsmith
from support.driver_bench import needs_cc, on_the_bench
from support.keys import SIGNER, der, private_bytes, public_bytes

SEED = SIGNER.private_bytes_raw()
OURS = mldsa.SeededSigner(SEED, set=44)


def pkcs8(key):
    algorithm = der(0x30, bytes.fromhex("0609608648016503040311"))
    return der(0x30, der(2, b"\0"), algorithm, der(4, key))


def test_a_new_key_signs_a_file(tmp_path):
    (tmp_path / "file").write_bytes(b"hello")
    pair = ("--public-key", "mine.pub", "--secret-key", "mine.key")
    assert ringsmith("keygen", "ml-dsa-65", *pair, cwd=tmp_path).returncode == 0
    command = (
        "sign",
        "--key",
        "mine.key",
        "--signature",
        "sig",
        "--context",
        "é",
        "--json",
        "file",
    )
    report = json.loads(ringsmith(*command, cwd=tmp_path).stdout)
    public = load_pem_public_key((tmp_path / "mine.pub").read_bytes())
    signature = (tmp_path / "sig").read_bytes()

    public.verify(signature, b"hello", "é".encode())
    assert load_pem_private_key((tmp_path / "mine.key").read_bytes(), None).public_key() == public
    assert (report["set"], report["signature"]) == (65, "sig")
    assert (tmp_path / "mine.key").stat().st_mode & 0o077 == 0
    assert "sig exists, and is not overwritten" in ringsmith(*command, cwd=tmp_path).stderr
    assert (tmp_path / "sig").read_bytes() == signature


@pytest.mark.parametrize(
    "key",
    [
        private_bytes(SIGNER),
        pkcs8(der(4, OURS.secret_key)),
        pkcs8(der(0x30, der(4, SEED), der(4, OURS.secret_key))),
        OURS.secret_key,
    ],
    ids=["seed", "expanded", "both", "raw"],
)
def test_every_form_of_a_key_gives_the_same_signature(key):
    assert signing.sign(key, b"a", deterministic=True).signature == OURS.sign(b"a")


@pytest.mark.parametrize(
    ("key", "options", "cause"),
    [
        (pkcs8(der(0x30, der(4, bytes(32)), der(4, OURS.secret_key))), {}, "does not expand"),
        (OURS.secret_key[:-1] + b"\0", {}, "t0 or tr does not follow"),
        (SEED, {}, "is a raw seed.*give the algorithm"),
        (OURS.secret_key, {"algorithm": "ML-DSA-65"}, "is for ML-DSA-44, not ML-DSA-65"),
        (OURS.secret_key, {"context": bytes(256)}, "use 255 at most"),
        (OURS.secret_key, {"core": "mldsa"}, "mldsa holds no key of ML-DSA-44; use engine"),
        (public_bytes(SIGNER), {}, "give a private key for ML-DSA"),
    ],
    ids=range(7),
)
def test_refusals(key, options, cause):
    with pytest.raises(InputError, match=cause):
        signing.sign(key, b"a", **options)


def test_a_long_message_goes_through_in_pieces():
    message, seen = bytes(3 * PIECE_BYTES + 3), []
    made = signing.sign(SEED, io.BytesIO(message), algorithm="ML-DSA-44", progress=seen.append)
    SIGNER.public_key().verify(made.signature, message)
    assert seen == [PIECE_BYTES * count for count in (1, 2, 3)]


def test_without_a_key_a_long_message_is_refused():
    with device.simulated("engine") as engine:
        with pytest.raises(DeviceError, match="NO_KEY"):
            engine.sign(bytes(2 * PIECE_BYTES))
        assert engine.load_seed(SEED) == OURS.public_key


def test_kem_and_verify_take_the_engine():
    pair = signing.keygen("ML-KEM-512")
    sent = kem.encaps(pair.public_key, "engine")
    assert kem.decaps(pair.secret_key, sent.ciphertext, "engine").secret == sent.secret
    assert (sent.core.partition(":")[0], kem.keygen("engine").set) == ("engine", 768)
    assert sim.verify(public_bytes(SIGNER), SIGNER.sign(b"a"), b"a", "engine")
    with pytest.raises(InputError, match="no algorithm 'ML-DSA-45'; use ML-DSA-44"):
        signing.keygen("ML-DSA-45")


@pytest.mark.thorough
def test_the_guide_to_an_identity(tmp_path):
    openssl = conda.find(guides.OPENSSL)
    *_, last = (
        guides.follow(e, tmp_path, openssl) for e in guides.steps("guides/identity.md", "Steps")
    )
    assert "Signature Verified Successfully" in last


@needs_cc
@pytest.mark.thorough
@pytest.mark.parametrize("way", ["windows", "dma"])
def test_the_driver(way):
    done = on_the_bench(resolve("engine"), "signing_checks.c", way)
    assert (done.returncode, done.stderr) == (0, "")
    key, unaligned, aligned, digest = map(bytes.fromhex, done.stdout.split())
    public = theirs.MLDSA65PublicKey.from_public_bytes(key)
    public.verify(unaligned, b" text", b"a")
    public.verify(aligned, b"a text..")
    assert digest == hashlib.sha3_256(b"a text").digest()
