"""Each row of the boards' table: its bitstream, and its RTL through the UART pins."""

import pytest
from cryptography.hazmat.primitives.asymmetric.mldsa import MLDSA65PrivateKey
from cryptography.hazmat.primitives.asymmetric.mlkem import MLKEM768PrivateKey

import board_table
from ringsmith import board, host, kem
from ringsmith.board import catalogue, sources
from ringsmith.catalogue.names import resolve
from ringsmith.errors import DeviceError, InputError
from ringsmith.generate import generate
from ringsmith.measure import measure
from ringsmith.model import mlkem, rblwe
from ringsmith.sim import demo
from ringsmith.sim.cycles import count_cycles
from support.common import ON_THE_UP5K, ringsmith
from support.keys import public_bytes, with_both
from support.signers import pqclean

MESSAGE = bytes(range(64))
PATIENT = 60  # seconds, since the machine may be busy


def on_each_board(scheme="", in_ci=None):
    rows = [
        pytest.param(
            row,
            id="-".join(row),
            marks=pytest.mark.thorough if row[0] == in_ci else pytest.mark.sweep,
        )
        for row in board_table.ROWS
        if row[2].startswith(scheme)
    ]
    return pytest.mark.parametrize("row", rows)


def simulated(row):
    name, chip, core = row
    return board.simulated(name, core, chip=chip)


@on_each_board()
def test_the_bitstream_has_the_tables_figures(row):
    assert board_table.row(*row) in board_table.PAGE.read_text(), "run scripts/board_table.py"


@pytest.mark.sweep
def test_ml_kem_768_fits_the_icebreaker(tmp_path):
    built = board.build("icebreaker", "mlkem:set=768", tmp_path)
    assert built.core == ON_THE_UP5K["mlkem"]
    assert built.fmax_mhz >= built.clock_mhz
    assert built.used["ICESTORM_SPRAM"] == 2  # the store, and the generator's state


@pytest.mark.thorough
def test_ml_kem_768_takes_under_half_a_million_cycles_on_the_icebreaker():
    core = sources.core_for(catalogue.find("icebreaker"), "mlkem:set=768")
    assert max(count_cycles(resolve(core.name)).values()) <= 500_000


@pytest.mark.sweep
def test_ml_dsa_44_fits_the_up5k():
    measured = measure("mldsa:set=44,preset=small", part="up5k")
    assert (measured.fits, measured.fit_by) == (True, "routing")


def test_spram_is_refused_where_there_is_none(tmp_path):
    for call in (
        lambda: measure("mlkem:store=spram"),
        lambda: measure("mldsa:store=spram", part="hx8k"),
        lambda: generate("mlkem:store=spram", tmp_path, part="xc7a35t"),
        lambda: board.build("ulx3s", "mlkem:store=spram", tmp_path),
    ):
        with pytest.raises(InputError, match="needs a part that has SPRAM"):
            call()


@on_each_board("rblwe")
def test_rblwe(row):
    with simulated(row) as path, host.connect(path, timeout=PATIENT) as device:
        keys = rblwe.keygen(512)
        sent = [device.encrypt(keys.public_key, MESSAGE) for _ in range(2)]
        assert MESSAGE in [rblwe.decrypt(keys.secret_key, each) for each in sent]
        device.load_key(keys.secret_key)
        assert device.decrypt(sent[0]) == rblwe.decrypt(keys.secret_key, sent[0])


@on_each_board("falcon", in_ci="icebreaker")
def test_falcon(row, tmp_path):
    image = bytes(range(251)) * 9  # more than a request holds, and ending in mid-word
    key, secret = pqclean(512).generate_keypair()
    signature = pqclean(512).sign(secret, image)
    for name, data in {"key": key, "signature": signature, "image": image}.items():
        (tmp_path / name).write_bytes(data)
    with simulated(row) as path:
        arguments = f"verify --key key --signature signature image --port {path}"
        assert ringsmith(*arguments.split(), cwd=tmp_path).stdout.startswith("Valid")
        with host.connect(path, timeout=PATIENT) as device:
            assert device.verify(key, signature, b"").reason == "norm"
            assert not device.verify(b"", b"", b"")


@on_each_board("mlkem", in_ci="icebreaker")
def test_ml_kem(row, tmp_path):
    seed = bytes(range(64))
    theirs, expanded = MLKEM768PrivateKey.from_seed_bytes(seed), mlkem.keygen(768, seed)[1]
    secret, ciphertext = theirs.public_key().encapsulate()
    (tmp_path / "key").write_bytes(public_bytes(theirs))
    (tmp_path / "file").write_bytes(b"over the wire")
    with simulated(row) as path:
        arguments = f"kem encaps --key key --ciphertext sent --secret ours --port {path}"
        assert ringsmith(*arguments.split(), cwd=tmp_path).returncode == 0
        sent, ours = ((tmp_path / name).read_bytes() for name in ("sent", "ours"))
        assert theirs.decapsulate(sent) == ours

        assert kem.decaps(with_both(seed, expanded), ciphertext, port=path).secret == secret
        with pytest.raises(InputError, match="does not expand"):
            kem.decaps(with_both(bytes(64), expanded), ciphertext, port=path)
        with host.connect(path, timeout=PATIENT) as device, pytest.raises(DeviceError, match="NO_"):
            device.decaps(ciphertext)

        assert kem.keygen(port=path).set == 768
        with pytest.raises(InputError, match="export=yes"):
            kem.keygen(format="raw", port=path)
        with pytest.raises(InputError, match=r"runs mlkem:set=768.*build it with mlkem:set=512"):
            kem.encaps(bytes(800), port=path)
        result = demo(tmp_path / "file", port=path)
        assert (result.preview, len(result.cycles)) == ("over the wire", 3)
        with host.connect(path, timeout=PATIENT) as device:
            device.keygen()  # seeds the generator
            device.keygen()
            # The others' counts take in the host's pauses, while a simulated clock runs on.
            assert device.cycles <= 500_000  # with its two draws


@on_each_board("mldsa", in_ci="ulx3s")
def test_ml_dsa(row, tmp_path):
    image, signer = bytes(range(251)) * 9, MLDSA65PrivateKey.from_seed_bytes(bytes(32))
    signature, key = signer.sign(image, b"boot"), signer.public_key().public_bytes_raw()
    for name, data in {"key": public_bytes(signer), "signature": signature, "image": image}.items():
        (tmp_path / name).write_bytes(data)
    with simulated(row) as path:
        arguments = f"verify --key key --signature signature --context boot image --port {path}"
        assert ringsmith(*arguments.split(), cwd=tmp_path).stdout.startswith("Valid")
        with host.connect(path, timeout=PATIENT) as device:
            assert device.verify(key, signature, image).reason == "mismatch"
            assert device.verify_mu(key, signer.sign_mu(MESSAGE), MESSAGE)


@pytest.mark.sweep
def test_the_engine_signs_over_the_link():
    with (
        board.simulated("ulx3s", "engine", chip="25k") as path,
        host.connect(path, timeout=PATIENT) as device,
    ):
        signer = device.using("ML-DSA-65")
        theirs = MLDSA65PrivateKey.from_seed_bytes(bytes(32)).public_key()
        assert signer.load_seed(bytes(32)) == theirs.public_bytes_raw()
        theirs.verify(signer.sign(MESSAGE), MESSAGE)
