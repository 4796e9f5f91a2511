"""The host's end of the mirror link. It sends only bytes that the REPL ignores, so it can interrupt nothing."""

import base64
import json
import re
import time
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import NamedTuple

import serial

from reckoner.board.panel import PAGES
from reckoner.link import FIRST_PART, FIRST_TOKEN, HELLO, PACKET
from reckoner_tools.errors import Failure, UsageError
from reckoner_tools.remote.ports import one_port, open_port
from reckoner_tools.simulator.frame import Frame, Press, Score, read_status
from reckoner_tools.virtual.picture import WIDTH

CONNECTING = "Connecting…"
UNPLUGGED = "The Reckoner is unplugged. Plug it in again."
SILENT = "The Pico is not answering. Switch it off and on, or run: reckoner install"

_READ_S = 0.02
_RETRY_S = 0.5
_HELLO_S = 2
_SILENT_S = 5
_LONGEST_PACKET = 256
_TOKEN = re.compile(b"([%c-\xff])" % FIRST_TOKEN)


class Table(NamedTuple):
    """What a device tells the leaderboard."""

    label: str
    pupils: int
    scores: tuple[Score, ...]


class Mirror:
    def __init__(
        self, port: str | None, clock_s: Callable[[], float] = time.monotonic, read_s: float = _READ_S
    ) -> None:
        """Follow the device on `port`, or else whichever one Pico is connected."""
        self.rest_s = 0.0
        self._given = port
        self._clock_s = clock_s
        self._port: serial.Serial | None = None
        self._frame = Frame(notice=CONNECTING)
        self.seen = False
        self.table: Table | None = None
        self._read_s = read_s
        self._retry_s = clock_s()

    def connect(self) -> None:
        name = one_port(self._given)
        try:
            self._port = open_port(name, self._read_s)
        except Failure as failure:
            raise Failure(f"{name}: {failure}") from failure
        self._port.write_timeout = _RETRY_S
        self._unread = b""
        self._pages: list[bytes] = []
        self._heard_s = self._hello_s = self._clock_s()

    def close(self) -> None:
        if self._port:
            with suppress(OSError):
                self._port.close()
        self._port = self.table = None

    def advance(self, presses: Iterable[Press] = (), held: Collection[Press] = ()) -> Frame:
        """Presses are ignored, because a mirror only watches."""
        try:
            if not self._port and self._clock_s() >= self._retry_s:
                self._retry_s = self._clock_s() + _RETRY_S
                self.connect()
            if self._port:
                self._exchange(self._port)
        except (Failure, OSError) as error:
            self.close()
            # A lead that has come out needs no explaining, but a second Pico does.
            gone = self.seen and not isinstance(error, UsageError)
            self._frame = self._frame._replace(lamps=(), notice=UNPLUGGED if gone else f"Waiting: {error}")
        self.rest_s = 0 if self._port else _RETRY_S
        return self._frame

    def _exchange(self, port: serial.Serial) -> None:
        if self._clock_s() >= self._hello_s:
            self._hello_s = self._clock_s() + _HELLO_S
            port.write(bytes([HELLO]))
        received = port.read(1)
        while port.in_waiting and len(received) < 4096:
            received += port.read(port.in_waiting)
        *packets, rest = _TOKEN.split(self._unread + received)
        self._unread = rest[-_LONGEST_PACKET:]
        if packets:
            port.write(packets[-1])
            self._heard_s = self._clock_s()
            self._hello_s = self._heard_s + _HELLO_S
            for packet in packets[::2]:
                self._take(packet)
        elif self._clock_s() - self._heard_s > _SILENT_S:
            self._frame = self._frame._replace(lamps=(), notice=SILENT)

    def _take(self, packet: bytes) -> None:
        """Whatever the firmware printed comes before the packet's mark. A frame with a part missing is dropped."""
        _, marked, content = packet.rpartition(bytes([PACKET]))
        if not (marked and content):
            return
        part, body = content[0] - FIRST_PART, content[1:]
        pages = self._pages = self._pages if part else []
        with suppress(ValueError, TypeError):
            if part == len(pages) == PAGES:
                self._frame = Frame(b"".join(pages), *read_status(body))
                self.seen = True
            elif part == len(pages) + 1 == PAGES + 1:
                label, pupils, people = json.loads(body)
                self.table = Table(str(label), int(pupils), self._frame.scores[:people])
            elif part == len(pages) and len(page := base64.b64decode(body)) == WIDTH:
                pages.append(page)
