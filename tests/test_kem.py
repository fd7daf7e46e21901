"""`ringsmith kem`, with `cryptography` and OpenSSL as the other party."""

import json
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.mlkem import MLKEM768PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding

import guides
from ringsmith import device, kem
from ringsmith.cli import entry
from ringsmith.cli.files import NewFiles
from ringsmith.errors import DeviceError, InputError
from ringsmith.model import mlkem
from ringsmith.sim import demo
from ringsmith.tools import conda
from support.common import outside_file, ringsmith
from support.keys import der, pkcs8, private_bytes, public_bytes, with_both

CORE = "mlkem:export=yes"  # without a set, and built for other tests too
SEED = bytes(range(64))
THEIRS = MLKEM768PrivateKey.from_seed_bytes(SEED)
EK, DK = mlkem.keygen(768, SEED)
SECRET, CIPHERTEXT = THEIRS.public_key().encapsulate()


def flipped(data, place):
    return data[:place] + bytes([data[place] ^ 1]) + data[place:][1:]


@pytest.mark.parametrize("form", ["pem", "der"])
def test_cryptography_reads_a_new_pair(form):
    pair = kem.keygen(CORE, format=form)
    theirs = getattr(serialization, f"load_{form}_private_key")(pair.secret_key, None)
    assert (pair.set, pair.public_key) == (
        768,
        public_bytes(theirs, getattr(Encoding, form.upper())),
    )
    assert pair.secret_key != kem.keygen(CORE, format=form).secret_key
    assert "secret_key" not in repr(pair)


def test_a_raw_pair_is_the_standards():
    pair = kem.keygen(CORE, format="raw")
    sent = kem.encaps(pair.public_key, CORE)
    assert mlkem.decaps(pair.secret_key, sent.ciphertext) == sent.secret


def test_cryptography_decapsulates():
    first, second = (kem.encaps(public_bytes(THEIRS), CORE) for _ in range(2))
    assert THEIRS.decapsulate(first.ciphertext) == first.secret != second.secret


@pytest.mark.parametrize(
    "key",
    [
        private_bytes(THEIRS),
        SEED,
        DK,
        pkcs8(der(4, DK)),
        with_both(SEED, DK),
        pkcs8(der(4, DK), EK),
    ],
    ids=["seed", "raw seed", "raw", "expanded", "both", "with its public key"],
)
def test_decapsulation_with_every_form_of_key(key):
    assert kem.decaps(key, CIPHERTEXT, CORE).secret == SECRET
    wrong = flipped(CIPHERTEXT, 5)
    assert kem.decaps(key, wrong, CORE).secret == THEIRS.decapsulate(wrong) != SECRET


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        (with_both(flipped(SEED, 0), DK), "does not expand"),
        (with_both(SEED, flipped(DK, -1)), "does not expand"),
        (flipped(DK, -33), "hash check"),
        (mlkem.keygen(768, bytes(64))[1][:1152] + DK[1152:], "pairwise check"),
        (pkcs8(der(0x80, SEED), flipped(EK, 0)), "another key's"),
        (public_bytes(THEIRS), "is an ML-KEM-768 public key; give a private key"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_private_key_is_refused_with_its_cause(key, cause):
    with pytest.raises(InputError, match=cause):
        kem.decaps(key, CIPHERTEXT, CORE)


def test_other_bad_input():
    for call, message in (
        (lambda: kem.encaps(b"\xff\xff" + EK[2:], CORE), "modulus check"),
        (lambda: kem.encaps(private_bytes(THEIRS)), "private key.*pkey -pubout"),
        (lambda: kem.encaps(EK, "mlkem:set=512"), "use mlkem:set=768"),
        (lambda: kem.decaps(DK, CIPHERTEXT[:768]), "but one for this key has 1,088"),
        (lambda: kem.decaps(SEED, CIPHERTEXT.hex().encode()), "is hex text"),
        (lambda: kem.keygen("rblwe"), "use the core mlkem"),
        (lambda: kem.keygen(format="jwk"), "use pem, der or raw"),
    ):
        with pytest.raises(InputError, match=message):
            call()


@pytest.mark.thorough
def test_the_ietfs_private_keys():
    files = sorted(outside_file("vectors/keys").glob("*KEM-512*.priv"))
    sent = kem.encaps(files[0].with_name("ML-KEM-512.crt").read_bytes(), CORE)
    assert len(files) == 7
    for file in files:
        if file.name.startswith("bad"):
            with pytest.raises(InputError, match="inconsistent"):
                kem.decaps(file.read_bytes(), sent.ciphertext, CORE)
        else:
            assert kem.decaps(file.read_bytes(), sent.ciphertext, CORE).secret == sent.secret


def test_the_commands(tmp_path):
    def done(words, status=0):
        ran = ringsmith("kem", *words.split(), "--core", CORE, cwd=tmp_path, umask=0o022)
        assert ran.returncode == status, ran.stderr
        return ran.stdout + ran.stderr * bool(status)

    assert "Wrote public and private." in done("keygen --public-key public --secret-key private")
    report = json.loads(done("encaps --key public --ciphertext sent --secret ours --json"))
    assert (report["set"], report["secret"], report["cycles"] > 1000) == (768, "ours", True)
    done("decaps --key private --ciphertext sent --secret theirs")
    before = {file.name: file.read_bytes() for file in tmp_path.iterdir()}
    assert before["ours"] == before["theirs"] and len(before["ours"]) == 32
    modes = {name: stat.S_IMODE((tmp_path / name).stat().st_mode) for name in before}
    assert modes == dict.fromkeys(["private", "ours", "theirs"], 0o600) | dict.fromkeys(
        ["public", "sent"], 0o644
    )

    assert "private exists" in done("keygen --public-key new --secret-key private", 2)
    assert "private key" in done("encaps --key private --ciphertext new --secret newer", 2)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_each_output_can_be_standard_output(tmp_path, monkeypatch, capfdbinary):
    def printed(words):
        entry._run(["kem", *words.split(), "--core", CORE])
        out, report = capfdbinary.readouterr()
        assert b"cycles" in report
        return out

    monkeypatch.chdir(tmp_path)
    (tmp_path / "public").write_bytes(printed("keygen --public-key - --secret-key private"))
    secret = printed("encaps --key public --ciphertext sent --secret /dev/stdout --json")
    assert printed("decaps --key private --ciphertext sent --secret -") == secret
    (tmp_path / "again").write_bytes(printed("encaps --key public --ciphertext - --secret ours"))
    secret = (tmp_path / "ours").read_bytes()
    assert printed("decaps --key private --ciphertext again --secret -") == secret
    key = serialization.load_pem_private_key(printed("keygen --public-key p --secret-key -"), None)
    assert public_bytes(key) == (tmp_path / "p").read_bytes()
    with pytest.raises(InputError, match="--public-key and --secret-key cannot both print"):
        printed("keygen --public-key - --secret-key /dev/stdout")
    assert not (tmp_path / "-").exists()


@pytest.mark.thorough
def test_a_secret_into_a_pipe_a_file_and_a_full_disk(tmp_path):
    def encaps(stdout):
        (tmp_path / "sent").unlink(missing_ok=True)
        words = f"-m ringsmith kem encaps --key key --ciphertext sent --core {CORE} --secret"
        command = [sys.executable, *words.split(), "/dev/stdout"]
        return subprocess.run(command, stdout=stdout, cwd=tmp_path, check=False)

    def secret():
        return THEIRS.decapsulate((tmp_path / "sent").read_bytes())

    (tmp_path / "key").write_bytes(EK)
    assert encaps(subprocess.PIPE).stdout == secret()
    kept = tmp_path / "kept"
    kept.write_bytes(b"before")
    kept.chmod(0o644)
    with kept.open("ab") as file, Path("/dev/full").open("wb") as full:
        assert (encaps(file).returncode, kept.read_bytes()) == (0, b"before" + secret())
        assert stat.S_IMODE(kept.stat().st_mode) == 0o600
        assert (encaps(full).returncode, (tmp_path / "sent").exists()) == (2, False)


@pytest.mark.parametrize("kind", [bytearray, memoryview])
def test_other_kinds_of_bytes(kind):
    sent = kem.encaps(kind(public_bytes(THEIRS)), CORE)
    assert kem.decaps(kind(DK), ciphertext=kind(sent.ciphertext), core=CORE).secret == sent.secret


def test_both_files_are_written_or_neither(tmp_path):
    public, secret, link = (tmp_path / name for name in ("public", "secret", "link"))
    link.symlink_to(tmp_path / "nowhere")
    for paths, message in (
        ((public, link), "link exists"),
        ((public, tmp_path), "exists"),
        ((tmp_path / "absent/public", secret), "cannot write"),
        ((public, tmp_path / "../" / tmp_path.name / "public"), "for both outputs"),
    ):
        with pytest.raises(InputError, match=message):
            NewFiles(public_key=str(paths[0]), secret_key=str(paths[1]))

    files = NewFiles(public_key=str(public), secret_key=str(secret))
    secret.write_bytes(b"made meanwhile")
    with pytest.raises(InputError, match="secret exists"):
        files.write(b"public", b"secret")
    assert (sorted(tmp_path.iterdir()), secret.read_bytes()) == ([link, secret], b"made meanwhile")


@pytest.mark.parametrize("opened", [device.simulated, device.modelled])
def test_a_device(opened):
    with opened(CORE) as core:
        ciphertext, secret = core.encaps(core.keygen())
        assert core.decaps(ciphertext) == secret
        assert (core.load_seed(SEED), core.export_key()) == (EK, DK)
        assert core.decaps(CIPHERTEXT) == SECRET
        with pytest.raises(InputError, match="a seed has 64 bytes, not 32"):
            core.load_seed(SEED[:32])
        core.zeroise()
        with pytest.raises(DeviceError, match="NO_KEY"):
            core.decaps(CIPHERTEXT)


def test_the_demo(tmp_path):
    (tmp_path / "file").write_bytes(b"x" * 65)
    result = demo(tmp_path / "file", CORE)
    assert (result.blocks, result.failed_blocks, result.preview) == (3, 0, "x" * 65)
    assert list(result.cycles) == ["keygen", "encaps", "decaps"]


@pytest.mark.thorough
@pytest.mark.parametrize("heading", ["From OpenSSL to the core", "From the core to OpenSSL"])
def test_the_guide(heading, tmp_path):
    openssl = conda.find(guides.OPENSSL)
    printed = [
        guides.follow(step, tmp_path, openssl)
        for step in guides.steps("guides/key-exchange.md", heading)
    ]
    assert printed[-1].endswith("The secrets agree.\n")
