"""From the number of changes of each net to picojoules, by the library's figures."""

import functools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ringsmith.asic.cells import Arc, Function, Pin
from ringsmith.asic.netlist import Instance, Netlist
from ringsmith.asic.states import Condition

Shares = Sequence[float]  # the fraction of the time that a cell spends in each state


class Energy(NamedTuple):
    """A job's energy, in picojoules."""

    switching: float  # charges the pins on the nets that cells drive
    ports: float  # and those on the inputs and on the clock, whose drivers lie outside
    internal: float  # inside the cells, at their clock pins too
    leakage: float


class EnergyModel:
    def __init__(self, netlist: Netlist) -> None:
        self._netlist = netlist
        self._loads = [0.0] * netlist.net_count
        for each in netlist.instances:
            for pin, net in each.nets.items():
                self._loads[net] += each.cell.pins[pin].capacitance
        # The ports' edges are ideal, and a net has the slowest edge that any input gives it.
        self._slews = [0.0] * netlist.net_count
        for each in netlist.instances:
            for pin, net in each.outputs:
                slews = (self._look_up(arc, each, net) for arc in each.cell.pins[pin].slews)
                self._slews[net] = max(slews, default=0)

    def energy(
        self, changes: Sequence[float], nanoseconds: float, states: Mapping[int, Shares]
    ) -> Energy:
        """`changes` has each net's rises and falls in that time.

        `states` has the shares of each instance whose cell has `state_bits`, by its place.
        """
        netlist = self._netlist
        half_v_squared = netlist.library.voltage**2 / 2
        driven = [net for each in netlist.instances for _, net in each.outputs]
        outside = [net for nets in netlist.inputs.values() for net in nets]
        switching, ports = (
            half_v_squared * sum(changes[net] * self._loads[net] for net in nets)
            for nets in (driven, outside)
        )
        placed = [(each, states.get(place, ())) for place, each in enumerate(netlist.instances)]
        internal = sum(
            changes[net] * self._inside(each, each.cell.pins[pin], net, changes, shares)
            for each, shares in placed
            for pin, net in each.nets.items()
            if changes[net]
        )
        leakage = nanoseconds * sum(
            power * _chance(when, shares)
            for each, shares in placed
            for power, when in each.cell.leakage
        )
        return Energy(switching, ports, internal, leakage)

    def _inside(
        self, instance: Instance, pin: Pin, net: int, changes: Sequence[float], shares: Shares
    ) -> float:
        """What one change of the pin costs inside its cell, from all the supplies."""
        supplies = defaultdict(list)
        for arc in pin.energies:
            supplies[arc.supply].append(arc)
        total = 0.0
        for arcs in supplies.values():
            if pin.function:
                weights = _by_cause(arcs, pin.function, instance, changes, shares)
            else:
                weights = _by_state(arcs, shares)
            total += sum(
                weight * self._look_up(arc, instance, net)
                for weight, arc in zip(weights, arcs, strict=True)
            )
        return total

    def _look_up(self, arc: Arc, instance: Instance, net: int) -> float:
        return arc.at(self._slews[instance.nets.get(arc.cause, net)], self._loads[net])


def _by_cause(
    arcs: Sequence[Arc],
    function: Function,
    instance: Instance,
    changes: Sequence[float],
    shares: Shares,
) -> list[float]:
    """The inputs share an output's changes, by how often each changes and gets through."""
    weights = [
        (changes[instance.nets[arc.cause]] if arc.cause in instance.nets else 0)
        * (_sensitivity(function, arc.cause) if arc.when is None else _chance(arc.when, shares))
        for arc in arcs
    ]
    whole = sum(weights)
    return [weight / whole if whole else 1 / len(arcs) for weight in weights]


def _by_state(arcs: Sequence[Arc], shares: Shares) -> list[float]:
    """An input's tables hold in some states each. Those that hold in the same ones are averaged."""
    conditions = [arc.when for arc in arcs]
    return [_chance(when, shares) / conditions.count(when) for when in conditions]


def _chance(when: Condition | None, shares: Shares) -> float:
    return 1 if when is None else sum(shares[state] for state in when)


@functools.cache
def _sensitivity(function: Function, pin: str) -> float:
    """A flip-flop's output is a function of its state, and of no pin."""
    return function.sensitivity(pin) if pin in function.names else 1
