"""What a file of PEM or DER contains, and writing keys in those forms."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ringsmith.keys import armour, der, structures
from ringsmith.keys.armour import as_pem, is_pem
from ringsmith.keys.der import ForbiddenError, ShapeError, Value
from ringsmith.keys.structures import (
    CERTIFICATE,
    CRL,
    ENCRYPTED,
    PUBLIC,
    REQUEST,
    SECRET,
    TRUSTED,
    Key,
)

__all__ = [
    "PUBLIC",
    "SECRET",
    "Contained",
    "as_pem",
    "contents",
    "is_pem",
    "public_der",
    "seed_der",
]

_READERS: dict[str, Callable[[Value], Key]] = {
    PUBLIC: structures.public_key,
    CERTIFICATE: structures.certificate,
    SECRET: structures.secret_key,
    ENCRYPTED: structures.encrypted_key,
    REQUEST: structures.request,
    CRL: structures.revocation_list,
}
_SYNONYMS = {
    TRUSTED: CERTIFICATE,
    "X509 CERTIFICATE": CERTIFICATE,
    "NEW CERTIFICATE REQUEST": REQUEST,
}
_BUNDLES = (structures.CMS, structures.PKCS7, structures.PKCS12)


@dataclass(frozen=True)
class Contained:
    label: str  # PEM's, for DER too; empty where damage hides it
    key: Key | None = None
    is_pem: bool = False
    forbidden: str = ""  # what it has that the standards forbid
    damaged: armour.Block | None = None


def contents(data: bytes) -> Iterator[Contained]:
    """The one structure in DER, or each block of PEM that counts.

    DER comes first, since a certificate or a signed message can have PEM inside it.
    """
    if found := _from_der(data, may_have_trust=True, is_pem=False):
        yield found
    else:
        yield from map(_from_block, armour.blocks(data))


def public_der(oid: str, key: bytes) -> bytes:
    return der.encoded(der.SEQUENCE, _identifier(oid), der.encoded(der.BITS, b"\0", key))


def seed_der(oid: str, seed: bytes) -> bytes:
    key = der.encoded(der.OCTETS, der.encoded(structures.SEED, seed))
    return der.encoded(der.SEQUENCE, der.encoded(der.INTEGER, b"\0"), _identifier(oid), key)


def _identifier(oid: str) -> bytes:
    return der.encoded(der.SEQUENCE, der.encoded_oid(oid))


def _from_block(block: armour.Block) -> Contained:
    """What a PEM block holds. A key under an unknown label, as RETIRED PUBLIC KEY, is not read."""
    label = ENCRYPTED if block.is_encrypted else _SYNONYMS.get(block.label, block.label)
    if block.is_encrypted or label not in ("", *_READERS, *_BUNDLES):
        return Contained(label, is_pem=True)
    if block.fault:
        return Contained(label, damaged=block)
    found = _from_der(block.der, may_have_trust=block.label == TRUSTED, is_pem=True)
    if found and (found.label == label or {found.label, label} <= {*_BUNDLES}):
        return found
    fault = "holds something other than its label says" if found else armour.DAMAGE
    return Contained(label, damaged=armour.Block(label, fault=fault))


def _from_der(data: bytes, *, may_have_trust: bool, is_pem: bool) -> Contained | None:
    if bundle := structures.bundle_label(data):
        return Contained(bundle, is_pem=is_pem)
    if len(data) > armour.LARGEST or not data.startswith(bytes([der.SEQUENCE])):
        return None
    first, *rest = der.values(data)
    for label, read in _READERS.items() if first.tag == der.SEQUENCE else ():
        try:
            key = read(first)
        except ShapeError:
            continue
        except ForbiddenError as error:
            return Contained(label, forbidden=str(error))
        if may_have_trust and label == CERTIFICATE and rest and structures.is_trust(rest[0]):
            rest.pop(0)
        if rest:
            return Contained(label, forbidden="trailing data after its end")
        return Contained(label, key, is_pem)
    return None
