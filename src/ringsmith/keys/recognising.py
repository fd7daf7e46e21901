"""Saying what a file holds, when that is not what was asked for."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

from ringsmith.catalogue.registry import SCHEMES
from ringsmith.keys import containers
from ringsmith.keys.containers import Contained
from ringsmith.spec import Files, Scheme

_DER_SEQUENCE = b"\x30\x82"  # with a length of two bytes
_PEM_MEND = "give the whole file, as it was written"


class Kind(NamedTuple):
    """A scheme at one n or set."""

    scheme: Scheme
    files: Files
    size: int

    def __str__(self) -> str:
        return self.files.named(self.size)

    @property
    def oid(self) -> str:
        return next(oid for oid, size in self.files.oids.items() if size == self.size)

    @property
    def with_article(self) -> str:
        """An initialism is read letter by letter."""
        return f"{'an' if re.match('[AEFHILMNORSX][A-Z]|[AEIOU]', str(self)) else 'a'} {self}"


class Found(NamedTuple):
    what: str  # follows the file's name
    mend: str = ""  # empty where that depends on what was wanted
    is_secret: bool = False


def kinds() -> Iterator[Kind]:
    for scheme in SCHEMES.values():
        if scheme.files:
            yield from (Kind(scheme, scheme.files, size) for size in scheme.sizes)


def kind_of(oid: str) -> Kind | None:
    return next((each for each in kinds() if each.files.oids.get(oid) == each.size), None)


def by_encoding(data: bytes) -> Found | None:
    """Anything that is not raw bytes."""
    if not data:
        return Found("is empty")
    if contained := containers.contents(data):
        return of_container(contained[0])
    if (
        data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        and data.count(0) > len(data) / 3
    ):
        return Found("is UTF-16 text", "save PEM or hex as UTF-8, and raw bytes unchanged")
    text = b"".join(data.removeprefix(codecs.BOM_UTF8).split())
    if re.fullmatch(rb"([0-9a-fA-F]{2})+", text):
        return Found("is hex text", "add --hex")
    if not re.fullmatch(rb"[!-~]*", text):
        return None
    if re.fullmatch(rb"[\w+/-]{40,}=*", text) and b" " not in data.strip():
        return Found("is base64 text", "decode it with `base64 -d`")
    return Found("is text, and not PEM")


def of_container(contained: Contained) -> Found:
    if contained == containers.DAMAGED:
        return Found("is PEM that is damaged or cut short", _PEM_MEND)
    if contained.kind == containers.ENCRYPTED.kind:
        return Found("is an encrypted private key", is_secret=True)
    if not contained.oid:
        return Found(f"is PEM of the kind {contained.kind}")
    role, kind = contained.kind.lower(), kind_of(contained.oid)
    if kind is None:
        return Found(f"is a {role} for {contained.algorithm}")
    return Found(f"is {kind.with_article} {role}", is_secret=contained.kind == containers.SECRET)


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
            return Found(f"is as long as a private key's seed in {kind.files.title}", "", True)
    if data.startswith(_DER_SEQUENCE):
        return Found("is DER that is cut short or damaged, or holds no key")
    return None
