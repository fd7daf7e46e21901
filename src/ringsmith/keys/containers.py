"""Keys in ASN.1: SubjectPublicKeyInfo, certificates and PKCS #8, as PEM or DER.

asn1crypto's own structures for keys take only the algorithms that it knows.
"""

import codecs
import contextlib
import re
from dataclasses import dataclass, field
from typing import Any

from asn1crypto import core, keys, pem, x509

PUBLIC, SECRET = "PUBLIC KEY", "PRIVATE KEY"  # PEM's labels
_MALFORMED = (ValueError, TypeError, KeyError, IndexError, OverflowError, RecursionError)


class _Algorithm(core.Sequence):
    _fields = [("oid", core.ObjectIdentifier), ("parameters", core.Any, {"optional": True})]


class _Public(core.Sequence):
    _fields = [("algorithm", _Algorithm), ("key", core.OctetBitString)]


class _Secret(core.Sequence):
    _fields = [
        ("version", core.Integer),
        ("algorithm", _Algorithm),
        ("key", core.OctetString),
        ("attributes", keys.Attributes, {"implicit": 0, "optional": True}),
        ("public", core.OctetBitString, {"implicit": 1, "optional": True}),
    ]


class _Encrypted(core.Sequence):
    _fields = [("algorithm", _Algorithm), ("key", core.OctetString)]


class _Both(core.Sequence):
    _fields = [("seed", core.OctetString), ("expanded", core.OctetString)]


class _Forms(core.Choice):
    _alternatives = [
        ("seed", core.OctetString, {"implicit": 0}),
        ("expanded", core.OctetString),
        ("both", _Both),
    ]


@dataclass(frozen=True)
class Contained:
    """A key, or only the name of something else."""

    kind: str  # PUBLIC, SECRET, or another of PEM's labels
    oid: str = ""
    key: bytes = field(default=b"", repr=False)
    public: bytes | None = None  # that a secret key comes with

    @property
    def algorithm(self) -> str:
        name = str(keys.PublicKeyAlgorithmId.map(self.oid))
        return f"the algorithm {self.oid}" if name == self.oid else name.upper()


ENCRYPTED, DAMAGED = Contained("ENCRYPTED PRIVATE KEY"), Contained("damaged")


def is_pem(data: bytes) -> bool:
    return b"-----BEGIN " in data


def contents(data: bytes) -> list[Contained]:
    """Each block of PEM, or the one structure in DER. Empty if it is neither."""
    if not is_pem(data):
        return [found] if (found := _from_der(data)) else []
    # A marker may be indented, or share its line with the key.
    lines = re.sub(rb"[ \t]*(-----[A-Z][^-]*-----)", rb"\n\1\n", data.removeprefix(codecs.BOM_UTF8))
    try:
        blocks = list(pem.unarmor(lines, multiple=True))
    except ValueError:
        return [DAMAGED]
    known = (PUBLIC, SECRET, "CERTIFICATE")
    return [_from_der(der) or (DAMAGED if k in known else Contained(k)) for k, _, der in blocks]


def secret_forms(key: bytes) -> dict[str, bytes]:
    """`seed`, `expanded` or both, from the key inside PKCS #8. Empty if it is damaged."""
    try:
        forms = _Forms.load(key, strict=True)
        return dict(forms.native) if forms.name == "both" else {forms.name: forms.native}
    except _MALFORMED:
        return {}


def public_der(oid: str, key: bytes) -> bytes:
    return bytes(_Public({"algorithm": {"oid": oid}, "key": key}).dump())


def seed_der(oid: str, seed: bytes) -> bytes:
    key = _Forms({"seed": seed}).dump()
    return bytes(_Secret({"version": 0, "algorithm": {"oid": oid}, "key": key}).dump())


def as_pem(label: str, der: bytes) -> bytes:
    return bytes(pem.armor(label, der))


def _from_der(der: bytes) -> Contained | None:
    for read in (_public, _certified, _secret, _encrypted):
        with contextlib.suppress(*_MALFORMED):
            return read(der)
    return None


def _public(der: bytes) -> Contained:
    return Contained(PUBLIC, *_oid_and_key(_Public.load(der, strict=True)))


def _certified(der: bytes) -> Contained:
    signed = x509.Certificate.load(der, strict=True)["tbs_certificate"]
    return _public(signed["subject_public_key_info"].dump())


def _secret(der: bytes) -> Contained:
    info = _Secret.load(der, strict=True)
    return Contained(SECRET, *_oid_and_key(info), info["public"].native)


def _encrypted(der: bytes) -> Contained:
    _oid_and_key(_Encrypted.load(der, strict=True))
    return ENCRYPTED


def _oid_and_key(info: Any) -> tuple[str, bytes]:
    return info["algorithm"]["oid"].dotted, bytes(info["key"])
