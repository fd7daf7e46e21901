"""Register accesses over a serial port, in the frames that rs_uart_bridge takes."""

import os
import secrets
import struct
import time
import zlib
from collections.abc import Sequence
from typing import NamedTuple

import serial

from ringsmith.errors import InputError, LinkError
from ringsmith.spec import Core

BAUD = 1_000_000
VERSION = 1
IDENTITY_OFFSET, IDENTITY_WORDS = 0x800, 64
# A lab's build has this after its core's name, and takes its randomness at this offset.
LAB, INJECTOR_OFFSET = " for a lab", 0x400
MOST_WRITTEN = 500  # words, which leaves room in a request for its operations and its CRC
MOST_READ = 1000  # an access counts its words in ten bits

_OPENING, _CLOSING = b"\x80", b"\xc0"
_WRITE, _REFUSED, _COUNT_SHIFT, _TAG_SHIFT, _TAGS = 1 << 10, 1 << 11, 12, 22, 1024
_SHIFTS = range(0, 32, 7)  # a word takes five bytes of seven bits
_READ_PERIOD = 0.05  # seconds
_FIRST_WAIT = 0.125  # seconds for an echo; a board's longest answer ends sooner
_ECHOES, _REGISTERS = 4, 1024


class Access(NamedTuple):
    offset: int
    written: Sequence[int] = ()
    reads: int = 0
    may_be_refused: bool = False


class RefusedError(LinkError):
    """All of a request was carried out, but for accesses that the peripheral refused."""


def serial_line(port: str | os.PathLike[str], reading: float, writing: float) -> serial.Serial:
    """Opens the port, with those time-outs in seconds."""
    name = os.fspath(port)
    try:
        return serial.Serial(name, BAUD, timeout=reading, write_timeout=writing, exclusive=True)
    except OSError as error:
        raise InputError(
            f"cannot use {name}: {error.strerror or error}; name a board's serial port"
        ) from error


class Link:
    def __init__(self, port: str | os.PathLike[str], timeout: float) -> None:
        self.port, self.timeout = os.fspath(port), timeout
        self._tag = secrets.randbelow(_TAGS)
        self._in_step = False  # an earlier program's answer may still be on its way
        self._serial = serial_line(self.port, _READ_PERIOD, timeout)

    def close(self) -> None:
        self._serial.close()

    def transact(self, *accesses: Access) -> list[int]:
        """The words read. After a `LinkError`, either all accesses took place or none did."""
        if not self._in_step:
            self._get_in_step()
        self._in_step = False
        read = self._asked(accesses, self.timeout)
        if read is None:
            raise self._silence()
        self._in_step = True
        return read

    def _get_in_step(self) -> None:
        """Late answers come before the echo of a random request, which accesses nothing.

        The board is deaf while it answers, so that request may have to be sent again.
        """
        wait = min(_FIRST_WAIT, self.timeout)
        while True:
            nonce = [Access(4 * secrets.randbelow(_REGISTERS)) for _ in range(_ECHOES)]
            if self._asked(nonce, wait) is not None:
                return
            if wait == self.timeout:
                raise self._silence()
            wait = 2 * wait if 8 * wait < self.timeout else self.timeout

    def _asked(self, accesses: Sequence[Access], seconds: float) -> list[int] | None:
        self._tag = (self._tag + 1) % _TAGS
        request = [
            word for access in accesses for word in (self._operation(access), *access.written)
        ]
        deadline, heard = time.monotonic() + seconds, b""
        try:
            self._serial.write(frame(request))
            while time.monotonic() < deadline:
                heard += self._serial.read(self._serial.in_waiting or 1)
                *frames, heard = heard.split(_CLOSING)
                for each in frames:  # damaged and late frames are skipped
                    read = self._answered(accesses, unframe(each))
                    if read is not None:
                        return read
        except OSError as error:
            raise LinkError(f"{self.port} failed: {error}; check the cable") from error
        return None

    def _silence(self) -> LinkError:
        return LinkError(
            f"no intact answer came from {self.port} in {self.timeout:g} s; "
            "check that the board runs a ringsmith core, and try again"
        )

    def _operation(self, access: Access) -> int:
        count = len(access.written) or access.reads
        kind = access.offset // 4 | _WRITE * bool(access.written)
        return kind | count << _COUNT_SHIFT | self._tag << _TAG_SHIFT

    def _answered(self, accesses: Sequence[Access], answer: Sequence[int]) -> list[int] | None:
        """An answer has each operation's words and then its echo."""
        if len(answer) != sum(access.reads + 1 for access in accesses):
            return None
        read, words, refused = [], iter(answer), False
        for access in accesses:
            read += [next(words) for _ in range(access.reads)]
            echo = next(words)
            if echo & ~_REFUSED != self._operation(access):
                return None
            refused |= bool(echo & _REFUSED) and not access.may_be_refused
        if refused:
            raise RefusedError(f"{self.port} refused an access; the board may have been reset")
        return read


def frame(words: Sequence[int]) -> bytes:
    checked = [*words, _crc(words)]
    return _OPENING + bytes(word >> at & 0x7F for word in checked for at in _SHIFTS) + _CLOSING


def unframe(heard: bytes) -> list[int]:
    """The words of the frame that `heard` ends with, short of its closing byte; none if damaged."""
    _, opened, body = heard.rpartition(_OPENING)
    if not (opened and body) or len(body) % len(_SHIFTS) or not body.isascii():
        return []
    *words, crc = (
        sum(part << at for part, at in zip(parts, _SHIFTS, strict=True)) % 2**32
        for parts in struct.iter_unpack(f"{len(_SHIFTS)}B", body)
    )
    return words if crc == _crc(words) else []


def _crc(words: Sequence[int]) -> int:
    return zlib.crc32(struct.pack(f"<{len(words)}I", *words))


def injected(core: Core) -> int:
    """The bytes of randomness that a lab's build holds: a key's seed, after that of any masks."""
    return 64 + max(each.mask_bytes for each in core.operations.values())
