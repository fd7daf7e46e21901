"""What a cache entry held when it was made, so that a damaged one is known."""

import json
import os
import zlib
from pathlib import Path

_MOST_SUMMED = 64 << 20  # bytes; of a larger entry only the sizes are compared


def record(made: Path, entry: Path, watched: str) -> None:
    """`made` is about to become `entry`. `watched` is a pattern for the files that count."""
    names = [file.relative_to(made).as_posix() for file in made.glob(watched) if file.is_file()]
    _beside(entry).write_text(json.dumps(_contents(made, names)), encoding="utf-8")


def is_whole(entry: Path) -> bool:
    """Whether the entry still holds what was recorded. Added files do no harm."""
    try:
        recorded = json.loads(_beside(entry).read_bytes())
        return entry.is_dir() and bool(recorded == _contents(entry, list(recorded)))
    except (OSError, ValueError, TypeError):
        return False


def _beside(entry: Path) -> Path:
    return entry.with_suffix(".inventory")


def _contents(folder: Path, names: list[str]) -> dict[str, list[int]]:
    sizes = {name: (folder / name).stat().st_size for name in names}
    summed = sum(sizes.values()) <= _MOST_SUMMED
    return {
        name: [
            size,
            os.access(folder / name, os.X_OK),
            zlib.crc32((folder / name).read_bytes()) if summed else 0,
        ]
        for name, size in sizes.items()
    }
