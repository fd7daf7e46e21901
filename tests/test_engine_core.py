"""The engine: results, refusals, timing and wipes, all on the RTL."""

import hashlib
import json
import random

import numpy as np
import pytest
from cryptography.hazmat.primitives.asymmetric import mldsa as their_dsa
from cryptography.hazmat.primitives.asymmetric import mlkem as their_kem

from ringsmith import device
from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.engine import answers
from ringsmith.catalogue.modelling import Model
from ringsmith.catalogue.names import resolve
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.errors import DeviceError, InputError
from ringsmith.model import mldsa, mlkem
from ringsmith.sim import run
from ringsmith.spec import Error, Outcome
from support.common import STALLING, outside_file, sweep_but
from support.engine_host import FUSES, Host

QUICK = "engine:export=yes"  # the one that `run` uses, so that the tests share its simulator
PRESETS = [QUICK, "engine:preset=small,export=yes", "engine:preset=fast,export=yes"]
TUNED = [
    "engine:preset=fast,matrix=87,check=yes,export=yes",
    "engine:butterflies=1,slices=32,matrix=65,export=yes",
    "engine:slices=8,matrix=no,kem=no,tables=logic",
]
SEED = bytes(32)
DSA, KEM = "ML-DSA-44", "ML-KEM-512"
# With the key of SEED, the first attempt that passes the norms has so many hints. Omega is 80.
MU_WITH_HINTS = {80: 219, 81: 466}


@pytest.fixture
def host():
    with simulate(resolve(QUICK)) as simulator:
        yield Host(simulator.core, simulator)


def random_job(host, source, public_keys):
    """Mostly a sound one. `public_keys` and the signatures beside them are earlier results."""
    algorithm = source.choice(
        [e for e in host.core.algorithms for _ in range(1 + 2 * (e.size > 0))]
    )
    operation = source.choice([each for each in algorithm.operations if each.name != "zeroise"])
    name, size = operation.name, algorithm.size
    known = public_keys.setdefault(algorithm, {})
    if not known and algorithm.family == "ML-KEM":
        known["ek"], known["dk"] = mlkem.keygen(size, source.randbytes(64))
    elif not known and algorithm.family == "ML-DSA":
        signer = mldsa.SeededSigner(source.randbytes(32), set=size)
        known |= {"public_key": signer.public_key, "secret_key": signer.secret_key}
        known |= {"message": b"abc", "context": b"x", "signature": signer.sign(b"abc", b"x")}
        known["mu"] = mldsa.message_representative(signer.public_key, b"abc", b"x")
    operands = {}
    for field in operation.inputs:
        fresh = source.randbytes(field.size or source.randrange(200))
        sound = operation.judges or field.size
        operands[field.name] = known.get(field.name, fresh) if sound else fresh
        if source.random() < 0.1 and (data := bytearray(operands[field.name])):
            data[source.randrange(len(data))] ^= 1 << source.randrange(8)
            operands[field.name] = bytes(data)
    randomness = operation.randomness(source.randbytes)
    return host.job(str(algorithm), name, randomness, source.randrange(400), **operands)


@pytest.mark.parametrize("name", sweep_but([QUICK, TUNED[0]], [*PRESETS, *TUNED], quick=[QUICK]))
def test_commands_in_any_order_with_stalls_resets_and_zeroises(name):
    source, known = random.Random(name), {}
    with simulate(resolve(name)) as simulator:
        host = Host(simulator.core, simulator)
        for _ in range(60):
            job, traffic = random_job(host, source, known), source.choice([Traffic(), *STALLING])
            if source.random() > 0.08:
                simulator.check(job, traffic)
                continue
            simulator.exchange(job.streams, 2, Traffic(cycle_limit=source.randrange(1, 9000)))
            simulator.reset()
            host.model = Model(FUSES)
            if source.random() < 0.5:
                host.do(DSA, "zeroise")


@pytest.mark.parametrize("name", sweep_but([QUICK, *TUNED[::2]], [*PRESETS, *TUNED], quick=[]))
@pytest.mark.parametrize("size", mldsa.SETS)
def test_every_set_signs_as_the_model_does_while_a_kem_key_is_held(name, size):
    """CI signs each set both with its matrix kept and without, as their programs differ."""
    source, algorithm = random.Random(size), f"ML-DSA-{size}"
    with simulate(resolve(name)) as simulator:
        host, with_kem = Host(simulator.core, simulator), "kem=no" not in name
        if with_kem:
            host.do("ML-KEM-1024", "keygen", source.randbytes(64))
        host.do(algorithm, "keygen", source.randbytes(32))
        for length in (0, 3, 255):
            signed = {"context": source.randbytes(length), "message": source.randbytes(length + 4)}
            host.do(algorithm, "sign", source.randbytes(32), **signed)
        host.do(algorithm, "export_key")
        if with_kem:
            host.do("ML-KEM-1024", "export_key")


@pytest.mark.sweep
@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("file", ["mlkem", "mldsa", "mldsa-sign"])
def test_every_outside_record_through_run(name, file):
    records = list(map(json.loads, outside_file(f"vectors/{file}.jsonl").read_text().splitlines()))
    for record, result in zip(records, run(name, records), strict=True):
        del result["cycles"]
        result.pop("reason", None)
        assert len(result) > 1
        assert result == {key: record.get(key) for key in result}, record["id"]


@pytest.mark.sweep
@pytest.mark.parametrize("name", PRESETS)
def test_the_signing_benchmark(name):
    lines = outside_file("vectors/signing-benchmark.jsonl").read_text().splitlines()
    benchmark = next(each for each in map(json.loads, lines) if each["set"] == 44)
    digest, cycles = hashlib.sha256(), []
    with device.simulated(name) as engine:
        engine.load_seed(SEED)
        for message in benchmark["messages"]:
            digest.update(engine.sign(message.encode(), deterministic=True))
            cycles.append(engine.cycles)
    print(f"{name}: a mean of {np.mean(cycles):,.0f} cycles over {len(cycles)} messages")
    assert digest.hexdigest() == benchmark["sha256"]


def test_cryptography_is_the_other_party():
    theirs = their_dsa.MLDSA44PrivateKey.from_seed_bytes(SEED)
    public = theirs.public_key()
    with device.simulated(QUICK) as engine:
        kem = engine.using("ML-KEM-768")
        secret, ciphertext = their_kem.MLKEM768PublicKey.from_public_bytes(
            kem.keygen()
        ).encapsulate()
        assert engine.load_seed(SEED) == public.public_bytes_raw()
        signatures = {engine.sign(b"hello", context=b"test") for _ in range(2)}
        assert engine.verify(public.public_bytes_raw(), theirs.sign(b"hi"), b"hi")
        assert kem.decaps(ciphertext) == secret
    assert len(signatures) == 2  # hedged
    for each in signatures:
        public.verify(each, b"hello", b"test")


def test_records_of_all_kinds_in_one_file():
    signer, mu = mldsa.SeededSigner(SEED, set=44), bytes(64)
    signing = {"operation": "sign", "set": 44, "rnd": SEED.hex()}
    signed = {"message": "6869", "context": ""}
    records = [
        {"operation": "shake128", "message": "00", "bytes": 5},
        {**signing, "seed": SEED.hex(), "mu": mu.hex()},
        {**signing, "secret_key": signer.secret_key.hex(), **signed, "context": "00" * 256},
        {"set": 44, "public_key": signer.public_key.hex(), "signature": "00", **signed},
    ]
    assert [{k: v for k, v in each.items() if k != "cycles"} for each in run(QUICK, records)] == [
        {"digest": hashlib.shake_128(b"\0").hexdigest(5)},
        {"signature": signer.sign_mu(mu).hex()},
        {"error": "bad_length"},
        {"valid": False, "reason": "signature_length"},
    ]
    for extra, cause in (
        ({"secret_key": signer.secret_key[::-1].hex()}, "not the key that seed expands to"),
        ({"message": "00"}, "message cannot be checked against mu"),
    ):
        with pytest.raises(InputError, match=cause):
            run(QUICK, [records[1] | extra])


@pytest.mark.parametrize("hints", MU_WITH_HINTS)
def test_omega_hints_pass_and_one_more_does_not(host, hints):
    host.do(DSA, "load_seed", seed=SEED)
    host.do(DSA, "sign_mu_deterministic", mu=MU_WITH_HINTS[hints].to_bytes(64, "little"))
    assert (host.results["signature"][-1] == 80) == (hints == 80)


def test_every_length_of_message_is_hashed(host):
    for algorithm in ("SHA3-256", "SHA3-384", "SHA3-512", "SHAKE128", "SHAKE256"):
        for size in [*range(9), *range(68, 75), *range(101, 107), *range(133, 139), 167, 168, 169]:
            host.do(algorithm, algorithm.lower(), length=size, message=bytes(range(size)))


def test_a_key_whose_parts_disagree_is_refused_and_leaves_none(host):
    key = mldsa.SeededSigner(SEED, set=44).secret_key
    too_large = [key[:at] + b"\xff" + key[at + 1 :] for at in (128, 128 + 8 * 96 - 1)]
    changed = [key[:at] + bytes([key[at] ^ 1]) + key[at + 1 :] for at in (0, 64, len(key) - 1)]
    for bad in (*too_large, *changed):
        assert host.do(DSA, "load_key", secret_key=bad).outputs["status"][0] == Error.BAD_KEY
        host.do(DSA, "export_key")


def test_a_wrong_length_gives_nothing(host):
    refused = Outcome(error=Error.LENGTH)
    host.do(KEM, "load_seed", d=SEED, z=SEED)
    host.do(DSA, "load_seed", seed=SEED)
    for off in (-5, -1, 1, 4):
        host.do(KEM, "decaps", outcome=refused, ciphertext=bytes(768 + off))
        host.do(KEM, "encaps", SEED, outcome=refused, ek=bytes(800 + off))
        host.do(DSA, "sign_mu", SEED, outcome=refused, mu=bytes(64 + off))
    host.do(KEM, "export_key")
    host.do(DSA, "load_seed", outcome=refused, seed=bytes(31))
    host.do(KEM, "load_seed", outcome=refused, d=SEED, z=bytes(33))
    for algorithm in (DSA, KEM):
        host.do(algorithm, "export_key", outcome=Outcome(error=Error.NO_KEY))


def test_a_derived_key_follows_the_documented_kdf_and_never_leaves():
    xi = hashlib.sha3_256(b"\0\0\0\1" + FUSES + b"RS\x01\x0a" + b"label").digest()
    public = their_dsa.MLDSA44PrivateKey.from_seed_bytes(xi).public_key()
    with device.simulated(QUICK, device_seed=FUSES) as engine:
        assert engine.derive_key(b"label") == public.public_bytes_raw()
        public.verify(engine.sign(b"challenge"), b"challenge")
        with pytest.raises(DeviceError, match="LEFT_OUT"):
            engine.export_key()
    with device.simulated(QUICK) as engine, pytest.raises(DeviceError, match="NO_KEY"):
        engine.derive_key(b"label")


def test_the_default_build_exports_no_key():
    with simulate(resolve("engine")) as simulator:
        host = Host(simulator.core, simulator)
        host.do(DSA, "load_seed", seed=SEED)
        for algorithm in (DSA, KEM):
            assert host.do(algorithm, "export_key").outputs["status"][0] == Error.LEFT_OUT


def state_after(*jobs):
    with simulate(resolve(QUICK)) as simulator:
        for job in jobs:
            simulator.check(job)
        simulator.exchange({}, 1, Traffic(cycle_limit=40))
        return simulator.snapshot()


def test_each_command_leaves_nothing_but_the_held_keys():
    host = Host(resolve(QUICK))
    keys = [host.job(DSA, "load_seed", seed=SEED), host.job(KEM, "load_seed", d=SEED, z=SEED)]
    ek = host.results["ek"]
    secrets = [bytes([each]) * 32 for each in (1, 2)]
    ciphertexts = [mlkem.encaps(ek, secrets[0])[0], bytes(768)]
    for jobs in (
        [host.job(DSA, "sign_mu", each, mu=2 * each) for each in secrets],
        [host.job(KEM, "encaps", each, ek=ek) for each in secrets],
        [host.job(KEM, "decaps", ciphertext=each) for each in ciphertexts],
        [host.job("SHA3-256", "sha3-256", message=each) for each in secrets],
    ):
        assert len({state_after(*keys, job) for job in jobs}) == 1


@pytest.mark.parametrize(
    "place", [pytest.param(e, marks=[pytest.mark.thorough] * (e != 1)) for e in (0, 1, 3, 5)]
)
def test_zeroise_after_a_reset_in_mid_job_leaves_no_trace(place):
    core, before, after = resolve(QUICK), set(), set()
    for seed in (0, 1):
        jobs = known_answers(core, seed)
        with simulate(core) as simulator:
            for job in jobs[:place]:
                simulator.check(job)
            simulator.exchange(
                jobs[place].streams, 2, Traffic(cycle_limit=5000 + 35000 * (place == 1))
            )
            simulator.reset()
            before.add(simulator.snapshot())
            simulator.check(Host(core).job(DSA, "zeroise"))
            simulator.exchange({}, 1, Traffic(cycle_limit=40))
            after.add(simulator.snapshot())
    assert (len(before), len(after)) == (2, 1)


def test_out_shows_nothing_but_results(host):
    for job in known_answers(host.core):
        reply = host.simulator.check(job, STALLING[2])
        assert reply.silent_changes == bool(job.streams["out"].strip(b"\0"))
        assert not any(reply.showing["out"])


def test_no_secret_and_no_rejection_changes_the_time_of_a_decapsulation(host):
    ek, _ = mlkem.keygen(512, bytes(64))
    times = set()
    for seed in range(3):
        _, dk = mlkem.keygen(512, bytes([seed]) * 64)
        host.do(KEM, "load_key", dk=dk[:768] + ek + hashlib.sha3_256(ek).digest() + dk[-32:])
        reply = host.do(KEM, "decaps", ciphertext=mlkem.encaps(ek, bytes([seed]) * 32)[0])
        times.add((reply.result_cycles, reply.cycles))
    assert len(times) == 1


def test_the_timed_signatures_take_the_expected_number_of_attempts(monkeypatch):
    attempts, attempt = [], mldsa.Signer._attempt
    monkeypatch.setattr(mldsa.Signer, "_attempt", lambda *a: attempts.append(1) or attempt(*a))
    for seed in range(answers.SEEDS):
        known_answers(resolve("engine:kem=no"), seed)
    assert len(attempts) == 4.25 * answers.SEEDS


@pytest.mark.thorough
def test_the_check_holds_back_a_signature_with_a_fault(edit_rtl):
    flipped = "{packed_addr_i, packed_data_i ^ 32'(packed_addr_i == 12'(8 * 400))}"
    edit_rtl("engine/rs_engine_bytes.sv", "{packed_addr_i, packed_data_i}", flipped)
    with simulate(resolve("engine:check=yes")) as simulator:
        host = Host(simulator.core, simulator)
        host.do(DSA, "load_seed", seed=SEED)
        host.do(DSA, "sign_mu", SEED, outcome=Outcome(error=Error.FAULT), mu=bytes(64))
