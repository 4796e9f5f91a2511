"""The dealer's part with the on-screen deck: more cards, and handing over the cards that are won."""

from reckoner import keys
from reckoner.engine.expression import pretty
from reckoner.engine.proof.rules import FULL_GRID
from reckoner.ui import standings, tunes
from reckoner.ui.canvas import BODY, FOOTER, ROBOT_FACES, WIDTH
from reckoner.ui.menus import confirm
from reckoner.ui.proof.longest import LONGEST, Longest
from reckoner.ui.screen import Screen
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.proof.game import Proof
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next

_DEALING_MS = const(1200)
_SHOW_MS = const(5000)
_SHOW_ROBOT_MS = const(9000)


def more_label(game: "Proof") -> str:
    return "stop" if not game.deck else "redeal" if len(game.grid) == FULL_GRID else "3 more"


def ask_for_more(back: Screen, game: "Proof") -> "Next":
    if not game.deck:
        return confirm(back, "Stop here?", "The deck is empty. Stop, and see the scores?", game.stop)
    if len(game.grid) == FULL_GRID:
        return confirm(back, "Redeal?", "These cards go back into the deck.", game.more)
    game.more()
    return back.app.play()


class Interlude(Screen):
    """A moment with the buzzers shut, until OK or for long enough to read it. A bar shows how long is left."""

    def __init__(self, app: "App", game: "Proof", length_ms: int) -> None:
        super().__init__(app)
        self.game = game
        self.left_ms = self._length_ms = length_ms

    def on_key(self, key: str) -> "Next":
        if key != keys.OK:
            return None
        self.game.carry_on()
        self.app.tune = tunes.START
        return self.app.play()

    def on_tick(self, elapsed_ms: int) -> "Next":
        if (self.left_ms - elapsed_ms) // 500 != self.left_ms // 500:
            self.app.redraw()
        self.left_ms -= elapsed_ms
        return None if self.left_ms > 0 else self.on_key(keys.OK)

    def draw_title(self, canvas: "Canvas", title: str) -> None:
        canvas.header(title, rule=False)
        canvas.bar(0, 9, WIDTH, self.left_ms // 500 + 1, self._length_ms // 500)


class Dealing(Interlude):
    def __init__(self, app: "App", game: "Proof") -> None:
        super().__init__(app, game, _DEALING_MS)

    def draw(self, canvas: "Canvas") -> None:
        self.draw_title(canvas, self.game.dealt_because)
        canvas.centre("New cards!", 25, scale=2)
        canvas.footer("[OK] go")


class Won(Interlude):
    """The equation and the scores."""

    def __init__(self, app: "App", game: "Proof") -> None:
        robot = game.player >= game.people
        super().__init__(app, game, _SHOW_ROBOT_MS if robot else _SHOW_MS)
        self.lamps = 1 << game.seats[game.player]
        self.tune = tunes.buzz(game.seats[game.player]) if robot else tunes.GREAT

    def on_key(self, key: str) -> "Next":
        if key != LONGEST:
            return super().on_key(key)
        self.left_ms = max(self.left_ms, _SHOW_MS)
        return Longest(self, self.game.grid, self.game.rules, self.game.equation)

    def draw(self, canvas: "Canvas") -> None:
        game = self.game
        name = game.name(game.player)
        self.draw_title(canvas, "%s %s %d cards" % (name, "win" if name == "You" else "wins", len(game.claimed)))
        if canvas.sum(pretty(game.equation), BODY + 2) < 33:
            standings.draw_scores(canvas, game, 33, marked=[game.player])
        if game.player >= game.people:
            canvas.face(ROBOT_FACES + game.player - 1, WIDTH - 10, FOOTER - 1)
        canvas.footer("[OK] next" + self.if_help(" [√] longest"))
