"""A board's schematic, for KiCad and as a picture. Symbols stand in titled blocks, and labels name each pin's net."""

import itertools
import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import sexpdata

from hardware.generators.device import kicad
from hardware.generators.device.circuit import Component
from hardware.generators.svg import INK, Sheet
from reckoner_tools.virtual.face import Point

_GRID = 2.54
_PAGE_WIDTH, _MARGIN = 6 * _GRID * 26, 7 * _GRID  # on A3
_RED, _GREEN = "#a02020", "#12703a"
_FONT = "(font (size 1.27 1.27))"


@dataclass(frozen=True)
class _Placed:
    component: Component
    at: Point

    def point(self, node: list[Any]) -> Point:
        """A symbol's y runs upwards, and a page's downwards."""
        return round(self.at[0] + node[1], 3), round(self.at[1] - node[2], 3)

    def pins(self) -> Iterator[tuple[str, Point, Point, Point]]:
        """Each pin's number, root and end, and where its label goes."""
        for pin in _shapes(self.component.part.symbol, "pin"):
            (x, y), angle, length = self.point(_one(pin, "at")), _one(pin, "at")[3], _one(pin, "length")[1]
            right, down = round(math.cos(math.radians(angle))), -round(math.sin(math.radians(angle)))
            label = round(x - right * _GRID, 3), round(y - down * _GRID, 3)
            yield _one(pin, "number")[1], (x + right * length, y + down * length), (x, y), label

    def captions(self) -> Iterator[tuple[str, str, Point]]:
        y = min(label[1] for *_, label in self.pins())
        y = min(y, self.at[1] - 2 * _GRID) - 3 * _GRID
        yield "Reference", self.component.reference, (self.at[0] - 2.5 * _GRID, y + _GRID)
        yield "Value", self.component.part.value, (self.at[0] + 1.5 * _GRID, y + _GRID)
        yield "Use", self.component.name, (self.at[0], y)


def to_kicad(components: list[Component]) -> str:
    titles, placed = _arranged(components)
    lines = ['(kicad_sch (version 20211123) (generator reckoner) (paper "A3")', "(lib_symbols"]
    for name in sorted({component.part.symbol for component in components}):
        kind, _, *rest = _symbol(name)
        lines.append(sexpdata.dumps([kind, name, *rest]))
    lines.append(")")
    lines += [f'(text "{title}" {_at(at)} (effects (font (size 2.5 2.5)) (justify left)))' for title, at in titles]
    instances = []
    for one in placed:
        reference, part = one.component.reference, one.component.part
        identity = kicad.symbol_id(reference)
        lines.append(
            f'(symbol (lib_id "{part.symbol}") {_at(one.at)} (unit 1) (in_bom yes) (on_board yes) (uuid {identity})'
        )
        fields = {name: (text, at, "") for name, text, at in one.captions()}
        fields |= {"Footprint": (part.footprint, one.at, " hide"), "LCSC": (part.lcsc, one.at, " hide")}
        for name, number in {"Reference": 0, "Value": 1, "Footprint": 2, "Use": 4, "LCSC": 5}.items():
            text, at, hidden = fields[name]
            quoted = json.dumps(text, ensure_ascii=False)
            lines.append(f'  (property "{name}" {quoted} (id {number}) {_at(at)} (effects {_FONT}{hidden}))')
        lines.append(")")
        for pad, _, end, label in one.pins():
            if net := one.component.nets.get(pad):
                angle, side = (180, "right") if label[0] < end[0] else (0, "left")
                lines.append("(wire (pts (xy {} {}) (xy {} {})))".format(*end, *label))
                lines.append(
                    f'(global_label "{net}" (shape passive) {_at(label, angle)} (effects {_FONT} (justify {side})))'
                )
            else:
                lines.append("(no_connect (at {} {}))".format(*end))
        named = f'(reference "{reference}") (unit 1) (value "{part.value}") (footprint "{part.footprint}")'
        instances.append(f'  (path "/{identity}" {named})')
    return "\n".join([*lines, '(sheet_instances (path "/" (page "1")))', "(symbol_instances", *instances, "))", ""])


def to_svg(components: list[Component]) -> str:
    titles, placed = _arranged(components)
    sheet = Sheet(5)
    for title, at in titles:
        sheet.line([(at[0], at[1] - 3), (at[0] + 40, at[1] - 3)], "#bbbbbb", 0.25)
        sheet.text(at, title, 3.4, anchor="start")
    for one in placed:
        symbol = one.component.part.symbol
        for shape in _shapes(symbol, "polyline"):
            sheet.line([one.point(corner) for corner in _one(shape, "pts")[1:]], _RED, 0.25)
        for shape in _shapes(symbol, "arc"):
            sheet.line([one.point(_one(shape, name)) for name in ("start", "mid", "end")], _RED, 0.25)
        for shape in _shapes(symbol, "rectangle"):
            (left, top), (right, bottom) = (one.point(_one(shape, name)) for name in ("start", "end"))
            sheet.line([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], _RED, 0.25)
        for shape in _shapes(symbol, "circle"):
            (x, y), radius = one.point(_one(shape, "center")), _one(shape, "radius")[1]
            turns = [step * math.tau / 16 for step in range(17)]
            sheet.line([(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns], _RED, 0.25)
        pins = list(one.pins())
        for pad, root, end, label in pins:
            sheet.line([root, end], _RED, 0.25)
            if len(pins) > 2:
                sheet.text(((root[0] + end[0]) / 2, end[1] - 0.9), pad, 1.4, _RED)
            if net := one.component.nets.get(pad):
                sheet.line([end, label], _GREEN, 0.25)
                sheet.text(label, f"\xa0{net}\xa0", 1.9, _GREEN, "end" if label[0] < end[0] else "start")
        for _, text, at in one.captions():
            sheet.text(at, text, 1.8, INK)
    return sheet.to_svg()


def _arranged(components: list[Component]) -> tuple[list[tuple[str, Point]], list[_Placed]]:
    """Blocks from left to right and then down. A tall symbol stands beside the rows that follow it."""
    titles, placed = [], []
    left = x = y = _MARGIN
    tall_until = 0.0
    for title, members in itertools.groupby(components, key=lambda component: component.block):
        block = list(members)
        for component in block:
            pins = len(_shapes(component.part.symbol, "pin"))
            width = _GRID * (10 if len(component.nets) == 2 and component.part.prefix in "RCF" else 14)
            if x + width > _PAGE_WIDTH or (component is block[0] and x + 4 * width > _PAGE_WIDTH):
                y += 12 * _GRID
                x = left = left if y < tall_until else _MARGIN
            if component is block[0]:
                titles.append((title, (x, y)))
            drop = _GRID * (14 if pins > 20 else 7)
            placed.append(_Placed(component, (round(x + width / 2, 3), round(y + drop, 3))))
            x += width
            if pins > 20:
                left, tall_until = x + 4 * _GRID, y + 2 * drop
        x += 2 * _GRID
    return titles, placed


def _at(at: Point, angle: int = 0) -> str:
    return f"(at {at[0]:.3f} {at[1]:.3f} {angle})"


@cache
def _symbol(name: str) -> list[Any]:
    library, symbol = name.split(":")
    text = (kicad.LIBRARIES / "symbols" / f"{library}.kicad_sym").read_text("utf-8")
    start = text.index(f'\n  (symbol "{symbol}" ')
    return list(sexpdata.loads(text[start : text.index("\n  )", start) + 4]))


def _shapes(symbol: str, kind: str) -> list[list[Any]]:
    return [shape for unit in _all(_symbol(symbol), "symbol") for shape in _all(unit, kind)]


def _all(node: list[Any], kind: str) -> list[list[Any]]:
    return [child for child in node if isinstance(child, list) and str(child[0]) == kind]


def _one(node: list[Any], kind: str) -> list[Any]:
    return _all(node, kind)[0]
