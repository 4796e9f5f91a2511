"""The expression editor, which every screen that takes a working, a call or an equation is built on."""

from reckoner import keys
from reckoner.engine import entry
from reckoner.engine.exact import preview
from reckoner.engine.expression import Refusal, pretty
from reckoner.ui.canvas import FOOTER, RIGHT, WIDTH
from reckoner.ui.screen import Screen
from reckoner.ui.text import BIG, SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.game import Game
    from reckoner.engine.jobs import Job
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next


class Editor(Screen):
    equation = False  # the first OK types the equals sign
    signed = False  # it may start with a minus
    previews = True  # it has a running value
    live = True

    def __init__(self, app: "App", game: "Game", back: "Screen | None" = None) -> None:
        """What is typed is the game's draft."""
        super().__init__(app, back)
        self._game = game
        self._slipped = False
        self.value = self._side = ""  # the running value, and what it is the value of
        self._valuing: Job[Next] | None = None
        try:
            self._edit(game.draft)
        except Refusal:
            self.clear()  # a damaged draft is not worth the game

    def submit(self) -> "Next":
        raise NotImplementedError

    def command(self, key: str) -> "Next":
        """What OK, DEL and the signs do while nothing is typed."""
        if key != keys.DEL:
            raise Refusal("Start with a number")
        return self.back

    def clear(self) -> None:
        self._edit("")

    def on_key(self, key: str) -> "Next":
        slipped, self._slipped = self._slipped, False
        if key == keys.CLEAR:
            self.clear()
        elif not self.symbols and key in "+-*/=d" and not (self.signed and key == "-"):
            # The key after a refused number was meant to follow it, and must not ask for a hint or end a round.
            if slipped:
                raise Refusal("Start with a number")
            return self.command(key)
        elif key == keys.DEL:
            self._retype(entry.undone(self._game.draft))
        elif key == keys.OK and ("=" in self.symbols or not self.equation):
            return self.submit()
        else:
            self._slipped = True
            self._retype(entry.typed(self._game.draft, key, self.signed))
            self._slipped = False
        return None

    def backdrop(self) -> "tuple[int, object]":
        """How many rows `draw` leaves alone if the canvas has kept them, and whatever typing can alter in them."""
        return 0, None

    def _retype(self, draft: str) -> None:
        before = self.backdrop()
        self._edit(draft)
        self.app.redraw(before[0] if self.backdrop() == before else 0)

    def _edit(self, draft: str) -> None:
        self.used = self._game.write(draft)  # the places of the cubes or cards
        symbols = self.symbols = entry.symbols_of(draft)
        self._text = pretty(symbols) + "_"
        # The entry in small type, if it is too long for one line of big.
        self.lines = [] if BIG.width(self._text) <= WIDTH else SMALL.wrap(self._text)
        side = entry.so_far(symbols) if self.previews else ""
        if side != self._side:
            self._side = side
            if self._valuing in self.jobs:
                self.jobs.remove(self._valuing)
            if not side or side.isdigit():
                self.value = ""
            else:
                self._valuing = self._evaluate(side)
                for _ in self._valuing:  # one slice is often enough
                    self.jobs.insert(0, self._valuing)
                    break

    def _evaluate(self, side: str) -> "Job[Next]":
        try:
            self.value = yield from preview(side)
        except Refusal as refusal:
            self.value = "?"
            if refusal.slip:
                self.app.notice(refusal.reason)
        return None

    def ok_does(self) -> str:
        return "equals" if self.equation and "=" not in self.symbols else "done"

    def draw_entry(self, canvas: "Canvas", y: int, room: int) -> None:
        """The entry in `room` lines from y, the running value, and the keys."""
        if not self.lines:
            canvas.text(self._text, 0, y, font=BIG)
        for line in self.lines[-room:]:
            canvas.text(line, 0, y)
            y += 8
        if self.symbols:
            value = "▶" + self.value if self.value and self.app.settings["running_value"] else ""
            canvas.footer(("[OK] %s" if len(value) > 5 else "[OK] %s [DEL] undo") % self.ok_does())
            canvas.text(value, WIDTH, FOOTER, RIGHT)
