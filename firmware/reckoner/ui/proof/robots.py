"""Proof against robots: their faces on the open grid and beside their proofs."""

from reckoner import keys
from reckoner.engine.proof.claims import OPEN
from reckoner.engine.proof.robots import Robots
from reckoner.ui.canvas import ROBOT_FACES
from reckoner.ui.proof import race
from reckoner.ui.proof.cards import status
from reckoner.ui.screen import Activity
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next, Screen

_BLINK_MS = const(700)


def screen(app: "App", game: Robots) -> "Screen":
    return RobotRace(app, game) if game.phase == OPEN else race.screen(app, game)


ACTIVITY = Activity(Robots, screen)


class RobotRace(race.Race):
    last_keys = "[OK] buzz"

    def __init__(self, app: "App", game: Robots) -> None:
        super().__init__(app, game)
        self._robots = game

    def on_key(self, key: str) -> "Next":
        game = self._robots
        if not (game.open_seats() and (key in "=(r" or key.isdigit())):
            return super().on_key(key)
        # Starting to type is a buzz too.
        game.buzz(game.seats[0], 0)
        game.write(key.strip(keys.OK) if key != keys.ROOT or game.rules.roots else "")
        return self.app.play()

    def on_tick(self, elapsed_ms: int) -> "Next":
        if self._robots.open_ms % _BLINK_MS < elapsed_ms:
            self.app.redraw()
        return None

    def draw_status(self, canvas: "Canvas") -> None:
        game = self._robots
        if game.wait_ms:
            return canvas.text(status(game), 0, 47)
        for robot in range(1, len(game.seats)):
            x = 27 * robot - 27
            canvas.face(ROBOT_FACES + robot - 1, x, 46)
            canvas.text(
                "!" if game.nearly_there(robot) else "." * ((game.open_ms // _BLINK_MS + robot) % 4), x + 13, 47
            )
        return None
