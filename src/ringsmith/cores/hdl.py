"""A core's SystemVerilog: the library files that it needs and a top with fixed parameters.

Simulation, measurement and `generate` all take their sources from here.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pygments.lexers.hdl import SystemVerilogLexer
from pygments.token import Name

from ringsmith import resources
from ringsmith.cores.declaration import Core, Stream, Words
from ringsmith.errors import InputError

RTL = resources.folder("rtl")
TOP = "__top__"  # stands for the top's name in a wrapper, where the library's names are not final

_LIBRARY_NAME = re.compile(r"\brs_\w+")
_LICENCE = "// SPDX-License-Identifier: Apache-2.0\n"
_LONGEST_NAME = 64


@dataclass(frozen=True)
class Design:
    top: str
    files: Mapping[str, str]  # name and text, in compile order
    foreign: bool = False  # written by a tool, and so not held to our lint


@dataclass(frozen=True)
class Port:
    name: str
    direction: str
    width: int

    @property
    def type(self) -> str:
        return "logic" if self.width == 1 else f"logic [{self.width - 1}:0]"


def design(core: Core, top: str | None = None) -> Design:
    """The top's name prefixes every module, so that two designs can live side by side."""
    top = top_name(core, top)
    return Design(top, {**_library(core, top), f"{top}.sv": _LICENCE + _top(core, top, top)})


def wrapped(core: Core, top: str, wrapper: str) -> Design:
    """`wrapper` is a Verilog top around `TOP_streams`, and may use the library."""
    streams = _LICENCE + _top(core, top, f"{top}_streams")
    files = {**_library(core, top, _named_in(wrapper)), f"{top}_streams.sv": streams}
    return Design(top, {**files, f"{top}.v": _prefixed(wrapper, top).replace(TOP, top)})


def around_library(top: str, text: str) -> Design:
    """`text` is the module `top`. The library files that it names get that name as their prefix."""
    return Design(top, {**library(top, _named_in(text)), f"{top}.sv": _prefixed(text, top)})


def top_name(core: Core, chosen: str | None) -> str:
    default = f"{core.module}_top" if core.sources else f"{core.architecture}_core"
    return default if chosen is None else _module_name(chosen)


def ports(streams: Sequence[Stream]) -> list[Port]:
    found = [Port("clk_i", "input", 1), Port("rst_i", "input", 1)]
    for stream in streams:
        along, against = ("input", "output") if stream.direction == "in" else ("output", "input")
        found += [
            Port(f"{stream.name}_valid_{along[0]}", along, 1),
            Port(f"{stream.name}_ready_{against[0]}", against, 1),
            *(Port(f"{stream.name}_{each}_{along[0]}", along, w) for each, w in stream.signals),
        ]
    return found


def top_ports(core: Core) -> list[Port]:
    return [*ports(core.streams), *(Port(flag, "output", 1) for flag in core.flags)]


def library(top: str, modules: Sequence[str]) -> dict[str, str]:
    return {
        f"{top}_{module}.sv": _LICENCE + _prefixed(text, top)
        for module, text in _library_files(modules).items()
    }


def _library(core: Core, top: str, others: Sequence[str] = ()) -> dict[str, str]:
    """A user's own files come first, unchanged."""
    parts = [each for each in (core.multiplier, core.random_unit, core) if each]
    ours = library(top, [*(each.module for each in parts if not each.sources), *others])
    theirs = (core.multiplier or core).sources
    for name in theirs.keys() & {*ours, f"{top}.sv", f"{top}.v", f"{top}_streams.sv"}:
        raise InputError(f"ringsmith writes a file {name} too; rename yours")
    return {**theirs, **ours}


def _prefixed(text: str, top: str) -> str:
    return _LIBRARY_NAME.sub(rf"{top}_\g<0>", text)


def _named_in(text: str) -> list[str]:
    return _LIBRARY_NAME.findall(re.sub(r"//.*", "", text))


def _library_files(roots: Sequence[str]) -> dict[str, str]:
    """The roots and all that they name: packages first, and each module before its users."""
    paths = {path.stem: path for path in RTL.glob("*/rs_*.sv")}
    found: dict[str, str] = {}

    def visit(module: str) -> None:
        text = paths[module].read_text(encoding="utf-8")
        for name in _named_in(text):
            if name != module and name not in found:
                visit(name)
        found[module] = text

    for root in roots:
        visit(root)
    return dict(sorted(found.items(), key=lambda item: not item[0].endswith("_pkg")))


def _module_name(name: str) -> str:
    if not re.fullmatch(rf"[A-Za-z][A-Za-z0-9_]{{0,{_LONGEST_NAME - 1}}}", name):
        raise InputError(
            f"{name!r} cannot name a module; use a letter and then letters, digits or _, "
            f"{_LONGEST_NAME} at most"
        )
    if next(iter(SystemVerilogLexer().get_tokens(f"{name} x")))[0] is not Name:
        raise InputError(f"{name!r} is a SystemVerilog keyword; use another name, as {name}_core")
    return name


def _top(core: Core, top: str, name: str) -> str:
    outer = top_ports(core)
    declarations = ",\n".join(f"    {p.direction:6} {p.type} {p.name}" for p in outer)
    connections = [f".{port.name}" for port in outer]
    body = []
    if core.random_unit:
        text, connections = _with_random_unit(core.random_unit, top, connections)
        body.append(text)
    if core.multiplier:
        clock, reset, *inner = ports(core.multiplier.streams)
        body.append(_wires(inner))
        shared = [f".{clock.name}", f".{reset.name}"]
        if core.resets_multiplier:
            body[-1] += "  logic multiplier_rst;\n"
            shared[1] += "(multiplier_rst)"
            connections.append(".multiplier_rst_o(multiplier_rst)")
        body.append(_instance(core.multiplier, top, "u_multiplier", shared + _wired(inner)))
        connections += _facing(inner)
    body.append(_instance(core, top, "u_core", connections))
    joined = "\n".join(body)
    return (
        f"// Generated by ringsmith: {core.name}\n"
        f"module {name} (\n{declarations}\n);\n{joined}endmodule\n"
    )


def _with_random_unit(unit: Core, top: str, connections: list[str]) -> tuple[str, list[str]]:
    """The unit's text, and the core's connections once the unit has taken its own."""
    clock, _, *own = top_ports(unit)
    inner = [port for port in own if port.name.startswith("random_")]
    outer = [f".{port.name}" for port in own if port not in inner]
    zeroises = f"cmd_valid_i && cmd_ready_o && cmd_data_i == {top}_rs_command_pkg::CmdZeroise"
    wiring = [f".{clock.name}", ".rst_i(rst_i || zeroises)", *outer, *_wired(inner)]
    text = (
        f"{_wires(inner)}\n"
        "  // The generator can be run backwards, so its state is as secret as the key.\n"
        f"  logic zeroises;\n  assign zeroises = {zeroises};\n\n"
        f"{_instance(unit, top, 'u_random', wiring)}"
    )
    return text, [*(each for each in connections if each not in outer), *_facing(inner)]


def _wires(inner: Sequence[Port]) -> str:
    """A wire is named like the inner module's port without its _i or _o."""
    return "".join(f"  {port.type} {port.name[:-2]};\n" for port in inner)


def _wired(inner: Sequence[Port]) -> list[str]:
    return [f".{port.name}({port.name[:-2]})" for port in inner]


def _facing(inner: Sequence[Port]) -> list[str]:
    """The core's side of those wires."""
    suffixes = {"input": "o", "output": "i"}
    return [f".{port.name[:-1]}{suffixes[port.direction]}({port.name[:-2]})" for port in inner]


def _instance(core: Core, top: str, name: str, connections: Sequence[str]) -> str:
    parameters = [f".{key}({_literal(value)})" for key, value in core.module_parameters.items()]
    separator = ",\n      "
    ours = f"{top}_{core.module} #(\n      {separator.join(parameters)}\n  )"
    module = core.module if core.sources else ours
    return f"  {module} {name} (\n      {separator.join(connections)}\n  );\n"


def _literal(value: int | Words) -> str:
    if not isinstance(value, Words):
        return f"1'b{value:d}" if isinstance(value, bool) else str(value)
    words = [f"{value.width}'d{word}" for word in reversed(value.values)]
    rows = [", ".join(words[start : start + 8]) for start in range(0, len(words), 8)]
    return "{\n        " + ",\n        ".join(rows) + "\n      }"
