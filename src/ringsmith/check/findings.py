"""Trying each rule on a folder, and writing the template."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ringsmith.catalogue.multipliers.own import from_folder
from ringsmith.check.counterexamples import Counterexample, counterexample
from ringsmith.check.rules import BEHAVIOUR, MEANINGS, first_fault
from ringsmith.errors import InputError
from ringsmith.files import replacing
from ringsmith.hdl.folders import BrokenRuleError

_TEMPLATE = Path(__file__).with_name("template")


@dataclass(frozen=True)
class Finding:
    rule: str
    meaning: str
    holds: bool | None  # None where an earlier fault keeps the rule from being tried
    detail: str | None = None  # how it is broken
    counterexample: Counterexample | None = None  # for a rule that is tried in simulation


def check(directory: str | os.PathLike[str]) -> list[Finding]:
    """One finding for each rule. A manifest that cannot be read raises `InputError`.

    Parameters may follow the folder's name, as in `./mine:Ways=4`.
    """
    tried = {finding.rule: finding for finding in _tried(os.fspath(directory))}
    return [tried.get(rule, Finding(rule, meaning, None)) for rule, meaning in MEANINGS.items()]


def write_template(directory: str | os.PathLike[str]) -> list[Path]:
    """A small multiplier that meets the contract. If a file is in the way, nothing is written."""
    copies = {Path(directory, file.name): file for file in sorted(_TEMPLATE.iterdir())}
    try:
        for copy in copies:
            if copy.exists() or copy.is_symlink():
                raise InputError(f"refusing to overwrite {copy}; choose another folder")
        Path(directory).mkdir(parents=True, exist_ok=True)
        with contextlib.ExitStack() as stack:
            for copy, file in copies.items():
                stack.enter_context(replacing(copy)).write_bytes(file.read_bytes())
    except OSError as error:
        raise InputError(
            f"cannot write {error.filename}: {error.strerror}; choose another folder"
        ) from error
    return list(copies)


def _tried(directory: str) -> Iterator[Finding]:
    """A finding for each rule that can be tried."""
    form = [Finding(rule, text, True) for rule, text in MEANINGS.items() if rule not in BEHAVIOUR]
    try:
        entry = from_folder(directory)
    except BrokenRuleError as error:
        yield from form[: [*MEANINGS].index(error.rule)]
        yield Finding(error.rule, MEANINGS[error.rule], False, error.finding)
        return
    yield from form

    core = entry.core({parameter.name: parameter.default for parameter in entry.parameters})
    for rule in BEHAVIOUR:
        fault = first_fault(core, rule)
        if fault is None:
            yield Finding(rule, MEANINGS[rule], True)
            continue
        yield Finding(rule, MEANINGS[rule], False, *counterexample(core, rule, fault))
        if rule in ("result", "queue"):  # every later trial relies on these
            return
