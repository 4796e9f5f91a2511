"""Setting type: kernels that measure and draw a whole string in one call.

In any text, square brackets are not drawn: what is between them is shown dark on light.
"""

from reckoner.viper import const, micropython, ptr8, ptr16

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

OFF_PANEL = const(2048)  # keeps a left edge above zero
_MASK = const(0)  # the word of a font that holds a column with its margins, in place of a glyph for byte 0
_OPEN = const(91)
_CLOSE = const(93)
_ANY_ROOM = const(0x3FFF)


@micropython.viper
def _measure(words: object, data: object, size: int, room: int) -> int:
    # Returns how many characters fit in `room` columns << 16 | the columns that they take. `room` is below 2**14.
    font = ptr16(words)
    text = ptr8(data)
    taken = 0
    for index in range(size):
        width = font[text[index]] & 15
        if (taken & 0xFFFF) + width > room:
            break
        if width:
            taken += 0x10000 + width
    return taken


@micropython.viper
def draw(pixels: object, words: object, data: object, size: int, x: int, y: int, align: int, scale: int) -> int:
    # Lights the text with the top of its capitals at y and `align` halves of its width before x. Returns its left edge
    # plus OFF_PANEL, shifted by 12, with its width. A column has 12 bits with its margins, so shifted it stays below
    # 2**20. Every write is checked against the panel's edges, so text that strays is cut off and harms nothing.
    out = ptr8(pixels)
    font = ptr16(words)
    text = ptr8(data)
    width = -1
    for index in range(size):
        width += font[text[index]] & 15
    width *= scale
    x -= (width * align) >> 1
    left = x
    invert = 0
    top = (((y + 7) >> 3) - 1) * 128
    shift = (y + 7) & 7
    for index in range(size):
        byte = text[index]
        column = font[byte] >> 4
        end = column + (font[byte] & 15)
        if byte == _OPEN:
            invert = font[_MASK]
        elif byte == _CLOSE:
            end -= 1  # the glyph before has drawn one column of the margin
        while column < end:
            bits = (font[column] << 1) ^ invert
            column += 1
            if scale == 1:
                at = top + x
                bits = 0 if x >> 7 else bits << shift
                while bits:
                    if not at >> 10:
                        out[at] |= bits & 255
                    bits >>= 8
                    at += 128
            else:
                row = y - scale
                while bits:
                    if bits & 1:
                        for dot in range(row, row + scale):
                            for across in range(x, x + scale):
                                if not (dot >> 6 | across >> 7):
                                    out[(dot >> 3) * 128 + across] |= 1 << (dot & 7)
                    bits >>= 1
                    row += scale
            x += scale
        if byte == _CLOSE:
            invert = 0
            x += scale
    return (left + OFF_PANEL) << 12 | (width & 0xFFF)


class Font:
    def __init__(self, words: "array[int]", height: int) -> None:
        """`words` comes from `fonts.pack`, which gives its layout."""
        self.height = height
        self.words = words
        words[_MASK] = (4 << height) - 1

    def width(self, text: str) -> int:
        data = text.encode()
        return (_measure(self.words, data, len(data), _ANY_ROOM) & 0xFFFF) - 1

    def wrap(self, text: str, room: int = 128) -> list[str]:
        """Lines no wider than `room`, broken at a space, or else after any character but a number's first digits."""
        lines = []
        while self.width(text) > room:
            end = self._most(text, room)
            space = text.rfind(" ", 1, end + 1)
            if space > 0:
                end = space
            elif text[end].isdigit():
                end = len(text[:end].rstrip("0123456789")) or end
            lines.append(text[:end])
            text = text[end:].lstrip(" ")
        return lines + [text]

    def plain(self, text: str) -> str:
        """Somebody else's text, with a question mark for whatever would not be drawn as itself."""
        return "".join([symbol if " " <= symbol < "\x7f" and self.width(symbol) > 0 else "?" for symbol in text])

    def fit(self, text: str, room: int) -> str:
        """The text, ending in dots if it is wider than `room`."""
        return text if self.width(text) <= room else text[: self._most(text, room - 6)] + "…"

    def _most(self, text: str, room: int) -> int:
        data = text.encode()
        return _measure(self.words, data, len(data), room + 1) >> 16


def _fonts() -> tuple[Font, Font]:
    from reckoner.ui import fonts  # not at the top, so that their pictures are dropped once they are packed

    return Font(fonts.pack(fonts.SMALL, 1), 7), Font(fonts.pack(fonts.BIG, 2), 10)


SMALL, BIG = _fonts()
