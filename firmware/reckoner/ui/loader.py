"""Importing one activity's code in the background, and dropping the last one's, since the heap cannot hold it all.

An import is one long call, which reads no key and takes a tenth of the stack for each module that it is inside. So the
loader unwinds it when a press is waiting or it goes too deep. Finished modules stay loaded for the next try.

A computer has room and time for everything, and may be running more than one device, so there code is simply imported.
"""

import builtins
import gc
import sys

from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeVar

    from reckoner.engine.jobs import Job

    T = TypeVar("T")

_MOST_NESTED = const(2)
# Left until the heap is full, garbage would scatter the code all through it, and leave no gap for a large buffer.
_GARBAGE_BYTES = const(28_000)
_FRONT = "reckoner.ui.front"
SHORT_OF_ROOM = sys.implementation.name == "micropython"  # the page, which has room, turns this off
_import = builtins.__import__
_core: list[str] = []  # the modules that are never dropped


class _Unwind(Exception):
    pass


class Loader:
    def __init__(self) -> None:
        self.pressed: Callable[[], bool] = lambda: False  # reads the keys, and says whether a press is waiting
        self.wanted: list[Callable[[], object]] = []  # functions that import
        self._unfinished: list[str] = []  # modules, each imported by the one before
        self._owner: object = None
        self._spared: list[str] = []
        self._dropping = False
        self._depth = 0

    def preload(self, owner: object, importers: "Sequence[Callable[[], object]]") -> None:
        """Start on these, in place of any others. Unless `owner` is None, another owner's code is dropped first."""
        self.wanted = list(importers) if SHORT_OF_ROOM else []
        self._unfinished = []
        if owner is not None and owner is not self._owner:
            self._owner, self._dropping, self._spared = owner, True, []

    def swap(self, importer: "Callable[[], object]") -> None:
        """Start on a part of the owner's code, in place of the last part that was swapped in."""
        self.preload(None, [importer])
        self._dropping, self._spared = True, self._spared or list(sys.modules)

    def load(self, owner: object, importer: "Callable[[], T]") -> "Job[T]":
        """Wait for what `importer` returns. Nothing more is loaded after it."""
        self.preload(owner, [importer])
        while self.wanted:
            yield
        return importer()

    def keep_all(self) -> None:
        """What has been loaded so far is what every activity needs."""
        if not _core:
            _drop(lambda name: name in ("reckoner.ui.fonts", "reckoner.board.upgrades"))  # their work is done
            _core.extend([name for name in sys.modules if not name.startswith(_FRONT)])

    def drop_front(self) -> None:
        """No menu that leads to a game is in use."""
        if _FRONT in sys.modules:
            self.preload(None, [lambda: _drop(lambda name: name.startswith(_FRONT))])

    def work(self) -> None:
        if self._dropping:
            self._dropping = False
            _drop(lambda name: not (name in _core or name in self._spared or name.startswith(_FRONT)))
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
    """Each module is emptied too. The collector keeps whatever a stray word points at, and that must not be all."""
    for name in list(sys.modules) if SHORT_OF_ROOM else ():
        if name.startswith("reckoner.") and unwanted(name):
            sys.modules.pop(name).__dict__.clear()
            package, child = name.rsplit(".", 1)
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
