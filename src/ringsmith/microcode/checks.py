"""Following every path of every command, to see what each buffer holds when it is used."""

from collections.abc import Mapping

from ringsmith.errors import InputError
from ringsmith.microcode import paths
from ringsmith.microcode.notation import (
    Buffer,
    Call,
    Cell,
    Entry,
    Facts,
    Jump,
    Program,
    Routine,
    Step,
    cells,
)

_Holds = Mapping[Cell, Buffer]


def require_sound(program: Program) -> None:
    """No buffer is read before it is written, and no secret stays that should not."""
    names = [each.name for each in program.lines if isinstance(each, Routine)]
    targets = [each.target for each in program.lines if isinstance(each, Jump | Call)]
    for name in [*names, *targets, *(each.routine for each in program.entries)]:
        if names.count(name) != 1:
            raise InputError(f"the routine {name} is defined {names.count(name)} times, not once")

    secrets: dict[Cell, Buffer] = {}
    for entry in program.entries:
        if not entry.wipes_all:
            _follow(program, entry, cells(entry.given, {}), secrets)
    wipers = [each for each in program.entries if each.wipes_all]
    for entry in wipers:
        _follow(program, entry, dict(secrets), secrets)
    if not wipers and (lasting := [each for each in secrets.values() if each.lasting]):
        raise InputError(f"the secret {lasting[0].name} is never wiped; add a command that does")


def _follow(program: Program, entry: Entry, given: _Holds, secrets: dict[Cell, Buffer]) -> None:
    """Checks one command's paths, and adds each cell that ever holds a secret to `secrets`."""

    def stepped(holds: _Holds, at: int, step: Step, facts: Facts) -> _Holds:
        for cell, buffer in cells(step.reads, facts).items():
            found = holds.get(cell)
            if not found or found.name != buffer.name:
                why = f"after {found.name} has taken its place" if found else "before it is written"
                raise InputError(f"in {entry.command}, {step.text!r} reads {buffer.name} {why}")
        writes, wipes = cells(step.writes, facts), cells(step.wipes, facts)
        secrets.update({cell: buffer for cell, buffer in writes.items() if buffer.secret})
        kept = {cell: e for cell, e in holds.items() if cell not in wipes} if wipes else holds
        return {**kept, **writes}

    for holds in paths.follow(program, entry, given, stepped):
        for buffer in holds.values():
            if buffer.secret and (entry.wipes_all or not buffer.lasting):
                raise InputError(f"{entry.command} can end with the secret {buffer.name} not wiped")
