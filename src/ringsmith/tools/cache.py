"""A cache of folders, keyed by everything that went into them.

An entry is built under a lock in a folder of its own and renamed into place, so it is either whole
or absent, whatever runs beside it and wherever it is interrupted. One that is damaged later is
built again.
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
from ringsmith.tools import inventory, places

_FORMAT = "v1"
_log = logging.getLogger(__name__)
_RESULTS = ("simulator", "toggles", "synthesis", "nextpnr")  # as opposed to installed tools
_scratch: contextvars.ContextVar[Path | None] = contextvars.ContextVar("scratch", default=None)


def root() -> Path:
    chosen = os.environ.get("RINGSMITH_CACHE") or platformdirs.user_cache_dir("ringsmith")
    return Path(chosen).absolute() / _FORMAT


def roots() -> list[Path]:
    """The last is for conda's packages, which do not work in a path with a space."""
    if places.is_plain(root()):
        return [root()]
    return [root(), places.beside_an_awkward_cache(root()) / digest(str(root()))]


def size() -> int:
    """The cache's size in bytes. A file with several links counts once."""
    sizes = {}
    for parent, _, names in (each for folder in roots() for each in os.walk(folder)):
        for name in names:
            with contextlib.suppress(FileNotFoundError):  # another run has moved it
                found = Path(parent, name).lstat()
                sizes[found.st_dev, found.st_ino] = found.st_size
    return sum(sizes.values())


def clear() -> None:
    for each in roots():
        _remove(each)


def location(kind: str, key: object) -> Path:
    """Where the entry for `key`, which is anything that JSON can hold, is or will be."""
    scratch = _scratch.get() if kind in _RESULTS else None
    return (scratch or (roots()[-1] if kind == "conda" else root())) / kind / digest(key)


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


def folder(kind: str, key: object, build: Callable[[Path], object], watched: str = "**/*") -> Path:
    """The entry for `key`. If it is missing or damaged, `build` fills an empty folder with it.

    Damage is looked for in the files that match `watched`.
    """
    entry = location(kind, key)
    if inventory.is_whole(entry):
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
        if not inventory.is_whole(entry):
            _build(entry, build, watched)
    except OSError as error:
        raise unwritable(error) from error
    finally:
        lock.release()
    return entry


def value(kind: str, key: object, compute: Callable[[], object]) -> Any:
    """Like `folder`, for a result that JSON can hold."""
    entry = folder(kind, key, lambda to: (to / "value.json").write_text(json.dumps(compute())))
    return json.loads((entry / "value.json").read_bytes())


def unwritable(error: OSError) -> ToolError:
    return ToolError(
        f"cannot write the cache {root()}: {error.strerror}; "
        "set RINGSMITH_CACHE to a folder that you can write, with room"
    )


def _build(entry: Path, build: Callable[[Path], object], watched: str) -> None:
    _remove(entry)
    prefix = f"{entry.name}.partial-"
    for abandoned in entry.parent.glob(f"{prefix}*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    # A fresh name, as a killed run's child may still be writing to the old one.
    staging = Path(tempfile.mkdtemp(prefix=prefix, dir=entry.parent))
    try:
        build(staging)
        staging.chmod(entry.parent.stat().st_mode)
        inventory.record(staging, entry, watched)
        staging.rename(entry)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
