"""Playing with real cubes, which are typed in before each round."""

from reckoner.engine.dandelion.game import READY, Dandelion
from reckoner.ui.dandelion import solo, table
from reckoner.ui.dandelion.ready import begin
from reckoner.ui.dandelion.round import round_name
from reckoner.ui.dandelion.type_cubes import TypeCubes
from reckoner.ui.screen import Activity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.ui.app import App
    from reckoner.ui.screen import Next, Screen


def screen(app: "App", game: Dandelion) -> "Screen":
    if game.phase == READY:
        return RealCubes(app, game)
    return solo.screen(app, game) if game.alone else table.screen(app, game)


ACTIVITY = Activity(Dandelion, screen)


class RealCubes(TypeCubes):
    def __init__(self, app: "App", game: "Dandelion") -> None:
        super().__init__(app, None, round_name(game), game.options["cubes"], game.draft)
        self._game = game

    def typed(self) -> None:
        self._game.type_cubes(self.digits)

    def go(self) -> "Next":
        return begin(self.app, self._game)
