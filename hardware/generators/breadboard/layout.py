"""Which hole each leg and wire goes in, step by step."""

from dataclasses import dataclass
from typing import NamedTuple

from hardware.generators import pico, supplies
from hardware.generators.breadboard import circuit
from hardware.generators.breadboard.circuit import Circuit, Component
from hardware.generators.pico import PLAYERS, buzzer_pin, lamp_pin
from reckoner.board import pins

TOP_PLUS, TOP_MINUS, BOTTOM_MINUS = "top red (+) rail", "top blue (−) rail", "bottom blue (−) rail"
RAILS = (TOP_PLUS, TOP_MINUS, BOTTOM_MINUS)

_PLAYER_COLOURS = dict(zip(PLAYERS, ("orange", "yellow", "green", "blue", "purple", "brown"), strict=True))
_SCREEN_COLOURS = {"SDA": "blue", "SCL": "yellow", "GND": "black", "VCC": "red"}


class Hole(NamedTuple):
    column: str  # a letter from a to j, or a rail
    row: int

    def __str__(self) -> str:
        return f"{self.column} near {self.row}" if self.column in RAILS else f"{self.column}{self.row}"


class Terminal(NamedTuple):
    """A pin of a component that is not on the board."""

    component: str
    name: str

    def __str__(self) -> str:
        return f"{self.component} ({self.name})"


@dataclass(frozen=True)
class Wire:
    start: Hole
    end: Hole | Terminal
    colour: str

    def __str__(self) -> str:
        return f"{self.colour.capitalize()} wire: {self.start} to {self.end}"


@dataclass(frozen=True)
class Fitted:
    """A component on the board, with a hole for each of its terminals in order."""

    component: Component
    holes: tuple[Hole, Hole]

    def __str__(self) -> str:
        name, part, (first, second) = self.component.name.capitalize(), self.component.part, self.holes
        if part == supplies.LED:
            return f"{name}: long leg in {first}, short leg in {second}"
        if part == supplies.TACTILE_BUTTON:
            return f"{name}: legs in {first}, {second}, d{first.row} and d{second.row}"
        return f"{name}{f' ({part.value})' if part.value else ''}: {first} to {second}"


@dataclass(frozen=True)
class Step:
    title: str
    fitted: list[Fitted]
    wires: list[Wire]


@dataclass(frozen=True)
class Layout:
    circuit: Circuit
    rows: int
    steps: list[Step]

    @property
    def wires(self) -> list[Wire]:
        return [wire for step in self.steps for wire in step.wires]

    def instructions(self, step: Step) -> list[str]:
        corners = ", ".join(str(pico_hole(number)) for number in (1, 20, 21, 40))
        first = [f"Pico: USB socket at the row 1 end, corner pins in {corners}"] if step is self.steps[0] else []
        return first + [str(item) for item in (*step.fitted, *step.wires)]


def pico_hole(number: int) -> Hole:
    """The hole that one of the Pico's pins stands in. Its USB socket is at row 1."""
    return Hole("c", number) if number <= 20 else Hole("h", 41 - number)


def breadboard() -> Layout:
    components = circuit.breadboard()
    named = {component.name: component for component in components}
    buttons = Step("The buzzer buttons", [], [])
    lamps = Step("The lamps and the speaker", [], [])
    for player, colour in _PLAYER_COLOURS.items():
        row = 17 + 6 * player
        buttons.fitted.append(Fitted(named[f"button {player}"], (Hole("g", row), Hole("g", row + 2))))
        buttons.wires.append(Wire(_beside(buzzer_pin(player)), Hole("j", row), colour))
        buttons.wires.append(Wire(Hole("j", row + 2), Hole(TOP_MINUS, row + 2), "black"))
        lamps.fitted.append(Fitted(named[f"lamp resistor {player}"], (Hole("e", row + 4), Hole("f", row + 4))))
        lamps.fitted.append(Fitted(named[f"lamp {player}"], (Hole("i", row + 4), Hole("i", row + 2))))
        lamps.wires.append(Wire(_beside(lamp_pin(player)), Hole("a", row + 4), colour))
    lamps.fitted.append(Fitted(named["speaker resistor"], (Hole("i", 58), Hole("i", 61))))
    lamps.fitted.append(Fitted(named["speaker"], (Hole("f", 61), Hole("f", 63))))
    lamps.wires.append(Wire(_beside(pico.gpio(pins.SPEAKER)), Hole("j", 58), "grey"))
    lamps.wires.append(Wire(Hole("j", 63), Hole(TOP_MINUS, 61), "black"))
    ground = [
        Wire(Hole("j", 3), Hole(TOP_MINUS, 3), "black"),
        # Some breadboards have a break half way along each rail.
        Wire(Hole(TOP_MINUS, 30), Hole(TOP_MINUS, 34), "black"),
    ]
    return Layout(
        components,
        63,
        [
            Step("The Pico, the ground rail and the screen", [], ground + _screen(named["screen"])),
            Step("The keypad", [], _keypad(named["keypad"])),
            buttons,
            lamps,
        ],
    )


def _screen(screen: Component) -> list[Wire]:
    return [Wire(_beside(net), Terminal(screen.name, name), _SCREEN_COLOURS[name]) for name, net in screen.nets.items()]


def _keypad(keypad: Component) -> list[Wire]:
    colours = ("brown", "orange", "yellow", "green", "blue", "purple", "brown", "yellow", "grey")
    return [
        Wire(_beside(net), Terminal(keypad.name, name), colour)
        for (name, net), colour in zip(keypad.nets.items(), colours, strict=True)
    ]


def _beside(pin: str) -> Hole:
    """The outermost hole on a pin's strip."""
    hole = pico_hole(pico.pin_number(pin))
    return Hole("j" if hole.column == "h" else "a", hole.row)
