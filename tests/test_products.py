"""w = g·d + c for all operands, by symbolic simulation. docs/security.md says what that shows."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mutants import scopes
from ringsmith import hdl
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import SCHEMES
from ringsmith.cores import full_name
from ringsmith.measure import PARTS
from ringsmith.sim.cycles import count_cycles
from support import symbolic
from support.common import HEAD_STARTS, presets, prove_but
from support.symbolic import UNKNOWN, Place, Polynomial
from support.symbolic_circuit import Circuit

IN_CI = [
    "slide:n=32,lanes=16,ram=block",
    "subset:n=64,lanes=16,outputs=2",
    "slide:n=32,lanes=4",
    "subset:n=256,lanes=52",
    "subset:n=256,lanes=64,ports=balanced",
    "subset:n=512,lanes=104",
    "fir:n=256,taps=128,step=8",
    "fir:n=256,taps=64,step=4,ram=block,ports=fast",
    HEAD_STARTS[0],
]


def used_by_presets():
    """The binary multipliers of every preset, on every part and on none."""
    names = [*presets("mac"), *presets("rblwe")]
    cores = (resolve(full_name(name, part=part)) for name in names for part in (None, *PARTS))
    return sorted({(core.multiplier or core).name for core in cores})


def product(n):
    """The terms of each coefficient of w. d's bytes are the first n, and c's follow."""
    for i in range(n):
        terms = dict(symbolic.byte(n + i).terms)
        for j in range(n):
            (term,) = symbolic.times(symbolic.flag((i - j) % n).terms, symbolic.byte(j).terms)
            terms[term] = 1 if j <= i else 255
        yield terms


def first_wrong_coefficient(name):
    """After one cycle of reset, for a host that never stalls and has junk on idle wires."""
    core = resolve(name)
    circuit, n, w = Circuit(hdl.design(core, "dut")), core.n, []
    operands = [symbolic.byte(number) for number in range(2 * n)]
    bits = [each.place(index) for each in operands for index in range(8)]
    waiting = {"g": [symbolic.flag(i).place(0) for i in range(n)], "d": bits[: 8 * n]}
    waiting["c"] = bits[8 * n :]

    for cycle in range((core.cycles or count_cycles(core)) + 2):
        running, inputs = int(cycle > 0), {}
        for stream, left in waiting.items():
            beat = left[: core.width(stream)] * running
            inputs[f"{stream}_valid_i"] = [int(bool(beat))]
            inputs[f"{stream}_data_i"] = beat or [UNKNOWN] * core.width(stream)
        circuit.settle(rst_i=[1 - running], w_ready_i=[running], **inputs)
        if running:
            for stream, left in waiting.items():
                if left and is_high(circuit, f"{stream}_ready_o"):
                    del left[: core.width(stream)]
            w += circuit.port("w_data_o") if is_high(circuit, "w_valid_o") else []
        circuit.tick()

    assert len(w) == 8 * n
    for i, expected in enumerate(product(n)):
        terms, known = symbolic.value(w[8 * i : 8 * i + 8])
        if known < 8 or Polynomial(terms, 8).terms != expected:
            return i
    return None


def is_high(circuit, port):
    (bit,) = circuit.port(port)
    assert bit in (0, 1), f"{port} depends on data, or on what reset left"
    return bit


@pytest.mark.parametrize(
    "name",
    prove_but(
        list(map(full_name, IN_CI)),
        dict.fromkeys([*map(full_name, IN_CI), *used_by_presets()]),
        quick=[full_name(IN_CI[0])],
    ),
)
def test_w_is_right_for_all_operands(name):
    assert first_wrong_coefficient(name) is None


def structures(name):
    """Its modules and generate blocks, and what else makes `subset` take other paths."""
    core = resolve(name)
    found = scopes(hdl.design(core, "dut"), loops=True)
    if core.architecture == "subset":
        found.add("four rows" if core.values["lanes"] == core.n // 4 else "five rows")
        found.add(f"{core.width('g')} bits of g")
    return {(core.architecture, each) for each in found}


@pytest.mark.thorough
def test_ci_proves_every_structure_that_a_preset_uses():
    proved = set().union(*map(structures, IN_CI))
    assert {
        name: missing for name in used_by_presets() if (missing := structures(name) - proved)
    } == {}
    assert structures("subset:n=256,lanes=52") - structures("subset:n=32,lanes=8")


def test_only_rblwe_has_presets_around_a_binary_multiplier():
    assert [name for name, each in SCHEMES.items() if each.multiplier_q == 256] == ["rblwe"]


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("mac/rs_subset_window.sv", "{~ring_q[GWidth-1:0]", "{ring_q[GWidth-1:0]"),
        ("mac/rs_subset_row.sv", "if (clear_i) beats_q <= '0;\n    else if", "if"),
        ("mac/rs_subset_chain.sv", "sum_q <= sum;", "sum_q <= sum == 8'd77 ? '0 : sum;"),
    ],
    ids=["a sign", "what was there before", "one value in 256"],
)
def test_the_proof_fails_on_broken_rtl(file, old, new, edit_rtl):
    edit_rtl(file, old, new)
    name = "subset:n=256,lanes=52" if "row" in file else "subset:n=32,lanes=8"
    assert first_wrong_coefficient(name) is not None


def evaluated(bit, values):
    if not isinstance(bit, Place):
        return bit
    total = 0
    for term, factor in bit.polynomial.terms.items():
        for variable, number in values.items():
            factor *= number if term & variable else 1
        total += factor
    return total >> bit.index & 1


@given(st.integers(0, 2**32))
def test_what_the_symbolic_bits_say_is_so_for_plain_numbers(seed):
    """Random circuits on words, run both ways. A known bit must have the plain run's value."""
    source = random.Random(seed)
    flags, operands = ([each(i) for i in range(3)] for each in (symbolic.flag, symbolic.byte))
    values = {next(iter(each.terms)): source.randrange(2) for each in flags}
    values |= {next(iter(each.terms)): source.randrange(256) for each in operands}

    def both_ways(bits):
        return [(bit, evaluated(bit, values)) for bit in bits]

    selects = both_ways([0, 1, *(each.place(0) for each in flags)])
    words = [both_ways(map(each.place, range(8))) for each in operands]
    words += [[each] * 8 for each in selects]
    for _ in range(30):
        (a, b), (s, t) = source.choices(words, k=2), source.choices(selects, k=2)
        kind, sign = source.randrange(4), source.choice([1, -1])
        if kind == 0:
            made = [(symbolic.inverse(x), 1 - plain) for x, plain in a]
        elif kind == 1:
            made = [
                (symbolic.choice(s[0], x[0], y[0]), x[1] if s[1] else y[1])
                for x, y in zip(a, b, strict=True)
            ]
        else:
            a, b = ([s, *a], [t, *b]) if kind == 2 else (a, b)
            left, right = (sum(bit << i for i, (_, bit) in enumerate(each)) for each in (a, b))
            bits = symbolic.add([x for x, _ in a], [y for y, _ in b], sign)
            made = [(x, left + sign * right >> i & 1) for i, x in enumerate(bits)][-8:]
        assert all(evaluated(x, values) in (UNKNOWN, plain) for x, plain in made)
        words.append(made)
    assert any(isinstance(x, Place) for word in words[-30:] for x, _ in word)
