"""The device's and the pod's circuits, with each part's place. Every signal comes from the firmware's pin table.

hardware/design.md explains how each block works.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from hardware.generators import pico
from hardware.generators.device import parts, shell
from hardware.generators.device.parts import Part
from hardware.generators.pico import GROUND, PLAYERS, SUPPLY, buzzer_pin, gpio, lamp_pin
from reckoner import keys
from reckoner.board import pins
from reckoner_tools.virtual import face
from reckoner_tools.virtual.face import Point

POWER_NETS = (GROUND, SUPPLY, "VSYS", "CELLS", "FUSED", "SWITCHED", "SCREEN_VCC")
_STRIP_Y = 6.2  # the small parts stand in a row above the screen


@dataclass(frozen=True)
class Component:
    """`nets` is by pad. A part on the back is mirrored left to right, and then every part is turned anticlockwise."""

    name: str
    part: Part
    nets: dict[str, str]
    at: Point
    degrees: float = 0
    back: bool = False
    block: str = ""
    reference: str = ""


def device() -> list[Component]:
    blocks = {"Pico and speaker": _speaker(), "Cells": _cells(), "Screen and its guard": _screen(), "Keys": _keys()}
    blocks |= {f"Player {player}": _player(player) for player in PLAYERS}
    components = [replace(component, block=block) for block, members in blocks.items() for component in members]
    used = {net for component in components for net in component.nets.values()}
    nets = {str(number): name for number, name in pico.PINS.items() if name in used}
    # Its two rows of pins come up between the columns of keys, where an iron can reach them.
    return _numbered([Component("Pico", parts.PICO, nets, shell.PICO, 180, True, "Pico and speaker"), *components])


def pod() -> list[Component]:
    components = [
        _socket("socket", "TIP", "RING", (face.POD_SIZE[0] / 2, parts.SOCKET_FRONT), -90),
        _two("buzzer", parts.BUZZER, "TIP", GROUND, face.POD_BUZZER),
        _lamp("lamp", "RING", face.POD_LAMP),
    ]
    return _numbered([replace(component, block="Pod") for component in components])


def _numbered(components: list[Component]) -> list[Component]:
    counts: Counter[str] = Counter()
    numbered = []
    for component in components:
        prefix = component.part.prefix
        counts[prefix] += 1
        numbered.append(replace(component, reference=f"{prefix}{counts[prefix]}"))
    return numbered


def _speaker() -> Iterator[Component]:
    x, y = face.SPEAKER
    yield _two("speaker resistor", parts.R1K, gpio(pins.SPEAKER), "SOUND", (x - 8.5, y), 90)
    yield _two("speaker", parts.PIEZO, "SOUND", GROUND, (x - 2.5, y))


def _cells() -> Iterator[Component]:
    # The holder's legs come up beside the screen, not under it.
    yield Component("holder", parts.HOLDER, {"1": "CELLS", "2": GROUND}, (79, 24), back=True)
    yield _two("fuse", parts.FUSE, "CELLS", "FUSED", (79.8, 19), 90)
    # The slide switch is rated for 0.1 A, so it only works a transistor's gate.
    yield Component("power switch", parts.SWITCH, {"1": GROUND, "2": "OFF"}, (shell.SWITCH_X + 2, _STRIP_Y), 180)
    yield Component("power transistor", parts.MOSFET, {"1": "OFF", "2": "FUSED", "3": "SWITCHED"}, (66, _STRIP_Y), 180)
    yield _in_strip("power pull-up", parts.R100K, "FUSED", "OFF", 70)
    yield _in_strip("diode", parts.DIODE, "VSYS", "SWITCHED", 61.5)


def _screen() -> Iterator[Component]:
    vcc, sda, scl = "SCREEN_VCC", gpio(pins.PANEL_SDA), gpio(pins.PANEL_SCL)
    # DC low chooses the address 0x3C, and CS is held low for I2C.
    nets = dict(zip("1234567", (GROUND, vcc, scl, sda, "RES", GROUND, GROUND), strict=True))
    yield Component("screen", parts.PANEL, nets, shell.SCREEN_PINS)
    # A module that is in backwards is a diode, which holds the feed too low for the guard ever to open.
    yield _in_strip("guard feed", parts.R330, SUPPLY, vcc, 45.5)
    yield _in_strip("guard upper", parts.R10K, vcc, "SENSE", 28.5)
    yield _in_strip("guard lower", parts.R4K7, "SENSE", GROUND, 30.5)
    yield Component("guard sensor", parts.NPN, {"1": "SENSE", "2": GROUND, "3": "SENSED"}, (34, _STRIP_Y))
    yield _in_strip("guard delay", parts.R10K, "SENSED", "SHUT", 37.5)
    yield Component("guard transistor", parts.MOSFET, {"1": "SHUT", "2": SUPPLY, "3": vcc}, (41.5, _STRIP_Y))
    yield _in_strip("guard pull-up", parts.R100K, SUPPLY, "SHUT", 47.5)
    yield _in_strip("guard capacitor", parts.C1U, SUPPLY, "SHUT", 49.5)
    yield _in_strip("SCL pull-up", parts.R4K7, vcc, scl, 52.5)
    yield _in_strip("SDA pull-up", parts.R4K7, vcc, sda, 54.5)
    yield _in_strip("reset resistor", parts.R1K, gpio(pins.PANEL_RESET), "RES", 57)


def _keys() -> Iterator[Component]:
    columns, rows = pins.KEYPAD[: pins.KEYPAD_COLUMNS], pins.KEYPAD[pins.KEYPAD_COLUMNS :][::-1]
    for row, row_keys in zip(rows, keys.ROWS, strict=True):
        for column, key in zip(columns, row_keys, strict=True):
            yield _two(f"key {keys.LABELS.get(key, key)}", parts.KEY, gpio(column), gpio(row), face.KEYS[key], 90)


def _player(player: int) -> Iterator[Component]:
    """A plug shorts a socket's contacts on its way in, so each contact but ground is behind a resistor."""
    tip, ring = f"TIP{player}", f"RING{player}"
    edge, y = face.SOCKETS[player]
    inwards = -1 if edge else 1

    def small(name: str, part: Part, first: str, second: str, place: int) -> Component:
        return _two(f"{name} {player}", part, first, second, (edge + inwards * (6.5 + 2.5 * place), y - 7.5), 90)

    # The capacitor keeps a lamp going out from coupling along the lead as a press. On this side of the resistor the
    # button empties it at once, so its tolerance favours nobody.
    yield small("capacitor", parts.C10N, tip, GROUND, 0)
    yield small("tip resistor", parts.R1K, tip, buzzer_pin(player), 1)
    yield small("pull-up", parts.R10K, SUPPLY, buzzer_pin(player), 2)
    yield small("ring resistor", parts.R1K, ring, lamp_pin(player), 3)
    x = edge + inwards * (shell.INSIDE + parts.SOCKET_FRONT)
    yield _socket(f"socket {player}", tip, ring, (x, y), 180 if edge else 0)
    if player in face.BUZZERS:
        x, y = face.LAMPS[player]
        yield _two(f"buzzer {player}", parts.BUZZER, tip, GROUND, face.BUZZERS[player])
        yield _two(f"lamp resistor {player}", parts.R1K, lamp_pin(player), f"LAMP{player}", (x, y + 5))
        yield _lamp(f"lamp {player}", f"LAMP{player}", (x, y))


def _lamp(name: str, anode: str, middle: Point) -> Component:
    return _two(name, parts.LAMP, GROUND, anode, (middle[0] - 1.27, middle[1]))


def _socket(name: str, tip: str, ring: str, at: Point, degrees: float) -> Component:
    # A stereo plug's long sleeve meets both of the last two contacts.
    return Component(name, parts.SOCKET, {"T": tip, "R1": ring, "R2": GROUND, "S": GROUND}, at, degrees)


def _in_strip(name: str, part: Part, first: str, second: str, x: float) -> Component:
    return _two(name, part, first, second, (x, _STRIP_Y), 90)


def _two(name: str, part: Part, first: str, second: str, at: Point, degrees: float = 0) -> Component:
    return Component(name, part, {"1": first, "2": second}, at, degrees)
