"""Typing a plain number: a game code, a corrected score or a count of players."""

from reckoner import keys
from reckoner.engine import limits
from reckoner.engine.expression import Refusal
from reckoner.ui.canvas import BODY, FOOTER
from reckoner.ui.screen import Screen
from reckoner.ui.text import BIG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from reckoner.engine.game import Game
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next


def edited(digits: str, key: str, most: int) -> str:
    """Digits after a key that may add one, delete one or clear them."""
    if key.isdigit():
        if len(digits) == most:
            raise Refusal("That's all: press OK")
        return digits + key
    return "" if key == keys.CLEAR else digits[:-1] if key == keys.DEL else digits


def correction_keys(game: "Game", words: str) -> str:
    """What a footer says of correcting scores."""
    allowed = game.most_for(0) and game.limits.allows(limits.TYPED_SCORES)
    return " [1-%d] %s" % (game.seats[-1] + 1, words) if allowed else ""


def correction(back: Screen, game: "Game", key: str) -> "Next":
    """If the key is a player's number, the screen that takes their right score."""
    seat = keys.DIGITS.find(key) - 1
    if seat not in game.seats:
        return None
    player = game.seats.index(seat)
    if not game.most_for(player):
        return None
    game.limits.check(limits.TYPED_SCORES)

    def correct(digits: str) -> "Next":
        if not digits:
            return back
        game.correct(player, int(digits))
        return back.app.play()

    prompt = "%s has %d in all. Type the right total." % (game.name(player), game.scores[player])
    return Number(back, "Fix a score", prompt, 3, correct)


class Number(Screen):
    """`then` gets the digits, and may refuse them. A number of one digit needs no OK."""

    def __init__(self, back: Screen, title: str, prompt: str, most: int, then: "Callable[[str], Next]") -> None:
        super().__init__(back.app, back)
        self._title, self._prompt, self._most, self._then = title, prompt, most, then
        self._digits = ""

    def on_key(self, key: str) -> "Next":
        if key == keys.DEL and not self._digits:
            return self.back
        if self._most == 1 and key.isdigit():
            return self._then(key)
        if key == keys.OK:
            return self._then(self._digits)
        self._digits = edited(self._digits, key, self._most)
        return None

    def draw(self, canvas: "Canvas") -> None:
        canvas.header(self._title)
        canvas.paragraph(self._prompt, BODY + 1)
        canvas.centre(self._digits + "_" * (self._most - len(self._digits)), FOOTER - 14, BIG)
        canvas.footer("[DEL] back" if self._most == 1 else "[OK] done [DEL] back")
