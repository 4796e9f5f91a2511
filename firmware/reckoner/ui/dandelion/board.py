"""A round's numbers in large type, for a whole table to read."""

from reckoner.ui.canvas import CENTRE, WIDTH
from reckoner.ui.dandelion.cubes import draw_cubes
from reckoner.ui.dandelion.round import draw_clock
from reckoner.ui.screen import Screen
from reckoner.ui.text import BIG
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.dandelion.game import Dandelion
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next

_PAGE_MS = const(3000)


class Board(Screen):
    """The bottom line shows the keys, and by turns with them each target that cannot be hit."""

    live = True

    def __init__(self, app: "App", game: "Dandelion") -> None:
        super().__init__(app)
        self._game = game
        self._age_ms = 0
        if not game.solved():
            self.jobs.append(game.wait_until(game.solved))  # its end redraws the screen

    def taken_by(self, index: int) -> str:
        return ""

    def on_tick(self, elapsed_ms: int) -> "Next":
        self._age_ms += elapsed_ms
        if self._age_ms % 1000 < elapsed_ms and not self._game.whole_ms:
            self.app.redraw()  # as a running clock would
        return None

    def draw_board(self, canvas: "Canvas", footer: str, urgent: str = "") -> None:
        game = self._game
        draw_clock(canvas, game)
        across = min(len(game.targets), 3)
        top = 13 if len(game.targets) > 3 else 19
        pages = [footer]
        for index, target in enumerate(game.targets):
            x, y = WIDTH // 2 + (2 * (index % 3) + 1 - across) * 21, top + index // 3 * 12
            if name := self.taken_by(index):
                canvas.text(name, x, y + 2, CENTRE)
                continue
            canvas.text(target, x, y, CENTRE, BIG)
            if nearest := game.nearest(index):
                canvas.text("~", x - 19, y + 2)
                pages.append("%s: %s" % (target, nearest))
        draw_cubes(canvas, game.cubes, WIDTH // 2, 37)
        canvas.footer(urgent or pages[self._age_ms // _PAGE_MS % len(pages)])
