"""Compile the firmware into the files that go on a Pico."""

import functools
import hashlib
import json
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

import mpy_cross
from platformdirs import user_cache_path

from reckoner import bundle
from reckoner_tools.errors import Failure
from reckoner_tools.image import mpy
from reckoner_tools.paths import MAIN, PACKAGE, TABLES

# Cortex-M0+ code also runs on the Pico 2 in Arm mode.
_OPTIONS = ("-march=armv6m",)
_BUNDLE = f"{PACKAGE.name}/{bundle.FILE_NAME}"


def compile_source(source: bytes, name: str) -> bytes:
    """The .mpy for one module. `name` is what a traceback on the device will call it."""
    key = hashlib.sha256(repr((source, name, _OPTIONS, Path(mpy_cross.mpy_cross).stat().st_size)).encode()).hexdigest()
    cache = user_cache_path("reckoner") / "compiled"
    if not (cache / key).exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as folder:
            plain, compiled = Path(folder, "module.py"), Path(folder, "module.mpy")
            plain.write_bytes(source)
            command = [mpy_cross.mpy_cross, *_OPTIONS, "-s", name, "-o", compiled, plain]
            result = subprocess.run(command, capture_output=True, text=True)
            if result.returncode:
                raise Failure(f"{name} does not compile for MicroPython: {result.stderr.strip()}")
            compiled.replace(cache / key)
    return (cache / key).read_bytes()


def _dotted(name: str) -> str:
    return f"{PACKAGE.name}.{name.removesuffix('/__init__').replace('/', '.')}"


@functools.cache
def _compiled_modules() -> dict[str, bytes]:
    """The two modules that open the bundle, and the bundle of all the others."""
    modules = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        name = path.relative_to(PACKAGE).with_suffix("").as_posix()
        # A module's dotted name is in the device's memory already, so using it in tracebacks costs nothing.
        modules[name] = compile_source(path.read_bytes(), _dotted(name))
    files = {f"{PACKAGE.name}/{name}.mpy": modules.pop(name) for name in ("__init__", "bundle")}
    names = {each for module in modules.values() for each in mpy.names_in(module)}
    names |= {f"{bundle.FOLDER}/{name}.mpy".encode() for name in modules}
    modules["names"] = mpy.with_names(compile_source(b"", _dotted("names")), sorted(names))
    index, bundled = [], b""
    for name, compiled in modules.items():
        index.append((bundle.key(f"/{name}.mpy"), len(bundled)))
        if name.endswith("/__init__"):
            index.append((bundle.key("/" + name.removesuffix("/__init__")), -1))
        bundled += compiled
    if len(dict(index)) < len(index):
        raise Failure("two modules have the same key in the bundle: rename the new one")
    return files | {_BUNDLE: json.dumps(index, separators=(",", ":")).encode() + b"\n" + bundled}


def firmware_files() -> dict[str, bytes]:
    """Every file of the shipped firmware, by its path on the device."""
    files = {"main.py": MAIN.read_bytes()}
    files |= _compiled_modules()
    for path in sorted(TABLES.iterdir()):
        files[path.relative_to(PACKAGE.parent).as_posix()] = path.read_bytes()
    return files


def module_headers(files: Mapping[str, bytes]) -> set[bytes]:
    """The first three bytes of the compiled modules in these files, which say what can load them."""
    headers = {content[:3] for path, content in files.items() if path.endswith(".mpy")}
    index, _, bundled = files.get(_BUNDLE, b"[]").partition(b"\n")
    return headers | {bundled[start : start + 3] for _, start in json.loads(index) if start >= 0}
