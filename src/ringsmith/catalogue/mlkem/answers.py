"""Known answers: every operation, an implicit rejection, and both refusals of a key."""

import random
from dataclasses import replace

from ringsmith.catalogue import protocol
from ringsmith.catalogue.modelling import EXPORT_KEY, LOAD_KEY, ZEROISE, Model
from ringsmith.model import mlkem, ring
from ringsmith.spec import Core, Error, Job, Request

# One a cycle, until a masked core's generator has tested and seeded itself.
_SAMPLES_TO_SEED = 2**16


def jobs(core: Core, source: random.Random) -> list[Job]:
    model = Model()

    def job(name: str, randomness: bytes = b"", **operands: bytes) -> Job:
        operation = core.operations[name]
        outcome = model.as_built(operation, operands, randomness)
        masks = source.randbytes(operation.mask_bytes)
        return protocol.job(core, operation, Request(operands, randomness, masks=masks), outcome)

    d, z, m = (source.randbytes(32) for _ in range(3))
    ek, dk = mlkem.keygen(core.size, d + z)
    ciphertext, _ = mlkem.encaps(ek, m)

    if core.has("random"):
        first = [job("keygen", d + z), job("encaps", m, ek=b"\xff\xff" + ek[2:])]
        first += [job("encaps", m, ek=ek)]
    else:  # which samples are hashed depends on when they come, so no draw has a known answer
        samples = _SAMPLES_TO_SEED if core.operations[LOAD_KEY].mask_bytes else 256
        noise = ring.pack_bytes(ring.unpack_bits(source.randbytes(samples // 8)))
        loading = job(LOAD_KEY, dk=dk)
        first = [replace(loading, streams={**loading.streams, "noise": noise})]
    return [
        *first,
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
