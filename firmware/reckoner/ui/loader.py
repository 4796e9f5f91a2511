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
# Whatever is made among garbage and then lasts splits the free space, until no gap is left for a large buffer. So in a
# small heap garbage is collected before every module, and never grows into the room that the largest game needs. In a
# roomy one a player who is waiting for a few modules is spared that.
_ROOMY_BYTES = const(115_000)  # free at power-on: a Pico has about 135,000, and a Pico W 100,000
_GAME_BYTES = const(65_000)  # of those
_MODULES_PER_COLLECTION = const(10)
_HOLES = const(1000)
_SPARE_BYTES = const(30_000)  # a small heap loads nothing ahead into these, or the records would find no gap


def statement(module: str, first_name: str) -> str:
    """What the list for `from module import first_name, ...` is filed under."""
    return module + " " + first_name


def _import_lasting() -> None:
    """Every game needs this, which would split the gaps of a small heap if it were loaded among other code."""
    from reckoner.ui.modes import Mode  # noqa: F401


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
        self._loaded: list[Importer] = []
        self._lists: dict[Importer, list[str]] = {}  # the modules of those that are held or ahead
        self._core: list[str] = []
        self._roomy = False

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
            if self._crowded():
                self._ahead = ()
            self.job = self._bring(True)
            while importer not in self._loaded:
                yield
        return importer()

    def release(self, importer: "Importer") -> None:
        """Its code will not be in use after this slice."""
        if importer in self._held:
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

    def fill_holes(self) -> None:
        """The collector leaves small holes among the code, and every larger allocation searches past them all.

        That is a tenth of a key's time, so where there is room to spare they are filled with one-item tuples.
        """
        if self._roomy:
            all(zip(range(_HOLES)))

    def _plan(self, ahead: "tuple[Importer, ...]") -> None:
        self._ahead = ahead
        self.job = self._bring() if self.bundle else None

    def _bring(self, waited_for: bool = False) -> "Job[None]":
        assert self.bundle
        if not self._core:
            yield from self._measure_heap()
        count = int(waited_for)
        importers = self._held + list(self._ahead)
        self._loaded = [importer for importer in self._loaded if importer in importers]
        wanted = self._lists = {importer: names for importer, names in self._lists.items() if importer in importers}
        for importer in importers:
            if importer not in wanted:
                yield
                wanted[importer] = self._modules(importer)
        _drop_all_but(set(sum(wanted.values(), self._core)))
        for importer in importers:
            for name in wanted[importer]:
                if name not in sys.modules:
                    yield
                    if not (self._roomy and count % _MODULES_PER_COLLECTION):
                        gc.collect()
                        yield
                    if importer not in self._held and self._crowded():
                        return self.bundle.close()
                    count += 1
                    self.bundle.load(name)
            if importer not in self._loaded:
                self._loaded.append(importer)
        return self.bundle.close()

    def _crowded(self) -> bool:
        return not self._roomy and gc.mem_free() < _SPARE_BYTES  # type: ignore[attr-defined]

    def _measure_heap(self) -> "Job[None]":
        """MicroPython keeps every name for good. A small heap learns them all now, so that none splits a gap later."""
        assert self.bundle
        gc.collect()
        free_bytes = gc.mem_free()  # type: ignore[attr-defined]
        self._roomy = free_bytes > _ROOMY_BYTES
        lasting = []
        if not self._roomy:
            gc.threshold(free_bytes - _GAME_BYTES)  # type: ignore[attr-defined]
            for name in self.bundle.needs(NAMES):
                yield
                self.bundle.load(name)
            lasting = self._modules(_import_lasting)
        self._core = self.bundle.needs(CORE) + lasting

    def _modules(self, importer: "Importer") -> list[str]:
        assert self.bundle
        listener, real = _Listener(), builtins.__import__
        builtins.__import__ = listener  # type: ignore[assignment]
        try:
            importer()
        finally:
            builtins.__import__ = real
        return [name for heard in listener.heard for name in self.bundle.needs(heard)]


def _drop_all_but(wanted: set[str]) -> None:
    """Modules are emptied too, since the collector keeps all that one stray word leads to."""
    for name in set(sys.modules) - wanted:
        if name.startswith("reckoner."):
            sys.modules.pop(name).__dict__.clear()
            package, child = name.rsplit(".", 1)
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
