"""Reading and checking the records of `run`."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from ringsmith.catalogue import forms
from ringsmith.catalogue.recipes import recipe_for
from ringsmith.errors import InputError
from ringsmith.spec import Core, Recipe

Source = str | os.PathLike[str] | Iterable[Mapping[str, object]]
_LONGEST_LINE = 1 << 20


@dataclass(frozen=True)
class Record:
    echoed: Mapping[str, object]
    recipe: Recipe
    values: Mapping[str, bytes]  # each field as a stream carries it


def read_records(source: Source, core: Core) -> list[Record]:
    """Checks every record before any is run, so that a slip on the last line shows at once."""
    located: Iterable[tuple[str, object]]
    if isinstance(source, str | os.PathLike):
        located = _json_lines(Path(source))
    else:
        located = ((f"record {number}", record) for number, record in enumerate(source, 1))
    return [_record(where, record, core) for where, record in located]


def _json_lines(path: Path) -> Iterator[tuple[str, object]]:
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), ""), 1):
                where = f"{path}, line {number}"
                if len(line) == _LONGEST_LINE:
                    raise InputError(f"{where}: longer than 1 MiB; put one record on each line")
                if line.strip():
                    yield where, _parse(where, line)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}; name a JSON Lines file") from error


def _parse(where: str, line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = (
            f"{error.msg} at column {error.pos + 1}"
            if isinstance(error, json.JSONDecodeError)
            else "too large"
        )
        raise InputError(
            f"{where}: not JSON ({cause}); put one JSON object on each line, in UTF-8"
        ) from error


def _record(where: str, record: object, core: Core) -> Record:
    try:
        recipe = recipe_for(core, record if isinstance(record, Mapping) else {})
    except InputError as error:
        raise InputError(f"{where}: {error}") from error
    needed = ", ".join(field.name for field in recipe.fields)
    if not isinstance(record, Mapping):
        raise InputError(f"{where}: not an object; a record is an object with {needed}")
    values = {}
    for field in recipe.fields:
        if field.name not in record:
            raise InputError(f"{where}: {field.name} is missing; a record needs {needed}")
        values[field.name] = forms.of(field).read(f"{where}: {field.name}", record[field.name])
    return Record({"id": record["id"]} if "id" in record else {}, recipe, values)
