"""`ringsmith faults`: its forgeries, its plan, and its simulator against Verilator."""

import itertools
import json
import random
import re

import numpy as np
import pytest
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric import mldsa as theirs

from ringsmith import faults, hdl, program, sim
from ringsmith.catalogue import protocol
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.verifiers import verifier_of, verifying
from ringsmith.errors import DeviceError, InputError
from ringsmith.faults import benches, hosts, planning
from ringsmith.faults.attacks import attack_on
from ringsmith.gates import netlists
from ringsmith.keys.choosing import with_keys_in_rom
from ringsmith.model import falcon, mldsa
from support.common import ROOT, ringsmith
from support.images import FOUR_KEYS, STRANGER

MESSAGE = b"an image"
VERIFIER = "mldsa:set=44,preset=fast"
PAGE = ROOT / "docs/explanation/faults.md"


def forgeries(name, seed=0):
    return verifier_of(resolve(name)).forgeries(MESSAGE, random.Random(seed))


@pytest.mark.parametrize("size", mldsa.SETS)
def test_each_ml_dsa_forgery_fails_one_check_alone(size):
    p, forged = mldsa.SETS[size], forgeries(f"mldsa:set={size}")
    key = next(iter(forged.values()))[0]
    last_byte, norm, hints, stray, without_t1 = (signature for _, signature in forged.values())
    for each in (last_byte, norm, hints, stray, without_t1):
        with pytest.raises(InvalidSignature):
            getattr(theirs, f"MLDSA{size}PublicKey").from_public_bytes(key).verify(each, MESSAGE)

    def commitments(signature, public_key=key):
        given, z, marks = mldsa.decode_signature(signature, p)
        w1 = mldsa.use_hints(mldsa.approximate_w(public_key, given, z, p), marks, p)
        return given, mldsa.commit(mldsa.message_representative(key, MESSAGE), w1, p)

    given, computed = commitments(last_byte)
    assert (given[:-1], given[-1] ^ 1) == (computed[:-1], computed[-1])
    assert len({*commitments(norm)}) == 1
    assert mldsa.judge(key, norm, MESSAGE, set=size) == mldsa.Reason.NORM
    assert mldsa.judge(key, hints, MESSAGE, set=size) == mldsa.Reason.HINT_ENCODING
    assert mldsa.judge(key, stray, MESSAGE, set=size) == mldsa.Reason.HINT_ENCODING
    assert mldsa.verify(key, stray[: -p.rows - 1] + b"\0" + stray[-p.rows :], MESSAGE, set=size)
    assert len({*commitments(without_t1, key[:32].ljust(len(key), b"\0"))}) == 1


@pytest.mark.parametrize("n", falcon.SIZES)
def test_falcons_first_forgery_is_one_over_the_bound(n, monkeypatch):
    forged = forgeries(f"falcon:n={n}").values()
    assert not any(falcon.verify(*each, MESSAGE, n=n) for each in forged)
    monkeypatch.setitem(falcon.NORM_BOUNDS, n, falcon.NORM_BOUNDS[n] + 1)
    assert [falcon.verify(*each, MESSAGE, n=n) for each in forged] == [True, False, False]


@pytest.mark.parametrize("count", [12, 13, 500, 1000])
def test_the_plan_covers_what_is_near_and_repeats_nothing(count):
    flips = planning.flips(
        count, planning.Near([2, 7, 8], 4), 10, range(100), np.random.default_rng(0)
    )
    pairs = [*map(tuple, flips.tolist())]
    assert (len(pairs), pairs) == (count, sorted({*pairs}))
    assert {(cycle, place) for cycle in range(96, 100) for place in (2, 7, 8)} <= {*pairs}


@pytest.mark.parametrize(
    ("core", "injections", "seed", "cause"),
    [
        ("rblwe", 10, 0, "checks no signatures or ciphertexts"),
        ("mldsa", 0, 0, "from 1 to 5,000,000"),
        ("mldsa", 10, -1, "cannot be negative"),
    ],
)
def test_what_it_refuses(core, injections, seed, cause, tool_runs):
    with pytest.raises(InputError, match=cause):
        faults.inject(core, injections, seed=seed)
    assert not tool_runs


def on_a_bench(core, signed):
    netlist = netlists.synthesised(core.name, hdl.design(core))
    return netlist, benches.Bench(core, netlist, protocol.verification(core, *signed, MESSAGE))


@pytest.mark.thorough
def test_the_command_names_the_flip_flops_that_let_a_forgery_in():
    """Falcon's verdict is hardened, and its arithmetic is not."""
    done = ringsmith("faults", "falcon:n=512", "--injections", 3001, "--json")
    found = json.loads(done.stdout)
    assert (done.returncode, found["injections"]) == (1, 3001)
    counts = [found[each] for each in ("refused", "alarmed", "hung", "accepted")]
    assert sum(counts) == 3001 and min(counts) > 0
    assert sum(each["accepted"] for each in found["breaches"]) == found["accepted"]
    assert found["accepted_by_forgery"]["a norm just over its bound"] == found["accepted"]
    assert not any("verdict" in each["flip_flop"] for each in found["breaches"])


@pytest.mark.parametrize(
    "name",
    [
        pytest.param("falcon:n=512", marks=pytest.mark.thorough),
        pytest.param(VERIFIER, marks=pytest.mark.sweep),
        pytest.param("engine", marks=pytest.mark.sweep),
    ],
)
def test_with_no_flip_the_netlist_takes_the_rtls_cycles(name):
    core = verifying(resolve(name))
    signed = verifier_of(core).test_signature(MESSAGE, random.Random(1))
    outcome, cycles = on_a_bench(core, signed)[1].undisturbed()
    assert outcome == benches.ACCEPTED
    assert 0 <= cycles - sim.verify(*signed, MESSAGE, name).cycles <= 2  # before the first beat


@pytest.mark.sweep
def test_a_flip_does_the_same_alone_as_among_others():
    core = resolve("falcon:n=512")
    netlist, bench = on_a_bench(core, next(iter(forgeries(core.name).values())))
    _, cycles = bench.undisturbed()
    near = planning.near_the_verdict(netlist, hosts.verdict_nets(core, netlist), 500)
    flips = planning.flips(
        1100, near, len(netlist.flip_flops), range(cycles), np.random.default_rng(0)
    )
    together = bench.outcomes(flips, 2 * cycles)
    for letter in (benches.ACCEPTED, benches.REFUSED, benches.ALARMED, benches.AT_REST):
        for at in (together.index(letter), together.rindex(letter)):
            assert bench.outcomes(flips[at : at + 1], 2 * cycles) == letter


@pytest.mark.sweep
def test_a_netlist_that_refuses_everything_is_not_called_safe(edit_rtl):
    edit_rtl("hash/rs_sponge_padding.sv", "8'h1f", "8'h1e")
    with pytest.raises(DeviceError, match="misjudges a valid signature"):
        faults.inject("falcon:n=512", 1)


@pytest.mark.sweep
def test_without_its_second_account_mldsa_lets_forgeries_in(edit_rtl):
    edit_rtl("guard/rs_verdict.sv", "valid && !clean_i", "valid && !clean_i && 1'b0")
    found = faults.inject("mldsa:set=44", 20_000).accepted_by_forgery
    assert sum(map(bool, found.values())) >= 3


@pytest.mark.sweep
def test_no_flip_lets_a_strangers_key_in():
    """Every flip-flop of the check, in each cycle around the key's hash and before the verdict."""
    core = with_keys_in_rom(FOUR_KEYS, VERIFIER)
    signed = STRANGER.public_key().public_bytes_raw(), STRANGER.sign(MESSAGE)
    netlist, bench = on_a_bench(core, signed)
    outcome, cycles = bench.undisturbed()
    places = [at for at, e in enumerate(netlist.flip_flops) if re.search("trust|verdict", e.name)]
    times = [*range(700, 900), *range(900, cycles, 97), *range(cycles - 64, cycles)]
    letters = bench.outcomes(np.array([*itertools.product(sorted(times), places)]), 2 * cycles)
    assert outcome == benches.REFUSED and len(places) > 20
    assert benches.ALARMED in letters and benches.ACCEPTED not in letters


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["mldsa:set=44", "engine"])
def test_the_flips_that_are_known_to_mend_a_wrong_commitment(name):
    core = verifying(resolve(name))
    netlist, bench = on_a_bench(core, next(iter(forgeries(name).values())))
    _, cycles = bench.undisturbed()
    every = itertools.product(range(cycles - 256, cycles), range(len(netlist.flip_flops)))
    found = bench.outcomes(np.array([*every]), cycles + 64).count(benches.ACCEPTED)
    assert f"{found} in `{name}`" in PAGE.read_text()


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["mldsa:set=44", "engine", "falcon:n=512"])
def test_the_pages_figures(name):
    found = faults.inject(name, 1_000_000)
    counts = found.flip_flops, found.refused, found.alarmed, found.hung, found.accepted
    assert f"| {' | '.join([f'`{name}`', *(f'{each:,}' for each in counts)])} |" in PAGE.read_text()


MASKED = "mlkem:set=512,masked=yes,preset=small"


@pytest.mark.sweep
def test_the_flips_in_a_masked_kem_span_its_comparisons_and_choices():
    *_, decaps = program.profile(MASKED)
    *choosing, giving = (each.cycles for each in decaps.steps if each.routine == "GiveSharedKey")
    assert sum(choosing) < attack_on(resolve(MASKED), 0).last_cycles < sum(choosing) + giving


@pytest.mark.sweep
def test_no_flip_in_its_control_or_its_verdict_gives_the_real_key():
    """Each such flip-flop, in every cycle near a move's start or end, and every 29th between."""
    core, forged, (_, honest), span = attack_on(resolve(MASKED), 0)
    netlist = netlists.synthesised(core.name, hdl.design(core))
    _, end = benches.Bench(core, netlist, honest).undisturbed()
    data = r"u_polynomials|u_sponge|u_masks.g_copy|masks|last_q|u_choice|fetched_q|word_q"
    places = [at for at, each in enumerate(netlist.flip_flops) if not re.search(data, each.name)]
    times = {*range(0, span, 29), *range(24), *range(768, 860), *range(span - 72, span)}
    flips = np.array([*itertools.product(sorted(end - span + each for each in times), places)])
    bench = benches.Bench(core, netlist, forged["a wrong bit in the last byte"])
    letters = bench.outcomes(flips, end + 4000)
    let_in = {
        netlist.flip_flops[p].name for p in flips[np.array([*letters]) == benches.ACCEPTED, 1]
    }
    assert not let_in and len(places) > 300 and benches.REFUSED in letters


@pytest.mark.sweep
def test_the_plain_kems_one_comparison_gives_it_away():
    assert faults.inject("mlkem:set=512,preset=small", 20_000).accepted
