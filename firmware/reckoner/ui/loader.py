"""Importing one activity's code in the background, and dropping the last one's, since the heap cannot hold it all.

An import is one long call, which reads no key and takes a tenth of the stack for each module that it is inside. So the
loader unwinds it when a press is waiting or it goes too deep. Finished modules stay loaded for the next try.

A computer has room and time for everything, and may be running more than one device, so there code is simply imported.
"""

import builtins
import gc
import sys

from reckoner import learn_names
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeVar

    from reckoner.engine.jobs import Job

    T = TypeVar("T")

_MOST_NESTED = const(2)
# Left until the heap is full, garbage would scatter the code all through it, and leave no gap for a large buffer.
_GARBAGE_BYTES = const(20_000)
_ROOMY_BYTES = const(98_000)  # free beside the core: a Pico has about 120,000, and a Pico W 85,000
_SPENT = ("reckoner.ui.fonts", "reckoner.board.upgrades")  # their work is done at power-on
_FRONT = "reckoner.ui.front"
SHORT_OF_ROOM = sys.implementation.name == "micropython"  # the page, which has room, turns this off
_import = builtins.__import__
_core: list[str] = []  # the modules that are never dropped


class _Unwind(Exception):
    pass


class Loader:
    def __init__(self) -> None:
        self.pressed: Callable[[], bool] = lambda: False  # reads the keys, and says whether a press is waiting
        self.reading_keys: Callable[[Callable[[], None]], None] = lambda work: work()
        self.wanted: list[Callable[[], object]] = []  # functions that import
        self._unfinished: list[str] = []  # modules, each imported by the one before
        self.roomy = True  # the heap can hold the menus and a game at once, as a Pico W's cannot
        self._owner: object = None
        self._spared: list[str] = []
        self._dropping = False
        self._depth = 0

    def preload(self, owner: object, importers: "Sequence[Callable[[], object]]") -> None:
        """Start on these if there is room, in place of any others. Another owner's code is dropped first."""
        self._want(owner, importers if self.roomy else ())

    def _want(self, owner: object, importers: "Sequence[Callable[[], object]]") -> None:
        """With no owner, nothing is dropped."""
        self.wanted = list(importers) if SHORT_OF_ROOM else []
        self._unfinished = []
        if owner is not None and owner is not self._owner:
            self._owner, self._dropping, self._spared = owner, True, []

    def swap(self, importer: "Callable[[], object]") -> None:
        """Start on a part of the owner's code, in place of the last part that was swapped in."""
        self.preload(None, [importer])
        self._dropping, self._spared = True, self._spared or list(sys.modules)

    def idle(self) -> "Job[None]":
        while self.wanted:
            yield

    def load(self, owner: object, importer: "Callable[[], T]") -> "Job[T]":
        """Wait for what `importer` returns. Nothing more is loaded after it."""
        self._want(owner, [importer])
        yield from self.idle()
        return importer()

    def keep_all(self) -> None:
        """What has been loaded so far is what every activity needs."""
        if not SHORT_OF_ROOM:
            return
        if not _core:
            _core.extend([name for name in sys.modules if not (name.startswith(_FRONT) or name in _SPENT)])
        _drop(lambda name: name in _SPENT)
        gc.collect()
        self.roomy = gc.mem_free() > _ROOMY_BYTES  # type: ignore[attr-defined]
        if not self.roomy:
            self.reading_keys(learn_names)

    def drop_front(self) -> None:
        """No menu that leads to a game is in use."""
        if _FRONT in sys.modules:
            self._want(None, [lambda: _drop(lambda name: name.startswith(_FRONT))])

    def drop_all(self) -> None:
        """No screen or game is in use."""
        self._dropping, self._spared = True, []

    def work(self) -> None:
        if self._dropping:
            self._dropping = False
            _drop(lambda name: name.startswith(_FRONT) or not (name in _core or name in self._spared))
            gc.collect()  # so that the new code takes the old code's place
            return
        self._depth = 0
        builtins.__import__ = self._import  # type: ignore[assignment]
        try:
            if self._unfinished:
                self._import(self._unfinished.pop(), None, None, (), 0)
            else:
                self.wanted[0]()
                self.wanted.pop(0)
        except _Unwind:
            pass
        finally:
            builtins.__import__ = _import
            gc.threshold(-1)  # type: ignore[attr-defined]

    def _import(self, name: str, scope: "Any", local: "Any", names: "Any", level: int) -> "Any":
        if not name.startswith("reckoner"):
            return _import(name, scope, local, names, level)
        if name not in sys.modules:
            self._unfinished.append(name)
            if self._depth == _MOST_NESTED or self.pressed():
                raise _Unwind
            gc.threshold(_GARBAGE_BYTES)  # type: ignore[attr-defined]
            self._depth += 1
            _import(name)
            self._depth -= 1
            self._unfinished.pop()
        module = sys.modules[name if names else name.split(".")[0]]
        # MicroPython would fetch a package's modules without coming through here.
        for child in names if names and hasattr(module, "__path__") else ():
            if not hasattr(module, child):
                self._import(name + "." + child, None, None, (), 0)
        return module


def _drop(unwanted: "Callable[[str], bool]") -> None:
    """An activity's modules are emptied too, since the collector keeps all that one stray word leads to.

    A front menu's are not, since it may still be up.
    """
    for name in list(sys.modules) if SHORT_OF_ROOM else ():
        if name.startswith("reckoner.") and unwanted(name):
            module = sys.modules.pop(name)
            if not name.startswith(_FRONT):
                module.__dict__.clear()
            package, child = name.rsplit(".", 1)
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
