"""The device and four pods as a picture in their true proportions, and what is where on it."""

import pygame

from reckoner_tools.simulator.frame import Frame, Press
from reckoner_tools.simulator.paint import GLASS, LAMP_LIT, Painter
from reckoner_tools.simulator.shortcuts import BUZZER_LETTERS, HINTS
from reckoner_tools.virtual import face
from reckoner_tools.virtual.face import Box, Point

SIZE = (900, 720)

_SCALE = 5  # of the picture's units to a millimetre
_CORNER = ((SIZE[0] / _SCALE - face.SIZE[0]) / 2, 2)  # of the device on the table, in millimetres
_TABLE, _POD, _METAL, _INK, _FAINT, _LAMP_DARK = "#f3efe6", "#136a38", "#c4c8ce", "#1d2530", "#566070", "#6e2a22"
_HELP = "Click or type  ·  Hold DEL to clear  ·  F11 big screen  ·  Ctrl+Q switches off"

# Each pod's corner, measured like the device's own parts.
_PODS = {player: (-43.0 if player % 2 else 96.0, 36.0 if player < 5 else 91.0) for player in (3, 4, 5, 6)}


def _point(at: Point, origin: Point = (0, 0)) -> Point:
    return (_CORNER[0] + origin[0] + at[0]) * _SCALE, (_CORNER[1] + origin[1] + at[1]) * _SCALE


def _box(box: Box) -> Box:
    return *_point(box[:2]), box[2] * _SCALE, box[3] * _SCALE


def _square(middle: Point, mm: float) -> Box:
    side = mm * _SCALE
    return middle[0] - side / 2, middle[1] - side / 2, side, side


BUZZERS = {player: _point(at) for player, at in face.BUZZERS.items()}
BUZZERS |= {player: _point(face.POD_BUZZER, corner) for player, corner in _PODS.items()}
LAMPS = {player: _point(at) for player, at in face.LAMPS.items()}
LAMPS |= {player: _point(face.POD_LAMP, corner) for player, corner in _PODS.items()}
KEYS = {key: _box(frame) for key, frame in face.KEY_FRAMES.items()}


def press_at(surface: pygame.Surface, pixel: Point) -> Press | None:
    point = Painter(surface, SIZE).to_layout(pixel)
    buzzers = [(player, _square(middle, face.BUZZER_WIDTH + 1)) for player, middle in BUZZERS.items()]
    places: list[tuple[Press, Box]] = [*buzzers, *KEYS.items()]
    return next((press for press, box in places if pygame.FRect(box).collidepoint(point)), None)


def draw(surface: pygame.Surface, frame: Frame, letters: dict[int, str] = BUZZER_LETTERS) -> None:
    paint = Painter(surface, SIZE)
    surface.fill(_TABLE)
    for player, corner in _PODS.items():
        _pod(paint, player, corner)
    _plate(paint)
    paint.panel(frame.pixels, _box(face.PICTURE))
    for key in KEYS:
        _key(paint, key, key in frame.down)
    for player in BUZZERS:
        _buzzer(paint, player, frame, letters[player])
    for row, (key, hint) in enumerate(HINTS.items()):
        paint.text(face.LEGENDS[key], (62, 24 + 21 * row), 16, _INK)
        paint.text(hint, (142, 24 + 21 * row), 16, _FAINT)
    paint.text(frame.notice or _HELP, (450, 703), 17, "#b3261e" if frame.notice else _FAINT)


def _plate(paint: Painter) -> None:
    paint.box(face.PLATE_COLOUR, _box((0, 0, *face.SIZE)), face.CORNER_RADIUS * _SCALE)
    paint.box(GLASS, _box(face.WINDOW), 8)
    paint.text("RECKONER", _point(face.NAME), 21, face.PRINT_COLOUR)
    paint.disc(GLASS, _point(face.SPEAKER), face.SPEAKER_DIAMETER / 2 * _SCALE)
    for at in face.SCREWS:
        paint.disc(_METAL, _point(at), face.SCREW_DIAMETER / 2 * _SCALE)


def _pod(paint: Painter, player: int, corner: Point) -> None:
    (left, top), (width, _), (edge, socket) = corner, face.POD_SIZE, face.SOCKETS[player]
    middle, above, beside = left + width / 2, top - 5, edge + (1 if edge else -1) * (4 if player < 5 else 7.5)
    lead = [(middle, top), (middle, above), (beside, above), (beside, socket), (edge, socket)]
    paint.line(_INK, [_point(at) for at in lead], 7)
    paint.box(_POD, _box((*corner, *face.POD_SIZE)), face.CORNER_RADIUS * _SCALE)
    paint.box(_INK, _box((middle - 3, top, 6, 12)), 2)


def _key(paint: Painter, key: str, down: bool) -> None:
    (left, top, width, height), legend = KEYS[key], face.LEGENDS[key]
    paint.box(face.PRINT_COLOUR, KEYS[key], 8)
    paint.box(LAMP_LIT if down else face.PLATE_COLOUR, (left + 1, top + 1, width - 2, height - 2), 7)
    paint.disc(face.KEY_COLOURS[key], _point(face.KEYS[key]), face.KEY_DIAMETER / 2 * _SCALE)
    size = 30 if len(legend) == 1 else 11 if legend == "MENU" else 15
    paint.text(
        legend.replace(" ", "\n"), _point(face.LEGEND_PLACES[key], (0, 0.3)), size, _INK if down else face.PRINT_COLOUR
    )


def _buzzer(paint: Painter, player: int, frame: Frame, letter: str) -> None:
    (x, y), lit = BUZZERS[player], player in frame.lamps
    if lit:
        paint.disc(LAMP_LIT, LAMPS[player], 21)
    paint.disc(face.LAMP_COLOUR if lit else _LAMP_DARK, LAMPS[player], face.LAMP_DIAMETER / 2 * _SCALE)
    sunk = 3 if player in frame.down else 0
    paint.box("#6e1a14", _square((x, y + 3), face.BUZZER_WIDTH), 6)
    paint.box(face.BUZZER_COLOUR, _square((x, y + sunk), face.BUZZER_WIDTH), 6)
    paint.text(str(player), (x, y + sunk + 2), 30, face.PRINT_COLOUR)
    paint.text(f"key {letter}", (x, y + (50 if player in _PODS else -44)), 17, face.PRINT_COLOUR)
