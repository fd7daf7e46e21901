"""The engine's program for verifying ML-DSA signatures: others', and its own before they leave."""

from ringsmith.catalogue.engine import tallies
from ringsmith.catalogue.engine.dsa_layout import (
    COMMITMENT,
    CONTEXT_ROWS,
    HINTS,
    MU,
    T1_ROWS,
    TR,
    Layout,
)
from ringsmith.catalogue.engine.instructions import ANY, CONTEXT, Instructions, Source, Tail
from ringsmith.catalogue.engine.memory import ROW_BYTES, operands, rows
from ringsmith.catalogue.engine.twiddles import Constant
from ringsmith.microcode import line
from ringsmith.model.mldsa import Reason
from ringsmith.spec import Command, Error

_OF_MU = (Command.VERIFY_MU, Command.SIGN_MU, Command.SIGN_MU_DETERMINISTIC)


def write(d: Layout) -> None:
    p = d.p
    p.routine(d.name("Verify"))
    d.choose(foreign=True)
    d.cite(8, 1, 6)
    p.absorb("take the public key", "FromInLast", opens="Shake256", closes=True, into=d.public_key)
    p.squeeze("tr", TR)
    _reject(p, Reason.KEY_LENGTH, "BadLength")
    p.take("take c~", "FromIn", COMMITMENT, d.set.commitment_bytes)
    transform_z(d, "FromIn", checks_twice=True)
    p.take("take h", "FromInLast", HINTS, d.hint_bytes)
    p.call("DsaSigned")
    p.call(d.name("Judge"))
    p.jump("DsaVerdict")
    _judge(d)


def transform_z(d: Layout, source: Source, *, checks_twice: bool = False) -> None:
    """One flipped bit can blind only one check. Each polynomial has an operand of its own, so that
    the second check overlaps the next one's unpacking."""
    p, z = d.p, operands("z", 0, d.l, secret=False).each()
    d.cite(8, 9, 13)
    with p.loop("i", d.l):
        with p.overlapped():
            p.unpack("z[i]", source, "Mask", z, d.set.z_bits * ROW_BYTES)
            p.transform("z[i]", d.vector("z", secret=False).each(), z)
            p.pack("check the norm of z[i]", z, "Mask")
        if checks_twice:
            p.pack("and once more", z, "Mask")


def _judge(d: Layout) -> None:
    """It leaves its findings in Differs, Failed and BadHints."""
    p, length = d.p, d.set.commitment_bytes
    c, t1, w, h = (d.operand(e, 1 + i, secret=False) for i, e in enumerate(("c", "t1", "w", "h")))
    loaded, total = d.spare("c or t1", 0, 0, secret=False), d.spare("w", 1, 1, secret=False)
    w1, own = rows("w1", 333, d.k * d.w1_rows, secret=False), rows("c~'", 348, 2, secret=False)
    p.routine(d.name("Judge"))
    with p.overlapped():
        d.cite(8, 8)
        p.absorb("H(c~)", COMMITMENT, length, opens="Shake256", closes=True)
        p.unpack("sample c", "FromSponge", "Challenge", c)
        p.transform("c", loaded, c)
        p.scale("2^13 c", loaded, Constant.FOR_T1, result=c)
        d.cite(8, 2, 5)
        d.start_rows()
        p.unpack("h, and the rows after it", HINTS, "Bytes", h, 256)
        p.pack("decode h", h, "Raw", hints="TakeHints")
    d.cite(8, 9, 10)
    with p.for_each(d.k):
        p.unpack("t1[i]", d.t1.each(T1_ROWS), "T1", t1)
        p.transform("t1[i]", loaded, t1)
        p.multiply("w = -2^13 c t1[i]", total, loaded, c, "AddZero")
        d.row_product(total, d.vector("z", secret=False), "z", adds=True)
        p.inverse("NTT^-1(w)", total)
        p.scale("w[i]", total, "Twist", result=w)
        p.pack("w1[i], with the hints", w, "High", w1.each(d.w1_rows), "UseHints")
    d.cite(8, 12, 13)
    p.absorb("H(mu ||", MU, opens="Shake256")
    p.pack("check the rest of h", w, "Raw", hints="PadHints")
    p.absorb("w1)", w1, closes=True)
    p.squeeze("c~'", own, length)
    p.compare("compare it with c~", COMMITMENT, own, length)
    p.compare("and c~ with it", own, COMMITMENT, length)
    p.go_back()


def write_shared(p: Instructions) -> None:
    """What is the same for every set. Signing takes its message here too."""
    p.routine("DsaSigned")
    _reject(p, Reason.SIGNATURE_LENGTH, "BadLength")
    p.routine("DsaMessage")
    for command in _OF_MU:
        p.jump("DsaMu", when="CodeIs", value=command)
    p.cite(f"FIPS 204 {line(3, 1, 5)}")
    p.take("take the context", "FromInLast", CONTEXT_ROWS, CONTEXT)
    _bad_length(p, Reason.CONTEXT_LENGTH, "DsaContext")
    p.cite(f"FIPS 204 {line(8, 7)}")
    p.absorb("H(tr || 0 || its length ||", TR, opens="Shake256", tail=Tail("ContextHeader"))
    p.absorb("the context ||", CONTEXT_ROWS, CONTEXT)
    p.absorb("the message)", "FromInLast", ANY, closes=True)
    p.squeeze("mu", MU)
    _bad_length(p, Reason.FRAMING, "DsaFraming")
    p.go_back()
    p.routine("DsaMu")
    p.take("take mu", "FromInLast", MU)
    _bad_length(p, Reason.MU_LENGTH, "DsaMuLength")
    p.go_back()

    p.routine("DsaVerdict")
    _reject(p, Reason.HINT_ENCODING, "BadHints")
    _reject(p, Reason.NORM, "Failed")
    _reject(p, Reason.MISMATCH, "Differs")
    for command in tallies.COMMANDS:
        p.note(Error.NONE, tallies.INTACT, Reason.VALID, f"VALID for {command.name}")
    p.stop()


def _bad_length(p: Instructions, reason: Reason, after: str) -> None:
    """A verification gives it a verdict. For a signature, the finding stays to be reported."""
    p.jump(f"{after}Judged", when="CodeIs", value=Command.VERIFY)
    p.jump(after, unless="CodeIs", value=Command.VERIFY_MU)
    p.routine(f"{after}Judged")
    _reject(p, reason, "BadLength")
    p.routine(after)


def _reject(p: Instructions, reason: Reason, when: str) -> None:
    p.note(Error.REJECTED, when, reason, reason.name)
