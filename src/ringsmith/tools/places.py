"""Folders that make and conda's compiler can work in. Neither quotes the paths that it is given."""

import os
import re
import stat
import tempfile
from pathlib import Path

from ringsmith.errors import ToolError

_SPARE = ("/var/tmp", "/tmp")


def is_plain(path: Path) -> bool:
    """Whether it needs no quoting. Windows has no such tools, so there every path will do."""
    return os.name == "nt" or bool(re.fullmatch(r"[\w./+@-]*", os.path.realpath(path)))


def scratch() -> Path:
    """The temporary folder, or a spare one if its path has a space."""
    usual = Path(tempfile.gettempdir())
    return usual if is_plain(usual) else _spare(usual, "TMPDIR")


def beside_an_awkward_cache(cache: Path) -> Path:
    """This user's folder for the installed tools. Others can write beside it, so it is checked."""
    folder = _spare(cache, "RINGSMITH_CACHE") / f"ringsmith-{os.getuid()}"
    folder.mkdir(mode=0o700, exist_ok=True)
    found = folder.lstat()
    if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.getuid() or found.st_mode & 0o022:
        raise ToolError(
            f"{cache} has a space or a symbol in its path, and {folder} is not yours alone; "
            "set RINGSMITH_CACHE to a folder with a plain path"
        )
    return folder


def _spare(awkward: Path, variable: str) -> Path:
    for folder in map(Path, _SPARE):
        if os.access(folder, os.W_OK) and is_plain(folder):
            return folder
    raise ToolError(
        f"the simulator cannot be built with {awkward}, which has a space or a symbol in its path; "
        f"set {variable} to a folder with a plain path"
    )
