"""Saying what a file holds, when that is not what was asked for."""

import codecs
import re
from typing import NamedTuple

from asn1crypto.keys import PublicKeyAlgorithmId

from ringsmith.catalogue.algorithms import default_cores
from ringsmith.keys import advice, armour, containers, der, structures
from ringsmith.keys.containers import Contained
from ringsmith.spec import Algorithm, Files
from ringsmith.spec.files import Forerunner

_DER_SEQUENCE = b"\x30\x82"  # with a length of two bytes
_NAMES = {
    structures.PUBLIC: "a public key",
    structures.SECRET: "a private key",
    structures.ENCRYPTED: "an encrypted private key",
    structures.CERTIFICATE: "a certificate",
    structures.REQUEST: "a certificate request",
    structures.CRL: "a certificate revocation list (CRL)",
    structures.CMS: "a CMS (PKCS #7) message",
    structures.PKCS7: "a PKCS #7 bundle of certificates",
    structures.PKCS12: "a PKCS #12 bundle",
}


class Kind(NamedTuple):
    """An algorithm whose keys other programs write."""

    algorithm: Algorithm
    files: Files

    def __str__(self) -> str:
        return str(self.algorithm)

    @property
    def size(self) -> int:
        return self.algorithm.size

    @property
    def family(self) -> str:
        return self.algorithm.family

    @property
    def oid(self) -> str:
        return self.files.oid(self.size)

    @property
    def with_article(self) -> str:
        return self.algorithm.with_article


class Found(NamedTuple):
    what: str  # follows the file's name
    mend: str = ""  # empty where that depends on what was wanted; see `Source.filled`
    is_secret: bool = False


def kinds() -> list[Kind]:
    return [Kind(each, each.files) for each in default_cores() if each.files]


def kind_of(oid: str) -> Kind | None:
    return next((each for each in kinds() if each.files.oids.get(oid) == each.size), None)


def by_encoding(data: bytes) -> Found | None:
    """Recognises a file by its encoding, unless it is raw bytes."""
    if not data:
        return Found("is empty")
    if contained := next(containers.contents(data), None):
        return of_container(contained)
    if armour.is_indented(data):
        return Found("is PEM that is indented, so that no block counts", advice.for_indent())
    if armour.is_pem(data):
        return Found(
            "has only PEM that is commented out, quoted or behind other text",
            "if you mean to use that block, remove what stands before and after each of its lines",
        )
    if (
        data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        and data.count(0) > len(data) / 3
    ):
        return Found("is UTF-16 text", "save PEM or hex as UTF-8, and raw bytes unchanged")
    text = b"".join(data.removeprefix(codecs.BOM_UTF8).split())
    if re.fullmatch(rb"[0-9a-fA-F]+", text):
        if len(text) % 2:
            return Found("is hex text with an odd number of digits", "get it anew")
        return Found("is hex text", advice.for_hex())
    if not re.fullmatch(rb"[!-~]*", text):
        return None
    digits = text.rstrip(b"=")
    has_words = any(b" " in line.strip() for line in data.splitlines())
    if re.fullmatch(rb"[\w+/-]{40,}", digits) and len(digits) % 4 != 1 and not has_words:
        return Found("is base64 text", advice.for_base64(data, len(digits)))
    return Found("is text, and not PEM" if text else "is blank")


def of_container(contained: Contained) -> Found:
    if block := contained.damaged:
        mend = block.mend or "give the whole file, as it was written"
        return Found(f"is PEM that {block.fault}", mend)
    if contained.label not in _NAMES:
        return Found(f"is PEM of the kind {contained.label}")
    name = _NAMES[contained.label]
    if contained.forbidden:
        return forbidding(name, contained.forbidden)
    if not contained.key or not contained.key.oid:
        return Found(f"is {name}")
    if kind := kind_of(contained.key.oid):
        return Found(f"is {kind.with_article} {name.removeprefix('a ')}")
    return Found(f"is {name} for {_algorithm(contained.key.oid)}")


def forbidding(name: str, fault: str) -> Found:
    return Found(f"is {name} with {fault}, which the RFCs forbid", "get it anew in standard form")


def by_shape(data: bytes) -> Found | None:
    """Raw bytes, which have no more than their length and perhaps a header to go by."""
    for kind in kinds():
        if len(data) == kind.files.public_bytes[kind.size]:
            return Found(f"is as long as {kind.with_article} public key")
    for kind in kinds():
        if (form := kind.files.signature_form(data)) and form.size == kind.size:
            return Found(f"looks like {kind.with_article} signature")
    for kind in kinds():
        if len(data) == kind.files.secret_bytes[kind.size]:
            return Found(f"is as long as {kind.with_article} private key", is_secret=True)
        if len(data) == kind.files.seed_bytes:
            return Found(f"is as long as a private key's seed in {kind.family}", "", True)
    for family, earlier in _forerunners():
        version = f"{earlier.name}, which is not {family}"
        if len(data) == earlier.signature_bytes:
            mend = f"make a key for {family}, and sign again"
            return Found(f"has {len(data):,} bytes, so it is likely a signature of {version}", mend)
        if len(data) == earlier.secret_bytes:
            return Found(
                f"has {len(data):,} bytes, so it is likely a private key of {version}", "", True
            )
    if data.startswith(_DER_SEQUENCE):
        if der.is_whole(data):
            return Found("is DER that holds no key that can be read")
        return Found("is DER that is cut short or damaged")
    return None


def _forerunners() -> list[tuple[str, Forerunner]]:
    return [(kind.family, each) for kind in kinds() for each in kind.files.forerunners]


def _algorithm(oid: str) -> str:
    for family, earlier in _forerunners():
        if oid == earlier.oid:
            return f"{earlier.name}, which is not {family}"
    name = str(PublicKeyAlgorithmId.map(oid))
    return f"the algorithm {oid}" if name == oid else name.upper()
