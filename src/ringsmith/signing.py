"""Key pairs and ML-DSA signatures from the RTL, with keys that other programs read and write."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ringsmith import files
from ringsmith.catalogue.algorithms import core_for
from ringsmith.catalogue.modelling import LOAD_KEY
from ringsmith.catalogue.names import schemes_with
from ringsmith.device.calls import Device, unless_refused
from ringsmith.device.opening import Port
from ringsmith.errors import InputError
from ringsmith.keys import reading
from ringsmith.keys.reading import SecretKey
from ringsmith.keys.recognising import Kind
from ringsmith.model.arguments import taking_buffers
from ringsmith.pairs import Format, KeyPair, contradiction, load_seed, new_pair, opened
from ringsmith.spec import Core, Error
from ringsmith.spec.parameters import one_of

__all__ = ["Format", "KeyPair", "Signature", "keygen", "sign"]

_TR = slice(64, 128)  # where an expanded key has its public key's hash


@dataclass(frozen=True)
class Signature:
    core: str
    set: int
    signature: bytes
    cycles: int  # without loading and checking the key


def keygen(
    algorithm: str, core: str | None = None, *, format: Format = "pem", port: Port | None = None
) -> KeyPair:
    """For ML-DSA or ML-KEM, as in "ML-DSA-65". The core, by default `engine`, expands a seed from
    the operating system.

    In PEM and DER the secret key is that seed, in PKCS #8. As raw bytes it is the expanded key.
    With `port`, the board there does the work.
    """
    signing = reading.kinds_with("sign")
    kind = _named(algorithm, [*signing, *reading.kinds_with("encaps")])
    use = "sign" if kind in signing else "encaps"
    chosen = _core(kind, core, use)
    return new_pair(chosen, chosen.name, format, port, needs=use)


@taking_buffers
def sign(
    secret_key: bytes,
    message: files.Readable,
    core: str | None = None,
    *,
    context: bytes = b"",
    deterministic: bool = False,
    algorithm: str | None = None,
    port: Port | None = None,
    progress: Callable[[int], object] | None = None,
) -> Signature:
    """The key is raw bytes, or PKCS #8 in PEM or DER: a seed, the expanded key, or both. It gives
    the set, but a raw seed needs `algorithm`. A key that contradicts itself raises `InputError`.

    `message` is bytes, or a file, named or open. Only with `port` is it held in memory.
    """
    key = key_for(reading.secret_key(secret_key, "sign"), algorithm)
    reading.require_context(context, key.kind)
    chosen, readable = _core(key.kind, core, "sign"), files.opened(message)
    exporting = bool(key.seed and key.expanded)
    with readable as source, opened(chosen, chosen.name, port, exporting=exporting) as device:
        _load(device, key)
        made = device.sign(source, context=context, deterministic=deterministic, progress=progress)
        return Signature(device.core, key.kind.size, made, device.cycles)


def key_for(keys: Sequence[SecretKey], algorithm: str | None, name: str = "the key") -> SecretKey:
    """Picks among the keys that a file could be, by `algorithm` if that is given."""
    if algorithm is None:
        if len(keys) > 1:
            sets = one_of([str(each.kind) for each in keys])
            raise InputError(f"{name} is a raw seed, which suits {sets}; give the algorithm")
        return keys[0]
    wanted = _named(algorithm, reading.kinds_with("sign"))
    if not (fitting := [each for each in keys if each.kind == wanted]):
        raise InputError(f"{name} is for {keys[0].kind}, not {wanted}; leave the algorithm out")
    return fitting[0]


def bad_expanded_key() -> InputError:
    return contradiction("s1 or s2 is out of range, or t0 or tr does not follow from them")


def _named(algorithm: str, kinds: Sequence[Kind]) -> Kind:
    for kind in kinds:
        if str(kind).replace("-", "").lower() == algorithm.strip().replace("-", "").lower():
            return kind
    raise InputError(f"there is no algorithm {algorithm!r}; use {one_of(list(map(str, kinds)))}")


def _core(kind: Kind, core: str | None, use: str) -> Core:
    chosen = core_for(kind.algorithm, schemes_with("sign")[0] if core is None else core)
    if chosen.algorithm != kind.algorithm or use not in chosen.operations:
        raise InputError(f"{core} holds no key of {kind}; use {one_of(schemes_with(use))}")
    return chosen


def _load(device: Device, key: SecretKey) -> None:
    if key.seed:
        public = load_seed(device, key)
        belongs = key.public in (None, public)
    else:
        assert key.expanded
        outcome = device.attempt(LOAD_KEY, {"secret_key": key.expanded})
        if outcome.error == Error.BAD_KEY:
            raise bad_expanded_key()
        unless_refused(LOAD_KEY, outcome)
        belongs = not key.public or hashlib.shake_256(key.public).digest(64) == key.expanded[_TR]
    if not belongs:
        raise contradiction("the public key beside it is another key's")
