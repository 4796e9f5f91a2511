"""The grid: drawing it, and typing an equation from it.

Cards run down each column, so that three more make a new column and none of the others moves.
"""

from reckoner.engine.expression import pretty
from reckoner.engine.proof.judge import written
from reckoner.ui import clock
from reckoner.ui.canvas import CENTRE, RIGHT, WIDTH
from reckoner.ui.editor import Editor
from reckoner.ui.text import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from reckoner.engine.proof.claims import Claims
    from reckoner.ui.canvas import Canvas

SIDE = 94  # where the notes beside a grid start


def draw_grid(canvas: "Canvas", grid: list[int], used: "Sequence[int]" = (), rows: int = 3, typing: str = "") -> None:
    """In the top 12 pixels a row. `typing` is shown as one card more."""
    cards = written(grid) + [typing] if typing else written(grid)
    pitch = 21 if rows == 2 else 23 if len(cards) > 9 else 29
    for place, card in enumerate(cards):
        canvas.tile(card, place // rows * pitch + pitch // 2 + 1, place % rows * 12 + 1, place in used)


def draw_large_grid(canvas: "Canvas", grid: list[int]) -> None:
    """In the top 46 pixels."""
    pitch = 32 if len(grid) > 9 else 42
    for place, card in enumerate(written(grid)):
        canvas.text(card, place // 3 * pitch + pitch // 2, place % 3 * 16, CENTRE, SMALL, 2)


def draw_failure(canvas: "Canvas", entry: str, reason: str) -> None:
    """Under the grid: what was claimed, and why it failed."""
    tall = SMALL.width(reason) > WIDTH - 4
    canvas.centre(SMALL.fit(pretty(entry), WIDTH), 37 if tall else 43)
    canvas.banner(reason)


def status(game: "Claims") -> str:
    """Who may buzz."""
    if game.head_ms:
        return clock.head_start(game, game.head_ms)
    if not game.wait_ms:
        return "Buzz!"
    wording = "%s to play: %d s" if game.taking_turns else "%s waits %d s"
    return wording % (game.tag(game.player), clock.seconds(game.wait_ms))


def cards_left(game: "Claims", in_deck: int) -> str:
    return "Goal %d" % game.options["first_to"] if game.options["first_to"] else "Deck %d" % in_deck


class Equation(Editor):
    """The editor, under the grid that it takes its cards from."""

    equation = True

    def draw_keys(self, canvas: "Canvas", plus: str) -> None:
        """The footer of a game for one, while nothing is typed."""
        if not self.symbols:
            canvas.footer("[0-9] type [+] " + plus + self.if_help(" [÷] hint"))

    def notes(self) -> "Sequence[str]":
        """Up to three lines beside the grid. With a clock, the first is beside that."""
        raise NotImplementedError

    def draw_notes(self, canvas: "Canvas") -> None:
        game, notes, y = self._game, self.notes(), 1
        if game.whole_ms:
            canvas.text(notes[0], SIDE, 1)
            canvas.text(clock.face(game.countdown_ms), WIDTH, 1, RIGHT)
            canvas.bar(SIDE, 10, WIDTH - SIDE, game.countdown_ms, game.whole_ms)
            y, notes = 15, notes[1:]
        for note in notes:
            canvas.text(SMALL.fit(note, WIDTH - SIDE), WIDTH, y, RIGHT)
            y += 9

    def backdrop(self) -> tuple[int, object]:
        return 29 if len(self.lines) > 2 else 37, self.used

    def draw_claim(self, canvas: "Canvas", grid: list[int]) -> None:
        """The grid, with its notes and the time beside it, and the entry below."""
        game, lines = self._game, self.lines
        if len(lines) > 2:
            if not canvas.kept_rows:
                draw_grid(canvas, grid, self.used, 2)
                if game.whole_ms:
                    canvas.bar(0, 26, WIDTH, game.countdown_ms, game.whole_ms)
            self.draw_entry(canvas, 30, 3)
            return
        if not canvas.kept_rows:
            draw_grid(canvas, grid, self.used)
            self.draw_notes(canvas)
        if game.hint and not lines:
            canvas.text(SMALL.fit(game.hint, WIDTH), 0, 37)
        self.draw_entry(canvas, 38 if lines else 45 if game.hint else 41, 2)
