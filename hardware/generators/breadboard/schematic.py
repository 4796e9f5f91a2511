"""The breadboard's schematic, drawn by following its nets outwards from each of the Pico's pins."""

import schemdraw
from schemdraw import elements

from hardware.generators import pico, supplies
from hardware.generators.breadboard import circuit
from hardware.generators.breadboard.circuit import Circuit, Component
from hardware.generators.pico import GROUND, PLAYERS, SUPPLY, buzzer_pin, lamp_pin
from hardware.generators.svg import FONT, Point
from reckoner.board import pins

_SYMBOLS: dict[supplies.Item, type[elements.Element2Term]] = {
    supplies.RESISTOR_1K: elements.ResistorIEC,
    supplies.LED: elements.LED,
    supplies.TACTILE_BUTTON: elements.Button,
    supplies.PIEZO: elements.Crystal,
}
_STEP = 3.2
_BRANCH_DROP = 1.9
_TAG_WIDTH = 3.3
_KEY = f"Green tags are pins of the Pico. {SUPPLY} is its pin {pico.pin_number(SUPPLY)}, and ground is any GND pin."


class Schematic:
    """Each block is a tree of components that starts at one net and ends at a supply or a connector."""

    def __init__(self, title: str, components: Circuit, columns: list[tuple[float, list[str]]]) -> None:
        """`columns` gives the x of each column and the nets that start its blocks, from the top down."""
        self.drawing = schemdraw.Drawing(
            canvas="svg", show=False, fontsize=11, font=FONT, bgcolor="white", margin=0.6, lw=1.5
        )
        self._circuit = components
        self._left = [component for component in components if component.part in _SYMBOLS]
        self.drawing.add(elements.Label().at((-_TAG_WIDTH, 1.8)).label(title, fontsize=14, halign="left"))
        for x, nets in columns:
            y = 0.0
            for net in nets:
                if net in (GROUND, SUPPLY):
                    y = self._supply_block(net, x, y)
                    continue
                simple = not self._on(net)
                y -= 0 if simple else 0.7
                self._tag(f"{net}, pin {pico.pin_number(net)}", (x, y), leftwards=True, fill="#d9f0df")
                y = self._follow(net, x, y) - (0.9 if simple else 1.4)

    def to_svg(self) -> bytes:
        return self.drawing.get_imagedata("svg") + b"\n"

    def _follow(self, net: str, x: float, y: float) -> float:
        """Draw all that hangs on a net, one branch under another, and return the y of the lowest."""
        branches: list[str | Component] = [*self._connectors(net), *self._on(net)]
        self._left = [component for component in self._left if component not in branches]
        self.drawing.add(elements.Line().endpoints((x, y), (x + 0.5, y)))
        x += 0.5
        lowest = y
        for index, branch in enumerate(branches):
            if index:
                self.drawing.add(elements.Dot().at((x, y)))
                self.drawing.add(elements.Line().endpoints((x, y), (x, lowest - _BRANCH_DROP)))
                y = lowest = lowest - _BRANCH_DROP
            if isinstance(branch, str):
                self.drawing.add(elements.Line().endpoints((x, y), (x + 0.6, y)))
                self._tag(branch, (x + 0.6, y))
            else:
                lowest = self._component(branch, net, x, y)
        return lowest

    def _component(self, component: Component, net: str, x: float, y: float) -> float:
        first, second = component.nets.values()
        near, far = (x, y), (x + _STEP, y)
        symbol = _SYMBOLS[component.part]().endpoints(*((near, far) if first == net else (far, near)))
        self.drawing.add(symbol)
        clear = 0.95 if component.part == supplies.LED else 0.62
        self.drawing.add(elements.Label().at((x + _STEP / 2, y + clear)).label(component.name, fontsize=10))
        if component.part.value:
            self.drawing.add(elements.Label().at((x + _STEP / 2, y - 0.75)).label(component.part.value, fontsize=10))
        beyond = second if first == net else first
        if beyond not in (GROUND, SUPPLY):
            return self._follow(beyond, *far)
        self._supply(beyond, far)
        return y

    def _supply_block(self, net: str, x: float, y: float) -> float:
        """The connectors' terminals that go straight to a supply."""
        y -= 0.9
        self._supply(net, (x - 1, y))
        self.drawing.add(elements.Line().endpoints((x - 1, y), (x + 0.5, y)))
        for index, connector in enumerate(self._connectors(net)):
            if index:
                self.drawing.add(elements.Dot().at((x + 0.5, y)))
                self.drawing.add(elements.Line().endpoints((x + 0.5, y), (x + 0.5, y - 0.9)))
                y -= 0.9
            self.drawing.add(elements.Line().endpoints((x + 0.5, y), (x + 1.1, y)))
            self._tag(connector, (x + 1.1, y))
        return y - 1.1

    def _supply(self, net: str, at: Point) -> None:
        symbol = elements.Ground() if net == GROUND else elements.Vdd().label(net)  # type: ignore[no-untyped-call]
        self.drawing.add(symbol.at(at).theta(0))

    def _tag(self, words: str, at: Point, leftwards: bool = False, fill: str = "#fff3cf") -> None:
        tag = elements.Tag(width=_TAG_WIDTH).at(at).theta(180 if leftwards else 0)
        self.drawing.add(tag.fill(fill).label(words, fontsize=11))

    def _on(self, net: str) -> list[Component]:
        return [component for component in self._left if net in component.nets.values()]

    def _connectors(self, net: str) -> list[str]:
        return [
            f"{component.name} {terminal}"
            for component in self._circuit
            if component.part not in _SYMBOLS
            for terminal, its_net in component.nets.items()
            if its_net == net
        ]


def breadboard() -> Schematic:
    shared = [*map(pico.gpio, (pins.PANEL_SDA, pins.PANEL_SCL, *pins.KEYPAD)), SUPPLY, GROUND, pico.gpio(pins.SPEAKER)]
    columns = [(0.0, shared), (12, [*map(buzzer_pin, PLAYERS)]), (21, [*map(lamp_pin, PLAYERS)])]
    return Schematic(f"Breadboard build. {_KEY}", circuit.breadboard(), columns)
