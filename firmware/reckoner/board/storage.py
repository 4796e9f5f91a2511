"""Saves, logs and the error log, in one folder. docs/saves.md gives the format.

Each save has two slots that are written in turn, so the last good copy is never the one being written.
"""

import io
import json
import os
import sys

from reckoner import HOME
from reckoner.shapes import LARGE, Damaged, check
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, BinaryIO, TypeVar

    T = TypeVar("T")

VERSION = 2  # one more than the number of steps in upgrades.py
FOLDER = "/saves"  # on the Pico
ERRORS = "errors.log"
ERRORS_BYTES = const(2048)
LOG_BYTES = const(16_384)  # a log that has passed this is set aside, in place of the one before

DAMAGED = "A save was damaged"
UNREAD = "Oops! A save won't open"
NEWER = "Save is too new"
FULL = "Full! Can't save"
FAILED = "Can't save"

_NO_SPACE = const(28)
_INLINE_BYTES = const(512)  # littlefs keeps a file of this size inside its folder, with no erase of its own


def slot_names(name: str) -> "tuple[str, str]":
    return name + ".0", name + ".1"


def log_names(name: str) -> "tuple[str, str, str]":
    """The older file, the one that grows, and the latest few entries."""
    return name + ".old", name + ".log", name + ".new"


def encode(data: object, sequence: int) -> bytes:
    header = '{"version": %d, "sequence": %d}' % (VERSION, sequence)
    return b"\n".join((header.encode(), _dumps(data).encode(), b""))  # which makes the fewest large copies


def decode(content: bytes, skip_header: bool = False) -> "Any":
    stream = io.BytesIO(content)  # which copies nothing, as a slice would
    if skip_header:
        stream.readline()
    try:
        return json.load(stream)
    except (ValueError, RuntimeError):  # the second is nesting that is too deep
        raise Damaged


def upgraded(name: str, data: "Any", written_as: int) -> "Any":
    """A save's data, or a log's entry, as this version holds it."""
    if written_as < VERSION:
        from reckoner.board.upgrades import STEPS

        for step in STEPS[written_as - 1 :]:
            data = step(name, data)
    return data


def _dumps(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


class Storage:
    """Trouble with the disk never raises. It adds a message to `problems`, once, for the app to pop and show."""

    def __init__(self, folder: str) -> None:
        self.problems: list[str] = []
        self.locked = False  # nothing is written while the supply is too low
        self._folder = folder
        self._reported: list[str] = []
        # The slot and sequence of each save's next copy, or None if a newer firmware wrote it.
        self._next: dict[str, tuple[int, int] | None] = {}

    def load(self, name: str, accept: "Callable[[Any], T]") -> "T | None":
        """What `accept` makes of the newest copy, brought up to date, for which it does not raise Damaged. Or None."""
        first, second = slot_names(name)
        copies = [self.read(first), self.read(second)]  # a comprehension would take more of the stack
        if copies == [None, None]:
            return None
        found = []
        for slot, copy in enumerate(copies):
            try:
                header = check(decode(copy[: copy.find(b"\n")]), {}) if copy else {}
                written_as = check(header.get("version"), LARGE)
                if written_as > VERSION:
                    self._next[name] = None
                    self.report(NEWER)
                    return None
                if copy and written_as:
                    found.append((check(header.get("sequence"), LARGE), slot, written_as, copy))
            except Damaged:
                pass
        found.sort(reverse=True)
        sequence = found[0][0] + 1 if found else 1
        self._next[name] = 0, sequence
        if not found:
            self.report(DAMAGED)
        for _, slot, written_as, copy in found:
            try:
                if not copy.endswith(b"\n"):
                    raise Damaged
                value = accept(upgraded(name, decode(copy, True), written_as))
                self._next[name] = 1 - slot, sequence
                return value
            except Damaged:
                self.report(DAMAGED)
            except Exception as error:
                # The fault is ours, so the copy is kept for a firmware that can read it.
                self.log_error(error)
                self.write(name + ".kept", copy)
                self.report(UNREAD)
        return None

    def is_older(self, name: str) -> bool:
        """Whether a save has been written, but never by this version."""
        copies = [copy for slot in slot_names(name) if (copy := self.read(slot))]
        return bool(copies) and not any(copy.startswith(b'{"version": %d,' % VERSION) for copy in copies)

    def save(self, name: str, data: object) -> bool:
        """Store JSON data, and say whether that worked."""
        if name not in self._next:
            self.load(name, lambda data: data)
        place = self._next.get(name, (0, 1))
        if place is None:
            return False
        slot, sequence = place
        if not self.write(slot_names(name)[slot], encode(data, sequence)):
            return False
        self._next[name] = 1 - slot, sequence + 1
        return True

    def append(self, name: str, entries: "Sequence[object]", room: int = 1) -> bool:
        """Add JSON entries to a log, which only a computer reads. It is set aside past `room` times the usual size.

        Adding to a long file always costs an erase, so entries gather in a short one first.
        """
        older, newer, latest = log_names(name)
        lines = "".join(["\n[%d,%s]" % (VERSION, _dumps(entry)) for entry in entries]).encode()
        lines = (self.read(latest) or b"") + lines
        if entries and len(lines) <= _INLINE_BYTES:
            return self.write(latest, lines)
        self._set_aside(newer, older, room * LOG_BYTES)
        return self.write(newer, lines, "ab") and self.write(latest, b"")

    def _set_aside(self, newer: str, older: str, size: int) -> None:
        try:
            if os.stat(self._path(newer))[6] > size and not self.locked:
                if self.write(older, b""):
                    os.remove(self._path(older))  # Windows renames over nothing
                os.rename(self._path(newer), self._path(older))
        except OSError:
            pass  # there is no log yet

    def open_table(self, name: str) -> "BinaryIO":
        return open(HOME + "/data/" + name, "rb")

    def log_error(self, error: Exception) -> str:
        """Add a traceback to the error log, and return it. The oldest lines make way, and a repeat costs no flash."""
        text = io.StringIO()
        if sys.implementation.name == "micropython":
            sys.print_exception(error, text)  # type: ignore[attr-defined]
        else:
            import traceback

            traceback.print_exception(error, file=text)
        entry = (text.getvalue().rstrip() + "\n\n").encode()[-ERRORS_BYTES:]
        log = self.read(ERRORS) or b""
        if not log.endswith(entry):
            log += entry
            if len(log) > ERRORS_BYTES:
                log = log[log.index(b"\n", len(log) - ERRORS_BYTES - 1) + 1 :]
            self.write(ERRORS, log)
        return text.getvalue()

    def read(self, file_name: str) -> "bytes | None":
        try:
            with open(self._path(file_name), "rb") as file:
                size = file.seek(0, 2)  # or MicroPython would grow its buffer step by step
                file.seek(0)
                return file.read(size)
        except OSError:
            return None

    def write(self, file_name: str, content: bytes, how: str = "wb") -> bool:
        if self.locked:
            return False
        try:
            try:
                os.stat(self._folder)
            except OSError:
                os.mkdir(self._folder)
            with open(self._path(file_name), how) as file:
                file.write(content)
        except OSError as error:
            self.report(FULL if error.errno == _NO_SPACE else FAILED)
            return False
        return True

    def report(self, problem: str) -> None:
        if problem not in self._reported:
            self._reported.append(problem)
            self.problems.append(problem)

    def _path(self, file_name: str) -> str:
        return self._folder + "/" + file_name
