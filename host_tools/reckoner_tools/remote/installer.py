"""Bringing the firmware's files on one Pico up to date."""

import itertools
import math
import zlib
from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePosixPath

from reckoner_tools.errors import Failure
from reckoner_tools.image.compiler import module_headers
from reckoner_tools.image.flash import BLOCK_BYTES
from reckoner_tools.image.stock import too_old
from reckoner_tools.remote import agent
from reckoner_tools.remote.pico import DISK_FULL, Pico

PACKAGE = "reckoner"  # everything in this folder is the firmware's, and nothing else is but main.py
MAIN = "main.py"
_OUR_MAIN = b'"""Reckoner:'
_ARM = range(4, 9)  # the .mpy architectures that run armv6m code
_INLINE_BYTES = 512  # littlefs keeps a file up to this size inside its folder
_LEAST_HEAP_BYTES = (
    190_000  # the bench's cut. A Pico W has 205,696 with MicroPython 1.25, and about 12 KB less after 1.28
)
_SPARE_BLOCKS = 12  # for the saves, and for folders that outgrow their blocks
_GET_MICROPYTHON = "Load the UF2 for this board from micropython.org, which keeps the saves, then install again."


class Update:
    """Making one looks at the Pico, and raises a Failure if it should be left alone. Only `apply` changes it."""

    def __init__(self, pico: Pico, files: Mapping[str, bytes], replace_main: bool) -> None:
        self._pico = pico
        self._files = files
        self._check_micropython()
        found = self._found = pico.call(agent.survey, [MAIN, PACKAGE])
        folders = {str(folder) for path in files for folder in PurePosixPath(path).parents[:-1]}
        self._new_folders = sorted(folder for folder in folders if found.get(folder, ()) is not None)
        # In reverse order, a folder comes after what it holds.
        self.stale = sorted(
            (path for path, mark in found.items() if path not in (files if mark else folders)), reverse=True
        )
        self.changed = self._differing(files, found)
        self.kept_main = self._name_for_old_main(replace_main)
        self._check_room()

    @property
    def size_bytes(self) -> int:
        return sum(len(self._files[path]) for path in self.changed)

    def apply(self, progress: Callable[[int], object]) -> None:
        """main.py goes first and comes back last, so that a mixture of two versions never runs."""
        if not (self.changed or self.stale):
            return
        pico = self._pico
        if self.kept_main:
            pico.evaluate(f"os.rename({MAIN!r},{self.kept_main!r})")
        elif MAIN in self._found:
            pico.call(agent.remove, MAIN)
        modules = [path for path in self.changed if path != MAIN]
        for path in self.stale + [path for path in modules if self._found.get(path)]:
            pico.call(agent.remove, path)
        for folder in self._new_folders:
            pico.call(agent.make_folder, folder)
        self._copy(modules, progress)
        self._copy([MAIN], progress if MAIN in self.changed else int)

    def _copy(self, paths: list[str], progress: Callable[[int], object]) -> None:
        for path in paths:
            self._pico.write(path, self._files[path], progress)
        if wrong := self._differing(paths, self._pico.call(agent.survey, paths)):
            self._pico.call(agent.remove, wrong[0])
            raise Failure(f"{wrong[0]} did not copy correctly. Run the command again, with another lead if it recurs.")

    def _differing(self, paths: Iterable[str], found: Mapping[str, object]) -> list[str]:
        return [path for path in paths if found.get(path) != (len(self._files[path]), zlib.crc32(self._files[path]))]

    def _check_micropython(self) -> None:
        platform, version, mpy = self._pico.evaluate(
            "(sys.platform,sys.implementation.version[:3],getattr(sys.implementation,'_mpy',0))"
        )
        if platform != "rp2":
            raise Failure(f"this is not a Pico: its MicroPython is for {platform}")
        if reason := too_old(version):
            raise Failure(f"it has {reason}. {_GET_MICROPYTHON}")
        if self._pico.evaluate("gc.mem_alloc()+gc.mem_free()") < _LEAST_HEAP_BYTES:
            raise Failure("its MicroPython leaves too little memory. Load MicroPython 1.25, which keeps the saves.")
        if mpy >> 10 & 15 not in _ARM:
            raise Failure(f"its MicroPython is not the Arm build. {_GET_MICROPYTHON}")
        # Only a module with machine code in it names a sub-version, and then the two must match.
        for header in module_headers():
            if header[1] != mpy & 255 or (header[2] >> 2 and header[2] & 3 != mpy >> 8 & 3):
                raise Failure("its MicroPython is too new for these compiled files. Update Reckoner on this computer.")

    def _name_for_old_main(self, replace_main: bool) -> str | None:
        """Even a main.py that starts as ours is kept if it differs, since somebody may have edited it."""
        if MAIN not in self.changed or MAIN not in self._found:
            return None
        start = self._pico.call(agent.read, MAIN, len(_OUR_MAIN))
        if start == b"":
            return None
        if start != _OUR_MAIN and not replace_main:
            raise Failure("it has another program's main.py. Add --replace-main to keep that under a new name.")
        names = (f"main-old-{number}.py" for number in itertools.count(1))
        return next(name for name in names if not self._pico.call(agent.kind, name))

    def _check_room(self) -> None:
        if not self.changed:
            return
        going = [mark[0] for path in self.stale + self.changed if path != MAIN and (mark := self._found.get(path))]
        freed = sum(math.ceil(size / BLOCK_BYTES) for size in going if size > _INLINE_BYTES)
        # Each block of a file but its first gives up 8 bytes, on average, to pointers.
        needed = sum(math.ceil(len(self._files[path]) / (BLOCK_BYTES - 8)) for path in self.changed)
        needed += 2 * len(self._new_folders) + _SPARE_BLOCKS
        short = needed - freed - self._pico.evaluate("os.statvfs('/')[3]")
        if short > 0:
            raise Failure(f"{DISK_FULL}. Delete {short * BLOCK_BYTES // 1024} KB of other files, then install again.")
