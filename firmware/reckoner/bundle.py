"""On a Pico, the compiled modules are in one file, which is mounted as a folder to import them from.

littlefs takes about 4 ms to find a file, and an import looks four times, which would be most of the time that it takes.
The file starts with a line of JSON, which lists the `key` of each module's path and where it starts after that line.
A package's folder starts at -1.
"""

import io
import json
import os
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from io import BufferedReader

FILE_NAME = "modules.bin"
FOLDER = "/m"  # short, since MicroPython keeps every module's path
_MOST_INDEX_BYTES = 4096
_BUFFER_SIZE = 11  # the request that asks how much to read at a time
_CHUNK_BYTES = 255


def key(path: str) -> int:
    """A number takes far less room than the path, and MicroPython need not search its names for it."""
    return crc32(path.encode()) & 0xFFFFFF


class KeptOpen(io.IOBase):
    """A file that ignores being closed. A new one for each module would leave a gap of 1 KB beside its code."""

    def __init__(self, file: "BufferedReader") -> None:
        self.readinto = file.readinto

    def ioctl(self, request: int, argument: int) -> int:
        return _CHUNK_BYTES if request == _BUFFER_SIZE else 0


class Bundle:
    """As much of a MicroPython filesystem as importing needs. Each path starts with a slash."""

    def __init__(self, package: str) -> None:
        file = self._file = open(package + "/" + FILE_NAME, "rb")  # noqa: SIM115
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

    def open(self, path: str, mode: str) -> KeptOpen:
        """A compiled module says itself where it ends, and is read whole before the next is opened."""
        self._file.seek(self._start + self._places[key(path)])
        return KeptOpen(self._file)
