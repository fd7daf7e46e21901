"""The instructions of `mlkem`'s two units, and where its buffers lie."""

from collections.abc import Sequence
from dataclasses import replace

from ringsmith.microcode import Buffer, Place, Program, Step
from ringsmith.microcode.notation import Fields
from ringsmith.model import mlkem

MOVES, PASSES = "moves", "passes"
SCRATCH = 128  # the store's upper half, in rows of 32 bytes
_QUEUED = 64  # operands of one command, at most
SPONGE = Buffer("the sponge's state", "sponge", secret=True)
OPERANDS = Buffer("the operands", "operands", size=_QUEUED)


def slot(name: str, number: int) -> Buffer:
    return Buffer(name, "slots", number, secret=True)


class Store:
    """A polynomial has as many rows as a coefficient has bits."""

    def __init__(self, p: mlkem.ParameterSet) -> None:
        def rows(name: str, start: int, size: int = 1, *, secret: bool = False) -> Buffer:
            return Buffer(name, "store", start, size, secret, lasting=start < SCRATCH)

        self.s = rows("s", 1, 12 * p.k, secret=True)
        self.t = rows("t", self.s.end, 12 * p.k)
        self.rho = rows("rho", self.t.end)
        self.h = rows("h", self.rho.end)
        self.z = rows("z", self.h.end, secret=True)
        self.dk = [self.s, self.t, self.rho, self.h, self.z]

        self.c = rows("c", SCRATCH, p.du * p.k + p.dv, secret=True)  # c' is secret until it is sent
        self.m = rows("m", SCRATCH + self.z.start, secret=True)
        self.d = replace(self.m, name="d")
        self.rejection = rows("K_bar", self.m.end, secret=True)  # an even row, which K follows
        self.shared_key = rows("K", self.rejection.end, secret=True)
        self.coins = rows("r", self.shared_key.end, secret=True)
        self.sigma = replace(self.coins, name="sigma")
        self.scratch = rows("scratch", SCRATCH, self.coins.end - SCRATCH)

    def encrypted(self, offset: int, size: int) -> Place:
        """Part of a new ciphertext. In a decapsulation, it is compared with c and not written."""
        return self.c.part(offset, size)


def of_ek(held: Buffer) -> Place:
    """An encapsulation has its own ek and hash, exactly above the held ones."""
    sent = replace(held, name=f"the sent {held.name}", start=held.start + SCRATCH)
    return lambda facts: sent if facts.get("encaps") else held


def rows_of(*buffers: Buffer) -> Fields:
    """They lie one after the other."""
    return {"row": buffers[0].start, "more_rows": buffers[-1].end - buffers[0].start - 1}


def opening(function: str, *, short: bool) -> Fields:
    return {"sink": "ToSponge", "opens": 1, "hash": function, "short_message": short}


def closing(*tail: int) -> Fields:
    value = int.from_bytes(bytes(tail), "little")
    return {"sink": "ToSponge", "closes": 1, "tail": value, "tail_keep": 2 ** len(tail) - 1}


class Writer(Program):
    def __init__(self) -> None:
        super().__init__("FIPS 203")
        self._queued = 0

    def operand(self, name: str, *, secret: bool = True) -> Buffer:
        """The next polynomial in the queue from the mover to the arithmetic."""
        self._queued += 1
        return Buffer(name, OPERANDS.memory, self._queued % _QUEUED, secret=secret)

    def move(
        self,
        text: str,
        source: str,
        *fields: Fields,
        reads: Sequence[Place] = (),
        writes: Sequence[Place] = (),
        wipes: Sequence[Place] = (),
    ) -> None:
        """It uses the sponge's state as its fields say."""
        joined = {name: value for each in fields for name, value in each.items()}
        absorbs = joined.get("sink") == "ToSponge"
        goes_on = joined.get("source") == "FromSponge" or (absorbs and not joined.get("opens"))
        reads, writes = [*reads, *[SPONGE] * goes_on], [*writes, *[SPONGE] * absorbs]
        if SPONGE in wipes:
            reads, writes = [], []
        self.add(Step(MOVES, text, source, joined, reads, writes, wipes))

    def transform(
        self, text: str, source: str, target: Buffer, operand: Buffer | None = None
    ) -> None:
        """Forward, of an operand. Without one it is the inverse, which leaves ByTwist to do."""
        walk = "Forward" if operand else "Inverse"
        fields: Fields = {"walk": walk, "u": target.start, "v": target.start, "addend": "AddSlot"}
        self.add(Step(PASSES, text, source, fields, [operand or target], [target]))

    def each(
        self,
        text: str,
        source: str,
        u: Buffer,
        v: Buffer,
        factor: str,
        *,
        adds: bool = False,
        operand: Buffer | None = None,
        minus: bool = False,
        into_v: Buffer | None = None,
        gives: tuple[str, Place] | None = None,
    ) -> None:
        """u = u + v factor, where `adds` keeps u. The operand is the factor, or else the addend.

        `gives` is the format and the place of a result that leaves in place of replacing u.
        """
        is_factor = factor in ("ByEven", "ByOdd")
        fields: Fields = {
            "u": u.start,
            "v": v.start,
            "factor": factor,
            "addend": "AddSlot"
            if adds
            else "AddZero"
            if is_factor or not operand
            else "AddOperand",
            "subtracts": minus,
            "target": "IntoResult" if gives else "IntoV" if into_v else "IntoU",
            "format": gives[0] if gives else 0,
        }
        reads = [v, *[u] * adds, *([operand] if operand else [])]
        self.add(Step(PASSES, text, source, fields, reads, [gives[1] if gives else into_v or u]))
