"""The picture of the screen, in the panel's page order, and the parts that every screen draws the same way."""

import sys

from reckoner.ui.text import BIG, OFF_PANEL, SMALL, Font, draw
from reckoner.viper import const, micropython, ptr8

WIDTH = const(128)
HEIGHT = const(64)
BODY = const(11)  # the first line under a header
FOOTER = const(56)
LINE = const(9)
ROBOT_FACES = const(8)  # the first, after the players' pictures

# Where x is on a text, in halves of its width.
LEFT = const(0)
CENTRE = const(1)
RIGHT = const(2)

_BLANK = bytes(WIDTH)


@micropython.viper
def _fill(pixels: object, left: int, top: int, right: int, bottom: int, ink: int):  # type: ignore[no-untyped-def]
    # The caller keeps the edges on the panel. `ink` is 255 or 0.
    out = ptr8(pixels)
    while top < bottom:
        end = (top | 7) + 1
        mask = (255 << (top & 7)) & 255
        if end > bottom:
            mask &= 255 >> (end - bottom)
        at = (top >> 3) * 128 + left
        stop = at + right - left
        keep = mask ^ 255
        mask &= ink
        while at < stop:
            out[at] = (out[at] & keep) | mask
            at += 1
        top = end


class Canvas:
    noting = sys.platform != "rp2"  # whether `texts` is kept. On a Pico nobody reads it, and it takes time and room.

    def __init__(self) -> None:
        self.pixels = bytearray(WIDTH * HEIGHT // 8)
        self.texts: list[tuple[int, int, int, int, str]] = []  # the y, x, width, height and words of each
        self.kept_rows = 0  # at the top, which `clear` has left as they were
        self._spans: list[int] = []  # y << 8 | height, of each text that has been drawn since

    def clear(self, kept_rows: int = 0) -> None:
        self.kept_rows = kept_rows
        self.fill(0, kept_rows, WIDTH, -kept_rows & 7, False)
        for start in range((kept_rows + 7 >> 3) * WIDTH, WIDTH * HEIGHT // 8, WIDTH):
            self.pixels[start : start + WIDTH] = _BLANK
        self._spans.clear()
        if self.texts:
            self.texts = [text for text in self.texts if text[0] < kept_rows]

    def fill(self, x: int, y: int, width: int, height: int, lit: bool = True) -> None:
        _fill(self.pixels, max(x, 0), max(y, 0), min(x + width, WIDTH), min(y + height, HEIGHT), 255 if lit else 0)

    def frame(self, x: int, y: int, width: int, height: int) -> None:
        """A border, with whatever was inside it wiped."""
        self.fill(x, y, width, height)
        self.fill(x + 1, y + 1, width - 2, height - 2, False)

    def text(self, text: str, x: int, y: int, align: int = LEFT, font: Font = SMALL, scale: int = 1) -> None:
        if text:
            self._set(text.encode(), x, y, align, font, scale)

    def tile(self, text: str, x: int, y: int, marked: bool, font: Font = BIG) -> None:
        """A cube, card or target, centred on x. Marking it here spares MicroPython the making of a string."""
        self._set(b"[" + text.encode() + b"]" if marked else text.encode(), x, y, CENTRE, font, 1)

    def _set(self, data: bytes, x: int, y: int, align: int, font: Font, scale: int) -> None:
        place = draw(self.pixels, font.words, data, len(data), x, y, align, scale)
        self._spans.append(y << 8 | font.height * scale)
        if self.noting:
            self.texts.append((y, (place >> 12) - OFF_PANEL, place & 0xFFF, font.height * scale, data.decode()))

    def face(self, picture: int, x: int, y: int) -> None:
        """A player's picture or a robot's face, 10 pixels square."""
        draw(self.pixels, BIG.words, bytes((1 + picture,)), 1, x, y, LEFT, 1)

    def centre(self, text: str, y: int, font: Font = SMALL, scale: int = 1) -> None:
        self.text(text, WIDTH // 2, y, CENTRE, font, scale)

    def paragraph(self, text: str, y: int, pitch: int = LINE) -> None:
        for line in SMALL.wrap(text):
            self.text(line, 0, y)
            y += pitch

    def sum(self, text: str, y: int, most_lines: int = 4) -> int:
        """A working or an equation, in big type if one line holds it. Returns the y under it."""
        if BIG.width(text) <= WIDTH and not text[0].isalpha():
            self.centre(text, y + 2, BIG)
            return y + 14
        lines = SMALL.wrap(text)
        lines[most_lines - 1 :] = [SMALL.fit("".join(lines[most_lines - 1 :]), WIDTH)]
        for line in filter(None, lines):
            self.centre(line, y)
            y += 8
        return y

    def header(self, title: str, note: str = "", rule: bool = True) -> None:
        self.text(title, 0, 1)
        self.text(note, WIDTH, 1, RIGHT)
        if rule:
            self.fill(0, 9, WIDTH, 1)

    def footer(self, keys: str) -> None:
        self.text(keys, 0, FOOTER)

    def bar(self, x: int, y: int, width: int, left: int, whole: int) -> None:
        """A thin track, and over it a thick bar that shrinks to the left."""
        self.fill(x, y + 1, width, 1)
        self.fill(x, y, (min(left, whole) * width + whole - 1) // whole, 2)

    def banner(self, text: str) -> None:
        """A message over the bottom of the screen. It wipes the whole of any text that it touches."""
        lines = SMALL.wrap(text, WIDTH - 4)
        y = top = HEIGHT + 1 - LINE * len(lines)
        for span in self._spans:
            if (span >> 8) + (span & 255) >= y:
                top = min(top, span >> 8)
        self.texts = [text for text in self.texts if text[0] + text[3] < top]
        self.fill(0, top - 1, WIDTH, HEIGHT, False)
        self.fill(0, y - 1, WIDTH, HEIGHT)
        for line in lines:
            width = SMALL.width(line) + 2
            self.fill((WIDTH - width) // 2, y - 1, width, LINE, False)
            self.text("[%s]" % line, (WIDTH - width) // 2, y)
            y += LINE
