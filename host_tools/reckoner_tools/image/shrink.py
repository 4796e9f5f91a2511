"""Make the firmware's source cheaper for MicroPython to hold, keeping every statement on its own line number.

MicroPython keeps each different name that it has ever loaded, and its table of them doubles when it fills. So private
names and parameters share a few short names, and imports that only CPython needs are left out.
"""

import ast
import builtins
import io
import itertools
import string
import tokenize
from collections.abc import Iterator, Mapping


def shrink(sources: Mapping[str, str]) -> dict[str, str]:
    """The whole program's modules, changed together so that they still agree."""
    trees = {name: ast.parse(source) for name, source in sources.items()}
    short = _short_names(list(trees.values()))
    return {name: _rewrite(sources[name], _host_only_lines(tree), short) for name, tree in trees.items()}


def _host_only_lines(tree: ast.Module) -> set[int]:
    lines: set[int] = set()
    for node in tree.body:
        match node:
            case (
                ast.ImportFrom(module="reckoner.viper")
                | ast.Assign(targets=[ast.Name("TYPE_CHECKING")])
                | ast.If(test=ast.Name("TYPE_CHECKING"), orelse=[])
            ):
                lines.update(range(node.lineno, (node.end_lineno or node.lineno) + 1))
    return lines


def _short_names(trees: list[ast.Module]) -> dict[str, str]:
    """Two names may share a short one unless they meet in a module, or could meet on an object by inheritance."""
    uses = [list(_names(tree)) for tree in trees]
    everywhere = list(itertools.chain(*uses))
    fixed = {name for name, role in everywhere if role == "fixed"} | set(dir(builtins))
    outer = {name for name, role in everywhere if role == "outer"}
    parameters = {name for name, role in everywhere if role == "parameter"} - outer
    hidden = ({name for name in outer if name.startswith("_") and not name.startswith("__")} | parameters) - fixed

    bases = {name for name, role in everywhere if role == "base"}
    inherited: set[str] = set()
    for node in itertools.chain(*map(ast.walk, trees)):
        if isinstance(node, ast.ClassDef) and node.name in bases:
            inherited |= {name for name, role in _names(node) if role == "outer"}
    groups = [({name for name, _ in names} | inherited) & hidden for names in uses]

    taken = {name for name, _ in everywhere}
    spare = [f"_{a}{b}" for a in ("", *string.ascii_letters) for b in string.ascii_letters if f"_{a}{b}" not in taken]
    short: dict[str, str] = {}
    for name in sorted(hidden):
        near = {short.get(other) for group in groups if name in group for other in group}
        short[name] = next(candidate for candidate in spare if candidate not in near)
    return short


def _names(tree: ast.AST) -> Iterator[tuple[str, str]]:
    """Each name with its role. An *outer* name can be seen from outside one function; a *fixed* one must not change."""
    for node in ast.walk(tree):
        match node:
            case ast.arg(arg=name):
                yield name, "parameter"
            case ast.Name(id=name):
                yield name, "other"
            case ast.Attribute(attr=name) | ast.FunctionDef(name=name):
                yield name, "outer"
            case ast.keyword(arg=str(name)) | ast.Constant(value=str(name)):
                yield name, "fixed"
            case ast.alias() | ast.ImportFrom():
                for name in ast.unparse(node).replace(".", " ").replace(",", " ").split():
                    yield name, "fixed"
        if isinstance(node, ast.ClassDef):
            yield node.name, "outer"
            yield from ((ast.unparse(base).split(".")[-1], "base") for base in node.bases)
        if isinstance(node, ast.Module | ast.ClassDef):
            for statement in node.body:
                # The compiler replaces a constant with its value, so its name costs nothing.
                constant = isinstance(statement, ast.Assign) and ast.unparse(statement.value).startswith("const(")
                for child in () if isinstance(statement, ast.FunctionDef | ast.ClassDef) else ast.walk(statement):
                    if isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
                        yield child.id, "fixed" if constant else "outer"


def _rewrite(source: str, dropped: set[int], short: Mapping[str, str]) -> str:
    lines = source.split("\n")
    for token in reversed(list(tokenize.generate_tokens(io.StringIO(source).readline))):
        if token.type == tokenize.NAME and token.string in short:
            row, column = token.start
            line = lines[row - 1]
            lines[row - 1] = line[:column] + short[token.string] + line[column + len(token.string) :]
    return "\n".join("" if number in dropped else line for number, line in enumerate(lines, 1))
