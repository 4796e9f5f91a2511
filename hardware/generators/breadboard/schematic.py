"""The breadboard's schematic, drawn by following its nets outwards from each of the Pico's pins."""

import schemdraw
from schemdraw import elements

from hardware.generators import pico, supplies
from hardware.generators.breadboard import circuit
from hardware.generators.breadboard.circuit import Circuit, Component
from hardware.generators.pico import GROUND, PLAYERS, SUPPLY, buzzer_pin, lamp_pin
from hardware.generators.svg import FONT
from reckoner.board import pins
from reckoner_tools.virtual.face import Point

_SYMBOLS: dict[supplies.Item, type[elements.Element2Term]] = {
    supplies.RESISTOR_1K: elements.ResistorIEC,
    supplies.LED: elements.LED,
    supplies.TACTILE_BUTTON: elements.Button,
    supplies.PIEZO: elements.Crystal,
}
_SUPPLIES = (GROUND, SUPPLY)
_STEP = 3.2
_TAG_WIDTH = 3.3
_TITLE = (
    "Breadboard build. Green tags are pins of the Pico. "
    f"{SUPPLY} is its pin {pico.pin_number(SUPPLY)}, and ground is any GND pin."
)


class Schematic:
    """Each row is a chain of components from one of the Pico's pins, or a supply, to ground or a connector."""

    def __init__(self, components: Circuit, columns: list[tuple[float, list[str]]]) -> None:
        """`columns` gives the x of each column and the nets that start its rows, from the top down."""
        self.drawing = schemdraw.Drawing(
            canvas="svg", show=False, fontsize=11, font=FONT, bgcolor="white", margin=0.6, lw=1.5
        )
        self._starting = {next(iter(each.nets.values())): each for each in components if each.part in _SYMBOLS}
        connectors = [each for each in components if each.part not in _SYMBOLS]
        self._terminals = {net: f"{each.name} {terminal}" for each in connectors for terminal, net in each.nets.items()}
        self.drawing.add(elements.Label().at((-_TAG_WIDTH, 1.8)).label(_TITLE, fontsize=14, halign="left"))
        for x, nets in columns:
            y = 0.0
            for net in nets:
                above, below = (0.7, 1.4) if net in self._starting else (0.9, 1.1) if net in _SUPPLIES else (0, 0.9)
                y -= above
                self._row(net, x, y)
                y -= below

    def to_svg(self) -> bytes:
        return self.drawing.get_imagedata("svg") + b"\n"

    def _row(self, net: str, x: float, y: float) -> None:
        if net in _SUPPLIES:
            self._supply(net, (x - 1, y))
            self._line(x - 1, x + 0.5, y)
        else:
            self._tag(f"{net}, pin {pico.pin_number(net)}", (x, y), leftwards=True, fill="#d9f0df")
            self._line(x, x + 0.5, y)
        x += 0.5
        while component := self._starting.get(net):
            self._component(component, x, y)
            _, net = component.nets.values()
            x += _STEP
            if net == GROUND:
                self._supply(net, (x, y))
                return
            self._line(x, x + 0.5, y)
            x += 0.5
        self._line(x, x + 0.6, y)
        self._tag(self._terminals[net], (x + 0.6, y))

    def _component(self, component: Component, x: float, y: float) -> None:
        self.drawing.add(_SYMBOLS[component.part]().endpoints((x, y), (x + _STEP, y)))
        clear = 0.95 if component.part == supplies.LED else 0.62
        self.drawing.add(elements.Label().at((x + _STEP / 2, y + clear)).label(component.name, fontsize=10))
        if component.part.value:
            self.drawing.add(elements.Label().at((x + _STEP / 2, y - 0.75)).label(component.part.value, fontsize=10))

    def _line(self, left: float, right: float, y: float) -> None:
        self.drawing.add(elements.Line().endpoints((left, y), (right, y)))

    def _supply(self, net: str, at: Point) -> None:
        symbol = elements.Ground() if net == GROUND else elements.Vdd().label(net)  # type: ignore[no-untyped-call]
        self.drawing.add(symbol.at(at).theta(0))

    def _tag(self, words: str, at: Point, leftwards: bool = False, fill: str = "#fff3cf") -> None:
        tag = elements.Tag(width=_TAG_WIDTH).at(at).theta(180 if leftwards else 0)
        self.drawing.add(tag.fill(fill).label(words, fontsize=11))


def breadboard() -> Schematic:
    shared = [*map(pico.gpio, (pins.PANEL_SDA, pins.PANEL_SCL, *pins.KEYPAD)), SUPPLY, GROUND, pico.gpio(pins.SPEAKER)]
    columns = [(0.0, shared), (12, [*map(buzzer_pin, PLAYERS)]), (21, [*map(lamp_pin, PLAYERS)])]
    return Schematic(circuit.breadboard(), columns)
