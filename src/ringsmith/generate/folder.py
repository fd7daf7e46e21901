"""Writing into a folder without harming what its owner keeps there.

The manifest records a digest of each file written. A file that still has that digest is ours.
"""

import contextlib
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import cast

from ringsmith.errors import InputError
from ringsmith.files import RepeatedKeyError, parse_json, read_at_most, replacing, require_room
from ringsmith.schemas import Fault, first_fault

_MANIFEST = "manifest.json"
_FORMAT = 1
_LARGEST_MANIFEST = 16 << 20
_SCHEMA = {
    "type": "object",
    "description": "that ringsmith wrote",
    "required": ["generator", "version", "written"],
    "properties": {
        "generator": {"const": "ringsmith", "description": "ringsmith"},
        "version": {"const": _FORMAT, "description": str(_FORMAT)},
        "written": {
            "type": "object",
            "propertyNames": {"not": {"pattern": r"[\x00-\x1f\ud800-\udfff]"}},
            "additionalProperties": {"type": "string"},
            "description": "an object with each file's digest",
        },
    },
}
Content = str | bytes


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._written = self._read_manifest()

    def require_free(self, files: Mapping[str, Content]) -> None:
        for name, text in files.items():
            file = self.path / name
            for parent in file.parents:
                if (parent.exists() or parent.is_symlink()) and not parent.is_dir():
                    raise InputError(f"{parent} is not a folder; move it, or choose another folder")
            present = file.exists() or file.is_symlink()
            if present and not _digests_of(file) & {self._written.get(name), _digest(text)}:
                raise self._in_the_way(name)
        try:
            require_room(next(each for each in (self.path, *self.path.parents) if each.exists()))
        except OSError as error:
            raise self._unwritable(error) from error

    def write(self, files: Mapping[str, Content], manifest: Mapping[str, object]) -> None:
        self.require_free(files)
        digests = {name: _digest(text) for name, text in files.items()}
        whole = {"generator": "ringsmith", "version": _FORMAT, **manifest, "written": digests}
        try:
            # All are written before any takes its place, so a full disk leaves the old ones whole.
            # The manifest is the last to move, so that a run that is killed leaves them known.
            with contextlib.ExitStack() as stack:
                for name, text in {_MANIFEST: json.dumps(whole, indent=2) + "\n", **files}.items():
                    (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                    stack.enter_context(replacing(self.path / name)).write_bytes(_encoded(text))
            for name in self._written.keys() - files.keys():
                file = self.path / name
                inside = file.resolve().is_relative_to(self.path.resolve())
                if inside and self._written[name] in _digests_of(file):
                    file.unlink()
        except OSError as error:
            raise self._unwritable(error) from error

    def _unwritable(self, error: OSError) -> InputError:
        return InputError(f"cannot write {self.path}: {error.strerror}; choose another folder")

    def _read_manifest(self) -> Mapping[str, str]:
        file = self.path / _MANIFEST
        if not file.exists() and not file.is_symlink():
            return {}
        try:
            manifest = parse_json(read_at_most(file, _LARGEST_MANIFEST, "move it"))
        except RepeatedKeyError as error:
            raise InputError(f"{file}: {error}") from error
        except (OSError, ValueError, RecursionError) as error:
            raise self._in_the_way(_MANIFEST) from error
        match first_fault(manifest, _SCHEMA):
            case None:
                return cast(Mapping[str, str], manifest["written"])
            case Fault(key="version", found=found) if found != "is missing":
                raise InputError(
                    f"{file} has format version {manifest['version']!r}, and this ringsmith knows "
                    f"{_FORMAT}; upgrade ringsmith, or choose another folder"
                )
            case Fault(key="written", wanted=wanted) if "written" in manifest:
                raise InputError(
                    f"{file}: written is not {wanted}; "
                    "restore the manifest, or choose another folder"
                )
        raise self._in_the_way(_MANIFEST)

    def _in_the_way(self, name: str) -> InputError:
        why = "has been edited" if self._was_ours(name) else "was not written by ringsmith"
        return InputError(
            f"refusing to overwrite {self.path / name}, which {why}; "
            "move it, or choose another folder"
        )

    def _was_ours(self, name: str) -> bool:
        return name != _MANIFEST and name in self._written


def _encoded(content: Content) -> bytes:
    return content.encode(errors="surrogateescape") if isinstance(content, str) else content


def _digest(content: Content) -> str:
    return hashlib.sha256(_encoded(content)).hexdigest()


def _digests_of(file: Path) -> set[str]:
    """The file's digests as bytes and as text, so that changed line endings count as no edit."""
    if file.is_symlink() or not file.is_file():
        return set()
    text = file.read_text(encoding="utf-8-sig", errors="surrogateescape")
    return {_digest(file.read_bytes()), _digest(text)}
