"""What a Liberty file says of one cell: its logic, its loads, and its tables.

Everything is in nanoseconds, picofarads, volts and picojoules, and so power is in milliwatts.
"""

import bisect
import statistics
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ringsmith.asic.liberty import Group, columns_of, names_in, truth_table, words
from ringsmith.asic.states import MOST_BITS, Condition, States

_AXES = {
    "input_net_transition": "slew",
    "input_transition_time": "slew",
    "total_output_net_capacitance": "load",
}


class Units(NamedTuple):
    """The library's, in ours."""

    time: float
    capacitance: float
    voltage: float
    leakage: float


class Function(NamedTuple):
    names: tuple[str, ...]  # of pins, or of a flip-flop's state
    table: int

    def sensitivity(self, name: str) -> float:
        """The chance that it follows a change of that input."""
        bit, rows = 1 << self.names.index(name), range(1 << len(self.names))
        return statistics.mean((self.table >> row ^ self.table >> (row ^ bit)) & 1 for row in rows)


@dataclass(frozen=True)
class Table:
    axes: tuple[tuple[str, Sequence[float]], ...]  # each one's variable and its points
    values: Sequence[float]  # the last axis runs fastest

    def at(self, slew: float, load: float) -> float:
        """Interpolates linearly between the table's points, and extrapolates beyond them."""
        corners = [(0, 1.0)]
        for meaning, points in self.axes:
            if len(points) > 1:
                x = {"slew": slew, "load": load}.get(meaning, points[0])
                low = bisect.bisect(points, x, 1, len(points) - 1) - 1
                beyond = (x - points[low]) / (points[low + 1] - points[low])
                corners = [
                    (place * len(points) + low + step, weight * share)
                    for place, weight in corners
                    for step, share in enumerate((1 - beyond, beyond))
                ]
        return sum(self.values[place] * weight for place, weight in corners)


@dataclass(frozen=True)
class Arc:
    """A figure for a change of a pin, which a change of the pin `cause` brings about."""

    cause: str
    edges: Sequence[Table]  # for a rise and for a fall
    when: Condition | None = None  # of an energy that depends on the cell's state
    supply: str = ""  # the rail that an energy is drawn from

    def at(self, slew: float, load: float) -> float:
        """The mean of a rise and a fall, since a net has as many of one as of the other."""
        return sum(edge.at(slew, load) for edge in self.edges) / len(self.edges)


@dataclass(frozen=True)
class Pin:
    capacitance: float
    function: Function | None  # of an output
    delays: Sequence[Arc]
    slews: Sequence[Arc]
    energies: Sequence[Arc]


@dataclass(frozen=True)
class FlipFlop:
    state: str
    inverse: str
    functions: Mapping[str, Function]  # clocked_on and next_state, and perhaps clear and preset


class Leakage(NamedTuple):
    power: float
    when: Condition | None = None


@dataclass(frozen=True, eq=False)
class Cell:
    name: str
    area: float
    leakage: Sequence[Leakage]  # the sum of those that hold
    pins: Mapping[str, Pin]
    flip_flop: FlipFlop | None
    state_bits: Sequence[str]  # the lowest first; none, if no figure depends on the state

    def is_clocked_by(self, pin: str) -> bool:
        clock = self.flip_flop.functions.get("clocked_on") if self.flip_flop else None
        return clock is not None and pin in clock.names


class CellReader:
    """What is wrong with a cell raises `ValueError`."""

    def __init__(self, library: Group, units: Units) -> None:
        self._defaults, self._units = library.attributes, units
        self._templates = {
            (each.kind, each.name): each.attributes
            for each in library.groups
            if each.kind.endswith("_template")
        }

    def cell(self, group: Group) -> Cell:
        if "area" not in group.attributes:
            raise ValueError("it has no area")
        states = States(group)
        pins = {
            name: self._pin(name, pin, states)
            for pin in group.all("pin")
            for name in words(pin.name)
        }
        leakage = self._leakage(group, states)
        conditions = [each.when for each in leakage]
        conditions += [arc.when for pin in pins.values() for arc in pin.energies]
        bits = states.bits if any(when is not None for when in conditions) else []
        area = number(group.attributes["area"])
        return Cell(group.name, area, leakage, pins, _flip_flop(group.first("ff")), bits)

    def _leakage(self, cell: Group, states: States) -> list[Leakage]:
        """`cell_leakage_power` is for the states that no `leakage_power` covers."""
        supplies = defaultdict(list)
        for group in cell.all("leakage_power"):
            supplies[group.attributes.get("related_pg_pin")].append(group.attributes)
        found = [
            Leakage(number(said.get("value", "0")) * self._units.leakage, when)
            for groups in supplies.values()
            for said, when in zip(
                groups, states.conditions([said.get("when") for said in groups]), strict=True
            )
        ]
        whens = [said.get("when") for groups in supplies.values() for said in groups]
        if all(whens):
            default = self._defaults.get("default_cell_leakage_power", "0")
            power = number(cell.attributes.get("cell_leakage_power", default))
            found.append(
                Leakage(power * self._units.leakage, states.conditions([*whens, None])[-1])
            )
        return found

    def _pin(self, name: str, pin: Group, states: States) -> Pin:
        said, units = pin.attributes, self._units
        default = self._defaults.get(f"default_{said.get('direction')}_pin_cap", "0")
        either = said.get("capacitance", default)
        edges = [number(said.get(f"{edge}_capacitance", either)) for edge in ("rise", "fall")]

        def timings(figure: str) -> list[Arc]:
            return [
                arc
                for group in pin.all("timing")
                for arc in self._arcs(name, group, figure, "lu_table_template", units.time)
            ]

        return Pin(
            capacitance=statistics.mean(edges) * units.capacitance,
            function=function(said["function"]) if "function" in said else None,
            delays=timings("cell_{}"),
            slews=timings("{}_transition"),
            energies=self._energies(name, pin, states),
        )

    def _energies(self, name: str, pin: Group, states: States) -> list[Arc]:
        unit = self._units.capacitance * self._units.voltage**2
        is_output = "function" in pin.attributes
        alternatives = defaultdict(list)
        for group in pin.all("internal_power"):
            for arc in self._arcs(name, group, "{}_power", "power_lut_template", unit):
                through = (arc.cause, name) if is_output else None
                alternatives[arc.supply, through].append((arc, group.attributes.get("when")))
        return [
            replace(arc, when=condition)
            for (_, through), arcs in alternatives.items()
            for (arc, _), condition in zip(
                arcs, states.conditions([when for _, when in arcs], through), strict=True
            )
        ]

    def _arcs(self, name: str, group: Group, figure: str, template: str, unit: float) -> list[Arc]:
        """`figure` is the name of its tables, with a place for the edge. `power` is for both."""
        found = [group.first(figure.format(e)) or group.first("power") for e in ("rise", "fall")]
        edges = [self._table(each, template, unit) for each in found if each]
        said = group.attributes
        causes = words(said.get("related_pin", name)) if edges else []
        return [Arc(each, edges, supply=said.get("related_pg_pin", "")) for each in causes]

    def _table(self, table: Group, template: str, unit: float) -> Table:
        said = self._templates.get((template, table.name), {}) | table.attributes
        axes, size = [], 1
        for k in "123":
            if f"variable_{k}" in said:
                meaning = _AXES.get(said[f"variable_{k}"], "")
                scale = self._units.time if meaning == "slew" else self._units.capacitance
                points = [number(each) * scale for each in words(said.get(f"index_{k}", ""))]
                if points != sorted(set(points)):
                    raise ValueError(f"an index of its {table.kind} does not rise")
                axes.append((meaning, points))
                size *= len(points)
        values = [number(each) * unit for each in words(said.get("values", ""))]
        if not 0 < len(values) == size:
            raise ValueError(f"its {table.kind} has {len(values)} values for {size} points")
        return Table(tuple(axes), values)


def function(expression: str) -> Function:
    names = names_in(expression)
    if len(names) > MOST_BITS:
        raise ValueError(f"{expression!r} has more than {MOST_BITS} inputs")
    return Function(tuple(names), truth_table(expression, columns_of(names)))


def number(text: str) -> float:
    try:
        if abs(value := float(text)) < float("inf"):
            return value
    except ValueError:
        pass
    raise ValueError(f"{text[:30]!r} is no number")


def _flip_flop(group: Group | None) -> FlipFlop | None:
    if group is None:
        return None
    state, inverse = words(group.name)
    roles = ("clocked_on", "next_state", "clear", "preset")
    said = group.attributes
    return FlipFlop(state, inverse, {role: function(said[role]) for role in roles if role in said})
