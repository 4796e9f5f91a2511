"""Typing in the cards of a grid, to ask the solver about them."""

from reckoner import keys
from reckoner.engine.expression import Refusal
from reckoner.engine.proof.judge import take
from reckoner.engine.proof.rules import FULL_GRID
from reckoner.ui.canvas import RIGHT, WIDTH
from reckoner.ui.proof.cards import draw_grid
from reckoner.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from reckoner.engine.proof.box import Box
    from reckoner.engine.proof.rules import Rules
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next


class TypeGrid(Screen):
    """`then` is given the cards at the end. A `game` keeps them as they are typed."""

    def __init__(
        self, back: Screen, rules: "Rules", then: "Callable[[list[int]], Next]", game: "Box | None" = None
    ) -> None:
        super().__init__(back.app, back)
        self._rules, self._then, self._game = rules, then, game
        self._grid = list(game.grid) if game else []
        self._digits = ""

    def on_key(self, key: str) -> "Next":
        grid, digits = self._grid, self._digits
        if key.isdigit():
            if len(grid) == FULL_GRID:
                raise Refusal("That's all: press OK")
            take(None, digits + key)
            self._digits += key
        elif key == keys.CLEAR:
            self._grid, self._digits = [], ""
        elif key == keys.DEL:
            if not (digits or grid):
                return self.back
            self._digits = digits[:-1] if digits else str(grid.pop())
        elif digits and key in (keys.OK, "+"):
            grid.append(int(digits))
            self._digits = ""
        elif key == keys.OK:
            if len(grid) < self._rules.min_cards:
                raise Refusal("Type at least %d cards" % self._rules.min_cards)
            return self._then(grid)
        if self._game:
            self._game.note_grid(list(self._grid))
        return None

    def draw(self, canvas: "Canvas") -> None:
        draw_grid(canvas, self._grid, typing=(self._digits + "_")[:3] if len(self._grid) < FULL_GRID else "")
        canvas.text("Cards", WIDTH, 1, RIGHT)
        canvas.text(str(len(self._grid)), WIDTH, 10, RIGHT)
        canvas.paragraph("Type each card, then OK. Press OK again at the end.", 38)
        canvas.footer("[OK] next card [DEL] undo" if self._digits else "[OK] search [DEL] back")
