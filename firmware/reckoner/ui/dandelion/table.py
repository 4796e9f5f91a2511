"""A round at a table: working on paper, and then the scoring."""

from reckoner import keys
from reckoner.engine.dandelion.game import PLAYING, READY, SCORED, SCORING, Dandelion
from reckoner.engine.limits import TYPED_SCORES
from reckoner.ui import tunes
from reckoner.ui.canvas import RIGHT, WIDTH
from reckoner.ui.dandelion.board import Board
from reckoner.ui.dandelion.ready import Ready
from reckoner.ui.dandelion.round import Workings, ask_to_retype
from reckoner.ui.dandelion.scored import Scored
from reckoner.ui.menus import confirm
from reckoner.ui.screen import Activity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next, Screen


def screen(app: "App", game: Dandelion) -> "Screen":
    shown: Screen = {READY: Ready, PLAYING: Paper, SCORING: Scoring, SCORED: Scored}[game.phase](app, game)
    return shown


ACTIVITY = Activity(Dandelion, screen)


class Paper(Board):
    """Everybody works on paper."""

    def on_key(self, key: str) -> "Next":
        if key != keys.OK:
            return ask_to_retype(self, self._game) if key == keys.DEL else None
        return confirm(self, "Stop the round?", "Has everybody finished?", self._game.stop_clock)

    def draw(self, canvas: "Canvas") -> None:
        self.draw_board(canvas, "[OK] finish " + ("[MENU] pause" if self._game.mode.dealt else "[DEL] retype"))


class Scoring(Workings):
    """Off the clock, a player at a table enters their workings, or in quick scoring only their results."""

    def command(self, key: str) -> "Next":
        game, app = self.game, self.app
        if key == "+" and game.quick:
            return self.announce(game.report(int(game.targets[game.target])))
        if key in "+-":
            game.move(1 if key == "+" or game.quick else -1)
        elif key == "/":
            game.switch_quick()
            app.change_setting("quick", int(game.quick))
        elif key == "*":
            text = "This takes back %s's %d points." % (game.name(game.player), game.round_points)
            return confirm(self, "Enter them again?", text, game.start_again)
        elif key == keys.OK:
            game.next_player()
            if game.phase == SCORING:
                app.notice("Now " + game.name(game.player), tunes.START)
            return app.play()
        elif game.player:
            # Asked, because one DEL too many would otherwise give this player's points to the one before.
            return confirm(self, "Go back?", "Enter more for %s." % game.name(game.player - 1), game.previous_player)
        else:
            return ask_to_retype(self, game)
        return None

    def draw_above(self, canvas: "Canvas") -> None:
        game = self.game
        title = "%s's %s" % (game.name(game.player), "results" if game.quick else "workings")
        canvas.header(title, "+%d" % game.round_points)
        self.draw_targets(canvas)

    def draw_keys(self, canvas: "Canvas") -> None:
        quick = self.game.quick
        switch = "[÷] %s " % ("workings" if quick else "quick") if self.game.limits.allows(TYPED_SCORES) else ""
        canvas.text(switch + "[×] redo", WIDTH, 46, RIGHT)
        canvas.footer("[+] hit [−] missed [OK] done" if quick else "[+] next [OK] done [DEL] back")
