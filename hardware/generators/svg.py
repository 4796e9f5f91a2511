"""A sheet of plain SVG shapes that grows to hold what is drawn on it."""

from collections.abc import Sequence
from xml.etree import ElementTree

from reckoner_tools.virtual.face import Point

FONT = "Arial, Helvetica, sans-serif"
INK = "#1c1c1c"
_MARGIN = 1
_LETTER_WIDTH = 0.6  # of the font size: enough for the common sans-serif fonts


class Sheet:
    """Coordinates are in the caller's units, with y downwards."""

    def __init__(self, pixels_per_unit: float) -> None:
        self.opacity = 1.0
        self._scale = pixels_per_unit
        self._shapes: list[ElementTree.Element] = []
        self._extent: list[Point] = []

    def box(self, corner: Point, opposite: Point, fill: str, radius: float = 0.2) -> None:
        (x, y), (right, bottom) = corner, opposite
        self._add("rect", [corner, opposite], x=x, y=y, width=right - x, height=bottom - y, rx=radius, fill=fill)

    def disc(self, centre: Point, radius: float, fill: str) -> None:
        self._add("circle", [centre], cx=centre[0], cy=centre[1], r=radius, fill=fill)

    def line(self, points: Sequence[Point], colour: str, width: float, dotted: bool = False) -> None:
        """A dotted line has a dot at every whole unit."""
        path = " ".join(f"{x * self._scale:.1f},{y * self._scale:.1f}" for x, y in points)
        shape = self._add("polyline", points, fill="none", stroke=colour, stroke_width=width)
        shape.set("points", path)
        if dotted:
            shape.set("stroke-dasharray", f"0 {self._scale}")

    def text(
        self, at: Point, words: str, size: float, colour: str = INK, anchor: str = "middle", upwards: bool = False
    ) -> None:
        """Text centred in height on `at`. Upward text is turned to read from the bottom."""
        x, y = at
        length = len(words) * size * _LETTER_WIDTH
        before = length * {"start": 0, "middle": 0.5, "end": 1}[anchor]
        ends = [(x, y + before), (x, y + before - length)] if upwards else [(x - before, y), (x - before + length, y)]
        shape = self._add("text", ends, x=x, y=y + 0.35 * size, font_size=size, fill=colour, text_anchor=anchor)
        shape.text = words
        if upwards:
            shape.set("transform", f"rotate(-90 {x * self._scale:.1f} {y * self._scale:.1f})")

    def to_svg(self) -> str:
        xs, ys = zip(*self._extent, strict=True)
        x, y = (round((min(values) - _MARGIN) * self._scale) for values in (xs, ys))
        width, height = (round((max(values) - min(values) + 2 * _MARGIN) * self._scale) for values in (xs, ys))
        size = {"width": str(width), "height": str(height)}
        style = {"font-family": FONT, "stroke-linecap": "round", "stroke-linejoin": "round"}
        root = ElementTree.Element(
            "svg", size | style, xmlns="http://www.w3.org/2000/svg", viewBox=f"{x} {y} {width} {height}"
        )
        ElementTree.SubElement(root, "rect", size, x=str(x), y=str(y), fill="white")
        root.extend(self._shapes)
        ElementTree.indent(root, "")
        return ElementTree.tostring(root, encoding="unicode") + "\n"

    def _add(self, tag: str, extent: Sequence[Point], **attributes: float | str) -> ElementTree.Element:
        shape = ElementTree.Element(tag)
        for name, value in attributes.items():
            shape.set(name.replace("_", "-"), value if isinstance(value, str) else f"{value * self._scale:.1f}")
        if self.opacity < 1:
            shape.set("opacity", str(self.opacity))
        self._shapes.append(shape)
        self._extent += extent
        return shape
