"""The parts and the shell as solids: nothing collides, nothing is open, and the whole is within its size."""

import itertools
from collections import defaultdict

import pytest
import shapely
from manifold3d import Manifold, OpType

from hardware.generators.device import shell, solids
from hardware_kit.kit import BOARDS, needs_kicad, saved
from reckoner_tools.virtual import face

pytestmark = needs_kicad

WALLS = ("left", "right", "top", "bottom")


def things(lumps):
    named = defaultdict(list)
    for lump in lumps:
        named[lump.name].append(lump.shape)
    return {name: Manifold.batch_boolean(shapes, OpType.Add) for name, shapes in named.items()}


def collisions(named, among=None):
    boxes = {name: shape.bounding_box() for name, shape in named.items()}
    return [
        {first, second}
        for first, second in itertools.combinations(named, 2)
        if among in (None, first, second)
        and all(
            boxes[first][axis] < boxes[second][axis + 3] and boxes[second][axis] < boxes[first][axis + 3]
            for axis in range(3)
        )
        and (named[first] ^ named[second]).volume() > 0.001
    ]


def flat(section):
    rings = [shapely.Polygon(ring).buffer(0) for ring in section.to_polygons()]
    result = shapely.Polygon()
    for ring in rings:
        result ^= ring
    return result


def box(middle, size):
    return Manifold.cube(size, True).translate(middle)


@pytest.fixture(scope="module")
def device():
    return things(solids.device(BOARDS, saved("board")))


def test_nothing_collides(device):
    assert collisions(device) == []
    assert collisions(things(solids.pod(BOARDS["pod"], saved("pod")))) == [
        {"buzzer", "foam"},
        {"lamp", "foam"},
    ]  # their legs sink into it


@pytest.mark.parametrize(("module", "row"), list(itertools.product(solids.MODULES, (0, 1))))
def test_each_screen_fits_in_either_row_and_all_its_picture_shows_through_the_window(module, row):
    lumps = solids.device(BOARDS, saved("board"), module, row)
    (picture,) = (lump.shape for lump in lumps if lump.printed == "picture")
    left, top, _, right, bottom, _ = picture.bounding_box()

    assert collisions(things(lumps), among="screen") == []
    assert shapely.box(left, top, right, bottom).buffer(1).disjoint(BOARDS["face"].shape.outline)


def test_a_part_out_of_place_would_be_noticed(device):
    assert {"holder", "back"} in collisions(device | {"holder": device["holder"].translate((0, 0, -0.5))}, "holder")


def test_it_is_within_85_by_135_by_25_mm_with_its_screws_and_nothing_else_sticks_out(device):
    rest = Manifold.batch_boolean(
        [shape for name, shape in device.items() if not name.startswith(("caps", "key"))], OpType.Add
    )
    left, top, bottom, right, end, front = rest.bounding_box()

    assert (right - left, end - top, front - bottom) == pytest.approx((85, 135, 24.8), abs=0.01)
    # All the legs end inside.
    for name in ("Pico", "holder", "screen", "buzzer 1", "speaker", "power switch"):
        assert shell.BOTTOM + shell.BACK < device[name].bounding_box()[2] < device[name].bounding_box()[5] < shell.TOP


def test_a_key_can_be_pressed_right_down_and_still_stands_proud(device):
    pressed = device["caps"].translate((0, 0, -0.5))

    assert (pressed ^ device["face"]).is_empty()
    assert min(cap.bounding_box()[5] for cap in pressed.decompose()) > shell.TOP + 1


def test_the_walls_and_the_board_are_held_in_every_direction(device):
    for name in (*WALLS, "board"):
        for axis, step in itertools.product(range(3), (-1, 1)):
            moved = device[name].translate([step * (axis == each) for each in range(3)])
            assert any(
                (moved ^ device[other]).volume() > 0.001 for other in (*WALLS, "board", "face", "back") if other != name
            )


@pytest.mark.parametrize("name", ["face", "back", *WALLS])
def test_no_opening_is_wider_than_a_millimetre_but_for_the_speaker_the_strap_and_the_switchs_travel(device, name):
    turn = {"left": (0, 90, 0), "right": (0, 90, 0), "top": (90, 0, 0), "bottom": (90, 0, 0)}.get(name, (0, 0, 0))
    plate = device[name].rotate(turn)
    low, high = plate.bounding_box()[2::3]
    near = box((0, 0, (low + high) / 2), (400, 400, high - low + 1))
    behind = [flat((shape.rotate(turn) ^ near).project()) for shape in device.values()]
    openings = [shapely.Polygon(ring) for ring in flat(plate.project()).interiors]
    # A socket's own bore is closed at its far end.
    filled = shapely.union_all(
        [
            shapely.Polygon(part.exterior) if part.area < 40 else part
            for shape in behind
            for part in shapely.get_parts(shape)
        ]
    )

    wide = [opening for opening in openings if not (opening - filled).buffer(-0.58).is_empty]
    assert len(openings) > 2
    assert len(wide) == {"face": 1, "top": 3}.get(name, 0)


def test_the_clear_sheet_covers_the_window_with_room_for_tape(device):
    window = shell.rounded(*shell.middle_and_size(face.WINDOW))

    assert flat(device["cover"].project()).contains(window.buffer(4))


def test_plugs_go_right_in(device):
    shut = Manifold.batch_boolean([device[name] for name in ("face", "back", *WALLS)], OpType.Add)
    for player, (edge, y) in face.SOCKETS.items():
        nose = device[f"socket {player}"].bounding_box()[3 if edge else 0]
        assert (shut ^ box((nose + (10 if edge else -10), y, 2.5), (20, 9, 8.99))).is_empty()
    _, _, _, _, mouth, _ = device["Pico"].bounding_box()
    # A micro-USB plug's body is at most 10.6 x 8.5 mm, and stops about 1.3 mm short of the socket.
    assert (shut ^ box((shell.PICO[0], mouth + 11.3, -6.07), (10.6, 20, 8.5))).is_empty()
    assert (shut ^ box((shell.PICO[0], mouth, -6.07), (7.5, 6, 2.5))).is_empty()


def test_a_back_screw_grips_its_post_and_once_undone_is_still_held_by_its_nut(device):
    tip, post = device["back screws"].bounding_box()[5], device["posts"].bounding_box()[2]
    nut_left, _, nut_bottom, nut_right, _, nut_top = device["nuts"].decompose()[0].bounding_box()
    slack = nut_bottom - device["back"].bounding_box()[5]

    assert tip - post > 2 and nut_top < post
    assert tip - post - slack < 0.5  # how far undoing one screw lifts its corner
    assert nut_right - nut_left > max(hole.diameter for hole in BOARDS["back"].shape.holes) + 2
