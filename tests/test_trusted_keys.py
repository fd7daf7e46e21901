"""`mldsa` with the hashes of several keys in ROM, and pins that revoke them."""

import hashlib
import json

import pytest

from ringsmith.catalogue import protocol
from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.mldsa.answers import external_mu
from ringsmith.device.simulator import simulate
from ringsmith.errors import InputError
from ringsmith.generate import generate
from ringsmith.keys.choosing import with_keys_in_rom
from ringsmith.model.mldsa import Reason, message_representative
from support.common import ringsmith
from support.images import FOUR_KEYS, SECOND, STRANGER, TRUSTED
from support.keys import public_bytes

MESSAGE = b"an image"


@pytest.mark.parametrize(
    ("preset", "count"),
    [
        pytest.param("fast", 4, marks=pytest.mark.thorough),
        pytest.param("small", 3, marks=pytest.mark.sweep),
    ],
)
def test_only_a_trusted_key_that_is_not_revoked_passes(preset, count):
    core = with_keys_in_rom(FOUR_KEYS[:count], f"mldsa:preset={preset}")

    def verdict(signer, revoked=0, message=MESSAGE):
        key = signer.public_key().public_bytes_raw()
        job = protocol.verification(core, key, signer.sign(MESSAGE), message)
        simulator.strap("revoked_i", revoked)
        return tuple(simulator.exchange(job.streams, 2).outputs["verdict"])

    with simulate(core) as simulator:
        for job in known_answers(core):
            simulator.check(job)
        for place, signer in enumerate(TRUSTED[:count]):
            assert verdict(signer, 15 ^ 1 << place) == (1, Reason.VALID)
            assert verdict(signer, 1 << place) == (0, Reason.REVOKED_KEY)
        for signer in (STRANGER, *TRUSTED[count:]):
            assert verdict(signer) == (0, Reason.UNKNOWN_KEY)
        assert verdict(TRUSTED[0], message=b"another") == (0, Reason.MISMATCH)

        mu = message_representative(FOUR_KEYS[0], MESSAGE)
        refused = simulator.check(external_mu(core, FOUR_KEYS[0], TRUSTED[0].sign(MESSAGE), mu))
        assert tuple(refused.outputs["verdict"]) == (0, Reason.MU_REFUSED)


@pytest.mark.sweep
@pytest.mark.parametrize("bus", ["", "--bus wishbone"])
def test_the_folder_lists_its_keys_and_passes_its_benches(bus, icarus, tmp_path):
    for place, signer in enumerate(TRUSTED[:3]):
        (tmp_path / f"{place}.pub").write_bytes(public_bytes(signer))
    (tmp_path / "key").write_bytes(FOUR_KEYS[2])
    (tmp_path / "signature").write_bytes(TRUSTED[2].sign(FOUR_KEYS[2]))
    options = f"--public-key 0.pub --public-key 1.pub --public-key 2.pub {bus} --name ip -o ."
    assert not ringsmith("generate", "mldsa:preset=fast", *options.split(), cwd=tmp_path).returncode
    assert json.loads((tmp_path / "manifest.json").read_text())["keys"] == [
        {"algorithm": "ML-DSA-44", "sha256": hashlib.sha256(each).hexdigest(), "held_as": "hash"}
        for each in FOUR_KEYS[:3]
    ]
    assert ("`least_counter_i` | input" in (tmp_path / "datasheet.md").read_text()) == bool(bus)

    files = "+key=key", "+signature=signature", "+message=key"
    for bench, wanted in {"tb/ip_tb.sv": "PASS", "tb/ip_files_tb.sv": "ACCEPT"}.items():
        top = bench[3:-3]
        icarus.run("-g2012", "-s", top, "-o", "tb.vvp", "-f", "ip.f", bench, cwd=tmp_path)
        assert wanted in icarus.sibling("vvp").run("tb.vvp", *files, cwd=tmp_path)


@pytest.mark.parametrize(
    ("core", "keys", "cause"),
    [
        ("mldsa", [], "one or more"),
        ("mldsa", [*FOUR_KEYS, public_bytes(STRANGER)], "4 keys at most, not 5"),
        (
            "mldsa",
            [FOUR_KEYS[0], public_bytes(TRUSTED[0])],
            "key 1 is the same key as public key 0",
        ),
        ("mldsa", [FOUR_KEYS[0], public_bytes(SECOND)], "give keys of one set"),
        ("falcon", [b"\x09" + bytes([each]) * 896 for each in (0, 1)], "falcon holds one key"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_keys_that_are_refused(core, keys, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        generate(core, tmp_path / "ip", public_key=keys)
    assert not (tmp_path / "ip").exists()
