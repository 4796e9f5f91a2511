"""The shapes that lock together: the circuit board, a face, a back and four walls, all cut from circuit board.

Tabs on the board hold the walls at their height, and tabs on the walls stand in slots in the face and the back.
x and y are those of the face. z is the height above the front of the circuit board.
"""

from collections.abc import Iterable
from typing import NamedTuple

import shapely
from shapely import Polygon

from hardware.generators.device import parts
from reckoner_tools.virtual import face
from reckoner_tools.virtual.face import Point

WIDTH, LENGTH = face.SIZE
FACE, BOARD, BACK, WALL = 1.0, 1.2, 1.2, 1.6  # thicknesses
FRONT_GAP, BACK_GAP = 7.0, 13.2  # for the screen on its pins, and for the cell holder
TOP, BOTTOM = FRONT_GAP + FACE, -BOARD - BACK_GAP - BACK
OVERHANG = 1.6  # of the face and the back beyond the walls
INSIDE = OVERHANG + WALL + 0.1  # where the circuit board begins
BOARD_BOUNDS = (INSIDE, INSIDE, WIDTH - INSIDE, LENGTH - INSIDE)

PICO = (51.0, 106.1)
SCREEN_PINS = (WIDTH / 2, 11.4)  # the middle of the first four holes of the upper row
SWITCH_X = 21.0

_PLAY = 0.15  # on each side of a tab, which allows for a board 10% over its thickness
_CUTTER_RADIUS = 0.8  # an inside corner is no sharper than the cutter that follows the outline
_SLOT_RADIUS = 0.5
_TAB = 6.0
_SCREW_HOLE = 2.7
# Where the tabs are along the sides and along the ends.
_PLATE_TABS = ((20.0, 52.0, 83.0, 115.0), (30.0, 55.0))
_BOARD_TABS = ((15.0, 45.0, 75.0, 109.0), (32.0, 68.0))


class Hole(NamedTuple):
    at: Point
    diameter: float


class Shape(NamedTuple):
    outline: Polygon  # with its slots
    holes: list[Hole]  # the round ones
    thickness: float


def one_piece(shape: shapely.Geometry) -> Polygon:
    """Growing or shrinking a shape can leave it in several."""
    assert isinstance(shape, Polygon), type(shape)
    return shape


def rounded(middle: Point, size: Point, radius: float = _SLOT_RADIUS) -> Polygon:
    (x, y), across, down = middle, size[0] / 2 - radius, size[1] / 2 - radius
    return one_piece(shapely.box(x - across, y - down, x + across, y + down).buffer(radius, quad_segs=6))


def middle_and_size(box: face.Box) -> tuple[Point, Point]:
    left, top, width, height = box
    return (left + width / 2, top + height / 2), (width, height)


def board() -> Shape:
    tabs = [shapely.box(OVERHANG, y - _TAB / 2, WIDTH - OVERHANG, y + _TAB / 2) for y in _BOARD_TABS[0]]
    tabs += [shapely.box(x - _TAB / 2, OVERHANG, x + _TAB / 2, LENGTH - OVERHANG) for x in _BOARD_TABS[1]]
    return Shape(_tabbed(shapely.box(*BOARD_BOUNDS), tabs), _screw_holes(), BOARD)


def front() -> Shape:
    buzzer = face.BUZZER_WIDTH + 0.8
    openings = [rounded(*middle_and_size(face.WINDOW), 1.5)]
    openings += [rounded(at, (buzzer, buzzer)) for at in face.BUZZERS.values()]
    holes = [Hole(at, face.KEY_DIAMETER + 0.7) for at in face.KEYS.values()]
    holes += [Hole(at, face.LAMP_DIAMETER + 0.6) for at in face.LAMPS.values()]
    return Shape(_cut(_plate(), openings), [*holes, Hole(face.SPEAKER, face.SPEAKER_DIAMETER), *_screw_holes()], FACE)


def back() -> Shape:
    return Shape(_plate(), _screw_holes(), BACK)


def side(sockets: bool) -> Shape:
    """The same piece serves on the left and on the right."""
    places = sorted({y for _, y in face.SOCKETS.values()}) if sockets else []
    holes = [Hole((y, TOP - parts.SOCKET_AXIS), parts.SOCKET_NOSE[0] + 0.6) for y in places]
    return Shape(_wall(OVERHANG, LENGTH - OVERHANG, 0, []), holes, WALL)


def top() -> Shape:
    switch = rounded((SWITCH_X, TOP - 2.3), (4.8, 3))
    strap = [Hole((x, TOP + 8), 3) for x in (14, 20)]
    return Shape(_wall(INSIDE, WIDTH - INSIDE, 1, [switch]), strap, WALL)


def bottom() -> Shape:
    usb = rounded((PICO[0], TOP + BOARD + 4.87), (9, 3.8))
    return Shape(_wall(INSIDE, WIDTH - INSIDE, 1, [usb]), [], WALL)


def pod() -> Shape:
    width, length = face.POD_SIZE
    return Shape(rounded((width / 2, length / 2), face.POD_SIZE, face.CORNER_RADIUS), [], 1.6)


def _plate() -> Polygon:
    near, slot = OVERHANG + WALL / 2, _slot(WALL)
    slots = [rounded((x, y), slot[::-1]) for x in (near, WIDTH - near) for y in _PLATE_TABS[0]]
    slots += [rounded((x, y), slot) for y in (near, LENGTH - near) for x in _PLATE_TABS[1]]
    return _cut(rounded((WIDTH / 2, LENGTH / 2), face.SIZE, face.CORNER_RADIUS), slots)


def _wall(start: float, end: float, kind: int, openings: list[Polygon]) -> Polygon:
    """Across it runs the face's y for a side (kind 0) or its x for an end (kind 1). Down it runs TOP - z."""
    tabs = [shapely.box(along - _TAB / 2, 0, along + _TAB / 2, TOP - BOTTOM) for along in _PLATE_TABS[kind]]
    slots = [rounded((along, TOP + BOARD / 2), _slot(BOARD)) for along in _BOARD_TABS[kind]]
    return _cut(_tabbed(shapely.box(start, FACE, end, TOP - BOTTOM - BACK), tabs), slots + openings)


def _slot(thickness: float) -> Point:
    """Long enough for the rounded roots of its tab."""
    return _TAB + 2 * (_CUTTER_RADIUS + 0.3), thickness + 2 * _PLAY


def _tabbed(body: Polygon, tabs: list[Polygon]) -> Polygon:
    joined = shapely.union_all([body, *tabs]).buffer(_CUTTER_RADIUS, join_style="mitre")
    return one_piece(joined.buffer(-_CUTTER_RADIUS, quad_segs=4))


def _cut(body: Polygon, openings: Iterable[Polygon]) -> Polygon:
    return Polygon(body.exterior, [*body.interiors, *(opening.exterior for opening in openings)])


def _screw_holes() -> list[Hole]:
    return [Hole(at, _SCREW_HOLE) for at in face.SCREWS]
