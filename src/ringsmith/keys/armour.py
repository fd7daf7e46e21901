"""PEM. A block counts only if its BEGIN line starts in the first column, as in OpenSSL.

asn1crypto decodes a block, but overlooks a wrong END line and stray characters such as `#`. So a
block is intact only if encoding it again gives the same text.
"""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from asn1crypto import pem

LARGEST = 1 << 16  # of a block or of DER, in bytes; asn1crypto's time is quadratic in that
DAMAGE = "is damaged or cut short"
_BEGIN, _END = b"-----BEGIN ", b"-----END "
_STARTS = (_BEGIN, codecs.BOM_UTF8 + _BEGIN)  # the second where files were joined
_PADDING = bytes(range(ord(" ") + 1))  # that may end a line


@dataclass(frozen=True)
class Block:
    label: str  # empty if the BEGIN line is damaged
    der: bytes = field(default=b"", repr=False)
    fault: str = ""  # follows "PEM that"
    mend: str = ""
    is_encrypted: bool = False


def is_pem(data: bytes) -> bool:
    """Whether it looks like PEM, even if it has no valid block."""
    return _BEGIN in data


def is_indented(data: bytes) -> bool:
    return any(line.lstrip(b" \t").startswith(_BEGIN) for line in _lines(data))


def blocks(data: bytes) -> Iterator[Block]:
    lines = _lines(data)
    starts = [number for number, line in enumerate(lines) if line.startswith(_STARTS)]
    for start, stop in zip(starts, [*starts[1:], len(lines)], strict=False):
        yield _block(lines[start:stop], is_last=start == starts[-1])


def as_pem(label: str, der: bytes) -> bytes:
    return bytes(pem.armor(label, der))


def _lines(data: bytes) -> list[bytes]:
    return [line.rstrip(_PADDING) for line in data.removeprefix(codecs.BOM_UTF8).split(b"\n")]


def _block(lines: list[bytes], *, is_last: bool) -> Block:
    """Invisible faults pass only in the last block, as OpenSSL would go on to the next one."""
    if lines[0].startswith(codecs.BOM_UTF8) and not is_last:
        return Block("", fault="has a byte-order mark after its start", mend="remove that")
    lines = [lines[0].removeprefix(codecs.BOM_UTF8), *lines[1:]]
    if not (begin := re.fullmatch(rb"-----BEGIN ([A-Z0-9 #.-]{1,40})-----", lines[0])):
        if b"\r" in lines[0]:
            return Block("", fault="ends its lines with CR alone", mend="save it with LF or CRLF")
        if _END in lines[0]:
            mend = "put its BEGIN and END lines on lines of their own"
            return Block("", fault="has lost its line breaks", mend=mend)
        return Block("", fault=DAMAGE)
    label = begin[1].decode()
    end = next((number for number, line in enumerate(lines) if line.startswith(_END)), 0)
    body, text = lines[1:end], b"\n".join(lines[: end + 1])
    if len(text) > LARGEST:
        return Block(label, fault="has a block of over 64 KiB")
    if body and re.match(rb"[A-Za-z-]+: ", body[0]):
        mend = "remove the lines such as `Comment: ...` after its BEGIN line"
        locked = body[0] == b"Proc-Type: 4,ENCRYPTED"
        return Block(label, fault="has headers", mend=mend, is_encrypted=locked)
    if not all(body[1:]) and not is_last:
        return Block(label, fault="has blank lines inside a block", mend="remove them")
    try:
        *_, der = next(pem.unarmor(text, multiple=True))
    except ValueError:
        return Block(label, fault=DAMAGE)
    if b"".join(text.split()) != b"".join(as_pem(label, der).split()):
        return Block(label, fault=DAMAGE)
    return Block(label, der)
