"""Asking which player at a table wants a hint."""

from reckoner import keys
from reckoner.engine import limits
from reckoner.ui.canvas import BODY, LINE
from reckoner.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from reckoner.engine.game import Game
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next


class WhoAsks(Screen):
    """The keypad is shared, so the device cannot tell. `then` gets the player."""

    def __init__(self, back: Screen, game: "Game", then: "Callable[[int], Next]") -> None:
        game.limits.check(limits.HELP)
        super().__init__(back.app, back)
        self._game, self._then = game, then

    def on_press(self, seat: int, behind_us: int) -> "Next":
        return self._then(self._game.seats.index(seat)) if seat in self._game.seats else None

    def on_key(self, key: str) -> "Next":
        return self.back if key == keys.DEL else self.on_press(keys.DIGITS.find(key) - 1, -1)

    def draw(self, canvas: "Canvas") -> None:
        canvas.header("Who wants the hint?")
        for player, seat in enumerate(self._game.seats):
            label = "[%d] %s" % (seat + 1, self._game.name(player))
            canvas.text(label, player % 2 * 64, BODY + 2 + player // 2 * (LINE + 2))
        canvas.text("In a tie, fewer hints win.", 0, 46)
        # With real cards the race goes on meanwhile, so a buzz is a claim.
        canvas.footer("Your number, or [DEL] back" if self._game.in_plain_view else "Buzz if it's you [DEL] back")
