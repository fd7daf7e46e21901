"""What a program is made of. It reads from top to bottom, however its units overlap in time."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum

Facts = Mapping[str, int]  # the loops' counters, and the conditions that a command settles
Fields = Mapping[str, int | str]  # of an instruction; a word names a constant of the RTL


@dataclass(frozen=True)
class Buffer:
    """Some cells of a memory. Buffers may overlap, and a write to one then spoils the other."""

    name: str
    memory: str
    start: int = 0
    size: int = 1
    secret: bool = False
    lasting: bool = False  # it may outlast a command, and is then wiped by zeroise

    @property
    def end(self) -> int:
        return self.start + self.size

    def part(self, offset: int, size: int = 1) -> "Buffer":
        if offset < 0 or offset + size > self.size:
            raise ValueError(f"{self.name} has no cells {offset} to {offset + size - 1}")
        return replace(self, start=self.start + offset, size=size)


Place = Buffer | Callable[[Facts], Buffer]
Cell = tuple[str, int]


def cells(places: Sequence[Place], facts: Facts) -> dict[Cell, Buffer]:
    buffers = (each if isinstance(each, Buffer) else each(facts) for each in places)
    return {(each.memory, at): each for each in buffers for at in range(each.start, each.end)}


@dataclass(frozen=True)
class Step:
    """One instruction of one unit."""

    unit: str
    text: str
    source: str  # where the standard has it
    fields: Fields
    reads: Sequence[Place] = ()
    writes: Sequence[Place] = ()
    wipes: Sequence[Place] = ()


@dataclass(frozen=True)
class Routine:
    name: str


@dataclass(frozen=True)
class Jump:
    target: str
    condition: str | None = None
    wanted: bool = True  # it jumps if the condition holds, or else if it does not
    value: int = 1  # a condition holds if it has this value

    @property
    def said(self) -> str:
        return self.value.name if isinstance(self.value, Enum) else ""


@dataclass(frozen=True)
class Call:
    """A call of a routine. Calls do not nest."""

    target: str


@dataclass(frozen=True)
class Return:
    pass


@dataclass(frozen=True)
class Loop:
    counter: str  # runs from 0
    count: int


@dataclass(frozen=True)
class Repeat:
    loop: Loop
    start: int  # the line of the loop's first step


@dataclass(frozen=True)
class Stop:
    pass


Line = Step | Routine | Jump | Call | Return | Loop | Repeat | Stop


@dataclass(frozen=True)
class Entry:
    command: str  # as the datasheet names it
    code: int
    routine: str
    facts: Facts = field(default_factory=dict)
    given: Sequence[Buffer] = ()  # what earlier commands have left for it
    wipes_all: bool = False  # it may find a secret in any buffer, and must leave none


class Program:
    """Python's own `for` and `if` shape the text. `loop` and `jump` are left for the hardware."""

    def __init__(self, standard: str = "") -> None:
        self.standard = standard
        self.lines: list[Line] = []
        self.entries: list[Entry] = []

    def routine(self, name: str) -> None:
        """The routine before runs on into this one, unless it ends with a jump or a stop."""
        self.lines.append(Routine(name))

    def add(self, step: Step) -> None:
        self.lines.append(step)

    def jump(
        self, target: str, *, when: str | None = None, unless: str | None = None, value: int = 1
    ) -> None:
        self.lines.append(Jump(target, when or unless, not unless, value))

    def call(self, target: str) -> None:
        self.lines.append(Call(target))

    def go_back(self) -> None:
        self.lines.append(Return())

    def stop(self) -> None:
        self.lines.append(Stop())

    @contextlib.contextmanager
    def loop(self, counter: str, count: int) -> Iterator[None]:
        self.lines.append(loop := Loop(counter, count))
        start = len(self.lines)
        yield
        self.lines.append(Repeat(loop, start))

    @property
    def routines(self) -> dict[str, int]:
        """The line at which each routine starts."""
        return {each.name: at for at, each in enumerate(self.lines) if isinstance(each, Routine)}

    def steps(self, unit: str) -> dict[str, list[Step]]:
        """The unit's steps in each routine."""
        found: dict[str, list[Step]] = {}
        for each in self.lines:
            if isinstance(each, Routine):
                current = found[each.name] = []
            elif isinstance(each, Step) and each.unit == unit:
                current.append(each)
        return found


def described(line: Line) -> str:
    match line:
        case Step():
            return line.text
        case Loop():
            return f"for {line.counter} from 0 to {line.count - 1}:"
        case Repeat():
            return f"next {line.loop.counter}"
        case Jump(condition=None):
            return f"go to {line.target}"
        case Jump():
            test = f"{line.condition} {line.said}".strip()
            return f"{'if' if line.wanted else 'unless'} {test}, go to {line.target}"
        case Call():
            return f"call {line.target}"
        case Return():
            return "return"
    return "stop"


def line(algorithm: int, first: int, last: int | None = None) -> str:
    lines = f"line {first}" if last is None else f"lines {first}-{last}"
    return f"algorithm {algorithm}, {lines}"
