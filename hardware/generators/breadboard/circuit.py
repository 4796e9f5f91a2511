"""The breadboard's circuit, as components and the nets that join them. Every signal comes from the pin table."""

from dataclasses import dataclass

from hardware.generators import supplies
from hardware.generators.pico import GROUND, PLAYERS, SUPPLY, buzzer_pin, gpio, lamp_pin
from hardware.generators.supplies import Item
from reckoner.board import pins


@dataclass(frozen=True)
class Component:
    """`nets` gives the net on each terminal. A net with the name of one of the Pico's pins goes to that pin."""

    name: str
    part: Item
    nets: dict[str, str]


Circuit = list[Component]


def breadboard() -> Circuit:
    screen = {"SDA": gpio(pins.PANEL_SDA), "SCL": gpio(pins.PANEL_SCL), "GND": GROUND, "VCC": SUPPLY}
    keypad = {f"wire {wire}": gpio(pin) for wire, pin in enumerate(pins.KEYPAD, start=1)}
    circuit = [
        Component("screen", supplies.SMALL_SCREEN, screen),
        Component("keypad", supplies.KEYPAD, keypad),
        _between("speaker resistor", supplies.RESISTOR_1K, gpio(pins.SPEAKER), "sound"),
        _between("speaker", supplies.PIEZO, "sound", GROUND),
    ]
    for player in PLAYERS:
        anode = f"anode {player}"
        circuit += [
            _between(f"button {player}", supplies.TACTILE_BUTTON, buzzer_pin(player), GROUND),
            _between(f"lamp resistor {player}", supplies.RESISTOR_1K, lamp_pin(player), anode),
            Component(f"lamp {player}", supplies.LED, {"long leg": anode, "short leg": GROUND}),
        ]
    return circuit


def _between(name: str, part: Item, first: str, second: str) -> Component:
    return Component(name, part, {"leg 1": first, "leg 2": second})
