"""A round for one, typed on the keys against the clock."""

from reckoner import keys
from reckoner.engine.dandelion.game import PLAYING, READY, Dandelion
from reckoner.ui.canvas import RIGHT, WIDTH
from reckoner.ui.dandelion.ready import Ready
from reckoner.ui.dandelion.round import Workings, ask_to_retype, draw_clock, player_title
from reckoner.ui.dandelion.scored import Scored
from reckoner.ui.menus import confirm
from reckoner.ui.screen import Activity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next, Screen


def screen(app: "App", game: Dandelion) -> "Screen":
    if game.phase == READY:
        return Ready(app, game)
    return Solo(app, game) if game.phase == PLAYING else Scored(app, game)


ACTIVITY = Activity(Dandelion, screen)


class Solo(Workings):
    def __init__(self, app: "App", game: "Dandelion") -> None:
        super().__init__(app, game)
        if not game.solved():
            self.jobs.append(game.wait_until(game.solved))  # its end redraws the screen

    def _par(self) -> str:
        return str(self.game.round_par) if self.game.par_known else "…"

    def command(self, key: str) -> "Next":
        game = self.game
        if key in "+-":
            game.move(1 if key == "+" else -1)
            return None
        if key == keys.HINT:
            return game.give_hint()
        if key == keys.OK:
            text = "You have %d of %s points." % (game.round_points, self._par())
            return confirm(self, "Finish the round?", text, game.stop_clock)
        return ask_to_retype(self, game) if key == keys.DEL else super().command(key)

    def draw_above(self, canvas: "Canvas") -> None:
        game = self.game
        draw_clock(canvas, game, game.nearest(game.target) or ("" if game.alone else player_title(game)))
        self.draw_targets(canvas)

    def draw_keys(self, canvas: "Canvas") -> None:
        canvas.text("Score %d  Par %s" % (self.game.round_points, self._par()), WIDTH, 46, RIGHT)
        canvas.footer("[+] next " + self.if_help("[÷] hint ") + "[OK] finish")
