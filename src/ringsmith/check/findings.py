"""Trying each rule on a folder, and writing the template."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ringsmith.catalogue.multipliers.own import from_folder
from ringsmith.check.rules import BEHAVIOUR, MEANINGS
from ringsmith.errors import CheckError, InputError
from ringsmith.hdl.folders import BrokenRuleError

_TEMPLATE = Path(__file__).with_name("template")


@dataclass(frozen=True)
class Finding:
    rule: str
    meaning: str
    holds: bool | None  # None where an earlier fault keeps the rule from being tried
    detail: str | None = None  # how it is broken


def check(directory: str | os.PathLike[str]) -> list[Finding]:
    """One finding for each rule. A manifest that cannot be read raises `InputError`."""
    tried = dict(_tried(os.fspath(directory)))
    return [
        Finding(rule, meaning, not tried[rule] if rule in tried else None, tried.get(rule))
        for rule, meaning in MEANINGS.items()
    ]


def write_template(directory: str | os.PathLike[str]) -> list[Path]:
    """A small multiplier that meets the contract. If a file is in the way, nothing is written."""
    copies = {Path(directory, file.name): file for file in sorted(_TEMPLATE.iterdir())}
    try:
        for copy in copies:
            if copy.exists() or copy.is_symlink():
                raise InputError(f"refusing to overwrite {copy}; choose another folder")
        Path(directory).mkdir(parents=True, exist_ok=True)
        for copy, file in copies.items():
            copy.write_bytes(file.read_bytes())
    except OSError as error:
        raise InputError(
            f"cannot write {error.filename}: {error.strerror}; choose another folder"
        ) from error
    return list(copies)


def _tried(directory: str) -> Iterator[tuple[str, str | None]]:
    """Each rule that can be tried, and its fault if it has one."""
    form = [rule for rule in MEANINGS if rule not in BEHAVIOUR]
    try:
        entry = from_folder(directory)
    except BrokenRuleError as error:
        yield from dict.fromkeys(form[: form.index(error.rule)]).items()
        yield error.rule, error.finding
        return
    yield from dict.fromkeys(form).items()

    core = entry.core({parameter.name: parameter.default for parameter in entry.parameters})
    for rule, trial in BEHAVIOUR.items():
        try:
            trial(core)
        except CheckError as error:
            yield rule, str(error)
            if rule in ("result", "queue"):  # every later trial relies on these
                return
        else:
            yield rule, None
