"""The assembled device and pod as solids, for the collision checks and the pictures.

x and y are those of the face, and z is the height above the front of the circuit board.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import shapely
from manifold3d import CrossSection, Manifold
from shapely.geometry.polygon import orient

from hardware.generators.device import parts, shell
from hardware.generators.device.boards import Board
from hardware.generators.device.kicad import Saved
from hardware.generators.device.parts import BLACK, GOLD, METAL, Block
from hardware.generators.device.shell import BOARD, BOTTOM, FRONT_GAP, LENGTH, OVERHANG, TOP, WALL, WIDTH
from reckoner_tools.virtual import face
from reckoner_tools.virtual.face import Point

BOARD_COLOUR = "#136a38"
COVER_SIZE, COVER_BOTTOM = (68.0, 43.0), 6.4  # a 0.5 mm sheet on 0.1 mm tape
_SPACER = 2.5  # the plastic strip on a module's pins
_POST, _STUD, _HEAD = 7.0, 6.0, 0.6
_CAPTIVE_LENGTH, _NUT, _THREAD_SHOWING = 10.0, 3.5, 3.0


class Module(NamedTuple):
    """A screen. Its glass and picture are centred across it, and each is given with its distance from the top edge."""

    board: Point
    pins_down: float
    glass: tuple[float, float, float]
    picture: tuple[float, float, float]
    thickness: float  # from the back of its board to the front of its glass


MODULES = {
    "2.42": Module((70.1, 48.1), 2.0, (62.7, 39.2, 4.3), (*face.PICTURE[2:], 7.05), 3.8),
    "1.3": Module((35.4, 33.5), 1.5, (34.5, 23.0, 4.5), (29.4, 14.7, 6.5), 2.8),
    "0.96": Module((27.5, 27.8), 1.5, (26.7, 19.3, 4.3), (21.7, 10.9, 6.7), 2.8),
}


@dataclass(frozen=True)
class Solid:
    """One lump of the thing called `name`. `printed` names the board whose Gerbers colour it."""

    name: str
    shape: Manifold
    colour: str
    printed: str = ""
    shift: Point = (0, 0)  # from where it belongs

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Solid":
        return replace(self, shape=self.shape.translate((x, y, z)), shift=(self.shift[0] + x, self.shift[1] + y))


def device(boards: dict[str, Board], saved: Saved, module: str = "2.42", row: int = 0) -> list[Solid]:
    """`row` is 1 for a module that has VCC first."""
    solids = [*_fitted(boards["board"], saved), *_screen(MODULES[module], row), *_shell(boards), *_fixings()]
    for key, at in face.KEYS.items():
        cap = _block(Block((face.KEY_DIAMETER,) * 2, 10.7, at=at, bottom=5.6, round=True))
        solids.append(Solid("caps", cap - _block(Block((3.3, 3.3), 9.55, at=at, round=True)), face.KEY_COLOURS[key]))
    solids += [_buzzer_cap(at) for at in face.BUZZERS.values()]
    middle, _ = shell.middle_and_size(face.WINDOW)
    solids.append(Solid("cover", _block(Block(COVER_SIZE, FRONT_GAP, at=middle, bottom=COVER_BOTTOM)), "#bfe0f0"))
    (holder,) = (component for component in boards["board"].components if component.part == parts.HOLDER)
    for place in range(3):
        cell = _tube(10.5, 0, -22.25, 22.25).rotate((0, 90, 0))
        centre = (holder.at[0] - 23.725, holder.at[1] + 11.75 * place, -BOARD - 7.4)
        solids.append(Solid("cells", cell.translate(centre), "#c98a3a"))
    return solids


def pod(board: Board, saved: Saved) -> list[Solid]:
    """Its legs sink into the foam, which is therefore one thing with its board."""
    under = -board.shape.thickness
    foam = _prism(board.shape._replace(thickness=3)).translate((0, 0, under - 3))
    return [*_fitted(board, saved), _buzzer_cap(face.POD_BUZZER), Solid("foam", foam, "#44464c")]


def _fitted(board: Board, saved: Saved) -> Iterator[Solid]:
    thickness = board.shape.thickness
    drilled = board.shape._replace(holes=[shell.Hole(pad.at, pad.drill) for pad in saved.pads if pad.drill])
    yield Solid(board.name, _prism(drilled).translate((0, 0, -thickness)), BOARD_COLOUR, board.name)
    for component in board.components:
        part = component.part
        lumps = [(_block(block), block.colour) for block in part.body]
        if part == parts.SOCKET:
            diameter, length = parts.SOCKET_NOSE
            nose = _tube(diameter, 3.6, 0, length).rotate((0, -90, 0))
            lumps.append((nose.translate((-parts.SOCKET_FRONT, 0, parts.SOCKET_AXIS)), BLACK))
        for lump, colour in lumps:
            if component.back:
                lump = lump.rotate((0, 180, 0)).translate((0, 0, -thickness))
            # With y downwards, a turn that looks anticlockwise is a negative one.
            yield Solid(component.name, lump.rotate((0, 0, -component.degrees)).translate((*component.at, 0)), colour)
        bottom = -thickness if component.back else -part.legs
        for pad in saved.pads:
            if pad.reference == component.reference and pad.drill and pad.plated and part.legs:
                leg = Block((0.6, 0.6), bottom + part.legs, at=pad.at, bottom=bottom)
                yield Solid(component.name, _block(leg), GOLD)


def _screen(module: Module, row: int) -> Iterator[Solid]:
    x, y = shell.SCREEN_PINS[0], shell.SCREEN_PINS[1] + 2.54 * row
    top, front = y - module.pins_down, _SPACER + module.thickness

    def part(size: tuple[float, ...], bottom: float, height: float) -> Manifold:
        return _block(Block((size[0], size[1]), height, at=(x, top + size[2] + size[1] / 2), bottom=bottom))

    yield Solid("screen", part((*module.board, 0), _SPACER, _SPACER + 1), "#1c2433")
    yield Solid("screen", part(module.glass, _SPACER + 1, front - 0.02), "#08090c")
    yield Solid("screen", part(module.picture, front - 0.02, front), "#000000", "picture")
    yield Solid("screen", _block(Block((10.2, 2.5), _SPACER, at=(x, y))), BLACK)
    # The parts on its back could be anywhere behind its glass.
    yield Solid("screen", part(module.glass, 0.3, _SPACER), BLACK)
    for pin in range(4):
        yield Solid("screen", _block(Block((0.6, 0.6), 5.5, at=(x + 2.54 * (pin - 1.5), y), bottom=-6)), GOLD)


def _shell(boards: dict[str, Board]) -> Iterator[Solid]:
    for name, z in (("face", FRONT_GAP), ("back", BOTTOM)):
        yield Solid(name, _prism(boards[name].shape).translate((0, 0, z)), face.PLATE_COLOUR, name)
    for name, x in (("left", OVERHANG), ("right", WIDTH - OVERHANG - WALL)):
        wall = _prism(boards["side"].shape).transform([[0, 0, 1, x], [1, 0, 0, 0], [0, -1, 0, TOP]])
        yield Solid(name, wall, face.PLATE_COLOUR)
    for name, y in (("top", OVERHANG), ("bottom", LENGTH - OVERHANG - WALL)):
        wall = _prism(boards[name].shape).transform([[1, 0, 0, 0], [0, 0, 1, y], [0, -1, 0, TOP]])
        yield Solid(name, wall, face.PLATE_COLOUR)


def _fixings() -> Iterator[Solid]:
    tip = BOTTOM + _CAPTIVE_LENGTH
    nut = tip - _THREAD_SHOWING
    cross = Manifold.cube((2.6, 0.6, 0.6), True) + Manifold.cube((0.6, 2.6, 0.6), True)
    post = _tube(5.4, 2.5, -BOARD - _POST, -BOARD, 6) + _tube(2.4, 0, -BOARD - 2, _STUD - BOARD)
    face_screw = _tube(face.SCREW_DIAMETER, 0, TOP, TOP + _HEAD) + _tube(2.4, 0, TOP - 3, TOP)
    back_screw = _tube(face.SCREW_DIAMETER, 0, BOTTOM - _HEAD, BOTTOM) + _tube(2.4, 0, BOTTOM, tip)
    for x, y in face.SCREWS:
        for solid in (
            Solid("spacers", _tube(5.4, 2.5, 0, FRONT_GAP, 6), GOLD),
            Solid("posts", post, GOLD),
            Solid("face screws", face_screw - cross.translate((0, 0, TOP + _HEAD)), METAL),
            Solid("back screws", back_screw - cross.translate((0, 0, BOTTOM - _HEAD)), METAL),
            Solid("nuts", _tube(5.8, 2.5, nut - _NUT, nut, 6), METAL),
        ):
            yield solid.moved(x, y)


def _buzzer_cap(at: Point) -> Solid:
    cap = _prism(shell.Shape(shell.rounded(at, (face.BUZZER_WIDTH,) * 2, 1), [], 4)).translate((0, 0, 6))
    return Solid("caps", cap - _block(Block((3.9, 3.9), 7.35, at=at)), face.BUZZER_COLOUR)


def _block(block: Block) -> Manifold:
    if block.round:
        return _tube(block.size[0], 0, block.bottom, block.top).translate((*block.at, 0))
    middle = (*block.at, (block.top + block.bottom) / 2)
    return Manifold.cube((*block.size, block.top - block.bottom), True).translate(middle)


def _tube(outside: float, inside: float, bottom: float, top: float, sides: int = 32) -> Manifold:
    section = CrossSection.circle(outside / 2, sides) - CrossSection.circle(inside / 2, 32)
    return section.extrude(top - bottom).translate((0, 0, bottom))


def _prism(shape: shell.Shape) -> Manifold:
    circles = [shapely.Point(hole.at).buffer(hole.diameter / 2, quad_segs=8) for hole in shape.holes]
    holes = [shell.one_piece(circle).exterior for circle in circles]
    cut = orient(shapely.Polygon(shape.outline.exterior, [*shape.outline.interiors, *holes]))
    return CrossSection([list(ring.coords)[:-1] for ring in (cut.exterior, *cut.interiors)]).extrude(shape.thickness)
