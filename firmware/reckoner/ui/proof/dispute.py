"""In the buzzer box, the device's verdict on an equation that the players cannot agree about."""

from reckoner import keys
from reckoner.engine.expression import Refusal, pretty
from reckoner.engine.proof.claims import PROVING
from reckoner.ui import tunes
from reckoner.ui.canvas import BODY
from reckoner.ui.editor import Editor
from reckoner.ui.screen import Screen
from reckoner.ui.text import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job
    from reckoner.engine.proof.box import Box
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next


class Dispute(Editor):
    equation = True
    live = False

    def __init__(self, back: Screen, game: "Box") -> None:
        super().__init__(back.app, game, back)
        self._box, self._back = game, back

    def submit(self) -> "Job[Next]":
        equation, cards, reason = self._box.entry, 0, ""
        try:
            cards = yield from self._box.submit()
        except Refusal as refusal:
            if refusal.slip:
                raise
            reason = refusal.reason
        self.clear()
        return Ruling(self._back, self._box, equation, cards, reason)

    def draw(self, canvas: "Canvas") -> None:
        canvas.header("Check an equation")
        self.draw_entry(canvas, BODY + 4 if self.lines else 27, 4)
        if not self.symbols:
            canvas.footer("[0-9] type it [DEL] back")


class Ruling(Screen):
    """The verdict, which can settle the claim that it was about."""

    def __init__(self, back: Screen, game: "Box", equation: str, cards: int, reason: str) -> None:
        super().__init__(back.app, back)
        self._game, self._equation, self._cards, self._reason = game, equation, cards, reason
        self.app.tune = tunes.GOOD if cards else tunes.FAILED

    def on_key(self, key: str) -> "Next":
        if key != keys.OK or self._game.phase != PROVING:
            return super().on_key(key)
        self._game.settle(self._cards)
        self.app.tune = tunes.GREAT if self._cards else tunes.FAILED
        return self.app.play()

    def draw(self, canvas: "Canvas") -> None:
        canvas.header("True!" if self._cards else "Not true", "%d cards" % self._cards if self._cards else "")
        y = canvas.sum(pretty(self._equation), BODY + 1, 3)
        for line in SMALL.wrap(self._reason):
            canvas.centre(line, y + 2)
            y += 8
        canvas.footer("[OK] score it [DEL] back" if self._game.phase == PROVING else "[OK] back")
