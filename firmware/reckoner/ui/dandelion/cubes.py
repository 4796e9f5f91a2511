"""Drawing the cubes."""

from reckoner.ui.canvas import CENTRE
from reckoner.ui.text import BIG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.ui.canvas import Canvas


def draw_cubes(canvas: "Canvas", digits: str, x: int, y: int) -> None:
    """A row of boxes 16 pixels high, centred on x."""
    x -= len(digits) * 8 - 1
    for digit in digits:
        canvas.frame(x, y, 14, 16)
        canvas.text(digit, x + 7, y + 3, CENTRE, BIG)
        x += 16
