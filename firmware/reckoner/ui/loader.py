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

    from reckoner.engine.jobs import Job

    T = TypeVar("T")
    Importer: TypeAlias = Callable[[], object]

CORE = "core"  # stands for the modules that are never dropped
# Left until the heap is full, garbage would scatter the code all through it, and leave no gap for a large buffer.
_MODULES_PER_COLLECTION = const(5)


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
        self.needs: Callable[[str], list[str]] | None = None  # gives the compiler's lists
        self.job: Job[None] | None = None
        self._held: list[Importer] = []  # their code may be in use
        self._ahead: tuple[Importer, ...] = ()  # their code may be wanted soon
        self._loaded: list[Importer] = []
        self._core: list[str] = []
        self._tidy = False  # nothing else is loaded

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
        if self.needs and importer not in self._loaded:
            self.job = self._bring()
            while importer not in self._loaded:
                yield
        return importer()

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
        self._ahead, self._tidy = ahead, False
        self.job = self._bring() if self.needs else None

    def _bring(self) -> "Job[None]":
        importers = self._held + list(self._ahead)
        if not self._tidy:
            yield from self._drop_all_but(importers)
        for importer in importers:
            if importer not in self._loaded:
                missing = [name for name in self._modules(importer) if name not in sys.modules]
                for count, name in enumerate(missing):
                    yield
                    # A module or two can do no harm, and a player is often waiting for them.
                    if not count % _MODULES_PER_COLLECTION and len(missing) - count > 2:
                        gc.collect()
                        yield
                    __import__(name)
                self._loaded.append(importer)

    def _drop_all_but(self, wanted: "list[Importer]") -> "Job[None]":
        """Modules are emptied too, since the collector keeps all that one stray word leads to."""
        assert self.needs
        self._core = self._core or self.needs(CORE)
        names = self._core[:]
        for importer in wanted:
            yield
            names += self._modules(importer)
        self._loaded = [importer for importer in self._loaded if importer in wanted]
        for name in [name for name in sys.modules if name.startswith("reckoner.") and name not in names]:
            sys.modules.pop(name).__dict__.clear()
            package, child = name.rsplit(".", 1)
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
        self._tidy = True

    def _modules(self, importer: "Importer") -> list[str]:
        assert self.needs
        listener, real = _Listener(), builtins.__import__
        builtins.__import__ = listener  # type: ignore[assignment]
        try:
            importer()
        finally:
            builtins.__import__ = real
        return [name for heard in listener.heard for name in self.needs(heard)]
