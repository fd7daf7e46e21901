"""The program of `mlkem`: FIPS 203, as moves of bytes and passes over polynomials.

Noise and decompressed operands come times -R, and results are compressed from that form, since
both are then nearly free. The other operands come as they are.

In the transform's domain, a pair a0 + a1 X times b is a0 b + a1 (X b). So a product is two
passes, once X b is at hand. Decryption has only one sum, and multiplies that by X instead.
"""

import itertools
from dataclasses import replace

from ringsmith.catalogue.memories import sponge_works
from ringsmith.catalogue.mlkem.instructions import (
    MOVES,
    OPERANDS,
    PASSES,
    SPONGE,
    Store,
    Writer,
    closing,
    of_ek,
    opening,
    rows_of,
    slot,
)
from ringsmith.microcode import Buffer, Microcode, Place, Probes, Program, Step, UnitProbe, line
from ringsmith.microcode.layout import Constant, Symbol, routine_by_routine, routine_tables
from ringsmith.microcode.notation import Entry, Fields
from ringsmith.model import mlkem
from ringsmith.spec import Command

WIPE = "section 3.3"
SUM, SPARE, _FIRST_OF_VECTOR = slot("the sum", 0), slot("the spare sum", 1), 2
_BORROWED = Buffer("what the generator leaves in the sponge", SPONGE.memory)

IN: Fields = {"source": "FromIn", "stores": 1}
SQUEEZE: Fields = {"source": "FromSponge"}
_RANDOM: Fields = {"source": "FromRandom"}
KEEP: Fields = {"stores": 1}
ZEROS: Fields = {"source": "FromZero"}
OUT: Fields = {"sink": "ToOut"}
OF_EK: Fields = {"of_ek": 1}


def queue(form: str, *, shared: bool = False) -> Fields:
    """The fields of a move to the operands' queue. Only a masked core heeds `shared`."""
    return {"sink": "ToOperands", "format": form, "shared": shared}


class Kem(Writer):
    STORE = Store
    PUBLIC_FORM = "Plain"  # of a result of 12 bits that is no secret

    def __init__(self, k: int, operands: int, export_key: bool) -> None:
        super().__init__()
        self.p = next(each for each in mlkem.SETS.values() if each.k == k)
        self.store = self.STORE(self.p)
        dk = self.store.dk
        self.entries = [
            Entry("keygen", Command.KEYGEN, "DrawSeed"),
            Entry("load_seed", Command.LOAD_SEED, "TakeSeed"),
            Entry("load_key", Command.LOAD_KEY, "TakeDk"),
            Entry("export_key", Command.EXPORT_KEY, "GiveDk", given=dk),
            Entry("encaps", Command.ENCAPS, "DrawMessage", {"encaps": True}),
            Entry("decaps", Command.DECAPS, "Decrypt", {"encaps": False}, dk),
            Entry("zeroise", Command.ZEROISE, "WipeKey", wipes_all=True),
        ]
        self._make_key()
        self._move_key(export_key)
        self._take_ek()
        self._decrypt()
        self._encrypt()
        self._give_results()
        self._wipe(operands)

    def _make_key(self) -> None:
        at, k = self.store, self.p.k
        self.routine("DrawSeed")
        self._draw(at.d, line(19, 1))
        self._draw(at.z, line(19, 2))
        self.jump("Generate")

        self.routine("TakeSeed")
        for each in (at.d, at.z):
            self.move(f"take {each.name}", "algorithm 16", IN, rows_of(each), writes=[each])

        self.routine("Generate")
        hashing = (opening("Sha3_512", short=True), closing(k))
        self.move("absorb d, k into G", line(13, 1), rows_of(at.d), *hashing, reads=[at.d])
        for each in (at.rho, at.sigma):
            text = f"squeeze {each.name}"
            self.move(text, line(13, 1), SQUEEZE, KEEP, rows_of(each), writes=[each])
        for j in range(k):
            noise = self._noise(f"s[{j}]", line(13, 9), at.sigma, j, "Eta1")
            s = self._transformed(noise, line(13, 16), j)
            given = ("Plain", at.s.part(12 * j, 12))
            self.each(f"encode s[{j}]", line(13, 20), SUM, s, "ByRInverse", minus=True, gives=given)
        for i in range(k):
            e = self._noise(f"e[{i}]", line(13, 13), at.sigma, k + i, "Eta1")
            self.transform(f"sum = NTT(e[{i}])", line(13, 17), SUM, e)
            self.each("take its factor -R out", line(13, 17), SUM, SUM, "ByRInverse", minus=True)
            for j in range(k):
                self._seed_matrix(i, j, line(13, 5))
                entry = self._sampled(i, j, line(13, 5))
                self._product(SUM, entry, "s", j, line(13, 18, 19), at.t.part(12 * i, 12))

        self.routine("GiveEk")
        self._absorb_ek(line(16, 3))
        self.move("give ek", line(16, 4), rows_of(at.t, at.rho), OUT, reads=[at.t, at.rho])
        self._squeeze_h(line(16, 3))
        self.jump("WipeScratch")

    def _move_key(self, export_key: bool) -> None:
        dk = self.store.dk
        self.routine("TakeDk")
        self.move("take dk", line(18, 1, 4), IN, rows_of(*dk), writes=dk)
        self._absorb_ek("section 7.3")
        fields = (SQUEEZE, rows_of(self.store.h), OF_EK, {"compares": 1})
        self.move("compare that with h", "section 7.3", *fields, reads=[self.store.h])
        self.jump("WipeKey", when="bad_key")
        self.jump("WipeScratch")

        self.routine("GiveDk")
        if export_key:
            self.move("give dk", line(16, 4), rows_of(*dk), OUT, reads=dk)
        self.jump("WipeScratch")

    def _take_ek(self) -> None:
        t, rho = self.store.t, self.store.rho
        self.routine("DrawMessage")
        self._draw(self.store.m, line(20, 1))

        self.routine("TakeEk")
        checked = (IN, rows_of(t), OF_EK, queue("Bare"))
        self.move("take t, and check it", "section 7.2", *checked, writes=[of_ek(t)])
        self.move("take rho", line(14, 3), IN, rows_of(rho), OF_EK, writes=[of_ek(rho)])
        self._absorb_ek(line(17, 1))
        self._squeeze_h(line(17, 1))
        self.jump("WipeScratch", when="bad_key")
        self.jump("Encrypt")

    def _decrypt(self) -> None:
        at, p, product = self.store, self.p, line(15, 6)
        u, odd = slot("NTT(u)", _FIRST_OF_VECTOR), slot("the odd sum", _FIRST_OF_VECTOR)
        self.routine("Decrypt")
        for j in range(p.k):
            part, taken = at.c.part(p.du * j, p.du), self.operand(f"u[{j}]", secret=False)
            fields = (IN, rows_of(part), queue("Du"))
            self.move(f"take and decompress u[{j}]", line(15, 3), *fields, writes=[part, taken])
            self.transform(f"NTT(u[{j}])", product, u, taken)
            part, s = at.s.part(12 * j, 12), self.operand(f"s[{j}]")
            fields_of_s = (rows_of(part), queue("Plain", shared=True))
            self.move(f"decode s[{j}]", line(15, 5), *fields_of_s, reads=[part], writes=[s])
            self.each(f"sum += even s[{j}] u", product, SUM, u, "ByEven", adds=j > 0, operand=s)
            last = odd if j == p.k - 1 else None
            text = f"odd sum += odd s[{j}] u"
            self.each(text, product, SPARE, u, "ByOdd", adds=j > 0, operand=s, into_v=last)
        self.each("sum += X odd sum", product, SUM, odd, "ByX", adds=True)
        self.transform("sum = NTT^-1(sum)", product, SUM)
        part, v = at.c.part(p.du * p.k, p.dv), self.operand("v", secret=False)
        fields = (IN, rows_of(part), queue("Dv", shared=True))
        self.move("take and decompress v", line(15, 4), *fields, writes=[part, v])
        text, m = "m = Compress(v - sum)", ("Message", at.m)
        self.each(text, line(15, 6, 7), SUM, SUM, "ByTwist", operand=v, minus=True, gives=m)

        source, rejection = line(18, 7), at.rejection
        opened = opening("Shake256", short=False)
        self.move("absorb z into J", source, rows_of(at.z), opened, reads=[at.z])
        self.move("absorb c", source, rows_of(at.c), closing(), reads=[at.c])
        self.move("squeeze K_bar", source, SQUEEZE, KEEP, rows_of(rejection), writes=[rejection])

    def _encrypt(self) -> None:
        at, p, source = self.store, self.p, f"{line(17, 1)}; {line(18, 6)}"
        self.routine("Encrypt")
        opened, made = opening("Sha3_512", short=True), [at.shared_key, at.coins]
        self.move("absorb m into G", source, rows_of(at.m), opened, reads=[at.m])
        self.move("absorb h", source, rows_of(at.h), OF_EK, closing(), reads=[of_ek(at.h)])
        self.move("squeeze K, r", source, SQUEEZE, KEEP, rows_of(*made), writes=made)
        for j in range(p.k):
            noise = self._noise(f"y[{j}]", line(14, 10), at.coins, j, "Eta1")
            self._transformed(noise, line(14, 18), j)

        for i in range(p.k):
            for j in range(p.k):
                self._seed_matrix(j, i, line(14, 6))
                if i == p.k - 1:  # the product t y needs no hashing, so it fills the wait for A
                    t, part = self.operand(f"t[{j}]", secret=False), at.t.part(12 * j, 12)
                    fields = (rows_of(part), OF_EK, queue("Plain"))
                    self.move(
                        f"decode t[{j}]", line(14, 2), *fields, reads=[of_ek(part)], writes=[t]
                    )
                    self._product(SPARE, t, "y", j, line(14, 21))
                    if j == p.k - 1:
                        self.transform("spare sum = NTT^-1(spare sum)", line(14, 21), SPARE)
                self._product(SUM, self._sampled(j, i, line(14, 6)), "y", j, line(14, 19))
            self.transform("sum = NTT^-1(sum)", line(14, 19), SUM)
            e1 = self._noise(f"e1[{i}]", line(14, 14), at.coins, p.k + i, "Eta2")
            text, u = f"c1[{i}] = Compress(sum + e1[{i}])", ("Du", at.encrypted(p.du * i, p.du))
            self.each(text, line(14, 22), SUM, SUM, "ByTwist", operand=e1, gives=u)

        self._seed_noise(line(14, 17), at.coins, 2 * p.k)
        mu, v = self.operand("mu"), ("Dv", at.encrypted(p.du * p.k, p.dv))
        fields_of_m = (rows_of(at.m), queue("Message"))
        self.move("mu = Decompress(m)", line(14, 20), *fields_of_m, reads=[at.m], writes=[mu])
        self.each("sum = spare sum + mu", line(14, 21), SUM, SPARE, "ByTwist", operand=mu)
        e2 = self._binomial("e2", line(14, 17), "Eta2")
        self.each("c2 = Compress(sum + e2)", line(14, 23), SUM, SUM, "ByOne", operand=e2, gives=v)
        self.jump("GiveSharedKey", unless="encaps")

    def _give_results(self) -> None:
        at = self.store
        self.routine("GiveCiphertext")
        self.move("give c", line(17, 3), rows_of(at.c), OUT, reads=[at.c])

        self.routine("GiveSharedKey")
        fields = (rows_of(at.shared_key), {"rejects": 1}, OUT)
        either: Place = lambda facts: at.shared_key if facts["encaps"] else at.rejection  # noqa: E731
        text = "give K, or K_bar if c differed"
        self.move(text, line(18, 9, 12), *fields, reads=[at.shared_key, either])
        self.jump("WipeScratch")

    def _wipe(self, operands: int) -> None:
        """Zeros take every path that a secret can take."""
        at = self.store
        self.routine("WipeKey")
        self.move("wipe dk", WIPE, ZEROS, KEEP, rows_of(*at.dk), wipes=at.dk)

        self.routine("WipeScratch")
        hashing = (opening("Shake256", short=True), closing())
        self.move("absorb zeros", WIPE, ZEROS, *hashing, wipes=[SPONGE])
        enough = {"more_rows": self.p.dv * operands - 1}
        self.move("queue zeros", WIPE, ZEROS, enough, queue("Dv"), wipes=[OPERANDS])
        self.move("wipe the scratch", WIPE, ZEROS, KEEP, rows_of(at.scratch), wipes=[at.scratch])
        self.move("read zeros from the store", WIPE, rows_of(at.coins))
        self.move("squeeze the zeros' hash", WIPE, SQUEEZE, wipes=[SPONGE])
        for number in range(_FIRST_OF_VECTOR + 2 * self.p.k):
            addend = "AddOperand" if number < operands - 1 else "AddZero"
            fields: Fields = {"u": number, "factor": "ByZero", "addend": addend}
            self.add(Step(PASSES, f"wipe slot {number}", WIPE, fields, wipes=[slot("", number)]))
        fields = {"factor": "ByZero", "addend": "AddOperand", "target": "IntoResult"}
        self.add(Step(PASSES, "encode zeros", WIPE, {**fields, "format": "Message"}))
        self.stop()

    def _draw(self, target: Buffer, source: str) -> None:
        fields = (_RANDOM, KEEP, rows_of(target))
        self.move(f"draw {target.name}", source, *fields, writes=[target, _BORROWED])

    def _absorb_ek(self, source: str) -> None:
        at = self.store
        fields = (rows_of(at.t, at.rho), OF_EK, opening("Sha3_256", short=False), closing())
        self.move("absorb ek into H", source, *fields, reads=[of_ek(at.t), of_ek(at.rho)])

    def _squeeze_h(self, source: str) -> None:
        h = self.store.h
        self.move("squeeze h", source, SQUEEZE, rows_of(h), OF_EK, KEEP, writes=[of_ek(h)])

    def _noise(self, name: str, source: str, seed: Buffer, nonce: int, form: str) -> Buffer:
        self._seed_noise(source, seed, nonce)
        return self._binomial(name, source, form)

    def _seed_noise(self, source: str, seed: Buffer, nonce: int) -> None:
        hashing = (opening("Shake256", short=True), closing(nonce))
        text = f"absorb {seed.name}, {nonce} into PRF"
        self.move(text, source, rows_of(seed), *hashing, reads=[seed])

    def _binomial(self, name: str, source: str, form: str) -> Buffer:
        made, eta = self.operand(name), self.p.eta1 if form == "Eta1" else self.p.eta2
        fields = (SQUEEZE, {"more_rows": 2 * eta - 1}, queue(form))
        self.move(f"{name} = SamplePolyCBD", source, *fields, writes=[made])
        return made

    def _seed_matrix(self, i: int, j: int, source: str) -> None:
        rho = self.store.rho
        hashing = (rows_of(rho), OF_EK, opening("Shake128", short=True), closing(j, i))
        self.move(f"absorb rho, {j}, {i} into XOF", source, *hashing, reads=[of_ek(rho)])

    def _sampled(self, i: int, j: int, source: str) -> Buffer:
        made = self.operand(f"A[{i},{j}]", secret=False)
        self.move(f"{made.name} = SampleNTT", source, SQUEEZE, queue("Uniform"), writes=[made])
        return made

    def _transformed(self, noise: Buffer, source: str, j: int) -> Buffer:
        entry, times_x = _entry(noise.name[0], j)
        self.transform(f"NTT({noise.name})", source, entry, noise)
        self.each(f"keep X {noise.name}", source, times_x, entry, "ByX")
        return entry

    def _product(
        self,
        total: Buffer,
        operand: Buffer,
        vector: str,
        j: int,
        source: str,
        t: Buffer | None = None,
    ) -> None:
        """Term j of a sum. With `t`, that goes on from what is there, and is encoded into `t`."""
        for half, entry in zip(("even", "odd"), _entry(vector, j), strict=True):
            gives = (self.PUBLIC_FORM, t) if t and half == "odd" and j == self.p.k - 1 else None
            adds = bool(t) or j > 0 or half == "odd"
            text = f"{total.name[4:]} {'+=' if adds else '='} {half} {operand.name} {entry.name}"
            self.each(
                text + (", and encode it as t" if gives else ""),
                source,
                total,
                entry,
                f"By{half.title()}",
                adds=adds,
                operand=operand,
                minus=bool(t),
                gives=gives,
            )


def _entry(vector: str, j: int) -> tuple[Buffer, Buffer]:
    """The slots of a vector's entry j, and of X times that entry."""
    first = _FIRST_OF_VECTOR + 2 * j
    return slot(f"{vector}[{j}]", first), slot(f"X {vector}[{j}]", first + 1)


def layout(program: Program) -> list[Symbol]:
    assert isinstance(program, Kem)
    moves = routine_by_routine(program, MOVES, "rs_mlkem_pkg::move_t")
    return [
        *routine_tables(program, bits=4),
        Constant("key_row", program.store.s.start),
        Constant("ciphertext_row", program.store.c.start),
        Constant("message_row", program.store.m.start),
        replace(moves, constants=["rs_sponge_pkg"]),
        routine_by_routine(program, PASSES, "rs_mlkem_pkg::pass_t"),
    ]


def probes(hashing: str) -> Probes:
    mover, half = "@.u_bytes.u_moves", "@.u_polynomials"
    moves = UnitProbe(f"{mover}.fetching_q && {mover}.free", f"{mover}.next_q", f"{mover}.valid_o")
    passes = UnitProbe(
        f"{half}.pass_valid && {half}.pass_ready",
        f"{half}.u_passes.next_q - 1'b1",
        f"{half}.u_arithmetic.busy_o",
    )
    busy = {"sponge": hashing, "multipliers": f"{half}.u_arithmetic.steps"}
    return Probes({MOVES: moves, PASSES: passes}, busy)


_CHOICES = {
    "k": (2, 3, 4),
    "operands": (1, 4),
    "export_key": (False, True),
}

MICROCODE = Microcode(
    package="mlkem/rs_mlkem_program_pkg",
    program=Kem,
    variants=[dict(zip(_CHOICES, v, strict=True)) for v in itertools.product(*_CHOICES.values())],
    variant_of=lambda values: {
        "k": mlkem.SETS[values["set"]].k,
        "operands": 1 if values["butterflies"] == 1 else 4,
        "export_key": values["export"] == "yes",
    },
    layout=layout,
    probes=lambda values: probes(sponge_works("@.u_bytes.u_shared.u_sponge", values)),
    serves=lambda values: values["masked"] == "no",
)
