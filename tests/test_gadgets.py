"""The masking gadgets: their results, and exact probing of their netlists."""

import numpy as np
import pytest

from support import gadgets, probing
from support.probing import Variable, bits, constant, masks, shares

pytestmark = pytest.mark.thorough

Q = 3329
CONTROLS = {"clear_i": 1, "enable_i": 1}
ENABLES = [1, 1, 1, 0, 0, 1, 1, 0, 1, 1, 1]


def pipelined(shared, fresh):
    """The shares change when the gadget has taken them, and the masks in every cycle."""
    return [
        {
            "enable_i": enable,
            **{port: shares(f"{port} {sum(ENABLES[:at])}", n) for port, n in shared.items()},
            **fresh(at),
        }
        for at, enable in enumerate(ENABLES)
    ]


def dom_and():
    ports = {**CONTROLS, "a_i": 2, "b_i": 2, "c_i": 2, "mask_i": 1, "z_o": 2}
    cycles = pipelined({"a_i": 1, "b_i": 1, "c_i": 1}, lambda at: {"mask_i": masks(at, 1)})
    return probing.synthesised("rs_dom_and", ports), cycles, False


def hpc3_and():
    ports = {**CONTROLS, "a_i": 2, "b_i": 2, "c_i": 2, "masks_i": 2, "z_o": 2}
    cycles = pipelined({"a_i": 1, "b_i": 1, "c_i": 1}, lambda at: {"masks_i": masks(at, 2)})
    return probing.synthesised("rs_hpc3_and", ports), cycles, True


def masked_adder():
    ports = {**CONTROLS, "addends_i": 8, "masks_i": 6, "sum_o": 6}
    cycles = pipelined({"addends_i": 4}, lambda at: {"masks_i": masks(at, 6)})
    return probing.synthesised("rs_masked_adder", ports, Bits=4, Top=3), cycles, True


WEIGHTS = [2562, 767, 1281]  # those of ML-KEM's noise and message


def masked_weigher():
    ports = {**CONTROLS, "bits_i": 6, "mask_i": 12, "sum_o": 24}
    weights = "{" + ", ".join(f"12'd{each}" for each in reversed(WEIGHTS)) + "}"
    cycles = pipelined({"bits_i": 3}, lambda at: {"mask_i": bits(Variable(f"mask {at}", Q), 12)})
    return probing.synthesised("rs_masked_weigher", ports, Bits=3, Weights=weights), cycles, True


def masked_equal(width=2, words=(1, 3)):
    ports = {"clear_i": 1, "restart_i": 1, "valid_i": 1, "difference_i": 2 * width}
    ports |= {"masks_i": width, "busy_o": 1, "equal_o": 2}
    cycles = [{"clear_i": int(at == 0), "masks_i": masks(at, width)} for at in range(8)]
    for at in words:
        cycles[at] |= {"valid_i": 1, "difference_i": shares(at, width)}
    return probing.synthesised("rs_masked_equal", ports, Width=width), cycles, False


def masked_equal_of_four():
    return masked_equal(4, [1])


def unmask():
    """It is given secrets, and not told to unmask them."""
    ports = {"enable_i": 1, "is_public_i": 1, "shares_i": 4, "value_o": 2}
    return (
        probing.synthesised("rs_unmask", ports, Width=2),
        pipelined({"shares_i": 2}, lambda _: {}),
        True,
    )


def unsafe(gadget):
    netlist, cycles, one_side = gadget()
    return probing.unsafe_probes(netlist, cycles, one_side=one_side)


@pytest.mark.parametrize(
    "gadget",
    [dom_and, hpc3_and, masked_adder, masked_weigher, masked_equal, masked_equal_of_four, unmask],
)
def test_no_probe_sees_both_shares(gadget):
    assert unsafe(gadget) == []


@pytest.mark.parametrize("gadget", [dom_and, hpc3_and, masked_weigher, unmask])
def test_one_does_without_a_register(gadget, edit_rtl):
    edit_rtl(*gadgets.removing(f"rs_{gadget.__name__}"))
    assert unsafe(gadget)


def test_one_does_in_a_transition_if_the_verdict_is_fed_straight_back(edit_rtl):
    edit_rtl("masked/rs_masked_equal.sv", ".a_i(equal_o)", ".a_i(gathered)")
    assert unsafe(masked_equal)


@pytest.mark.parametrize("gadget", [dom_and, hpc3_and, masked_adder, masked_weigher])
def test_the_probes_need_the_masks(gadget):
    netlist, cycles, one_side = gadget()
    for cycle in cycles:
        for port in cycle.keys() & {"mask_i", "masks_i"}:
            cycle[port] = [constant(0)] * len(cycle[port])
    assert probing.unsafe_probes(netlist, cycles, one_side=one_side)


def test_the_domain_oriented_and_needs_independent_inputs():
    netlist, cycles, _ = dom_and()
    assert probing.unsafe_probes(netlist, [{**e, "b_i": e["a_i"]} for e in cycles], one_side=False)


def numbers(gadget, steps, given, result):
    """Each share of the first input and of its result, for all their values and all masks."""
    netlist, cycles, _ = gadget()
    taking = [each for each in cycles if each["enable_i"]][: steps + 1]
    *_, nets = probing.run(netlist, taking)
    ports = taking[0][given], [nets[each] for each in netlist.ports[result]]
    variables = sorted({each for port in ports for table in port for each in table.variables})
    halves = (half for e in ports for half in (e[: len(e) // 2], e[len(e) // 2 :]))
    return [sum(e.over(variables).astype(int) << i for i, e in enumerate(half)) for half in halves]


def test_the_adder_adds():
    x, y, first, second = numbers(masked_adder, 4, "addends_i", "sum_o")
    assert np.all(first ^ second == (x + y) % 16 >> 1)


def test_the_weigher_weighs_and_its_shares_are_uniform():
    a, b, first, second = numbers(masked_weigher, 7, "bits_i", "sum_o")
    total = sum(weight * ((a ^ b) >> i & 1) for i, weight in enumerate(WEIGHTS))
    assert np.all((first + second - total) % Q == 0)
    assert np.all(np.sort(first) == np.arange(Q)) and np.all(np.sort(second) == np.arange(Q))
