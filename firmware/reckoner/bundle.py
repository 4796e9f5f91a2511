"""On a Pico, the compiled modules are in one file, which is mounted as a folder to import them from.

littlefs takes about 4 ms to find a file, and an import looks four times, which would be most of the time that it takes.
The file starts with two bytes that give the size of its index. The index has a `key` and then three bytes of offset
for each module's dotted name, for each package's (whose offset is 0), and for each of the loader's lists. Such a list
is two bytes of size, and then names with spaces between them. Numbers have their highest byte first.
"""

import io
import os
import sys
from binascii import crc32

from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from io import BufferedReader
    from typing import Any

FILE_NAME = "modules.bin"
FOLDER = "/m"
_STAND_IN = "reckoner._"
_BUFFER_SIZE = const(11)  # the request that asks how much to read at a time
_CHUNK_BYTES = const(255)


def key(name: bytes) -> bytes:
    """This takes far less room than the name."""
    return crc32(name).to_bytes(4, "big")


def _module_at(path: str) -> bytes:
    return b"reckoner" + path.encode().replace(b".mpy", b"").replace(b"/", b".")


class KeptOpen(io.IOBase):
    """A file that ignores being closed. A new one for each module would leave a gap of 1 KB beside its code."""

    def __init__(self, file: "BufferedReader") -> None:
        self.readinto = file.readinto

    def ioctl(self, request: int, argument: int) -> int:
        return _CHUNK_BYTES if request == _BUFFER_SIZE else 0


class Bundle:
    """As much of a MicroPython filesystem as importing needs. Each path starts with a slash."""

    def __init__(self, package: str) -> None:
        self._path = package + "/" + FILE_NAME
        self._index = b""
        self._file: Any = None
        os.mount(self, FOLDER)  # type: ignore[attr-defined]

    def needs(self, statement: str) -> list[str]:
        self._seek(statement.encode())
        return self._read().decode().split()

    def load(self, name: str) -> None:
        """Import a module whose own imports are loaded, by way of a stand-in's name.

        By its own name, MicroPython would keep its path for good.
        """
        if self._seek(name.encode()):
            del __import__(_STAND_IN)._
            sys.modules[name] = sys.modules.pop(_STAND_IN)
        else:
            __import__(name)

    def close(self) -> None:
        """Let go of the file and its index, which take over 2 KB, until the next import."""
        if self._index:
            self._file.close()
            self._index, self._file = b"", None  # `del` would leave a pointer to it

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def ilistdir(self, path: str) -> "Iterator[object]":
        return iter(())

    def stat(self, path: str) -> tuple[int, ...]:
        """A compiled module is taken to be there, since a look-up takes time and opening it makes one."""
        if path.endswith(".py") or "__init__" in path or path == "/_":
            raise OSError(2)
        return (0x8000 if path.endswith(".mpy") or self._seek(_module_at(path)) else 0x4000,) + (0,) * 9

    def open(self, path: str, mode: str) -> KeptOpen:
        """A compiled module says itself where it ends, and is read whole before the next is opened."""
        if path != "/_.mpy":
            self._seek(_module_at(path))
        return KeptOpen(self._file)

    def _seek(self, name: bytes) -> int:
        if not self._index:
            self._file = open(self._path, "rb")  # noqa: SIM115
            self._index = self._read()
        at = self._index.find(key(name))
        if at < 0:
            raise OSError(2)
        offset: int = self._file.seek(int.from_bytes(self._index[at + 4 : at + 7], "big"))
        return offset

    def _read(self) -> bytes:
        return bytes(self._file.read(int.from_bytes(self._file.read(2), "big")))
