"""The manifest of a user's own multiplier, and the parameters that may follow its folder's name."""

import functools
import os
import re
import reprlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ringsmith.errors import InputError
from ringsmith.files import RepeatedKeyError, parse_json, read_at_most
from ringsmith.schemas import first_fault
from ringsmith.spec import Value
from ringsmith.spec.parameters import one_of, powers_of_two

FILE = "manifest.json"
LARGEST_FILE = 16 << 20
_FORMAT = 1
_MOST_FILES, _MOST_PARAMETERS = 1000, 100
_IDENTIFIER = re.compile(r"[A-Za-z_]\w{0,255}", re.A)
_WORD = re.compile(r"[A-Za-z_][\w.+-]{0,63}", re.A)  # needs no escaping in a name or in HDL
_NUMBER = "a whole number of 32 bits"
_RING = {"n": "a power of two from 8 to 1024", "q": "256, or an odd prime below 65536"}


@dataclass(frozen=True)
class Manifest:
    file: Path
    top: str
    ring: Mapping[str, int]  # n and q
    files: Sequence[str]
    parameters: Mapping[str, Value]

    def name_of(self, typed: str) -> str | None:
        """The parameter of that name. Case matters only where two differ in nothing else."""
        alike = [name for name in self.parameters if name.lower() == typed.lower()]
        return typed if typed in alike else alike[0] if len(alike) == 1 else None

    def ring_parameter(self, key: str) -> str | None:
        """The parameter that is the ring's n or q: one that has its name and its value."""
        name = self.name_of(key.upper())
        return name if name and self.parameters[name] == self.ring[key] else None

    def overridden(self, settings: Sequence[tuple[str, str]]) -> "Manifest":
        folder, changed = folder_name(str(self.file.parent)), {}
        for key, typed in settings:
            name = self.name_of(key)
            if name is None:
                known = f"use {one_of(list(self.parameters))}" if self.parameters else ""
                mend = known or f"{self.file} lists no parameters"
                raise InputError(f"{folder} has no parameter {key!r}; {mend}")
            if name in changed:
                raise InputError(f"{folder}: {name!r} is given twice; keep one")
            value, numeric = _value(typed), isinstance(self.parameters[name], int)
            if value is None or isinstance(value, int) != numeric:
                listed = "; only explore takes a list" if "/" in typed else ""
                wanted = _NUMBER if numeric else "a word"
                raise InputError(f"{folder}: {name} cannot be {typed!r}; use {wanted}{listed}")
            changed[name] = value

        ring = dict(self.ring)
        for key, wanted in _RING.items():
            if (name := self.ring_parameter(key)) and name in changed:
                ring[key] = int(changed[name])
                if ring[key] not in _schema()["properties"][key]["enum"]:
                    raise InputError(f"{folder}: {name} cannot be {ring[key]}; use {wanted}")
        return replace(self, ring=ring, parameters={**self.parameters, **changed})


def split(typed: str) -> tuple[str, list[tuple[str, str]]]:
    """The folder and the settings of `./mine:N=16,Ways=4`. Colons may stand for the commas.

    A folder's own name may have colons too, so the longest that has a manifest is taken.
    """
    ends = [len(typed), *reversed([match.start() for match in re.finditer(":", typed)])]
    setting = re.search(r":\s*\w+\s*=", typed)
    guess = setting.start() if setting else len(typed)
    end = next((end for end in ends if has_manifest(typed[:end].strip())), guess)
    settings = []
    for each in filter(str.strip, re.split("[,:]", typed[end:])):
        key, equals, value = (part.strip() for part in each.partition("="))
        if not equals:
            raise InputError(f"{key!r} is not key=value; write {typed[:end]}:key=value,key=value")
        settings.append((key, value))
    return typed[:end].strip(), settings


def has_manifest(folder: str) -> bool:
    try:
        return folder != "" and Path(folder, FILE).expanduser().is_file()
    except (OSError, RuntimeError):  # too long for a path, or an unknown ~user
        return False


def folder_name(typed: str) -> str:
    """The folder's name with a slash, so that it is never taken for one from the catalogue."""
    try:
        path = str(Path(typed).expanduser())
    except RuntimeError as error:
        raise InputError(
            f"{typed!r} starts with an unknown user's ~; give its full path"
        ) from error
    if not path.isprintable() or "," in path:
        raise InputError(f"a core's name cannot hold {path!r}; rename the folder, with no comma")
    return path if Path(path).is_absolute() or path.startswith(f"..{os.sep}") else f"./{path}"


def read(folder: str) -> Manifest:
    file = Path(folder_name(folder), FILE)
    mend = "`ringsmith template` writes an example"
    data = read_at_most(file, LARGEST_FILE, mend)
    try:
        said = parse_json(data.decode("utf-8-sig"), _whole_if_it_is)
    except RepeatedKeyError as error:
        raise InputError(f"{file}: {error}") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{file} is not JSON in UTF-8 ({error}); {mend}") from error
    if isinstance(said, dict) and str(said.get("version", _FORMAT)) != str(_FORMAT):
        raise InputError(
            f"{file} has format version {said['version']!r}, and this ringsmith knows "
            f"{_FORMAT}; upgrade ringsmith, or leave the version out"
        )
    if fault := first_fault(said, _schema()):
        if not fault.key:
            raise InputError(f"{file} {fault.found} {fault.wanted}; {mend}")
        raise InputError(f"{file}: {fault.key} {fault.found}; give {fault.wanted}")
    parameters = _parameters(file, said.get("parameters") or {})
    ring = {key: said[key] for key in _RING}
    return Manifest(file, said["top"], ring, said["files"], parameters)


@functools.cache
def _schema() -> dict[str, Any]:
    odd = range(3, 1 << 16, 2)
    multiples = {each for prime in odd[:127] for each in range(prime**2, odd.stop, prime)}
    rules: dict[str, dict[str, Any]] = {
        "top": {"type": "string", "pattern": rf"(?a)\A{_IDENTIFIER.pattern}\Z"},
        "n": {"enum": powers_of_two(8, 1024)},
        "q": {"enum": [256, *(each for each in odd if each not in multiples)]},
        "files": {
            "type": "array",
            "items": {"type": "string"},
            "minItems": 1,
            "maxItems": _MOST_FILES,
        },
        "parameters": {"type": ["object", "null"], "maxProperties": _MOST_PARAMETERS},
    }
    wanted = {
        "top": "a module's name",
        **_RING,
        "files": f"a list of the sources in compile order, {_MOST_FILES:,} at most",
        "parameters": f'an object, as in {{"Ways": 2}}, with {_MOST_PARAMETERS} names at most',
    }
    return {
        "type": "object",
        "description": "with top, n, q and files",
        "required": ["top", "n", "q", "files"],
        "properties": {key: {**rule, "description": wanted[key]} for key, rule in rules.items()},
    }


def _parameters(file: Path, said: Mapping[str, object]) -> dict[str, Value]:
    parameters = {}
    for name, written in said.items():
        if not _IDENTIFIER.fullmatch(name):
            shown = reprlib.repr(name)
            raise InputError(f"{file}: {shown} cannot name a parameter; use letters, digits and _")
        value = _value(str(written)) if isinstance(written, int | str) else None
        if value is None:
            raise InputError(
                f"{file}: the parameter {name} cannot be {reprlib.repr(written)}; give {_NUMBER}, "
                "true, false, or a word of letters, digits, _, ., + and -"
            )
        parameters[name] = value
    return parameters


def _value(typed: str) -> Value | None:
    text = {"true": "1", "false": "0"}.get(typed.strip().lower(), typed.strip())
    if re.fullmatch(r"[+-]?[0-9]{1,12}|0[xX][0-9a-fA-F]{1,8}", text):
        number = int(text, 16 if "x" in text.lower() else 10)
        return number if -(1 << 31) < number < 1 << 31 else None
    return text if _WORD.fullmatch(text) else None


def _whole_if_it_is(number: str) -> float:
    return int(value) if (value := float(number)).is_integer() else value
