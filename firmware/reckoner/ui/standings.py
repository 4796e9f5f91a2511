"""Drawing the scores."""

from reckoner.ui.canvas import BODY, CENTRE, WIDTH
from reckoner.ui.text import BIG, SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from reckoner.engine.game import Game
    from reckoner.ui.canvas import Canvas


def short_name(game: "Game", player: int, room: int) -> str:
    """As much of a name as fits."""
    name = game.name(player)
    if SMALL.width(name) > room and name[-1].isdigit():
        name = game.tag(player)
    while SMALL.width(name) > room:
        name = name[:-1]
    return name


def draw_scores(
    canvas: "Canvas", game: "Game", y: int, across: int = 6, marked: "Sequence[int]" = (), gains: "Sequence[int]" = ()
) -> None:
    """Each player's name over their score, in rows that are 22 pixels apart."""
    count = len(game.scores)
    if count > across:
        across = (count + 1) // 2
    width = WIDTH // min(across, count)
    for player, score in enumerate(game.scores):
        x, top = player % across * width + width // 2, y + player // across * 22
        gain = " +%d" % gains[player] if gains else ""
        name = short_name(game, player, width - 3 - SMALL.width(gain))
        canvas.text((name if game.names or (width > 40 and not gains) else game.tag(player)) + gain, x, top, CENTRE)
        canvas.text(("[%d]" if player in marked else "%d") % score, x, top + 9, CENTRE, BIG)


def draw_beside_par(canvas: "Canvas", score: int, par: int) -> None:
    for x, label, points in ((32, "Score", score), (96, "Par", par)) if par else ((64, "Score", score),):
        canvas.text(label, x, BODY + 2, CENTRE)
        canvas.text(str(points), x, BODY + 11, CENTRE, BIG, 2)
