"""Reading keys and signatures from files, and writing new ones."""

import contextlib
import os
from pathlib import Path
from typing import NamedTuple

from ringsmith import files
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
    with files.opened(path) as file:
        data = file.read(_LARGEST + 1)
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


def read_signed(
    key: Path, signature: Path, context: str, core: str | None, *, as_hex: bool
) -> Signed:
    """Refuses all that is no key, or no signature for it, so that a rejection has one meaning."""
    chosen, read = choosing.verifier_for(read_bytes(key, as_hex=as_hex), core, str(key))
    signed = read_bytes(signature, as_hex=as_hex)
    reading.require_signature(signed, read.kind, str(signature))
    try:
        encoded = context.encode()
    except UnicodeEncodeError as error:
        raise InputError("the context is not UTF-8; give it as text") from error
    reading.require_context(encoded, read.kind)
    return Signed(chosen.name, read.raw, signed, encoded)


class NewFiles:
    """A public file and a secret one, of which both are written or neither.

    Make it before the work, as that finds what is in the way.
    """

    def __init__(self, public: Path | None, secret: Path) -> None:
        self._modes = {public: _AS_UMASK_ALLOWS} if public else {}
        if public and os.path.realpath(public) == os.path.realpath(secret):
            raise InputError(f"{secret} is named for both outputs; give each its own file")
        self._modes[secret] = _OWNER_ALONE
        for path in self._modes:
            try:
                with contextlib.suppress(FileNotFoundError):
                    path.lstat()
                    raise FileExistsError
                files.require_room(path.parent)
            except OSError as error:
                raise _unwritable(path, error) from error

    def write(self, *contents: bytes) -> None:
        """The public file's first, if there is one."""
        with contextlib.ExitStack() as undo:
            for (path, mode), data in zip(self._modes.items(), contents, strict=True):
                try:
                    descriptor = os.open(path, _NEW, mode)
                    undo.callback(path.unlink)
                    with os.fdopen(descriptor, "wb") as file:
                        file.write(data)
                except OSError as error:
                    raise _unwritable(path, error) from error
            undo.pop_all()


def _unwritable(path: Path, error: OSError) -> InputError:
    if isinstance(error, FileExistsError):
        return InputError(f"{path} exists, and is not overwritten; remove it, or name a new file")
    return InputError(f"cannot write {path}: {error.strerror}; name a file in a writable folder")
