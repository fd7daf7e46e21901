"""Reading a module's ports with slang."""

from collections.abc import Mapping

import pyslang

from ringsmith.errors import ToolError
from ringsmith.tools.process import workspace

_DIRECTIONS = {"In": "input", "Out": "output"}


class RejectedError(ToolError):
    """slang did not take the sources."""


def ports(top: str, files: Mapping[str, str]) -> dict[str, tuple[str, int]]:
    """The direction and the width of each port. `files` are in compile order."""
    with workspace(files) as work:
        manager = pyslang.SourceManager()
        sources = [str(work / name) for name in files if not name.endswith((".vh", ".svh"))]
        options = pyslang.ast.CompilationOptions()
        options.topModules = {top}
        compilation = pyslang.ast.Compilation(pyslang.Bag([options]))
        compilation.addSyntaxTree(pyslang.syntax.SyntaxTree.fromFiles(sources, manager))
        found = [each for each in compilation.getRoot().topInstances if each.name == top]
        if not found:
            raise RejectedError(f"slang finds no module {top} that can be a top")
        return {port.name: _shape(port) for port in found[0].body.portList}


def _shape(port: object) -> tuple[str, int]:
    if not isinstance(port, pyslang.ast.PortSymbol):  # an interface
        return "inout", 0
    return _DIRECTIONS.get(port.direction.name, "inout"), port.type.bitWidth
