"""How to play, and the screen that shows pages."""

from reckoner import keys
from reckoner.ui.canvas import BODY
from reckoner.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next


def how_to_play(back: Screen, topic: str) -> Screen:
    """The words are in data/, a page to a line, so that they take no room until they are read."""
    pages = []
    for name in (topic, "typing"):
        with back.app.storage.open_table("help-%s.txt" % name) as file:
            pages += file.read().decode().strip().split("\n")
    return Pages(back, "How to play", pages)


class Pages(Screen):
    def __init__(self, back: Screen, title: str, pages: "Sequence[str]") -> None:
        super().__init__(back.app, back)
        self._title, self._pages = title, pages
        self._page = 0

    def on_key(self, key: str) -> "Next":
        page = self._page + (key in (keys.OK, "-")) - (key in (keys.DEL, "+"))
        if not 0 <= page < len(self._pages):
            return self.back
        self._page = page
        return None

    def draw(self, canvas: "Canvas") -> None:
        canvas.header(self._title, "%d/%d" % (self._page + 1, len(self._pages)))
        canvas.paragraph(self._pages[self._page], BODY)
        canvas.footer("[OK] next [DEL] back")
