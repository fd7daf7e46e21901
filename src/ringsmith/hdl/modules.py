"""The library of `rs_*` modules: which files a module needs, and their names under a top's."""

import re
from collections.abc import Sequence
from pathlib import Path

from ringsmith import resources
from ringsmith.errors import InputError
from ringsmith.spec import Twin

RTL = resources.folder("rtl")
_LICENCE = "// SPDX-License-Identifier: Apache-2.0\n"
# Our modules have no delays, so any time scale suits them. Naming one would pass it on to the
# user's files that follow, and would make Verilator refuse those that come before without one.
PREAMBLE = f"{_LICENCE}// verilator lint_off TIMESCALEMOD\n"

_LIBRARY_NAME = re.compile(r"\brs_\w+")
_COMMENT_OR_NAME = re.compile(rf"//.*|{_LIBRARY_NAME.pattern}")


def library(
    top: str, modules: Sequence[str], further: Path | None = None, twins: Sequence[Twin] = ()
) -> dict[str, str]:
    """The texts by file name, in compile order. `further` is a folder of more modules."""
    paths = [*RTL.glob("*/rs_*.sv"), *(further.glob("rs_*.sv") if further else ())]
    texts = _closure(modules, {path.stem: path for path in paths}, twins)
    return {
        f"{top}_{module}.sv": PREAMBLE + prefixed(text.removeprefix(_LICENCE), top)
        for module, text in texts.items()
    }


def prefixed(text: str, top: str) -> str:
    return _LIBRARY_NAME.sub(rf"{top}_\g<0>", text)


def named_in(text: str) -> list[str]:
    return _LIBRARY_NAME.findall(re.sub(r"//.*", "", text))


def _closure(roots: Sequence[str], paths: dict[str, Path], twins: Sequence[Twin]) -> dict[str, str]:
    """The roots and all that they name: packages first, and each module before its users."""
    found: dict[str, str] = {}

    def visit(module: str) -> None:
        text = paths[module].read_text(encoding="utf-8")
        for twin in twins:
            if twin.user == module:
                text = _swapped(text, twin, paths)
        for name in named_in(text):
            if name != module and name not in found:
                visit(name)
        found[module] = text

    for root in roots:
        visit(root)
    for twin in twins:
        if twin.user not in found:
            raise _misfit(twin, f"the design has no {twin.user}")
    return dict(sorted(found.items(), key=lambda item: not item[0].endswith("_pkg")))


def _swapped(text: str, twin: Twin, paths: dict[str, Path]) -> str:
    if twin.module not in paths:
        raise _misfit(twin, "it has no file")
    if twin.replaces not in named_in(text):
        raise _misfit(twin, f"{twin.user} does not name {twin.replaces}")
    return _COMMENT_OR_NAME.sub(lambda m: twin.module if m[0] == twin.replaces else m[0], text)


def _misfit(twin: Twin, why: str) -> InputError:
    return InputError(
        f"{twin.module} cannot stand in for {twin.replaces}, as {why}; correct the declaration"
    )
