import math
import random

import numpy as np
import pytest

import tables
from ringsmith.catalogue.names import resolve
from ringsmith.model import sampling
from samplers import MILLION, a_million, sample
from support.common import STALLING
from support.stepping import part

BINOMIAL = ["rlwe:n=256", "rlwe:n=512,random_width=96"]
KNUTH_YAO = ["rlwe:n=256,sampler=knuth-yao", "rlwe:n=512,sampler=knuth-yao,skip=no"]
VALUES = np.arange(-60, 61)


def gaussian(n):
    weights = np.exp(-math.pi * VALUES**2 / {256: 11.32, 512: 12.18}[n] ** 2)
    return weights / weights.sum()


def binomial(pairs):
    return np.array(
        [
            math.comb(2 * pairs, pairs + x) / 4**pairs if abs(x) <= pairs else 0
            for x in VALUES.tolist()
        ]
    )


def fits(samples, chances):
    """Pearson's test at a significance of 0.001, with the thin tails pooled."""
    expected, seen = len(samples) * chances, np.bincount(samples.astype(int) + 60, minlength=121)
    thick = expected >= 10
    observed = np.append(seen[thick], seen[~thick].sum())
    expected = np.append(expected[thick], max(expected[~thick].sum(), 1e-9))
    freedom = len(expected) - 1
    wilson_hilferty = freedom * (1 - 2 / (9 * freedom) + 3.09 * (2 / (9 * freedom)) ** 0.5) ** 3
    return ((observed - expected) ** 2 / expected).sum() < wilson_hilferty


@pytest.mark.thorough
@pytest.mark.parametrize("name", BINOMIAL + KNUTH_YAO)
def test_a_million_samples_fit_the_distribution(name):
    n = resolve(name).n
    samples, _ = a_million(name)
    assert len(samples) == MILLION
    assert fits(samples, gaussian(n) if name in KNUTH_YAO else binomial({256: 41, 512: 47}[n]))
    assert samples.var() == pytest.approx(gaussian(n) @ VALUES**2, rel=0.01)


@pytest.mark.parametrize("name", [BINOMIAL[0], KNUTH_YAO[0]])
def test_ternary_samples_fit(name):
    assert fits(a_million(name, ternary=True)[0], binomial(1))


def test_one_wrong_table_entry_near_the_centre_does_not_fit(edit_rtl):
    edit_rtl("sample/rs_gaussian_pkg.sv", "06_85_84_82_83_81_80_83", "06_85_84_82_83_81_81_83")
    assert not fits(a_million(KNUTH_YAO[0])[0], gaussian(256))


def test_one_wrong_count_of_coins_does_not_fit(edit_rtl):
    wrong = "3'(i % 2) - 3'(i == 35)"
    edit_rtl("sample/rs_binomial.sv", "3'(i % 2)", wrong)
    assert not fits(a_million(BINOMIAL[0])[0], binomial(41))


@pytest.mark.parametrize("name", KNUTH_YAO)
def test_deep_walks_equal_the_models(name):
    """Honest randomness leaves the look-ups once in 700 samples; this does so all the time."""
    n, source = resolve(name).n, random.Random(1)

    def mostly_ones(size):
        beat = source.getrandbits(16) | (0x1FFF if source.random() < 0.9 else 0)
        return beat.to_bytes(size, "little")

    draws = [
        sampling.knuth_yao(n, 16, 3000, mostly_ones),
        sampling.knuth_yao(n, 16, 2, lambda _: b"\xff\xff"),
    ]
    expected = np.concatenate([draw.samples for draw in draws])
    assert expected.max() > 30 and len(draws[1].randomness) == 2 * 2 * 97
    for traffic in STALLING[::2]:
        randomness = b"".join(draw.randomness for draw in draws)
        samples, reply = sample(name, bytes(len(expected)), randomness, traffic)
        assert (samples.tolist(), reply.unread_beats) == (expected.tolist(), 0)


def test_skipping_zeros_saves_cycles_and_changes_no_sample():
    (fast, skipping), (slow, scanning) = (
        a_million(f"rlwe:sampler=knuth-yao,skip={s}") for s in ("yes", "no")
    )
    assert fast.tolist() == slow.tolist()
    assert skipping.cycles < 0.95 * scanning.cycles


def _scanned(skip, walks):
    """Each walk's magnitude. This runs on Icarus, where an index out of range gives X."""
    with part("rs_knuth_yao_scan", Skip=skip) as step:
        for node, bits in walks:
            step()
            while (now := step(run=1, node=node, bit_valid=1, bit_data=bits & 1)).done == 0:
                assert now.bit_ready is not None
                bits >>= now.bit_ready
            yield now.done, now.magnitude


def test_a_scan_ends_at_the_same_leaf_whether_it_skips_or_not():
    source = random.Random(0)
    walks = [(node, source.getrandbits(100)) for node in range(8)]
    ends = [*_scanned(1, walks)]
    assert ends == [*_scanned(0, walks)]
    assert all(done for done, _ in ends) and len(set(ends)) > 2


def test_the_package_of_tables_is_current():
    assert tables.PACKAGE.read_text() == tables.package(), "run `make tables`"
