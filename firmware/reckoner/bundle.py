"""On a Pico, the compiled modules are in one file, which is mounted as a folder to import them from.

littlefs takes about 4 ms to find a file, and an import looks four times, which would be most of the time that it takes.
The file starts with a line of JSON, which lists the `key` of each module's path and where it starts after that line.
A package's folder starts at -1.
"""

import json
import os
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

FILE_NAME = "modules.bin"
FOLDER = "/m"  # short, since MicroPython keeps every module's path
_MOST_INDEX_BYTES = 4096


def key(path: str) -> int:
    """A number takes far less room than the path, and MicroPython need not search its names for it."""
    return crc32(path.encode()) & 0xFFFFFF


class Bundle:
    """As much of a MicroPython filesystem as importing needs. Each path starts with a slash."""

    def __init__(self, package: str) -> None:
        self._path = package + "/" + FILE_NAME
        with open(self._path, "rb") as file:
            line = file.read(_MOST_INDEX_BYTES)
        self._start = line.index(b"\n") + 1
        self._places = dict(json.loads(line[: self._start]))
        os.mount(self, FOLDER)  # type: ignore[attr-defined]

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def ilistdir(self, path: str) -> "Iterator[object]":
        return iter(())

    def stat(self, path: str) -> tuple[int, ...]:
        place = self._places.get(key(path))
        if place is None:
            raise OSError(2)
        return (0x4000 if place < 0 else 0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)

    def open(self, path: str, mode: str) -> "BinaryIO":
        """The whole bundle, from where the module starts. A compiled module says itself where it ends."""
        file = open(self._path, "rb")  # noqa: SIM115
        file.seek(self._start + self._places[key(path)])
        return file
