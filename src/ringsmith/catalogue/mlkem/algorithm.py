"""ML-KEM's three algorithms. The key that the models hold is the expanded one."""

from dataclasses import replace

from ringsmith.catalogue.mlkem.files import FILES
from ringsmith.catalogue.modelling import EXPORT_KEY, LOAD_KEY, ZEROISE
from ringsmith.model import mlkem
from ringsmith.spec import (
    Algorithm,
    AlgorithmCode,
    Command,
    Error,
    Field,
    Key,
    Operation,
    Outcome,
    Request,
)
from ringsmith.spec.operations import Given

_MASK_SEED_BYTES = 32


def _operations(size: int) -> list[Operation]:
    sizes = mlkem.sizes(size)
    seed = [Field(name, mlkem.SEED_BYTES // 2, secret=True) for name in ("d", "z")]
    ek_and_hash = range(sizes.dk - sizes.ek - 64, sizes.dk - 32)
    ek, dk = Field("ek", sizes.ek), Field("dk", sizes.dk, secret=True, public_parts=[ek_and_hash])
    ciphertext = Field("ciphertext", sizes.ciphertext)
    shared_key = Field("shared_key", mlkem.SHARED_KEY_BYTES, secret=True)

    def expand(d_and_z: bytes) -> Outcome:
        public, secret = mlkem.keygen(size, d_and_z)
        return Outcome({"ek": public}, key=secret)

    return [
        Operation(
            "keygen",
            Command.KEYGEN,
            lambda request: expand(request.randomness),
            outputs=[ek],
            draws=seed,
            key=Key.SETS,
            timed=True,
            contradiction=lambda given: _of_two_keys(size, given),
        ),
        Operation(
            "encaps",
            Command.ENCAPS,
            _encaps,
            inputs=[ek],
            outputs=[ciphertext, shared_key],
            draws=[Field("m", mlkem.MESSAGE_BYTES, secret=True)],
            timed=True,
        ),
        Operation(
            "decaps",
            Command.DECAPS,
            _decaps,
            inputs=[ciphertext],
            outputs=[shared_key],
            key=Key.NEEDS,
            timed=True,
        ),
        Operation(LOAD_KEY, Command.LOAD_KEY, _load_key, inputs=[dk], key=Key.SETS),
        Operation(
            EXPORT_KEY,
            Command.EXPORT_KEY,
            lambda request: Outcome({"dk": request.key}),
            outputs=[dk],
            key=Key.NEEDS,
        ),
        Operation(
            "load_seed",
            Command.LOAD_SEED,
            lambda request: expand(request.operands["d"] + request.operands["z"]),
            inputs=seed,
            outputs=[ek],
            key=Key.SETS,
        ),
        ZEROISE,
    ]


def _of_two_keys(size: int, given: Given) -> str | None:
    """The seed, ek and dk all describe one key pair, though an operation uses only one of them."""
    d, z, ek, dk = map(given, ("d", "z", "ek", "dk"))
    half = mlkem.SEED_BYTES // 2
    if d and (ek or dk):
        # z is only copied to the end of dk.
        public, secret = mlkem.keygen(size, d + bytes(half)) if len(d) == half else (b"", b"")
        if ek and ek != public:
            return "ek is not the key that d expands to"
        if dk and dk[:-half] != secret[:-half]:
            return "dk is not the key that d expands to"
    if z and dk and dk[-half:] != z:
        return "dk does not end with z"
    if ek and dk and not dk[: -2 * half].endswith(ek):
        return "ek is not the one in dk"
    return None


def _encaps(request: Request) -> Outcome:
    if not mlkem.ek_is_valid(request.operands["ek"]):
        return Outcome(error=Error.BAD_KEY)
    ciphertext, shared_key = mlkem.encaps(request.operands["ek"], request.randomness)
    return Outcome({"ciphertext": ciphertext, "shared_key": shared_key})


def _decaps(request: Request) -> Outcome:
    return Outcome({"shared_key": mlkem.decaps(request.key, request.operands["ciphertext"])})


def _load_key(request: Request) -> Outcome:
    dk = request.operands["dk"]
    return Outcome(key=dk) if mlkem.dk_is_valid(dk) else Outcome(error=Error.BAD_KEY, key=b"")


def masked(algorithm: Algorithm) -> Algorithm:
    """All but zeroise seed their masks. Shares modulo q keep a loaded s only reduced."""

    def load_key(request: Request) -> Outcome:
        loaded = _load_key(request)
        return replace(loaded, key=mlkem.reduced(loaded.key)) if loaded.key else loaded

    operations = [
        each if each is ZEROISE else replace(each, mask_bytes=_MASK_SEED_BYTES)
        for each in algorithm.changed(LOAD_KEY, model=load_key).operations
    ]
    return replace(algorithm, operations=operations)


ALGORITHMS = {
    size: Algorithm("ML-KEM", size, AlgorithmCode[f"MLKEM_{size}"], _operations(size), FILES)
    for size in mlkem.SETS
}
