"""Small faults to put into the RTL, and the designs in which each would take effect."""

import hashlib
import re
from dataclasses import dataclass

from pyslang import LiteralBase, SVInt, ast, syntax

from ringsmith.hdl import modules

_KIND = syntax.SyntaxKind
_SWAPS = {
    **{"+": "-", "-": "+", "*": "+", "<<": ">>", ">>": "<<", ">>>": "<<"},
    **{"&&": "||", "||": "&&", "&": "|", "|": "&", "^": "|"},
    **{"==": "!=", "!=": "==", "<": "<=", "<=": "<", ">": ">=", ">=": ">"},
}
_CONSTANTS = {"1'b0": "1'b1", "1'b1": "1'b0", "'0": "'1", "'1": "'0"}
_BEHAVIOUR = {
    *(_KIND.AlwaysFFBlock, _KIND.AlwaysCombBlock, _KIND.ContinuousAssign),
    *(_KIND.NamedPortConnection, _KIND.FunctionDeclaration),
}
# A fault in a width seldom compiles.
_SIZES = {_KIND.VariableDimension, _KIND.SimpleRangeSelect}


@dataclass(frozen=True)
class Mutant:
    file: str  # under rtl/
    scope: str  # the module or package, and the innermost generate block
    text: str  # of the whole file
    line: int
    label: str  # stays the same when other lines change


def shuffled(seed):
    """Every mutant, in an order that the seed gives and that an edit elsewhere does not disturb."""
    found = {each.label: each for path in sorted(modules.RTL.glob("*/*.sv")) for each in _of(path)}
    order = sorted(found, key=lambda label: hashlib.sha256(f"{seed} {label}".encode()).digest())
    return [found[label] for label in order]


def scopes(design, *, loops=False):
    """The packages, modules and generate blocks that the design elaborates.

    With `loops`, one that runs more than once is also there as `repeated NAME`.
    """
    compilation = _compiled(design.files)
    found = {package.name for package in compilation.getPackages()}
    for module, member in _elaborated(compilation.getRoot().topInstances):
        if isinstance(member, ast.InstanceSymbol):
            found.add(member.body.name)
        elif isinstance(member, ast.GenerateBlockArraySymbol):
            found.update(f"{module}.{member.name}" for _ in member.entries)
            if loops and len(member.entries) > 1:
                found.add(f"{module}.repeated {member.name}")
        elif isinstance(member, ast.GenerateBlockSymbol):
            found.add(f"{module}.{member.name}")
    return {re.sub(r"^\w*?_(?=rs_)", "", name) for name in found}


def changes_a_rom(mutant, files):
    """Whether the design in `files` has other constants with the mutant than without it."""
    name = mutant.file.rpartition("/")[2]
    (ours,) = (each for each in files if each.endswith(name))
    text = re.sub(r"\brs_", f"{ours.removesuffix(name)}rs_", mutant.text)
    return _constants({**files, ours: text}) != _constants(files)


def _constants(files):
    compilation = _compiled(files)
    return [
        _in_full(member.value.value)
        for _, member in _elaborated(compilation.getRoot().topInstances)
        if isinstance(member, ast.ParameterSymbol)
    ]


def _elaborated(scope, module=""):
    """Each member at any depth, with its module's name, but for generate blocks not taken."""
    for member in scope:
        if isinstance(member, ast.GenerateBlockSymbol) and member.isUninstantiated:
            continue
        yield module, member
        if isinstance(member, ast.InstanceSymbol):
            yield from _elaborated(member.body, member.body.name)
        elif isinstance(member, ast.GenerateBlockArraySymbol):
            yield from _elaborated(member.entries, module)
        elif isinstance(member, ast.GenerateBlockSymbol):
            yield from _elaborated(member, module)


def _in_full(value):
    """`str` would abbreviate a long number."""
    return value.toString(LiteralBase.Hex, False) if isinstance(value, SVInt) else str(value)


def _compiled(files):
    compilation = ast.Compilation()
    compilation.addSyntaxTree(syntax.SyntaxTree.fromText("\n".join(files.values())))
    return compilation


def _of(path):
    source = path.read_bytes()
    tree = syntax.SyntaxTree.fromText(source.decode())
    for scope, span, new in _sites(tree.root, path.stem, path.stem, False):
        before, after = source[: span.start.offset].decode(), source[span.end.offset :].decode()
        old = source[span.start.offset : span.end.offset].decode()
        left, right = before.rpartition("\n")[2], after.partition("\n")[0].partition("//")[0]
        if "unused" not in left:  # which only quiets the lint
            label = " ".join(f"{path.stem}: {left}«{old} → {new}»{right}".split())
            file = path.relative_to(modules.RTL).as_posix()
            yield Mutant(file, scope, before + new + after, before.count("\n") + 1, label)


def _sites(node, module, scope, behaves):
    if node.kind == _KIND.GenerateBlock and node.beginName:
        scope = f"{module}.{node.beginName.name.valueText}"
    behaves = behaves or node.kind in _BEHAVIOUR
    if behaves and (fault := _fault(node)):
        yield scope, *fault
    for child in node:
        if isinstance(child, syntax.SyntaxNode) and child.kind not in _SIZES:
            yield from _sites(child, module, scope, behaves)


def _fault(node):
    """A range of the source, and what replaces it."""
    if node.kind == _KIND.NonblockingAssignmentExpression:
        return node.sourceRange, ""
    if node.kind == _KIND.ConditionalStatement:
        return node.predicate.sourceRange, "1'b1"
    if node.kind in (_KIND.UnaryLogicalNotExpression, _KIND.UnaryBitwiseNotExpression):
        return node.operatorToken.range, ""
    if isinstance(node, syntax.BinaryExpressionSyntax) and node.operatorToken.rawText in _SWAPS:
        if node.operatorToken.rawText == "+" and str(node.right).strip() == "0":
            return None  # n - 0 is no fault
        return node.operatorToken.range, _SWAPS[node.operatorToken.rawText]
    if isinstance(node, syntax.ExpressionSyntax) and str(node).strip() in _CONSTANTS:
        return node.sourceRange, _CONSTANTS[str(node).strip()]
    return None
