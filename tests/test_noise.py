"""`ringsmith noise`, on rings of known jitter: as numbers, and behind the test build's RTL."""

import contextlib
import json
from dataclasses import replace

import numpy as np
import pytest

from ringsmith import board, noise
from ringsmith.board import sources
from ringsmith.errors import InputError, LinkError
from ringsmith.noise import captures, jitter, restarts
from support.common import ROOT, ringsmith
from support.rings import captured

THERMAL = 3e-5  # about 5 ps in a period of 3 ns, under a clock of 25 MHz
NEEDED = 4096  # by 0.057 / THERMAL, which is 1,900, and a margin
NO_JITTER = "no thermal jitter can be told"


@pytest.fixture(scope="module")
def good():
    return captured(THERMAL, NEEDED, rings=1)


def test_jitter_gives_the_period(good):
    verdict = noise.judge(good)
    assert (verdict.passes, verdict.needed_period, verdict.faults) == (True, NEEDED, ())
    assert 0.5 * THERMAL < verdict.jitter < THERMAL


def test_too_short_a_period_fails_even_if_its_restarts_look_random(good):
    verdict = noise.judge(replace(good, period=NEEDED // 2))
    assert verdict.faults == ("the ring's jitter needs a period of 4,096 cycles",)


def test_rings_without_jitter_fail_though_each_restart_looks_random():
    dead = captured(0, rings=8)
    assert 0.45 < dead.restarts[0].mean() < 0.55
    verdict = noise.judge(dead)
    assert (verdict.passes, verdict.needed_period, verdict.restart_entropy < 0.01) == (
        False,
        None,
        True,
    )
    assert [each[:26] for each in verdict.faults] == [
        "one place after a restart ",
        "the restarts are estimated",
        NO_JITTER[:26],
    ]


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("other", [{"wander": 1e-4}, {"wander": 3e-4, "start": 1e-3}])
def test_a_wandering_frequency_passes_the_restart_test_and_is_no_jitter(other, seed):
    verdict = noise.judge(captured(0, 32768, seed=seed, **other))
    assert [each[: len(NO_JITTER)] for each in verdict.faults] == [NO_JITTER]


@pytest.mark.sweep
def test_no_mix_of_wander_and_an_uneven_start_is_taken_for_jitter():
    for seed, wander in enumerate(np.geomspace(1e-4, 8e-4, 300)):
        dead = captured(0, seed=seed, wander=wander, start=5e-3, rings=1)
        assert jitter.thermal_variance(dead.one_ring) == 0


@pytest.mark.parametrize(("ones", "fails"), [(769, False), (770, True), (231, False), (230, True)])
def test_the_sanity_checks_cutoff(ones, fails, good):
    """For half a bit, 770 or more of 1,000 have a chance under 0.000005."""
    for place in (np.s_[5, :1000], np.s_[:, 5]):
        rows = good.restarts.copy()
        rows[place] = np.arange(1000) < ones
        assert any(restarts.faults(rows, restarts.estimate(rows), 0.5)) == fails


def test_the_estimates_of_known_sources():
    draws = np.random.default_rng(0).random((1000, 1024))
    biased, sticky = (draws < 0.75), np.logical_xor.accumulate(draws < 0.1, axis=1)
    found = [restarts.estimate(each.astype(np.uint8)) for each in (biased, sticky)]
    assert found == pytest.approx([0.413, 0.159], abs=0.003)


def test_the_command(good, tmp_path):
    text = good.as_json().decode()
    (tmp_path / "good").write_text(text, encoding="utf-8-sig", newline="\r\n")
    (tmp_path / "fast").write_text(text.replace('"period": 4096', '"period": 64'))
    done = ringsmith("noise", "good", "--for-nist", "rows", "--json", cwd=tmp_path)
    assert (done.returncode, json.loads(done.stdout)["needed_period"]) == (0, NEEDED)
    assert (tmp_path / "rows").read_bytes() == good.restarts[:, :1000].tobytes()
    done = ringsmith("noise", "fast", cwd=tmp_path)
    assert (done.returncode, "Capture again with --period 4096." in done.stdout) == (1, True)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "unknown version"),
        ('"period": 4096', '"period": 100', "a power of two from 64"),
        ('"restarts": [', '"restarts": ["00", ', "no whole capture"),
        ('"256"', '"255"', "no whole capture"),
        ("{", "[", "no whole capture"),
    ],
)
def test_a_damaged_capture_is_refused(old, new, cause, good):
    with pytest.raises(InputError, match=cause):
        noise.read(good.as_json().replace(old.encode(), new.encode(), 1))


@contextlib.contextmanager
def raw_noise_build(monkeypatch, jitter):
    """`jitter` is a ring's step in each cycle, in turns."""
    model = (ROOT / "tests/support/jittery_rings.sv").read_text()
    filled = sources._filled
    rings = model.replace("`JITTER", f"32'd{round(jitter * 2**32)}")
    monkeypatch.setattr(
        sources, "_filled", lambda b, f, **k: rings if "rings" in f else filled(b, f, **k)
    )
    with board.simulated("icebreaker", None) as path:
        yield path


@pytest.mark.thorough
def test_the_test_build_restarts_its_rings(monkeypatch):
    monkeypatch.setattr(captures, "RESTARTS", 2)
    monkeypatch.setattr(captures, "JITTER_RESTARTS", 1)
    with raw_noise_build(monkeypatch, 0) as path:
        taken = noise.capture(path, 128)

    def wave(period, rings):
        cycles = period * np.arange(1, 1025) - 3
        return np.bitwise_xor.reduce(
            [0x9E3779B9 * i * cycles >> 31 & 1 for i in range(1, rings + 1)]
        )

    assert (taken.restarts == wave(128, 16)).all()
    for period, rows in taken.one_ring.items():
        assert (rows[0] == wave(period, 1))[3:].all()


@pytest.mark.sweep
@pytest.mark.parametrize(("step", "needed"), [(0, None), (THERMAL**0.5, NEEDED)])
def test_from_the_rtl_to_a_verdict(step, needed, monkeypatch):
    """The restarts are captured at a shorter period than the verdict's, which saves minutes.

    A capture cannot be seeded, and one in 25 of a good ring fails by chance, so that gets three.
    """
    monkeypatch.setattr(captures, "JITTER_PERIODS", (1, 4, 16))
    with raw_noise_build(monkeypatch, step) as path:
        for _ in range(3 if needed else 1):
            if verdict := noise.judge(replace(noise.capture(path, 64), period=NEEDED)):
                break
    assert (verdict.passes, verdict.needed_period) == (bool(needed), needed)


@pytest.mark.sweep
def test_another_build_is_named():
    with (
        board.simulated("icebreaker", "rblwe") as path,
        pytest.raises(LinkError, match="raw-noise"),
    ):
        noise.capture(path)


@pytest.mark.parametrize("name", ["-", "/dev/stdout"])
def test_samples_never_mix_with_the_verdict(name):
    done = ringsmith("noise", "capture.json", "--for-nist", name)
    assert (done.returncode, done.stdout) == (2, "") and "name a file" in done.stderr
