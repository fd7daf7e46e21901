"""The verifier's RTL, against the model, PQClean and the outside vectors."""

import random

import numpy as np
import pytest

from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.falcon import answers as falcon_answers
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.protocol import packet, queued, verification
from ringsmith.catalogue.verifiers import with_public_key
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.model import falcon
from ringsmith.model.falcon import Reason
from ringsmith.sim import run
from ringsmith.sim.cycles import count_cycles
from ringsmith.spec import Job
from support.common import FALCON_BUILDS, QUICK_SCHEMES, STALLING, sweep_but, thorough_but, vectors
from support.signers import pqclean, pqclean_accepts

MESSAGE = b"firmware"
BLOCK_BYTES = 136  # of SHAKE256
TWO_LANES = "falcon:butterflies=8,slices=32"
BY_LANES = thorough_but(["falcon"], ["falcon", TWO_LANES])
SIZES_AND_LANES = ["falcon:n=512", "falcon:n=1024", TWO_LANES]


def constructed(n, seed=0, s1=None, s2=None):
    """A key and a signature of MESSAGE that depend on the seed alone, unlike pqcrypto's."""
    source = random.Random(seed)
    s1, s2 = (falcon_answers.short(n, source) if s is None else s for s in (s1, s2))
    return falcon_answers.signed(MESSAGE, s1, s2, source)


def reason_of(simulator, key, signature, message=MESSAGE, traffic=Traffic()):  # noqa: B008
    """The RTL's reason, which must be the model's, with a verdict that must be PQClean's."""
    job = verification(simulator.core, key, signature, message)
    accepted, reason = simulator.check(job, traffic).outputs["verdict"]
    assert accepted == pqclean_accepts(simulator.core.n, key, signature, message)
    return Reason(reason)


def with_byte(data, index, value):
    return data[:index] + bytes([value]) + data[index + 1 :]


@pytest.mark.thorough
@pytest.mark.parametrize("name", [*SIZES_AND_LANES, "falcon:mac=lamp", "falcon:n=1024,mac=lamp"])
def test_outside_vectors(name):
    records = vectors("falcon", resolve(name).n)
    results = list(run(name, records))
    assert [(r["id"], r["valid"]) for r in results] == [(r["id"], r["valid"]) for r in records]
    for record, result in zip(records, results, strict=True):
        decodes = record["squared_norm"] is not None
        assert ("reason" in result) != record["valid"]
        assert (result.get("reason", "norm") == "norm") == decodes


@pytest.mark.parametrize("name", thorough_but(QUICK_SCHEMES, FALCON_BUILDS))
def test_fresh_signatures_padded_and_not(name):
    core = resolve(name)
    with simulate(core) as simulator:
        for padded in (False, True):
            key, secret = pqclean(core.n, padded=padded).generate_keypair()
            signature = pqclean(core.n, padded=padded).sign(secret, MESSAGE)
            assert reason_of(simulator, key, signature) == Reason.VALID
            assert reason_of(simulator, key, signature, b"firmwarf") == Reason.NORM


FEEDS = [
    f"falcon:{multiplier},{feed}"
    for multiplier in ("butterflies=1", "butterflies=2", "butterflies=8", "mac=lamp")
    for feed in ("lanes=1,queue=no", "lanes=2,queue=no", "lanes=2,queue=yes")
]


@pytest.mark.parametrize(
    "name", [*thorough_but(QUICK_SCHEMES, FALCON_BUILDS), *sweep_but([], FEEDS)]
)
def test_queued_jobs_with_stalls(name):
    core = resolve(name)
    with simulate(core) as simulator:
        for traffic in STALLING[2:]:
            reply = simulator.check(queued(known_answers(core)), traffic)
            assert list(reply.outputs["verdict"][::2]) == [1, 0, 0, 1]


@pytest.mark.thorough
@pytest.mark.parametrize("name", [*SIZES_AND_LANES, "falcon:preset=small"])
def test_malformed_input_is_named_and_the_next_job_is_judged(name):
    core = resolve(name)
    n, (key, signature) = core.n, constructed(core.n)
    other_key, other_signature = constructed(512 + 1024 - n)
    start, padded = signature[:41], falcon.PADDED_BYTES[n]
    keys = {
        Reason.KEY_HEADER: [other_key, with_byte(key, 0, key[0] | 0x80), b"\0"],
        Reason.KEY_LENGTH: [b"", key[:1], key[:-2], key[:-1], key + b"\0", key + key[1:]],
        Reason.KEY_COEFFICIENT: [key[:1] + b"\xc0\x04" + key[3:], key[:-2] + b"\x30\x01"],
    }
    signatures = {
        Reason.SIGNATURE_HEADER: [other_signature, with_byte(signature, 0, signature[0] - 0x10)],
        Reason.SIGNATURE_ENCODING: [
            start + bytes(70_000),  # an endless unary run
            start + b"\x00\x00\x00\x80" + signature[45:],  # 2048
            start + b"\x80\x80" + signature[43:],  # minus zero
            signature.ljust(padded - 1, b"\0") + b"\x01",
        ],
        Reason.SIGNATURE_LENGTH: [
            *(signature[:length] for length in (0, 1, 2, 39, 40, 41, 42, 43, -1)),
            *(signature.ljust(padded + more, b"\0") for more in (-2, -1, 1, 2, 1024, 2048)),
        ],
    }
    cases = [(bad, signature, reason) for reason, some in keys.items() for bad in some]
    cases += [(key, bad, reason) for reason, some in signatures.items() for bad in some]
    with simulate(core) as simulator:
        for bad_key, bad_signature, reason in [*cases, (b"", b"", Reason.KEY_LENGTH)]:
            assert reason_of(simulator, bad_key, bad_signature, bytes(300)) == reason
            assert reason_of(simulator, key, signature) == Reason.VALID


@pytest.mark.parametrize("name", BY_LANES)
def test_every_keep_pattern_that_is_not_allowed_is_a_framing_fault(name):
    core = resolve(name)
    key, signature = constructed(512)
    good = verification(core, key, signature, MESSAGE)
    beats = np.frombuffer(good.streams["in"], np.uint8).reshape(-1, 6)
    lasts = np.flatnonzero(beats[:, 5])
    with simulate(core) as simulator:
        for beat in (0, *lasts, *(lasts - 1), lasts[0] + 2):
            for keep in {*range(15)} - ({0, 1, 3, 7} if beat in lasts else set()):
                bad = beats.copy()
                bad[beat, 4] = keep
                simulator.check(Job({"in": bad.tobytes(), "verdict": bytes([0, Reason.FRAMING])}))
        assert simulator.check(good).outputs["verdict"] == bytes([1, Reason.VALID])


@pytest.mark.parametrize("name", BY_LANES)
def test_a_packet_may_end_with_an_empty_beat(name):
    signatures = (constructed(512, seed) for seed in range(99))
    key, signature = next(pair for pair in signatures if len(pair[1]) % 4 == 0)
    beats = packet(key) + b"".join(
        packet(p, last=False) + packet(b"") for p in (signature, MESSAGE)
    )
    with simulate(resolve(name)) as simulator:
        assert simulator.exchange({"in": beats}, 2).outputs["verdict"] == bytes([1, Reason.VALID])


@pytest.mark.parametrize("name", BY_LANES)
def test_messages_that_end_around_a_beat_and_a_block(name):
    source = random.Random(0)
    s1, s2 = (falcon_answers.short(512, source) for _ in range(2))
    ends = [blocks * BLOCK_BYTES - falcon.NONCE_BYTES for blocks in (1, 2)]
    with simulate(resolve(name)) as simulator:
        for length in [*range(6), *(end + more for end in ends for more in range(-5, 6))]:
            message = source.randbytes(length)
            key, signature = falcon_answers.signed(message, s1, s2, source)
            traffic = source.choice([Traffic(), *STALLING])
            assert reason_of(simulator, key, signature, message, traffic) == Reason.VALID, length


@pytest.mark.parametrize("name", BY_LANES)
def test_cycles_for_each_block_of_a_long_message(name):
    """Averaged over many blocks, since the hash's rejections differ by a few cycles."""
    core, blocks = resolve(name), 400
    shorter, longer = (count_cycles(core, BLOCK_BYTES * (10 + more)) for more in (0, blocks))
    assert round((longer - shorter) / blocks) == 41 * 64 // core.values["slices"]


@pytest.mark.parametrize("name", BY_LANES)
def test_the_last_coefficient_may_end_at_any_bit(name):
    """Each further 128 in a coefficient moves the end of s2 by a bit, through both lanes."""
    s2 = falcon_answers.short(512, random.Random(5))  # a seed that keeps s2 invertible
    with simulate(resolve(name)) as simulator:
        for zeros in range(16):
            s2[-1] = 128 * zeros + 1
            key, signature = constructed(512, s2=s2)
            padded = signature.ljust(falcon.PADDED_BYTES[512], b"\0")
            assert reason_of(simulator, key, signature) == Reason.VALID
            assert reason_of(simulator, key, padded) == Reason.VALID
            assert reason_of(simulator, key, signature[:-1]) == Reason.SIGNATURE_LENGTH
            assert reason_of(simulator, key, signature + b"\0") == Reason.SIGNATURE_LENGTH
            strays = [with_byte(padded, len(signature), 0x80 >> zeros % 8)]
            if not signature[-1] & 1:
                strays.append(signature[:-1] + bytes([signature[-1] | 1]))
            for stray in strays:
                assert reason_of(simulator, key, stray) == Reason.SIGNATURE_ENCODING


def squares_summing_to(total, n):
    values = []
    while total:
        values.append(min(int(total**0.5), 6144) * (-1) ** len(values))
        total -= values[-1] ** 2
    return np.array(values + [0] * (n - len(values)))


@pytest.mark.thorough
@pytest.mark.parametrize("name", SIZES_AND_LANES)
def test_the_norm_at_its_bound_and_where_a_counter_would_wrap(name):
    n = resolve(name).n
    s2 = np.array([2047, -2047, 128, -127, 1] + [0] * (n - 5))
    room = falcon.NORM_BOUNDS[n] - s2 @ s2
    with simulate(resolve(name)) as simulator:
        for excess in (-1, 0, 1, *(2**bits - 1000 for bits in range(26, 35))):
            key, signature = constructed(n, s1=squares_summing_to(room + excess, n), s2=s2)
            assert reason_of(simulator, key, signature) == (
                Reason.NORM if excess > 0 else Reason.VALID
            )


def mutated(data, source):
    at = source.choice([0, len(data) - 1, len(data) - 2, *source.choices(range(len(data)), k=3)])
    return source.choice(
        [
            with_byte(data, at, data[at] ^ 1 << source.randrange(8)),
            with_byte(data, at, source.choice([0, 0x80, 0xFF])),
            data[:at],
            data[:at] + data[at + 1 :],
            data[:at] + bytes(source.randrange(1, 4)) + data[at:],
            data + bytes(source.randrange(1, 24)),
            data[:at] + source.randbytes(len(data) - at),
        ]
    )


@pytest.mark.thorough
@pytest.mark.parametrize("name", SIZES_AND_LANES)
def test_fuzzed_input_gets_pqcleans_verdict(name):
    n = resolve(name).n
    source, reasons = random.Random(n), set()
    with simulate(resolve(name)) as simulator:
        for seed in range(20):
            key, signature = constructed(n, seed)
            signature = signature.ljust(falcon.PADDED_BYTES[n] * (seed % 2), b"\0")
            for _ in range(40):
                job = [key, signature, MESSAGE]
                for part in source.sample(range(3), source.choice([1, 1, 1, 2]), counts=[2, 4, 1]):
                    job[part] = mutated(job[part], source) if len(job[part]) > 1 else b""
                reasons.add(reason_of(simulator, *job, source.choice([Traffic(), *STALLING])))
    assert reasons == set(Reason) - {Reason.PENDING, Reason.FRAMING, Reason.ALARM}


@pytest.mark.parametrize("name", thorough_but(QUICK_SCHEMES, FALCON_BUILDS))
def test_the_verdict_is_reject_until_a_check_has_passed(name):
    core = resolve(name)
    job = known_answers(core)[0]

    def showing_after(cycles, streams):
        return simulator.exchange(streams, 2, Traffic(cycle_limit=cycles)).showing["verdict"]

    with simulate(core) as simulator:
        assert showing_after(0, {}) == showing_after(50, {}) == bytes([0, Reason.PENDING])
        assert simulator.check(job).silent_changes == 0
        assert showing_after(50, {}) == bytes([1, Reason.VALID])
        assert showing_after(1, job.streams) == bytes([0, Reason.PENDING])
        simulator.reset()
        simulator.check(job)
        simulator.reset()
        assert showing_after(0, {}) == bytes([0, Reason.PENDING])


@pytest.mark.parametrize("name", BY_LANES)
def test_reset_in_mid_job(name):
    core = resolve(name)
    *_, abandoned, following = known_answers(core)
    with simulate(core) as simulator:
        cycles = simulator.check(abandoned).cycles
        for cycle in [*range(1, 9), *range(9, cycles, 67), *range(cycles - 20, cycles)]:
            simulator.exchange(abandoned.streams, 2, Traffic(cycle_limit=cycle))
            simulator.reset()
            assert simulator.check(following).outputs["verdict"][0] == 1


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["falcon:preset=small", "falcon:preset=small,lanes=2"])
def test_a_key_in_rom_accepts_its_own_signatures_alone(name):
    (key, signature), (other_key, other_signature) = constructed(512, 1), constructed(512, 2)
    with simulate(with_public_key(resolve(name), key)) as simulator:
        assert reason_of(simulator, key, other_signature) == Reason.NORM
        assert reason_of(simulator, key, b"") == Reason.SIGNATURE_LENGTH
        assert reason_of(simulator, key, signature, traffic=STALLING[2]) == Reason.VALID
        with_own_key = packet(other_key) + packet(other_signature)
        assert simulator.exchange({"in": with_own_key}, 2).outputs["verdict"][0] == 0
