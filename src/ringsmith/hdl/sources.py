"""A design: the library files that a core needs, and its top."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pygments.lexers.hdl import SystemVerilogLexer
from pygments.token import Name

from ringsmith.errors import InputError
from ringsmith.hdl import tops
from ringsmith.hdl.modules import PREAMBLE, library, named_in, prefixed
from ringsmith.spec import Core, Twin

TOP = "__top__"  # stands for the top's name in a wrapper, where the library's names are not final

_LONGEST_NAME = 64


@dataclass(frozen=True)
class Design:
    top: str
    files: Mapping[str, str]  # name and text, in compile order
    foreign: bool = False  # written by a tool, and so not held to our lint


def design(core: Core, top: str | None = None) -> Design:
    """The top's name prefixes every module, so that two designs can live side by side."""
    top = top_name(core, top)
    _require_unused(top, tops.module(core, TOP, TOP))
    return Design(top, {**_library(core, top), f"{top}.sv": PREAMBLE + tops.module(core, top, top)})


def wrapped(core: Core, top: str, wrapper: str) -> Design:
    """`wrapper` is a Verilog top around `TOP_streams`, and may use the library."""
    _require_unused(top, wrapper)
    streams = PREAMBLE + tops.module(core, top, f"{top}_streams", on_a_bus=True)
    files = {**_library(core, top, named_in(wrapper)), f"{top}_streams.sv": streams}
    return Design(top, {**files, f"{top}.v": PREAMBLE + prefixed(wrapper, top).replace(TOP, top)})


def around_library(top: str, text: str, twins: Sequence[Twin] = ()) -> Design:
    """`text` is the module `top`. The library files that it names get that name as their prefix."""
    files = library(top, named_in(text), twins=twins)
    return Design(top, {**files, f"{top}.sv": prefixed(text, top)})


def top_name(core: Core, chosen: str | None) -> str:
    default = f"{core.module}_top" if core.entry.sources else f"{core.architecture}_core"
    return default if chosen is None else _module_name(chosen)


def _library(core: Core, top: str, others: Sequence[str] = ()) -> dict[str, str]:
    """The files that the core needs. A user's own come first, unchanged."""
    cores = [*(part.core for part in core.parts.values()), core]
    modules = [each.module for each in cores if not each.entry.sources]
    ours = library(top, [*modules, *others], core.entry.rtl, core.twins)
    for name in core.own_sources.keys() & {*ours, f"{top}.sv", f"{top}.v", f"{top}_streams.sv"}:
        raise InputError(f"ringsmith writes a file {name} too; rename yours")
    return {**core.own_sources, **ours}


def _require_unused(name: str, top_text: str) -> None:
    """Verilator refuses a top that is named like one of its own signals or instances."""
    if name in re.findall(r"(?<![.'\w])\w+", re.sub(r"//.*", "", top_text)):
        raise InputError(f"{name!r} names something inside the top; use another, as {name}_core")


def _module_name(name: str) -> str:
    if not re.fullmatch(rf"[A-Za-z][A-Za-z0-9_]{{0,{_LONGEST_NAME - 1}}}", name):
        raise InputError(
            f"{name!r} cannot name a module; use a letter and then letters, digits or _, "
            f"{_LONGEST_NAME} at most"
        )
    if name == "std" or next(iter(SystemVerilogLexer().get_tokens(f"{name} x")))[0] is not Name:
        raise InputError(
            f"{name!r} is a keyword or a built-in of SystemVerilog; use another, as {name}_core"
        )
    return name
