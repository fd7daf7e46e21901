"""Exact first-order probing of a gadget's netlist, with glitches and transitions.

A probe on a net sees every register and input that reaches the net within a cycle, in two
successive cycles. Each of those is a table over all the input shares and masks that it depends on.
The probe is safe if the distribution of what it sees, over the masks, depends on one share alone.
"""

import functools
import itertools
from typing import NamedTuple

import numpy as np

from ringsmith import hdl
from ringsmith.gates import netlists


class Variable(NamedTuple):
    name: str
    size: int
    share: int = -1  # 0 or 1, or this for a mask


class Table(NamedTuple):
    """A net's value, with an axis for each variable."""

    variables: tuple
    values: np.ndarray

    def over(self, variables):
        return self.values.reshape([e.size if e in self.variables else 1 for e in variables])


def constant(value):
    return Table((), np.array(bool(value)))


def bits(variable, width=1):
    return [Table((variable,), np.arange(variable.size) >> i & 1 == 1) for i in range(width)]


def shares(name, width):
    """For a port of two shares."""
    return [bits(Variable(f"{name}[{i}]", 2, s))[0] for s in (0, 1) for i in range(width)]


def masks(name, width):
    return [bits(Variable(f"{name}[{i}]", 2))[0] for i in range(width)]


def synthesised(module, ports, **parameters):
    """`ports` has each one's width, but for the clock."""
    declared = [
        f"{'input' if p.endswith('_i') else 'output'} logic [{w - 1}:0] {p}"
        for p, w in ports.items()
    ]
    values = ", ".join(f".{name}({value})" for name, value in parameters.items())
    top = f"module gadget (input logic clk_i, {', '.join(declared)});\n"
    top += f"  {module} {f'#({values})' if values else ''} u_gadget (.*);\nendmodule\n"
    return netlists.synthesised(module, hdl.around_library("gadget", top))


def run(netlist, cycles):
    """Every net in each cycle, from registers of zeros. A cycle names its nonzero inputs."""
    state = {each.q: constant(0) for each in netlist.flip_flops}
    for inputs in cycles:
        nets = (
            dict.fromkeys(range(netlist.nets), constant(0)) | {netlists.HIGH: constant(1)} | state
        )
        for port, given in inputs.items():
            tables = [constant(given)] if isinstance(given, int) else given
            nets |= zip(netlist.ports[port], tables, strict=True)
        for out, *pins in netlist.steps:
            nets[out] = _gate(*(nets[each] for each in pins))
        state = {each.q: nets[each.d] for each in netlist.flip_flops}
        yield nets


def unsafe_probes(netlist, cycles, *, one_side):
    """By the registers and outputs that they sit before.

    With `one_side`, a probe must keep to one side of all inputs, so that their masks may be related
    in any way. Otherwise it must only not see both shares of one bit.
    """
    history, sources = list(run(netlist, cycles)), _sources(netlist)
    ends = {each.name: each.d for each in netlist.flip_flops}
    ends |= {
        f"{p}[{i}]": n
        for p, ns in netlist.ports.items()
        for i, n in enumerate(ns)
        if p.endswith("_o")
    }

    @functools.cache
    def is_safe(seen):
        for pair in itertools.pairwise(history):
            needed = _needed([nets[each] for nets in pair for each in seen])
            sides = {("" if one_side else each.name, each.share) for each in needed}
            if len(sides) > len({name for name, _ in sides}):
                return False
        return True

    return [
        name
        for name, net in ends.items()
        if not is_safe(frozenset(netlist.before([net]) & sources))
    ]


def _sources(netlist):
    inputs = (net for port, nets in netlist.ports.items() if port.endswith("_i") for net in nets)
    return {*inputs, *(each.q for each in netlist.flip_flops)}


def _gate(select, high, low, flip):
    if not select.variables:
        high = low = high if select.values else low
    variables = _variables([select, high, low, flip])
    s, h, w, f = (each.over(variables) for each in (select, high, low, flip))
    values = np.broadcast_to(np.where(s, h, w) ^ f, [each.size for each in variables])
    kept = [_varies(values, axis) for axis in range(len(variables))]
    place = tuple(slice(None) if each else 0 for each in kept)
    return Table(tuple(itertools.compress(variables, kept)), np.array(values[place]))


def _variables(tables):
    return sorted({each for table in tables for each in table.variables})


def _varies(values, axis):
    return bool((values != values.take([0], axis)).any())


def _needed(seen):
    """The shares that their distribution depends on. Groups with no common mask are independent."""
    groups = []
    for table in (each for each in seen if each.variables):
        own = {each for each in table.variables if each.share < 0}
        linked = [each for each in groups if each[0] & own]
        groups = [each for each in groups if not each[0] & own]
        groups.append(
            (own.union(*(m for m, _ in linked)), [table, *(t for _, ts in linked for t in ts)])
        )

    needed = set()
    for hiding, tables in groups:
        variables = _variables(tables)
        codes = np.zeros([each.size for each in variables], np.uint64)
        assert len(tables) <= 64
        for table in tables:
            codes = codes << np.uint64(1) | table.over(variables)
        given = [each for each in variables if each not in hiding]
        codes = codes.transpose([variables.index(each) for each in (*given, *hiding)])
        distributions = np.sort(codes.reshape(*(each.size for each in given), -1))
        needed.update(each for axis, each in enumerate(given) if _varies(distributions, axis))
    return needed
