"""Reading users' files within limits, and replacing them only with whole ones."""

import contextlib
import io
import json
import os
import reprlib
import secrets
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, BinaryIO

from ringsmith.errors import InputError

Readable = str | os.PathLike[str] | BinaryIO | bytes | bytearray | memoryview
PAUSE_SECONDS = 0.002  # between tries on a stream that would block; not all can be polled


def opened(
    source: Readable, mend: str = "name a readable file"
) -> AbstractContextManager[BinaryIO]:
    """A file that is open already, such as standard input, stays open. Bytes are the contents."""
    if isinstance(source, bytes | bytearray | memoryview):
        return io.BytesIO(bytes(source))
    if not isinstance(source, str | os.PathLike):
        return contextlib.nullcontext(source)
    try:
        return Path(source).open("rb")
    except OSError as error:
        raise InputError(f"cannot read {name_of(source)}: {error.strerror}; {mend}") from error


def name_of(source: Readable) -> str:
    if isinstance(source, str | os.PathLike):
        return os.fspath(source)
    return str(getattr(source, "name", "the input")).replace("<stdin>", "standard input")


def pieces(stream: BinaryIO, size: int) -> Iterator[bytes]:
    """All of `stream`, in pieces of `size` bytes but for the last. None is empty.

    Only a read that gives `b""` is the end. A short read is not, nor one that would block.
    """
    piece = bytearray()
    while (more := _read_once(stream, size - len(piece))) != b"":
        if more is None:
            time.sleep(PAUSE_SECONDS)
            continue
        piece += more
        if len(piece) >= size:
            yield bytes(piece)
            piece.clear()
    if _ends_at_every_pause(stream):
        raise InputError(
            f"{name_of(stream)} is a terminal on which a pause looks like the end; "
            "save the data to a file first"
        )
    if piece:
        yield bytes(piece)


def _read_once(stream: BinaryIO, size: int) -> bytes | None:
    """One read's bytes, or None if nothing has come yet."""
    try:
        if isinstance(stream, io.BufferedReader) and stream.isatty():
            # A terminal tells its end only once, and `read` would swallow that with the last line.
            room = bytearray(size)
            count: int | None = stream.readinto1(room)
            return None if count is None else bytes(room[:count])
        data: bytes | str | None = stream.read(size)
    except BlockingIOError:
        return None
    if isinstance(data, str):
        raise InputError(f"{name_of(stream)} is open as text; open it in binary mode")
    return data


def _ends_at_every_pause(stream: BinaryIO) -> bool:
    """Whether a terminal reads as ended when it is idle, as a serial port often does."""
    if sys.platform == "win32" or not (isinstance(stream, io.IOBase) and stream.isatty()):
        return False
    import termios

    _, _, _, modes, _, _, controls = termios.tcgetattr(stream)
    return not modes & termios.ICANON and controls[termios.VMIN] == 0


def lines(stream: BinaryIO, longest: int) -> Iterator[bytes]:
    """The lines without their ends. The caller must refuse one over `longest`, as it may be cut."""
    rest = b""
    for piece in pieces(stream, longest):
        *whole, rest = (rest + piece).split(b"\n")
        yield from whole
        if len(rest) > longest:
            break
    if rest:
        yield rest


def head(source: Readable, size: int, mend: str = "name a readable file") -> bytes:
    """The first `size` bytes, or all if there are fewer."""
    with opened(source, mend) as file:
        return next(pieces(file, size), b"")


def read_at_most(source: Readable, limit: int, mend: str) -> bytes:
    data = head(source, limit + 1, mend)
    if len(data) > limit:
        raise InputError(f"{name_of(source)} has more than {limit:,} bytes; {mend}")
    return data


class RepeatedKeyError(InputError):
    """A JSON object has a key twice, and JSON does not say which one counts."""


def parse_json(text: str | bytes, parse_float: Callable[[str], object] = float) -> Any:
    def unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
        found: dict[str, object] = {}
        for key, value in pairs:
            if key in found:
                raise RepeatedKeyError(f"the key {reprlib.repr(key)} is given twice; keep one")
            found[key] = value
        return found

    return json.loads(text, object_pairs_hook=unique, parse_float=parse_float)


def require_writable(file: Path) -> None:
    """Fails now if the file could not be written, so that no long work is wasted."""
    with _blaming(file):
        if file.is_dir():
            raise InputError(f"cannot write {file}: it is a folder; name a file")
        if file.exists() and not os.access(file, os.W_OK):
            raise InputError(f"cannot write {file}: it is read-only; name another file")
        require_room(Path(os.path.realpath(file)).parent)


def require_room(folder: Path) -> None:
    """Raises `OSError` unless a file can be made and written there."""
    with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
        probe.write(b"\0")


@contextlib.contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """A new path beside `file`. What is written there replaces it, unless an error comes first."""
    with _blaming(file):
        real = Path(os.path.realpath(file))  # a link stays a link
        if real.exists() and not real.is_file():  # a device or a pipe, which must not be replaced
            yield real
            return
        partial = real.with_name(f".ringsmith-{secrets.token_hex(8)}.partial")
        try:
            yield partial
            if real.exists():
                shutil.copymode(real, partial)
            partial.replace(real)
        finally:
            partial.unlink(missing_ok=True)


def replace(file: Path, data: bytes) -> None:
    with replacing(file) as partial:
        partial.write_bytes(data)


@contextlib.contextmanager
def _blaming(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"cannot write {file}: {error.strerror}; choose a place that exists and has room"
        ) from error
