"""The solvers' viper kernels as machine code on this computer too, where the `fast` extra has installed Numba.

A kernel keeps to whole numbers and flat buffers, so Numba compiles the very source that the Pico does.
"""

import re
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import TypeVar

from reckoner import engine, viper

T = TypeVar("T")

_PATIENCE_S = 0.5  # about what it takes to load Numba and the code that it cached


def _compile() -> ExitStack:
    """Replace every kernel of the engine that is loaded. Closing the result puts the plain ones back."""
    undo = ExitStack()
    try:
        import numba.extending
    except ImportError:
        return undo
    numba.extending.register_jitable(viper.ptr8)
    for module in [module for name, module in sys.modules.items() if name.startswith(engine.__name__ + ".")]:
        source = Path(str(module.__file__)).read_text("utf-8")
        for name in re.findall(r"^@micropython.viper\ndef (\w+)", source, re.MULTILINE):
            plain = getattr(module, name)
            undo.callback(setattr, module, name, plain)
            setattr(module, name, numba.njit(plain, cache=True))
    return undo


def hastened(work: Iterable[T]) -> Iterator[T]:
    """The same items. If the work on them goes on for long, the kernels are compiled for the rest of it."""
    items, start_s = iter(work), time.process_time()
    for item in items:
        if time.process_time() - start_s > _PATIENCE_S:
            with _compile():
                yield item
                yield from items
        else:
            yield item


_compile_for_good = cache(_compile)


def hasten_process() -> None:
    """The same for a process that does only such work, and calls this before each item."""
    if time.process_time() > _PATIENCE_S:
        _compile_for_good()
