"""`ringsmith acvp`: NIST's prompts where they are at hand, and prompts of our own."""

import hashlib
import json

import pytest
from cryptography.hazmat.primitives.asymmetric.mldsa import MLDSA44PrivateKey
from cryptography.hazmat.primitives.asymmetric.mlkem import MLKEM768PrivateKey

from ringsmith import acvp, board
from ringsmith.acvp import hashes
from ringsmith.errors import InputError
from ringsmith.model import drbg, mldsa, mlkem
from support.common import outside_file, ringsmith

FOLDERS = [
    *("ML-KEM-keyGen-FIPS203", "ML-KEM-encapDecap-FIPS203-tr1", "ML-DSA-keyGen-FIPS204"),
    *("ML-DSA-sigGen-FIPS204-tr1", "ML-DSA-sigVer-FIPS204"),
    *("SHA3-512-2.0", "SHAKE-128-FIPS202", "SHAKE-256-FIPS202", "hmacDRBG-1.0"),
]
SEED = bytes(range(32))
SIGNER = MLDSA44PrivateKey.from_seed_bytes(SEED)
ABC = {"msg": "616263", "len": 24}


def prompt(name, *groups):
    """Each group is its fields, with its one test under `test`."""
    algorithm, *mode, revision = name.split()
    numbered = [
        {"testType": "AFT", **each, "tgId": at, "tests": [{"tcId": at, **each["test"]}]}
        for at, each in enumerate(groups, 1)
    ]
    head = {"vsId": 1, "algorithm": algorithm, "revision": revision}
    return {**head, **({"mode": mode[0]} if mode else {}), "testGroups": numbered}


def answers(asked, **options):
    response = acvp.respond(json.dumps(asked).encode(), **options)
    return [each["tests"][0] for each in response.document["testGroups"]], response.unsupported


@pytest.mark.parametrize(
    "folder",
    [
        *(pytest.param(each, marks=pytest.mark.thorough) for each in FOLDERS),
        pytest.param("SHA3-256-2.0", marks=pytest.mark.sweep),
    ],
)
def test_nists_expected_results(folder):
    response = acvp.respond(outside_file(f"vectors/acvp/{folder}/prompt.json"))
    expected = outside_file(f"vectors/acvp/{folder}/expectedResults.json")
    assert response.document == json.loads(expected.read_text())


@pytest.mark.thorough
def test_ml_kem_with_cryptography_as_the_other_party():
    theirs = MLKEM768PrivateKey.from_seed_bytes(SEED * 2)
    ek, (secret, ciphertext) = (
        theirs.public_key().public_bytes_raw(),
        theirs.public_key().encapsulate(),
    )
    dk, seed = mlkem.keygen(768, SEED * 2)[1], dict.fromkeys("dz", SEED.hex())
    groups = [
        ("encapsulation", {"ek": ek.hex(), "m": SEED.hex()}, {}),
        ("decapsulation", {**seed, "c": ciphertext.hex()}, {"keyFormat": "seed"}),
        ("decapsulation", {"c": ciphertext.hex()}, {"dk": dk.hex()}),
        *(
            ("encapsulationKeyCheck", {"ek": e.hex()}, {})
            for e in (ek, b"\xff\xff" + ek[2:], ek[1:])
        ),
        *(("decapsulationKeyCheck", {"dk": e.hex()}, {}) for e in (dk, dk[:-64] + bytes(64))),
    ]
    asked = [{"parameterSet": "ML-KEM-768", "function": f, "test": t, **g} for f, t, g in groups]
    (sent, *others), _ = answers(prompt("ML-KEM encapDecap FIPS203-tr1", *asked))
    assert theirs.decapsulate(bytes.fromhex(sent["c"])) == bytes.fromhex(sent["k"])
    assert [bytes.fromhex(each["k"]) for each in others[:2]] == [secret, secret]
    assert [each["testPassed"] for each in others[2:]] == [True, False, False, True, False]


def signing(test, **group):
    fields = {"parameterSet": "ML-DSA-44", "keyFormat": "seed", "deterministic": True}
    external = {"signatureInterface": "external", "preHash": "pure"}
    return {**fields, **external, **group, "test": {"seed": SEED.hex(), **test}}


@pytest.mark.thorough
def test_each_interface_of_ml_dsa():
    public, signed = SIGNER.public_key(), {"message": "616263", "context": "78"}
    mu = mldsa.message_representative(public.public_bytes_raw(), b"abc", b"x")
    hashed = (
        bytes.fromhex("0101780609608648016503040206") + hashlib.new("sha512_256", b"abc").digest()
    )
    groups = [
        signing({**signed, "rnd": SEED.hex()}, deterministic=False),
        signing({"mu": mu.hex()}, signatureInterface="internal", externalMu=True),
        signing({"message": "000178616263"}, signatureInterface="internal"),
        signing({**signed, "hashAlg": "SHA2-512/256"}, preHash="preHash"),
        signing({"message": hashed.hex()}, signatureInterface="internal"),
    ]
    found, _ = answers(prompt("ML-DSA sigGen FIPS204-tr1", *groups))
    hedged, of_mu, internal, pre_hashed, by_hand = (bytes.fromhex(e["signature"]) for e in found)
    assert (hedged != of_mu == internal, pre_hashed) == (True, by_hand)
    for each in (hedged, of_mu):
        public.verify(each, b"abc", b"x")


@pytest.mark.thorough
def test_the_monte_carlo_chains(monkeypatch):
    monkeypatch.setattr(hashes, "ROUNDS", 1)
    monkeypatch.setattr(hashes, "STEPS", 2)
    chains = [{"testType": "MCT", "mctVersion": e, "test": ABC} for e in ("standard", "alternate")]
    first = hashlib.sha3_384(b"abc").digest()
    assert [e["resultsArray"] for e in answers(prompt("SHA3-384 2.0", *chains))[0]] == [
        [{"md": hashlib.sha3_384(each).hexdigest().upper()}] for each in (first, first[:3])
    ]
    group = {"testType": "MCT", "minOutLen": 16, "maxOutLen": 96, "test": ABC}
    first = hashlib.shake_128(b"abc" + bytes(13)).digest(12)
    length = 2 + (256 * first[10] + first[11]) % 11
    assert answers(prompt("SHAKE-128 1.0", group))[0][0]["resultsArray"] == [
        {"md": hashlib.shake_128(first + bytes(4)).hexdigest(length).upper(), "outLen": 8 * length}
    ]


@pytest.mark.thorough
def test_the_command_and_its_statuses(tmp_path):
    def run(groups, digest):
        version = {"acvVersion": "1.0"}
        asked = json.dumps([version, prompt("SHA3-256 2.0", *groups)], indent=1)
        (tmp_path / "prompt").write_text(asked, encoding="utf-8-sig", newline="\r\n")
        piped = json.dumps(prompt("a 1", {"test": {"md": digest}}))  # so it can be read only once
        arguments = "acvp", "prompt", "-o", "-", "--expected", "/dev/stdin"
        done = ringsmith(*arguments, cwd=tmp_path, input=piped)
        given, body = json.loads(done.stdout)
        assert (given, [each["tgId"] for each in body["testGroups"]]) == (version, [1])
        return done.returncode, done.stderr

    empty, right = {"test": {"msg": "00", "len": 0}}, hashlib.sha3_256().hexdigest()
    assert run([empty], right)[0] == 0
    status, said = run([empty], right[::-1])
    assert (status, "Test 1 of group 1 differs in md" in said) == (1, True)
    status, said = run([empty, {"test": {"msg": "01", "len": 1}}], right)
    assert (status, "Group 2 is not answered: its len is no whole" in said) == (2, True)
    assert "ringsmith acvp" in ringsmith("run", "engine", "prompt", cwd=tmp_path).stderr


@pytest.mark.sweep
def test_a_board_answers_what_needs_no_given_randomness():
    signed = {"message": "616263", "rnd": SEED.hex()}
    asked = prompt("ML-DSA sigGen FIPS204", signing(signed), signing(signed, deterministic=False))
    with board.simulated("ulx3s", "engine", chip="25k") as path:
        (answer,), unsupported = answers(asked, port=path)
    SIGNER.public_key().verify(bytes.fromhex(answer["signature"]), b"abc")
    assert unsupported == {
        2: "it gives the randomness, and this board makes its own; build it with --lab"
    }


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "core", "lab", "folder"),
    [
        ("ulx3s", "engine", False, "hmacDRBG-1.0"),
        ("icebreaker", "mlkem:set=512", True, "ML-KEM-keyGen-FIPS203"),
    ],
)
def test_nists_expected_results_on_a_board(name, core, lab, folder):
    with board.simulated(name, core, lab=lab) as path:
        response = acvp.respond(outside_file(f"vectors/acvp/{folder}/prompt.json"), port=path)
    expected = acvp.read_expected(outside_file(f"vectors/acvp/{folder}/expectedResults.json"))
    assert (response.answered > 0, acvp.differences(response, expected)) == (True, [])


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "core"), [("icebreaker", "mlkem:set=512"), ("ulx3s", "engine")])
def test_a_labs_board_takes_the_given_randomness(name, core):
    ek, _ = mlkem.keygen(512, SEED * 2)
    test = {"ek": ek.hex(), "m": SEED.hex()}
    group = {"parameterSet": "ML-KEM-512", "function": "encapsulation", "test": test}
    with board.simulated(name, core, lab=True) as path:
        (answer,), _ = answers(prompt("ML-KEM encapDecap FIPS203", group), port=path)
    assert tuple(bytes.fromhex(answer[each]) for each in "ck") == mlkem.encaps(ek, SEED)


@pytest.mark.thorough
def test_the_generator_with_and_without_prediction_resistance():
    use = {"intendedUse": "generate", "entropyInput": "02" * 48, "additionalInput": "03"}
    test = {"entropyInput": "01" * 48, "nonce": "", "persoString": "04", "otherInput": [use]}
    group = {"mode": "SHA3-256", "returnedBitsLen": 320, "test": test}
    groups = [{**group, "predResistance": each} for each in (False, True)]
    groups += [
        {**groups[0], "mode": "SHA2-256"},
        {**groups[0], "test": test | {"nonce": "00" * 500}},
    ]
    found, unsupported = answers(prompt("hmacDRBG 1.0", *groups))
    state = drbg.instantiate(b"\1" * 48 + b"\4")
    wanted = (
        drbg.generate(state, 40, b"\3"),
        drbg.generate(drbg.update(state, b"\2" * 48 + b"\3"), 40),
    )
    assert [bytes.fromhex(each["returnedBits"]) for each in found] == [each for each, _ in wanted]
    assert unsupported == {
        3: "its mode is 'SHA2-256'",
        4: "its inputs to one function have over 512 bytes",
    }


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        (prompt("hashDRBG 1.0"), "is for 'hashDRBG 1.0', which ringsmith does not answer"),
        (prompt("ML-KEM keyGen FIPS203-ipd"), "does not answer"),
        ([prompt("SHA3-256 2.0")], "a version and one vector set"),
        ({"algorithm": "SHA3-256", "revision": 2}, "revision is not text"),
        (prompt("SHA3-256 2.0", {"test": {"msg": "secret", "len": 24}}), "test 1: msg is not hex"),
        (prompt("SHA3-256 2.0", {"test": {**ABC, "len": 16}}), "msg has 3 bytes, and len says 2"),
        (prompt("ML-DSA sigGen FIPS204", signing({"seed": "00"})), "seed has 1 bytes, not 32"),
    ],
)
def test_a_damaged_prompt_is_refused(asked, cause):
    with pytest.raises(InputError, match=cause) as raised:
        answers(asked)
    assert "secret" not in str(raised.value)


def test_the_capabilities_follow_the_core():
    assert len(acvp.capabilities()) == 2 + 3 + 5 + 1
    (verifying,) = acvp.capabilities("mldsa:set=65")
    assert (verifying["mode"], verifying["preHash"]) == ("sigVer", ["pure"])
    assert [each["parameterSets"] for each in acvp.capabilities("mlkem:set=512")] == [
        ["ML-KEM-512"]
    ] * 2
    with pytest.raises(InputError, match="no tests for rblwe"):
        acvp.capabilities("rblwe")
