"""The Journey's pictures, in strips with one space between each two."""

from reckoner.ui.text import BIG
from reckoner.viper import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.text import Font

_INK = const(35)
_TREASURE_BYTES = const(16 * 17 + 1)  # its rows, and a blank line

# A star that is not won yet, and one that is.
STAR = b"""
.....#..... .....#.....
.....#..... ....###....
....#.#.... ....###....
####...#### ###########
.#.......#. .#########.
..#.....#.. ..#######..
...#...#... ...#####...
..#..#..#.. ..#######..
..#.#.#.#.. ..###.###..
.###...###. .##.....##.
"""
# The same two, and a flag.
TINY = b"""
..... ..#.. ##...
..... ##### #####
..#.. .###. ####.
..... .###. #....
..... .#.#. #....
"""
FLAG = const(2)
# Who walks the map when no player is chosen.
WALKER = b"""
..######..
.#......#.
#..#..#..#
#..#..#..#
#........#
#.#....#.#
#..####..#
.#......#.
..######..
.##....##.
"""


@micropython.viper
def _blit(pixels: object, art: object, at: int, size: int, stride: int, x: int, y: int, scale: int):  # type: ignore[no-untyped-def]
    # `art` is `size` bytes, in rows of `stride`. A picture's row starts at `at` and ends at a space or a line end.
    # Every write is checked against the panel's edges.
    out = ptr8(pixels)
    source = ptr8(art)
    while at < size:
        dot = at
        left = x
        while source[dot] > 32:
            if source[dot] == _INK:
                for row in range(y, y + scale):
                    for column in range(left, left + scale):
                        if 0 <= row < 64 and 0 <= column < 128:
                            out[(row >> 3) * 128 + column] |= 1 << (row & 7)
            dot += 1
            left += scale
        at += stride
        y += scale


def paint(canvas: "Canvas", strip: bytes, index: int, x: int, y: int, scale: int = 1) -> None:
    """One picture of a strip, with its top left corner at x and y."""
    _blit(canvas.pixels, strip, 1 + index * strip.find(b" "), len(strip), strip.index(b"\n", 1), x, y, scale)


def treasures(app: "App", lands: "Sequence[int]") -> list[tuple[str, bytes]]:
    """The name and picture of what each of these lands' flags wins. In the file, a name comes before its 16 rows."""
    found = []
    with app.storage.open_table("treasures.txt") as file:
        for land in range(max(lands) + 1):
            name, picture = file.readline(), file.read(_TREASURE_BYTES)
            if land in lands:
                found.append((name.decode().strip(), b"\n" + picture.strip() + b"\n"))
    return found


def paint_box(canvas: "Canvas", number: int, x: int, y: int, width: int, lit: bool, font: "Font") -> None:
    """A number in a box: a cube, a card or a stone of the map."""
    margin, height = (3, 10) if font is BIG else (2, 7)
    canvas.frame(x, y, width, height + 2 * margin)
    text = ("[%d]" if lit else "%d") % number
    left = x + (width - font.width(text)) // 2
    if lit:
        canvas.fill(x, y, width, height + 2 * margin)
        canvas.fill(left, y + margin - 1, font.width(text), height + 2, False)
    canvas.text(text, left, y + margin, font=font)
