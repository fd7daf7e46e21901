"""Commands that turn a user's file into what was asked for. They can be pasted into a shell."""

import itertools
import os
import re
import shlex
from pathlib import Path
from typing import NamedTuple

from ringsmith.keys import structures
from ringsmith.keys.containers import Contained

PUBLIC_PART = "write its public key with `openssl pkey -pubout -in {file} -out {new}`"
DECRYPT = "decrypt it with `openssl pkey -in {file} -out {new}`"


class Source(NamedTuple):
    """What a user gave. `name` is its path, or words such as "the key"."""

    name: str
    data: bytes

    def filled(self, advice: str) -> str:
        """With `{file}` for this file, and `{new}` for one that does not exist yet.

        FILE stands in where no file holds these very bytes, as with a pipe or `--hex`.
        """
        file, new = "FILE", "NEW"
        if self._is_file():
            file = f"./{self.name}" if self.name.startswith("-") else self.name
            names = (f"{file}.new{number or ''}" for number in itertools.count())
            new = next(name for name in names if not os.path.lexists(name))
        words = {"{file}": shlex.quote(file), "{new}": shlex.quote(new)}
        return re.sub("{file}|{new}", lambda found: words[found[0]], advice)

    def _is_file(self) -> bool:
        try:
            return Path(self.name).is_file() and Path(self.name).stat().st_size == len(self.data)
        except OSError:
            return False


def for_hex() -> str:
    decode = _written_by("tr -dc 0-9a-fA-F < {file} | xxd -r -p")
    return f"add --hex if no other input is raw bytes or DER, or else decode it with {decode}"


def for_base64(data: bytes, digits: int) -> str:
    """`base64 -d` takes no URL alphabet, missing padding, carriage return or byte-order mark."""
    padding, lines = "=" * (-digits % 4), data.replace(b"\n", b"")
    if re.fullmatch(rb"[A-Za-z0-9+/]+" + padding.encode(), lines):
        return f"decode it with {_written_by('base64 -d < {file}')}"
    cleaned = "tr -dc 'A-Za-z0-9+/_-' < {file} | tr _- /+"
    padded = f"({cleaned}; echo {padding})" if padding else cleaned
    return f"decode it with {_written_by(f'{padded} | base64 -d')}"


def for_indent() -> str:
    unindent = _written_by("sed 's/^[[:blank:]]*//' < {file}")
    return f"remove the indent with {unindent}"


def for_public_key(contained: Contained) -> str:
    """How to get one out of a bundle or a request. Empty for anything else."""
    source = f"-inform {'PEM' if contained.is_pem else 'DER'} -in {{file}}"
    if contained.label == structures.REQUEST:
        return f"write its key with `openssl req -pubkey -noout {source} -out {{new}}`"
    if contained.label == structures.PKCS7:
        command = f"openssl cms -cmsout -noout {source} -certsout {{new}}"
    elif contained.label == structures.PKCS12 and not contained.is_pem:
        command = "openssl pkcs12 -nokeys -in {file} -out {new}"
    else:
        return ""
    return f"write its certificates with `{command}`, and keep only the one that you mean"


def for_secret_key(contained: Contained) -> str:
    """How to get one out of what holds it. Empty for anything else."""
    if contained.label == structures.PKCS12 and not contained.is_pem:
        return "write its key with `openssl pkcs12 -nocerts -noenc -in {file} -out {new}`"
    return DECRYPT if contained.label == structures.ENCRYPTED else ""


def _written_by(command: str) -> str:
    """A command to paste. Only its owner can read the new file, which may be a private key."""
    return f"`(umask 077; {command} > {{new}})`"
