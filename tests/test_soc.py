"""`ringsmith soc`: firmware on a simulated RISC-V processor, with a core as its peripheral."""

import json

import pytest
from cryptography.hazmat.primitives.asymmetric.mldsa import MLDSA44PrivateKey

from ringsmith.catalogue.names import resolve
from ringsmith.errors import InputError
from ringsmith.sim.cycles import count_cycles
from ringsmith.soc import soc
from soc_cycles import on_the_sample
from support.common import ON_THE_SYSTEM, ringsmith
from support.keys import public_bytes
from support.signers import pqclean

COMMAND_ALLOWANCE, WORD_ALLOWANCE = 600, 2


@pytest.mark.parametrize(
    "name",
    [
        pytest.param("rblwe:n=256", marks=pytest.mark.thorough),
        pytest.param("rblwe:n=512", marks=pytest.mark.sweep),
        pytest.param("rlwe:n=256", marks=pytest.mark.thorough),
        pytest.param("rlwe:n=512", marks=pytest.mark.sweep),
        pytest.param("rlwe:n=256,butterflies=4", marks=pytest.mark.sweep),
        pytest.param("rblwe:n=256,preset=tiny", marks=pytest.mark.sweep),
        pytest.param("rblwe:n=256,preset=fast", marks=pytest.mark.sweep),
    ],
)
def test_a_block_by_dma_costs_little_more_than_on_the_bare_core(name):
    core, result = resolve(name), on_the_sample(name)
    assert (result.ok, result.blocks) == (True, -(-result.size * 8 // core.n))

    bare = count_cycles(core)
    polynomial = core.n // (4 if core.architecture == "rblwe" else 2)
    words = 6 * polynomial + 2 * core.n // 32  # a and p, then ciphertext and message, each twice
    bound = bare["encrypt"] + bare["decrypt"] + WORD_ALLOWANCE * words + 2 * COMMAND_ALLOWANCE
    assert bare["encrypt"] + bare["decrypt"] < result.cycles["dma"] / result.blocks <= bound
    assert result.cycles["dma"] < result.cycles["registers"] < result.cycles["software"]


@pytest.mark.thorough
@pytest.mark.parametrize(("size", "blocks"), [(0, 0), (33, 2)])
def test_the_command_on_a_file(size, blocks, tmp_path):
    (tmp_path / "file").write_bytes(b"\xff" * size)
    done = ringsmith("soc", tmp_path / "file", "--core", "rblwe:n=256", "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["ok"], result["blocks"]) == (0, True, blocks)
    assert list(result["cycles"]) == ["software", "registers", "dma"]
    assert "dma" in ringsmith("soc", tmp_path / "file", "--core", "rblwe:n=256").stdout


def test_falcon_with_a_test_key():
    result = on_the_sample("falcon:n=512")
    assert (result.ok, result.cycles["software"]) == (True, None)
    assert result.cycles["dma"] < result.cycles["registers"]


@pytest.mark.parametrize(("change", "status", "reason"), [(b"", 0, None), (b"!", 1, "norm")])
def test_falcon_judges_a_signed_image(change, status, reason, tmp_path):
    image = bytes(range(251)) * 21
    key, secret = pqclean(512).generate_keypair()
    files = {"key": key, "signature": pqclean(512).sign(secret, image), "image": image + change}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    arguments = "soc image --core falcon --key key --signature signature --json"
    done = ringsmith(*arguments.split(), cwd=tmp_path)
    assert (done.returncode, json.loads(done.stdout)["reason"]) == (status, reason)


@pytest.mark.thorough
def test_ml_kem_has_no_software_beside_it(tmp_path):
    (tmp_path / "file").write_bytes(bytes(33))
    result = soc(tmp_path / "file", ON_THE_SYSTEM["mlkem"])
    assert (result.ok, result.blocks, result.cycles["software"]) == (True, 2, None)
    assert result.cycles["dma"] < result.cycles["registers"]


@pytest.mark.thorough
@pytest.mark.parametrize(("context", "status", "reason"), [("a", 0, None), ("b", 1, "mismatch")])
def test_the_key_chooses_ml_dsa(context, status, reason, tmp_path):
    signer = MLDSA44PrivateKey.from_seed_bytes(bytes(32))
    files = {"key": public_bytes(signer), "signature": signer.sign(b"1", b"a"), "image": b"1"}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    arguments = f"soc image --key key --signature signature --context {context} --json"
    done = ringsmith(*arguments.split(), cwd=tmp_path)
    assert (done.returncode, json.loads(done.stdout)["reason"]) == (status, reason)


@pytest.mark.sweep
def test_the_largest_file_is_taken(tmp_path):
    (tmp_path / "file").write_bytes(bytes(983_040))
    assert soc(tmp_path / "file", "falcon").ok


def test_a_larger_file_is_refused_with_the_limit(tmp_path):
    (tmp_path / "file").write_bytes(bytes(983_041))
    done = ringsmith("soc", tmp_path / "file")
    assert (done.returncode, "983,040" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("core", "options", "message"),
    [
        ("slide", {}, "needs a whole scheme"),
        ("rblwe:operations=encrypt", {}, "build both"),
        ("rlwe:sampler=external", {}, "cannot feed sampler=external"),
        ("rblwe", {"public_key": b"k", "signature": b"s"}, "makes its own key"),
        ("falcon", {"public_key": b"k"}, "both a key and a signature"),
        ("falcon", {"public_key": bytes(8057), "signature": b""}, "8,056 bytes at most"),
        ("mldsa", {"context": b"c"}, "a context goes with your own signature"),
        ("rblwe", {"file": "missing"}, "cannot read missing"),
    ],
)
def test_bad_input_is_refused(core, options, message):
    with pytest.raises(InputError, match=message):
        soc(core=core, **options)
