"""Measurements on record: those that the package ships, and those that earlier sweeps finished.

A record's key is a digest of all that its figures depend on, so `find` gives only current ones.
A shipped record may lag behind the RTL or the tools, and is then found by its core's name alone.
"""

import contextlib
import functools
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ringsmith import files, hdl, targets
from ringsmith.asic import figures
from ringsmith.asic.library import Library
from ringsmith.errors import ToolError
from ringsmith.measure import Measurement, Target
from ringsmith.sim import toggles
from ringsmith.spec import Core
from ringsmith.tools import cache, nextpnr, yosys

SHIPPED = Path(__file__).with_name("measurements.json")
_FORMAT = 1


@dataclass(frozen=True)
class Record:
    key: str
    measured: Measurement  # without a router's clock rate
    toggles: int | Mapping[str, int] | None = None
    rates: tuple[float, ...] = ()  # in MHz, from seed 1 on
    circuit: str | None = None  # as `circuit_of` gives it, where a maintainer has measured it


def key_of(
    core: Core,
    target: Target,
    message_bytes: int | None = None,
    part: str | None = None,
    library: Library | None = None,
) -> str:
    """A record's key. It ignores our comments, but not a user's, which may be directives.

    A part that changes nothing in its target's flow shares that target's records.
    """
    theirs = core.own_sources
    sources = [
        (name, text if name in theirs else re.sub(r"//.*", "", text).split())
        for name, text in hdl.design(core).files.items()
    ]
    length = [] if message_bytes is None else [message_bytes]
    cells = [figures.recipe(library)] if library else []
    return cache.digest([core.name, sources, _recipe(target, part), *length, *cells])


def circuit_of(core: Core, target: Target) -> str:
    """A digest like the key, but one that only a change of the elaborated design alters.

    It is slow.
    """
    design = hdl.design(core)
    return cache.digest([yosys.circuit(design.top, design.files), _recipe(target, None)])


def find(key: str) -> Record | None:
    """The current record, shipped or cached. If both exist, the more complete one."""
    found = [shipped().get(key)]
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):  # missing, or damaged
        found.append(_record(json.loads(_kept(key).read_bytes())))
    records = [record for record in found if record]
    return max(
        records,
        key=lambda r: (r.toggles is not None, len(r.rates), r.circuit is not None),
        default=None,
    )


def last_shipped(core: str, target: Target) -> Record | None:
    """The shipped record of this full name, whether it lags or not."""
    named = (each for each in shipped().values() if each.measured.core == core)
    return next((each for each in named if each.measured.target == target), None)


def keep(record: Record) -> None:
    file = _kept(record.key)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cache.unwritable(error) from error
    files.replace(file, _written(record).encode())


@functools.cache
def shipped() -> Mapping[str, Record]:
    content = json.loads(SHIPPED.read_text(encoding="utf-8"))
    if content["version"] != _FORMAT:
        raise ToolError(f"{SHIPPED} has an unknown format; install ringsmith again")
    return {each["key"]: _record(each) for each in content["records"]}


def ship(records: Iterable[Record]) -> None:
    """A record a line, in a fixed order, so that a diff shows which figures moved."""
    ordered = sorted(records, key=lambda each: (each.measured.target, each.measured.core))
    lines = ",\n".join(_written(each) for each in ordered)
    files.replace(SHIPPED, f'{{"version": {_FORMAT}, "records": [\n{lines}\n]}}\n'.encode())
    shipped.cache_clear()


@functools.cache
def _recipe(target: Target, part: str | None) -> object:
    declared = targets.choose(target, part)
    routing = declared.router and nextpnr.recipe(declared.router)
    return [_FORMAT, toggles.METHOD, target, yosys.recipe(declared), routing]


def _kept(key: str) -> Path:
    return cache.root() / "records" / f"{key}.json"


def _written(record: Record) -> str:
    return json.dumps(asdict(record))


def _record(stored: Mapping[str, Any]) -> Record:
    measured = Measurement(**stored["measured"])
    rates, circuit = tuple(stored["rates"]), stored.get("circuit")
    return Record(stored["key"], measured, stored["toggles"], rates, circuit)
