"""The program of `mlkem:masked=yes`, where it differs from the plain one.

The key's s is held in shares modulo q, and all else in Boolean shares. A decapsulation keeps its
new ciphertext, and compares it twice. Each verdict makes a choice of its own between K and K_bar,
so one flipped bit in either cannot let K out.
"""

from dataclasses import replace

from ringsmith.catalogue.mlkem import program as plain
from ringsmith.catalogue.mlkem.instructions import PASSES, SCRATCH, Store, rows_of
from ringsmith.catalogue.mlkem.program import IN, KEEP, OUT, SQUEEZE, SUM, WIPE, ZEROS, queue
from ringsmith.microcode import Buffer, Microcode, Place, Program, Step, line
from ringsmith.microcode.layout import Constant, Symbol
from ringsmith.microcode.notation import Fields
from ringsmith.model import mlkem

_OPERANDS = 4


class _Store(Store):
    def __init__(self, p: mlkem.ParameterSet) -> None:
        super().__init__(p)
        # These two take the place of the ek that an encapsulation is sent.
        self.remade = replace(self.c, name="c'", start=SCRATCH + self.t.start)
        self.bare_s = replace(self.c, name="the bare s", size=self.s.size)
        self.first_choice = replace(self.coins, name="the first choice", start=self.coins.end)
        self.choice = replace(self.coins, name="the choice", start=self.first_choice.end)
        self.scratch = replace(self.scratch, size=self.choice.end - SCRATCH)

    def encrypted(self, offset: int, size: int) -> Place:
        return lambda facts: (self.c if facts["encaps"] else self.remade).part(offset, size)


class _MaskedKem(plain.Kem):
    STORE, PUBLIC_FORM = _Store, "Bare"
    store: _Store

    def __init__(self, k: int, export_key: bool) -> None:
        super().__init__(k, _OPERANDS, export_key)
        self.entries = [
            replace(each, routine="UnmaskKey") if each.routine == "GiveDk" else each
            for each in self.entries
        ]

    def _move_key(self, export_key: bool) -> None:
        at = self.store
        rest, computed = at.dk[1:], replace(at.coins, name="the hash of ek", secret=False)
        self.routine("TakeDk")
        for j in range(self.p.k):
            s, rows = self.operand(f"s[{j}]"), {"more_rows": 11}
            fields = ({"source": "FromIn"}, rows, queue("Bare", shared=True))
            self.move(f"take s[{j}]", line(18, 1), *fields, writes=[s])
            self._remask(s, j)
        self.move("take the rest of dk", line(18, 2, 4), IN, rows_of(*rest), writes=rest)
        self._absorb_ek("section 7.3")
        self.move("squeeze", "section 7.3", SQUEEZE, KEEP, rows_of(computed), writes=[computed])
        self._compare("compare that with h", "section 7.3", at.h, computed)
        self.jump("WipeKey", when="bad_key")
        self.jump("WipeScratch")

        self.routine("UnmaskKey")
        for j in range(self.p.k if export_key else 0):
            given = ("Bare", at.bare_s.part(12 * j, 12))
            self._alone(f"unmask s[{j}]", self._held(j), given)

        self.routine("GiveDk")
        if export_key:
            self.move("give s", line(16, 4), rows_of(at.bare_s), OUT, reads=[at.bare_s])
            self.move("give the rest of dk", line(16, 4), rows_of(*rest), OUT, reads=rest)
        self.jump("WipeScratch")

    def _give_results(self) -> None:
        at, source = self.store, line(18, 9, 11)
        self.routine("GiveCiphertext")
        self.move("give c", line(17, 3), rows_of(at.c), OUT, reads=[at.c])

        self.routine("GiveSharedKey")
        self._compare("compare c' with c", source, at.c, at.remade)
        self._choose("choose K, or K_bar if they differed", source, at.shared_key, at.first_choice)
        self.move("wipe K", WIPE, ZEROS, KEEP, rows_of(at.shared_key), wipes=[at.shared_key])
        self._compare("compare c' with c again", source, at.c, at.remade)
        self._choose("choose again", source, at.first_choice, at.choice)
        self.move("give the choice", line(18, 12), rows_of(at.choice), OUT, reads=[at.choice])
        self.jump("WipeScratch", when="encaps")

        self.routine("Refresh")
        for j in range(self.p.k):
            self._remask(self._held(j), j)
        fields: Fields = {"rejects": 1, "tail": at.z.start << 8 | at.z.start}
        self.move("renew the masks of z", "", rows_of(at.z), fields, reads=[at.z], writes=[at.z])
        self.jump("WipeScratch")

    def _held(self, j: int) -> Buffer:
        part, s = self.store.s.part(12 * j, 12), self.operand(f"s[{j}]")
        fields = (rows_of(part), queue("Plain", shared=True))
        self.move(f"decode s[{j}]", line(15, 5), *fields, reads=[part], writes=[s])
        return s

    def _alone(self, text: str, operand: Buffer, gives: tuple[str, Buffer] | None = None) -> None:
        """The operand, reduced, becomes the sum or a result."""
        fields: Fields = {"u": SUM.start, "factor": "ByZero", "addend": "AddOperand"}
        result: Fields = {"target": "IntoResult", "format": gives[0]} if gives else {}
        target = gives[1] if gives else SUM
        self.add(Step(PASSES, text, "", {**fields, **result}, [operand], [target]))

    def _remask(self, s: Buffer, j: int) -> None:
        """A message of zeros is a polynomial of zeros with fresh masks."""
        self._alone(f"sum = s[{j}]", s)
        zeros, kept = self.operand("zeros"), ("Plain", self.store.s.part(12 * j, 12))
        self.move("mask zeros", "", ZEROS, queue("Message"), writes=[zeros])
        self.each(f"s[{j}] = sum + zeros", "", SUM, SUM, "ByOne", operand=zeros, gives=kept)

    def _compare(self, text: str, source: str, first: Buffer, second: Buffer) -> None:
        """An encapsulation skips it."""
        reads: list[Place] = [first, lambda facts: first if facts.get("encaps") else second]
        self.move(text, source, rows_of(first), {"compares": 1, "tail": second.start}, reads=reads)

    def _choose(self, text: str, source: str, first: Buffer, target: Buffer) -> None:
        rejection = self.store.rejection
        fields: Fields = {"rejects": 1, "tail": target.start << 8 | rejection.start}
        reads: list[Place] = [first, lambda facts: first if facts["encaps"] else rejection]
        self.move(text, source, rows_of(first), fields, reads=reads, writes=[target])


def _layout(program: Program) -> list[Symbol]:
    assert isinstance(program, _MaskedKem)
    return [*plain.layout(program), Constant("remade_row", program.store.remade.start)]


_STATE = "@.u_bytes.u_sponge.u_state"
MICROCODE = Microcode(
    package="mlkem/rs_mlkem_masked_program_pkg",
    program=_MaskedKem,
    variants=[{"k": k, "export_key": each} for k in (2, 3, 4) for each in (False, True)],
    variant_of=lambda values: {
        "k": mlkem.SETS[values["set"]].k,
        "export_key": values["export"] == "yes",
    },
    layout=_layout,
    probes=lambda _: plain.probes(f"{_STATE}.enable"),
    serves=lambda values: values["masked"] == "yes",
)
