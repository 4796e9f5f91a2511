"""The little of the .mpy format that the bundle needs: the table of names that follows a four-byte header."""

import io
from collections.abc import Iterable

_HEADER_BYTES = 4


def names_in(module: bytes) -> list[bytes]:
    """Those that the module spells out, which are the ones that MicroPython does not already know."""
    return _table(module)[2]


def with_names(module: bytes, names: Iterable[bytes]) -> bytes:
    """The module with more names at the end of its table."""
    count, start, _, end = _table(module)
    added = [_number(len(name) << 1) + name + b"\0" for name in names]
    return module[:_HEADER_BYTES] + _number(count + len(added)) + module[start:end] + b"".join(added) + module[end:]


def _table(module: bytes) -> tuple[int, int, list[bytes], int]:
    """The count of names, where that number ends, the names, and where they end."""
    file = io.BytesIO(module)
    file.seek(_HEADER_BYTES)
    count, start = _read_number(file), file.tell()
    _read_number(file)  # how many constants there are
    names = []
    for _ in range(count):
        size = _read_number(file)
        if not size & 1:
            names.append(file.read((size >> 1) + 1)[:-1])
    return count, start, names, file.tell()


def _read_number(file: io.BytesIO) -> int:
    """Seven bits a byte, the highest first, with the top bit set on all but the last."""
    number = 0
    while (byte := file.read(1)[0]) & 0x80:
        number = (number | byte & 0x7F) << 7
    return number | byte


def _number(number: int) -> bytes:
    encoded = [number & 0x7F]
    while number := number >> 7:
        encoded.insert(0, number & 0x7F | 0x80)
    return bytes(encoded)
