"""Everything that there is to see and hear at one moment."""

import json
from typing import NamedTuple, TypeAlias

from reckoner.board import pins

PLAYERS = range(1, len(pins.BUZZERS) + 1)

Press: TypeAlias = str | int  # a key of reckoner.keys, or the player whose buzzer it is


class Score(NamedTuple):
    player: int
    name: str
    points: int


class Standing(NamedTuple):
    """A row of the leaderboard."""

    place: int
    table: str
    pupils: str
    points: str
    connected: bool


class Frame(NamedTuple):
    pixels: bytes = bytes(1024)
    lamps: tuple[int, ...] = ()
    scores: tuple[Score, ...] = ()
    text: str = ""
    down: frozenset[Press] = frozenset()
    hertz: int = 0
    duty: float = 0.0
    notice: str = ""  # from the computer, not the firmware
    standings: tuple[Standing, ...] | None = None  # a leaderboard, shown in place of all but the notice


def read_status(status: str | bytes) -> tuple[tuple[int, ...], tuple[Score, ...]]:
    """The lit lamps and the scores in what `reckoner.link.status` wrote."""
    lamps, scores = json.loads(status)
    lit = tuple(player for player in PLAYERS if lamps >> player - 1 & 1)
    return lit, tuple(Score(seat + 1, name, points) for seat, name, points in scores)


class Look(NamedTuple):
    """What the firmware means to show. Its Panel and Turn 180° settings cannot spoil this, as they would the glass."""

    pixels: bytes
    text: str
    status: str
    code_waits: bool  # a game is on that the given game code did not deal
    asleep: bool

    def frame(self) -> Frame:
        return Frame() if self.asleep else Frame(self.pixels, *read_status(self.status), self.text)
