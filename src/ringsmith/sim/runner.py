"""Records through the RTL."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ringsmith.catalogue.names import resolve
from ringsmith.device.on_model import Partnered
from ringsmith.device.opening import in_simulation
from ringsmith.errors import InputError
from ringsmith.sim.records import Record, Source, read_records
from ringsmith.spec import Core


def run(
    core: str, records: Source, *, wave: str | os.PathLike[str] | None = None
) -> Iterator[dict[str, Any]]:
    """One result for each record, which come from a JSON Lines file or from mappings.

    Bad input raises at the call; the RTL runs as the results are taken. `wave` names an FST file
    for the waveform, which is complete once the last result has been taken.
    """
    resolved = resolve(core)
    if not resolved.operations:
        raise InputError(f"{resolved.architecture} takes no records; use a multiplier or a scheme")
    resolved = resolved.entry.for_records(resolved)
    checked = read_records(records, resolved)
    return _results(resolved, checked, None if wave is None else _wave_file(Path(wave)))


def _results(core: Core, records: Sequence[Record], wave: Path | None) -> Iterator[dict[str, Any]]:
    with in_simulation(core, wave=wave) as opened:
        device = Partnered(opened, checked=False)
        for record in records:
            yield {**record.echoed, **record.recipe.play(device.attempt, record.values)}


def _wave_file(path: Path) -> Path:
    if path.suffix.lower() != ".fst":
        raise InputError(f"the waveform is in FST format; end {path} with .fst")
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise InputError(f"cannot write {path}; name a file in a folder that exists")
    return path
