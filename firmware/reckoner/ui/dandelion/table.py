"""A round at a table: on paper, and then the scoring."""

from reckoner import keys
from reckoner.engine.dandelion.game import SCORING
from reckoner.engine.limits import TYPED_SCORES
from reckoner.ui import tunes
from reckoner.ui.canvas import CENTRE, RIGHT, WIDTH
from reckoner.ui.dandelion.cubes import draw_cubes
from reckoner.ui.dandelion.round import Workings, ask_to_retype, draw_clock
from reckoner.ui.menus import confirm
from reckoner.ui.screen import Screen
from reckoner.ui.text import BIG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.dandelion.game import Dandelion
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next


class Paper(Screen):
    """Everybody works on paper."""

    live = True

    def __init__(self, app: "App", game: "Dandelion") -> None:
        super().__init__(app)
        self._game = game

    def on_key(self, key: str) -> "Next":
        if key != keys.OK:
            return ask_to_retype(self, self._game) if key == keys.DEL else None
        return confirm(self, "Stop the round?", "Has everybody finished?", self._game.stop_clock)

    def draw(self, canvas: "Canvas") -> None:
        game = self._game
        draw_clock(canvas, game)
        across = min(len(game.targets), 3)
        top = 13 if len(game.targets) > 3 else 19
        for index, target in enumerate(game.targets):
            x = WIDTH // 2 + (2 * (index % 3) + 1 - across) * 19
            canvas.text(target, x, top + index // 3 * 12, CENTRE, BIG)
        draw_cubes(canvas, game.cubes, WIDTH // 2, 37)
        canvas.footer("[OK] finish " + ("[MENU] pause" if game.mode.dealt else "[DEL] retype"))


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

    def draw(self, canvas: "Canvas") -> None:
        game = self.game
        quick = game.quick
        canvas.header(
            "%s's %s" % (game.name(game.player), "results" if quick else "workings"), "+%d" % game.round_points
        )
        self.draw_round(canvas)
        if not self.symbols:
            switch = "[÷] %s " % ("workings" if quick else "quick") if game.limits.allows(TYPED_SCORES) else ""
            canvas.text(switch + "[×] redo", WIDTH, 46, RIGHT)
            canvas.footer("[+] hit [−] missed [OK] done" if quick else "[+] next [OK] done [DEL] back")
