"""Proof for one, against the clock and with no buzzer."""

from reckoner import keys
from reckoner.engine.proof.game import DEALT, LAST_CALL_MS, WON
from reckoner.engine.proof.sprint import Sprint
from reckoner.ui import tunes
from reckoner.ui.proof import dealer
from reckoner.ui.proof.cards import Equation, draw_failure, draw_grid
from reckoner.ui.screen import Activity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next, Screen


def screen(app: "App", game: Sprint) -> "Screen":
    if game.phase == WON:
        return dealer.Won(app, game)
    return dealer.Dealing(app, game) if game.phase == DEALT else Sprinting(app, game)


ACTIVITY = Activity(Sprint, screen)


class Sprinting(Equation):
    def __init__(self, app: "App", game: Sprint) -> None:
        super().__init__(app, game)
        self.game = game
        if game.failure:
            self.tune = tunes.FAILED
        elif game.last_call_ms == LAST_CALL_MS:
            app.notice("None found. Last call!", tunes.WARNING)

    def command(self, key: str) -> "Next":
        if key == "+":
            return dealer.ask_for_more(self, self.game)
        return self.game.give_hint() if key == keys.HINT else super().command(key)

    def submit(self) -> "Next":
        return self.app.after(self.game.enter())

    def backdrop(self) -> tuple[int, object]:
        return (0, None) if self.game.failure else super().backdrop()

    def notes(self) -> list[str]:
        return ["", "Won %d" % self.game.scores[0], "Deck %d" % len(self.game.deck)]

    def draw(self, canvas: "Canvas") -> None:
        game = self.game
        if game.failure:
            draw_grid(canvas, game.grid)
            self.draw_notes(canvas)
            draw_failure(canvas, *game.failure)
        else:
            self.draw_claim(canvas, game.grid)
            self.draw_keys(canvas, dealer.more_label(game))
