"""A signed file through a verifier's RTL."""

import io
import os
from collections.abc import Callable
from pathlib import Path

from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.verifiers import core_for_key, verifier_of
from ringsmith.device import Verdict
from ringsmith.device.opening import here_or_there
from ringsmith.errors import InputError


def verify(
    public_key: bytes,
    signature: bytes,
    message: bytes | str | os.PathLike[str],
    core: str | None = None,
    *,
    port: str | os.PathLike[str] | None = None,
    progress: Callable[[int], object] | None = None,
) -> Verdict:
    """`message` is bytes or names a file. The core is by default one that fits the key.

    With `port`, the board there verifies, and the message is held in memory.
    `progress` is called now and then with the number of bytes done.
    """
    resolved = core_for_key(public_key) if core is None else resolve(core)
    verifier_of(resolved)
    try:
        source = io.BytesIO(message) if isinstance(message, bytes) else Path(message).open("rb")  # noqa: SIM115
    except OSError as error:
        cause = f"cannot read {error.filename}: {error.strerror}"
        raise InputError(f"{cause}; name a readable file") from error
    with source, here_or_there(resolved, core, port) as device:
        return device.verify(public_key, signature, source, progress=progress)
