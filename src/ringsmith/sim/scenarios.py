"""Jobs for a multiplier, and how the host behaves meanwhile. `check` tries them; `run` replays one.

The harness's stalls follow from a fixed seed, so a scenario is the same in every new simulator.
"""

import reprlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from typing import Any

from ringsmith.catalogue import forms
from ringsmith.catalogue.multipliers.contract import MULTIPLY
from ringsmith.device.simulator import Reply, Simulator, Traffic
from ringsmith.errors import InputError
from ringsmith.spec import Core
from ringsmith.spec.parameters import one_of

Operands = Mapping[str, bytes]  # g, d and c, as their streams carry them
_FORMAT = 1
_MOST_JOBS = 100
_LARGEST = {"input_stalls": 99, "output_stalls": 99, "reset_after": 1 << 32}


@dataclass(frozen=True)
class Scenario:
    jobs: tuple[Operands, ...]
    subject: int = 0  # the job that a record stands for
    queued: bool = False  # each job is on offer before the last has ended
    in_turn: bool = False  # g, d and c strictly in turn, and ready only after valid
    input_stalls: int = 0  # percent of cycles
    output_stalls: int = 0
    reset_after: int = 0  # cycles, after which a reset ends the first job; 0 for none

    @property
    def abandoned(self) -> int:
        return int(self.reset_after > 0)


MANNERS: Mapping[str, Any] = {each.name: each.default for each in fields(Scenario)[2:]}


def play(simulator: Simulator, scenario: Scenario, most: int = 1 << 60) -> Iterator[Reply]:
    """A reply for each job that is not abandoned, or one for a whole queue.

    It stops once w has delivered `most` bytes.
    """
    first, size = scenario.jobs[0], len(scenario.jobs[0]["c"])
    if scenario.abandoned:
        simulator.exchange(first, 2 * size, Traffic(cycle_limit=scenario.reset_after))
        simulator.reset()
    traffic = Traffic(scenario.input_stalls, scenario.output_stalls, scenario.in_turn)
    jobs = scenario.jobs[scenario.abandoned :]
    for group in [jobs] if scenario.queued else [(job,) for job in jobs]:
        if most > 0:
            inputs = {name: b"".join(job[name] for job in group) for name in first}
            yield simulator.exchange(inputs, min(size * len(group), most), traffic)
        most -= size * len(group)


def replay(simulator: Simulator, scenario: Scenario) -> dict[str, object]:
    """The result of `run`. The cycles of a queue are those of all its jobs."""
    (w,) = simulator.core.operations[MULTIPLY].outputs
    replies, size = list(play(simulator, scenario)), len(scenario.jobs[0]["c"])
    place = scenario.subject - scenario.abandoned
    given = b"".join(reply.outputs["w"] for reply in replies)[place * size :][:size]
    cycles = replies[0 if scenario.queued else place].cycles
    return {"w": forms.of(w).write(given), "cycles": cycles}


def as_record(core: Core, scenario: Scenario) -> dict[str, Any]:
    """A single job with an eager host is a plain record."""
    inputs = core.operations[MULTIPLY].inputs
    jobs = [{f.name: forms.of(f).write(job[f.name]) for f in inputs} for job in scenario.jobs]
    others = {"before": jobs[: scenario.subject], "after": jobs[scenario.subject + 1 :]}
    manners = {name: getattr(scenario, name) for name in MANNERS}
    unusual = {key: value for key, value in (manners | others).items() if value}
    return jobs[scenario.subject] | ({"replay": {"version": _FORMAT, **unusual}} if unusual else {})


def read(where: str, said: Mapping[str, Any], operands: Operands, core: Core) -> Scenario:
    """From the key `replay` of the record that has these operands."""
    if said.get("version", _FORMAT) != _FORMAT:
        raise InputError(
            f"{where} has format version {reprlib.repr(said['version'])}, and this ringsmith "
            f"knows {_FORMAT}; upgrade ringsmith"
        )
    known = ["version", "before", "after", *MANNERS]
    for key in said.keys() - known:
        raise InputError(f"{where} has no key {reprlib.repr(key)}; use {one_of(known)}")
    manners = {name: said.get(name, default) for name, default in MANNERS.items()}
    for name, value in manners.items():
        if not isinstance(value, int) or not 0 <= value <= _LARGEST.get(name, 1):
            wanted = f"0 to {_LARGEST[name]:,}" if name in _LARGEST else "true or false"
            raise InputError(f"{where}: {name} cannot be {reprlib.repr(value)}; use {wanted}")
    before, after = (_jobs(f"{where}: {k}", said.get(k, []), core) for k in ("before", "after"))
    if manners["reset_after"] and not before:
        raise InputError(f"{where}: reset_after ends the first job of before; give one")
    return Scenario((*before, operands, *after), len(before), **manners)


def _jobs(where: str, listed: object, core: Core) -> list[Operands]:
    if not isinstance(listed, list) or len(listed) > _MOST_JOBS:
        raise InputError(f"{where} must be a list of {_MOST_JOBS} jobs at most")
    if not all(isinstance(job, Mapping) and job.keys() >= {*"gdc"} for job in listed):
        raise InputError(f"{where} has a job that is no object with g, d and c")
    inputs = core.operations[MULTIPLY].inputs
    return [
        {f.name: forms.of(f).read(f"{where}[{k}].{f.name}", job[f.name]) for f in inputs}
        for k, job in enumerate(listed)
    ]
