"""The self-tests: their answers, the driver and a board's client, and broken RTL."""

import hashlib

import pytest
from cryptography.hazmat.primitives.asymmetric import mldsa as their_dsa
from cryptography.hazmat.primitives.asymmetric import mlkem as their_kem

from ringsmith import board, device, host
from ringsmith.catalogue import self_tests
from ringsmith.catalogue.entropy import with_entropy
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.self_tests import CONTEXT_BYTES, TEST_TEXT
from ringsmith.device.peripheral import Peripheral
from ringsmith.errors import DeviceError, InputError
from ringsmith.model import mldsa
from ringsmith.spec import Error
from support.driver_bench import SANITIZERS, needs_cc, on_the_bench

KEM, VERIFIER = "mlkem:set=512,export=yes", "mldsa:set=44"
thorough, sweep = pytest.mark.thorough, pytest.mark.sweep

# Each is a bug that a build could have, and leaves the core's handshakes as they are.
SPONGE = ("rs_sponge_padding", "8'h1f", "8'h1e")
BREAKS = {
    "engine, sponge": SPONGE,
    "engine, butterfly": ("rs_butterfly_dual", "24'(u_q) - ", "24'(u_q) + "),
    "engine, comparison": ("rs_engine_mover", "word_o != fetched_q", "1'b0"),
    "mlkem, sponge": SPONGE,
    "mlkem, butterfly": ("rs_butterfly_3329", "13'(u_q) - ", "13'(u_q) + "),
    "mlkem, comparison": ("rs_mlkem_store", "comparing_q[2] && unequal_q", "1'b0"),
    "mldsa, sponge": SPONGE,
    "mldsa, butterfly": ("rs_butterfly_8380417", "minuend_q} - ", "minuend_q} + "),
    "mldsa, comparison": ("rs_mldsa_hash", "word_q == noted", "1'b1"),
}
CORES = {"engine": "engine", "mlkem": KEM, "mldsa": VERIFIER}


def require_check(core, *arguments, broken=None):
    done = on_the_bench(core, "self_test_checks.c", *arguments, flags=SANITIZERS, broken=broken)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("size", mldsa.SETS)
def test_cryptography_takes_the_signatures_as_valid(size):
    key, signature = self_tests.signed(size)
    theirs = getattr(their_dsa, f"MLDSA{size}PublicKey").from_public_bytes(key)
    theirs.verify(signature, TEST_TEXT, TEST_TEXT[:CONTEXT_BYTES])
    assert signature[-1] > 0  # it has hints, so c t1 counts


@pytest.mark.parametrize("size", [768, 1024])
def test_cryptography_agrees_with_the_shared_keys(size):
    theirs = getattr(their_kem, f"MLKEM{size}PrivateKey").from_seed_bytes(TEST_TEXT[:64])
    _, sent, *back = self_tests.steps(resolve(f"mlkem:set={size}"))
    keys = [theirs.decapsulate(each.operands["ciphertext"]) for each in back]
    assert keys == [each.expected.results["shared_key"] for each in back]
    assert (keys[0], len(set(keys))) == (sent.expected.results["shared_key"], 3)


def test_the_signature_is_nists_and_takes_one_attempt_for_each_rejection(monkeypatch):
    attempts, attempt = [], mldsa.Signer._attempt
    monkeypatch.setattr(mldsa.Signer, "_attempt", lambda *a: attempts.append(1) or attempt(*a))
    signature = self_tests.steps(resolve("engine"))[-6].expected.results["signature"]
    assert hashlib.sha256(signature).hexdigest().startswith("dcc71a421bc6ffafb7df0c7f6d018a19")
    assert len(attempts) == 1 + 5


@needs_cc
@pytest.mark.parametrize(
    ("name", "check"),
    [
        *(pytest.param("engine", e, marks=thorough) for e in ("first_use", "test_mode", "pairs")),
        *(pytest.param(KEM, e, marks=sweep) for e in ("first_use", "test_mode", "pairs")),
        pytest.param(VERIFIER, "first_use", marks=sweep),
    ],
)
def test_the_driver(name, check):
    require_check(resolve(name), check)


@needs_cc
@sweep
@pytest.mark.parametrize(
    ("name", "check"), [("engine", "randomness"), ("engine", "first_use"), (KEM, "test_mode")]
)
def test_the_driver_with_the_generator(name, check):
    require_check(with_entropy(resolve(name), "internal"), check)


@needs_cc
@sweep
def test_a_zeroise_or_a_reset_neither_passes_a_test_nor_fails_one():
    require_check(resolve(KEM), "disturbed", 397)


@needs_cc
@pytest.mark.parametrize(
    "broken",
    [pytest.param(e, marks=thorough if e == "mlkem, comparison" else sweep) for e in BREAKS],
)
def test_broken_rtl_gives_nothing(broken):
    require_check(resolve(CORES[broken.partition(",")[0]]), "broken", broken=BREAKS[broken])


@needs_cc
@sweep
def test_a_broken_generator_brings_the_error_state():
    broken = "rs_drbg_bytes", "8'h5c", "8'h5d"
    require_check(with_entropy(resolve(KEM), "internal"), "broken", broken=broken)


@sweep
def test_a_boards_client_finds_broken_rtl(edit_rtl):
    module, *edit = BREAKS["mlkem, comparison"]
    edit_rtl(f"mlkem/{module}.sv", *edit)
    with board.simulated("icebreaker", KEM) as path:
        with host.connect(path, timeout=60) as first, pytest.raises(DeviceError, match="known-ans"):
            first.load_seed(bytes(64))
        with host.connect(path, timeout=60) as second:
            assert second.attempt("keygen", {}).error == Error.SELF_TEST


@sweep
def test_a_boards_client_tests_each_new_pair(monkeypatch):
    popped = Peripheral._popped
    with board.simulated("icebreaker", KEM) as path, host.connect(path, timeout=60) as kem:
        kem.keygen()
        kem.self_test()
        with pytest.raises(DeviceError, match="NO_KEY"):
            kem.export_key()

        def spoilt(peripheral):
            monkeypatch.undo()
            first, *others = popped(peripheral)
            return [first ^ 1, *others]

        monkeypatch.setattr(Peripheral, "_popped", spoilt)
        with pytest.raises(DeviceError, match="failed the pairwise test"):
            kem.keygen()
        assert kem.attempt("keygen", {}).error == Error.SELF_TEST


def test_only_a_board_has_them_in_python():
    with device.modelled("engine") as engine, pytest.raises(InputError, match="connect to a board"):
        engine.self_test()
