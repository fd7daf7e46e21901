"""Known answers from the model, for any core."""

import random
from dataclasses import replace

from ringsmith.catalogue import protocol
from ringsmith.catalogue.modelling import ZEROISE, Model
from ringsmith.catalogue.random.declaration import seeded
from ringsmith.model.sampling import RandomBytes
from ringsmith.spec import Core, Error, Job, Key, Operation, Outcome, Request
from ringsmith.spec.operations import split


def known_answers(core: Core, seed: int = 0) -> list[Job]:
    """Jobs that exercise all that the core can do, to be run in order. The keys are test keys."""
    source = random.Random(seed)
    if core.entry.known_answers:
        return core.entry.known_answers(core, source)
    if "random" not in core.parts:
        views = (core.running(each) for each in core.algorithms)
        return [job for each in views for job in from_operations(each, source, source.randbytes)]
    noise, random_bytes = seeded(core.parts["random"].core, source)
    first, *others = from_operations(core, source, random_bytes)
    return [replace(first, streams={**first.streams, "noise": noise}), *others]


def from_operations(core: Core, source: random.Random, random_bytes: RandomBytes) -> list[Job]:
    """The timed operations, then each way to load a key, then the rest, and an unknown command.

    `random_bytes` is what reaches the core's stream `random`.
    """
    timed, loading, others = _kinds(core)
    requests = rehearsal(core, source, random_bytes)
    requests[ZEROISE.name] = Request({})

    held = any(each.built and each.key is Key.SETS for each in timed)
    steps = [each for each in timed if each.built and (held or each.key is not Key.NEEDS)]
    keyed = [each for each in timed if each.built and each.key is Key.NEEDS]
    wipe = [ZEROISE] if ZEROISE.name in core.operations else []
    for loader in (each for each in loading if each.built):
        steps += [*wipe, *keyed[:1], loader, *keyed]

    model, jobs = Model(), []
    for operation in [*steps, *others, *wipe]:
        request = requests[operation.name]
        outcome = model.as_built(operation, request.operands, request.randomness)
        jobs.append(protocol.job(core, operation, request, outcome))
    if core.has("status"):
        unknown = Outcome(error=Error.UNKNOWN_COMMAND)
        jobs.append(protocol.job(core, replace(ZEROISE, code=0), Request({}), unknown))
    return jobs


def _kinds(core: Core) -> tuple[list[Operation], list[Operation], list[Operation]]:
    """The timed operations, the others that set a key, and the rest."""
    declared = [
        each.giving(each.outputs[0].typical) if each.takes_length else each
        for each in core.operations.values()
        if each is not ZEROISE
    ]
    timed = [each for each in declared if each.timed]
    loading = [each for each in declared if not each.timed and each.key is Key.SETS]
    return timed, loading, [e for e in declared if not e.timed and e.key is not Key.SETS]


def rehearsal(core: Core, source: random.Random, random_bytes: RandomBytes) -> dict[str, Request]:
    """A request for each operation. A field takes the latest value that went by its name."""
    timed, loading, others = _kinds(core)
    # A key must be there before it is used, and is loaded as it was exported.
    makes_key = any(each.key is Key.SETS for each in timed)
    operations = [*timed, *others, *loading] if makes_key else [*loading, *timed, *others]
    model, requests = Model(), {}
    values: dict[str, bytes] = {}
    for operation in operations:
        for field in operation.inputs:
            if field.name not in values:
                values[field.name] = field.drawn(source.randbytes)
        operands = {field.name: values[field.name] for field in operation.inputs}
        randomness = operation.randomness(random_bytes if operation.built else source.randbytes)
        requests[operation.name] = Request(operands, randomness)
        values |= {name: data for name, data in split(randomness, operation.draws).items() if data}
        keeping_the_key = replace(operation, spends_key=False)  # so that it can still be exported
        values |= model.perform(keeping_the_key, operands, randomness).results
    return requests
