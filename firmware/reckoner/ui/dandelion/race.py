"""A Dandelion race: the targets that are left, and a claim on one of them."""

from reckoner import keys
from reckoner.engine.dandelion.game import PLAYING, READY, SCORING
from reckoner.engine.dandelion.race import Race
from reckoner.ui import clock, tunes
from reckoner.ui.canvas import CENTRE, WIDTH
from reckoner.ui.dandelion.board import Board
from reckoner.ui.dandelion.ready import Ready
from reckoner.ui.dandelion.round import Workings, draw_clock, player_title
from reckoner.ui.dandelion.scored import Scored
from reckoner.ui.menus import confirm
from reckoner.ui.screen import Activity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next, Screen


def screen(app: "App", game: Race) -> "Screen":
    if game.phase == READY:
        return Ready(app, game, "Buzz, then type a hit")
    if game.phase == SCORING:
        return Claiming(app, game)
    return Targets(app, game) if game.phase == PLAYING else Scored(app, game)


ACTIVITY = Activity(Race, screen)


class Targets(Board):
    _game: Race

    def taken_by(self, index: int) -> str:
        player = self._game.taker(index)
        return "" if player is None else "✓" + self._game.tag(player)

    def on_key(self, key: str) -> "Next":
        if key != keys.OK:
            return None
        return confirm(self, "Stop the round?", "Does everybody give up?", self._game.stop_clock)

    def draw(self, canvas: "Canvas") -> None:
        game = self._game
        status = clock.head_start(game, game.head_ms) if game.head_ms else ""
        if game.wait_ms:
            status = "%s waits %d s" % (game.name(game.player), clock.seconds(game.wait_ms))
        self.draw_board(canvas, "Buzz! [OK] we give up", status)


class Claiming(Workings):
    game: Race
    aims = False

    def __init__(self, app: "App", game: Race) -> None:
        super().__init__(app, game)
        seat = game.seats[game.player]
        self.lamps, self.tune = 1 << seat, tunes.buzz(seat)

    def command(self, key: str) -> "Next":
        if key != keys.DEL:
            return super().command(key)
        return confirm(self, "Give up this go?", "The others can buzz at once.", lambda: self.game.time_up(None))

    def submit(self) -> "Job[Next]":
        game, app = self.game, self.app
        name = game.name(game.player)
        result, points = yield from game.submit()
        if points:
            app.notice("%s takes %s: +%d" % (name, game.taken, points), tunes.GREAT)
        else:
            app.notice("%s takes no target" % str(result).replace("-", "−"), tunes.FAILED)
        return app.play()

    def draw_above(self, canvas: "Canvas") -> None:
        game = self.game
        draw_clock(canvas, game, player_title(game))
        left = [target for index, target in enumerate(game.targets) if game.taker(index) is None]
        for place, target in enumerate(left):
            canvas.text(target, (WIDTH - 21 * len(left)) // 2 + 11 + 21 * place, 17, CENTRE)

    def draw_keys(self, canvas: "Canvas") -> None:
        canvas.footer("[0-9] type a hit [DEL] give up")
