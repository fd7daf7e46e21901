"""The engine's instructions, as rs_engine_pkg has them, under names that read like a standard."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ringsmith.catalogue.engine.memory import ROW_BYTES, Place, slots
from ringsmith.catalogue.engine.twiddles import Constant
from ringsmith.microcode import Buffer, Program, Step, overlap
from ringsmith.microcode.notation import Fields, Loop
from ringsmith.spec import Error

MOVER, ARITHMETIC, PACKER, CONTROL = "mover", "arithmetic", "packer", "control"
ANY, CONTEXT, ASKED = "AnyBytes", "ContextBytes", "AskedBytes"  # lengths that the hardware knows

# Shared resources: steps that use the same one are never reordered.
_STREAMS = {name: Buffer(name, name) for name in ("sponge", "in", "out", "hints")}
_SOURCES = {"FromIn": "in", "FromInLast": "in", "FromRandom": "sponge", "FromSponge": "sponge"}
_SINKS = {"ToSponge": "sponge", "ToOut": "out"}
_NOWHERE = slots("nothing", 0, polarity=0)

Source = Place | str  # the store, or one of rs_engine_pkg::source_e
Length = int | str | None  # in bytes; None for all of the place


class Tail(NamedTuple):
    kind: str = "NoTail"
    literal: int = 0
    next_i: bool = False


NO_TAIL, NONCE_BYTE, NONCE_WORD = Tail(), Tail("NonceByte"), Tail("NonceWord")


class Instructions(Program):
    def __init__(self) -> None:
        super().__init__()
        self._source = ""

    def cite(self, source: str) -> None:
        """Sets the place in the standard that the following steps implement."""
        self._source = source

    @contextlib.contextmanager
    def overlapped(self) -> Iterator[None]:
        """The steps within are put into an order that keeps the units busy."""
        start = len(self.lines)
        yield
        steps = [each for each in self.lines[start:] if isinstance(each, Step)]
        assert len(steps) == len(self.lines) - start
        before = self.lines[start - 1]
        occasions = [{"i": i} for i in range(before.count if isinstance(before, Loop) else 1)]
        self.lines[start:] = overlap.scheduled(steps, occasions, _cycles, excludes)

    @contextlib.contextmanager
    def for_each(self, count: int) -> Iterator[None]:
        with self.loop("i", count), self.overlapped():
            yield

    # The mover

    def take(self, text: str, source: str, into: Place | None, length: Length = None) -> None:
        self._move(text, source, "ToNone", {}, length, into)

    def absorb(
        self,
        text: str,
        source: Source,
        length: Length = None,
        *,
        opens: str = "GoesOn",
        tail: Tail = NO_TAIL,
        closes: bool = False,
        into: Place | None = None,
    ) -> None:
        fields: Fields = {
            "hash": opens,
            "tail": tail.kind,
            "literal": tail.literal,
            "closes": closes,
        }
        argument = _within("argument.absorb", fields) | ({"indexed": 1} if tail.next_i else {})
        self._move(text, source, "ToSponge", argument, length, into)

    def draw(self, name: str, into: Place) -> None:
        """The generator may borrow the sponge meanwhile, so no hash can be under way."""
        self.take(f"draw {name}", "FromRandom", into)

    def squeeze(self, text: str, into: Place, length: Length = None) -> None:
        self.take(text, "FromSponge", into, length)

    def unpack(
        self,
        text: str,
        source: Source,
        form: str,
        operand: Place,
        length: Length = None,
        *,
        into: Place | None = None,
    ) -> None:
        argument = _within("argument.polynomial", {"format": form, **_operand(operand)})
        length = ANY if source == "FromSponge" else length
        self._move(text, source, "ToOperand", argument, length, into, writes=[operand])

    def give(
        self, text: str, source: Source, length: Length = None, *, otherwise: Place | None = None
    ) -> None:
        """It gives `otherwise` instead if a comparison has failed."""
        self._move(text, source, "ToOut", _mask(source, otherwise), length, None, reads=otherwise)

    def compare(self, text: str, one: Place, other: Place, length: Length = None) -> None:
        self._move(text, one, "ToNone", _mask(one, other), length, None, reads=other)

    def clear(self, text: str, place: Place) -> None:
        fields: Fields = {"moves": 1, "source": "FromZero", "row": place.start, "rows": place.size}
        self.add(Step(MOVER, text, "", fields, wipes=[place]))

    def _move(
        self,
        text: str,
        source: Source,
        sink: str,
        argument: Fields,
        length: Length,
        into: Place | None,
        reads: Place | None = None,
        writes: Sequence[Place] = (),
    ) -> None:
        stored, kind = (source, "FromStore") if isinstance(source, Place) else (into, source)
        if length is None:
            assert stored
            length = stored.size * ROW_BYTES
        if isinstance(length, int):
            length = f"Bytes{length}" if length % ROW_BYTES else length // ROW_BYTES
        where = {"row": stored.start, "indexed": stored.stride > 0} if stored else {}
        fields = {"moves": 1, "source": kind, "sink": sink, "rows": length, **where, **argument}
        streams = [_STREAMS[each] for each in (_SOURCES.get(kind), _SINKS.get(sink)) if each]
        read = [each for each in (source, reads) if isinstance(each, Place)]
        written: list[Place | Buffer] = [*streams, *writes, *([into] if into else [])]
        self.add(Step(MOVER, text, self._source, fields, read, written))

    # The arithmetic

    def load(self, text: str, u: Place, operand: Place, *, adds: bool = False) -> None:
        self._pass(text, "Load", u, None, operand=operand, addend="AddU" if adds else "AddZero")

    def transform(self, name: str, u: Place, operand: Place) -> None:
        self.load(f"load {name}", u, operand)
        self._pass(f"NTT({name})", "Forward", u, u, addend="AddU", alike=True)

    def inverse(self, text: str, u: Place, v: Place | None = None) -> None:
        """A twist finishes it."""
        self._pass(text, "Inverse", u, v or u, addend="AddU", alike=True)

    def times_x(self, text: str, u: Place, v: Place) -> None:
        self._pass(text, "TimesX", u, v, alike=True)

    def multiply(
        self,
        text: str,
        u: Place,
        v: Place,
        operand: Place,
        addend: str = "AddU",
        *,
        by: str = "Product",
        subtracts: bool = False,
        result: Place | None = None,
    ) -> None:
        """A result takes the operand's place."""
        assert not result or result.start == operand.start
        self._pass(text, by, u, v, operand, addend, subtracts, result)

    def scale(
        self,
        text: str,
        v: Place,
        by: Constant | str,
        *,
        plus: Place | None = None,
        subtracts: bool = False,
        into: Place | None = None,
        result: Place | None = None,
    ) -> None:
        """Multiplies by a constant or a twist.

        The product goes `into` a slot, to an operand, or both.
        """
        operation, constant = (by, 0) if isinstance(by, str) else ("Scale", by)
        u, addend = plus or into, "AddU" if plus else "AddZero"
        self._pass(text, operation, u, v, None, addend, subtracts, result, constant, bool(into))

    def fill(self, text: str, slot: Place, operand: Place) -> None:
        fields: Fields = {"operation": "Fill", "u_plus_i": 1, "to_u": 1, "to_operand": 1}
        step = {"unit": "Pass", **fields, "u": slot.start, **_operand(operand)}
        self.add(Step(ARITHMETIC, text, "", step, wipes=[slot, operand]))

    def _pass(
        self,
        text: str,
        operation: str,
        u: Place | None,
        v: Place | None,
        operand: Place | None = None,
        addend: str = "AddZero",
        subtracts: bool = False,
        result: Place | None = None,
        constant: int = 0,
        to_u: bool = True,
        *,
        alike: bool = False,
    ) -> None:
        """Adds a pass.

        With `alike`, u and v must have one polarity, and otherwise opposite ones.
        """
        polarity = u.polarity if u else 1 - (v or _NOWHERE).polarity
        assert not v or (v.polarity == polarity) == alike, text
        fields: Fields = {
            "unit": "Pass",
            "operation": operation,
            **_slot("u", u or _NOWHERE),
            **_slot("v", v or _NOWHERE),
            "polarity": polarity,
            "addend": addend,
            "subtracts": subtracts,
            "to_u": to_u,
            "to_operand": bool(result),
            "constant": constant,
            **_operand(operand or result or _NOWHERE),
        }
        added = u if addend == "AddU" and not alike else None
        reads = [each for each in (added, v, operand) if each]
        writes = [each for each in (u if to_u else None, result) if each]
        self.add(Step(ARITHMETIC, text, self._source, fields, reads, writes))

    # The packer

    def pack(
        self,
        text: str,
        operand: Place,
        form: str,
        into: Place | None = None,
        hints: str = "NoHints",
    ) -> None:
        """Encodes an operand `into` the store. Without that, it only checks the operand."""
        where = {"row": into.start, "indexed": into.stride > 0, "rows": into.size} if into else {}
        polynomial = _within("polynomial", {"format": form, **_operand(operand)})
        fields = {"unit": "Pack", "hints": hints, **where, **polynomial}
        writes: list[Place | Buffer] = [into] if into else []
        writes += [_STREAMS["hints"]] * (hints != "NoHints")
        self.add(Step(PACKER, text, self._source, fields, [operand], writes))

    # Control

    def order(self, text: str, order: str, **fields: int | str) -> None:
        whole = {"unit": "Control", "order": order, "wanted": 1, **fields}
        self.add(
            Step(CONTROL, text, "", whole, writes=[_STREAMS["sponge"]] * (order == "SetNonce"))
        )

    def nonce(self, value: int) -> None:
        self.order(f"nonce = {value}", "SetNonce", number=value)

    def note(self, error: Error, when: str = "Always", reason: int = 0, said: str = "") -> None:
        """The first error stands."""
        text = f"{'' if when == 'Always' else f'if {when}, '}report {said or error.name}"
        self.order(text, "Note", condition=when, number=reason << 4 | error)

    def constant(self, text: str, data: bytes, *, opens: str = "GoesOn") -> None:
        """Absorbs two bytes."""
        self.nonce(int.from_bytes(data, "little"))
        self.absorb(text, "FromZero", 0, opens=opens, tail=NONCE_WORD)


def excludes(one: Step, other: Step) -> bool:
    """The store has one port for writes, and a challenge cannot wait for that of the operands."""
    return (_stores(one) and _stores(other)) or any(
        a.fields.get("argument.polynomial.format") == "Challenge" and b.fields.get("to_operand")
        for a, b in ((one, other), (other, one))
    )


def _stores(step: Step) -> bool:
    return bool(step.fields.get("row")) and step.fields.get("source") != "FromStore"


def _cycles(step: Step) -> int:
    """Estimates for the preset `balanced`, which only steer the order."""
    fields = step.fields
    if step.unit == MOVER:
        words = 8 * rows if isinstance(rows := fields["rows"], int) else 16
        if fields["sink"] == "ToOperand":
            form = str(fields["argument.polynomial.format"])
            return _SAMPLED.get(form, 330) if fields["source"] == "FromSponge" else 280
        return 5 * words if fields["sink"] == "ToSponge" else words + 110 * (words <= 16)
    if step.unit == ARITHMETIC:
        return 500 if fields["operation"] in ("Forward", "Inverse") else 145
    return 330 if step.unit == PACKER else 1


_SAMPLED = {"DsaUniform": 880, "Mask": 820, "KemUniform": 530, "Challenge": 600, "Bounded": 450}


def _within(name: str, fields: Fields) -> dict[str, int | str]:
    return {f"{name}.{key}": value for key, value in fields.items()}


def _slot(name: str, place: Place) -> Fields:
    return {name: place.start, f"{name}_plus_i": place.stride > 0}


def _operand(place: Place) -> Fields:
    index = "PlusColumn" if place.column else "PlusI" if place.stride else "Fixed"
    return {"operand": place.start, "index": index}


def _mask(one: Source, other: Place | None) -> Fields:
    return {"argument.mask": one.start ^ other.start} if other and isinstance(one, Place) else {}
