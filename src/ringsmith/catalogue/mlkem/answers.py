"""Known answers: every operation, an implicit rejection, and both refusals of a key."""

import random

from ringsmith.catalogue import protocol
from ringsmith.catalogue.modelling import EXPORT_KEY, LOAD_KEY, ZEROISE, Model
from ringsmith.model import mlkem
from ringsmith.spec import Core, Error, Job, Request


def jobs(core: Core, source: random.Random) -> list[Job]:
    model = Model()

    def job(name: str, randomness: bytes = b"", **operands: bytes) -> Job:
        operation = core.operations[name]
        outcome = model.as_built(operation, operands, randomness)
        return protocol.job(core, operation, Request(operands, randomness), outcome)

    d, z, m = (source.randbytes(32) for _ in range(3))
    ek, dk = mlkem.keygen(core.size, d + z)
    ciphertext, _ = mlkem.encaps(ek, m)

    # Which samples of noise a core hashes depends on when they come, so those answers are unknown.
    drawing = []
    if core.has("random"):
        drawing = [job("keygen", d + z), job("encaps", m, ek=b"\xff\xff" + ek[2:])]
        drawing += [job("encaps", m, ek=ek)]
    return [
        *(drawing or [job(LOAD_KEY, dk=dk)]),
        job("decaps", ciphertext=ciphertext),
        job(LOAD_KEY, dk=dk[:-64] + bytes(64)),
        job("decaps", ciphertext=ciphertext),
        job("load_seed", d=d, z=z),
        job(EXPORT_KEY),
        job(LOAD_KEY, dk=dk[:-32] + source.randbytes(32)),
        job("decaps", ciphertext=ciphertext[:-1] + bytes([ciphertext[-1] ^ 0x80])),
        job(ZEROISE.name),
        protocol.command(0, status=Error.UNKNOWN_COMMAND),
    ]
