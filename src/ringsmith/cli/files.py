"""Reading keys and signatures from files, and writing new ones."""

import contextlib
import os
import stat
import sys
from pathlib import Path
from typing import NamedTuple

from ringsmith import files
from ringsmith.cli import streams
from ringsmith.errors import InputError
from ringsmith.keys import choosing, containers, reading

_LARGEST = 1 << 16
_NEW = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
_OWNER_ALONE, _AS_UMASK_ALLOWS = 0o600, 0o666


class Signed(NamedTuple):
    core: str  # one that takes the key
    public_key: bytes
    signature: bytes
    context: bytes


def read_bytes(path: Path, *, as_hex: bool = False) -> bytes:
    """PEM stays as it is, so that it can stand beside a file in hex."""
    data = files.head(path, _LARGEST + 1)
    if len(data) > _LARGEST:
        raise InputError(
            f"{path} is over 64 KiB, so it is no key, ciphertext or detached signature; "
            "check that the arguments are not swapped"
        )
    if not as_hex or containers.is_pem(data):
        return data
    try:
        return bytes.fromhex("".join(data.decode("utf-8-sig").split()))
    except ValueError as error:
        raise InputError(
            f"{path} is not hex; use two digits a byte in UTF-8, or raw bytes without --hex"
        ) from error


def read_context(text: str | None, digits: str | None) -> bytes:
    if text is not None and digits is not None:
        raise InputError("--context and --context-hex both give the context; keep one")
    try:
        return (text or "").encode() if digits is None else bytes.fromhex(digits)
    except UnicodeEncodeError as error:
        raise InputError("the context is not UTF-8; give it with --context-hex") from error
    except ValueError as error:
        raise InputError("--context-hex is not hex; use two digits a byte, as in 00ff") from error


def read_signed(
    key: Path, signature: Path, context: bytes, core: str | None, *, as_hex: bool
) -> Signed:
    """Refuses all that is no key, or no signature for it, so that a rejection has one meaning."""
    chosen, read = choosing.verifier_for(read_bytes(key, as_hex=as_hex), core, str(key))
    signed = read_bytes(signature, as_hex=as_hex)
    reading.require_signature(signed, read.kind, str(signature))
    reading.require_context(context, read.kind)
    return Signed(chosen.name, read.raw, signed, context)


class NewFiles:
    """Files of which all are written or none. One may be standard output.

    Make it before the work, as that finds what is in the way.
    """

    def __init__(self, **names: str) -> None:
        self.names = names
        self._options = {f"--{key.replace('_', '-')}": name for key, name in names.items()}
        self.printed = streams.printed_one(self._options)
        paths = [Path(name) for name in names.values() if not streams.is_standard_output(name)]
        if len({*map(os.path.realpath, paths)}) < len(paths):
            raise InputError(f"{paths[-1]} is named for both outputs; give each its own file")
        for path in paths:
            try:
                with contextlib.suppress(FileNotFoundError):
                    path.lstat()
                    raise FileExistsError
                files.require_room(path.parent)
            except OSError as error:
                raise _unwritable(path, error) from error

    def write(self, *contents: bytes) -> None:
        """Takes the contents in the order of the names. Only its owner can read a "secret" file."""
        secret = next((each for each in self._options if each.startswith("--secret")), None)
        data = dict(zip(self._options, contents, strict=True))
        with contextlib.ExitStack() as undo:
            for option, name in self._options.items():
                if option != self.printed:
                    mode = _OWNER_ALONE if option == secret else _AS_UMASK_ALLOWS
                    _create(Path(name), mode, data[option], undo)
            if secret and self.printed == secret:
                _keep_output_private()
            if self.printed:  # last, as it cannot be taken back
                streams.print_bytes(data[self.printed])
            undo.pop_all()


def _create(path: Path, mode: int, data: bytes, undo: contextlib.ExitStack) -> None:
    try:
        descriptor = os.open(path, _NEW, mode)
        undo.callback(path.unlink)
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
    except OSError as error:
        raise _unwritable(path, error) from error


def _keep_output_private() -> None:
    """A shell's `>` makes a file that all can read. Another user's file stays as it is."""
    descriptor = sys.stdout.fileno()
    if hasattr(os, "fchmod") and stat.S_ISREG(os.fstat(descriptor).st_mode):
        with contextlib.suppress(PermissionError):
            os.fchmod(descriptor, _OWNER_ALONE)


def _unwritable(path: Path, error: OSError) -> InputError:
    if isinstance(error, FileExistsError):
        return InputError(f"{path} exists, and is not overwritten; remove it, or name a new file")
    return InputError(f"cannot write {path}: {error.strerror}; name a file in a writable folder")
