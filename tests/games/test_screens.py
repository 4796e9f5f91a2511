from pathlib import Path

import pytest
from PIL import Image

from games.layout import faults
from games.monkey import screen_classes
from reckoner.ui import fonts
from reckoner.ui.canvas import Canvas
from reckoner.ui.text import BIG, SMALL
from reckoner_tools.manual import gallery
from reckoner_tools.paths import TABLES
from reckoner_tools.virtual.picture import picture

SCREENS = Path(__file__).parents[2] / "docs" / "screens"


@pytest.fixture(scope="module")
def shown():
    return dict(gallery.devices())


@pytest.mark.parametrize("name", gallery.SCRIPTS)
def test_a_screen_is_as_its_picture_and_nothing_is_clipped(shown, name):
    """After a change that is meant, run `python -m reckoner_tools.manual.gallery docs` and look at the pictures."""
    assert not faults(shown[name].app.canvas)
    with Image.open(SCREENS / f"{name}.png") as golden:
        assert golden.convert("RGB").tobytes() == picture(shown[name].pixels(), gallery.SCALE).tobytes()


def test_every_screen_has_a_picture_and_every_picture_a_screen(shown):
    assert {type(rig.app.screen).__name__ for rig in shown.values()} == screen_classes()
    assert {path.stem for path in SCREENS.iterdir()} == set(shown)


@pytest.mark.parametrize(("text", "x", "y"), [("Too wide", 100, 0), ("Low", 0, 60), ("é", 0, 0), ("Over", 4, 23)])
def test_the_check_for_clipped_text_can_fail(text, x, y):
    canvas = Canvas()
    canvas.text("Here", 0, 20)
    assert not faults(canvas)
    canvas.text(text, x, y)
    assert faults(canvas)


@pytest.mark.parametrize(("font", "strips"), [(SMALL, fonts.SMALL), (BIG, fonts.BIG)])
@pytest.mark.parametrize(("y", "scale"), [(0, 1), (13, 1), (3, 2)])
def test_each_glyph_is_drawn_as_its_picture(font, strips, y, scale):
    for characters, art in strips:
        glyphs = zip(*(row.split() for row in art.decode().strip().split("\n")), strict=True)
        for character, glyph in zip(characters, glyphs, strict=True):
            canvas = Canvas()
            canvas.text(character, 5, y, font=font, scale=scale)
            lit = {(x, row) for x in range(40) for row in range(32) if canvas.pixels[row // 8 * 128 + x] >> row % 8 & 1}
            assert lit == {
                (5 + x, y + row)
                for row in range(len(glyph) * scale)
                for x in range(len(glyph[0]) * scale)
                if glyph[row // scale][x // scale] == "#"
            }, character


def test_every_page_of_help_fits():
    for page in (page for path in TABLES.glob("help-*.txt") for page in path.read_text("utf-8").splitlines()):
        canvas = Canvas()
        canvas.paragraph(page, 0)
        assert 0 < len(canvas.texts) <= 5 and not faults(canvas), page
