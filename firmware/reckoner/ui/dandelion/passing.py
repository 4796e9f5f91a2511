"""Passing it round: each plays as in solo, and between turns the screen shows only whose turn it is."""

from reckoner import keys
from reckoner.engine.dandelion.game import READY, SCORING
from reckoner.engine.dandelion.passing import Passing
from reckoner.ui import tunes
from reckoner.ui.dandelion import solo
from reckoner.ui.dandelion.ready import Ready
from reckoner.ui.dandelion.round import round_name
from reckoner.ui.screen import Activity, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next


def screen(app: "App", game: Passing) -> Screen:
    if game.phase == READY:
        return Ready(app, game, game.name(0) + " first. No peeking!")
    return Handover(app, game) if game.phase == SCORING else solo.screen(app, game)


ACTIVITY = Activity(Passing, screen)


class Handover(Screen):
    """The player's own number starts their turn, since one OK too many would show it to the player before."""

    def __init__(self, app: "App", game: Passing) -> None:
        super().__init__(app)
        self._game = game
        app.notice("")  # it would tell of the last working

    def on_key(self, key: str) -> "Next":
        if key != keys.DIGITS[self._game.player + 1]:
            return None
        self._game.carry_on()
        self.app.tune = tunes.START
        return self.app.play()

    def draw(self, canvas: "Canvas") -> None:
        game = self._game
        canvas.header(round_name(game))
        canvas.centre("Pass it to", 16)
        canvas.centre(game.name(game.player), 28, scale=2)
        canvas.footer("[%d] start my clock" % (game.player + 1))
