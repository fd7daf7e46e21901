"""Known answers for the verifier, signed with seeded test keys."""

import random

from ringsmith.catalogue import protocol
from ringsmith.catalogue.mldsa.algorithm import TIMED_MESSAGE_BYTES
from ringsmith.model import mldsa
from ringsmith.spec import Core, Job, Request


def jobs(core: Core, source: random.Random) -> list[Job]:
    """The test jobs. With keys in ROM all are rejected, since their secret keys are not here."""
    message = source.randbytes(TIMED_MESSAGE_BYTES)
    signer = mldsa.SeededSigner(source.randbytes(mldsa.SEED_BYTES), set=core.size)
    key, signature = core.public_key or signer.public_key, signer.sign(message)
    mu = mldsa.message_representative(signer.public_key, message)
    return [
        protocol.verification(core, key, signature, message, timed=True),
        protocol.verification(core, key, signature[:-1], message),
        protocol.verification(core, key, signature, message, context=source.randbytes(5)),
        *([] if core.keys_in_rom else [external_mu(core, key, signature, mu)]),
    ]


def external_mu(core: Core, public_key: bytes, signature: bytes, mu: bytes) -> Job:
    operation = core.operations["verify_mu"]
    request = Request({"public_key": public_key, "signature": signature, "mu": mu})
    return protocol.job(core, operation, request, operation.model(request))
