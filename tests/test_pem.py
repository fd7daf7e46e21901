"""Which block of a PEM file is the key. It is OpenSSL's choice, or the file is refused."""

import codecs
import subprocess

import pytest
from cryptography.hazmat.primitives.asymmetric import mldsa, mlkem
from cryptography.hazmat.primitives.serialization import Encoding

import guides
from ringsmith.errors import InputError
from ringsmith.keys import choosing, reading
from ringsmith.tools import conda
from support.common import outside_file
from support.keys import SIGNER, certificate, der, private_bytes, public_bytes

BOM = codecs.BOM_UTF8
SIGNERS = SIGNER, mldsa.MLDSA44PrivateKey.from_seed_bytes(bytes(32))
RECEIVERS = [mlkem.MLKEM768PrivateKey.from_seed_bytes(bytes([each]) * 64) for each in (1, 2)]
PAIRS = {
    "public": [public_bytes(each) for each in SIGNERS],
    "certificate": [certificate(each) for each in SIGNERS],
    "private": [private_bytes(each) for each in RECEIVERS],
}


def behind(prefix):
    return lambda pem: b"".join(prefix + line for line in pem.splitlines(keepends=True))


def after_begin(text):
    return lambda pem: pem.replace(b"\n", b"\n" + text, 1)


READ = {
    "between text": lambda pem: b"Schl\xfcssel:\n\n" + pem + b"Regards\n",
    "crlf": lambda pem: pem.replace(b"\n", b"\r\n"),
    "byte-order mark": lambda pem: BOM + pem,
    "trailing spaces": lambda pem: pem.replace(b"\n", b" \t\n"),
    "indented body": after_begin(b"  "),
    "blank first line": after_begin(b"\n"),
}
PASSED_OVER = {
    **{prefix: (behind(prefix.encode()), "commented out") for prefix in ("#", "; ", "> ", "// ")},
    "only BEGIN commented": (lambda pem: b"#" + pem, "commented out"),
    "quoted": (lambda pem: b'"' + pem.strip() + b'"\n', "quoted"),
    "after a carriage return": (lambda pem: b"# old\r" + pem, "commented out"),
    "spaces": (behind(b"  "), "indented"),
    "tab": (behind(b"\t"), "indented"),
    "relabelled": (
        lambda pem: pem.replace(b"-BEGIN ", b"-BEGIN OLD ").replace(b"-END ", b"-END OLD "),
        "of the kind OLD",
    ),
}
REFUSED = {
    "commented body": (after_begin(b"#"), "damaged"),
    "commented END": (lambda pem: pem.replace(b"-----END", b"#-----END"), "damaged"),
    "another END": (lambda pem: pem.replace(b"-END ", b"-END OLD "), "damaged"),
    "no END": (lambda pem: pem.partition(b"-----END")[0], "cut short"),
    "text after END": (lambda pem: pem.strip() + b" retired\n", "damaged"),
    "text after BEGIN": (lambda pem: pem.replace(b"\n", b" retired\n", 1), "damaged"),
    "headers": (after_begin(b"Comment: retired\n\n"), "has headers"),
    "one line": (lambda pem: pem.replace(b"\n", b" "), "lost its line breaks"),
}


def key_in(data, form):
    if form == "private":
        return reading.secret_key(data, "decaps")
    return reading.public_key(data, "verify")


@pytest.mark.parametrize("form", PAIRS)
def test_the_first_block_that_counts_is_the_key(form):
    first, second = PAIRS[form]
    assert key_in(first, form) != key_in(second, form)
    for change in READ.values():
        assert key_in(change(first) + second, form) == key_in(first, form)
    for change, cause in PASSED_OVER.values():
        assert key_in(change(first) + second, form) == key_in(second, form)
        with pytest.raises(InputError, match=cause):
            key_in(change(first), form)
    for change, cause in REFUSED.values():
        for data in (change(first), change(first) + second):
            with pytest.raises(InputError, match=cause):
                key_in(data, form)


def test_invisible_faults_pass_unless_openssl_would_take_another_block():
    first, second = PAIRS["public"]
    for data, cause in (
        (first.replace(b"\n", b"\n\n"), "blank lines"),
        (BOM + private_bytes(SIGNER) + BOM + first, "byte-order mark"),
    ):
        assert key_in(data, "public") == key_in(first, "public")
        with pytest.raises(InputError, match=cause):
            key_in(data + second, "public")


def test_a_retired_key_reaches_neither_the_rom_nor_python():
    retired, live = behind(b"# ")(PAIRS["public"][0]), PAIRS["public"][1]
    both, alone, old = (
        choosing.with_keys_in_rom([e], None) for e in (retired + live, live, public_bytes(SIGNER))
    )
    assert both == alone != old
    assert reading.unwrapped(retired + live) == SIGNERS[1].public_key().public_bytes_raw()
    assert reading.unwrapped(retired) == retired


def test_pem_inside_der_is_not_the_key():
    trust = der(0x30, der(0x0C, b"\n", PAIRS["public"][1]))
    data = certificate(SIGNER, Encoding.DER) + trust
    assert key_in(data, "public") == key_in(PAIRS["public"][0], "public")


@pytest.mark.thorough
@pytest.mark.parametrize("form", PAIRS)
def test_openssl_takes_the_same_key(form, tmp_path):
    first, second = PAIRS[form]
    words = {"public": "pkey -pubin", "certificate": "x509", "private": "pkey"}[form].split()
    command = [*conda.find(guides.OPENSSL).command, *words, "-in", tmp_path / "key"]

    def theirs(data):
        (tmp_path / "key").write_bytes(data)
        written = subprocess.run(command, capture_output=True, check=False).stdout
        return written and key_in(written, form)

    def identity(key):
        """OpenSSL adds the expanded form to a seed."""
        return key[0].seed if form == "private" else key

    for name, change in READ.items():
        assert identity(theirs(change(first) + second)) == identity(key_in(first, form)), name
    for name, (change, _) in PASSED_OVER.items():
        assert identity(theirs(change(first) + second)) == identity(key_in(second, form)), name
    for name, (change, _) in (PASSED_OVER | REFUSED).items():
        assert not theirs(change(first)), name


def test_the_outside_file_with_a_retired_key():
    folder = outside_file("cases/commented")
    raw = reading.public_key((folder / "keys.pem").read_bytes(), "verify").raw
    signature, message = ((folder / name).read_bytes() for name in ("live.sig", "message.bin"))
    mldsa.MLDSA44PublicKey.from_public_bytes(raw).verify(signature, message)
