"""What a record of `run` holds and gives, as follows from a core's operations."""

import reprlib
from collections.abc import Mapping

from ringsmith.catalogue import forms
from ringsmith.catalogue.modelling import EXPORT_KEY, LOAD_KEY, ZEROISE
from ringsmith.catalogue.protocol import LONGEST_RESULT
from ringsmith.errors import InputError
from ringsmith.spec import Attempt, Core, Error, Field, Key, Operation, Outcome, Recipe
from ringsmith.spec.parameters import one_of


def core_for_record(core: Core, record: Mapping[str, object]) -> Core:
    """Running the algorithm that the record's `set` names, or the only one with its `operation`."""
    if len(core.algorithms) == 1:
        return core
    named = [each for each in core.algorithms if each.has(str(record.get("operation")))]
    if len(named) != 1:
        said = str(record.get("set")).removesuffix(".0").upper()
        named = [each for each in core.algorithms if said in (str(each.size), str(each).upper())]
    if len(named) != 1:
        sets = one_of([each.size for each in core.algorithms if each.size])
        found = f"cannot be {reprlib.repr(record['set'])}" if "set" in record else "is missing"
        raise InputError(f"set {found}; use {sets}")
    return core.running(named[0])


def recipe_for(core: Core, record: Mapping[str, object]) -> Recipe:
    if core.entry.recipe:
        return core.entry.recipe(core)
    operation = _operation(core, record)
    loader, fields = _loader(core, record), _fields(core, operation, record)
    length = _length(core, record) if operation.takes_length else None

    def play(attempt: Attempt, values: Mapping[str, bytes]) -> dict[str, object]:
        if any(each.size not in (None, len(values[each.name])) for each in fields):
            return {"error": "bad_length", "cycles": 0}  # the core cannot be sent that length
        if operation.key is Key.NEEDS and (loaded := attempt(loader, values)).error:
            return _reported(core, core.operations[loader], loaded)
        randomness = b"".join(values[each.name] for each in operation.draws)
        outcome = attempt(operation.name, values, randomness, length=length)
        report = _reported(core, operation, outcome)
        exporting = core.operations.get(EXPORT_KEY)
        if operation.key is Key.SETS and exporting and exporting.built and not outcome.error:
            report = _reported(core, exporting, attempt(EXPORT_KEY, {})) | report
        return report

    return Recipe(fields, play)


def _operation(core: Core, record: Mapping[str, object]) -> Operation:
    """The one that the record names, or else the first for which it has the most fields."""
    offered = {
        name: each
        for name, each in core.operations.items()
        if each.built and name not in (LOAD_KEY, EXPORT_KEY, ZEROISE.name)
        if not each.reads_device_seed
    }
    if len(offered) > 1 and "operation" in record:
        if str(record["operation"]) not in offered:
            wanted = one_of(list(offered))
            raise InputError(f"operation cannot be {record['operation']!r}; use {wanted}")
        named = str(record["operation"])
        return offered.get(f"{named}_mu" if "mu" in record else named, offered[named])
    judging = [each for each in offered.values() if each.judges]
    return max(
        judging or offered.values(),
        key=lambda each: sum(f.name in record for f in _fields(core, each, record)),
    )


def _loader(core: Core, record: Mapping[str, object]) -> str:
    """A key is loaded in its expanded form, unless the record has only its seed."""

    def served(name: str) -> bool:
        return name in core.operations and all(
            f.name in record for f in core.operations[name].inputs
        )

    return "load_seed" if served("load_seed") and not served(LOAD_KEY) else LOAD_KEY


def _length(core: Core, record: Mapping[str, object]) -> int:
    said, most = record.get("bytes"), min(2**core.length_bits - 1, LONGEST_RESULT)
    if type(said) is not int or not 0 <= said <= most:
        found = f"cannot be {reprlib.repr(said)}" if "bytes" in record else "is missing"
        raise InputError(f"bytes {found}; give the result's length, from 0 to {most:,}")
    return said


def _fields(core: Core, operation: Operation, record: Mapping[str, object]) -> list[Field]:
    key = core.operations[_loader(core, record)].inputs if operation.key is Key.NEEDS else ()
    return [each for each in (*key, *operation.inputs, *operation.draws) if each.size != 0]


def _reported(core: Core, operation: Operation, outcome: Outcome) -> dict[str, object]:
    report: dict[str, object]
    if operation.judges and (verifier := core.algorithm.verifier):
        why = {"reason": verifier.reason(outcome.reason)} if outcome.error else {}
        report = {"valid": not outcome.error, **why}
    elif outcome.error == Error.LENGTH:
        report = {"error": "bad_length"}
    elif outcome.error:
        report = {"error": Error(outcome.error).name.lower()}
    else:
        report = {f.name: forms.of(f).write(outcome.results[f.name]) for f in operation.outputs}
    return {**report, "cycles": outcome.cycles}
