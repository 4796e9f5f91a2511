"""The end of a game: who won, and the scores."""

from reckoner import keys
from reckoner.engine import limits
from reckoner.ui import tunes
from reckoner.ui.canvas import BODY, WIDTH
from reckoner.ui.numbers import correction, correction_keys
from reckoner.ui.screen import Screen
from reckoner.ui.standings import draw_beside_par, draw_scores
from reckoner.ui.text import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from reckoner.engine.game import Game
    from reckoner.engine.jobs import Job
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next


def _rematch() -> "Callable[[Screen, Game], Screen]":
    from reckoner.ui.front.rematch import new_rule

    return new_rule


class Final(Screen):
    best = False  # known once the game is in the records

    def __init__(self, app: "App", game: "Game") -> None:
        super().__init__(app)
        self._game = game
        self._winners = game.winners()
        self.lamps = sum([1 << game.seats[player] for player in self._winners]) & 63
        self.tune = tunes.FANFARE if game.finished else None
        self._again = game.finished and not game.level and game.limits.allows(limits.OPTIONS)

    def on_key(self, key: str) -> "Next":
        if key == "+" and self._again:
            return self._new_rule()
        return self.app.home() if key == keys.OK else correction(self, self._game, key)

    def _new_rule(self) -> "Job[Next]":
        return (yield from self.app.loader.load(_rematch))(self, self._game)

    def draw(self, canvas: "Canvas") -> None:
        game, winners = self._game, self._winners
        if len(winners) == 1:
            name = game.name(winners[0])
            title = "You win!" if name == "You" else name + " wins!"
        else:
            title = "A shared win!" if winners else "Game over" if game.finished else "Ended early"
        canvas.header(title, "%06d" % game.code if game.mode.dealt else "")
        if len(game.seats) == 1:
            draw_beside_par(canvas, game.scores[0], game.par)
        else:
            draw_scores(canvas, game, BODY + 1 if len(game.seats) > 4 else BODY + 7, 4, winners)
        hints = "%d hint%s used" % (game.hints, "s" * (game.hints > 1)) if game.hints else ""
        if game.asked:
            hints = "Hints: " + ", ".join(["%s %d" % (game.tag(each), n) for each, n in enumerate(game.asked) if n])
        if len(game.seats) <= 4:
            canvas.centre("A new best!" if self.best else SMALL.fit(hints, WIDTH), 46)
            hints = ""
        more = " " + hints if hints else correction_keys(game, "fix" if self._again else "fix a score")
        canvas.footer(SMALL.fit("[OK] menu" + " [+] new rule" * self._again + more, WIDTH))
