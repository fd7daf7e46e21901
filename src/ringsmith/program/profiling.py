"""Where a program's cycles go, from probes that watch its RTL in every cycle."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ringsmith import hdl
from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.names import resolve
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.errors import CheckError
from ringsmith.microcode import Probes, Program
from ringsmith.microcode.layout import Rom
from ringsmith.program.listing import cited, program_of
from ringsmith.spec import Core, Job, Stream

_FIELD_BITS = 16  # a unit has one field: two flags and an address. The last has the busy flags
_Samples = NDArray[np.uint16]
_Numbers = NDArray[np.integer]


@dataclass(frozen=True)
class TimedStep:
    routine: str
    unit: str
    text: str
    source: str | None
    runs: int
    cycles: int  # in all its runs, with its waits for other units
    busy: Mapping[str, int]  # those of them in which the sponge, and the multipliers, worked


@dataclass(frozen=True)
class Profile:
    core: str
    operation: str
    cycles: int  # from the command to its status, so with any wipe
    busy: Mapping[str, int]
    steps: list[TimedStep]  # in the program's order. Units overlap, so their cycles add up to more


def profile(core: str) -> list[Profile]:
    """One for each timed operation, from its first known answer. Nothing stalls."""
    resolved = resolve(core)
    microcode, program = program_of(resolved)
    probes = microcode.probes(resolved.values)
    roms = [each for each in microcode.layout(program) if isinstance(each, Rom)]
    found: dict[str, Profile] = {}
    for job, samples in _sampled(resolved, probes, known_answers(resolved)):
        if not (operation := job.timed_as):
            continue
        flags = {name: samples[:, -1] >> bit & 1 == 1 for bit, name in enumerate(probes.busy)}
        fields = dict(zip(probes.units, samples.T, strict=False))
        timed = {
            step: each
            for rom in roms
            for unit in rom.instructions.keys() & fields.keys()
            for step, each in _timed(program, rom, fields[unit], flags)
        }
        steps = [timed[id(each)] for each in program.lines if id(each) in timed]
        busy = {name: int(each.sum()) for name, each in flags.items()}
        found.setdefault(operation, Profile(resolved.name, operation, len(samples), busy, steps))
    return list(found.values())


def steps_at(core: Core, jobs: Sequence[Job], cycles_to_go: Iterable[int]) -> list[list[str]]:
    """What the units work on, so many cycles before the last job's last."""
    microcode, program = program_of(core)
    probes = microcode.probes(core.values)
    *_, (_, samples) = _sampled(core, probes, jobs)
    fields = dict(zip(probes.units, samples.T, strict=False))
    at = [max(len(samples) - 1 - each, 0) for each in cycles_to_go]
    found: list[list[str]] = [[] for _ in at]
    for rom in (each for each in microcode.layout(program) if isinstance(each, Rom)):
        for unit in (each for each in fields if each in rom.instructions):
            works, addresses, taken_at = _unpacked(fields[unit])
            for texts, cycle in zip(found, at, strict=True):
                if works[cycle] and (step := rom.by_address[addresses[taken_at[cycle]]][1]):
                    texts.append(step.text)
    return found


def _unpacked(field: _Samples) -> tuple[NDArray[np.bool_], _Numbers, _Numbers]:
    """For each cycle: whether the unit works, its address, and when it took its step."""
    latest = np.maximum.accumulate(np.where(field & 1 == 1, np.arange(len(field)), 0))
    return field & 2 == 2, field >> 2, np.concatenate([[0], latest[:-1]])


def _timed(
    program: Program, rom: Rom, field: _Samples, flags: Mapping[str, NDArray[np.bool_]]
) -> Iterator[tuple[int, TimedStep]]:
    """Each step that ran, by its identity: two steps may read alike."""
    works, addresses, taken_at = _unpacked(field)
    for address, (routine, step) in rom.by_address.items():
        during = works & (addresses[taken_at] == address)
        if step and during.any():
            busy = {name: int((each & during).sum()) for name, each in flags.items()}
            counts = len(np.unique(taken_at[during])), int(during.sum()), busy
            yield id(step), TimedStep(routine, step.unit, step.text, cited(program, step), *counts)


def _sampled(core: Core, probes: Probes, jobs: Iterable[Job]) -> Iterator[tuple[Job, _Samples]]:
    """For each job, a row of fields for each cycle."""
    fields = len(probes.units) + 1
    stream = Stream("probe", "out", _FIELD_BITS * fields, "")
    probed = replace(core, streams=(*core.streams[:-1], stream, core.streams[-1]))
    with simulate(probed, design=_design(core, probed, probes)) as simulator:
        for job in jobs:
            ending = job.streams[core.streams[-1].name]
            reply = simulator.exchange(job.streams, len(ending), Traffic(cycle_limit=core.patience))
            results = {name: got for name, got in reply.outputs.items() if name != stream.name}
            if any(got != job.streams[name] for name, got in results.items()):
                raise CheckError(f"the RTL of {core.name} differs from the model")
            yield job, np.frombuffer(reply.outputs[stream.name], "<u2").reshape(-1, fields)


def _design(core: Core, probed: Core, probes: Probes) -> hdl.Design:
    fields = [
        f"{{{_FIELD_BITS - 2}'({each.address}), 1'({each.works}), 1'({each.takes})}}"
        for each in probes.units.values()
    ]
    flags = ", ".join(f"1'({each})" for each in reversed([*probes.busy.values()]))
    sample = ", ".join([f"{_FIELD_BITS}'({{{flags}}})", *reversed(fields)])
    ports = ", ".join(f"{p.direction} {p.type} {p.name}" for p in hdl.top_ports(probed))
    inner = hdl.design(core)
    top = (
        f"module probed ({ports});\n  {inner.top} dut (.*);\n  assign probe_valid_o = 1'b1;\n"
        f"  assign probe_data_o = {{{sample.replace('@', 'dut.u_core')}}};\nendmodule\n"
    )
    return hdl.Design("probed", {**inner.files, "probed.sv": top}, foreign=True)
