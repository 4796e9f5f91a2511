"""Before a round: its title, and the rules in force."""

from reckoner import keys
from reckoner.engine.dandelion.rules import ROUNDS
from reckoner.ui import tunes
from reckoner.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.dandelion.game import Dandelion
    from reckoner.engine.jobs import Job
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next


def begin(app: "App", game: "Dandelion") -> "Job[Next]":
    yield from game.begin()
    app.tune = tunes.START
    return app.play()


class Ready(Screen):
    def __init__(self, app: "App", game: "Dandelion", note: str = "") -> None:
        """`note` says how the round is played, in place of its clock."""
        super().__init__(app)
        self._game, self._note = game, note

    def on_key(self, key: str) -> "Next":
        return begin(self.app, self._game) if key == keys.OK else None

    def draw(self, canvas: "Canvas") -> None:
        game = self._game
        tree, colour = ROUNDS[game.round]
        canvas.header("Round %d of %d" % (game.round + 1, game.options["rounds"]), "Code %06d" % game.code)
        names = game.rules.names()
        if names:
            half = (len(names) + 1) // 2
            for line, words in enumerate(([tree, colour], names[:half], names[half:])):
                canvas.centre(", ".join(words), 12 + 10 * line)
        else:
            canvas.centre(tree, 15, scale=2)
            canvas.centre(colour, 33)
        seconds = game.options["target_seconds"]
        canvas.centre(self._note or ("One clock: %d s a target" % seconds if seconds else "No clock"), 43)
        canvas.footer("[OK] start [MENU] help")
