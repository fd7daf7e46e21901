"""Where the engine keeps things: rows of 32 bytes in the store, operands, and slots."""

from dataclasses import dataclass, replace
from enum import IntEnum

from ringsmith.microcode import Buffer, Facts

ROW_BYTES = 32
_FOREIGN = 256  # while a command works on somebody else's public key, its rows have this offset


@dataclass(frozen=True)
class Place:
    """A buffer, or the part of it that goes with the loop's counter."""

    buffer: Buffer
    stride: int = 0
    ahead: int = 0  # counts from i + 1. What is read past the last part is ignored
    column: int = 0  # for an entry of A: how far apart the columns lie, if they are kept
    polarity: int = 0  # of a slot: see rs_engine_slots

    @property
    def start(self) -> int:
        return self.buffer.start + self.ahead * self.stride

    @property
    def size(self) -> int:
        return self.stride or self.buffer.size

    def each(self, stride: int = 1, ahead: int = 0) -> "Place":
        return replace(self, stride=stride, ahead=ahead)

    def part(self, number: int, size: int = 1) -> "Place":
        return replace(self, buffer=self.buffer.part(number * size, size))

    def in_column(self, row: int, rows: int) -> "Place":
        return replace(self.part(row), column=rows)

    def __call__(self, facts: Facts) -> Buffer:
        found = self.buffer
        if self.column and facts.get("KeepsMatrix"):
            found = replace(found, start=found.start + facts["i"] * self.column)
        if self.stride:
            offset = (facts["i"] + self.ahead) * self.stride
            found = found.part(min(offset, found.size - self.stride), self.stride)
        if found.memory == "store" and facts.get("foreign"):
            return replace(found, start=found.start | _FOREIGN)
        return found


def rows(name: str, start: int, size: int = 1, *, secret: bool = True) -> Place:
    return Place(Buffer(name, "store", start, size, secret))


def key_rows(name: str, start: int, size: int = 1) -> Place:
    return Place(Buffer(name, "store", start, size, secret=True, lasting=True))


def operands(name: str, start: int, size: int = 1, *, secret: bool = True) -> Place:
    return Place(Buffer(name, "operands", start, size, secret))


def slots(name: str, start: int, size: int = 1, *, polarity: int, secret: bool = True) -> Place:
    return Place(Buffer(name, "slots", start, size, secret), polarity=polarity)


# The store's three regions. Row 0 stands for "not stored".
KEM_SECRETS = key_rows("the KEM key's secrets", 1, 49)
KEM_PUBLIC = key_rows("the KEM key's public part", 96, 50)
DSA_SECRETS = key_rows("the signing key's secrets", 50, 46)
DSA_PUBLIC = key_rows("the signing key's public part and t0", 146, 187)
SCRATCH = rows("scratch", 333, 179)


class Option(IntEnum):
    """What the condition `Built` asks for, as rs_engine_pkg::option_e numbers them."""

    WITH_KEM = 0
    WITH_EXPORT = 1
    WITH_CHECK = 2
    WITH_GENERATOR = 3
    WITH_65 = 4
    WITH_87 = 5
