"""Proof puzzles."""

from reckoner import keys
from reckoner.engine.expression import pretty
from reckoner.engine.proof.puzzle_game import PUZZLES, Puzzles
from reckoner.ui import tunes
from reckoner.ui.canvas import BODY
from reckoner.ui.menus import confirm
from reckoner.ui.proof.cards import Equation
from reckoner.ui.screen import Activity, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next


def screen(app: "App", game: Puzzles) -> Screen:
    return Solution(app, game) if game.closed else Puzzle(app, game)


ACTIVITY = Activity(Puzzles, screen)


class Puzzle(Equation):
    def __init__(self, app: "App", game: Puzzles) -> None:
        super().__init__(app, game)
        self.game = game

    def command(self, key: str) -> "Next":
        if key == "+":
            return confirm(self, "Skip this puzzle?", "It will score nothing.", self.game.skip)
        return self.game.give_hint() if key == keys.HINT else super().command(key)

    def submit(self) -> "Next":
        return self.app.after(self.game.submit())

    def notes(self) -> list[str]:
        return ["%d of %d" % (self.game.index + 1, PUZZLES), "Use %d" % self.game.rules.min_cards, "cards"]

    def draw(self, canvas: "Canvas") -> None:
        self.draw_claim(canvas, self.game.grid)
        self.draw_keys(canvas, "skip")


class Solution(Screen):
    def __init__(self, app: "App", game: Puzzles) -> None:
        super().__init__(app)
        self._game = game
        self.tune = tunes.GREAT if game.solved else None

    def on_key(self, key: str) -> "Next":
        if key != keys.OK:
            return None
        self._game.move_on()
        return self.app.play()

    def draw(self, canvas: "Canvas") -> None:
        game = self._game
        canvas.header("Solved!" if game.solved else "One answer", "%d of %d solved" % (game.scores[0], game.index))
        canvas.sum(pretty(game.closed), BODY + 10)
        canvas.footer("[OK] next")
