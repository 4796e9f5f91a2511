"""One device's saves, wherever they are kept, read as the firmware reads them."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from reckoner.board.storage import DAMAGED, NEWER, VERSION, Storage, decode, log_names, slot_names, upgraded
from reckoner.shapes import LARGE, Damaged, check
from reckoner_tools.errors import Failure
from reckoner_tools.web import saves_file

_MOST_BYTES = 1 << 20  # many times the largest file that a device writes
# As the page names a download. A school's site may put more in front, and a browser a number after.
_DOWNLOAD = re.compile(r"reckoner-(?:saves|(.+))-\d{4}(?:-\d\d){4}")


class Identity(NamedTuple):
    """The save named "device", which only the computer writes."""

    label: str = ""
    contest: bool = False


class Saves(Storage):
    """`read_file` gives a file's contents by its name, or None.

    `signed` is the name that a pupil typed to download them from the page, which may be empty. It is None for a device.
    """

    def __init__(self, read_file: Callable[[str], bytes | None], signed: str | None = None) -> None:
        super().__init__("")
        self.signed = signed
        self._read_file = read_file

    def read(self, file_name: str) -> bytes | None:
        return self._read_file(file_name)

    def write(self, file_name: str, content: bytes, how: str = "wb") -> bool:
        raise Failure("these saves can only be read")

    def log_error(self, error: Exception) -> str:
        raise error

    def report(self, problem: str) -> None:
        if problem == NEWER:
            raise Failure("a newer Reckoner wrote its saves. Update Reckoner on this computer.")
        super().report(problem)

    def identity(self) -> Identity:
        def accept(stored: Any) -> Identity:
            label = check(stored, {}).get("label")
            plain = "".join(filter(str.isprintable, label)) if isinstance(label, str) else ""
            return Identity(plain, bool(stored.get("contest")))

        return self.load("device", accept) or Identity()

    def entries(self, name: str) -> list[Any]:
        """A log's entries, oldest first and up to date. A damaged line costs only itself."""
        entries = []
        for line in b"\n".join(self.read(file_name) or b"" for file_name in log_names(name)).splitlines():
            try:
                if line.strip():
                    pair = check(decode(line), [])
                    written_as, entry = pair if len(pair) == 2 else (None, None)
                    if check(written_as, LARGE) > VERSION:
                        self.report(NEWER)
                    entries.append(upgraded(name, entry, pair[0]))
            except Damaged:
                self.report(DAMAGED)
        return entries


def places_in(path: Path) -> list[Path]:
    """The path itself, or else the files from the page and the folders of saves that were gathered in it."""
    if not path.is_dir() or _holds_saves(path):
        return [path]
    inside = [each for each in path.glob("[!.]*") if each.suffix.lower() == ".json" or _holds_saves(each)]
    return sorted(inside) or [path]


def _holds_saves(folder: Path) -> bool:
    names = ("settings", "game", "records", "device")
    return any((folder / slot).exists() for name in names for slot in slot_names(name))


def saves_at(path: Path) -> Saves:
    """The saves in a folder such as `play --saves` keeps, or in a file that was downloaded from the page."""
    if path.is_file():
        download = _DOWNLOAD.search(unicodedata.normalize("NFC", path.stem))
        return Saves(_unpacked(path).get, " ".join((download[1] or "").split()) if download else None)
    if not path.is_dir():
        raise Failure("it is not a folder or a file" if path.exists() else "there is no such folder or file")
    if not _holds_saves(path):
        raise Failure("it holds no saves. Name the folder that has files such as settings.0, or the page's files")

    def read_file(file_name: str) -> bytes | None:
        try:
            with (path / file_name).open("rb") as file:
                return file.read(_MOST_BYTES)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise Failure(f"cannot read {file_name}: {error.strerror}") from error

    return Saves(read_file)


def _unpacked(path: Path) -> dict[str, bytes]:
    try:
        if path.stat().st_size > saves_file.MOST_BYTES:
            raise ValueError(saves_file.TOO_LARGE)
        return saves_file.unpack(path.read_text("utf-8-sig", errors="replace"))
    except OSError as error:
        raise Failure(f"cannot read it: {error.strerror}") from error
    except ValueError as error:
        raise Failure(f"it {error}") from error
