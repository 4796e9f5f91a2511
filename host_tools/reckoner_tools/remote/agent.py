"""Runs on the Pico, sent to its raw REPL and never stored there. Each result must print as a literal."""

import binascii
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_writing: "dict[str, BinaryIO]" = {}


def kind(path: str) -> "str | None":
    try:
        return "folder" if os.stat(path)[0] & 0x4000 else "file"
    except OSError:
        return None


def survey(paths: list[str]) -> "dict[str, tuple[int, int] | None]":
    """Everything at and under these paths: a file's size and CRC-32, or None for a folder."""
    found: dict[str, tuple[int, int] | None] = {}
    buffer = memoryview(bytearray(4096))
    while paths:
        path = paths.pop()
        # Looking a path up is the slow part, so each is tried as a file without asking what it is.
        try:
            with open(path, "rb") as file:
                size = crc = 0
                while count := file.readinto(buffer):
                    size += count
                    crc = binascii.crc32(buffer[:count], crc)
            found[path] = size, crc
        except OSError:
            what = kind(path)
            if what == "folder":
                found[path] = None
                paths += [path + "/" + name for name in os.listdir(path)]
            elif what:
                found[path] = 0, -1  # a file that cannot be read, and so matches none
    return found


def read(path: str, limit: int) -> "bytes | None":
    """The start of a file, or None if there is no such file."""
    if kind(path) != "file":
        return None
    with open(path, "rb") as file:
        return file.read(min(limit, os.stat(path)[6]))


def read_part(path: str, start: int, size: int) -> bytes:
    with open(path, "rb") as file:
        file.seek(start)
        return binascii.b2a_base64(file.read(size))


def files_in(path: str) -> list[str]:
    return os.listdir(path) if kind(path) == "folder" else []


def write(path: str, base64: bytes, last: bool) -> None:
    """Write the next part of a file. littlefs shows none of it until the last."""
    if path not in _writing:
        _writing[path] = open(path, "wb")  # noqa: SIM115
    _writing[path].write(binascii.a2b_base64(base64))
    if last:
        _writing.pop(path).close()


def remove(path: str) -> None:
    (os.rmdir if kind(path) == "folder" else os.remove)(path)


def make_folder(path: str) -> None:
    if not kind(path):
        os.mkdir(path)
