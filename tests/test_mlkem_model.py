"""The model of ML-KEM, against `cryptography` and the outside vectors."""

import json
import random

import pytest
from cryptography.hazmat.primitives.asymmetric import mlkem as theirs

from ringsmith.errors import InputError
from ringsmith.model import mlkem
from support.common import outside_file

THEIR_KEYS = {768: theirs.MLKEM768PrivateKey, 1024: theirs.MLKEM1024PrivateKey}


def test_the_sizes_are_the_standards():
    table = {512: (800, 1632, 768), 768: (1184, 2400, 1088), 1024: (1568, 3168, 1568)}
    assert {size: mlkem.Sizes(*row) for size, row in table.items()} == {
        size: mlkem.sizes(size) for size in mlkem.SETS
    }


@pytest.mark.parametrize("size", THEIR_KEYS)
def test_cryptography_agrees_on_keys_secrets_and_rejections(size):
    source = random.Random(size)
    for _ in range(5):
        seed = source.randbytes(64)
        key = THEIR_KEYS[size].from_seed_bytes(seed)
        ek, dk = mlkem.keygen(size, seed)
        ciphertext, shared_key = mlkem.encaps(ek, source.randbytes(32))
        junk = source.randbytes(len(ciphertext))
        assert ek == key.public_key().public_bytes_raw()
        assert key.decapsulate(ciphertext) == shared_key == mlkem.decaps(dk, ciphertext)
        assert key.decapsulate(junk) == mlkem.decaps(dk, junk)


def test_every_outside_record():
    lines = outside_file("vectors/mlkem.jsonl").read_text().splitlines()
    operations = {
        "keygen": (lambda r, b: mlkem.keygen(r["set"], b("d") + b("z")), ["ek", "dk"]),
        "encaps": (lambda _, b: mlkem.encaps(b("ek"), b("m")), ["ciphertext", "shared_key"]),
        "decaps": (lambda _, b: (mlkem.decaps(b("dk"), b("ciphertext")),), ["shared_key"]),
    }
    assert lines
    for record in map(json.loads, lines):
        operation, outputs = operations[record["operation"]]
        try:
            made = operation(record, lambda name, record=record: bytes.fromhex(record[name]))
        except InputError:
            assert "error" in record, record["id"]
        else:
            assert [each.hex() for each in made] == [record[name] for name in outputs]


def test_bad_input_is_refused_with_its_cause():
    ek, dk = mlkem.keygen(512, bytes(64))
    refusals = {
        "no set 256": lambda: mlkem.keygen(256, bytes(64)),
        "the seed has 32 bytes": lambda: mlkem.keygen(512, bytes(32)),
        "ek has 799 bytes": lambda: mlkem.encaps(ek[1:], bytes(32)),
        "m has 0 bytes": lambda: mlkem.encaps(ek, b""),
        "3329 or more": lambda: mlkem.encaps(b"\x01\x0d" + ek[2:], bytes(32)),
        "the ciphertext has 1088 bytes": lambda: mlkem.decaps(dk, bytes(1088)),
        "hash of its own ek": lambda: mlkem.decaps(dk[:-64] + bytes(64), bytes(768)),
    }
    for cause, call in refusals.items():
        with pytest.raises(InputError, match=cause):
            call()
