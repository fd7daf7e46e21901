"""A program as lines of text."""

from dataclasses import dataclass

from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import SCHEMES
from ringsmith.errors import InputError
from ringsmith.microcode import Microcode, Program, Step
from ringsmith.microcode.notation import Loop, Repeat, Routine, described
from ringsmith.spec import Core, Scheme
from ringsmith.spec.parameters import one_of


@dataclass(frozen=True)
class ListedLine:
    routine: str
    commands: list[str]  # those that begin with this routine
    depth: int  # of the loops around it
    unit: str | None  # None for a loop, a jump or a stop
    text: str
    source: str | None  # where the standard has it


def listing(core: str) -> list[ListedLine]:
    """The lines of that build's program, in their order."""
    _, program = program_of(resolve(core))
    lines, routine, depth = [], "", 0
    for each in program.lines:
        if isinstance(each, Routine):
            routine = each.name
        elif isinstance(each, Repeat):
            depth -= 1
        else:
            commands = [*{e.command: e for e in program.entries if e.routine == routine}]
            unit, source = (
                (each.unit, cited(program, each)) if isinstance(each, Step) else (None,) * 2
            )
            lines.append(ListedLine(routine, commands, depth, unit, described(each), source))
            depth += isinstance(each, Loop)
    return lines


def program_of(core: Core) -> tuple[Microcode, Program]:
    if not isinstance(core.entry, Scheme) or not core.entry.microcodes:
        able = one_of([name for name, each in SCHEMES.items() if each.microcodes])
        raise InputError(f"{core.architecture} runs no program; use {able}")
    microcode = next(each for each in core.entry.microcodes if each.serves(core.values))
    return microcode, microcode.program(**microcode.variant_of(core.values))


def cited(program: Program, step: Step) -> str | None:
    return f"{program.standard} {step.source}".strip() if step.source else None
