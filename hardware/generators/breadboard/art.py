"""How a board and the things on it look from above. One unit is the distance between holes, and x is the row."""

from hardware.generators import pico, supplies
from hardware.generators.breadboard.layout import BOTTOM_MINUS, TOP_MINUS, TOP_PLUS, Fitted, Hole, pico_hole
from hardware.generators.svg import INK, Sheet
from reckoner_tools.virtual.face import Point

TOP, BOTTOM = -10.5, 10.5

_BOTTOM_PLUS = "bottom red (+) rail"
_Y = (
    {TOP_PLUS: -9.3, TOP_MINUS: -8.3, _BOTTOM_PLUS: 8.3, BOTTOM_MINUS: 9.3}
    | {column: -1.5 - index for index, column in enumerate("fghij")}
    | {column: 1.5 + index for index, column in enumerate("edcba")}
)
_HOLE, _METAL, _PLUS, _MINUS = "#8d8a82", "#777777", "#d62828", "#1d5fd1"
_BANDS = ("#6b3e16", "black", "#d62828")


def position(hole: Hole) -> Point:
    return hole.row, _Y[hole.column]


def draw_board(sheet: Sheet, rows: int) -> None:
    sheet.box((-0.8, TOP), (rows + 1.8, BOTTOM), "#f1eee6", 0.5)
    sheet.box((-0.8, -0.45), (rows + 1.8, 0.45), "#dcd8cc", 0)
    for column, y in _Y.items():
        if len(column) == 1:
            runs = [(1, rows)]
            label, colour = column, INK
        else:
            runs = [(row, row + 4) for row in range(3, rows - 3, 6)]
            label, colour, side = ("+", _PLUS, -0.6) if "+" in column else ("−", _MINUS, 0.6)
            sheet.line([(1, y + side), (rows, y + side)], colour, 0.1)
        for first, last in runs:
            sheet.line([(first, y), (last + 0.1, y)], _HOLE, 0.3, dotted=True)
        for x in (-0.1, rows + 1.1):
            sheet.text((x, y), label, 0.8, colour)
    for row in (1, *range(5, rows + 1, 5)):
        for y in (-6.5, 6.5):
            sheet.text((row, y), str(row), 0.7, "#555555")


def draw_pico(sheet: Sheet) -> None:
    sheet.box((0.45, -4.1), (20.55, 4.1), "#17703a", 0.3)
    sheet.box((0.4, -0.75), (2.6, 0.75), "#c9ccd1")
    sheet.text((1.5, 0), "USB", 0.7)
    sheet.text((11, 0), "Raspberry Pi Pico", 0.75, "white")
    for number, name in pico.PINS.items():
        x, y = position(pico_hole(number))
        sheet.disc((x, y), 0.3, "#e7c15a")
        sheet.text((x, y * 0.87), name, 0.58, "white", "start" if y > 0 else "end", upwards=True)


def draw_fitted(sheet: Sheet, fitted: Fitted) -> None:
    part = fitted.component.part
    first, second = (position(hole) for hole in fitted.holes)
    x, y = (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
    if part == supplies.TACTILE_BUTTON:
        for leg_x, leg_y in (first, second):
            sheet.line([(leg_x, leg_y), (leg_x, -leg_y)], _METAL, 0.45)
        sheet.box((x - 2.2, -2.1), (x + 2.2, 2.1), "#3a3a3a", 0.3)
        sheet.disc((x, 0), 1.4, "#e8e8e8")
        sheet.text((x, 0), fitted.component.name.split()[-1], 1.7)
        return
    if part == supplies.PIEZO:
        sheet.disc((x, y), 2.3, "#3a3a3a")
        sheet.text((x, y + 1.1), "speaker", 0.75, "white")
    else:
        sheet.line([first, second], _METAL, 0.16)
    for leg in (first, second):
        sheet.disc(leg, 0.22, "#b5b5b5" if part == supplies.PIEZO else _METAL)
    if part == supplies.LED:
        sheet.disc((x, y), 0.7, "#b88a00")
        sheet.disc((x, y), 0.58, "#ffd83b")
        sheet.box((x - 2.1, y + 0.7), (x + 2.1, y + 1.5), "white")
        sheet.text((first[0], y + 1.05), "long", 0.7, _PLUS)
        sheet.text((second[0], y + 1.05), "short", 0.7)
    elif part == supplies.RESISTOR_1K:
        across, down = (0, 1) if first[0] == second[0] else (1, 0)
        sheet.line([(x - 0.7 * across, y - 0.7 * down), (x + 0.7 * across, y + 0.7 * down)], "#d9b67c", 0.72)
        for along, colour in zip((-0.5, -0.05, 0.4), _BANDS, strict=True):
            half_x, half_y = 0.12 * across + 0.36 * down, 0.36 * across + 0.12 * down
            band_x, band_y = x + along * across, y + along * down
            sheet.box((band_x - half_x, band_y - half_y), (band_x + half_x, band_y + half_y), colour, 0)
