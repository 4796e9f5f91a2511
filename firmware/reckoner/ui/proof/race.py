"""Proof against other players or robots: the race to the buzzer."""

from reckoner import keys
from reckoner.engine.proof.claims import CALLING, OPEN, PROVING
from reckoner.engine.proof.game import DEALT, LAST_CALL_MS, WON, Proof
from reckoner.ui import clock, tunes
from reckoner.ui.canvas import RIGHT, WIDTH
from reckoner.ui.proof.asking import WhoAsks
from reckoner.ui.proof.cards import cards_left, draw_failure, draw_grid, draw_large_grid, status
from reckoner.ui.proof.claim import Calling, Proving
from reckoner.ui.proof.dealer import Dealing, Won, ask_for_more, more_label
from reckoner.ui.screen import Activity, Screen
from reckoner.ui.text import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next


def screen(app: "App", game: Proof) -> Screen:
    shown: Screen = {OPEN: Race, CALLING: Calling, PROVING: Proving, WON: Won, DEALT: Dealing}[game.phase](app, game)
    return shown


ACTIVITY = Activity(Proof, screen)


def _short_status(game: Proof) -> "tuple[str, ...]":
    """Who may buzz, in a narrow column."""
    if not game.wait_ms:
        return ("Buzz!",)
    return game.tag(game.player), "to play" if game.taking_turns else "waits", "%d s" % clock.seconds(game.wait_ms)


class Race(Screen):
    """The on-screen grid is up."""

    live = True
    last_keys = "[MENU]"

    def __init__(self, app: "App", game: Proof) -> None:
        super().__init__(app)
        self._game = game
        if game.failure:
            self.tune = tunes.FAILED
        elif game.last_call_ms == LAST_CALL_MS:
            app.notice("None found. Last call!", tunes.WARNING)

    def on_key(self, key: str) -> "Next":
        game = self._game
        if key == "+":
            return ask_for_more(self, game)
        if key != keys.HINT:
            return None
        return WhoAsks(self, game, self._give_hint) if game.people > 1 else game.give_hint()

    def _give_hint(self, player: int) -> "Job[Next]":
        yield from self._game.give_hint(player)
        return self

    def draw_status(self, canvas: "Canvas") -> None:
        canvas.text(status(self._game), 0, 47)

    def draw(self, canvas: "Canvas") -> None:
        game = self._game
        if game.failure:
            draw_grid(canvas, game.grid)
            for line, text in enumerate(_short_status(game)):
                canvas.text(text, WIDTH, 1 + 9 * line, RIGHT)
            draw_failure(canvas, *game.failure)
            return
        draw_large_grid(canvas, game.grid)
        if game.hint and not game.last_call_ms:
            canvas.centre(SMALL.fit(game.hint, WIDTH), 47)
        else:
            if game.last_call_ms:
                canvas.text("Last call: %d s" % clock.seconds(game.last_call_ms), 0, 47)
            else:
                self.draw_status(canvas)
            canvas.text("Last turns" if game.borrowed else cards_left(game, len(game.deck)), WIDTH, 47, RIGHT)
        canvas.footer("[+] %s %s%s" % (more_label(game), self.if_help("[÷] hint "), self.last_keys))
