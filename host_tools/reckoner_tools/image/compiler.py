"""Compile the firmware into the files that go on a Pico."""

import functools
import hashlib
import subprocess
import tempfile
from pathlib import Path

import mpy_cross
from platformdirs import user_cache_path

from reckoner_tools.errors import Failure
from reckoner_tools.image.shrink import shrink
from reckoner_tools.paths import MAIN, PACKAGE, TABLES

# Cortex-M0+ code also runs on the Pico 2 in Arm mode.
_OPTIONS = ("-march=armv6m",)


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


@functools.cache
def _compiled_modules() -> dict[str, bytes]:
    paths = {
        path.relative_to(PACKAGE.parent).with_suffix("").as_posix(): path for path in sorted(PACKAGE.rglob("*.py"))
    }
    sources = shrink({name: path.read_text("utf-8") for name, path in (paths | {"main": MAIN}).items()})
    # A module's dotted name is in the device's memory already, so using it in tracebacks costs nothing.
    return {f"{name}.mpy": compile_source(sources[name].encode(), name.replace("/", ".")) for name in paths}


def firmware_files() -> dict[str, bytes]:
    """Every file of the shipped firmware, by its path on the device."""
    files = {"main.py": MAIN.read_bytes()}
    files |= _compiled_modules()
    for path in sorted(TABLES.glob("*.bin")):
        files[path.relative_to(PACKAGE.parent).as_posix()] = path.read_bytes()
    return files
