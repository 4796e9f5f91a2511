"""The handheld and its four pods as a picture, and what is where on it."""

import pygame

from reckoner import keys
from reckoner_tools.simulator.frame import Frame, Press
from reckoner_tools.simulator.paint import GLASS, LAMP_LIT, Box, Painter, Point
from reckoner_tools.simulator.shortcuts import BUZZER_LETTERS, HINTS

SIZE = (900, 720)

_TABLE, _CASE, _EDGE, _INK, _FAINT = "#f3efe6", "#78bec8", "#3d6a72", "#1d2530", "#566070"
_BUTTON_RADIUS = 34
BUZZERS: dict[int, Point] = {1: (199, 150), 2: (701, 150), 3: (70, 270), 4: (830, 270), 5: (70, 500), 6: (830, 500)}
KEYS: dict[str, Box] = {
    key: (254 + 100 * column, 296 + 70 * row, 92, 62)
    for row, row_keys in enumerate(keys.ROWS)
    for column, key in enumerate(row_keys)
}
_KEY_COLOURS = {keys.OK: "#bee8be", keys.DEL: "#ffe2aa", keys.MENU: "#ffe2aa"} | dict.fromkeys(keys.DIGITS, "#ffffff")
_HELP = "Click or type  ·  Hold DEL to clear  ·  F11 big screen  ·  Ctrl+Q switches off"


def press_at(surface: pygame.Surface, pixel: Point) -> Press | None:
    point = Painter(surface, SIZE).to_layout(pixel)
    for player, centre in BUZZERS.items():
        if point.distance_to(centre) <= _BUTTON_RADIUS + 4:
            return player
    return next((key for key, box in KEYS.items() if pygame.FRect(box).collidepoint(point)), None)


def draw(surface: pygame.Surface, frame: Frame, letters: dict[int, str] = BUZZER_LETTERS) -> None:
    paint = Painter(surface, SIZE)
    surface.fill(_TABLE)
    for player, (x, y) in BUZZERS.items():
        if player > 2:
            paint.box(_INK, (min(x, 450), y - 3, abs(x - 450), 6), 0)
            _shell(paint, (x - 54, y - 88, 108, 166), 18)
    _shell(paint, (148, 12, 604, 660), 34)
    paint.disc(_EDGE, (450, 30), 5)
    paint.box(GLASS, (248, 48, 404, 212), 8)
    paint.panel(frame.pixels, (258, 58, 384, 192))
    paint.box("#464a52", (242, 284, 416, 366), 14)
    for key, box in KEYS.items():
        _key(paint, key, box, key in frame.down)
    for player, centre in BUZZERS.items():
        _buzzer(paint, player, centre, frame, letters[player])
    paint.text(frame.notice or _HELP, (450, 700), 17, "#b3261e" if frame.notice else _FAINT)


def _shell(paint: Painter, box: Box, radius: float) -> None:
    left, top, width, height = box
    paint.box(_EDGE, (left, top + 6, width, height), radius)
    paint.box(_CASE, box, radius)


def _key(paint: Painter, key: str, box: Box, down: bool) -> None:
    left, top, width, height = box
    paint.box(LAMP_LIT if down else _KEY_COLOURS.get(key, "#d0e4fa"), box, 9)
    label, hint = "OK  =" if key == keys.OK else keys.LABELS.get(key, key), HINTS.get(key, "")
    x, y = left + width / 2, top + height / 2
    paint.text(label, (x, y - 8 if hint else y + 2), 32 if len(label) == 1 else 22, _INK)
    paint.text(hint, (x, y + 19), 13, _FAINT)


def _buzzer(paint: Painter, player: int, centre: Point, frame: Frame, letter: str) -> None:
    x, y = centre
    if player in frame.lamps:
        paint.disc("#fff6c8", (x, y - 60), 19)
    paint.disc(LAMP_LIT if player in frame.lamps else "#6b6238", (x, y - 60), 12)
    sunk = 4 if player in frame.down else 0
    paint.disc("#6e1a14", (x, y + 4), _BUTTON_RADIUS)
    paint.disc("#dc3c32", (x, y + sunk), _BUTTON_RADIUS)
    paint.text(str(player), (x, y + sunk + 2), 30, "#ffffff")
    paint.text(f"key {letter}", (x, y + 57), 17, _INK)
