"""wiring.md: the pin table, and a line to tick off for every leg and wire."""

from hardware.generators import pico
from hardware.generators.breadboard import layout
from hardware.generators.pico import PLAYERS, buzzer_pin, lamp_pin
from reckoner import keys
from reckoner.board import pins

_INTRODUCTION = """\
# Wiring lists

`python -m hardware.generators` writes this page from the firmware's pin table.

## Pins

The device and the breadboard use the same pins. Where the self-test names a pin, look it up here.

| Signal | Pin on the Pico | Its hole on the breadboard | Goes to |
|---|---|---|---|"""


def to_markdown() -> str:
    lines = [_INTRODUCTION]
    for number, use in sorted((pico.pin_number(pin), use) for pin, use in _uses().items()):
        lines.append(f"| {pico.PINS[number]} | {number} | {layout.pico_hole(number)} | {use} |")
    lines.append("\n## Breadboard\n\n[The breadboard guide](breadboard.md) explains each step.")
    build = layout.breadboard()
    for number, step in enumerate(build.steps, start=1):
        lines.append(f"\n### {number}. {step.title}\n")
        lines += [f"- [ ] {instruction}" for instruction in build.instructions(step)]
    return "\n".join(lines) + "\n"


def _uses() -> dict[str, str]:
    uses = {pico.gpio(pins.PANEL_SDA): "Screen SDA", pico.gpio(pins.PANEL_SCL): "Screen SCL"}
    uses[pico.gpio(pins.PANEL_RESET)] = "Screen RES, if it has one"
    key_lines = [*zip(*keys.ROWS, strict=True), *reversed(keys.ROWS)]
    for wire, (pin, line) in enumerate(zip(pins.KEYPAD, key_lines, strict=True), start=1):
        uses[pico.gpio(pin)] = f"Keypad wire {wire}: " + " ".join(f"`{keys.LABELS.get(key, key)}`" for key in line)
    for player in PLAYERS:
        uses |= {buzzer_pin(player): f"Buzzer {player}", lamp_pin(player): f"Lamp {player}"}
    return uses | {pico.gpio(pins.SPEAKER): "Speaker"}
