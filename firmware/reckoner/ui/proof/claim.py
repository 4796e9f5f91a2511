"""A claim with the on-screen deck: the call, and then the proof."""

from reckoner import keys
from reckoner.engine.expression import pretty
from reckoner.engine.proof.claims import CALLING
from reckoner.ui import tunes
from reckoner.ui.proof.cards import Equation
from reckoner.ui.standings import short_name
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job
    from reckoner.engine.proof.game import Proof
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next

_BESIDE_CLOCK = const(13)


class Proving(Equation):
    def __init__(self, app: "App", game: "Proof") -> None:
        super().__init__(app, game)
        self.game = game
        seat = game.seats[game.player]
        self.lamps = 1 << seat
        self.tune = None if game.call else tunes.buzz(seat)
        self._tag = "" if game.people == 1 else short_name(game, game.player, _BESIDE_CLOCK)
        self._offer = ""
        self.jobs.append(self._find_offer())

    def on_key(self, key: str) -> "Next":
        if key == keys.OK and self.game.phase != CALLING and self.symbols and "=" not in self.symbols:
            return self._end_left_side()
        following = super().on_key(key)
        if self.symbols.endswith("=") and not following:
            return self._find_offer()
        return following

    def _end_left_side(self) -> "Job[Next]":
        if (yield from self.game.finishes_call()):
            return self.submit()
        super().on_key(keys.OK)
        return self._find_offer()

    def _find_offer(self) -> "Job[Next]":
        self._offer = yield from self.game.right_side()
        return None

    def ok_does(self) -> str:
        offer = "=" + pretty(self._offer) if len(self._offer) < 9 else "= your call"
        return offer if self._offer and self.symbols.endswith("=") else super().ok_does()

    def submit(self) -> "Next":
        return self.app.after(self.game.enter())

    def notes(self) -> list[str]:
        return [self._tag] + (["Called", pretty(self.game.call)] if self.game.call else [])

    def draw(self, canvas: "Canvas") -> None:
        game = self.game
        self.draw_claim(canvas, game.grid)
        if not self.symbols:
            fewest = game.rules_for(game.player).min_cards
            canvas.footer("[0-9] use %d cards or more" % fewest if fewest > 3 else "[0-9] type your equation")


class Calling(Proving):
    equation = False
    signed = True

    def notes(self) -> list[str]:
        return [self._tag, "Call the", "answer"]

    def draw(self, canvas: "Canvas") -> None:
        game = self.game
        self.draw_claim(canvas, game.grid)
        if not self.symbols:
            canvas.footer(game.name(game.player) + ": answer, then [OK]")
