"""`ringsmith verify`, keys in ROM, and the steps that put one there."""

import json
import random
import signal
import sys
import textwrap
import tracemalloc

import pytest
from cryptography.hazmat.primitives.asymmetric.mldsa import MLDSA44PrivateKey

import guides
from ringsmith import cli, device, sim
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.protocol import verification
from ringsmith.cli import entry, streams
from ringsmith.device.simulator import simulate
from ringsmith.errors import CheckError, InputError, ToolError
from ringsmith.generate import generate
from ringsmith.model import falcon, mldsa
from ringsmith.sim import run, verify
from support.common import outside_file, ringsmith
from support.keys import public_bytes
from support.signers import pqclean

MLDSA = "mldsa:preset=fast"  # without a set, and built for other tests too
SIGNER = MLDSA44PrivateKey.from_seed_bytes(bytes(32))


def signed(message, n=512):
    key, secret = pqclean(n).generate_keypair()
    return key, pqclean(n).sign(secret, message)


@pytest.fixture
def command(tmp_path):
    def on_files(key, signature, message, *options):
        for name, data in {"key": key, "signature": signature, "image": message}.items():
            (tmp_path / name).write_bytes(data)
        files = ("--key", "key", "--signature", "signature", "image")
        return ringsmith("verify", *files, *options, cwd=tmp_path)

    return on_files


@pytest.mark.thorough
@pytest.mark.parametrize("n", falcon.SIZES)
def test_status_and_reason(n, command):
    key, signature = signed(b"image", n)
    valid, changed = (command(key, signature, message) for message in (b"image", b"Image"))
    assert (valid.returncode, valid.stdout.splitlines()[0]) == (0, "Valid.")
    assert (changed.returncode, "NOT valid (norm)" in changed.stdout) == (1, True)
    assert "FN-DSA" in changed.stdout

    other = f"falcon:n={512 + 1024 - n}"
    refused = command(key, signature, b"image", "--core", other)
    assert (refused.returncode, f"use falcon:n={n}" in refused.stderr) == (2, True)
    assert verify(key, signature, b"image", other).reason == "key_header"


def test_ml_dsa_with_a_pem_key_and_a_context(command):
    key, signature = public_bytes(SIGNER), SIGNER.sign(b"image", "größe".encode())
    valid = command(
        key, signature.hex().encode(), b"image", "--hex", "--core", MLDSA, "--context", "größe"
    )
    assert (valid.returncode, valid.stdout.splitlines()[0]) == (0, "Valid.")
    wrong = command(key, signature, b"image", "--core", MLDSA, "--json")
    assert (wrong.returncode, json.loads(wrong.stdout)["reason"]) == (1, "mismatch")
    long = command(key, signature, b"image", "--context", "é" * 128)
    assert (long.returncode, "256 bytes; use 255 at most" in long.stderr) == (2, True)


def in_process(*arguments):
    return entry._run(list(map(str, arguments)))


@pytest.fixture
def signed_image(tmp_path, monkeypatch):
    """The arguments of `verify` for a signature with the context 00 ff 80."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "key").write_bytes(public_bytes(SIGNER))
    (tmp_path / "signature").write_bytes(SIGNER.sign(b"image", b"\x00\xff\x80"))
    (tmp_path / "image").write_bytes(b"image")
    return "verify", "--key", "key", "--signature", "signature", "image", "--core", MLDSA


def test_a_context_in_hex(signed_image):
    statuses = {"00ff80": 0, "00 FF 80": 0, "00ff81": 1, "": 1}
    assert {k: in_process(*signed_image, "--context-hex", k) for k in statuses} == statuses
    for options, message in (
        (("00ff80", "--context", ""), "--context and --context-hex both"),
        (("0ff80",), "is not hex"),
        (("00" * 256,), "256 bytes; use 255 at most"),
    ):
        with pytest.raises(InputError, match=message):
            in_process(*signed_image, "--context-hex", *options)


@pytest.mark.parametrize(
    "error",
    [CheckError("the RTL hung"), MemoryError(), EOFError(), BrokenPipeError(32, "Broken pipe")],
    ids=repr,
)
def test_only_a_verdict_has_status_1(error, signed_image, monkeypatch):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr(sim, "verify", fail)
    monkeypatch.setattr(sys, "argv", ["ringsmith", *signed_image])
    monkeypatch.setattr(streams, "guard", lambda: None)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    for name in ("stdout", "stderr", "unraisablehook"):  # so that they are put back
        monkeypatch.setattr(sys, name, getattr(sys, name))
    with pytest.raises(SystemExit) as leaving:
        cli.main()
    assert leaving.value.code == 2


@pytest.mark.parametrize("kind", [bytearray, memoryview])
def test_other_kinds_of_bytes(kind, tmp_path):
    key, signature = public_bytes(SIGNER), SIGNER.sign(b"image", b"c")
    assert verify(kind(key), kind(signature), kind(b"image"), MLDSA, context=kind(b"c"))
    assert not verify(kind(key), kind(signature), kind(b"Image"), MLDSA, context=kind(b"c"))
    raw = SIGNER.public_key().public_bytes_raw()
    record = {"public_key": raw, "signature": signature, "message": b"image", "context": b"c"}
    (result,) = run(f"{MLDSA},set=44", [{name: kind(each) for name, each in record.items()}])
    assert result["valid"]
    with pytest.raises(InputError, match="use mldsa:set=44"):
        generate("mldsa:set=65", tmp_path, public_key=kind(key))


def test_python_gets_a_verdict_however_malformed_the_bytes():
    key, message = SIGNER.public_key().public_bytes_raw(), bytes(40_001)
    signature = SIGNER.sign(message, b"c")
    assert verify(public_bytes(SIGNER), signature, message, MLDSA, context=b"c")
    assert verify(key, signature[1:], b"", MLDSA).reason == "signature_length"
    assert verify(key, signature, b"", MLDSA, context=bytes(256)).reason == "context_length"
    assert verify(b"-----BEGIN ", signature, b"", f"{MLDSA},set=44").reason == "key_length"
    assert verify(b"", b"", b"").reason == "key_length"
    with pytest.raises(InputError, match="falcon takes no context"):
        verify(*signed(b""), b"", context=b"c")


def test_an_external_mu():
    key, mu = SIGNER.public_key().public_bytes_raw(), bytes(range(64))
    with device.simulated(f"{MLDSA},set=44") as core:
        assert core.verify_mu(key, SIGNER.sign_mu(mu), mu)
        assert core.verify_mu(key, SIGNER.sign_mu(mu), bytes(64)).reason == "mismatch"


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("case", "key", "signature", "status", "said"),
    [
        ("pem", "key.pem", "message.sig", 0, "Valid"),
        ("pem", "key.der", "message.sig", 0, "Valid"),
        ("headerless", "key.bin", "message.sig", 0, "Valid"),
        ("attached", "key.bin", "attached.sm", 2, "attached form"),
        ("attached", "key.bin", "header29.sig", 2, "0x29"),
        ("ct", "key.bin", "message.sig", 2, "constant-time"),
    ],
)
def test_files_from_other_falcon_signers(case, key, signature, status, said):
    folder = outside_file(f"cases/falcon/{case}")
    done = ringsmith("verify", "--key", key, "--signature", signature, "message.bin", cwd=folder)
    assert (done.returncode, said in done.stdout + done.stderr) == (status, True)


def test_hex_as_people_save_it(command):
    key, signature = signed(b"")
    key = "\ufeff" + "\r\n".join(textwrap.wrap(key.hex().upper(), 75)) + "\r\n\r\n"
    files = key.encode(), signature.hex(" ").encode() + b"\n", b""
    assert command(*files, "--hex").returncode == 0
    assert "add --hex" in command(*files).stderr


@pytest.mark.parametrize(
    ("key", "options", "message"),
    [
        (b"\x09\xff", ["--hex"], "key is not hex"),
        (bytes(70_000), [], "key is over 64 KiB"),
        (b"", ["--core", "rblwe"], "rblwe verifies no signatures"),
        (b"", ["--key", "other"], "--key is given more than once"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_status_2(key, options, message, command):
    done = command(key, b"", b"", *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


@pytest.mark.parametrize("size", [16_383, 16_384, 16_385, 3 * 16_384])
def test_pieces_change_neither_the_verdict_nor_the_cycles(size):
    message = random.Random(size).randbytes(size)
    key, signature = signed(message)
    with simulate(core := resolve("falcon")) as simulator:
        whole = simulator.check(verification(core, key, signature, message))
    verdict = verify(key, signature, message)
    assert (verdict.valid, verdict.size, verdict.cycles) == (True, size, whole.cycles)
    assert not verify(key, signature, message[:-1])


@pytest.mark.thorough
def test_memory_does_not_grow_with_the_file(tmp_path):
    image = random.Random(1).randbytes(3_000_000)
    (tmp_path / "image").write_bytes(image)
    key, signature = signed(image)
    tracemalloc.start()
    verdict = verify(key, signature, tmp_path / "image")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert verdict.valid and peak < len(image) / 3


def test_the_model_verifies():
    key, signature = signed(b"image", 1024)
    assert falcon.verify(key, signature, b"image", n=1024) is True
    assert falcon.verify(key, signature, b"other", n=1024) is False


@pytest.mark.parametrize("message", ["abc", "zz", 12, None, ["ab"]])
def test_a_record_needs_hex(message):
    with pytest.raises(InputError, match=r"record 1: message is .*; use a string of hex"):
        run("falcon", [{"public_key": "", "signature": "", "message": message}])


@pytest.mark.parametrize(
    ("core", "key", "message"),
    [
        ("falcon:n=512", b"\x0a" + bytes(1792), "use falcon:n=1024"),
        ("falcon", b"09" + b"00" * 896, "is hex text"),
        ("falcon", b"\x09" + b"\xff" * 896, "a coefficient of the key is q or more"),
        ("rblwe", b"\x09" + bytes(896), "rblwe holds no public key"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_key_for_the_rom_writes_nothing(core, key, message, tmp_path):
    with pytest.raises(InputError, match=message):
        generate(core, tmp_path / "ip", public_key=key)
    assert not (tmp_path / "ip").exists()


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("core", "reason"),
    [("mldsa", mldsa.Reason.MISMATCH), ("falcon", falcon.Reason.NORM)],
)
def test_the_steps_from_a_key_to_a_core(core, reason, icarus, tmp_path):
    steps = guides.steps(f"reference/cores/{core}.md", "From a key to a core")
    (tmp_path / "firmware.bin").write_bytes(random.Random(1).randbytes(301))
    *_, verified, _, simulated = (guides.follow(step, tmp_path, icarus) for step in steps)
    assert "Valid." in verified and "ACCEPT" in simulated

    # Someone else signs the same image with a key of their own.
    (tmp_path / "boot.secret").unlink()
    for step in steps[:2]:
        guides.follow(step, tmp_path, icarus)
    with pytest.raises(ToolError, match=f"REJECT, reason {reason.value}"):
        guides.follow(steps[-1], tmp_path, icarus)
