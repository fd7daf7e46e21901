"""`mldsa` with one key in ROM, expanded or packed."""

import json

import numpy as np
import pytest

import key_rom_costs
from ringsmith.catalogue.mldsa.answers import external_mu
from ringsmith.catalogue.names import full_name, resolve
from ringsmith.catalogue.protocol import queued, verification
from ringsmith.catalogue.verifiers import with_public_key
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.errors import InputError
from ringsmith.model import mldsa
from ringsmith.model.mldsa import Reason
from support.common import ON_THE_UP5K, ROOT, STALLING, ringsmith, sweep_but

MESSAGE = b"firmware"
IN_CI = ["mldsa:set=44,preset=fast,slices=8", "mldsa:set=65,rom=packed"]
BUILDS = [
    *IN_CI,
    "mldsa:set=44,preset=small",
    "mldsa:set=65,preset=balanced",
    "mldsa:set=87,preset=fast",
    "mldsa:set=44,preset=fast,rom=packed",
    "mldsa:set=44,butterflies=2,store=spram",
    ON_THE_UP5K["mldsa"],
]


def signer(name, seed):
    return mldsa.SeededSigner(bytes([seed]) * 32, set=resolve(name).size)


def holding_its_key(name):
    ours = signer(name, 1)
    return with_public_key(resolve(name), ours.public_key), ours


def verdict(simulator, job, traffic=Traffic()):  # noqa: B008
    return tuple(simulator.check(job, traffic).outputs["verdict"])


@pytest.mark.parametrize("name", sweep_but(IN_CI, BUILDS, quick=[]))
def test_it_accepts_its_own_signatures_alone_and_no_mu(name):
    (core, ours), other = holding_its_key(name), signer(name, 2)
    key, signature = ours.public_key, ours.sign(MESSAGE, b"boot")
    mu = mldsa.message_representative(key, MESSAGE, b"boot")
    good = verification(core, key, signature, MESSAGE, context=b"boot")
    refused = {
        Reason.MISMATCH: [verification(core, key, other.sign(MESSAGE), MESSAGE)],
        Reason.SIGNATURE_LENGTH: [verification(core, key, e, b"") for e in (b"", signature + b"0")],
        Reason.MU_REFUSED: [
            external_mu(core, key, signature, mu),
            external_mu(core, key, b"", b""),
        ],
    }
    with simulate(core) as simulator:
        for reason, jobs in refused.items():
            assert {verdict(simulator, each) for each in jobs} == {(0, reason)}
        assert {verdict(simulator, good, each) for each in STALLING} == {(1, Reason.VALID)}
        simulator.check(queued([good, *refused[Reason.MISMATCH], good]))

        for cycle in range(100, simulator.check(good).cycles, 997):
            simulator.exchange(good.streams, 2, Traffic(cycle_limit=cycle))
            simulator.reset()
            assert verdict(simulator, good) == (1, Reason.VALID)

        with_own_key = verification(resolve(name), other.public_key, other.sign(b""), b"")
        assert simulator.exchange(with_own_key.streams, 2).outputs["verdict"][0] == 0


@pytest.mark.thorough
def test_a_rom_that_has_lost_its_contents_accepts_nothing(edit_rtl):
    """With A and t1 at zero, w is zero for any z, and so anyone can make the commitment."""
    edit_rtl("mldsa/rs_mldsa_expanded_key.sv", "word_o <= word;", "word_o <= '0;")
    core, ours = holding_its_key(IN_CI[0])
    p, mu = mldsa.SETS[44], mldsa.message_representative(ours.public_key, MESSAGE)
    z, zeros = np.zeros((p.columns, mldsa.N), int), np.zeros((p.rows, mldsa.N), int)
    forged = mldsa.encode_signature(mldsa.commit(mu, zeros, p), z, zeros, p)
    job = verification(core, ours.public_key, forged, MESSAGE)
    with simulate(core) as simulator:
        assert tuple(simulator.exchange(job.streams, 2).outputs["verdict"]) == (0, Reason.ALARM)


@pytest.mark.parametrize(
    ("part", "expanded"),
    [("up5k", []), ("ecp5-12k", [44]), ("ecp5-25k", [44, 65]), ("xc7a35t", [44, 65, 87])],
)
def test_a_small_part_keeps_the_packed_form(part, expanded):
    names = {size: full_name(f"mldsa:set={size}", part=part) for size in mldsa.SETS}
    assert [size for size, name in names.items() if "rom=expanded" in name] == expanded


def test_a_key_must_be_of_the_cores_set():
    with pytest.raises(InputError, match="use mldsa:set=44"):
        with_public_key(resolve("mldsa"), bytes(1312))
    with pytest.raises(InputError, match="has 1,951 bytes, and an ML-DSA-65 key has 1,952"):
        with_public_key(resolve("mldsa"), bytes(1951))


def test_measure_refuses_a_key_for_a_core_with_no_rom(tmp_path):
    (tmp_path / "key").write_bytes(bytes(1312))
    done = ringsmith("measure", "mlkem", "--public-key", "key", cwd=tmp_path)
    assert done.returncode == 2 and "mlkem holds no public key" in done.stderr


@pytest.mark.sweep
def test_the_small_preset_keeps_its_budget(tmp_path):
    (tmp_path / "key").write_bytes(mldsa.SeededSigner(bytes(32), set=44).public_key)
    done = ringsmith("measure", "mldsa:preset=small", "--public-key", "key", "--json", cwd=tmp_path)
    measured = json.loads(done.stdout)
    assert measured["luts"] <= 1_800 and measured["cycles"] <= 21_000


@pytest.mark.sweep
def test_the_page_has_todays_costs():
    assert key_rom_costs.table() in (ROOT / "docs/reference/results.md").read_text()
