"""`ringsmith leakage`: its trials, its counts against a plain simulation, and its controls."""

import hashlib
import json
from dataclasses import replace

import numpy as np
import pytest

from ringsmith import hdl, leakage
from ringsmith.catalogue.names import resolve
from ringsmith.errors import CheckError, InputError
from ringsmith.gates import netlists
from ringsmith.leakage import assessments, benches, runs, statistics, trials
from ringsmith.leakage.blocks import Blocks
from ringsmith.leakage.hosts import Hosted
from ringsmith.model import mlkem
from support import gadgets
from support.common import ringsmith

TINY = "slide:n=8,lanes=2"
MASKED = "mlkem:set=512,masked=yes,preset=small"
# A part of the name of some net that leaks, when this gadget has lost its register.
PLACES = {
    "rs_dom_and": "u_chi",
    "rs_hpc3_and": "u_carry",
    "rs_masked_weigher": "u_weigher",
    "rs_unmask": "public_q",
}


@pytest.mark.parametrize(
    ("core", "options", "cause"),
    [
        ("mldsa", {}, "mldsa holds no secret"),
        ("mlkem", {"traces": 99}, "from 100 to 50,000,000"),
        ("mlkem", {"seed": -1}, "cannot be negative"),
        ("mlkem", {"operation": "sign"}, "use keygen, encaps or decaps"),
    ],
)
def test_what_it_refuses(core, options, cause, tool_runs):
    with pytest.raises(InputError, match=cause):
        leakage.assess(core, **{"traces": 100, **options})
    assert not tool_runs


def test_the_key_the_message_and_the_rejection_vary_and_nothing_public():
    trial = trials.trial(*trials.operation_to_trace(resolve(MASKED), None), 0)
    keys, messages = set(), set()
    for jobs in (trial.fixed, *trial.others):
        dk, ciphertext = (each.streams["in"] for each in jobs)
        assert mlkem.ek_of(dk) == mlkem.ek_of(trial.fixed[0].streams["in"])
        assert ciphertext == trial.fixed[1].streams["in"]
        m = mlkem._decrypt(mlkem.SETS[512], dk[:768], ciphertext)
        assert (mlkem.encaps(mlkem.ek_of(dk), m)[0] == ciphertext) == (jobs is trial.fixed)
        keys |= {dk[:768], dk[-32:]}
        messages.add(m)
    assert (len(keys), len(messages)) == (2 * 65, 65)


def test_t_is_students_and_welchs():
    source = np.random.default_rng(0)
    fixed, other = source.random(900) < 0.5, source.random(1100) < 0.4
    pooled = np.concatenate([fixed, other]).var() * (1 / 900 + 1 / 1100)
    ones = np.array([[fixed.sum()], [other.sum()]], np.uint32)
    wanted = (fixed.mean() - other.mean()) / pooled**0.5
    assert statistics.of_bits(ones, (900, 1100)) == pytest.approx([wanted], rel=1e-4)

    sums = source.integers(50, size=900), source.integers(5, 70, size=1100)
    moments = np.array([[each.sum(), (each**2).sum()] for each in sums], np.uint64)
    spread = sum(each.var(ddof=1) / len(each) for each in sums)
    wanted = (sums[0].mean() - sums[1].mean()) / spread**0.5
    assert statistics.of_sums(moments, (900, 1100)) == pytest.approx(wanted, rel=1e-4)


def test_a_leak_takes_both_runs_with_one_sign_and_the_threshold_grows_with_the_tests():
    first, second = np.float32([[9, -9, 9, 1], [6, -5, -9, 7]])
    assert statistics.confirmed(first, second).tolist() == [6, 5, 0, 1]
    assert [statistics.threshold(each) for each in (1, 10**9)] == [4.5, 4.82]


@pytest.mark.thorough
def test_the_command(tmp_path):
    done = ringsmith("leakage", TINY, "--traces", 1001, "--json", "--plot", tmp_path / "t.svg")
    found = json.loads(done.stdout)
    assert (done.returncode, found["leaks"], found["traces"]) == (1, True, 1001)
    assert found["max_t"] == found["worst"][0]["t"] > found["threshold"]
    assert assessments.SUM in [each["net"] for each in found["worst"]]
    assert "<svg" in (tmp_path / "t.svg").read_text()


def plainly(netlist, roms, cycles):
    """Every net of every copy in each cycle after the reset."""
    nets, lanes = np.zeros((netlist.nets, 512), bool), np.arange(512)
    nets[netlists.HIGH] = True
    rams = [np.array(each)[:, None, None] >> np.arange(32)[:, None] & 1 for each in netlist.rams]
    rams = [roms.get(at, each.repeat(512, axis=2)) for at, each in enumerate(rams)]

    def number(address):
        return (1 << np.arange(len(address))) @ nets[address]

    for cycle in range(-1, cycles):
        nets[netlist.ports["rst_i"]] = cycle < 0
        for step in netlist.steps:
            if isinstance(step, netlists.Gate):
                out, select, high, low, flip = step
                nets[out] = np.where(nets[select], nets[high], nets[low]) ^ nets[flip]
            elif isinstance(step, netlists.Lut):
                nets[step.out] = step.table >> number(step.inputs) & 1
            else:
                ram, at = rams[step.ram], number(step.address)
                words = ram[at % len(ram), : len(step.data), lanes].T
                nets[step.data] = words * (at < len(ram))
        if cycle >= 0:
            yield nets.copy()
        for ram, address, data, enable in netlist.writes:
            rams[ram][number(address)[nets[enable]], : len(data), nets[enable]] = nets[data].T[
                nets[enable]
            ]
        d, q, enable, clear = map(list, zip(*(e[1:] for e in netlist.flip_flops), strict=True))
        nets[q] = np.where(nets[enable], nets[d], nets[q]) & ~nets[clear]


@pytest.mark.thorough
def test_the_counts_are_those_of_a_plain_simulation():
    core, operation = trials.operation_to_trace(resolve(TINY), None)
    bench = benches.Bench(core, operation, 0)
    survey = bench.survey()
    moments, counts = bench.count(survey.points, [benches.Batch(0, 0, (256, 200))])

    hosted = Hosted(core, netlists.synthesised(TINY, hdl.design(core), in_luts=True), bench.trial)
    roms = {}
    for rom, data in zip(
        hosted.roms, hosted.contents(np.random.default_rng([0, 1, 0])), strict=True
    ):
        bits = np.unpackbits(np.frombuffer(data, np.uint8), bitorder="little")
        roms[rom] = bits.reshape(len(hosted.netlist.rams[rom]), -1, 512)
    slots = [
        net if name else 0
        for net, name in zip(Blocks(hosted.netlist, hosted.outputs).nets, bench.nets, strict=True)
    ]
    values = np.array([each[slots] for each in plainly(hosted.netlist, roms, survey.end)])
    kinds = np.array([values, values ^ np.roll(values, 1, axis=0)]).reshape(
        2, survey.end, -1, 16, 512
    )

    sums, classes = np.zeros((len(moments), 2, 512), int), (slice(256), slice(256, 456))
    for (cycle, block, kind), found in zip(survey.points.tolist(), counts, strict=True):
        if kind < 2:
            wanted = [kinds[kind, cycle, block][:, each].sum(axis=1) for each in classes]
            assert np.array_equal(found.transpose(1, 0, 2).reshape(2, 16), wanted)
            sums[cycle - survey.points["cycle"][0], kind] += kinds[kind, cycle, block].sum(axis=0)
    for place, each in enumerate(classes):
        assert np.array_equal(moments[:, :2, place, 1], (sums[..., each] ** 2).sum(axis=2))

    # Nothing that a secret moves is left out.
    moved = np.argwhere((kinds[1].any(axis=3) != kinds[1].all(axis=3)).any(axis=2))
    counted = {(cycle, block) for cycle, block, _ in survey.points.tolist()}
    assert len(moved) > 100 and counted >= {(c, b) for c, b in moved.tolist() if c >= survey.first}
    assert set(survey.points["kind"]) == {0, 1, 2}


@pytest.mark.thorough
def test_no_result_depends_on_the_windows_or_the_workers(monkeypatch):
    whole = leakage.assess(TINY, 3000, jobs=1)
    monkeypatch.setattr(runs, "_MOST_POINTS", 300)
    parts = leakage.assess(TINY, 3000, jobs=3)
    assert (parts.net_t, parts.sum_t, parts.tests) == (whole.net_t, whole.sum_t, whole.tests)
    assert leakage.assess(TINY, 3000, seed=1).sum_t != whole.sum_t


@pytest.mark.thorough
def test_a_netlist_that_is_wrong_gets_no_verdict(edit_rtl):
    edit_rtl("mac/rs_slide_drain.sv", "if (rst_i)", "if (1'b1)")
    with pytest.raises(CheckError, match="differs from the model, or hangs"):
        leakage.assess(TINY, 100)


@pytest.mark.thorough
def test_the_plain_core_leaks_and_the_steps_are_named():
    found = leakage.assess("mlkem:set=768,preset=balanced,export=yes", 100)
    assert found.leaks and max(found.sum_t) > found.threshold
    assert any("s[0]" in step for each in found.worst for step in each.steps)


@pytest.fixture
def every_net(monkeypatch):
    """All the findings, and no simulator for their steps."""
    monkeypatch.setattr(assessments, "_WORST", 10**6)
    monkeypatch.setattr(assessments, "steps_at", lambda _, __, cycles: [[] for _ in cycles])


@pytest.mark.thorough
def test_the_masked_core_leaks_only_with_its_masks_at_zero(every_net, monkeypatch):
    found = leakage.assess(MASKED, 2048)
    assert not found.leaks and found.cycles > 23_000 and found.tests > 10**8
    assert len(found.worst) > 100 and not [each.net for each in found.worst if "$" in each.net]

    def without_masks(*arguments, synthesised=netlists.synthesised, **options):
        netlist = synthesised(*arguments, **options)
        masks = {
            each for each in netlist.flip_flops if "masks_o" in each.name or "_masks[" in each.name
        }
        assert len(masks) == 185
        flip_flops = [e._replace(d=netlists.LOW) if e in masks else e for e in netlist.flip_flops]
        return replace(netlist, flip_flops=flip_flops)

    monkeypatch.setattr(netlists, "synthesised", without_masks)
    assert leakage.assess(MASKED, 100).leaks


@pytest.mark.parametrize(
    "modules",
    [
        pytest.param([*PLACES], marks=pytest.mark.thorough, id="all"),
        *(pytest.param([each], marks=pytest.mark.sweep, id=each) for each in PLACES),
    ],
)
def test_each_gadget_leaks_without_its_register(modules, edit_rtl, every_net):
    for module in modules:
        edit_rtl(*gadgets.removing(module))
    found = leakage.assess(MASKED, 1024)
    leaking = " ".join(each.net for each in found.worst if each.t > found.threshold)
    assert [module for module, place in PLACES.items() if place in leaking] == modules


@pytest.mark.sweep
def test_a_masked_encapsulation_does_not_leak():
    assert not leakage.assess(MASKED, 4096, operation="encaps").leaks


@pytest.mark.sweep
def test_nor_does_a_key_generation_whose_public_key_is_held_at_zero(monkeypatch, edit_rtl):
    """That follows from the secret, and would count as a leak. RTL and model both lose it."""
    edit_rtl(
        "mlkem/rs_mlkem_masked_bytes.sv",
        ".squeezed_data_i(squeezed)",
        ".squeezed_data_i(move.stores && move.row == 8'd49 ? {2{word_masks_i}} : squeezed)",
    )
    edit_rtl("mlkem/rs_mlkem_masked_pack.sv", ".is_public_i(is_bare)", ".is_public_i(1'b0)")
    keygen, ek = mlkem.keygen, bytes(800)

    def without_ek(size, seed):
        _, dk = keygen(size, seed)
        return ek, dk[:768] + ek + hashlib.sha3_256(ek).digest() + dk[-32:]

    monkeypatch.setattr(mlkem, "keygen", without_ek)
    found = leakage.assess(MASKED, 4096, operation="keygen")
    assert not found.leaks and found.tests > 10**8, found.worst


@pytest.mark.sweep
@pytest.mark.parametrize(
    "core", ["rblwe:n=256,mac=tina", "rlwe:n=256", "lamp:n=16", "engine:preset=fast"]
)
def test_the_other_cores_that_hold_a_secret_leak(core):
    assert leakage.assess(core, 100).leaks
