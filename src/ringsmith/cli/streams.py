"""The standard streams, when a pipe is closed or a disk is full."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TextIO, cast

from ringsmith.errors import InputError
from ringsmith.files import Readable


class OutputLost(BaseException):
    """Standard output failed. It is no `Exception`, as libraries on its way catch those."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(cause)
        self.cause = cause


class _Guarded:
    """After its first failure a stream leads nowhere, so that nothing fails again at the end."""

    def __init__(self, stream: TextIO, *, essential: bool) -> None:
        self._stream, self._essential = stream, essential

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self._guarding(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._guarding(self._stream.flush)

    def _guarding(self, action: Callable[[], object]) -> None:
        try:
            action()
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            if self._essential:
                raise OutputLost(error) from error


def guard() -> None:
    """Progress that cannot be shown is no reason to stop, but results that cannot be given are."""
    if sys.stdout:
        sys.stdout = cast(TextIO, _Guarded(sys.stdout, essential=True))
    if sys.stderr:
        sys.stderr = cast(TextIO, _Guarded(sys.stderr, essential=False))


def file_or_standard_input(name: str) -> Readable:
    if name != "-":
        return Path(name)
    if not sys.stdin:
        raise InputError("standard input is closed; name a file")
    return sys.stdin.buffer
