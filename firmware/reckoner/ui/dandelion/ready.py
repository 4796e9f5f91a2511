"""Before a round: its title, or typing the real cubes."""

from reckoner import keys
from reckoner.engine.dandelion.rules import ROUNDS
from reckoner.ui import tunes
from reckoner.ui.dandelion.cubes import TypeCubes, round_name
from reckoner.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.dandelion.game import Dandelion
    from reckoner.engine.jobs import Job
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next


def _begin(app: "App", game: "Dandelion") -> "Job[Next]":
    yield from game.begin()
    app.tune = tunes.START
    return app.play()


class Ready(Screen):
    def __init__(self, app: "App", game: "Dandelion") -> None:
        super().__init__(app)
        self._game = game

    def on_key(self, key: str) -> "Next":
        return _begin(self.app, self._game) if key == keys.OK else None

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
        canvas.centre("One clock: %d s a target" % seconds if seconds else "No clock", 43)
        canvas.footer("[OK] start [MENU] help")


class RealCubes(TypeCubes):
    def __init__(self, app: "App", game: "Dandelion") -> None:
        super().__init__(app, None, round_name(game), game.options["cubes"], game.draft)
        self._game = game

    def typed(self) -> None:
        self._game.type_cubes(self.digits)

    def go(self) -> "Next":
        return _begin(self.app, self._game)
