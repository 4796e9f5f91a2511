"""Typing in the cubes of a round."""

from reckoner import keys
from reckoner.engine.dandelion.rules import target_cubes
from reckoner.engine.expression import Refusal
from reckoner.ui.canvas import WIDTH
from reckoner.ui.dandelion.cubes import draw_cubes
from reckoner.ui.numbers import edited
from reckoner.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next


class TypeCubes(Screen):
    """`digits` are those of the target cubes, and from `split` on, those of the hand."""

    def __init__(self, app: "App", back: "Screen | None", title: str, hand_size: int, digits: str = "") -> None:
        super().__init__(app, back)
        self._title = title
        self.split = target_cubes(hand_size)
        self._count = self.split + hand_size
        self.digits = digits

    def typed(self) -> None:
        """The digits have changed."""

    def go(self) -> "Next":
        raise NotImplementedError

    def on_key(self, key: str) -> "Next":
        if key == keys.DEL and not self.digits:
            return self.back
        if key == keys.OK:
            if len(self.digits) < self._count:
                raise Refusal("Type all %d cubes first" % self._count)
            return self.go()
        self.digits = edited(self.digits, key, self._count)
        self.typed()
        return None

    def draw(self, canvas: "Canvas") -> None:
        canvas.header(self._title)
        shown = (self.digits + "_" + " " * self._count)[: self._count]
        canvas.text("Targets", 0, 18)
        draw_cubes(canvas, shown[: self.split], WIDTH // 2 + 16, 14)
        canvas.text("Cubes", 0, 38)
        draw_cubes(canvas, shown[self.split :], WIDTH // 2 + 16, 34)
        canvas.footer("[OK] go [DEL] undo" if len(self.digits) == self._count else "[0-9] type the cubes")
