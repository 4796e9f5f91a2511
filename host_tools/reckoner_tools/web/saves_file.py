"""A folder of saves as one file, which is also what the browser stores. docs/browser.md gives the format."""

import json
from binascii import a2b_base64, b2a_base64, crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 1
MOST_BYTES = 2_000_000  # more than a Pico's whole disk, and within what browsers let a page store
MOST_FILES = 1000
TOO_LARGE = "is too large to be a Reckoner saves file"
_NOT_OURS = "is not a saves file from the Reckoner page"
_DAMAGED = "is a damaged saves file: download it again"
_MARK = "reckoner-saves"
_MOST_NESTED = 8
_NAME_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789._-"


def pack(files: "dict[str, bytes]") -> str:
    encoded = {name: b2a_base64(content).decode().strip() for name, content in files.items()}
    return '{"%s": %d, "crc32": %d, "files": %s}\n' % (_MARK, VERSION, _checksum(files), json.dumps(encoded))


def unpack(text: str) -> "dict[str, bytes]":
    """Raises ValueError, whose text follows the file's name to say what is wrong with it."""
    if len(text) > MOST_BYTES:
        raise ValueError(TOO_LARGE)
    if _MARK not in text:
        raise ValueError(_NOT_OURS)
    try:
        # Deep nesting would overflow CPython's parser.
        saved: Any = json.loads(text) if text.count("[") + text.count("{") <= _MOST_NESTED else None
        newer = saved[_MARK] > VERSION
        files = {} if newer else _files(saved["files"])
        whole = newer or saved["crc32"] == _checksum(files)
    except (ValueError, TypeError, KeyError, AttributeError):
        raise ValueError(_DAMAGED)
    if newer:
        raise ValueError("was saved by a newer Reckoner")
    if not whole:
        raise ValueError(_DAMAGED)
    return files


def _files(encoded: "dict[str, str]") -> "dict[str, bytes]":
    if len(encoded) > MOST_FILES or not all(_is_plain(name) for name in encoded):
        raise ValueError
    return {name: a2b_base64(content) for name, content in encoded.items()}


def _is_plain(name: str) -> bool:
    """Whether it can only name a file inside the folder."""
    return 0 < len(name) <= 64 and name[0] != "." and all(letter in _NAME_LETTERS for letter in name.lower())


def _checksum(files: "dict[str, bytes]") -> int:
    checksum = 0
    for name in sorted(files):
        checksum = crc32(files[name], crc32(name.encode(), checksum))
    return checksum
