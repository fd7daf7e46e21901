"""Adding the signature, from the engine or from elsewhere."""

import hashlib
from dataclasses import dataclass, field

from ringsmith import files, signing
from ringsmith.device.opening import Port
from ringsmith.errors import InputError
from ringsmith.image import layout, slots
from ringsmith.image.verdicts import on_the_rtl, trusted_key
from ringsmith.keys import reading
from ringsmith.keys.reading import SecretKey
from ringsmith.model import mldsa
from ringsmith.model.arguments import taking_buffers

_DIGESTS = {0x10: "sha256", 0x11: "sha384", 0x12: "sha512"}
_ENCRYPTED = 0x4 | 0x8


@dataclass(frozen=True)
class Signed:
    core: str
    set: int
    file: bytes = field(repr=False)  # raw bytes or Intel HEX, as the source was
    cycles: int  # to sign, or to check a signature from elsewhere


@taking_buffers
def sign(
    secret_key: bytes,
    image: files.Readable,
    core: str | None = None,
    *,
    algorithm: str | None = None,
    slot_size: int | None = None,
    trailer_size: int | None = None,
    port: Port | None = None,
) -> Signed:
    """The key is as for `ringsmith.signing.sign`. An earlier ML-DSA signature is replaced.

    The result must leave room for the trailer, in a padded image's own slot or in `slot_size`.
    `trailer_size` is by default what imgtool keeps for swapping.
    """
    key = signing.key_for(reading.secret_key(secret_key, "sign"), algorithm)
    slot, size = _intact(image), key.kind.size
    blank = layout.Seal(size, _public_key(key), bytes(mldsa.SETS[size].signature_bytes))
    slot.require_room(len(layout.with_seal(slot.image, blank)), slot_size, trailer_size)
    made = signing.sign(
        secret_key, slot.image.covered, core, context=layout.CONTEXT, algorithm=algorithm, port=port
    )
    sealed = layout.with_seal(slot.image, blank._replace(signature=made.signature))
    return Signed(made.core, size, slot.holding(sealed, slot_size, trailer_size), made.cycles)


@taking_buffers
def attach(
    public_key: bytes,
    signature: bytes,
    image: files.Readable,
    core: str | None = None,
    *,
    slot_size: int | None = None,
    trailer_size: int | None = None,
    port: Port | None = None,
) -> Signed:
    """As `sign`, with a signature of `payload` under `CONTEXT`. The RTL must accept it first."""
    key, slot = trusted_key(public_key), _intact(image)
    reading.require_signature(signature, key.kind)
    sealed = layout.with_seal(slot.image, layout.Seal(key.kind.size, key.raw, signature))
    file = slot.holding(sealed, slot_size, trailer_size)
    verdict = on_the_rtl(key, signature, slot.image, core, port)
    if not verdict:
        raise InputError(
            f"the signature is not this key's for {slot.name}; sign what `image payload` writes, "
            f"under the context {layout.CONTEXT.decode()}"
        )
    return Signed(verdict.core, key.kind.size, file, verdict.cycles)


@taking_buffers
def payload(image: files.Readable, mu_for: bytes | None = None) -> bytes:
    """The bytes to sign. With a public key, FIPS 204's 64-byte mu, which includes the context."""
    covered = _intact(image).image.covered
    if mu_for is None:
        return covered
    return mldsa.message_representative(trusted_key(mu_for).raw, covered, layout.CONTEXT)


def _intact(source: files.Readable) -> slots.Slot:
    """Refuses an image that has changed since imgtool hashed it, so that no damage is signed."""
    slot = slots.read(source)
    for tlv in (each for each in slot.image.unprotected if each.type in _DIGESTS):
        if hashlib.new(_DIGESTS[tlv.type], slot.image.covered).digest() == tlv.value:
            continue
        if slot.image.flags & _ENCRYPTED:
            raise InputError(f"{slot.name} is encrypted; make it with --clear, or unencrypted")
        raise InputError(f"{slot.name} does not match its own hash; make it anew with imgtool")
    return slot


def _public_key(key: SecretKey) -> bytes:
    if key.seed:
        return mldsa.SeededSigner(key.seed, set=key.kind.size).public_key
    if signer := mldsa.signer_of(key.expanded or b"", key.kind.size):
        return signer.public_key
    raise signing.bad_expanded_key()
