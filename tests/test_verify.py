"""`ringsmith verify`, keys in ROM, and the secure-boot guide."""

import json
import random
import re
import sys
import textwrap
import tracemalloc
from pathlib import Path

import pytest

from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.protocol import verification
from ringsmith.device.simulator import simulate
from ringsmith.errors import InputError, ToolError
from ringsmith.generate import generate
from ringsmith.model import falcon
from ringsmith.sim import run, verify
from support.common import ROOT, ringsmith
from support.signers import pqclean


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

    other = command(key, signature, b"image", "--json", "--core", f"falcon:n={512 + 1024 - n}")
    assert (other.returncode, json.loads(other.stdout)["reason"]) == (1, "key_header")


def test_hex_as_people_save_it(command):
    key, signature = signed(b"")
    key = "\ufeff" + "\r\n".join(textwrap.wrap(key.hex().upper(), 75)) + "\r\n\r\n"
    files = key.encode(), signature.hex(" ").encode() + b"\n", b""
    assert command(*files, "--hex").returncode == 0
    assert "add --hex" in command(*files).stdout


@pytest.mark.parametrize(
    ("key", "options", "message"),
    [
        (b"\x09\xff", ["--hex"], "key is not hex"),
        (bytes(70_000), [], "key is over 64 KiB"),
        (b"", ["--core", "rblwe"], "rblwe verifies no signatures"),
        (b"", ["--key", "absent"], "cannot read absent"),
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
        ("falcon", b"\x0a" + bytes(1792), "use falcon:n=1024"),
        ("falcon", b"09" + b"00" * 896, "has 1,794 bytes, and a Falcon-512 key has 897"),
        ("falcon", b"\x09" + b"\xff" * 896, "key_coefficient"),
        ("rblwe", b"\x09" + bytes(896), "rblwe holds no public key"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_key_for_the_rom_writes_nothing(core, key, message, tmp_path):
    with pytest.raises(InputError, match=message):
        generate(core, tmp_path / "ip", public_key=key)
    assert not (tmp_path / "ip").exists()


@pytest.mark.thorough
def test_the_secure_boot_guide(icarus, tmp_path):
    guide = (ROOT / "docs/secure-boot.md").read_text()
    steps = re.findall(r"```(\w+)\n(.*?)```", guide, re.S)
    scripts = f"PATH={Path(sys.executable).parent}:$PATH\n"

    def follow(language, code):
        code = textwrap.dedent(code)
        if language == "python":
            return icarus.sibling(sys.executable).run("-c", code, cwd=tmp_path)
        return icarus.sibling("/bin/sh").run("-ec", scripts + code, cwd=tmp_path)

    (tmp_path / "firmware.bin").write_bytes(random.Random(1).randbytes(301))
    *_, verified, _, simulated = (follow(*step) for step in steps)
    assert "Valid." in verified and "ACCEPT" in simulated

    # Someone else signs the same image with a key of their own.
    (tmp_path / "boot.secret").unlink()
    for step in steps[:2]:
        follow(*step)
    with pytest.raises(ToolError, match=f"REJECT, reason {falcon.Reason.NORM.value}"):
        follow(*steps[-1])
