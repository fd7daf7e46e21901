"""An image's bytes: MCUboot's header, body and TLVs, and our TLV among them.

driver/ringsmith_images.c accepts exactly the same images, and a test holds the two together.
"""

import struct
from dataclasses import dataclass
from typing import NamedTuple

from ringsmith.errors import InputError
from ringsmith.model import mldsa

CONTEXT = b"ringsmith-mcuboot-v1"
TLV_TYPE = 0x52D5  # MCUboot leaves each type with a low byte from 0xA0 to vendors
SECURITY_COUNTER = 0x50
MAGIC = 0x96F3B83D

_VERSION = 1
_HEADER = struct.Struct("<IIHHIIBBHI4x")
_PAIR = struct.Struct("<HH")  # an area's magic and size, or a TLV's type and length
_PROTECTED, _UNPROTECTED = 0x6908, 0x6907
_LARGEST_AREA = 0xFFFF


class Tlv(NamedTuple):
    type: int
    value: bytes
    offset: int  # of the value, from the image's start


class Seal(NamedTuple):
    """What our TLV holds."""

    set: int
    public_key: bytes
    signature: bytes


@dataclass(frozen=True)
class Image:
    version: str
    load_address: int
    flags: int
    header_size: int
    body_size: int
    covered: bytes  # the header, the body and the protected TLVs
    protected: tuple[Tlv, ...]
    unprotected: tuple[Tlv, ...]
    size: int  # up to the end of the last TLV
    counter: int | None
    seal: Seal | None


def parse(slot: bytes, name: str) -> Image:
    """The image at the start of `slot`."""
    _require_magic(slot, name)
    try:
        return _parsed(slot)
    except _MalformedError as error:
        raise InputError(f"{name} is malformed: {error}; get it anew") from None


def with_seal(image: Image, seal: Seal) -> bytes:
    """The image with this seal, in place of any earlier one."""
    others = b"".join(_encoded(e.type, e.value) for e in image.unprotected if e.type != TLV_TYPE)
    # A DMA can read the key and the signature in place only from a multiple of 4.
    value_at = len(image.covered) + _PAIR.size + len(others) + _PAIR.size
    lead = bytes([_VERSION, seal.set]) + bytes(-(value_at + 2) % 4)
    entries = others + _encoded(TLV_TYPE, lead + seal.public_key + seal.signature)
    if (size := _PAIR.size + len(entries)) > _LARGEST_AREA:
        raise InputError(
            f"the unprotected TLVs would have {size:,} bytes, and MCUboot allows "
            f"{_LARGEST_AREA:,}; leave some out"
        )
    return image.covered + _PAIR.pack(_UNPROTECTED, size) + entries


class _MalformedError(Exception):
    pass


def _require_magic(slot: bytes, name: str) -> None:
    if slot.startswith(MAGIC.to_bytes(4, "big")):
        raise InputError(f"{name} is a big-endian image; make it without imgtool's --endian big")
    if not slot.startswith(MAGIC.to_bytes(4, "little")):
        raise InputError(f"{name} does not start with MCUboot's header; make it with imgtool sign")


def _parsed(slot: bytes) -> Image:
    if len(slot) < _HEADER.size:
        raise _MalformedError(f"it ends inside its header, after {len(slot)} bytes")
    _, address, header_size, protected_size, body_size, flags, *version = _HEADER.unpack_from(slot)
    if header_size < _HEADER.size:
        raise _MalformedError(f"its body starts inside its header, at byte {header_size}")
    if (body_end := header_size + body_size) > len(slot):
        raise _MalformedError(f"its body ends at byte {body_end:,}, but it has only {len(slot):,}")

    protected, signed_end = _area(slot, body_end, _PROTECTED) if protected_size else ((), body_end)
    if signed_end - body_end != protected_size:
        raise _MalformedError(
            f"its protected TLVs have {signed_end - body_end:,} bytes, "
            f"but its header says {protected_size:,}"
        )
    unprotected, end = _area(slot, signed_end, _UNPROTECTED)
    counter = _only(protected, SECURITY_COUNTER, "security counters")
    if counter and len(counter.value) != 4:
        raise _MalformedError(f"its security counter has {len(counter.value):,} bytes, not 4")
    seal = _only(unprotected, TLV_TYPE, "ML-DSA signatures")
    return Image(
        version="{}.{}.{}+{}".format(*version),
        load_address=address,
        flags=flags,
        header_size=header_size,
        body_size=body_size,
        covered=slot[:signed_end],
        protected=protected,
        unprotected=unprotected,
        size=end,
        counter=int.from_bytes(counter.value, "little") if counter else None,
        seal=_seal(seal) if seal else None,
    )


def _area(slot: bytes, start: int, magic: int) -> tuple[tuple[Tlv, ...], int]:
    """The TLVs of the area at `start`, and where that area ends."""
    what = "its protected TLVs" if magic == _PROTECTED else "its unprotected TLVs"
    at = start + _PAIR.size
    if at > len(slot):
        raise _MalformedError(f"it ends before {what}")
    found, size = _PAIR.unpack_from(slot, start)
    if found != magic:
        raise _MalformedError(f"{what} are not at byte {start:,}, where its header puts them")
    if not at <= (end := start + size) <= len(slot):
        raise _MalformedError(f"{what} claim {size:,} bytes, with {len(slot) - start:,} left")

    entries = []
    while at < end:
        value_at = at + _PAIR.size
        kind, length = _PAIR.unpack_from(slot, at) if value_at <= end else (0, 0)
        if value_at + length > end:
            raise _MalformedError(f"the TLV at byte {at:,} runs past the end of {what}")
        at = value_at + length
        entries.append(Tlv(kind, slot[value_at:at], value_at))
    return tuple(entries), end


def _only(entries: tuple[Tlv, ...], kind: int, plural: str) -> Tlv | None:
    found = [each for each in entries if each.type == kind]
    if len(found) > 1:
        raise _MalformedError(f"it has {len(found)} {plural}")
    return found[0] if found else None


def _seal(tlv: Tlv) -> Seal:
    version, size = tlv.value[:2].ljust(2, b"\0")
    if version != _VERSION:
        raise _MalformedError(f"its ML-DSA TLV has version {version}, and only {_VERSION} is known")
    if size not in mldsa.SETS:
        raise _MalformedError(f"its ML-DSA TLV names the set {size}, which is unknown")
    sizes, key_at = mldsa.SETS[size], 2 + -(tlv.offset + 2) % 4
    signature_at = key_at + sizes.public_key_bytes
    if len(tlv.value) != signature_at + sizes.signature_bytes or any(tlv.value[2:key_at]):
        raise _MalformedError(f"its ML-DSA TLV is not a key and a signature of ML-DSA-{size}")
    return Seal(size, tlv.value[key_at:signature_at], tlv.value[signature_at:])


def _encoded(kind: int, value: bytes) -> bytes:
    return _PAIR.pack(kind, len(value)) + value
