"""The ML-DSA verifier's RTL, against the model, `cryptography` and the outside vectors."""

import contextlib
import json
import random

import numpy as np
import pytest
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric import mldsa as theirs

from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.mldsa.answers import external_mu
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.protocol import packet, queued, verification
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.model import mldsa
from ringsmith.model.mldsa import Reason
from ringsmith.sim import run
from ringsmith.spec import Command, Core, Job
from support.common import ON_THE_UP5K, STALLING, outside_file, sweep_but

MESSAGE = b"firmware"
QUICK = "mldsa:set=44,preset=fast"
THOROUGH = ["mldsa:set=65,preset=balanced", "mldsa:set=87,preset=fast", "mldsa:set=44,preset=small"]
PRESETS = [f"mldsa:set={s},preset={p}" for s in mldsa.SETS for p in ("small", "balanced", "fast")]
OTHERS = ["mldsa:set=44,slices=8,butterflies=2", "mldsa:set=44,slices=1,butterflies=4"]
IN_RAM = ON_THE_UP5K["mldsa"]


def builds(*names, in_ci=(QUICK, *THOROUGH, IN_RAM), quick=(QUICK,)):
    return pytest.mark.parametrize("name", sweep_but(in_ci, names, quick=quick))


each_set = builds(QUICK, *THOROUGH[:2])
each_width = builds(QUICK, *THOROUGH[::2])


def signer(core, seed=0):
    return mldsa.SeededSigner(bytes([seed]) * 32, set=core.size)


def cryptography_accepts(size, key, signature, message, context):
    with contextlib.suppress(InvalidSignature, ValueError):
        public = getattr(theirs, f"MLDSA{size}PublicKey").from_public_bytes(key)
        public.verify(signature, message, context)
        return True
    return False


def reason_of(simulator, key, signature, message=MESSAGE, context=b"", traffic=Traffic()):  # noqa: B008
    """The RTL's reason, which must be the model's, with a verdict that must be `cryptography`'s."""
    job = verification(simulator.core, key, signature, message, context=context)
    accepted, reason = simulator.check(job, traffic).outputs["verdict"]
    assert accepted == cryptography_accepts(simulator.core.size, key, signature, message, context)
    return Reason(reason)


def reason_with_mu(simulator, key, signature, mu):
    job = external_mu(simulator.core, key, signature, mu)
    return Reason(simulator.check(job).outputs["verdict"][1])


def with_byte(data, index, value):
    changed = bytearray(data)
    changed[index] = value
    return bytes(changed)


def chosen(size, z=(), hints=()):
    """A key, and a signature of MESSAGE that only its z or its hints can make invalid.

    With t1 = 0, w does not depend on the challenge, so the commitment can be made to fit.
    `z` lists places with values, and `hints` lists places.
    """
    p = mldsa.SETS[size]
    key = mldsa.encode_public_key(bytes(range(32)), np.zeros((p.rows, 256), int))
    all_z = np.random.default_rng(0).integers(-1000, 1000, (p.columns, 256))
    all_hints = np.zeros((p.rows, 256), int)
    for place, value in z:
        all_z[place] = value
    for place in hints:
        all_hints[place] = 1
    w1 = mldsa.use_hints(mldsa.approximate_w(key, b"", all_z, p), all_hints, p)
    commitment = mldsa.commit(mldsa.message_representative(key, MESSAGE), w1, p)
    return key, mldsa.encode_signature(commitment, all_z, all_hints, p)


@builds(*PRESETS, IN_RAM)
def test_outside_vectors(name):
    lines = outside_file("vectors/mldsa.jsonl").read_text().splitlines()
    records = [r for r in map(json.loads, lines) if r["set"] == resolve(name).size]
    results = list(run(name, records))
    assert [(r["id"], r["valid"]) for r in results] == [(r["id"], r["valid"]) for r in records]
    assert all(("reason" in result) != result["valid"] and result["cycles"] for result in results)


@builds(*PRESETS, *OTHERS, IN_RAM)
def test_queued_jobs_with_stalls(name):
    core = resolve(name)
    with simulate(core) as simulator:
        for traffic in STALLING:
            reply = simulator.check(queued(known_answers(core)), traffic)
            assert list(reply.outputs["verdict"][::2]) == [1, 0, 0, 1]


@each_width
def test_context_and_message_lengths_across_words_and_blocks(name):
    """Tr and two bytes come first, so 70 bytes of context and message fill the first block."""
    core, source = resolve(name), random.Random(0)
    ours = signer(core)
    lengths = [(context, message) for context in range(5) for message in range(5)]
    lengths += [(c, total - c) for total in (68, 69, 70, 71, 205, 206) for c in (0, 1, 2, 67)]
    lengths += [(context, 3) for context in (69, 70, 71, 206, 251, 252, 253, 254, 255)]
    with simulate(core) as simulator:
        for sizes in [*lengths, (255, 5003)]:
            context, message = map(source.randbytes, sizes)
            job = (ours.public_key, ours.sign(message, context), message, context)
            assert reason_of(simulator, *job, source.choice(STALLING)) == Reason.VALID, sizes


def test_fast_hashes_a_byte_and_a_half_a_cycle():
    core = resolve(QUICK)
    ours = signer(core)

    def cycles(message):
        job = verification(
            core, ours.public_key, ours.sign(message, b"odd"), message, context=b"odd"
        )
        return simulator.check(job).cycles

    with simulate(core) as simulator:
        assert 2**16 / (cycles(bytes(2**17)) - cycles(bytes(2**16))) >= 1.5


@each_set
def test_wrong_lengths_are_named_and_the_next_job_is_judged(name):
    core = resolve(name)
    ours = signer(core)
    key, signature = ours.public_key, ours.sign(MESSAGE)
    mu = mldsa.message_representative(key, MESSAGE)

    def resized(data):
        """Some are too long by what would wrap a counter."""
        sizes = [len(data) + more for more in (-5, -4, -3, -2, -1, 1, 2, 3, 4, 4096, 8192)]
        return [(data + bytes(8192))[:size] for size in (0, 1, 32, *sizes)]

    with simulate(core) as simulator:
        for bad in resized(key):
            assert reason_of(simulator, bad, signature) == Reason.KEY_LENGTH
        for bad in resized(signature):
            assert reason_of(simulator, key, bad, bytes(300)) == Reason.SIGNATURE_LENGTH
        assert reason_of(simulator, key, signature) == Reason.VALID
        for size in (256, 257, 260, 512, 4096, 8192):
            assert reason_of(simulator, key, signature, b"", bytes(size)) == Reason.CONTEXT_LENGTH
        for bad in resized(mu):
            assert reason_with_mu(simulator, key, signature, bad) == Reason.MU_LENGTH
        assert reason_of(simulator, key[:-4], key[-4:] + signature) == Reason.KEY_LENGTH
        assert reason_of(simulator, b"", b"", b"", bytes(256)) == Reason.KEY_LENGTH
        assert reason_with_mu(simulator, key, signature, mu) == Reason.VALID
        assert reason_with_mu(simulator, key, signature, mu[:-1] + b"\0") == Reason.MISMATCH


@each_set
def test_the_norm_at_its_bound_in_the_first_and_the_last_coefficient(name):
    core = resolve(name)
    p = mldsa.SETS[core.size]
    bound = p.gamma1 - p.beta
    with simulate(core) as simulator:
        for place in ((0, 0), (1, 255), (-1, -1)):
            for value in (bound - 1, 1 - bound, bound, -bound, p.gamma1, 1 - p.gamma1):
                reason = reason_of(simulator, *chosen(core.size, z=[(place, value)]))
                assert reason == (Reason.VALID if abs(value) < bound else Reason.NORM)


@each_set
def test_hints_at_their_limits(name):
    core = resolve(name)
    p = mldsa.SETS[core.size]
    with simulate(core) as simulator:
        for hints in (
            [],
            [(0, place) for place in range(p.omega)],
            [(-1, 255 - place) for place in range(p.omega)],
            [(row, place) for row in range(p.rows) for place in (0, 255)],
            [(-1, 0)],
        ):
            assert reason_of(simulator, *chosen(core.size, hints=hints)) == Reason.VALID


@each_set
def test_other_encodings_of_the_right_hints_are_rejected(name):
    core = resolve(name)
    p = mldsa.SETS[core.size]
    key, signature = chosen(core.size, hints=[(0, 5), (0, 9), (-1, 200)])

    def reason(places, first_end, last_end, middle_end=None):
        ends = [
            first_end,
            *[first_end if middle_end is None else middle_end] * (p.rows - 2),
            last_end,
        ]
        encoding = bytes(places).ljust(p.omega, b"\0") + bytes(ends)
        return reason_of(simulator, key, signature[: -len(encoding)] + encoding)

    with simulate(core) as simulator:
        for case in (
            ([9, 5, 200], 2, 3),  # falling
            ([5, 5, 9, 200], 3, 4),  # repeated
            ([5, 9, 200, 200], 2, 4),
            ([5, 9, 200], 2, 4),  # the padding counted as a place
            ([5, 9, 200, 1], 2, 3),  # padding that is not zero
            ([5, 9, 200, *bytes(p.omega - 4), 128], 2, 3),
            ([5, 9, 200], 2, 3, 1),  # an end before the last one
            ([5, 9, 200], 2, 3, 0),
            *(([5, 9, 200], 2, end) for end in (p.omega + 1, 64 + 3, 128 + 3, 255)),
            ([5, 9, 200], 128 + 2, 3, 2),
            (range(p.omega), p.omega, p.omega + 1),
            (range(p.omega), 255, 255),
        ):
            assert reason(*case) == Reason.HINT_ENCODING, case
        assert reason([5, 9, 200], 2, 3) == Reason.VALID


@each_set
def test_every_byte_of_the_commitment_is_compared(name):
    core = resolve(name)
    key, signature = chosen(core.size)
    with simulate(core) as simulator:
        for index in range(mldsa.SETS[core.size].commitment_bytes):
            changed = with_byte(signature, index, signature[index] ^ 1 << index % 7)
            assert reason_of(simulator, key, changed) == Reason.MISMATCH


def test_a_commitment_of_zeros_matches_no_job_that_was_cut_short():
    key, signature = chosen(44)
    zeros = bytes(32) + signature[32:]
    with simulate(resolve(QUICK)) as simulator:
        assert reason_of(simulator, key, zeros) == Reason.MISMATCH
        assert reason_of(simulator, key, zeros[:-1] + b"\xff") == Reason.HINT_ENCODING
        assert reason_of(simulator, key, zeros[:-1]) == Reason.SIGNATURE_LENGTH
        assert reason_of(simulator, bytes(len(key)), bytes(len(zeros))) == Reason.NORM


@builds(QUICK, *THOROUGH, IN_RAM, in_ci=[QUICK], quick=())
def test_sampling_that_rejects_far_more_than_any_seed_makes_it(name, edit_rtl, monkeypatch):
    """The RTL and the model both turn most bytes for the samplers into 255."""
    edit_rtl(
        "mldsa/rs_mldsa_hash.sv",
        "if (squeezes) {squeezed_odd_q, squeezed_q} <= {^output_word, output_word};",
        """if (squeezes) squeezed_odd_q <= ^output_word;
           for (int i = 0; i < Width; i += 8)
             if (squeezes) squeezed_q[i+:8] <=
                 !action.digest && output_word[i+:3] != 0 ? 8'hff : output_word[i+:8];""",
    )
    forced = bytes(255 if byte % 8 else byte for byte in range(256))
    shake128, stream, drawn = mldsa._shake128, mldsa._challenge_stream, []

    def forced_stream(commitment):
        drawn.clear()
        for byte in stream(commitment):
            drawn.append(byte)
            yield forced[byte]

    monkeypatch.setattr(mldsa, "_shake128", lambda *given: shake128(*given).translate(forced))
    monkeypatch.setattr(mldsa, "_challenge_stream", forced_stream)
    core = resolve(name)
    monkeypatch.setattr(Core, "patience", 8 * core.patience)  # as one byte in eight is of use
    ours = signer(core)
    job = verification(core, ours.public_key, ours.sign(MESSAGE), MESSAGE)
    assert len(drawn) > 2 * 136
    with simulate(core) as simulator:
        assert simulator.check(job).outputs["verdict"] == bytes([1, Reason.VALID])


def mutated(data, source, tail):
    """Half of the changes are to the last `tail` bytes, which are a signature's hints."""
    at = source.randrange(source.choice([0, max(len(data) - tail, 0)]), len(data))
    swapped = data[: at - 1] + data[at : at + 1] + data[at - 1 : at] + data[at + 1 :]
    return source.choice(
        [
            *[with_byte(data, at, data[at] ^ 1 << source.randrange(8))] * 3,
            with_byte(data, at, (data[at] + source.choice([-1, 1])) % 256),
            data[:at] + source.choice([b"\0", b"\xff"]) * len(data[at : at + 5]) + data[at + 5 :],
            data[:at] + source.randbytes(len(data) - at),
            swapped if at else data,
            source.choice([data[:at], data + bytes(source.randrange(1, 9))]),
        ]
    )


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        (QUICK, 2),
        *(pytest.param(name, 1, marks=pytest.mark.thorough) for name in THOROUGH[:2]),
        *(pytest.param(name, 40, marks=pytest.mark.sweep) for name in PRESETS[2::3]),
        *(pytest.param(name, 4, marks=pytest.mark.sweep) for name in PRESETS if "fast" not in name),
    ],
)
def test_mutated_signatures_get_cryptographys_verdict(name, keys):
    core, source, reasons = resolve(name), random.Random(name), set()
    p = mldsa.SETS[core.size]
    with simulate(core) as simulator:
        for seed in range(keys):
            ours, context = signer(core, seed), source.randbytes(source.randrange(1, 256))
            good = [ours.public_key, ours.sign(MESSAGE, context), MESSAGE, context]
            assert reason_of(simulator, *good) == Reason.VALID
            for _ in range(40):
                job, part = good.copy(), source.choices(range(4), [2, 16, 1, 1])[0]
                job[part] = mutated(job[part], source, p.omega + p.rows)
                reasons.add(reason_of(simulator, *job, source.choice(STALLING)))
    assert reasons >= {Reason.HINT_ENCODING, Reason.MISMATCH}


def test_every_keep_pattern_that_is_not_allowed_is_a_framing_fault():
    core = resolve(QUICK)
    ours = signer(core)
    good = verification(
        core, ours.public_key, ours.sign(MESSAGE, b"12345"), MESSAGE, context=b"12345"
    )
    beats = np.frombuffer(good.streams["in"], np.uint8).reshape(-1, 6)
    lasts = np.flatnonzero(beats[:, 5])
    with simulate(core) as simulator:
        for beat in (0, *lasts, *(lasts - 1)):
            for keep in {*range(15)} - ({0, 1, 3, 7} if beat in lasts else set()):
                bad = beats.copy()
                bad[beat, 4] = keep
                verdict = bytes([0, Reason.FRAMING])
                simulator.check(Job({**good.streams, "in": bad.tobytes(), "verdict": verdict}))
        assert simulator.check(good).outputs["verdict"] == bytes([1, Reason.VALID])


@builds(QUICK, THOROUGH[2], "mldsa:set=44,preset=balanced", IN_RAM)
def test_a_packet_may_end_with_an_empty_beat(name):
    core, context = resolve(name), bytes(range(252))
    ours = signer(core)
    key, signature = ours.public_key, ours.sign(MESSAGE, context)
    mu = mldsa.message_representative(key, MESSAGE, context)
    with simulate(core) as simulator:
        for code, rest in ((Command.VERIFY, (context, MESSAGE)), (Command.VERIFY_MU, (mu,))):
            beats = b"".join(packet(p, last=False) + packet(b"") for p in (key, signature, *rest))
            verdict = bytes([1, Reason.VALID])
            simulator.check(Job({"cmd": bytes([code]), "in": beats, "verdict": verdict}))


def test_any_other_command_is_rejected_and_takes_no_packet():
    core = resolve(QUICK)
    good, verdict = known_answers(core)[0], bytes([0, Reason.COMMAND])
    codes = {*range(16)} - {Command.VERIFY, Command.VERIFY_MU}
    others = [Job({"cmd": bytes([code]), "verdict": verdict}) for code in codes]
    with simulate(core) as simulator:
        simulator.check(queued([good, *others, good]))


def test_the_verdict_is_reject_until_a_check_has_passed():
    core = resolve(QUICK)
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


@each_width
def test_reset_in_mid_job(name):
    core = resolve(name)
    abandoned, following = known_answers(core, 1)[0], known_answers(core, 2)[0]
    with simulate(core) as simulator:
        cycles = simulator.check(abandoned).cycles
        for cycle in [*range(1, 6), *range(6, cycles, cycles // 29), *range(cycles - 6, cycles)]:
            simulator.exchange(abandoned.streams, 2, Traffic(cycle_limit=cycle))
            simulator.reset()
            assert simulator.check(following).outputs["verdict"][0] == 1
