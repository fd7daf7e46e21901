"""What a cache entry held when it was made, so that a damaged one is known."""

import json
import os
import zlib
from pathlib import Path

_MOST_SUMMED = 64 << 20  # bytes; of a larger entry only the sizes are compared


def record(made: Path, entry: Path, watched: str) -> None:
    """`made` is about to become `entry`. `watched` is a pattern for the files that count."""
    _beside(entry).write_text(json.dumps(_contents(made, watched)), encoding="utf-8")


def is_whole(entry: Path, watched: str) -> bool:
    try:
        if not _beside(entry).exists():  # an earlier release made it
            return any(entry.iterdir())
        recorded = json.loads(_beside(entry).read_bytes())
        return entry.is_dir() and bool(recorded == _contents(entry, watched))
    except (OSError, ValueError):
        return False


def _beside(entry: Path) -> Path:
    return entry.with_suffix(".inventory")


def _contents(folder: Path, watched: str) -> dict[str, list[int]]:
    sizes = {file: file.stat().st_size for file in folder.glob(watched) if file.is_file()}
    summed = sum(sizes.values()) <= _MOST_SUMMED
    return {
        file.relative_to(folder).as_posix(): [
            size,
            os.access(file, os.X_OK),
            zlib.crc32(file.read_bytes()) if summed else 0,
        ]
        for file, size in sizes.items()
    }
