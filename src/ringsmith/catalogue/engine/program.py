"""The engine's one program, for every build: it asks the hardware what that build has."""

import functools
from collections.abc import Iterator
from dataclasses import replace

from ringsmith.catalogue.engine import (
    dsa_keys,
    dsa_signing,
    dsa_verifying,
    generator,
    kem,
    memory,
    tallies,
)
from ringsmith.catalogue.engine.dsa_layout import Layout
from ringsmith.catalogue.engine.instructions import (
    ANY,
    ARITHMETIC,
    ASKED,
    CONTROL,
    MOVER,
    PACKER,
    Instructions,
    excludes,
)
from ringsmith.catalogue.engine.memory import Option, operands, rows, slots
from ringsmith.catalogue.memories import sponge_works
from ringsmith.microcode import Buffer, Microcode, Probes, Program, Step, UnitProbe, overlap
from ringsmith.microcode.encoding import Format
from ringsmith.microcode.layout import Rom, Segment, Symbol
from ringsmith.microcode.notation import (
    Call,
    Entry,
    Fields,
    Jump,
    Line,
    Loop,
    Repeat,
    Return,
    Routine,
    described,
)
from ringsmith.model import mldsa, mlkem
from ringsmith.spec import AlgorithmCode, Command, Error, Values

_UNITS = (MOVER, ARITHMETIC, PACKER)
_TYPES = {MOVER: "move_t", ARITHMETIC: "pass_t", PACKER: "pack_t", CONTROL: "control_t"}
_FOUND_BY: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("BadLength", "OutOfRange", "Differs"), (MOVER,)),
    **dict.fromkeys(("Failed", "BadHints"), (PACKER,)),
    tallies.INTACT: (MOVER, PACKER),
}
_DEPTH = 1536  # one and a half blocks of 36 kbit

_HASHES: dict[AlgorithmCode, tuple[str, int | str]] = {
    AlgorithmCode.SHA3_256: ("Sha3_256", 32),
    AlgorithmCode.SHA3_384: ("Sha3_384", 48),
    AlgorithmCode.SHA3_512: ("Sha3_512", 64),
    AlgorithmCode.SHAKE128: ("Shake128", ASKED),
    AlgorithmCode.SHAKE256: ("Shake256", ASKED),
}
_SIGNING = (
    Command.SIGN,
    Command.SIGN_DETERMINISTIC,
    Command.SIGN_MU,
    Command.SIGN_MU_DETERMINISTIC,
)
_DSA_ROUTINES = {
    **dict.fromkeys((Command.VERIFY, Command.VERIFY_MU), "Verify"),
    **dict.fromkeys(_SIGNING, "Sign"),
    **dict.fromkeys((Command.KEYGEN, Command.LOAD_SEED), "Keygen"),
    Command.DERIVE_KEY: "DeriveKey",
    Command.LOAD_KEY: "LoadKey",
    Command.EXPORT_KEY: "ExportKey",
}
_WITH_ANOTHERS_KEY = (Command.ENCAPS, Command.VERIFY, Command.VERIFY_MU)


@functools.cache
def _program() -> Program:
    p = Instructions()
    kems = {AlgorithmCode[f"MLKEM_{e}"]: kem.Kem(p, e, i) for i, e in enumerate(mlkem.SETS)}
    dsas = {AlgorithmCode[f"MLDSA_{e}"]: Layout(p, e, i) for i, e in enumerate(mldsa.SETS)}

    p.routine("Start")
    p.jump("Zeroise", when="CodeIs", value=Command.ZEROISE)
    for code, d in dsas.items():
        p.jump(d.name(""), when="AlgorithmIs", value=code)
    p.jump("WithoutKem", unless="Built", value=Option.WITH_KEM)
    for code, each in kems.items():
        p.jump(each.name(""), when="AlgorithmIs", value=code)
    p.jump(kems[min(kems)].name(""), when="AlgorithmIs", value=AlgorithmCode.FIRST)
    p.routine("WithoutKem")
    p.jump(dsas[min(dsas)].name(""), when="AlgorithmIs", value=AlgorithmCode.FIRST)
    p.jump("Generator", when="AlgorithmIs", value=AlgorithmCode.HMAC_DRBG)
    _hashes(p)
    generator.write(p)
    _endings(p)

    for code, each in kems.items():
        each.write()
        p.entries += [_entry(command, code, each.key) for command in kem.COMMANDS]
    kem.write_shared(p)
    for code, d in dsas.items():
        _dsa(d)
        p.entries += [_entry(command, code, d.key) for command in _DSA_ROUTINES]
        p.entries += [_entry(command, code, d.key, keeps=False) for command in _SIGNING]
    for module in (dsa_keys, dsa_verifying, dsa_signing):
        module.write_shared(p)
    p.entries += [_entry(Command.HASH, code, []) for code in _HASHES]
    p.entries += [_entry(each, AlgorithmCode.HMAC_DRBG, []) for each in generator.COMMANDS]
    p.entries.append(replace(_entry(Command.ZEROISE, AlgorithmCode.FIRST, []), wipes_all=True))

    for at, units in overlap.waits(p, excludes).items():
        step = p.lines[at]
        assert isinstance(step, Step)
        p.lines[at] = _waiting(step, units)
    return p


def _entry(command: Command, code: int, key: list[Buffer], keeps: bool = True) -> Entry:
    facts = {
        "CodeIs": command,
        "AlgorithmIs": code,
        "KeepsMatrix": keeps,
        "foreign": command in _WITH_ANOTHERS_KEY,
        "i": 0,
    }
    needs_key = command in (*_SIGNING, Command.DECAPS, Command.EXPORT_KEY)
    return Entry(command.name.lower(), command, "Start", facts, key * needs_key)


def _dsa(d: Layout) -> None:
    p = d.p
    p.routine(d.name(""))
    d.choose()
    for command, routine in _DSA_ROUTINES.items():
        p.jump(d.name(routine), when="CodeIs", value=command)
    p.jump("Unknown")
    dsa_keys.write(d)
    dsa_verifying.write(d)
    dsa_signing.Signing(d).write()


def _hashes(p: Instructions) -> None:
    p.jump("Unknown", unless="CodeIs", value=Command.HASH)
    p.order("clear the findings", "Choose")
    for code, (function, _) in _HASHES.items():
        p.jump(function, when="AlgorithmIs", value=code)
    p.jump("Unknown")
    for function, length in _HASHES.values():
        p.routine(function)
        p.cite("FIPS 202 section 6")
        p.absorb("take the message", "FromInLast", ANY, opens=function, closes=True)
        p.call("WellFramed")
        p.give("give the digest", "FromSponge", length)
        p.jump("WipeBytes")
    p.routine("WellFramed")
    p.note(Error.LENGTH, "BadLength")
    p.jump("WipeBytes", when="Refused")
    p.go_back()


def _endings(p: Instructions) -> None:
    p.cite("")
    for routine, error in (
        ("Unknown", "UNKNOWN_COMMAND"),
        ("NoKey", "NO_KEY"),
        ("LeftOut", "LEFT_OUT"),
    ):
        p.routine(routine)
        p.note(Error[error])
        p.stop()

    p.routine("MayExport")
    p.jump("LeftOut", unless="Built", value=Option.WITH_EXPORT)
    p.jump("NoKey", unless="HasKey")
    p.go_back()

    def fill(first: int, count: int) -> None:
        with p.loop("i", count):
            slot, operand = slots("a slot", 0, 16, polarity=0), operands("an operand", first, count)
            p.fill("zeros into a slot and an operand", slot.each(), operand.each())

    p.routine("Zeroise")
    for value, family in ((4, "KEM"), (0, "signing")):
        p.order(f"choose the {family} key", "Choose", value=value)
        p.order("forget it", "Forget")
    for region in (memory.KEM_SECRETS, memory.KEM_PUBLIC, memory.DSA_SECRETS, memory.DSA_PUBLIC):
        p.clear(f"wipe {region.buffer.name}", region)
    fill(16, 16)
    p.jump("Wipe", unless="Built", value=Option.WITH_65)
    fill(16, 64)
    p.jump("Wipe")

    p.routine("Hold")
    p.order("hold the key", "Hold")
    p.routine("Wipe")
    p.order("choose ML-DSA-87, which uses the most", "Choose", value=2)
    p.clear("wipe the scratch rows", memory.SCRATCH)
    fill(0, 24)
    zeros = operands("zeros", 0, secret=False)
    p.absorb("hash nothing", "FromZero", 0, opens="Shake256", closes=True)
    p.unpack("a constant challenge", "FromSponge", "Challenge", zeros)
    p.take("zeros for the store to give", "FromZero", blank := rows("zeros", 333, 8, secret=False))
    p.unpack("through the unpacker", blank, "Bytes", zeros)
    p.pack("and into the hints", zeros, "Raw", hints="TakeHints")
    p.pack("and the high parts", zeros, "High", hints="KeepParity")
    p.nonce(0)
    p.routine("WipeBytes")
    p.absorb("zeros into the sponge", "FromZero", 32, opens="Shake256", closes=True)
    p.take("and out of it", "FromSponge", None, 32)
    p.routine("End")
    p.order("clear the port", "Choose")
    p.stop()


def _waiting(step: Step, units: set[str]) -> Step:
    """`waits` has a bit for each of the two other units. Control counts as the arithmetic."""
    own = ARITHMETIC if step.unit == CONTROL else step.unit
    others = [each for each in _UNITS if each != own]
    awaited = {*units, *_FOUND_BY.get(str(step.fields.get("condition")), ())}
    bits = sum(1 << at for at, each in enumerate(others) if each in awaited)
    return replace(step, fields={**step.fields, "waits": bits})


def _layout(program: Program) -> list[Symbol]:
    addresses, address = [], 0
    for each in program.lines:
        addresses.append(address)
        address += not isinstance(each, Routine | Loop)
    starts = {name: addresses[at] for name, at in program.routines.items()}

    def control(line: Line) -> Fields:
        match line:
            case Jump():
                test: Fields = (
                    {"condition": line.condition, "value": line.value} if line.condition else {}
                )
                return {
                    "order": "Jump",
                    "number": starts[line.target],
                    "wanted": line.wanted,
                    **test,
                }
            case Call():
                return {"order": "Call", "number": starts[line.target]}
            case Repeat():
                return {
                    "order": "Repeat",
                    "number": addresses[line.start],
                    "value": line.loop.count - 1,
                }
        return {"order": "Return" if isinstance(line, Return) else "Stop"}

    def segments() -> Iterator[Segment]:
        for each in tallies.filled_in(program, Format(rom).word):
            if isinstance(each, Routine):
                words: list[Step] = []
                yield Segment(each.name, words)
            elif isinstance(each, Step):
                words.append(each)
            elif not isinstance(each, Loop):
                fields = {"wanted": 1, **control(each)}
                words.append(_waiting(Step(CONTROL, described(each), "", fields), set()))

    types = {unit: f"rs_engine_pkg::{name}" for unit, name in _TYPES.items()}
    rom = Rom("words", types, [], constants=["rs_sponge_pkg"], depth=_DEPTH)
    return [replace(rom, segments=list(segments()))]


def _probes(values: Values) -> Probes:
    units = {
        unit: UnitProbe(f"@.issues[{at}]", "@.u_sequencer.next_q - 1'b1", f"@.busy[{at}]")
        for at, unit in enumerate(_UNITS)
    }
    hashing = sponge_works("@.u_bytes.u_shared.u_sponge", values)
    return Probes(units, {"sponge": hashing, "multipliers": "@.u_arithmetic.steps"})


MICROCODE = Microcode(
    package="engine/rs_engine_program_pkg",
    program=_program,
    variants=[{}],
    variant_of=lambda _: {},
    layout=_layout,
    probes=_probes,
)
