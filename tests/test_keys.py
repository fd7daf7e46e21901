"""Reading keys and signatures as other programs write them. `cryptography` is that program."""

import base64
import codecs
import datetime
import textwrap

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ed25519, mldsa, mlkem
from cryptography.hazmat.primitives.serialization import Encoding

from ringsmith.errors import InputError
from ringsmith.keys import choosing, containers, reading
from support.common import outside_file
from support.keys import der, pkcs8, private_bytes, public_bytes
from support.signers import pqclean

SIGNER = mldsa.MLDSA44PrivateKey.from_seed_bytes(bytes(range(32)))
RECEIVER = mlkem.MLKEM768PrivateKey.from_seed_bytes(bytes(range(64)))
RAW, PEM = SIGNER.public_key().public_bytes_raw(), public_bytes(SIGNER)
DER, SIGNATURE = public_bytes(SIGNER, Encoding.DER), SIGNER.sign(b"")
OTHER = ed25519.Ed25519PrivateKey.from_private_bytes(bytes(32))
FALCON_KEY, FALCON_SECRET = pqclean(512).generate_keypair()
FALCON_SIGNATURE = pqclean(512).sign(FALCON_SECRET, b"image")


def certificate(key, encoding=Encoding.PEM):
    name, day = x509.Name.from_rfc4514_string("CN=test"), datetime.datetime(2020, 1, 1)
    signed = x509.CertificateBuilder(name, name, key.public_key(), 1, day, day).sign(OTHER, None)
    return signed.public_bytes(encoding)


def labelled(cases):
    return [pytest.param(*case, id=case[-1]) for case in cases]


SAVED = {
    "raw": RAW,
    "der": DER,
    "pem": PEM,
    "certificate": certificate(SIGNER),
    "certificate in der": certificate(SIGNER, Encoding.DER),
    "chain": certificate(SIGNER) + certificate(OTHER),
    "after its private key": private_bytes(SIGNER) + PEM,
    "windows": codecs.BOM_UTF8 + PEM.replace(b"\n", b" \r\n") + b"\r\n",
    "indented, under a title": b"key: |\n" + textwrap.indent(PEM.decode(), "\t ").encode(),
    "on one line": PEM.replace(b"\n", b" "),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_public_key_in_every_form(form):
    key = reading.public_key(SAVED[form], "verify")
    assert (str(key.kind), key.raw) == ("ML-DSA-44", RAW)


@pytest.mark.parametrize(
    ("n", "oid"), [(512, "6"), (512, "11"), (512, "16"), (1024, "9"), (1024, "14"), (1024, "19")]
)
def test_falcon_keys_with_and_without_their_first_byte(n, oid):
    raw = pqclean(n).generate_keypair()[0]
    for bits in (raw, raw[1:]):
        for data in (bits, containers.public_der(f"1.3.9999.3.{oid}", bits)):
            key = reading.public_key(data, "verify")
            assert (key.kind.size, key.raw) == (n, raw)


@pytest.mark.parametrize(
    ("data", "message"),
    labelled(
        [
            (b"", "is empty"),
            (RAW.hex().encode(), "is hex text; add --hex"),
            (base64.encodebytes(DER), "is base64 text; decode it"),
            (PEM.decode().encode("utf-16"), "is UTF-16 text"),
            (b"Dear all, the key follows.", "is text, and not PEM"),
            (PEM[:-40], "is PEM that is damaged or cut short"),
            (PEM[:100] + PEM[165:] + PEM, "PEM that is damaged"),
            (DER[:-1], "is DER that is cut short"),
            (RAW + b"\n", "has 1,313 bytes and ends with a line break"),
            (private_bytes(SIGNER), "is an ML-DSA-44 private key.*pkey -pubout"),
            (SIGNER.private_bytes_raw(), "seed in ML-DSA.*pkey -pubout"),
            (FALCON_SECRET, "as long as a Falcon-512 private key"),
            (public_bytes(OTHER), "is a public key for ED25519"),
            (containers.public_der("1.2.3", RAW), "for the algorithm 1.2.3"),
            (public_bytes(RECEIVER), "is an ML-KEM-768 public key"),
            (containers.as_pem("X509 CRL", b"a list"), "kind X509 CRL"),
            (SIGNATURE, "looks like an ML-DSA-44 signature.*not swapped"),
            (containers.public_der("2.16.840.1.101.3.4.3.18", RAW), "1,312 bytes, not 1,952"),
            (b"\x09" + b"\xff" * 896, "malformed Falcon-512 public key: a coefficient"),
            (FALCON_KEY[:-1], "has 896 bytes"),
        ]
    ),
)
def test_what_is_no_public_key_is_named(data, message):
    with pytest.raises(InputError, match=f"file.*{message}") as refusal:
        reading.public_key(data, "verify", "file")
    assert ("--hex" in str(refusal.value)) == ("hex" in message)


NONCE, TAIL = FALCON_SIGNATURE[1:41], b"\x29" + FALCON_SIGNATURE[41:]


@pytest.mark.parametrize(
    ("key", "data", "message"),
    labelled(
        [
            (RAW, SIGNATURE[:-1], "has 2,419 bytes.*, but an ML-DSA-44 signature has 2,420"),
            (RAW, bytes(3309), "looks like an ML-DSA-65 signature"),
            (RAW, FALCON_SIGNATURE, "looks like a Falcon-512 signature"),
            (RAW, PEM, "is an ML-DSA-44 public key.*not swapped"),
            (RAW, base64.b64encode(SIGNATURE), "is base64 text"),
            (FALCON_KEY, FALCON_SIGNATURE.hex().encode(), "add --hex"),
            (FALCON_KEY, b"\x39" + SIGNATURE[1:], "looks like an ML-DSA-44 signature"),
            (FALCON_KEY, b"\x3a" + FALCON_SIGNATURE[1:], "looks like a Falcon-1024 signature"),
            (FALCON_KEY, b"\x29" + FALCON_SIGNATURE[1:], "change its first byte to 0x39"),
            (FALCON_KEY, b"\x59" + bytes(808), "constant-time"),
            (FALCON_KEY, len(TAIL).to_bytes(2) + NONCE + b"image" + TAIL, "attached form, with"),
        ]
    ),
)
def test_what_is_no_signature_for_the_key_is_named(key, data, message):
    with pytest.raises(InputError, match=message):
        reading.require_signature(data, reading.public_key(key, "verify").kind)


def test_a_private_key_in_every_form():
    seed, expanded = RECEIVER.private_bytes_raw(), b"\xaa" * 2400

    def read(key):
        (found,) = reading.secret_key(pkcs8(key), "decaps")
        return found.kind.size, found.seed, found.expanded

    assert read(der(0x80, seed)) == read(seed) == (768, seed, None)
    assert read(der(4, expanded)) == read(expanded) == (768, None, expanded)
    assert read(der(0x30, der(4, seed), der(4, expanded))) == (768, seed, expanded)
    for damaged in (der(0x80, seed[1:]), der(4, expanded + seed), der(0x30, der(4, seed)), b""):
        with pytest.raises(InputError, match="get it anew"):
            read(damaged)
    assert reading.secret_key(private_bytes(RECEIVER), "decaps")[0].seed == seed


@pytest.mark.parametrize("encoding", [Encoding.PEM, Encoding.DER])
def test_an_encrypted_key_is_named(encoding):
    locked = private_bytes(RECEIVER, encoding, serialization.BestAvailableEncryption(b"word"))
    with pytest.raises(InputError, match="is an encrypted private key; decrypt it"):
        reading.secret_key(locked, "decaps")


@pytest.mark.parametrize("form", ["public", "certificate", "private"])
def test_a_damaged_header_is_read_or_refused(form):
    data = {"public": DER, "certificate": SAVED["certificate in der"]}.get(
        form, private_bytes(RECEIVER, Encoding.DER)
    )
    refused = 0
    for place in range(130 if form == "certificate" else 24):
        for value in (0, 0x30, 0x80, 0xFF, data[place] ^ 1, data[place] ^ 0x20):
            damaged = data[:place] + bytes([value]) + data[place + 1 :]
            try:
                if form == "private":
                    reading.secret_key(damaged, "decaps")
                else:
                    reading.public_key(damaged, "verify")
            except InputError:
                refused += 1
    assert refused > 60


def test_the_key_gives_the_scheme_and_the_set():
    assert choosing.verifier_for(PEM, None)[0].name.startswith("mldsa:set=44,slices=16")
    assert choosing.verifier_for(PEM, "MLDSA:preset=small")[0].name.startswith("mldsa:set=44,sl")
    for core in ("mldsa:set=65", "falcon"):
        with pytest.raises(InputError, match=r"for ML-DSA-44, .* use mldsa:set=44"):
            choosing.verifier_for(PEM, core)


def test_the_ietfs_keys_and_certificates():
    files = sorted(outside_file("vectors/keys").glob("*.pub"))
    assert len(files) == 6
    for file in files:
        operation = "verify" if "DSA" in file.name else "encaps"
        key = reading.public_key(file.read_bytes(), operation)
        assert str(key.kind) == file.stem
        assert key == reading.public_key(file.with_suffix(".crt").read_bytes(), operation)
