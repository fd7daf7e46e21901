"""Key encapsulation on the RTL, with keys that other programs read and write."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ringsmith.catalogue.modelling import LOAD_KEY
from ringsmith.catalogue.names import resolve, schemes_with
from ringsmith.device.calls import Device, unless_refused
from ringsmith.device.opening import Port
from ringsmith.errors import InputError
from ringsmith.keys import reading
from ringsmith.keys.choosing import fitting_core
from ringsmith.keys.reading import SecretKey
from ringsmith.model import mlkem
from ringsmith.model.arguments import taking_buffers
from ringsmith.pairs import Format, KeyPair, contradiction, load_seed, new_pair, opened
from ringsmith.spec import Error
from ringsmith.spec.operations import total_size
from ringsmith.spec.parameters import one_of

__all__ = ["Decapsulation", "Encapsulation", "Format", "KeyPair", "decaps", "encaps", "keygen"]


@dataclass(frozen=True)
class Encapsulation:
    core: str
    set: int
    ciphertext: bytes
    secret: bytes = field(repr=False)
    cycles: int


@dataclass(frozen=True)
class Decapsulation:
    core: str
    set: int
    secret: bytes = field(repr=False)
    cycles: int  # without loading and checking the key


def keygen(core: str | None = None, *, format: Format = "pem", port: Port | None = None) -> KeyPair:
    """The core expands a seed from the operating system. It is by default `mlkem`, at set 768.

    In PEM and DER the secret key is that seed, in PKCS #8. As raw bytes it is the expanded key.
    With `port`, the board there does the work.
    """
    chosen = resolve(schemes_with("encaps")[0] if core is None else core)
    able = [each for each in chosen.algorithms if each.has("encaps")]
    if not able:
        cores = one_of(schemes_with("encaps"))
        raise InputError(f"{chosen.architecture} encapsulates no keys; use the core {cores}")
    usual = resolve(schemes_with("encaps")[0]).algorithm
    chosen = chosen.running(usual if usual in able else able[0])
    return new_pair(chosen, core, format, port, needs="encaps")


@taking_buffers
def encaps(
    public_key: bytes, core: str | None = None, *, port: Port | None = None
) -> Encapsulation:
    """The key is raw bytes, or a public key or a certificate in PEM or DER. It gives the set."""
    key = reading.public_key(public_key, "encaps")
    chosen = fitting_core(key.kind, core)
    with opened(chosen, chosen.name, port) as device:
        ciphertext, secret = _checked_encaps(device, key.raw, "the key")
        return Encapsulation(device.core, key.kind.size, ciphertext, secret, device.cycles)


@taking_buffers
def decaps(
    secret_key: bytes, ciphertext: bytes, core: str | None = None, *, port: Port | None = None
) -> Decapsulation:
    """The key is raw bytes, or PKCS #8 in PEM or DER: a seed, the expanded key, or both.

    It gives the set, except that for a raw seed the ciphertext does. A key that contradicts itself
    raises `InputError`. A wrong ciphertext of the right size gives an unrelated secret.
    """
    key = key_for(reading.secret_key(secret_key, "decaps"), ciphertext)
    chosen = fitting_core(key.kind, core)
    with opened(chosen, chosen.name, port, exporting=bool(key.seed and key.expanded)) as device:
        public = load_seed(device, key) if key.seed else _load_expanded(device, key)
        if key.public not in (None, public):
            raise contradiction("the public key beside it is another key's")
        return Decapsulation(device.core, key.kind.size, device.decaps(ciphertext), device.cycles)


def key_for(
    candidates: Sequence[SecretKey], ciphertext: bytes, name: str = "the ciphertext"
) -> SecretKey:
    """Picks the key whose set has ciphertexts of this size."""
    by_size = {
        total_size(fitting_core(each.kind, None).operations["decaps"].inputs): each
        for each in candidates
    }
    reading.require_ciphertext(ciphertext, list(by_size), name)
    return by_size[len(ciphertext)]


def _passes(device: Device, operation: str, key: bytes) -> list[bytes] | None:
    """The results, or None if the core's check refuses the key."""
    (operand,) = device.build.operations[operation].inputs
    outcome = device.attempt(operation, {operand.name: key})
    if outcome.error == Error.BAD_KEY:
        return None
    return list(unless_refused(operation, outcome).results.values())


def _checked_encaps(device: Device, public: bytes, name: str) -> list[bytes]:
    if (results := _passes(device, "encaps", public)) is None:
        raise InputError(
            f"{name} fails the modulus check: a coefficient is {mlkem.Q} or more; get the key anew"
        )
    return results


def _load_expanded(device: Device, key: SecretKey) -> bytes:
    """Gives the public key. Only a trial shows that the secret part belongs to it."""
    assert key.expanded and key.kind.files.public_part
    public = key.kind.files.public_part(key.expanded)
    if _passes(device, LOAD_KEY, key.expanded) is None:
        raise contradiction("it fails the hash check, as it holds a wrong hash of its public key")
    ciphertext, secret = _checked_encaps(device, public, "the key's public part")
    if device.decaps(ciphertext) != secret:
        raise contradiction("it fails the pairwise check, as its two parts are not of one pair")
    return public
