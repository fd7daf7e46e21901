"""A cache of folders, keyed by everything that went into them.

An entry is built under a lock in a folder of its own and renamed into place, so it is either whole
or absent, whatever runs beside it and wherever it is interrupted.
"""

import contextlib
import contextvars
import hashlib
import json
import logging
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import filelock
import platformdirs

from ringsmith.errors import ToolError

_FORMAT = "v1"
_log = logging.getLogger(__name__)
_RESULTS = ("simulator", "toggles", "synthesis", "nextpnr")  # as opposed to installed tools
_scratch: contextvars.ContextVar[Path | None] = contextvars.ContextVar("scratch", default=None)


def root() -> Path:
    chosen = os.environ.get("RINGSMITH_CACHE") or platformdirs.user_cache_dir("ringsmith")
    return Path(chosen).absolute() / _FORMAT


def location(kind: str, key: object) -> Path:
    """Where the entry for `key`, which is anything that JSON can hold, is or will be."""
    scratch = _scratch.get() if kind in _RESULTS else None
    return (scratch or root()) / kind / digest(key)


def digest(key: object) -> str:
    return hashlib.sha256(json.dumps(key, sort_keys=True).encode()).hexdigest()[:24]


@contextlib.contextmanager
def set_aside() -> Iterator[None]:
    """This thread runs the tools anew, and keeps their results only until it leaves."""
    with tempfile.TemporaryDirectory(prefix="ringsmith-") as scratch:
        token = _scratch.set(Path(scratch))
        try:
            yield
        finally:
            _scratch.reset(token)


def folder(kind: str, key: object, build: Callable[[Path], object]) -> Path:
    """The entry for `key`. If it is missing, `build` fills an empty folder with it."""
    entry = location(kind, key)
    if entry.is_dir():
        return entry
    lock = filelock.FileLock(entry.with_suffix(".lock"))
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=0)
    except filelock.Timeout:
        _log.info("Waiting for another run to finish the same step (%s)", kind)
        lock.acquire()
    except OSError as error:
        raise unwritable(error) from error
    try:
        if not entry.is_dir():
            _build(entry, build)
    finally:
        lock.release()
    return entry


def value(kind: str, key: object, compute: Callable[[], object]) -> Any:
    """Like `folder`, for a result that JSON can hold."""
    entry = folder(kind, key, lambda to: (to / "value.json").write_text(json.dumps(compute())))
    return json.loads((entry / "value.json").read_text())


def unwritable(error: OSError) -> ToolError:
    return ToolError(
        f"cannot write the cache {root()}: {error.strerror}; "
        "set RINGSMITH_CACHE to a folder that you can write"
    )


def _build(entry: Path, build: Callable[[Path], object]) -> None:
    prefix = f"{entry.name}.partial-"
    for abandoned in entry.parent.glob(f"{prefix}*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    # A fresh name, as a killed run's child may still be writing to the old one.
    staging = Path(tempfile.mkdtemp(prefix=prefix, dir=entry.parent))
    try:
        build(staging)
        staging.chmod(entry.parent.stat().st_mode)
        staging.rename(entry)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
