"""Follow the metal on the breadboard and its schematic, as a meter would, to the firmware's pins."""

import dataclasses
from collections import Counter

import pytest
from schemdraw import elements

from hardware.generators import pico, supplies
from hardware.generators.breadboard import art, circuit, layout, schematic
from hardware.generators.breadboard.layout import Hole, Terminal
from hardware_kit.kit import GROUND_PINS, PIN_OF_GPIO, SUPPLY_PIN
from reckoner.board import pins


class Metal:
    """Things that touch. Each is a pin number, a terminal, a strip or a point."""

    def __init__(self):
        self.groups = {}
        self.join(*GROUND_PINS)

    def join(self, *things):
        group = set(things).union(*(self.groups.get(thing, ()) for thing in things))
        self.groups |= dict.fromkeys(group, group)

    def nets(self, terminals):
        """Each group that holds a terminal, as its terminals and Pico pins."""
        kept = {*terminals, *range(1, 41)}
        return {frozenset(self.groups.get(terminal, {terminal}) & kept) for terminal in terminals}


def terminals_of(components):
    return [Terminal(component.name, name) for component in components for name in component.nets]


def intended(components):
    metal = Metal()
    for name, number in {"GND": 3, "3V3": SUPPLY_PIN}.items():
        metal.join(name, number)
    for gpio, number in PIN_OF_GPIO.items():
        metal.join(f"GP{gpio}", number)
    for component in components:
        for name, net in component.nets.items():
            metal.join(Terminal(component.name, name), net)
    return metal


def strip(end):
    if isinstance(end, Terminal):
        return end
    return end.column if end.column in layout.RAILS else ("strip", end.column in "abcde", end.row)


def built(build):
    metal = Metal()
    for row in range(1, 21):
        metal.join(row, ("strip", True, row))
        metal.join(41 - row, ("strip", False, row))
    for step in build.steps:
        for wire in step.wires:
            metal.join(strip(wire.start), strip(wire.end))
        for fitted in step.fitted:
            for name, hole in zip(fitted.component.nets, fitted.holes, strict=True):
                metal.join(Terminal(fitted.component.name, name), strip(hole))
                if fitted.component.part == supplies.TACTILE_BUTTON:
                    metal.join(strip(hole), strip(Hole("d", hole.row)))
    return metal


def words(element):
    return next(segment.text for segment in element.segments if hasattr(segment, "text"))


def drawn(sheet, components):
    def point(element, anchor="start"):
        return tuple(round(value, 3) for value in element.absanchors[anchor])

    terminals = {f"{terminal.component} {terminal.name}": terminal for terminal in terminals_of(components)}
    named = {component.name: component for component in components}
    shapes = sheet.drawing.elements
    metal = Metal()
    for index, shape in enumerate(shapes):
        if isinstance(shape, elements.Line):
            metal.join(point(shape), point(shape, "end"))
        elif isinstance(shape, elements.Element2Term):
            name = words(shapes[index + 1])
            for anchor, terminal in zip(("start", "end"), named[name].nets, strict=True):
                metal.join(point(shape, anchor), Terminal(name, terminal))
        elif isinstance(shape, elements.Tag):
            metal.join(point(shape), terminals.get(words(shape)) or int(words(shape).split()[-1]))
        elif isinstance(shape, elements.Ground | elements.Vdd):
            metal.join(point(shape), GROUND_PINS[0] if isinstance(shape, elements.Ground) else SUPPLY_PIN)
    return metal


def assert_reaches_the_firmwares_pins(metal):
    def on(gpio, component, terminal):
        return PIN_OF_GPIO[gpio] in metal.groups[component, terminal]

    def touch(first, second):
        return first in metal.groups[second]

    assert on(pins.PANEL_SDA, "screen", "SDA") and on(pins.PANEL_SCL, "screen", "SCL")
    assert touch(SUPPLY_PIN, ("screen", "VCC")) and touch(GROUND_PINS[0], ("screen", "GND"))
    assert on(pins.SPEAKER, "speaker resistor", "leg 1") and touch(("speaker resistor", "leg 2"), ("speaker", "leg 1"))
    for wire, gpio in enumerate(pins.KEYPAD, start=1):
        assert on(gpio, "keypad", f"wire {wire}")
    for player, (buzzer, lamp) in enumerate(zip(pins.BUZZERS, pins.LAMPS, strict=True), start=1):
        button = f"button {player}"
        assert on(buzzer, button, "leg 1") and on(lamp, f"lamp resistor {player}", "leg 1")
        assert touch((f"lamp resistor {player}", "leg 2"), (f"lamp {player}", "long leg"))
        assert touch(GROUND_PINS[0], (button, "leg 2")) and touch(GROUND_PINS[0], (f"lamp {player}", "short leg"))


def test_the_layout_joins_all_that_its_circuit_joins_and_nothing_else():
    build = layout.breadboard()
    terminals = terminals_of(build.circuit)

    assert built(build).nets(terminals) == intended(build.circuit).nets(terminals)


def test_the_layout_reaches_the_firmwares_pins():
    assert_reaches_the_firmwares_pins(built(layout.breadboard()))


def test_a_wire_that_is_left_out_is_noticed():
    build = layout.breadboard()
    terminals = terminals_of(build.circuit)
    right = intended(build.circuit).nets(terminals)
    for missing in build.wires:
        if strip(missing.start) != strip(missing.end):
            steps = [dataclasses.replace(s, wires=[w for w in s.wires if w != missing]) for s in build.steps]
            assert built(dataclasses.replace(build, steps=steps)).nets(terminals) != right, missing


def test_each_hole_exists_takes_one_leg_and_is_not_covered():
    build = layout.breadboard()
    fitted = [item for step in build.steps for item in step.fitted]
    wire_ends = [end for wire in build.wires for end in (wire.start, wire.end) if isinstance(end, Hole)]
    holes = Counter([*wire_ends, *(hole for item in fitted for hole in item.holes)])
    middle_ys = {supplies.TACTILE_BUTTON: 0, supplies.PIEZO: -1.5}
    wide = [item for item in fitted if item.component.part in middle_ys]

    assert max(holes.values()) == 1
    for hole in holes:
        x, y = art.position(hole)
        assert 1 <= x <= build.rows
        assert x > 20 or hole.column not in tuple("cdefgh"), f"{hole} is under the Pico"
        if hole.column in layout.RAILS:
            assert 3 <= x <= 61 and x % 6 != 2, f"a breadboard has no hole at {hole}"
        for item in wide:
            holes_away = max(abs(x - item.holes[0].row - 1), abs(y - middle_ys[item.component.part]))
            assert hole in item.holes or holes_away * 2.54 > 12.2 / 2, f"{hole} is under {item.component.name}"


def test_the_schematic_joins_all_that_its_circuit_joins_and_nothing_else():
    components = circuit.breadboard()
    terminals = terminals_of(components)
    metal = drawn(schematic.breadboard(), components)

    assert metal.nets(terminals) == intended(components).nets(terminals)
    assert_reaches_the_firmwares_pins(metal)


def test_the_layout_follows_a_changed_pin_table(monkeypatch):
    monkeypatch.setattr(pins, "SPEAKER", 28)
    monkeypatch.setattr(pins, "LAMPS", pins.LAMPS[::-1])

    assert_reaches_the_firmwares_pins(built(layout.breadboard()))


def test_no_pin_has_two_jobs_and_the_screen_is_on_its_i2c_block():
    used = [pins.PANEL_SDA, pins.PANEL_SCL, *pins.KEYPAD, *pins.BUZZERS, *pins.LAMPS, pins.SPEAKER, pins.PANEL_RESET]

    assert len(set(used)) == len(used)
    assert (pins.PANEL_SDA % 4, pins.PANEL_SCL % 4) == (2 * pins.PANEL_I2C, 2 * pins.PANEL_I2C + 1)


def test_a_pin_that_is_inside_the_pico_is_refused():
    with pytest.raises(ValueError, match="GP25, which is not on the Pico's edge"):
        pico.gpio(25)
