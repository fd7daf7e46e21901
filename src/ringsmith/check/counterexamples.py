"""From a fault to the smallest scenario that still shows one, and the command that replays it."""

import json
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ringsmith.catalogue import forms
from ringsmith.catalogue.multipliers.contract import MULTIPLY
from ringsmith.check.faults import Fault
from ringsmith.check.rules import BEHAVIOUR
from ringsmith.device.simulator import HUNG
from ringsmith.sim.scenarios import MANNERS, Scenario, as_record
from ringsmith.spec import Core, Field
from ringsmith.tools import cache

_TRIES, _TRIES_OF_A_HANG = 200, 12  # a hang takes a million cycles to show
_FILE = "record.jsonl"


@dataclass(frozen=True, kw_only=True)
class Counterexample:
    record: Mapping[str, Any]  # for `run`
    coefficient: int | None  # the first of w that is wrong or missing
    cycle: int | None  # in which it shows; cycle k begins at the waveform's time 10,000·k
    expected: int | str
    got: int | str
    file: str  # holds the record, in the cache
    command: str  # replays it, and writes the waveform


def counterexample(core: Core, rule: str, found: Fault) -> tuple[str, Counterexample]:
    """A sentence on what is wrong, and the smallest scenario that shows it."""
    fault = _shrunk(core, rule, found)
    record = as_record(core, fault.scenario)

    def write(folder: Path) -> None:
        (folder / _FILE).write_text(json.dumps(record) + "\n", encoding="utf-8")

    file = str(cache.folder("counterexample", record, write) / _FILE)
    reset = fault.scenario.reset_after
    when = f"after a reset in cycle {reset:,} of a job, " if reset else ""
    return f"{when}the RTL of {core.name} {fault.what}", Counterexample(
        record=record,
        coefficient=fault.coefficient,
        cycle=fault.cycle,
        expected=fault.expected,
        got=fault.got,
        file=file,
        command=shlex.join(["ringsmith", "run", core.name, file, "--wave", f"{rule}.fst"]),
    )


def _shrunk(core: Core, rule: str, fault: Fault) -> Fault:
    """Takes the first simpler scenario that fails alike, until none does or enough are tried."""
    tried: list[Scenario] = []
    hangs = 0
    while True:
        for simpler in _simpler(core, replace(fault.scenario, subject=0)):
            if len(tried) >= _TRIES or hangs >= _TRIES_OF_A_HANG:
                return fault
            if simpler not in tried:
                tried.append(simpler)
                still = BEHAVIOUR[rule].judge(core, simpler)
                hangs += still is not None and still.kind == HUNG
                if still and still.kind == fault.kind:
                    fault = still
                    break
        else:
            return fault


def _simpler(core: Core, scenario: Scenario) -> Iterator[Scenario]:
    """The largest steps first."""
    jobs = scenario.jobs
    for k in reversed(range(scenario.abandoned, len(jobs))):
        if len(jobs) > 1 + scenario.abandoned:
            yield replace(scenario, jobs=(*jobs[:k], *jobs[k + 1 :]))
    for name, plain in MANNERS.items():
        if getattr(scenario, name) != plain:
            yield replace(scenario, **{name: plain})
    for k, job in enumerate(jobs):
        for field in core.operations[MULTIPLY].inputs:
            for data in _sparser(field, job[field.name]):
                changed = {**job, field.name: data}
                yield replace(scenario, jobs=(*jobs[:k], changed, *jobs[k + 1 :]))


def _sparser(field: Field, data: bytes) -> Iterator[bytes]:
    """Simpler operands: with no terms, with half of them, or with ones for coefficients."""
    form = forms.of(field)
    coefficients: Any = form.write(data)
    terms = [(place, value) for place, value in enumerate(coefficients) if value]
    half = len(terms) // 2
    for kept in ([], terms[:half], terms[half:], [(place, 1) for place, _ in terms]):
        if kept != terms:
            values = dict(kept)
            yield form.read(field.name, [values.get(k, 0) for k in range(len(coefficients))])
