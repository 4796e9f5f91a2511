"""Hands on a virtual board: key scripts and single presses, the same whichever processor runs the firmware."""

from reckoner import keys
from reckoner.board import pins
from reckoner.board.buzzers import HAMMER_MS
from reckoner_tools.virtual.board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LONGEST_WAIT_S = 86_400
TAP_US = 40_000
_HOLD_US = 700_000
_BUSY_LIMIT_US = 120_000_000
_KEYS = {key: key for key in keys.DIGITS + "+-*/()="}
_KEYS.update({"root": keys.ROOT, "del": keys.DEL, "menu": keys.MENU, "ok": keys.OK, "clear": keys.CLEAR})
_KEYS.update({label.lower(): key for key, label in keys.LABELS.items()})
_PLAYERS = {"buzz%d" % (index + 1): index + 1 for index in range(len(pins.BUZZERS))}


def parse(script: str) -> "list[str | int | float]":
    """A script's words as keys (str), players who buzz (int) and seconds to wait (float)."""
    actions: list[str | int | float] = []
    for word in script.lower().replace(",", " ").split():
        if word in _KEYS:
            actions.append(_KEYS[word])
        elif word in _PLAYERS:
            actions.append(_PLAYERS[word])
        elif word.startswith("wait:"):
            try:
                seconds = float(word[len("wait:") :])
            except ValueError:
                seconds = -1
            if not 0 <= seconds <= LONGEST_WAIT_S:
                raise ValueError("'%s' needs a number of seconds from 0 to %d" % (word, LONGEST_WAIT_S))
            actions.append(seconds)
        else:
            raise ValueError(
                "'%s' is not a key: use single digits, + - * / ( ), root, del, clear, menu, ok, buzz1 to buzz6 "
                "and wait:SECONDS, with spaces between" % word
            )
    return actions


class Controls:
    """Keys are the characters of reckoner.keys, and players are numbered from 1."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._rested_us: dict[int, int] = {}

    @property
    def now_us(self) -> int:
        raise NotImplementedError

    def run(self, duration_us: int) -> None:
        """Let the firmware run for at least this long."""
        raise NotImplementedError

    def after(self, delay_us: int, event: "Callable[[], None]") -> None:
        """Have `event` change the board at an exact moment of a later `run`, whatever the firmware is doing."""
        raise NotImplementedError

    def text(self) -> str:
        """The screen as text."""
        raise NotImplementedError

    def busy(self) -> bool:
        """Whether the app is keeping the player waiting, for a job or for a save."""
        raise NotImplementedError

    def power_cycle(self) -> None:
        """Cut the power without warning and boot again, with any keys that are down still held."""
        raise NotImplementedError

    def key_down(self, key: str, after_us: int = 0) -> None:
        self.after(after_us, lambda: self.board.keys_down.add(key))

    def key_up(self, key: str, after_us: int = 0) -> None:
        self.after(after_us, lambda: self.board.keys_down.discard(key))

    def buzzer_down(self, player: int, after_us: int = 0) -> None:
        self.after(after_us, lambda: self.board.buzzers_down.add(player))

    def buzzer_up(self, player: int, after_us: int = 0) -> None:
        self.after(after_us, lambda: self.board.buzzers_down.discard(player))

    def wait(self, seconds: float) -> None:
        self.run(round(seconds * 1_000_000))

    def press(self, script: str) -> None:
        """Play a script such as "ok 1 + root buzz2 wait:5", letting the app finish after each word."""
        for action in parse(script):
            if isinstance(action, str):
                self._tap(action)
            elif isinstance(action, int):
                self._buzz(action)
            else:
                self.wait(action)
            self.settle()

    def settle(self) -> None:
        """Run until the app is not busy."""
        deadline_us = self.now_us + _BUSY_LIMIT_US
        while self.busy():
            if self.now_us > deadline_us:
                raise RuntimeError("the firmware has been busy for two minutes")
            self.run(5000)

    def pixels(self) -> bytes:
        return self.board.panel.pixels()

    def lit_lamps(self) -> "list[int]":
        return self.board.lit_lamps()

    @property
    def tones(self) -> "list[int]":
        """The pitch of each note heard so far. `board.hertz` is the one sounding now."""
        return self.board.tones

    def _tap(self, key: str) -> None:
        key, down_us = (keys.DEL, _HOLD_US) if key == keys.CLEAR else (key, TAP_US)
        self.key_down(key)
        self.key_up(key, down_us)
        self.run(down_us + TAP_US)

    def _buzz(self, player: int) -> None:
        # A scripted player does not hammer: they pause after their own last press for as long as the buzzers ask.
        self.run(max(0, self._rested_us.get(player, 0) - self.now_us))
        self._rested_us[player] = self.now_us + HAMMER_MS * 1000 + TAP_US
        self.buzzer_down(player)
        self.buzzer_up(player, TAP_US)
        self.run(2 * TAP_US)
