"""The committed files are what a builder uses. If one of these fails, run `python -m hardware.generators`."""

import io
import math
import re
from collections import Counter
from xml.etree import ElementTree

import pypdf
import pytest

from hardware.generators import __main__ as command
from hardware.generators import supplies
from hardware.generators.breadboard.overlay import KEY_PITCH
from hardware_kit.kit import FOLDER, table
from reckoner import keys
from reckoner.board import pins

MM_PER_POINT = 25.4 / 72


def texts(path):
    labels = ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")
    return ["".join(label.itertext()).strip() for label in labels]


def placed_words(path):
    """Each piece of text in a PDF, with where it starts in millimetres from the top left."""
    page, found = pypdf.PdfReader(path).pages[0], []
    for operands, operator in page.get_contents().operations:
        if operator == b"Td":
            at = float(operands[0]) * MM_PER_POINT, float(page.mediabox.height - operands[1]) * MM_PER_POINT
        elif operator == b"Tj":
            found.append((bytes(operands[0].original_bytes).decode("cp1252"), round(at[0], 1), round(at[1], 1)))
    return found


def shopping(build):
    return {row["Item"]: row for row in table("shopping.csv") if row["Build"] == build}


def test_every_file_that_needs_no_kicad_is_up_to_date():
    for name, content in command.plain_files():
        # What a library writes may differ byte by byte between its versions, so those files are compared by content.
        if name.endswith(".pdf"):
            assert placed_words(FOLDER / name) == placed_words(io.BytesIO(content))
        elif "schematic" in name:
            assert texts(FOLDER / name) == texts(io.BytesIO(content)), name
        else:
            assert (FOLDER / name).read_bytes() == content, name


def test_a_changed_pin_table_makes_the_committed_files_stale(monkeypatch):
    monkeypatch.setattr(pins, "SPEAKER", 28)
    made = dict(command.plain_files())

    for name in ("wiring.md", "pictures/breadboard.svg"):
        assert made[name] != (FOLDER / name).read_bytes(), name


def test_the_list_buys_what_the_breadboards_schematic_shows():
    labels = Counter(re.sub(r" \d\b", "", label) for label in texts(FOLDER / "pictures/schematic-breadboard.svg"))
    by_label = {"button": supplies.TACTILE_BUTTON, "lamp": supplies.LED, "speaker": supplies.PIEZO}
    by_label |= {"screen SDA": supplies.SMALL_SCREEN, "1 kΩ": supplies.RESISTOR_1K}

    for label, item in by_label.items():
        assert int(shopping("Breadboard")[item.name]["Needed for one"]) == labels[label], item.name


def test_the_list_buys_a_jumper_for_each_wire_in_the_pictures():
    lines = [line for path in FOLDER.glob("pictures/breadboard-step-*.svg") for line in texts(path)]
    jumpers = [row for name, row in shopping("Breadboard").items() if name.startswith("Jumper")]

    assert sum(int(row["Needed for one"]) for row in jumpers) == sum(" wire: " in line for line in lines)


@pytest.mark.parametrize("build", ["Device", "Six pods", "Breadboard"])
def test_the_packs_are_enough_and_their_costs_are_the_ones_in_the_guide(build):
    rows = shopping(build)
    total = rows.pop("TOTAL")
    one, every = (sum(float(row[f"Estimated US$ for {who}"]) for row in rows.values()) for who in ("one", 15))

    for row in rows.values():
        assert all(row.values())
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in row.values())
        assert int(row["Packs for 15"]) == math.ceil(15 * int(row["Needed for one"]) / int(row["Pack size"]))
    assert float(total["Estimated US$ for 15"]) == pytest.approx(every, abs=0.05)
    assert f"| ${one:.0f} | ${every:.0f}, or ${every / 15:.0f} each |" in (FOLDER / "README.md").read_text("utf-8")


def test_the_overlay_has_the_firmwares_keys_at_true_scale():
    page = pypdf.PdfReader(FOLDER / "key-overlay.pdf").pages[0]
    words = placed_words(FOLDER / "key-overlay.pdf")
    _, one_x, one_y = next(word for word in words if word[0] == "1")
    strokes = [
        (operator, [float(n) * MM_PER_POINT for n in numbers])
        for numbers, operator in page.get_contents().operations
        if operator in (b"m", b"l")
    ]

    assert float(page.mediabox.width) * MM_PER_POINT < 210.1 and float(page.mediabox.height) * MM_PER_POINT < 279.4
    assert strokes[1][1][0] - strokes[0][1][0] == pytest.approx(100, abs=0.02)
    for row, row_keys in enumerate(keys.ROWS):
        for column, key in enumerate(row_keys):
            if key != keys.ROOT:
                label = keys.LABELS.get(key, key).replace("−", "–")
                _, x, y = next(word for word in words if word[0] == label)
                place = one_x + column * KEY_PITCH[0], one_y + (row - 1) * KEY_PITCH[1]
                assert (x, y) == pytest.approx(place, abs=0.11 if key in keys.DIGITS else 4), label


def test_every_link_in_the_guides_leads_somewhere_and_all_that_a_builder_needs_is_linked():
    links = {link for page in FOLDER.glob("*.md") for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))}
    needed = {
        path.relative_to(FOLDER).as_posix() for folder in ("order", "pictures") for path in (FOLDER / folder).iterdir()
    }

    assert [link for link in links if not (FOLDER / link).exists()] == []
    assert needed - links == set()
