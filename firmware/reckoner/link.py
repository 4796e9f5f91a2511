"""The device's end of the mirror link, which shares the USB serial port with the REPL.

MicroPython's `write` waits up to 500 ms for room in a 256-byte queue, and `poll` promises room for only one byte. So
each packet ends with a token, and the next is sent only once the host has echoed it, which proves the queue empty.
"""

import json
from binascii import b2a_base64

from reckoner.board.panel import PAGES
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from reckoner.ui.app import App

# The REPL ignores all of these bytes, and no token occurs in UTF-8.
HELLO = const(0x12)
PACKET = const(0x1E)
FIRST_TOKEN = const(0xF8)
FIRST_PART = const(0x30)  # digits, so that a terminal which echoes a packet cannot type Ctrl-C

_PATIENCE = const(25)  # how many turns the loop hurries for


def status(app: "App") -> str:
    """JSON for the mask of lit lamps, and each player's seat, name and score. Eight players take 183 bytes at most."""
    game = app.game
    seats = game.seats if game else ()
    players = [[seat, game.name(player)[:11], game.scores[player]] for player, seat in enumerate(seats) if game]
    return json.dumps([app.lamps, players], separators=(",", ":"))


def identity(app: "App") -> str:
    """JSON for the label, how many pupils share the device, and how many of the players count for the leaderboard."""
    game = app.game
    return json.dumps([app.label, app.pupils, game.people if game and game.lesson == app.limits.lesson else 0])


class Link:
    """`select` is MicroPython's module, and the streams are binary."""

    def __init__(self, select: "Any", incoming: "Any", outgoing: "Any") -> None:
        self.hurry = 0  # not 0 while more input is likely, so that the loop's next turn comes soon
        self._incoming = incoming
        self._outgoing = outgoing
        self._readable = select.poll()
        self._readable.register(incoming, select.POLLIN)
        self._writable = select.poll()
        self._writable.register(outgoing, select.POLLOUT)
        self._token = FIRST_TOKEN
        self._asked = self._stale = False
        self._part = self._lamps = 0

    def serve(self, app: "App", drawn: bool = False) -> None:
        """Send one packet at most, and never wait."""
        if drawn or app.lamps != self._lamps:
            self._lamps = app.lamps
            self._stale = True
        for _ in self._readable.ipoll(0):
            self._hear(self._incoming.read(1)[0])
        if self._asked and (self._stale or self._part):
            self._send_part(app)
        elif self.hurry:
            self.hurry -= 1

    def _hear(self, byte: int) -> None:
        # Unread input would block Ctrl-C once 512 bytes had piled up.
        self.hurry = 2
        if byte == self._token:
            self._asked = True
        elif byte == HELLO:
            self._part = 0
            self._stale = True
            for _ in self._writable.ipoll(0):
                self._send(b"")
        elif byte < FIRST_TOKEN:
            # Somebody else has the port.
            self._asked = False

    def _send_part(self, app: "App") -> None:
        """A frame is the pages, the status and the identity. If the screen changes on the way, another follows."""
        part = self._part
        if not part:
            self._stale = False
        self._part = (part + 1) % (PAGES + 2)
        if part < PAGES:
            body = b2a_base64(app.canvas.pixels[part * 128 : part * 128 + 128])
        else:
            body = (status if part == PAGES else identity)(app).encode()
        self._send(bytes((PACKET, FIRST_PART + part)) + body)

    def _send(self, packet: bytes) -> None:
        self._asked = False
        self.hurry = _PATIENCE if self._stale or self._part else 0
        self._token = self._token + 1 & 7 | FIRST_TOKEN
        self._outgoing.write(packet + bytes((self._token,)))
