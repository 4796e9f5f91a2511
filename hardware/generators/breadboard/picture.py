"""Wiring pictures: a layout's wires, routed so that each can be followed by eye, and what they lead to."""

from collections.abc import Iterator

from hardware.generators.breadboard import art
from hardware.generators.breadboard.art import BOTTOM, TOP, position
from hardware.generators.breadboard.layout import RAILS, Hole, Layout, Terminal, Wire
from hardware.generators.svg import INK, Sheet
from reckoner import keys
from reckoner_tools.virtual.face import Point

_COLOURS = {
    "black": INK,
    "red": "#d62828",
    "orange": "#f77f00",
    "yellow": "#e0b400",
    "green": "#2a9d3f",
    "blue": "#1d6fe0",
    "purple": "#8e44ad",
    "brown": "#8a5a2b",
    "grey": "#7d8590",
}
_LANE = 0.8
_CROSSING_X = 21.2  # the clear strip between the Pico and the first button
_PLUG_Y = BOTTOM + 9
_SCREEN_X = -7
_KEYPAD_X = 5


def breadboard(layout: Layout, step_number: int | None = None) -> str:
    """One step, with the steps before it faded, or with no number the finished build."""
    sheet = Sheet(18)
    art.draw_board(sheet, layout.rows)
    art.draw_pico(sheet)
    shown = layout.steps[:step_number]
    routes = dict(_routes([wire for step in shown for wire in step.wires]))
    for step in shown:
        current = step_number is None or step is shown[-1]
        sheet.opacity = 1 if current else 0.25
        for fitted in step.fitted:
            art.draw_fitted(sheet, fitted)
        plugs = [wire.end for wire in step.wires if isinstance(wire.end, Terminal)]
        if plugs:
            (_draw_screen if plugs[0].component == "screen" else _draw_keypad)(sheet, plugs)
        for wire in step.wires:
            _draw_wire(sheet, wire, routes[wire])
        if current and step_number:
            _name_holes(sheet, step.wires)
    sheet.opacity = 1
    title = f"Step {step_number}. {shown[-1].title}" if step_number else "The finished breadboard"
    sheet.text((_SCREEN_X - 3, min(y for route in routes.values() for _, y in route) - 3.5), title, 1.5, anchor="start")
    if step_number:
        _list_step(sheet, layout, step_number)
    return sheet.to_svg()


def _routes(wires: list[Wire]) -> Iterator[tuple[Wire, list[Point]]]:
    """Long wires each get a lane outside the board, in the order in which they are fitted."""
    lanes = {-1: TOP, 1: BOTTOM}

    def lane(side: int) -> float:
        lanes[side] += side * _LANE
        return lanes[side]

    for wire in wires:
        out = _way_out(wire.start)
        x, y = out[-1]
        side = -1 if y < 0 else 1
        if isinstance(wire.end, Terminal):
            yield wire, out + _to_plug(wire.end, x, side, [other.end for other in wires])
        elif wire.start.column in RAILS:
            yield wire, [(x, y), (x + 0.6, y - 1.5), (wire.end.row - 0.6, y - 1.5), position(wire.end)]
        elif wire.end.column in RAILS:
            yield wire, [*out, position(wire.end)]
        else:
            back = _way_out(wire.end)[::-1]
            y = lane(side)
            out.append((x, y))
            if back[0][1] * side < 0:
                out.append((_CROSSING_X, y))
                y = lane(-side)
                out.append((_CROSSING_X, y))
            yield wire, [*out, (back[0][0], y), *back]


def _way_out(hole: Hole) -> list[Point]:
    """A wire from an inner hole steps half a row aside, so that it hides no other hole."""
    x, y = position(hole)
    if hole.column in ("a", "j", *RAILS):
        return [(x, y)]
    return [(x, y), (x + 0.5, y + (0.5 if y > 0 else -0.5))]


def _to_plug(plug: Terminal, x: float, side: int, ends: list[Hole | Terminal]) -> list[Point]:
    index = [end for end in ends if isinstance(end, Terminal) and end.component == plug.component].index(plug)
    plug_x = _plug_x(plug, index)
    if side < 0:
        return [(x, TOP - _LANE), (plug_x, TOP - _LANE), (plug_x, _PLUG_Y)]
    return [(x, BOTTOM + 1 + index * (plug.component == "screen")), (plug_x, _PLUG_Y - 2), (plug_x, _PLUG_Y)]


def _plug_x(plug: Terminal, index: int) -> float:
    # The screen's last wire comes round the end of the board, so its pin is drawn first and nothing crosses.
    return _SCREEN_X + 1.4 * ((index + 1) % 4) if plug.component == "screen" else _KEYPAD_X + index


def _draw_wire(sheet: Sheet, wire: Wire, route: list[Point]) -> None:
    sheet.line(route, "white", 0.4)
    sheet.line(route, _COLOURS[wire.colour], 0.25)
    for end, point in ((wire.start, route[0]), (wire.end, route[-1])):
        if isinstance(end, Hole):
            sheet.disc(point, 0.36, _COLOURS[wire.colour])


def _name_holes(sheet: Sheet, wires: list[Wire]) -> None:
    for wire in wires:
        for end in (wire.start, wire.end):
            if isinstance(end, Hole) and end.column not in RAILS:
                x, y = position(end)
                y *= 1.25
                sheet.box((x - 0.45, y - 0.85), (x + 0.45, y + 0.85), "white")
                sheet.text((x, y), str(end), 0.8, upwards=True)


def _draw_screen(sheet: Sheet, plugs: list[Terminal]) -> None:
    left = _SCREEN_X - 3
    sheet.box((left, _PLUG_Y - 0.5), (left + 10.2, _PLUG_Y + 9), "#1f4f9c", 0.4)
    sheet.box((left + 0.5, _PLUG_Y + 3), (left + 9.7, _PLUG_Y + 8.3), "#0b0b0f")
    sheet.text((left + 5.1, _PLUG_Y + 5.6), "screen", 1.2, "white")
    for index, plug in enumerate(plugs):
        sheet.text((_plug_x(plug, index), _PLUG_Y + 0.5), plug.name, 0.8, "white", "end", upwards=True)
    for line, words in enumerate(("Go by the names on", "YOUR screen: the order", "of its pins may differ.")):
        sheet.text((left, _PLUG_Y + 10.2 + 1.2 * line), words, 0.9, _COLOURS["red"], "start")


def _draw_keypad(sheet: Sheet, plugs: list[Terminal]) -> None:
    middle = _KEYPAD_X + (len(plugs) - 1) / 2
    sheet.box((middle - 4.2, _PLUG_Y + 1), (middle + 4.2, _PLUG_Y + 4), "#cfd6dc", 0)
    sheet.box((middle - 4.7, _PLUG_Y), (middle + 4.7, _PLUG_Y + 2), INK)
    sheet.box((middle - 6.4, _PLUG_Y + 3), (middle + 6.4, _PLUG_Y + 14), "#30343a", 0.5)
    for index, plug in enumerate(plugs):
        sheet.text((_plug_x(plug, index), _PLUG_Y + 1.1), plug.name.split()[-1], 0.9, "white")
    for row, row_keys in enumerate(keys.ROWS):
        for column, key in enumerate(row_keys):
            x, y = middle + 3 * (column - 1.5), _PLUG_Y + 4.5 + 2 * row
            sheet.box((x - 1.35, y - 0.8), (x + 1.35, y + 0.8), "#eef2f6")
            sheet.text((x, y), keys.LABELS.get(key, key), 0.8)


def _list_step(sheet: Sheet, layout: Layout, step_number: int) -> None:
    lines = layout.instructions(layout.steps[step_number - 1])
    for index, line in enumerate(lines):
        column, row = divmod(index, 14)
        at = (17 + 24 * column, _PLUG_Y - 0.5 + 1.35 * row)
        sheet.text(at, f"{index + 1}. {line}", 0.9, anchor="start")
