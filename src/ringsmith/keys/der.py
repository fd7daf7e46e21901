"""DER as a tree of tagged values.

asn1crypto's typed structures take only the algorithms that it knows, and pass over extra fields, so
this uses its parser alone. Its errors can quote a key, and none of their text is kept.
"""

import contextlib
import re
from dataclasses import dataclass, field

from asn1crypto import core, parser

INTEGER, BITS, OCTETS, OID, SEQUENCE = 0x02, 0x03, 0x04, 0x06, 0x30
JUNK = 0xFF  # stands as the tag of bytes that are no value
_LONGEST_OID = 64
_MOST_VALUES = 256  # side by side; each one costs a copy of what follows it


class ShapeError(Exception):
    """The value is not the structure that was tried."""


class ForbiddenError(Exception):
    """It is that structure, with something that the standards forbid. The text names that."""


@dataclass(frozen=True)
class Value:
    tag: int
    contents: bytes = field(repr=False)

    def children(self) -> list["Value"]:
        return values(self.contents)

    def fields(self, tags: bytes, part: str) -> list["Value"]:
        """The children, whose tags must match this regular expression."""
        children = self.children()
        if not (matched := re.match(tags, bytes(each.tag for each in children), re.DOTALL)):
            raise ShapeError
        if matched.end() < len(children):
            raise ForbiddenError(f"an extra field in its {part}")
        return children

    def dotted(self) -> str:
        """An OID in dotted form. Its length is limited, as decoding takes quadratic time."""
        if not 0 < len(self.contents) <= _LONGEST_OID or self.contents[-1] & 0x80:
            raise ShapeError
        if re.search(rb"(?<![\x80-\xff])\x80", self.contents):  # an arc with leading zeros
            raise ShapeError
        return str(core.ObjectIdentifier(contents=self.contents).dotted)

    def whole_bytes(self, part: str) -> bytes:
        """The bytes of a BIT STRING, which may have no unused bits."""
        if not self.contents:
            raise ShapeError
        if self.contents[0]:
            raise ForbiddenError(f"unused bits in its {part}")
        return self.contents[1:]


def values(data: bytes) -> list[Value]:
    """The DER values that follow one another in `data`.

    An unreadable rest comes last, as `JUNK`.
    """
    found: list[Value] = []
    while data and len(found) < _MOST_VALUES:
        value, data = _split(data)
        found.append(value)
    return [*found, Value(JUNK, data)] if data else found


def is_whole(data: bytes) -> bool:
    """Whether it is one value, with nothing after it."""
    value, rest = _split(data)
    return value.tag != JUNK and not rest


def _split(data: bytes) -> tuple[Value, bytes]:
    # No key has a long tag or an indefinite length, and a long tag takes quadratic time.
    if data[0] & 0x1F != 0x1F and data[1:2] != b"\x80":
        with contextlib.suppress(ValueError):
            *_, header, contents, _ = parser.parse(data)
            return Value(data[0], contents), data[len(header) + len(contents) :]
    return Value(JUNK, data), b""


def encoded(tag: int, *parts: bytes) -> bytes:
    return bytes(parser.emit(tag >> 6, tag >> 5 & 1, tag & 0x1F, b"".join(parts)))


def encoded_oid(dotted: str) -> bytes:
    return bytes(core.ObjectIdentifier(dotted).dump())
