"""Importing code in the background, and dropping all that is not needed, since the heap cannot hold everything.

Code is asked for by its *importer*, a function that does nothing but import it and return some of it. The compiler
lists the modules that each such import takes. With no such lists, as on a computer, code is simply imported.
"""

import builtins
import gc
import sys

from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias, TypeVar

    from reckoner.bundle import Bundle
    from reckoner.engine.jobs import Job

    T = TypeVar("T")
    Importer: TypeAlias = Callable[[], object]

CORE = "core"  # stands for the modules that are never dropped
NAMES = "names"  # and this for empty modules that the compiler fills with the names of all the others
_ROOMY_BYTES = const(115_000)  # free at power-on: a Pico has about 135,000, and a Pico W 100,000
# Left until the heap is full, garbage would scatter the code all through it, and leave no gap for a large buffer.
_ROOM_PER_MODULE = const(20_000)
_WHILE_WAITING = const(4)


def statement(module: str, first_name: str) -> str:
    """What the list for `from module import first_name, ...` is filed under."""
    return module + " " + first_name


class _Listener:
    """Stands in for `__import__`, and for all that it returns, to learn what an importer would import."""

    def __init__(self) -> None:
        self.heard: list[str] = []

    def __call__(self, module: str, scope: "Any", local: "Any", names: "Any", level: int) -> "Any":
        self.heard.append(statement(module, names[0]))
        return self

    def __getattr__(self, name: str) -> "Any":
        return self


class Loader:
    def __init__(self) -> None:
        self.bundle: Bundle | None = None
        self.job: Job[None] | None = None
        self._held: list[Importer] = []  # their code may be in use
        self._ahead: tuple[Importer, ...] = ()  # their code may be wanted soon
        self._loaded: dict[Importer, list[str]] = {}  # with the modules of each
        self._core: list[str] = []

    def keep(self, *importers: "Importer") -> None:
        """No code but theirs is in use, or is going to be."""
        if self._ahead or self._held != list(importers):
            self._held = list(importers)
            self._plan(())

    def preload(self, *importers: "Importer") -> None:
        """Start on these, in place of any others that were only loaded ahead."""
        if importers != self._ahead:
            self._plan(importers)

    def load(self, importer: "Callable[[], T]") -> "Job[T]":
        """Wait for what `importer` returns. Its code stays until `keep` leaves it out."""
        if importer not in self._held:
            self._held.append(importer)
        if self.bundle and importer not in self._loaded:
            self.job = self._bring(_WHILE_WAITING)
            while importer not in self._loaded:
                yield
        return importer()

    def release(self, importer: "Importer") -> None:
        """Its code will not be in use after this slice."""
        self._held.remove(importer)
        self._plan(self._ahead)

    @property
    def behind(self) -> bool:
        """Whether any code that may be in use has yet to be loaded."""
        return bool(self.job and [importer for importer in self._held if importer not in self._loaded])

    def work(self) -> None:
        """Run a slice of `job`."""
        for _ in self.job or ():
            return
        self.job = None

    def _plan(self, ahead: "tuple[Importer, ...]") -> None:
        self._ahead = ahead
        self.job = self._bring() if self.bundle else None

    def _bring(self, uncollected: int = 0) -> "Job[None]":
        """`uncollected` modules are loaded before garbage is first collected."""
        assert self.bundle
        if not self._core:
            yield from self._learn_names()
        wanted = {}
        importers = self._held + list(self._ahead)
        self._loaded = {importer: modules for importer, modules in self._loaded.items() if importer in importers}
        for importer in importers:
            if importer not in self._loaded:
                yield
            wanted[importer] = self._loaded.get(importer) or self._modules(importer)
        self._core = self._core or self.bundle.needs(CORE)
        _drop_all_but(set(sum(wanted.values(), self._core)))
        for importer in importers:
            for name in wanted[importer]:
                if name not in sys.modules:
                    yield
                    if not uncollected:
                        uncollected = 1 + _collect() // _ROOM_PER_MODULE
                        yield
                    uncollected -= 1
                    __import__(name)
            self._loaded[importer] = wanted[importer]
        self.bundle.close()

    def _learn_names(self) -> "Job[None]":
        """MicroPython keeps every name for good. Learnt all at once they lie together, and split no gap in the heap."""
        assert self.bundle
        if _collect() < _ROOMY_BYTES:
            for name in self.bundle.needs(NAMES):
                yield
                __import__(name)

    def _modules(self, importer: "Importer") -> list[str]:
        assert self.bundle
        listener, real = _Listener(), builtins.__import__
        builtins.__import__ = listener  # type: ignore[assignment]
        try:
            importer()
        finally:
            builtins.__import__ = real
        return [name for heard in listener.heard for name in self.bundle.needs(heard)]


def _collect() -> int:
    """Returns how many bytes are then free."""
    gc.collect()
    return gc.mem_free()  # type: ignore[attr-defined, no-any-return]


def _drop_all_but(wanted: set[str]) -> None:
    """Modules are emptied too, since the collector keeps all that one stray word leads to."""
    for name in set(sys.modules) - wanted:
        if name.startswith("reckoner."):
            sys.modules.pop(name).__dict__.clear()
            package, child = name.rsplit(".", 1)
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
