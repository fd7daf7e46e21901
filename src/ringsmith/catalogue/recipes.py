"""What a record of `run` holds and gives, as follows from a core's operations."""

from collections.abc import Mapping

from ringsmith.catalogue import forms
from ringsmith.catalogue.modelling import EXPORT_KEY, LOAD_KEY, ZEROISE
from ringsmith.errors import InputError
from ringsmith.spec import Attempt, Core, Error, Field, Key, Operation, Outcome, Recipe, Scheme
from ringsmith.spec.parameters import one_of


def recipe_for(core: Core, record: Mapping[str, object]) -> Recipe:
    if core.entry.recipe:
        return core.entry.recipe(core)
    operation = _operation(core, record)
    fields = _fields(core, operation)

    def play(attempt: Attempt, values: Mapping[str, bytes]) -> dict[str, object]:
        if any(each.size not in (None, len(values[each.name])) for each in fields):
            return {"error": "bad_length", "cycles": 0}  # its streams have no way to carry it
        if operation.key is Key.NEEDS and (loaded := attempt(LOAD_KEY, values)).error:
            return _reported(core, core.operations[LOAD_KEY], loaded)
        randomness = b"".join(values[each.name] for each in operation.draws)
        outcome = attempt(operation.name, values, randomness)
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
    }
    if len(offered) > 1 and "operation" in record:
        if str(record["operation"]) not in offered:
            wanted = one_of(list(offered))
            raise InputError(f"operation cannot be {record['operation']!r}; use {wanted}")
        return offered[str(record["operation"])]
    return max(
        offered.values(), key=lambda each: sum(f.name in record for f in _fields(core, each))
    )


def _fields(core: Core, operation: Operation) -> list[Field]:
    key = core.operations[LOAD_KEY].inputs if operation.key is Key.NEEDS else ()
    return [each for each in (*key, *operation.inputs, *operation.draws) if each.size != 0]


def _reported(core: Core, operation: Operation, outcome: Outcome) -> dict[str, object]:
    report: dict[str, object]
    if isinstance(core.entry, Scheme) and core.entry.verifier:
        why = {"reason": core.entry.verifier.reason(outcome.reason)} if outcome.error else {}
        report = {"valid": not outcome.error, **why}
    elif outcome.error:
        report = {"error": Error(outcome.error).name.lower()}
    else:
        report = {f.name: forms.of(f).write(outcome.results[f.name]) for f in operation.outputs}
    return {**report, "cycles": outcome.cycles}
