"""How a program lies in its core: the ROMs, and the tables that lead from one place to the next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ringsmith.microcode.notation import Jump, Program, Repeat, Step, Stop


class Segment(NamedTuple):
    routine: str
    words: Sequence[Step | None]  # None is a word of zeros
    address: int | None = None  # where it does not follow the one before


@dataclass(frozen=True)
class Rom:
    name: str  # also its unit's, if it serves only one
    instruction: str | Mapping[str, str]  # a packed struct, as `package::type`, or one by unit
    segments: Sequence[Segment]
    marked: bool = False  # each instruction has a one above it, as rs_sequencer wants
    constants: Sequence[str] = ()  # further packages whose names its steps use
    depth: int | None = None  # None for the power of two that its words need

    @property
    def instructions(self) -> Mapping[str, str]:
        """The type of each unit's instructions."""
        given = self.instruction
        return {self.name: given} if isinstance(given, str) else given

    @property
    def by_address(self) -> dict[int, tuple[str, Step | None]]:
        """Each word, with its routine."""
        found, address = {}, 0
        for segment in self.segments:
            address = address if segment.address is None else segment.address
            for word in segment.words:
                found[address], address = (segment.routine, word), address + 1
        return found


@dataclass(frozen=True)
class Constant:
    name: str
    value: int


@dataclass(frozen=True)
class Names:
    """An enumeration."""

    name: str
    members: Sequence[str]
    bits: int


@dataclass(frozen=True)
class Choice:
    """A function that the hardware evaluates: a `case` on its argument."""

    name: str
    argument: str
    bits: int  # of the argument and of the result
    conditions: Sequence[str]  # further arguments, a bit each
    cases: Mapping[str, str]
    otherwise: str


Symbol = Rom | Constant | Names | Choice


def routine_by_routine(program: Program, unit: str, instruction: str) -> Rom:
    """The ROM in the layout of rs_sequencer."""
    segments = [Segment(name, [*steps, None]) for name, steps in program.steps(unit).items()]
    return Rom(unit, instruction, segments, marked=True)


def in_order(program: Program, unit: str, instruction: str) -> Rom:
    return Rom(unit, instruction, [Segment(*each) for each in program.steps(unit).items()])


def routine_tables(program: Program, bits: int) -> list[Symbol]:
    """The routines' numbers, each command's first one, and which follows which."""
    names = {at: name for name, at in program.routines.items()}
    *_, last = names.values()
    first = {f"{bits}'d{each.code:d}": each.routine for each in program.entries}
    following = {name: _successor(program, at + 1, names, last) for at, name in names.items()}
    return [
        Constant("routines", len(names)),
        Names("routine", list(names.values()), bits),
        Choice("first_routine", "command", bits, (), first, last),
        Choice(
            "next_routine",
            "routine",
            bits,
            _conditions(program),
            {name: way for name, way in following.items() if way != last},
            last,
        ),
    ]


def step_table(program: Program, unit: str, name: str, bits: int) -> Choice:
    """Which of the unit's steps follows which. After its last comes the number of its steps."""
    own = [at for at, e in enumerate(program.lines) if isinstance(e, Step) and e.unit == unit]
    numbers = [f"{bits}'d{number}" for number in range(len(own) + 1)]
    names = dict(zip(own, numbers, strict=False))
    following = {names[at]: _successor(program, at + 1, names, numbers[-1]) for at in own}
    jumps = {
        step: way
        for (step, way), plain in zip(following.items(), numbers[1:], strict=True)
        if way != plain
    }
    return Choice(name, "step", bits, _conditions(program), jumps, "step + 1'b1")


def _successor(program: Program, at: int, names: Mapping[int, str], stopped: str) -> str:
    """The first line from `at` on that has a name, as an expression in the conditions."""
    if at in names:
        return names[at]

    def from_line(start: int) -> str:
        return _successor(program, start, names, stopped)

    match now := program.lines[at]:
        case Stop():
            return stopped
        case Repeat():
            return f"!last_{now.loop.counter} ? {from_line(now.start)} : {from_line(at + 1)}"
        case Jump(condition=None):
            return from_line(program.routines[now.target])
        case Jump():
            test = f"{'' if now.wanted else '!'}{now.condition}"
            return f"{test} ? {from_line(program.routines[now.target])} : {from_line(at + 1)}"
    return from_line(at + 1)


def _conditions(program: Program) -> list[str]:
    tested = {each.condition for each in program.lines if isinstance(each, Jump) and each.condition}
    counted = {f"last_{each.loop.counter}" for each in program.lines if isinstance(each, Repeat)}
    return sorted(tested | counted)
