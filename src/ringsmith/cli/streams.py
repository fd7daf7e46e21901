"""The standard streams, in place of files, and when a pipe is full or closed."""

import contextlib
import io
import os
import sys
import time
from collections.abc import Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, TextIO

from ringsmith.errors import InputError
from ringsmith.files import PAUSE_SECONDS, Readable

_STANDARD_OUTPUT = ("-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1")


class OutputLost(BaseException):
    """Standard output failed. It is no `Exception`, as libraries on its way catch those."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(cause)
        self.cause = cause


class _Guarded(io.RawIOBase):
    """Waits while a pipe is full. After a failure it leads nowhere, so nothing fails again."""

    def __init__(self, raw: Any, *, essential: bool) -> None:
        self._raw, self._essential = raw, essential

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return int(self._raw.fileno())

    def isatty(self) -> bool:
        return bool(self._raw.isatty())

    def write(self, data: Any) -> int:
        """The buffer above it repeats a short write."""
        try:
            while (count := self._raw.write(data)) is None:
                time.sleep(PAUSE_SECONDS)
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            if self._essential:
                raise OutputLost(error) from error
            return len(data)
        return int(count)


def guard() -> None:
    """Progress that cannot be shown is no reason to stop, but results that cannot be given are."""
    if sys.stdout:
        sys.stdout = _guarded(sys.stdout, essential=True)
    # With no standard error, `print` would send its lines to standard output.
    sys.stderr = _guarded(sys.stderr, essential=False) if sys.stderr else io.StringIO()


def _guarded(stream: Any, *, essential: bool) -> TextIO:
    raw = _Guarded(getattr(stream.buffer, "raw", stream.buffer), essential=essential)
    prompt = stream.line_buffering or stream.write_through
    return io.TextIOWrapper(
        io.BufferedWriter(raw), stream.encoding, stream.errors, line_buffering=prompt
    )


def is_standard_output(name: str | None) -> bool:
    """It takes the name as typed, since a `Path` makes `-` of `./-`."""
    return name in _STANDARD_OUTPUT


def printed_one(outputs: Mapping[str, str | None]) -> str | None:
    """The option, if any, that names standard output as its file."""
    printed = [option for option, name in outputs.items() if is_standard_output(name)]
    if len(printed) > 1:
        raise InputError(f"{printed[0]} and {printed[1]} cannot both print; name a file for one")
    if printed and not sys.stdout:
        raise InputError(f"standard output is closed, and {printed[0]} needs it; open it")
    return printed[0] if printed else None


def print_bytes(data: bytes) -> None:
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def report_aside(printed: str | None) -> AbstractContextManager[object]:
    """If an option has standard output, what is printed meanwhile goes to standard error."""
    return contextlib.redirect_stdout(sys.stderr) if printed else contextlib.nullcontext()


def file_or_standard_input(name: str) -> Readable:
    if name != "-":
        return Path(name)
    if not sys.stdin:
        raise InputError("standard input is closed; name a file")
    return sys.stdin.buffer
