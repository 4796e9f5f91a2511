"""A PDF with the worksheets' typeface, margins and page furniture. Lengths are in millimetres."""

import shutil
import tempfile
import unicodedata
import weakref
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, cast

import pymupdf_fonts
from anyascii import anyascii
from fpdf import FPDF

from reckoner import __version__
from reckoner_tools.errors import UsageError
from reckoner_tools.output import write_whole

MAX_TITLE = 80
MARGIN = 13
GREY = 95

_MM_PER_POINT = 25.4 / 72
_DIGIT_HEIGHT = 0.66  # of the type size
# Hebrew to Tibetan. The typeface has some of these, but they need reordering or shaping to come out right.
_SHAPED_SCRIPTS = range(0x0590, 0x1000)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, top: float, sides: float = 0, bottom: float = 0) -> "Box":
        return Box(self.x + sides, self.y + top, self.width - 2 * sides, self.height - top - bottom)

    def after(self, left: float) -> "Box":
        return self._replace(x=self.x + left, width=self.width - left)

    def split(self, columns: int, rows: int, gap: float = 0) -> Iterator["Box"]:
        """Equal cells, in reading order."""
        width, height = (self.width + gap) / columns, (self.height + gap) / rows
        for row in range(rows):
            for column in range(columns):
                yield Box(self.x + column * width, self.y + row * height, width - gap, height - gap)


class Paper:
    def __init__(self, size: str, title: str) -> None:
        self._pdf = FPDF(format=size)
        self._pdf.alias_nb_pages("")  # or {nb} in a title would become the page count
        # Shaping opens the file again, so it lasts as long as the paper.
        font = Path(tempfile.mkdtemp(), "FiraGO.ttf")
        weakref.finalize(self, shutil.rmtree, font.parent, ignore_errors=True)
        font.write_bytes(pymupdf_fonts.myfont("figo"))
        self._pdf.add_font("FiraGO", fname=font)
        self._pdf.set_font("FiraGO")
        self._pdf.set_auto_page_break(False)
        self._pdf.c_margin = 0
        self._letters = self._pdf.current_font.cmap  # type: ignore[union-attr]
        self._title = self._printable(title)
        self._pdf.set_title(self._title)
        self._pdf.set_creator(f"Reckoner {__version__}")
        self._pdf.set_draw_color(GREY)
        self._widths: dict[tuple[str, float], float] = {}
        self._answer_places: Iterator[Box] = iter(())

    def _printable(self, title: str) -> str:
        title = " ".join(unicodedata.normalize("NFC", title).split())
        if len(title) > MAX_TITLE:
            raise UsageError(f"the title has {len(title)} characters, and {MAX_TITLE} is the most that fit")
        for letter in title:
            if ord(letter) not in self._letters or ord(letter) in _SHAPED_SCRIPTS:
                raise UsageError(
                    f"cannot print {letter!r} in the title: use Latin, Greek, Cyrillic or Georgian letters"
                )
        return title

    @property
    def pages(self) -> int:
        return self._pdf.page

    def page(self, label: str, footer: str = "") -> Box:
        """Start a page with the title and a label beside it. Returns the space left."""
        self._pdf.add_page()
        page = Box(0, 0, self._pdf.w, self._pdf.h).inset(MARGIN, MARGIN, MARGIN)
        self.text(page.x, page.y + 5, self._title, 18, width=page.width - 45)
        self.text(page.right, page.y + 5, label, 12, align=1)
        self.text(page.x, page.bottom, footer, 8, width=page.width, grey=True)
        return page.inset(10, bottom=5)

    def sheet(self, code: int, task: tuple[str, str], settings: str) -> Box:
        """Start a pupil's sheet. `settings` are those with which a device deals the same numbers."""
        return self.task_page(code_label(code), task, f"Same numbers on a Reckoner: {settings}, {code_label(code)}")

    def task_page(self, label: str, task: tuple[str, str], footer: str) -> Box:
        page = self.page(label, footer)
        self.blank(page.x, page.y + 5, "Name", page.width - 50)
        self.blank(page.right - 40, page.y + 5, "Total", 40)
        for line, words in enumerate(task):
            self.text(page.x, page.y + 11.5 + line * 4.6, words, 10, width=page.width)
        return page.inset(19)

    def answers(self, label: str, note: str, per_page: int) -> Box:
        """The place for one sheet's answers, on a page that holds nothing but answers."""
        place = next(self._answer_places, None)
        if place is None:
            self._answer_places = self.page("Answer key").split(1, per_page, 4)
            place = next(self._answer_places)
        self.text(place.x, place.y + 5, label, 12)
        self.text(place.right, place.y + 5, note, 9, align=1, grey=True)
        self.rule(place.x, place.y + 7, place.width)
        return place.inset(9)

    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        points: float,
        align: float = 0,
        width: float = 0,
        grey: bool = False,
    ) -> None:
        """Write one line: from x, or centred on it if `align` is 0.5, or up to it if 1. It shrinks to fit `width`."""
        if not text:
            return
        length = self.width(text, points) if width or align else 0
        if 0 < width < length:
            points, length = points * width / length, width
        text = self._set_type(text, points)
        self._pdf.set_text_color(GREY if grey else 0)
        if self._pdf.text_shaping:
            # Only a cell is shaped, and its baseline is 0.8 of the type size down.
            self._pdf.set_xy(x - length * align, baseline - 0.8 * self._pdf.font_size)
            self._pdf.cell(text=text)
        else:
            self._pdf.text(x - length * align, baseline, text)

    def width(self, text: str, points: float) -> float:
        # Measuring takes longer than writing, and every sheet has much the same words.
        if (text, points) not in self._widths:
            self._widths[text, points] = self._pdf.get_string_width(self._set_type(text, points))
        return self._widths[text, points]

    def wrap(self, text: str, points: float, width: float) -> list[str]:
        lines = self._pdf.multi_cell(width, text=self._set_type(text, points), align="L", dry_run=True, output="LINES")
        return cast(list[str], lines)

    def _set_type(self, text: str, points: float) -> str:
        """Get ready for a text, and return it with any letter that the typeface lacks spelt in Latin ones."""
        shaped = False
        if not text.isascii():
            text = "".join(letter if ord(letter) in self._letters else anyascii(letter) for letter in text)
            shaped = any(ord(letter) in _SHAPED_SCRIPTS for letter in text)
        self._pdf.set_text_shaping(shaped)
        self._pdf.set_font_size(points)
        return text

    def fill(self, box: Box, colour: str) -> None:
        self._pdf.set_fill_color(*bytes.fromhex(colour[1:]))
        self._pdf.rect(*box, style="F")

    def rule(self, x: float, y: float, length: float) -> None:
        self._pdf.line(x, y, x + length, y)

    def blank(self, x: float, baseline: float, label: str, width: float, points: float = 10) -> None:
        """A label, and a line to write on."""
        self.text(x, baseline, label, points)
        start = self.width(label, points) + 2
        self.rule(x + start, baseline + 0.6, width - start)

    def frame(self, box: Box, shaded: bool = False) -> None:
        self._pdf.set_fill_color(225)
        self._pdf.rect(*box, style="DF" if shaded else "D")

    def tile(self, box: Box, number: str, points: float, shaded: bool = False) -> None:
        """A cube or a card."""
        self.frame(box, shaded)
        baseline = box.y + (box.height + points * _MM_PER_POINT * _DIGIT_HEIGHT) / 2
        self.text(box.x + box.width / 2, baseline, number, points, align=0.5)

    def save(self, path: Path) -> None:
        write_whole(path, bytes(self._pdf.output()))


def code_label(code: int) -> str:
    return f"Game code {code:06d}"
