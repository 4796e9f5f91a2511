"""Compile the firmware into the files that go on a Pico."""

import ast
import functools
import hashlib
import subprocess
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import ModuleType

import mpy_cross
from platformdirs import user_cache_path

from reckoner import bundle
from reckoner.ui.loader import NAMES
from reckoner_tools.errors import Failure
from reckoner_tools.image import imports, mpy
from reckoner_tools.paths import MAIN, PACKAGE, TABLES

# Cortex-M0+ code also runs on the Pico 2 in Arm mode.
# -O3 leaves out line numbers, which would take 4 KB of the heap. A traceback still names each module and function.
_OPTIONS = ("-march=armv6m", "-O3")
_BUNDLE = f"{PACKAGE.name}/{bundle.FILE_NAME}"
_ENTRY_BYTES = 7
_NAME_PARTS = 8  # so that each is learnt in less time than a tap takes
_FOR_TYPE_CHECKS = (b"TYPE_CHECKING = False", b"if TYPE_CHECKING:")
_KERNEL_MARK = b"@micropython.viper"
_KERNEL_NAMES = b"from reckoner.viper import "  # mpy-cross knows them itself, but a plain kernel calls its casts


def compile_source(source: bytes, name: str, plain_kernels: bool = False) -> bytes:
    """The .mpy for one module. `name` is what a traceback on the device will call it.

    With `plain_kernels`, viper functions become bytecode, for a MicroPython that runs no machine code.
    """
    key = hashlib.sha256(repr((source, name, plain_kernels, _tools())).encode()).hexdigest()
    cache = user_cache_path("reckoner") / "compiled"
    if not (cache / key).exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as folder:
            plain, compiled = Path(folder, "module.py"), Path(folder, "module.mpy")
            plain.write_bytes(_without_hints(source, plain_kernels))
            command = [mpy_cross.mpy_cross, *_OPTIONS, "-s", name, "-o", compiled, plain]
            result = subprocess.run(command, capture_output=True, text=True)
            if result.returncode:
                raise Failure(f"{name} does not compile for MicroPython: {result.stderr.strip()}")
            compiled.replace(cache / key)
    return (cache / key).read_bytes()


@functools.cache
def _tools() -> tuple[bytes, int]:
    """This changes whenever the same source may compile differently."""
    return Path(__file__).read_bytes(), Path(mpy_cross.mpy_cross).stat().st_size


def _without_hints(source: bytes, plain_kernels: bool) -> bytes:
    """Blank the lines that do nothing on MicroPython, which would still look up and keep each of their names."""
    lines = [b"" if plain_kernels and line.strip() == _KERNEL_MARK else line for line in source.splitlines()]
    hints = _FOR_TYPE_CHECKS if plain_kernels else (*_FOR_TYPE_CHECKS, _KERNEL_NAMES)
    for node in ast.parse(source).body:
        if lines[node.lineno - 1].startswith(hints):
            for number in range(node.lineno - 1, node.end_lineno or 0):
                lines[number] = b""
    return b"\n".join(lines)


@functools.cache
def _compiled_modules() -> dict[str, bytes]:
    """The two modules that open the bundle, and the bundle of all the others."""
    files, bundled = {}, {}
    for name, path in imports.modules().items():
        # A module's dotted name is in the device's memory already, so using it in tracebacks costs nothing.
        code = compile_source(path.read_bytes(), name)
        if name in (PACKAGE.name, bundle.__name__):
            files[f"{PACKAGE.name}/{path.stem}.mpy"] = code
        else:
            # A package's own file holds only a docstring, and MicroPython does without it.
            bundled[name] = b"" if path.stem == "__init__" else code
    names = all_names(bundled.values())
    parts = {f"{PACKAGE.name}.names{part}": names[part::_NAME_PARTS] for part in range(_NAME_PARTS)}
    bundled |= {part: mpy.with_names(compile_source(b"", NAMES), some) for part, some in parts.items()}
    lists = imports.needs() | {NAMES: list(parts)}
    bundled |= {statement: _sized(" ".join(modules).encode()) for statement, modules in lists.items()}
    return files | {_BUNDLE: _bundle(bundled)}


def compiled(*modules: ModuleType) -> dict[str, bytes]:
    """Files that let a Pico import these modules of the host's by their last names."""
    paths = [Path(str(module.__file__)) for module in modules]
    return {f"{path.stem}.mpy": compile_source(path.read_bytes(), path.name) for path in paths}


def all_names(modules: Iterable[bytes]) -> list[bytes]:
    """What MicroPython will keep of these compiled modules."""
    return sorted({name for module in modules if module for name in mpy.names_in(module)})


def _bundle(parts: Mapping[str, bytes]) -> bytes:
    """bundle.py gives the format."""
    index, offset = b"", len(_sized(bytes(_ENTRY_BYTES * len(parts))))
    for name, content in parts.items():
        index += bundle.key(name.encode()) + (offset if content else 0).to_bytes(3, "big")
        offset += len(content)
    if any(index.count(bundle.key(name.encode())) > 1 for name in parts):
        raise Failure("two modules have the same key in the bundle: rename the new one")
    return _sized(index) + b"".join(parts.values())


def _sized(content: bytes) -> bytes:
    return len(content).to_bytes(2, "big") + content


def firmware_files() -> dict[str, bytes]:
    """Every file of the shipped firmware, by its path on the device."""
    files = {"main.py": MAIN.read_bytes()}
    files |= _compiled_modules()
    for path in sorted(TABLES.iterdir()):
        files[path.relative_to(PACKAGE.parent).as_posix()] = path.read_bytes()
    return files


def module_headers() -> set[bytes]:
    """The first three bytes of the compiled modules, which say what can load them."""
    return {compile_source(path.read_bytes(), name)[:3] for name, path in imports.modules().items()}
