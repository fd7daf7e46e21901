"""ML-DSA's operations on a secret key. The key that the models hold is the expanded one."""

import functools

from ringsmith.catalogue.modelling import EXPORT_KEY, LOAD_KEY, ZEROISE
from ringsmith.model import identity, mldsa
from ringsmith.spec import Command, Error, Field, Key, Operation, Outcome, Request
from ringsmith.spec.operations import Given

DERIVE_KEY = "derive_key"
_SEALED = b"sealed"  # before a key that must never leave
_signer_of = functools.lru_cache(4)(mldsa.signer_of)


def operations(size: int, code: int, typical_message: int) -> list[Operation]:
    sizes = mldsa.SETS[size]
    seed, rnd = (Field(name, mldsa.SEED_BYTES, secret=True) for name in ("seed", "rnd"))
    public_key = Field("public_key", sizes.public_key_bytes)
    rho_and_tr = [range(32), range(64, 128)]
    secret_key = Field("secret_key", sizes.secret_key_bytes, secret=True, public_parts=rho_and_tr)
    whole = [Field("context", None), Field("message", None, typical=typical_message)]
    hashed = [Field("mu", mldsa.MU_BYTES)]

    def expand(xi: bytes, mark: bytes = b"") -> Outcome:
        signer = mldsa.SeededSigner(xi, set=size)
        return Outcome({"public_key": signer.public_key}, key=mark + signer.secret_key)

    def derive(request: Request) -> Outcome:
        if not request.device_seed:
            return Outcome(error=Error.NO_KEY)
        xi = identity.key_seed(request.device_seed, code, request.operands["label"])
        return expand(xi, _SEALED)

    def load(request: Request) -> Outcome:
        key = request.operands["secret_key"]
        return Outcome(key=key) if _signer_of(key, size) else Outcome(error=Error.BAD_KEY, key=b"")

    def export(request: Request) -> Outcome:
        if len(request.key) > sizes.secret_key_bytes:
            return Outcome(error=Error.LEFT_OUT)
        return Outcome({"secret_key": request.key})

    def sign(request: Request) -> Outcome:
        given, fresh = request.operands, request.randomness or bytes(mldsa.SEED_BYTES)
        signer = _signer_of(request.key[-sizes.secret_key_bytes :], size)
        assert signer
        if "mu" in given:
            return Outcome({"signature": signer.sign_mu(given["mu"], fresh)})
        if len(given["context"]) > mldsa.LONGEST_CONTEXT:
            return Outcome(error=Error.LENGTH)
        return Outcome({"signature": signer.sign(given["message"], given["context"], fresh)})

    def of_two_keys(given: Given) -> str | None:
        xi, expanded = given("seed"), given("secret_key")
        if xi and expanded and expand(xi).key != expanded:
            return "secret_key is not the key that seed expands to"
        return None

    setting = functools.partial(Operation, outputs=[public_key], key=Key.SETS)
    signing = functools.partial(
        Operation, model=sign, outputs=[Field("signature", sizes.signature_bytes)], key=Key.NEEDS
    )
    return [
        setting("keygen", Command.KEYGEN, lambda e: expand(e.randomness), draws=[seed], timed=True),
        setting(
            "load_seed", Command.LOAD_SEED, lambda e: expand(e.operands["seed"]), inputs=[seed]
        ),
        setting(
            DERIVE_KEY,
            Command.DERIVE_KEY,
            derive,
            inputs=[Field("label", None, typical=8)],
            reads_device_seed=True,
        ),
        Operation(
            LOAD_KEY,
            Command.LOAD_KEY,
            load,
            inputs=[secret_key],
            key=Key.SETS,
            contradiction=of_two_keys,
        ),
        Operation(EXPORT_KEY, Command.EXPORT_KEY, export, outputs=[secret_key], key=Key.NEEDS),
        signing("sign", Command.SIGN, inputs=whole, draws=[rnd], timed=True),
        signing("sign_mu", Command.SIGN_MU, inputs=hashed, draws=[rnd]),
        signing("sign_deterministic", Command.SIGN_DETERMINISTIC, inputs=whole),
        signing("sign_mu_deterministic", Command.SIGN_MU_DETERMINISTIC, inputs=hashed),
        ZEROISE,
    ]
