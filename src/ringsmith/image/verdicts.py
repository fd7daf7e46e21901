"""Whether a device with these keys and this counter would run an image."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ringsmith import device, files, sim
from ringsmith.device.opening import Port
from ringsmith.errors import InputError
from ringsmith.image import layout, slots
from ringsmith.keys import reading
from ringsmith.keys.choosing import fitting_core

Cause = Literal["no signature", "unknown key", "changed", "counter too low"]
LARGEST_COUNTER = 2**32 - 1


@dataclass(frozen=True)
class Verdict:
    valid: bool
    cause: Cause | None  # None when valid
    key: int | None  # the place of the image's key among those given, from 0
    # These two are None unless the signature holds, since anyone could have written them.
    version: str | None = None
    counter: int | None = None  # 0 for an image that has none
    # These two are None where there was nothing for the RTL to check.
    core: str | None = None
    cycles: int | None = None

    def __bool__(self) -> bool:
        return self.valid


def verify(
    public_keys: Sequence[bytes],
    image: files.Readable,
    core: str | None = None,
    *,
    min_counter: int = 0,
    port: Port | None = None,
) -> Verdict:
    """Each key is raw bytes, PEM or DER. A malformed image raises `InputError`."""
    require_trust(public_keys, min_counter)
    keys, read = [*map(trusted_key, public_keys)], slots.read(image).image
    if read.seal is None:
        return Verdict(False, "no signature", None)
    place = next((n for n, key in enumerate(keys) if key.raw == read.seal.public_key), None)
    if place is None:
        return Verdict(False, "unknown key", None)

    ran = on_the_rtl(keys[place], read.seal.signature, read, core, port)
    if not ran:
        return Verdict(False, "changed", place, core=ran.core, cycles=ran.cycles)
    counter = read.counter or 0
    cause: Cause | None = "counter too low" if counter < min_counter else None
    return Verdict(not cause, cause, place, read.version, counter, ran.core, ran.cycles)


def require_trust(public_keys: Sequence[bytes], min_counter: int) -> None:
    if isinstance(public_keys, bytes | bytearray | memoryview | str) or not public_keys:
        raise InputError("give the public keys as a list of one or more")
    if not 0 <= min_counter <= LARGEST_COUNTER:
        raise InputError(f"a security counter is from 0 to {LARGEST_COUNTER:,}, not {min_counter}")


def on_the_rtl(
    key: reading.PublicKey,
    signature: bytes,
    image: layout.Image,
    core: str | None,
    port: Port | None,
) -> device.Verdict:
    """Verifies the image's signature. With no core named, a board's own is used."""
    chosen = core and fitting_core(key.kind, core).name
    return sim.verify(key.raw, signature, image.covered, chosen, context=layout.CONTEXT, port=port)


def trusted_key(data: bytes, name: str = "the key") -> reading.PublicKey:
    """Reads an ML-DSA key, by asking for `verify_mu`, which no other verifier has."""
    return reading.public_key(data, "verify_mu", name)
