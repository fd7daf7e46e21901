"""Writing a program's package. It holds every variant, so the RTL builds without Python."""

import itertools
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import PurePath
from typing import TypeVar, cast

from ringsmith.errors import InputError
from ringsmith.microcode import checks
from ringsmith.microcode.declaration import Microcode, Variant
from ringsmith.microcode.encoding import Format
from ringsmith.microcode.layout import Choice, Constant, Names, Rom, Segment, Symbol

_Item = TypeVar("_Item")
_ByVariant = Sequence[tuple[Variant, _Item]]
_HEADER = """\
// SPDX-License-Identifier: Apache-2.0
// A program of the core {core}, for each of its builds. `make tables` writes this file from
// the Python in catalogue/{core}, and `ringsmith program` lists one build's.{standard}
package {package};
"""


def assemble(core: str, microcode: Microcode) -> str:
    programs = [microcode.program(**variant) for variant in microcode.variants]
    for program in programs:
        checks.require_sound(program)
    symbols = zip(*map(microcode.layout, programs), strict=True)
    texts = [_symbol(list(zip(microcode.variants, each, strict=True))) for each in symbols]
    standard = programs[0].standard and f"\n// Algorithms are {programs[0].standard}'s."
    header = _HEADER.format(core=core, package=PurePath(microcode.package).name, standard=standard)
    return header + textwrap.indent("\n".join(texts), "  ") + "endpackage\n"


def _symbol(forms: _ByVariant[Symbol]) -> str:
    first = forms[0][1]
    if isinstance(first, Rom):
        return _rom(cast(_ByVariant[Rom], forms))
    if isinstance(first, Constant):
        return _constant(first.name, [(v, cast(Constant, each).value) for v, each in forms])
    if isinstance(first, Choice):
        return _choice(cast(_ByVariant[Choice], forms))
    if any(each != first for _, each in forms):
        raise InputError(f"{first.name} must be the same in every build")
    return _names(first)


def _rom(forms: _ByVariant[Rom]) -> str:
    name, coding = forms[0][1].name, Format(forms[0][1])
    needed = max(max(rom.by_address) + 1 for _, rom in forms)
    depth = forms[0][1].depth or 1 << needed.bit_length()
    if needed > depth:
        raise InputError(f"the ROM {name} holds {depth:,} words, and the program has {needed:,}")

    def assignments(segment: Segment | None) -> str:
        if segment is None or not segment.words:
            return ""
        bits, lines = coding.bits, [] if segment.address is None else [f"n = {segment.address};"]
        for offset, step in enumerate(segment.words):
            if step:
                word = f"{bits}'h{coding.word(step):0{-(-bits // 4)}x}"
                remark = step.text + (step.source and f" ({step.source})")
                lines.append(f"{name}[{bits}*(n+{offset})+:{bits}] = {word};  // {remark}")
        lines += [f"n += {len(segment.words)};"] if segment.address is None else []
        return "".join(f"{each}\n" for each in lines)

    body, used = f"int n;\nn = 0;\n{name} = {depth * coding.bits}'d0;\n", set[str]()
    longest = max((rom.segments for _, rom in forms), key=len)
    for routine in (each.routine for each in longest):
        texts = [
            (variant, assignments(next((s for s in rom.segments if s.routine == routine), None)))
            for variant, rom in forms
        ]
        if any(text for _, text in texts):
            body += f"\n// {routine}\n{_guarded(texts, used)}"
    return f"localparam int {_camel(name)}Depth = {depth};\n\n" + _function(
        f"logic [{depth}*{coding.bits}-1:0]", name, _arguments(forms[0][0], used), body
    )


def _constant(name: str, values: _ByVariant[int]) -> str:
    used: set[str] = set()
    body = _guarded([(variant, f"{name} = {value};\n") for variant, value in values], used)
    if not used:
        return f"localparam int {_camel(name)} = {values[0][1]};\n"
    return _function("int", name, _arguments(values[0][0], used), f"{name} = 0;\n{body}")


def _names(names: Names) -> str:
    members = textwrap.indent(textwrap.fill(", ".join(names.members), 94), "  ")
    return f"typedef enum logic [{names.bits - 1}:0] {{\n{members}\n}} {names.name}_e;\n"


def _choice(forms: _ByVariant[Choice]) -> str:
    def statement(choice: Choice) -> str:
        cases = {**choice.cases, "default": choice.otherwise}
        rows = "".join(f"  {case}: return {way};\n" for case, way in cases.items())
        return f"case ({choice.argument})\n{rows}endcase\n"

    (variant, first), used = forms[0], set[str]()
    if any(each.bits != first.bits for _, each in forms):
        raise InputError(f"{first.name} must be as wide in every build")
    kind = f"logic [{first.bits - 1}:0]"
    body = _guarded([(v, statement(each)) for v, each in forms], used)
    conditions = sorted({name for _, each in forms for name in each.conditions})
    arguments = [f"{kind} {first.argument}", *(f"logic {each}" for each in conditions)]
    ending = "return '0;\n" if used else ""
    return _function(kind, first.name, [*arguments, *_arguments(variant, used)], body + ending)


def _guarded(texts: _ByVariant[str], used: set[str]) -> str:
    """Guards each text with the fewest parameters that select it, and adds those to `used`."""

    def by(keys: Sequence[str]) -> dict[tuple[int, ...], set[str]]:
        return _grouped(texts, lambda variant: tuple(variant[key] for key in keys))

    known = list(texts[0][0])
    subsets = (s for size in range(len(known) + 1) for s in itertools.combinations(known, size))
    keys = next(each for each in subsets if all(len(found) == 1 for found in by(each).values()))
    used.update(keys)
    if not keys:
        return texts[0][1]
    guarded = ""
    for values, (text,) in by(keys).items():
        tests = " && ".join(itertools.starmap(_test, zip(keys, values, strict=True)))
        guarded += text and f"if ({tests}) begin\n{textwrap.indent(text, '  ')}end\n"
    return guarded


def _grouped(
    texts: _ByVariant[str], key: Callable[[Variant], tuple[int, ...]]
) -> dict[tuple[int, ...], set[str]]:
    groups: dict[tuple[int, ...], set[str]] = {}
    for variant, text in texts:
        groups.setdefault(key(variant), set()).add(text)
    return groups


def _test(name: str, value: int) -> str:
    return f"{'' if value else '!'}{name}" if isinstance(value, bool) else f"{name} == {value}"


def _arguments(variant: Mapping[str, int], used: set[str]) -> list[str]:
    kinds = {name: "bit" if isinstance(value, bool) else "int" for name, value in variant.items()}
    return [f"{kind} {name}" for name, kind in kinds.items() if name in used]


def _function(kind: str, name: str, arguments: Iterable[str], body: str) -> str:
    head = f"function automatic {kind} {name}({', '.join(arguments)});"
    return f"{head}\n{textwrap.indent(body, '  ')}endfunction\n"


def _camel(name: str) -> str:
    return name.title().replace("_", "")
