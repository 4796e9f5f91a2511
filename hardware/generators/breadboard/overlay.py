"""The printable overlay for the breadboard's keypad, at true scale on a page that fits both A4 and Letter paper."""

from datetime import UTC, datetime

from fpdf import FPDF

from reckoner import keys
from reckoner_tools.virtual.face import Point

KEY_PITCH = (17.5, 16)
_KEYPAD = (75, 86)  # both are estimates
_PAGE = (210, 279)
_LEFT, _TOP = 18, 62
_LOOSE_KEY = 12
_DIGIT, _OPERATOR, _OTHER = (255, 255, 255), (208, 228, 250), (255, 226, 170)
_FILLS = {keys.OK: (190, 232, 190), keys.DEL: _OTHER, keys.MENU: _OTHER}
_SMALL_PRINT = {keys.OK: "=", keys.DEL: "hold: clear"}


def to_pdf() -> bytes:
    pdf = FPDF(format=_PAGE)
    pdf.core_fonts_encoding = "windows-1252"
    pdf.set_title("Reckoner key overlay")
    pdf.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))  # fixed, so that the same sizes give the same file
    pdf.add_page()
    _note(pdf, _LEFT, 22, "Reckoner key overlay", 18)
    _note(pdf, _LEFT, 30, 'Print at 100% ("actual size"). This ruler must measure 100 mm:')
    pdf.line(_LEFT, 40, _LEFT + 100, 40)
    for mark in range(0, 101, 10):
        pdf.line(_LEFT + mark, 36, _LEFT + mark, 40)

    width, height = _KEYPAD
    _note(pdf, _LEFT, _TOP - 9, f"For a {width:g} × {height:g} mm keypad.")
    _note(pdf, _LEFT, _TOP - 4, "Cut it out and cover it with clear tape.")
    pdf.set_fill_color(235)
    pdf.rect(_LEFT, _TOP, width, height, "DF", round_corners=True, corner_radius=3)
    _keys(pdf, (_LEFT + width / 2, _TOP + height / 2), KEY_PITCH, (KEY_PITCH[0] - 2, KEY_PITCH[1] - 2))

    x = _LEFT + width + 16
    _note(pdf, x, _TOP - 9, "If your keys are spaced differently,")
    _note(pdf, x, _TOP - 4, "cut these out and stick one on each key.")
    _keys(pdf, (x + 30, _TOP + 37), (_LOOSE_KEY + 3, _LOOSE_KEY + 3), (_LOOSE_KEY, _LOOSE_KEY))
    return bytes(pdf.output())


def _keys(pdf: FPDF, centre: Point, pitch: Point, size: Point) -> None:
    for row, row_keys in enumerate(keys.ROWS):
        for column, key in enumerate(row_keys):
            x = centre[0] + pitch[0] * (column - (len(row_keys) - 1) / 2)
            y = centre[1] + pitch[1] * (row - (len(keys.ROWS) - 1) / 2)
            fill = _FILLS.get(key, _DIGIT if key in keys.DIGITS else _OPERATOR)
            # The PDF's built-in fonts have no minus sign or root sign: a dash and three strokes stand in.
            words = "" if key == keys.ROOT else keys.LABELS.get(key, key).replace("−", "–")
            _label(pdf, (x, y), size, words, fill, _SMALL_PRINT.get(key, ""))
            if key == keys.ROOT:
                with pdf.local_context(line_width=0.7):
                    pdf.polyline([(x - 3.6, y + 0.2), (x - 2.4, y), (x - 1, y + 3), (x + 0.8, y - 3), (x + 3.8, y - 3)])


def _label(pdf: FPDF, centre: Point, size: Point, words: str, fill: tuple[int, int, int], under: str = "") -> None:
    x, y = centre
    pdf.set_fill_color(*fill)
    pdf.rect(x - size[0] / 2, y - size[1] / 2, *size, "DF", round_corners=True, corner_radius=1.5)
    if under:
        _centred(pdf, x, y + 2.8, under, 16 if len(under) == 1 else 6)
        y -= 1.8
    _centred(pdf, x, y, words, 22 if len(words) == 1 else 10)


def _centred(pdf: FPDF, x: float, y: float, words: str, points: int) -> None:
    pdf.set_font("Helvetica", "B", points)
    pdf.text(x - pdf.get_string_width(words) / 2, y + 0.35 * pdf.font_size, words)


def _note(pdf: FPDF, x: float, y: float, words: str, points: int = 11) -> None:
    pdf.set_font("Helvetica", "", points)
    pdf.text(x, y, words)
