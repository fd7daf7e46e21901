"""The ML-KEM core: results, refusals, timing and wipes, all on the RTL."""

import hashlib
import json
import random
from types import SimpleNamespace

import numpy as np
import pytest
from cryptography.hazmat.primitives.asymmetric import mlkem as theirs

import mlkem_costs
from measurements import shipped
from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.protocol import AT_ONCE, command, queued
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.model import mlkem
from ringsmith.sim import run
from ringsmith.spec import Command, Error
from support.common import ON_THE_UP5K, STALLING, outside_file, sweep_but

Q = mlkem.Q


def build(size, preset):
    """The one that `run` uses, so that all tests share its simulator."""
    return f"mlkem:set={size},preset={preset},export=yes"


QUICK = build(768, "balanced")
ONE_OF_EACH = [QUICK, build(512, "fast"), build(1024, "small")]
PRESETS = [build(size, preset) for size in mlkem.SETS for preset in ("small", "balanced", "fast")]
TUNED = [
    "mlkem:set=512,butterflies=1,slices=1,export=yes",
    "mlkem:set=1024,butterflies=4,slices=8,width=16,export=yes",
    "mlkem:set=768,butterflies=2,slices=32,export=yes",
    "mlkem:set=768,butterflies=8,slices=16,width=16,export=yes",
    "mlkem:set=512,preset=fast,butterflies=4,tables=ram,export=yes",
]
IN_RAM = ON_THE_UP5K["mlkem"].replace("export=no", "export=yes")
MASKED = [
    f"{each},masked=yes"
    for each in (
        build(512, "small"),
        build(512, "balanced"),
        build(768, "fast"),
        build(1024, "balanced"),
    )
]
EVERY = [*PRESETS, *TUNED, IN_RAM, *MASKED, "mlkem:set=768,masked=yes,slices=1,export=yes"]
ZEROISE = command(Command.ZEROISE)


@pytest.fixture(params=sweep_but([*ONE_OF_EACH, IN_RAM, MASKED[1]], EVERY, quick=[QUICK]))
def core(request):
    return resolve(request.param)


def key_pair(core, seed=0):
    return mlkem.keygen(core.size, random.Random(seed).randbytes(64))


def order(core, code, randomness=b"", data=b"", out=b"", status=Error.NONE):
    """A masked core gets the same masks each time."""
    (operation,) = (each for each in core.operations.values() if each.code == code)
    masks = bytes(range(operation.mask_bytes * (status not in AT_ONCE)))
    return command(code, masks + randomness, data, out, status)


def load(core, dk):
    return order(core, Command.LOAD_KEY, data=dk)


def encaps(core, ek, m):
    return order(core, Command.ENCAPS, m, ek, b"".join(mlkem.encaps(ek, m)))


def decaps(core, dk, ciphertext):
    return order(core, Command.DECAPS, data=ciphertext, out=mlkem.decaps(dk, ciphertext))


def wait(simulator, cycles, **streams):
    return simulator.exchange(streams, 1, Traffic(cycle_limit=cycles))


def flipped(data, bit):
    return (int.from_bytes(data, "little") ^ 1 << bit).to_bytes(len(data), "little")


def with_coefficient(key, place, value):
    number = int.from_bytes(key, "little") & ~(0xFFF << 12 * place) | value << 12 * place
    return number.to_bytes(len(key), "little")


def expanded(s, ek, z=bytes(32)):
    return s + ek + hashlib.sha3_256(ek).digest() + z


def parts(dk):
    ek = mlkem.ek_of(dk)
    return dk[: len(ek) - 32], ek


def test_every_outside_record_through_run(core):
    lines = outside_file("vectors/mlkem.jsonl").read_text().splitlines()
    records = [record for record in map(json.loads, lines) if record["set"] == core.size]
    outputs = {
        "keygen": ["ek", "dk"],
        "encaps": ["ciphertext", "shared_key"],
        "decaps": ["shared_key"],
    }
    assert records
    for record, result in zip(records, run(core.name, records), strict=True):
        wanted = ["id", *(["error"] if "error" in record else outputs[record["operation"]])]
        assert result == {name: record[name] for name in wanted} | {"cycles": result["cycles"]}


@pytest.mark.parametrize(
    ("name", "key_class"),
    [
        (QUICK, theirs.MLKEM768PrivateKey),
        pytest.param(ONE_OF_EACH[2], theirs.MLKEM1024PrivateKey, marks=pytest.mark.thorough),
    ],
)
def test_secrets_are_exchanged_with_cryptography_both_ways(name, key_class):
    source = random.Random(1)
    d, z, m = (source.randbytes(32) for _ in range(3))
    key = key_class.from_seed_bytes(d + z)
    secret, ciphertext = key.public_key().encapsulate()

    (made,) = run(name, [{"operation": "keygen", "d": d.hex(), "z": z.hex()}])
    sent, received = run(
        name,
        [
            {"operation": "encaps", "ek": made["ek"], "m": m.hex()},
            {"operation": "decaps", "dk": made["dk"], "ciphertext": ciphertext.hex()},
        ],
    )
    assert made["ek"] == key.public_key().public_bytes_raw().hex()
    assert sent["shared_key"] == key.decapsulate(bytes.fromhex(sent["ciphertext"])).hex()
    assert received["shared_key"] == secret.hex(), ciphertext.hex()


def test_queued_commands_under_stalls_and_from_a_host_that_takes_turns(core):
    jobs = known_answers(core)
    with simulate(core) as simulator:
        for traffic in STALLING[2:]:
            simulator.check(queued(jobs), traffic)
        for job in jobs:
            simulator.check(job, Traffic(in_turn=True))


def test_the_comparison_sees_both_ends_of_every_polynomial(core):
    """With s = 0 and a small change to v, m stays, so only the changed bit differs."""
    p, (s, ek) = mlkem.SETS[core.size], parts(key_pair(core)[1])
    ek = bytes(len(s)) + ek[-32:]
    dk = expanded(bytes(len(s)), ek)
    ciphertext, shared_key = mlkem.encaps(ek, bytes(range(32)))
    starts = [256 * p.du * i for i in range(p.k + 1)]
    ends = [start - 1 for start in starts[1:]] + [8 * len(ciphertext) - p.dv]
    with simulate(core) as simulator:
        simulator.check(load(core, dk))
        assert simulator.check(decaps(core, dk, ciphertext)).outputs["out"] == shared_key
        for bit in starts + ends:
            altered = flipped(ciphertext, bit)
            rejection = hashlib.shake_256(dk[-32:] + altered).digest(32)
            simulator.check(order(core, Command.DECAPS, data=altered, out=rejection))


def test_many_messages_go_there_and_back(core):
    ek, dk = key_pair(core)
    source = random.Random(2)
    with simulate(core) as simulator:
        simulator.check(load(core, dk))
        for _ in range(8):
            job = encaps(core, ek, source.randbytes(32))
            simulator.check(queued([job, decaps(core, dk, job.streams["out"][:-32])]))


def test_the_modulus_check_sees_q_at_either_end_and_leaves_the_held_key(core):
    (ek, dk), (other, _) = key_pair(core), key_pair(core, 1)
    last, m = 256 * mlkem.SETS[core.size].k - 1, bytes(32)
    with simulate(core) as simulator:
        simulator.check(load(core, dk))
        for place, value in [(0, Q), (1, Q), (last - 1, Q), (last, Q), (300, 4095), (77, 3584)]:
            bad = with_coefficient(other, place, value)
            simulator.check(order(core, Command.ENCAPS, m, bad, status=Error.BAD_KEY))
        simulator.check(encaps(core, with_coefficient(other, last, Q - 1)[:-32] + b"\xff" * 32, m))
        simulator.check(order(core, Command.EXPORT_KEY, out=dk))
        simulator.check(decaps(core, dk, mlkem.encaps(ek, m)[0]))


def test_the_hash_check_sees_both_ends_and_leaves_no_key(core):
    ek, dk = key_pair(core)
    first, hash_at = 8 * (len(ek) - 32), 8 * (len(dk) - 64)
    with simulate(core) as simulator:
        for bit in (first, hash_at - 1, hash_at, hash_at + 255):
            simulator.check(load(core, dk))
            simulator.check(
                order(core, Command.LOAD_KEY, data=flipped(dk, bit), status=Error.BAD_KEY)
            )
            simulator.check(order(core, Command.DECAPS, status=Error.NO_KEY))


def test_a_dk_with_coefficients_of_q_or_more_is_reduced(core):
    def raised(data):
        values = [int.from_bytes(data, "little") >> i & 0xFFF for i in range(0, 8 * len(data), 12)]
        for place, value in enumerate(values):
            data = with_coefficient(data, place, value + Q if value + Q < 4096 else value)
        return data

    s, ek = parts(key_pair(core)[1])
    dk, m = expanded(raised(s), raised(ek[:-32]) + ek[-32:]), bytes(range(32))
    digest = hashlib.sha3_512(m + dk[-64:-32]).digest()
    ciphertext = mlkem._encrypt(mlkem.SETS[core.size], ek, m, digest[32:])
    assert dk[: len(s)] != s
    assert not mlkem.ek_is_valid(mlkem.ek_of(dk))
    with simulate(core) as simulator:
        simulator.check(load(core, dk))
        simulator.check(order(core, Command.DECAPS, data=ciphertext, out=digest[:32]))


@pytest.mark.parametrize("name", sweep_but(ONE_OF_EACH[1:2], ONE_OF_EACH, quick=[]))
def test_a_matrix_that_takes_many_blocks(name, edit_rtl, monkeypatch):
    """RTL and model both get these bits set, so that three candidates in four are dropped."""
    forced = "squeezed | (move.format == rs_mlkem_pkg::Uniform ? {Width / 8{8'hcc}} : '0)"
    edit_rtl("mlkem/rs_mlkem_bytes.sv", "squeezed_data_i(squeezed)", f"squeezed_data_i({forced})")
    shake, needed = hashlib.shake_128, []

    def digest(seed, size):
        needed.append(size)
        return bytes(byte | 0xCC for byte in shake(seed).digest(size))

    monkeypatch.setattr(
        hashlib, "shake_128", lambda seed: SimpleNamespace(digest=lambda size: digest(seed, size))
    )
    core = resolve(name)
    with simulate(core) as simulator:
        simulator.check(queued(known_answers(core)), STALLING[2])
    assert max(needed) > 8 * 168


def test_under_one_matrix_seed_no_secret_and_no_rejection_changes_the_timing(core):
    s, ek = parts(key_pair(core)[1])
    timings = set()
    with simulate(core) as simulator:
        simulator.check(ZEROISE)  # the first wipe after a reset takes a cycle more
        for seed in range(3):
            source = random.Random(seed)
            other_s, other_ek = parts(key_pair(core, seed)[1])
            same_rho = other_ek[:-32] + ek[-32:]
            dk = expanded(other_s, same_rho, source.randbytes(32))
            sent = encaps(core, same_rho, source.randbytes(32))
            ciphertext = sent.streams["out"][:-32]
            rejected = mlkem.decaps(dk, ciphertext) != sent.streams["out"][-32:]
            assert rejected == (other_s != s)
            replies = [
                simulator.check(job) for job in (load(core, dk), sent, decaps(core, dk, ciphertext))
            ]
            timings.add(tuple((each.result_cycles, each.cycles) for each in replies))
    assert len(timings) == 1


def test_out_shows_results_and_then_zero(core):
    with simulate(core) as simulator:
        simulator.check(ZEROISE)
        for job in known_answers(core):
            reply = simulator.check(job, STALLING[2])
            assert reply.silent_changes == bool(job.streams["out"].strip(b"\0"))
            assert not any(reply.showing["out"])


def state_after(core, *jobs):
    with simulate(core) as simulator:
        for job in jobs:
            simulator.check(job)
        wait(simulator, 1)  # the junk on idle inputs depends on how long an exchange has lasted
        return simulator.snapshot()


def test_each_command_leaves_nothing_but_the_held_key(core):
    ek, dk = key_pair(core)
    sent = [encaps(core, key_pair(core, seed)[0], bytes([seed]) * 32) for seed in (0, 1)]
    honest = [mlkem.encaps(ek, bytes([seed]) * 32)[0] for seed in (0, 1)]
    received = [decaps(core, dk, each) for each in (*honest, flipped(honest[0], 0))]
    for jobs in (sent, received):
        assert len({state_after(core, load(core, dk), job) for job in jobs}) == 1


def test_keygen_leaves_nothing_but_the_key(core):
    """No more bytes differ between two states than between the keys, or their shares."""
    seeds = [random.Random(seed).randbytes(64) for seed in (1, 2)]
    pairs = [mlkem.keygen(core.size, seed) for seed in seeds]
    states = [
        state_after(core, order(core, Command.KEYGEN, seed, out=ek))
        for seed, (ek, _) in zip(seeds, pairs, strict=True)
    ]
    if core.values["masked"] == "no":
        assert differing_bytes(*states) == differing_bytes(pairs[0][1], pairs[1][1])
    else:
        assert differing_bytes(*states) <= 2 * len(pairs[0][1])


def differing_bytes(left, right):
    return np.count_nonzero(np.frombuffer(left, np.uint8) != np.frombuffer(right, np.uint8))


@pytest.mark.parametrize("place", [0, 2, 3], ids=["keygen", "encaps", "decaps"])
def test_zeroise_after_a_reset_in_mid_job_leaves_no_trace(core, place):
    for share in (0.1, 0.5, 0.8):
        before, after = set(), set()
        for seed in (1, 2):
            jobs = known_answers(core, seed)
            with simulate(core) as simulator:
                simulator.check(jobs[0])
                limit = int(share * simulator.check(jobs[place]).result_cycles)
                simulator.exchange(jobs[place].streams, 1, Traffic(cycle_limit=limit))
                simulator.reset()
                before.add(simulator.snapshot())
                simulator.check(ZEROISE)
                after.add(simulator.snapshot())
        assert (len(before), len(after)) == (2, 1)


def test_reset_at_any_time_forgets_the_key_and_leaves_a_working_core(core):
    jobs = queued(known_answers(core)[:4])
    with simulate(core) as simulator:
        for cycle in random.Random(1).sample(range(1, simulator.check(jobs).cycles), 8):
            simulator.exchange(jobs.streams, 4, Traffic(cycle_limit=cycle))
            simulator.reset()
            simulator.check(order(core, Command.DECAPS, status=Error.NO_KEY))
            simulator.check(jobs)


@pytest.mark.parametrize(
    "name", sweep_but([QUICK], [QUICK, "mlkem:set=512,preset=small", "mlkem:masked=yes"])
)
def test_refused_commands_take_no_data(name):
    core = resolve(name)
    known = {operation.code for operation in core.operations.values()}
    refusals = dict.fromkeys(set(range(16)) - known, Error.UNKNOWN_COMMAND)
    refusals[Command.DECAPS] = Error.NO_KEY
    refusals[Command.EXPORT_KEY] = Error.NO_KEY if name == QUICK else Error.LEFT_OUT
    with simulate(core) as simulator:
        for code, status in refusals.items():
            reply = simulator.exchange({"cmd": bytes([code]), "in": b"ab", "random": b"cd"}, 1)
            assert (reply.outputs, reply.unread_beats) == (
                {"out": b"", "status": bytes([status])},
                2,
            )
        simulator.check(queued(known_answers(core)))


@pytest.mark.sweep
def test_the_parts_luts_add_up_to_about_the_whole():
    parts = sum(int(each.replace(",", "")) for each in mlkem_costs.part_luts("fast"))
    assert parts == pytest.approx(shipped("mlkem:set=512,preset=fast", "xc7").luts, rel=0.12)
    assert len(mlkem_costs.decaps_cycles("fast")) == len(mlkem_costs.CYCLES)
