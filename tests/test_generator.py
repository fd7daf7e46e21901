"""The approved generator, in the engine and in `mlkem`: its bytes, its seeds, alarms and wipes."""

import functools
import json
import random

import numpy as np
import pytest

import generator_costs
from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.entropy import with_entropy
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.protocol import queued
from ringsmith.catalogue.random.declaration import beside
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.errors import InputError
from ringsmith.generate import generate
from ringsmith.model import drbg
from ringsmith.spec import Error
from support.common import ON_THE_UP5K, ROOT, STALLING, on_icarus, outside_file, sweep_but
from support.engine_host import Host

ENGINE, MLKEM = "engine:export=yes", "mlkem:set=512,preset=fast,export=yes"
DRBG, KEM, DSA = "HMAC_DRBG", "ML-KEM-512", "ML-DSA-44"
SEED_BYTES, TESTED_BYTES = 512, 800  # of noise: that make a seed, and that it must outlast
INTERVAL = 512
both_cores = pytest.mark.parametrize("name", sweep_but([ENGINE, MLKEM], [ENGINE, MLKEM], quick=[]))


def seeded(name):
    return with_entropy(resolve(name), "internal")


def samples(data):
    return np.unpackbits(np.frombuffer(data, np.uint8), bitorder="little").tobytes()


class Follower(Host):
    """It follows the generator with the model. Noise comes only once the core waits for it."""

    def __init__(self, simulator, seed=0):
        super().__init__(simulator.core, simulator)
        self.source, self.state = random.Random(seed), None

    def noise(self):
        fresh = self.source.randbytes(TESTED_BYTES)
        self.state = drbg.update(self.state or drbg.State(), fresh[:SEED_BYTES])
        return samples(fresh)

    def drawn(self, size=32, additional=b""):
        given, self.state = drbg.generate(self.state, size, additional)
        return given

    def generated(self, size, additional=b""):
        wanted = self.job(DRBG, "generate", length=size, additional_input=additional)
        wanted.streams["out"] = self.drawn(size, additional) + bytes(-size % 4)
        return wanted

    def seeding(self, job, noise):
        assert self.starved(job, noise).outputs == {k: job.streams[k] for k in ("out", "status")}

    def starved(self, job, noise):
        slow = self.core.values.get("sponge") == "ram" or self.core.values["slices"] < 16
        limit = Traffic(cycle_limit=400_000 if slow else 60_000)  # to come to the wait, or the end
        first = self.simulator.exchange({"cmd": job.streams["cmd"]}, 1, limit)
        assert not any(first.outputs.values())
        return self.simulator.exchange({"in": job.streams.get("in", b""), "noise": noise}, 1, limit)

    def first_key(self):
        noise, algorithm = self.noise(), str(self.core.algorithms[0])
        self.seeding(self.job(algorithm, "keygen", self.drawn() + self.drawn()), noise)
        return algorithm, self.results["ek"]


@pytest.fixture
def host():
    with simulate(seeded(ENGINE)) as simulator:
        yield Follower(simulator)


def test_the_model_gives_nists_answers():
    prompt, results = (
        json.loads(outside_file(f"vectors/acvp/hmacDRBG-1.0/{name}.json").read_text())
        for name in ("prompt", "expectedResults")
    )
    (test,), (expected,) = (each["testGroups"][1]["tests"] for each in (prompt, results))
    reseeding, *requests = test["otherInput"]
    material = test["entropyInput"] + test["nonce"] + test["persoString"]
    state = drbg.instantiate(bytes.fromhex(material))
    state = drbg.update(
        state, bytes.fromhex(reseeding["entropyInput"] + reseeding["additionalInput"])
    )
    for each in requests:
        given, state = drbg.generate(state, 512, bytes.fromhex(each["additionalInput"]))
    assert given.hex().upper() == expected["returnedBits"]


@pytest.mark.parametrize(
    "name",
    sweep_but(
        [ENGINE, MLKEM],
        [ENGINE, MLKEM, "engine:preset=small", "engine:preset=fast", ON_THE_UP5K["mlkem"]],
        quick=[],
    ),
)
def test_each_draw_is_a_request_to_a_generator_that_the_noise_has_seeded(name):
    with simulate(seeded(name)) as simulator:
        host = Follower(simulator)
        algorithm, ek = host.first_key()
        for traffic in STALLING[:2]:
            simulator.check(host.job(algorithm, "encaps", host.drawn(), ek=ek), traffic)
        if "engine" in name:
            host.do(DSA, "keygen", host.drawn())
            host.do(DSA, "sign", host.drawn(), context=b"", message=b"hedged")
        host.do(algorithm, "zeroise")
        host.state = None
        host.first_key()


@pytest.mark.thorough
def test_firmware_draws_any_length_and_reseeds(host):
    noise = host.noise()
    host.seeding(host.generated(5, b"first"), noise)
    for size, extra in ((1, 0), (32, 512), (33, 3), (64, 4), (701, 103), (31, 104)):
        job = host.generated(size, host.source.randbytes(extra))
        host.simulator.check(job, host.source.choice([Traffic(in_turn=True), *STALLING]))
    host.do(DRBG, "generate", length=0, additional_input=b"changes nothing")
    host.seeding(host.job(DRBG, "reseed"), host.noise())
    host.do(KEM, "keygen", host.drawn() + host.drawn())


@pytest.mark.thorough
def test_it_reseeds_by_itself_after_its_interval(host):
    noise = host.noise()
    host.seeding(host.generated(4), noise)
    host.simulator.check(queued([host.generated(4) for _ in range(INTERVAL - 1)]))
    noise = host.noise()
    host.seeding(host.generated(4), noise)


@pytest.mark.thorough
def test_the_test_instance_takes_any_seed_and_never_reaches_a_key(host):
    host.do(DRBG, "test_generate", length=32, additional_input=b"")
    host.do(DRBG, "test_instantiate", seed_material=bytes(48))
    _, ek = host.first_key()
    for size in (*range(5), *range(102, 113), 239, 509, 512, 513, 516, 517, 2000):
        data, traffic = host.source.randbytes(size), host.source.choice(STALLING)
        for name in ("test_reseed", "test_instantiate")[: 1 + size % 2]:
            host.simulator.check(host.job(DRBG, name, seed_material=data), traffic)
        reply = host.do(DRBG, "test_generate", length=40, additional_input=data)
        assert reply.outputs["status"][0] == (Error.LENGTH if size > 512 else Error.NONE)
    host.do(KEM, "encaps", host.drawn(), ek=ek)


def test_an_engine_without_it_refuses_its_commands():
    job = Host(seeded(ENGINE)).job(DRBG, "generate", length=4, additional_input=b"")
    with simulate(resolve(ENGINE)) as simulator:
        reply = simulator.exchange({"cmd": job.streams["cmd"]}, 2)
    assert reply.outputs["status"][0] == Error.UNKNOWN_COMMAND


@both_cores
@pytest.mark.parametrize("pattern", [b"\0", b"\0\1", b"\0\0\1\0\1\1\1", b"\1" + bytes([0, 1]) * 16])
@pytest.mark.parametrize("good", [0, 767])
def test_a_source_that_fails_before_a_seed_has_its_entropy_gives_nothing(name, pattern, good):
    healthy = samples(random.Random(4).randbytes(1000))
    with simulate(seeded(name)) as simulator:
        host = Follower(simulator)
        broken = healthy[:good] + pattern * (6000 // len(pattern)) + healthy
        reply = host.starved(host.job(KEM, "keygen", bytes(64)), broken)
        assert (any(reply.outputs.values()), reply.flags) == (False, {"alarm_o"})
        simulator.reset()
        host.first_key()


@both_cores
def test_an_alarm_stops_a_seeded_generator_and_nothing_else_until_reset(name):
    with simulate(seeded(name)) as simulator:
        host = Follower(simulator)
        _, ek = host.first_key()
        simulator.exchange({"noise": bytes(200)}, 0)
        host.do(KEM, "decaps", ciphertext=bytes(768))
        drawing = host.job(KEM, "encaps", bytes(32), ek=ek).streams
        reply = simulator.exchange(drawing, 1, Traffic(cycle_limit=60_000))
        assert (any(reply.outputs.values()), reply.flags) == (False, {"alarm_o"})

        simulator.reset()
        simulator.exchange({"noise": bytes(200)}, 0)
        simulator.check(queued(known_answers(simulator.core)))  # with a zeroise among them
        assert not any(
            host.starved(host.job(KEM, "keygen", bytes(64)), host.noise()).outputs.values()
        )


@functools.cache
def _last_samples():
    return samples(random.Random("the health tests remember these").randbytes(16))


@both_cores
@pytest.mark.parametrize("cut_at", [None, 7_000, 14_000])
def test_zeroise_leaves_no_trace_of_the_seed(name, cut_at):
    before, after = set(), set()
    for seed in (1, 2):
        with simulate(seeded(name)) as simulator:
            host = Follower(simulator, seed)
            job = host.job(KEM, "keygen", bytes(64))
            simulator.exchange({"cmd": job.streams["cmd"]}, 1, Traffic(cycle_limit=40_000))
            noise = {"noise": host.noise() + _last_samples()}
            simulator.exchange(noise, 1, Traffic(cycle_limit=cut_at or 10**6))
            if cut_at:
                simulator.reset()
            before.add(simulator.snapshot())
            host.do(KEM, "zeroise")
            simulator.exchange({}, 1, Traffic(cycle_limit=40))
            after.add(simulator.snapshot())
    assert (len(before), len(after)) == (2, 1)


@pytest.mark.thorough
def test_a_request_leaves_neither_its_seed_nor_its_result_behind(host):
    noise = host.noise()
    job = host.generated(32, secret := b"an additional input")
    host.seeding(job, noise)
    state = host.simulator.snapshot()
    seed = np.packbits(np.frombuffer(noise, np.uint8), bitorder="little").tobytes()
    assert host.state.key in state  # so bytes in its RAM do show in a snapshot
    assert not any(each in state for each in (seed[:8], seed[504:512], secret, job.streams["out"]))


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        pytest.param("random/rs_drbg_bytes.sv", "8'h5c", "8'h5d", marks=pytest.mark.thorough),
        pytest.param("random/rs_drbg_control.sv", "2'b11", "2'b01", marks=pytest.mark.sweep),
        pytest.param("hash/rs_sponge_padding.sv", "8'h06", "8'h07", marks=pytest.mark.sweep),
    ],
    ids=["the pad", "the update", "the sponge"],
)
def test_its_known_answer_test_stops_a_broken_generator(file, old, new, edit_rtl):
    edit_rtl(file, old, new)
    with simulate(seeded(MLKEM)) as simulator:
        host = Follower(simulator)
        reply = host.starved(host.job(KEM, "keygen", bytes(64)), host.noise())
    assert (any(reply.outputs.values()), reply.flags) == (False, {"alarm_o"})


@pytest.mark.parametrize("name", ["engine", "mlkem"])
def test_the_unit_random_feeds_no_standard(name):
    assert not seeded(name).parts
    with pytest.raises(InputError, match="needs an approved generator"):
        beside(resolve(name))


@pytest.mark.thorough
def test_the_generated_bench_passes_with_its_own_entropy(icarus, tmp_path):
    made = generate("mlkem:set=512,preset=fast", tmp_path, entropy="internal", bus="axi4-lite")
    assert "PASS" in on_icarus(icarus, made)


@pytest.mark.sweep
def test_it_costs_at_most_400_luts_and_what_its_page_says():
    assert max(map(generator_costs.luts, generator_costs.CORES)) <= 400
    assert generator_costs.table() in (ROOT / "docs/reference/generator.md").read_text()
