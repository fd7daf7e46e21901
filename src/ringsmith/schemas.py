"""Holding a manifest to its JSON Schema, with an error that says what to write."""

import reprlib
from collections.abc import Mapping
from typing import Any, NamedTuple


class Fault(NamedTuple):
    key: str  # empty where the whole is no object
    found: str  # as in "is missing"
    wanted: str  # the key's `description` in the schema


def first_fault(said: Any, schema: Mapping[str, Any]) -> Fault | None:
    """The first fault in the order of the schema's properties, if there is any."""
    import jsonschema  # here, or it slows the start of every command

    errors = list(jsonschema.Draft202012Validator(schema).iter_errors(said))
    if any(not each.path and each.validator == "type" for each in errors):
        return Fault("", "is not an object", schema["description"])
    wrong = {each.path[0] for each in errors if each.path}
    for key, rule in schema["properties"].items():
        if key in wrong:
            return Fault(key, f"cannot be {reprlib.repr(said[key])}", rule["description"])
        if key in schema["required"] and key not in said:
            return Fault(key, "is missing", rule["description"])
    return None
