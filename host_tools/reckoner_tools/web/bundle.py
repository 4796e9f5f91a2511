"""The files that the page's MicroPython runs: the firmware, its tables, and the virtual board."""

import ast
from collections.abc import Iterator
from pathlib import Path

from reckoner_tools.image.compiler import compile_source
from reckoner_tools.paths import PACKAGE, TABLES

_TOOLS = Path(__file__).parents[1]


def page_files() -> dict[str, bytes]:
    """Every file, by its path in the page's library folder. The WebAssembly build runs no machine code."""
    sources = {path.relative_to(PACKAGE.parent): path for path in sorted(PACKAGE.rglob("*.py"))}
    sources |= {path.relative_to(_TOOLS.parent): path for path in sorted(_tools_needed())}
    files = {
        name.with_suffix(".mpy").as_posix(): compile_source(path.read_bytes(), name.as_posix(), plain_kernels=True)
        for name, path in sources.items()
    }
    tables = (path for path in sorted(TABLES.rglob("*")) if path.is_file())
    return files | {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in tables}


def _tools_needed() -> set[Path]:
    """The session's module, and all that it imports of this package. A folder needs no __init__ in MicroPython."""
    found, waiting = set(), [Path(__file__).with_name("session.py")]
    while waiting:
        found.add(path := waiting.pop())
        waiting += [imported for imported in _imports(path) if imported.is_file() and imported not in found]
    return found


def _imports(path: Path) -> Iterator[Path]:
    for node in ast.parse(path.read_text("utf-8")).body:
        if isinstance(node, ast.ImportFrom) and node.module and node.module.startswith(_TOOLS.name):
            module = _TOOLS.parent.joinpath(*node.module.split("."))
            yield module.with_suffix(".py")
            yield from (module / f"{alias.name}.py" for alias in node.names)
