"""What is uploaded to the board house, read back by gerbv and held against the boards."""

import io
import itertools
import math
import re
import zipfile

import pytest
import sexpdata
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat

from hardware.generators import __main__ as command
from hardware.generators.device import gerbers, pictures
from hardware.generators.device.gerbers import PIXELS_PER_MM
from hardware_kit.kit import BOARDS, FOLDER, GERBER_LAYERS, needs_gerbv, needs_kicad, path_of, saved, table

pytestmark = needs_kicad


def read_back(name, ending):
    return gerbers.layer(FOLDER / "order" / f"{name}.zip", ending, saved(name).outline.bounds[2:])


def pixel(name, image, at):
    return at[0] * PIXELS_PER_MM - 0.5, image.height - (saved(name).outline.bounds[3] - at[1]) * PIXELS_PER_MM - 0.5


def drawn(name, like, polygons):
    image = Image.new("L", like.size)
    for outside, *holes in polygons:
        assert not holes
        ImageDraw.Draw(image).polygon([pixel(name, image, corner) for corner in outside], 255)
    return image


def differ(first, second):
    """Whether either has something that is more than two pixels, 0.125 mm, from anything in the other."""
    one, other = (image.point(lambda level: 255 * (level > 40)) for image in (first, second))
    grown = (image.filter(ImageFilter.BoxBlur(2)).point(lambda level: 255 * (level > 0)) for image in (other, one))
    return any(ImageChops.subtract(image, near).getbbox() for image, near in zip((one, other), grown, strict=True))


def disc(at, diameter):
    turns = [step * math.tau / 24 for step in range(24)]
    return [[(at[0] + diameter / 2 * math.cos(turn), at[1] + diameter / 2 * math.sin(turn)) for turn in turns]]


@needs_gerbv
@pytest.mark.parametrize("name", BOARDS)
def test_the_gerbers_and_drill_files_show_the_board(name):
    board = saved(name)
    expected = {f".{layer}": board.drawn[layer] for layer in GERBER_LAYERS if board.drawn[layer]}
    expected["-NPTH.drl"] = [disc(pad.at, pad.drill) for pad in board.pads if not pad.plated]
    plated = [*board.vias, *((pad.at, pad.drill) for pad in board.pads if pad.plated and pad.drill)]
    expected["-PTH.drl"] = [disc(*hole) for hole in plated]

    for ending, polygons in expected.items():
        if polygons:
            image = read_back(name, ending)
            assert not differ(image, drawn(name, image, polygons)), ending
    image = read_back(name, ".gm1")
    edges = Image.new("L", image.size)
    for ring in (board.outline.exterior, *board.outline.interiors):
        ImageDraw.Draw(edges).line([pixel(name, image, corner) for corner in ring.coords], 255, 2)
    assert not differ(image, edges)


@needs_gerbv
def test_one_missing_pad_would_be_noticed():
    image = read_back("pod", ".gts")

    assert differ(image, drawn("pod", image, saved("pod").drawn["gts"][1:]))


@pytest.mark.parametrize("name", BOARDS)
def test_the_files_that_follow_from_a_board_are_up_to_date(name):
    def contents(data):
        return {entry: zipfile.ZipFile(data).read(entry) for entry in zipfile.ZipFile(data).namelist()}

    for file, content in command.files_from(BOARDS[name], path_of(name)):
        if file.endswith(".zip"):
            assert contents(FOLDER / file) == contents(io.BytesIO(content)), file
        else:
            assert (FOLDER / file).read_bytes() == content, file


@needs_gerbv
@pytest.mark.parametrize(
    ("name", "files", "left_out"),
    [
        ("board", "board", "U1 BT1 J1"),
        ("board", "board-two-player", "U1 BT1 J1 J2 J3 J4 J5 J6 J7"),
        ("pod", "pod", ""),
    ],
)
def test_the_assembler_is_told_of_each_part_once_and_puts_it_among_its_own_pads(name, files, left_out):
    board, mask = saved(name), read_back(name, ".gts")
    listed = {reference: row for row in table(f"{files}-parts.csv") for reference in row["Designator"].split(",")}
    places = table(f"{files}-placement.csv")
    wanted = sorted(
        reference for reference in board.footprints if reference[0] != "H" and reference not in left_out.split()
    )

    assert sorted(listed) == sorted(row["Designator"] for row in places) == wanted
    for row in places:
        reference, x, y = row["Designator"], *(float(row[axis].removesuffix("mm")) for axis in ("Mid X", "Mid Y"))
        own = [pad.at for pad in board.pads if pad.reference == reference and pad.number]
        middle = [(min(values) + max(values)) / 2 for values in zip(*own, strict=True)]
        assert re.fullmatch(r"C\d+", listed[reference]["LCSC Part #"])
        assert board.footprints[reference][0].endswith(":" + listed[reference]["Footprint"])
        for across, down in own:
            at = (x + across - middle[0]) * PIXELS_PER_MM, mask.height - (y - down + middle[1]) * PIXELS_PER_MM
            assert mask.getpixel(tuple(map(int, at))) > 200, reference


@pytest.mark.parametrize("name", ["board", "pod"])
def test_the_schematic_has_the_boards_net_on_every_pin(name):
    def every(node, kind):
        return [child for child in node if isinstance(child, list) and str(child[0]) == kind]

    def place(node):
        return round(node[1], 2), round(node[2], 2)

    sheet = sexpdata.loads(path_of(name).with_suffix(".kicad_sch").read_text("utf-8"))
    library = {symbol[1]: symbol for symbol in every(every(sheet, "lib_symbols")[0], "symbol")}
    labels = {place(every(label, "at")[0]): label[1] for label in every(sheet, "global_label")}
    wires = {place(wire[1][1]): place(wire[1][2]) for wire in every(sheet, "wire")}
    found = set()
    for symbol in every(sheet, "symbol"):
        (_, x, y, _), reference = every(symbol, "at")[0], every(symbol, "property")[0][2]
        for pin in (pin for unit in every(library[symbol[1][1]], "symbol") for pin in every(unit, "pin")):
            _, right, up, _ = every(pin, "at")[0]
            net = labels.get(wires.get(place([0, x + right, y - up])), "")
            found.add((reference, every(pin, "number")[0][1], net))

    assert found == {(pad.reference, pad.number, pad.net) for pad in saved(name).pads if pad.number}


@needs_gerbv
def test_both_sides_and_the_closed_device_still_look_as_the_guide_shows_them():
    drawing = pictures.pictures(BOARDS, {name: saved(name) for name in ("board", "pod")}, FOLDER / "order")
    for name, content in itertools.islice(drawing, 3):
        old, new = (Image.open(file).convert("L") for file in (FOLDER / name, io.BytesIO(content)))
        changed = ImageChops.difference(old, new).point(lambda level: level > 40)

        assert old.size == new.size and ImageStat.Stat(changed).mean[0] < 0.002, name
