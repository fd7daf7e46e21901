"""Records through the RTL."""

import itertools
import os
from collections.abc import Generator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ringsmith import files
from ringsmith.catalogue.names import resolve
from ringsmith.device.on_model import Partnered
from ringsmith.device.on_streams import Simulated
from ringsmith.device.simulator import simulate
from ringsmith.errors import InputError
from ringsmith.sim.records import Record, Source, read_records
from ringsmith.sim.scenarios import replay
from ringsmith.spec import Core


def run(
    core: str, records: Source, *, wave: str | os.PathLike[str] | None = None
) -> Generator[dict[str, Any], None, None]:
    """One result for each record. They are mappings, or in a JSON Lines file, named or open.

    Bad input raises at the call; the RTL runs as the results are taken. `wave` names an FST file
    for the waveform, which is written once the last result has been taken.
    """
    resolved = resolve(core)
    if not resolved.operations:
        raise InputError(f"{resolved.architecture} takes no records; use a multiplier or a scheme")
    resolved = resolved.entry.for_records(resolved)
    checked = read_records(records, resolved)
    return _results(resolved, checked, None if wave is None else _wave_file(Path(wave)))


def _results(
    core: Core, records: Sequence[Record], wave: Path | None
) -> Generator[dict[str, Any], None, None]:
    with simulate(core, wave=wave) as simulator:
        device = Partnered(Simulated(simulator), checked=False)

        def result(record: Record) -> Mapping[str, Any]:
            if record.scenario:
                return replay(simulator, record.scenario)
            return record.recipe.play(device.using(record.algorithm).attempt, record.values)

        results = ({**record.echoed, **result(record)} for record in records)
        yield from itertools.islice(results, max(len(records) - 1, 0))
        last = list(results)
    yield from last  # the last result comes only once the waveform is written


def _wave_file(path: Path) -> Path:
    if path.suffix.lower() != ".fst":
        raise InputError(f"the waveform is in FST format; end {path} with .fst")
    files.require_writable(path)
    return path
