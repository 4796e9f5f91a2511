"""What each of the firmware's imports brings with it, read from the source. The device's loader goes by this."""

import ast
import functools
from collections.abc import Iterable, Iterator
from pathlib import Path

from reckoner.ui.loader import CORE, statement
from reckoner_tools.paths import PACKAGE

_CORE_ROOTS = ("reckoner.bundle", "reckoner.device", "reckoner.ui.app")


@functools.cache
def modules() -> dict[str, Path]:
    """Each module and package of the firmware, by its dotted name."""
    return {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
        for path in sorted(PACKAGE.rglob("*.py"))
    }


def needs() -> dict[str, list[str]]:
    """The core's modules, and for each import inside a function the others that it takes.

    Each module comes after those that it imports, so that none has to wait for another as it is loaded.
    """
    core = _in_order(_CORE_ROOTS)
    wanted: dict[str, list[str]] = {}
    for name in modules():
        for function in ast.walk(_tree(name)):
            for node in ast.walk(function) if isinstance(function, ast.FunctionDef) else ():
                if isinstance(node, ast.ImportFrom) and node.module:
                    wanted.setdefault(statement(node.module, node.names[0].name), []).extend(_named_by(node))
    return {CORE: core} | {
        key: [name for name in _in_order(roots) if name not in core] for key, roots in wanted.items()
    }


def _in_order(roots: Iterable[str]) -> list[str]:
    ordered: list[str] = []

    def visit(name: str) -> None:
        if name in modules() and name not in ordered:
            visit(name.rpartition(".")[0])
            for node in _tree(name).body:
                for imported in _named_by(node) if isinstance(node, ast.ImportFrom) else ():
                    visit(imported)
            ordered.append(name)

    for root in roots:
        visit(root)
    return ordered


def _named_by(node: ast.ImportFrom) -> Iterator[str]:
    """Names that may be modules."""
    yield str(node.module)
    yield from (f"{node.module}.{alias.name}" for alias in node.names)


@functools.cache
def _tree(name: str) -> ast.Module:
    return ast.parse(modules()[name].read_bytes())
