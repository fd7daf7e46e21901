"""The program of `mldsa`: algorithm 8 of FIPS 204, as hashes and as passes over polynomials.

The two units run side by side, and wait only for each other's data. Mu comes late, so that it is
hashed while the last row of w is being finished. An expanded key has tr, A and
NTT(t1 2^d) in ROM.
"""

from collections.abc import Sequence
from itertools import chain

from ringsmith.catalogue.memories import sponge_works
from ringsmith.microcode import Buffer, Microcode, Place, Probes, Program, Step, UnitProbe, line
from ringsmith.microcode.layout import Constant, Symbol, in_order, step_table
from ringsmith.microcode.notation import Entry, Fields
from ringsmith.model import mldsa
from ringsmith.spec import Command, Values

_HASHES, _PASSES = "hashes", "passes"
_T1_WORDS, _FIRST_Z_SLOT, _STEP_BITS = 80, 4, 5

# The notes keep what is needed twice. Their cells have 64 bytes.
_RHO, _COMMITMENT = Buffer("rho", "notes", 0), Buffer("c~", "notes", 1)
_TR, _MU = Buffer("tr", "notes", 2), Buffer("mu", "notes", 2)
_CONTEXT = Buffer("the context", "notes", 4, 4)
_SAMPLED, _HINTS = Buffer("the sampled c", "challenge"), Buffer("h", "hints")
_C = Buffer("c", "slots", 3)


class _Verifier(Program):
    def __init__(self, set: int, expanded: bool) -> None:
        super().__init__("FIPS 204")
        self.p, self._expanded = (p := mldsa.SETS[set]), expanded
        self._matrix = Buffer("A", "matrix", size=p.rows * p.columns)
        self._w1 = Buffer("w1", "w1", size=p.rows)
        in_rom = [self._matrix] * expanded
        self.entries = [Entry("verify", Command.VERIFY, "Expand", {"external_mu": False}, in_rom)]
        if not expanded:
            self.entries += [Entry("verify_mu", Command.VERIFY_MU, "Expand", {"external_mu": True})]
        self._expand()
        self._approximate()
        self._commit()

    def _expand(self) -> None:
        self.routine("Expand")
        source = line(8, 6)
        if not self._expanded:
            self._hash("absorb and keep rho", source, "packet absorbs saves", _RHO, "SeedBytes")
            self._hash("absorb t1", source, "packet absorbs")
            self._close(source)
            self._hash("squeeze tr", source, "digest saves are_tr", _TR, "MuBytes")

        source, flags = line(8, 8), "packet absorbs saves brief"
        self._hash("absorb and keep c~", source, flags, _COMMITMENT, "CommitmentBytes")
        self._close(source)
        self._hash("c = SampleInBall", source, "challenge", writes=[_SAMPLED])
        if not self._expanded:
            self._sample_matrix()

    def _sample_matrix(self) -> None:
        source, columns = line(8, 5), self.p.columns
        entry: Place = lambda at: self._matrix.part(at["row"] * columns + at["column"])  # noqa: E731
        with self.loop("row", self.p.rows), self.loop("column", columns):
            self._hash("absorb rho", source, "note absorbs shake128 brief", _RHO, "SeedBytes")
            self._literal("absorb the column", source, "Column")
            self._literal("absorb the row", source, "Row")
            self._close(source)
            self._hash("A[row,column] = RejNTTPoly", source, "matrix", writes=[entry])

    def _approximate(self) -> None:
        """Each later row of t1 is prepared half-way through the products of the row before, so that
        A is drawn at an even pace from a short queue."""
        p, source = self.p, line(8, 9)
        key_bytes = 0 if self._expanded else p.public_key_bytes
        z_start, z_words = (key_bytes + p.commitment_bytes) // 4, 8 * p.z_bits
        z = [Buffer(f"z[{j}]", "slots", _FIRST_Z_SLOT + j) for j in range(p.columns)]
        w = [Buffer(f"w[{i}]", "slots", i % 2) for i in range(p.rows)]

        def load_t1(i: int) -> None:
            if self._expanded:
                return
            start = mldsa.SEED_BYTES // 4 + i * _T1_WORDS
            self._pass(f"w[{i}] = t1[{i}]", line(8, 1), "load_t1", w[i], start=start)
            self._pass(f"w[{i}] = NTT(w[{i}])", source, "forward", w[i], [w[i]])

        def times_c(i: int) -> None:
            if self._expanded:
                text = f"w[{i}] = c NTT(t1[{i}] 2^d)"
                self._pass(text, source, "accumulate afresh", w[i], other=_C)
            else:
                self._pass(f"w[{i}] *= c 2^d", source, "multiply", w[i], [w[i]], _C)

        self.routine("Approximate")
        load_t1(0)
        for j, each in enumerate(z):
            text = f"decode and check -z[{j}]"
            self._pass(text, line(8, 2), "load_z", each, start=z_start + j * z_words)
            self._pass(f"z[{j}] = NTT(z[{j}])", source, "forward", each, [each])
        hints: Fields = {"load_hints": 1, "slot": _C.start, "start": z_start + p.columns * z_words}
        self.add(Step(_PASSES, "decode h", line(8, 2), hints, writes=[_HINTS]))
        self._pass("load c", line(8, 8), "load_c", _C, [_SAMPLED])
        self._pass("c = NTT(c)", source, "forward", _C, [_C])

        for i, row in enumerate(w):
            if i == 0 or self._expanded:
                times_c(i)
            for j, column in enumerate(z):
                if j == p.columns // 2 and i + 1 < p.rows and not self._expanded:
                    load_t1(i + 1)
                    times_c(i + 1)
                reads = [row, self._matrix.part(i * p.columns + j)]
                self._pass(f"w[{i}] += A[{i},{j}] z[{j}]", source, "accumulate", row, reads, column)
            self._pass(f"w[{i}] = NTT^-1(w[{i}])", source, "inverse", row, [row])
            text, fields = f"w1[{i}] = UseHint(h, -w[{i}])", {"emit": 1, "slot": row.start}
            self.add(Step(_PASSES, text, line(8, 10), fields, [row, _HINTS], [self._w1.part(i)]))
        if not self._expanded:
            self.jump("TakeMu", when="external_mu")

    def _commit(self) -> None:
        self.routine("HashMessage")
        source, framing = line(8, 7), line(3, 5)
        self._hash("keep the context", framing, "packet saves", _CONTEXT)
        if self._expanded:
            self._hash("absorb tr", source, "fixed_tr absorbs", length="MuBytes")
        else:
            self._hash("absorb tr", source, "note absorbs", _TR, "MuBytes")
        self._literal("absorb 0", framing, "Zero")
        self._literal("absorb the context's length", framing, "ContextLength")
        self._hash("absorb the context", framing, "note absorbs", _CONTEXT, "ContextBytes")
        self._hash("absorb the message", source, "packet absorbs")
        self._close(source)
        self._hash("squeeze mu", source, "digest saves", _MU, "MuBytes")
        self._hash("absorb mu", line(8, 12), "note absorbs", _MU, "MuBytes")
        if not self._expanded:
            self.jump("Commit")
            self.routine("TakeMu")
            self._hash("absorb the given mu", line(8, 12), "packet absorbs")

        self.routine("Commit")
        self._hash("absorb w1", line(8, 12), "w1 absorbs", length="W1Bytes", reads=[self._w1])
        self._close(line(8, 12))
        text = "compare the hash with c~"
        self._hash(text, line(8, 13), "digest compares", _COMMITMENT, "CommitmentBytes")
        self.stop()

    def _hash(
        self,
        text: str,
        source: str,
        flags: str,
        note: Buffer | None = None,
        length: str = "Itself",
        *,
        reads: Sequence[Place] = (),
        writes: Sequence[Place] = (),
    ) -> None:
        """`flags` names the bits of `action_t` that are set."""
        fields: Fields = dict.fromkeys(flags.split(), 1)
        if note:
            reads, writes = ([], [note]) if "saves" in fields else ([note], [])
        fields = {**fields, "length": length, "place": note.start if note else 0}
        self.add(Step(_HASHES, text, source, fields, reads, writes))

    def _literal(self, text: str, source: str, value: str) -> None:
        self.add(Step(_HASHES, text, source, {"literal": 1, "absorbs": 1, "value": value}))

    def _close(self, source: str) -> None:
        self._hash("end the message", source, "literal absorbs closes")

    def _pass(
        self,
        text: str,
        source: str,
        flags: str,
        own: Buffer,
        reads: Sequence[Buffer] = (),
        other: Buffer | None = None,
        start: int = 0,
    ) -> None:
        fields = {"slot": own.start, "other": other.start if other else 0, "start": start}
        fields |= dict.fromkeys(flags.split(), 1)
        self.add(Step(_PASSES, text, source, fields, [*reads, *([other] if other else [])], [own]))


def _layout(program: Program) -> list[Symbol]:
    assert isinstance(program, _Verifier)
    hashes = in_order(program, _HASHES, "rs_mldsa_hash_pkg::action_t")
    steps = len(hashes.by_address)
    return [
        hashes,
        Constant("hash_steps", steps),
        step_table(program, _HASHES, "next_hash", _STEP_BITS),
        Constant("slots", _FIRST_Z_SLOT + program.p.columns),
        Constant(
            "polynomials_written", sum(map(_written, chain(*program.steps(_PASSES).values())))
        ),
        in_order(program, _PASSES, "rs_mldsa_pkg::instruction_t"),
    ]


def _written(step: Step) -> int:
    """The polynomials that a step writes, as rs_mldsa_arithmetic counts them.

    Each of a transform's eight stages is a half.
    """
    kinds = step.fields.keys()
    return 4 if kinds & {"forward", "inverse"} else 0 if "load_hints" in kinds else 1


def _probes(values: Values) -> Probes:
    script, control = "@.u_engine.u_hash.u_script", "@.u_engine.u_arithmetic.u_control"
    hashes = UnitProbe(
        f"@.flush || {script}.ends",
        f"@.flush ? '0 : {script}.next",
        f"!@.flush && !{script}.done_o",
    )
    passes = UnitProbe(f"{control}.u_fetch.fetching_q", f"{control}.u_fetch.number_q", "!@.flush")
    hashing = sponge_works("@.u_engine.u_hash.u_sponge", values)
    busy = {"sponge": hashing, "multipliers": f"{control}.beat_o"}
    return Probes({_HASHES: hashes, _PASSES: passes}, busy)


MICROCODE = Microcode(
    package="mldsa/rs_mldsa_program_pkg",
    program=_Verifier,
    variants=[{"set": each, "expanded": rom} for each in mldsa.SETS for rom in (False, True)],
    variant_of=lambda values: {"set": values["set"], "expanded": False},
    layout=_layout,
    probes=_probes,
)
