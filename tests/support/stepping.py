"""A module of the library on its own, and the ways in which its neighbours may stall it."""

import random

import pytest

import stepper
from ringsmith import hdl
from ringsmith.hdl import modules

CYCLES = 300
# The share of cycles in which an enable is high
busy_shares = pytest.mark.parametrize("busy", [1, 0.6, 0.15])
# The shares in which a sender offers a new beat, and a receiver is ready
stall_patterns = pytest.mark.parametrize(
    "shares", [(1, 1), (0.4, 1), (1, 0.3), (0.6, 0.6)], ids=["eager", "idle", "held", "both"]
)


def part(module, **parameters):
    (file,) = modules.RTL.glob(f"*/{module}.sv")
    bench = stepper.bench_around(module, file.read_text(), parameters)
    return stepper.stepping(hdl.around_library("bench", bench).files)


def enables(busy, seed=0):
    source = random.Random(seed)
    return [source.random() < busy for _ in range(CYCLES)]


def packed(words, width):
    return sum(word << width * place for place, word in enumerate(words))


def stream_through(step, beats, count, shares, carried=("data",)):
    """Offers `beats` on `in`, and returns `count` beats from `out` and the cycles that took.

    A beat is a tuple of the `carried` signals. An output that waits must not change.
    """
    source, waiting, taken = random.Random(1), list(beats), []
    offering, held = False, None
    for cycle in range(1, 100 * count):
        offering = bool(waiting) and (offering or source.random() < shares[0])
        values = waiting[0] if offering else [source.getrandbits(64) for _ in carried]
        ready = source.random() < shares[1]
        inputs = {f"in_{name}": value for name, value in zip(carried, values, strict=True)}
        now = step(in_valid=offering, out_ready=ready, **inputs)
        assert now.out_valid is not None
        beat = tuple(getattr(now, f"out_{name}") for name in carried) if now.out_valid else None
        assert held is None or beat == held
        held = None if ready else beat
        if offering and now.in_ready:
            offering, waiting = False, waiting[1:]
        if beat and ready:
            taken.append(beat)
        if len(taken) == count:
            assert not waiting
            return taken, cycle
    raise AssertionError("it hangs")
