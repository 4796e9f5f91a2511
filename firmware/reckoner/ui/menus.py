"""Screens that any game can use: a menu and a question."""

from reckoner import keys
from reckoner.ui.canvas import BODY, FOOTER, LINE, RIGHT, WIDTH
from reckoner.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next

    Row: TypeAlias = tuple[str, str, Callable[[], Next]]  # label, value and action


class Menu(Screen):
    """A row is chosen by its number, or with + and − and then OK."""

    first: "int | None" = 1  # the first row's number, or None for rows with no numbers
    choosing = "[OK] pick"
    remark = ""
    room = 5  # rows in view. A sixth takes the place of the footer.

    def __init__(self, app: "App", back: "Screen | None", title: str, rows: "Callable[[Screen], list[Row]]") -> None:
        super().__init__(app, back)
        self.title = title
        self._rows = rows
        self.chosen = 0

    def note(self) -> str:
        return self.remark

    def on_key(self, key: str) -> "Next":
        rows = self._rows(self)
        if key in "+-":
            self.chosen = (self.chosen + (1 if key == "-" else -1)) % len(rows)
        elif key == keys.DEL:
            return self.back
        elif key == keys.OK:
            return rows[self.chosen][2]()
        elif key.isdigit() and self.first is not None and 0 <= int(key) - self.first < len(rows):
            self.chosen = int(key) - self.first
            return rows[self.chosen][2]()
        return None

    def draw(self, canvas: "Canvas") -> None:
        rows, room = self._rows(self), self.room
        canvas.header(self.title, self.note())
        top = max(0, min(self.chosen - room + 2, len(rows) - room))
        canvas.text("▶", 0, BODY + (self.chosen - top) * LINE)
        y = BODY
        for index in range(top, min(top + room, len(rows))):
            label, value, _ = rows[index]
            if self.first is not None and index + self.first < 10:
                canvas.text(str(index + self.first), 11, y, RIGHT)
            canvas.text(label, 6 if self.first is None else 15, y)
            canvas.text(value, WIDTH - 3, y, RIGHT)
            y += LINE
        if len(rows) > room:
            canvas.fill(WIDTH - 2, BODY + top * 43 // len(rows), 2, room * 43 // len(rows))
        if y <= FOOTER:
            canvas.footer("[+][−] move " + self.choosing + (" [DEL] back" if self.back else ""))


class Question(Screen):
    def __init__(self, back: Screen, title: str, text: str, yes: "Callable[[], Next]") -> None:
        super().__init__(back.app, back)
        self._title, self._text, self._yes = title, text, yes

    def on_key(self, key: str) -> "Next":
        return self._yes() if key == keys.OK else super().on_key(key)

    def draw(self, canvas: "Canvas") -> None:
        canvas.header(self._title)
        canvas.paragraph(self._text, BODY + 5)
        canvas.footer("[OK] yes [DEL] no")


def confirm(back: Screen, title: str, text: str, move: "Callable[[], None]") -> Screen:
    """Ask before making a move in the game, and then show where the game stands."""

    def yes() -> "Next":
        move()
        return back.app.play()

    return Question(back, title, text, yes)
