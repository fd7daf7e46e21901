"""Reading and checking the records of `run`."""

import itertools
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import cast

from ringsmith import files
from ringsmith.catalogue import forms
from ringsmith.catalogue.recipes import core_for_record, recipe_for
from ringsmith.errors import InputError
from ringsmith.files import Readable
from ringsmith.model.arguments import frozen
from ringsmith.sim import contradictions, scenarios
from ringsmith.spec import Core, Multiplier, Recipe

Source = Readable | Iterable[Mapping[str, object]]
_LONGEST_LINE, _LARGEST_FILE, _MOST_LINES = 1 << 20, 1 << 30, 1_000_000
_SPLIT = "split it into several runs"


@dataclass(frozen=True)
class Record:
    echoed: Mapping[str, object]
    algorithm: str
    recipe: Recipe
    values: Mapping[str, bytes]  # each field as a stream carries it
    scenario: scenarios.Scenario | None = None  # where it has the key `replay`


def read_records(source: Source, core: Core) -> list[Record]:
    """Checks every record before any is run, so that a mistake on the last line shows at once."""
    if isinstance(frozen(source), str | os.PathLike | bytes) or hasattr(source, "read"):
        lines = _lines(cast(Readable, source))
        return [_record(where, _parse(where, line), core) for where, line in lines]
    given = list(itertools.islice(cast(Iterable[object], source), _MOST_LINES + 1))
    if len(given) > _MOST_LINES:
        raise InputError(f"a run has {_MOST_LINES:,} records at most; {_SPLIT}")
    return [_record(f"record {number}", record, core) for number, record in enumerate(given, 1)]


def _lines(source: Readable) -> Iterator[tuple[str, str]]:
    """Each line that is not blank, with its place. The limits are checked before the first."""
    name, lines, size = files.name_of(source), [], 0
    with files.opened(source, "name a JSON Lines file") as file:
        for line in files.lines(file, _LONGEST_LINE):
            lines.append(line + b"\n")
            size += len(line) + 1
            if b'"testGroups":' in line:
                raise InputError(f"{name} is an ACVP prompt; answer it with `ringsmith acvp`")
            if len(line) >= _LONGEST_LINE:
                raise InputError(
                    f"{name}, line {len(lines)}: longer than 1 MiB; put one record on each line"
                )
            if len(lines) > _MOST_LINES or size > _LARGEST_FILE:
                raise InputError(f"{name} has more than {_MOST_LINES:,} lines or 1 GiB; {_SPLIT}")

    for number, line in enumerate((each for whole in lines for each in whole.splitlines()), 1):
        where = f"{name}, line {number}"
        try:
            text = line.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            # The decoder's own message quotes the byte, which may be of a secret.
            cause = f"not UTF-8 (at byte {error.start + 1})"
            raise InputError(f"{where}: {cause}; save the file as UTF-8") from None
        if text.strip():
            yield where, text


def _parse(where: str, line: str) -> object:
    try:
        record = files.parse_json(line)
    except files.RepeatedKeyError as error:
        raise InputError(f"{where}: {error}") from error
    except (ValueError, RecursionError) as error:
        cause = (
            f"{error.msg} at column {error.pos + 1}"
            if isinstance(error, json.JSONDecodeError)
            else "too large"
        )
        raise InputError(
            f"{where}: not JSON ({cause}); put one JSON object on each line, in UTF-8"
        ) from error
    try:
        json.dumps(record.get("id") if isinstance(record, dict) else None, allow_nan=False)
    except ValueError as error:  # it is echoed, and the output must be JSON
        raise InputError(f"{where}: id holds NaN or an infinity; put it in quotes") from error
    return record


def _record(where: str, record: object, core: Core) -> Record:
    try:
        return _checked(record, core)
    except InputError as error:
        raise InputError(f"{where}: {error}") from error


def _checked(given: object, core: Core) -> Record:
    record = {k: frozen(each) for k, each in given.items()} if isinstance(given, Mapping) else {}
    core = core_for_record(core, record)
    recipe = recipe_for(core, record)
    needed = ", ".join(field.name for field in recipe.fields)
    if not isinstance(given, Mapping):
        raise InputError(f"not an object; a record is an object with {needed}")
    contradictions.require_for_core(record, core)
    contradictions.require_consistent(record, core)
    values = {}
    for field in recipe.fields:
        if field.name not in record:
            raise InputError(f"{field.name} is missing; a record needs {needed}")
        values[field.name] = forms.of(field).read(field.name, record[field.name])
    replays = isinstance(core.entry, Multiplier) and isinstance(record.get("replay"), Mapping)
    scenario = scenarios.read("replay", record["replay"], values, core) if replays else None
    echoed = {"id": record["id"]} if "id" in record else {}
    return Record(echoed, str(core.algorithm), recipe, values, scenario)
