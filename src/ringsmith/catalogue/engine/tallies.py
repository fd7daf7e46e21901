"""The constants by which rs_engine_tally knows that a verification has run every step."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from ringsmith.catalogue.engine.instructions import CONTROL
from ringsmith.microcode import Program, Step, paths
from ringsmith.microcode.notation import Entry, Facts, Line
from ringsmith.spec import Command

INTACT = "Intact"
COMMANDS = (Command.VERIFY, Command.VERIFY_MU)  # one step asks for Intact for each, in this order
_COUNT_BITS = 7
_END = 85  # of the first command's count: far from 0, where any other Choose starts it


def filled_in(program: Program, word: Callable[[Step], int]) -> list[Line]:
    """The program's lines, with each set's start and each command's end. `word` encodes a step."""
    lines, entries = list(program.lines), [e for e in program.entries if e.code in COMMANDS]
    runs = [(entry.code, _run(program, entry, word)) for entry in entries]
    firsts = {run["chosen"]: run for code, run in runs if code == COMMANDS[0]}
    for at, run in firsts.items():
        lines[at] = _with(lines[at], _tally(run["sum"], _END - run["count"]))

    asking = [at for at, each in enumerate(lines) if _asks(each)]
    for command, at in zip(COMMANDS, asking, strict=True):
        pairs = [(run, firsts[run["chosen"]]) for code, run in runs if code == command]
        (end,) = {_tally(a["sum"] - b["sum"], _END + a["count"] - b["count"]) for a, b in pairs}
        lines[at] = _with(lines[at], end << 8)
    return lines


def _run(program: Program, entry: Entry, word: Callable[[Step], int]) -> Mapping[str, int]:
    """The line of its last Choose, and the count and the sum of the instructions after it."""

    def stepped(run: Mapping[str, int], at: int, step: Step, _: Facts) -> Mapping[str, int]:
        if step.fields.get("order") == "Choose":
            return {"chosen": at, "count": 0, "sum": 0}
        if step.unit == CONTROL:
            return run
        return {**run, "count": run["count"] + 1, "sum": run["sum"] + word(step).bit_count()}

    nothing: Mapping[str, int] = {}
    first, *others = paths.follow(program, entry, nothing, stepped)
    assert all(each == first for each in others)
    return first


def _tally(bits: int, count: int) -> int:
    return bits % 2 << _COUNT_BITS | count % (1 << _COUNT_BITS)


def _asks(line: Line) -> bool:
    return isinstance(line, Step) and line.fields.get("condition") == INTACT


def _with(line: Line, bits: int) -> Step:
    assert isinstance(line, Step)
    return replace(line, fields={**line.fields, "number": int(line.fields.get("number", 0)) | bits})
