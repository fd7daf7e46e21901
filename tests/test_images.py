"""`ringsmith image`, with imgtool, `cryptography` and OpenSSL as the other parties."""

import hashlib
import io
import json

import pytest
from intelhex import IntelHex

from ringsmith import image
from ringsmith.errors import InputError
from ringsmith.model import mldsa
from support.common import ringsmith
from support.images import (
    CONTEXT,
    RETURNS_42,
    SECOND,
    STRANGER,
    flipped,
    made,
    run_imgtool,
    sealed,
    signed_bytes,
    verdict_cases,
)
from support.keys import SIGNER, private_bytes, public_bytes

PUBLIC = public_bytes(SIGNER)


def attached(source, signer=SIGNER, **options):
    signature = signer.sign(image.payload(source), CONTEXT)
    return image.attach(public_bytes(signer), signature, source, **options).file


def test_the_commands(tmp_path):
    def run(line):
        return ringsmith("image", *line.split(), cwd=tmp_path)

    made(tmp_path, "--security-counter 16")
    keys = {"key": private_bytes(SIGNER), "pub": PUBLIC, "other": public_bytes(SECOND)}
    for name, data in keys.items():
        (tmp_path / name).write_bytes(data)
    assert json.loads(run("sign --key key app.bin -o signed --json").stdout)["set"] == 44
    signed = (tmp_path / "signed").read_bytes()
    SIGNER.public_key().verify(signed[-2420:], signed[: signed_bytes(signed)], CONTEXT)

    good = run("verify --key other --key pub --min-counter 0x10 signed")
    assert (good.returncode, "counter 16, signed by pub" in good.stdout) == (0, True)
    old = run("verify --key pub --min-counter 17 signed")
    assert (old.returncode, "too low): it has 16, and needs 17" in old.stdout) == (1, True)
    assert hashlib.sha256(SIGNER.public_key().public_bytes_raw()).hexdigest() in (
        run("show signed").stdout
    )
    again = run("sign --key key app.bin -o signed")
    assert (again.returncode, (tmp_path / "signed").read_bytes()) == (2, signed)
    assert "end it in .bin" in run("sign --key key app.bin -o signed.hex").stderr
    assert not (tmp_path / "signed.hex").exists()


def test_each_cause(tmp_path):
    cases, keys = verdict_cases(tmp_path), [PUBLIC, public_bytes(SECOND)]
    verdicts = [image.verify(keys, each, "engine", min_counter=3) for each, _ in cases]
    assert [(bool(e), e.cause) for e in verdicts] == [(not cause, cause) for _, cause in cases]
    assert [(e.key, e.version) for e in verdicts[:2]] == [(0, "1.2.3+4"), (1, "1.2.3+4")]
    assert all(e.cycles and e.counter is None for e in verdicts if e.cause == "changed")


@pytest.mark.parametrize(
    ("kind", "options", "name"),
    [
        (None, "", "app.bin"),
        ("ecdsa-p256", "--pad --confirm --security-counter auto", "app.bin"),
        ("ecdsa-p384", "--pad --erased-val 0 --max-align 16 --custom-tlv 0xa0 mine", "app.bin"),
        ("ed25519", "--pure --public-key-format full", "app.bin"),
        ("ed25519", "--hex-addr 0x800fff0", "app.hex"),
        ("ecdsa-p256", "--hex-addr 0x10000 --pad --confirm", "app.hex"),
    ],
)
def test_imgtool_still_verifies_it_and_the_trailer_stays(kind, options, name, tmp_path):
    if kind:
        run_imgtool("keygen", "--key", tmp_path / "classic", "--type", kind)
    classic = f"--key {tmp_path / 'classic'}" if kind else ""
    source, signed = made(tmp_path, f"{classic} {options}", name), tmp_path / f"signed-{name}"
    signed.write_bytes(attached(source))
    assert "correctly validated" in run_imgtool("verify", *classic.split(), signed)
    assert image.verify([PUBLIC], signed)

    before, after = (
        IntelHex(str(each)).todict() if name == "app.hex" else dict(enumerate(each.read_bytes()))
        for each in (source, signed)
    )
    start, old, new = min(before), image.show(source).size, image.show(signed).size
    size_at = start + len(image.payload(source)) + 2
    changed = {at for at in {*before, *after} if before.get(at) != after.get(at)}
    assert changed <= {size_at, size_at + 1, *range(start + old, start + new)}
    assert ("--pad" not in options) or max(before) == max(after)


@pytest.mark.thorough
@pytest.mark.parametrize("padding", ["", "--pad"])
def test_signing_again_replaces_the_signature(padding, tmp_path):
    source = made(tmp_path, padding)
    first = image.sign(private_bytes(SECOND), source).file
    assert image.show(first).algorithm == "ML-DSA-65"
    again, fresh = attached(first), attached(source)
    end = image.show(fresh).size
    assert (again[: end - 2420], again[end:]) == (fresh[: end - 2420], fresh[end:])


def test_an_expanded_key_signs(tmp_path):
    expanded = mldsa.SeededSigner(SIGNER.private_bytes_raw(), set=44).secret_key
    assert image.verify([PUBLIC], image.sign(expanded, made(tmp_path)).file)
    with pytest.raises(InputError, match="does not follow"):
        image.sign(flipped(expanded, -1), made(tmp_path))


def test_an_external_mu(tmp_path):
    source = made(tmp_path)
    signature = SIGNER.sign_mu(image.payload(source, PUBLIC))
    assert image.verify([PUBLIC], image.attach(PUBLIC, signature, source).file)


@pytest.mark.parametrize(("signer", "context"), [(SIGNER, b""), (STRANGER, CONTEXT)])
def test_a_wrong_signature_is_not_attached(signer, context, tmp_path):
    source = made(tmp_path)
    with pytest.raises(InputError, match="is not this key's"):
        image.attach(PUBLIC, signer.sign(image.payload(source), context), source)


@pytest.mark.parametrize("name", ["app.bin", "app.hex"])
@pytest.mark.parametrize(("options", "trailer"), [("", 3152), ("--max-align 32", 12512)])
def test_the_trailer_keeps_its_room(name, options, trailer, tmp_path):
    needed = image.show(sealed(made(tmp_path).read_bytes())).size + trailer

    def in_a_slot(size):
        return made(tmp_path, f"{options} --pad --hex-addr 0 --slot-size {size}", name)

    assert attached(in_a_slot(needed))
    with pytest.raises(InputError, match=f"keeps {trailer:,} for the trailer"):
        attached(in_a_slot(needed - 1))
    assert attached(in_a_slot(needed - 1), trailer_size=32)


def test_what_sign_refuses(tmp_path, tool_runs):
    run_imgtool("keygen", "--key", tmp_path / "wrapping", "--type", "x25519")
    plain, padded, encrypted, big = (
        made(tmp_path, each).read_bytes()
        for each in ("", "--pad", f"--encrypt {tmp_path / 'wrapping'}", "--endian big")
    )
    for source, options, cause in [
        (RETURNS_42, {}, "does not start with MCUboot's header"),
        (b"", {}, "does not start with MCUboot's header"),
        (big, {}, "big-endian"),
        (encrypted, {}, "is encrypted"),
        (flipped(plain, 0x40), {}, "does not match its own hash"),
        (flipped(padded, 1000), {}, "has data where the signature would go"),
        (padded, {"trailer_size": 0x4000}, "shrink the image"),
        (padded, {"trailer_size": -1}, "cannot have -1 bytes"),
        (padded, {"slot_size": 0x8000}, "fills a slot of 16,384 bytes"),
        (plain, {"slot_size": 6000}, "shrink the image"),
        (plain, {"trailer_size": 32}, "give the slot's size"),
        (plain + bytes(16 << 20), {}, "more than 16,777,216 bytes"),
    ]:
        with pytest.raises(InputError, match=cause):
            image.sign(private_bytes(SIGNER), source, **options)
    assert not tool_runs


@pytest.mark.parametrize(
    ("keys", "options", "cause"),
    [
        (PUBLIC, {}, "as a list"),
        ([], {}, "as a list"),
        ([PUBLIC, private_bytes(SIGNER)], {}, "private key"),
        ([b"\x09" + bytes(896)], {}, "for ML-DSA"),
        ([PUBLIC], {"min_counter": -1}, "from 0 to 4,294,967,295"),
    ],
    ids=range(5),
)
def test_what_verify_refuses(keys, options, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        image.verify(keys, made(tmp_path), **options)


def test_intel_hex_as_users_save_it(tmp_path):
    text = made(tmp_path, "--hex-addr 0x1000 --pad", "app.hex").read_text()
    edited = "\ufeff\r\n" + text.lower().replace("\n", " \r\n\r\n")
    assert image.show(io.BytesIO(edited.encode())) == image.show(text.encode())
    first, second, *rest = text.splitlines(keepends=True)
    for lines, cause in [
        ([first, second[:9] + "77" + second[11:], *rest], "malformed Intel HEX.*line 2"),
        ([first, first, second, *rest], "malformed Intel HEX.*overlap"),
        ([first, "é\n", second, *rest], "malformed Intel HEX.*line 2"),
        ([first, *rest], "ends inside its header"),
        (rest[-1:], "does not start with"),
    ]:
        with pytest.raises(InputError, match=cause):
            image.show("".join(lines).encode())
