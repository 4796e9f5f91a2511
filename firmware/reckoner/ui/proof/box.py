"""The buzzer box, for a table with real cards."""

from reckoner import keys
from reckoner.engine import limits
from reckoner.engine.expression import Refusal
from reckoner.engine.proof.box import Box
from reckoner.engine.proof.claims import PROVING
from reckoner.ui import clock, standings, tunes
from reckoner.ui.canvas import BODY, RIGHT, WIDTH
from reckoner.ui.menus import confirm
from reckoner.ui.numbers import correction, correction_keys
from reckoner.ui.proof.answer import Answer
from reckoner.ui.proof.cards import cards_left, status
from reckoner.ui.proof.dispute import Dispute
from reckoner.ui.proof.type_grid import TypeGrid
from reckoner.ui.screen import Activity, Screen
from reckoner.ui.text import BIG
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next

_CLOSE_US = const(2_000_000)  # a press later than this was not in the race
_TIE_US = const(50)


def screen(app: "App", game: Box) -> Screen:
    return First(app, game) if game.phase == PROVING else Open(app, game)


ACTIVITY = Activity(Box, screen)


class Open(Screen):
    """With no cards left it waits for OK, since a count or a score may have been mistyped."""

    live = True

    def __init__(self, app: "App", game: Box) -> None:
        super().__init__(app)
        self._game = game

    def on_key(self, key: str) -> "Next":
        game, app = self._game, self.app
        if key == keys.OK and game.exhausted:
            game.stop()
            return app.play()
        if key == keys.OK:
            return Dispute(self, game)
        if key == keys.HINT:
            game.limits.check(limits.HELP)
            return TypeGrid(self, game.rules, lambda grid: Answer(self, grid, game.rules, game), game)
        if key == keys.DEL:
            # Asked, because DEL is also the way back to this screen.
            return confirm(self, "Take this back?", _last_change(game), game.undo)
        if key != "+":
            return correction(self, game, key)
        if not game.in_deck:
            return confirm(self, "Stop here?", "The deck is empty. Stop, and see the scores?", game.stop)
        game.more()
        app.notice("%d cards on the table" % game.on_table)
        return None

    def draw(self, canvas: "Canvas") -> None:
        game = self._game
        title = "We have a winner" if game.decided else "No cards left" if game.exhausted else status(game)
        canvas.header(title, cards_left(game, game.in_deck))
        standings.draw_scores(canvas, game, BODY + 6)
        playing = "[OK] check " + self.if_help("[÷] stuck ") + ("[+] 3 more" if game.in_deck else "[+] stop")
        canvas.text("[OK] finish" if game.exhausted else playing, 0, 46)
        canvas.footer("[DEL] undo" + correction_keys(game, "fix a score"))


def _last_change(game: Box) -> str:
    if not game.before:
        raise Refusal("Nothing to undo")
    on_table, claimant = game.before[-1][:2]
    for player, score in enumerate(game.before[-1][2:]):
        if score != game.scores[player]:
            return "%s's score went from %d to %d." % (game.name(player), score, game.scores[player])
    return "More cards were dealt." if on_table < game.on_table else game.name(claimant) + "'s claim was wrong."


class First(Screen):
    """Who buzzed first, and the players' word on the claim."""

    live = True

    def __init__(self, app: "App", game: Box) -> None:
        super().__init__(app)
        self._game = game
        self._seat = game.seats[game.player]
        self._beaten = ("", "")
        self._tens = 0  # 10 once a 1 has been pressed, for 10, 11 or 12 cards
        self.lamps = 1 << self._seat
        self.tune = tunes.buzz(self._seat)

    def on_press(self, seat: int, behind_us: int) -> "Next":
        game = self._game
        if seat in game.seats and seat != self._seat and 0 <= behind_us < _CLOSE_US and not self._beaten[0]:
            other = game.tag(game.seats.index(seat))
            if behind_us < _TIE_US:
                self._beaten = ("Tied with %s," % other, "won the toss")
            else:
                # The buzzers put two presses in order to 50 µs, but time the gap only to a quarter of a millisecond.
                self._beaten = (
                    "Beat " + other,
                    "by under 1 ms" if behind_us < 1000 else "by %d ms" % (behind_us // 1000),
                )
            self.app.redraw()
        return None

    def on_key(self, key: str) -> "Next":
        tens, self._tens = self._tens, 0
        if key == keys.OK:
            return Dispute(self, self._game)
        if key == "1" and not tens:
            self._tens = 10
            return None
        if key == keys.DEL and not tens:
            self._game.cancel()
        elif key.isdigit():
            self._game.report(tens + int(key))
            self.app.tune = tunes.GREAT if tens + int(key) else tunes.FAILED
        else:
            return None
        return self.app.play()

    def draw(self, canvas: "Canvas") -> None:
        game = self._game
        if not (game.names and game.names[game.player]):
            canvas.text("P", 0, 27, scale=2)
        canvas.text(str(self._seat + 1), 14, 1, font=BIG, scale=4)
        canvas.text(game.name(game.player), 50, 1)
        canvas.text(clock.face(game.left_ms), WIDTH, 1, RIGHT)
        canvas.bar(50, 10, WIDTH - 50, game.left_ms, game.whole_ms)
        for y, line in zip((20, 30), self._beaten if game.left_ms else ("Time's up!",)):
            canvas.text(line, 50, y)
        if not game.limits.allows(limits.TYPED_SCORES):
            canvas.footer("[OK] check [0] wrong [DEL] oops")
        elif self._tens:
            canvas.footer("[0] 10 [1] 11 [2] 12 cards")
        else:
            canvas.text("[%d-9] cards won [0] wrong" % game.rules_for(game.player).min_cards, 0, 46)
            canvas.footer("[1] 10+ [OK] check [DEL] oops")
