"""The Pico's 40 pins. The Pico W, Pico 2 and Pico 2 W have the same ones."""

from reckoner.board import pins

PLAYERS = range(1, len(pins.BUZZERS) + 1)
GROUND = "GND"
SUPPLY = "3V3"

# Pins 1 to 20 run down the left side from the USB socket, and 21 to 40 back up the right.
_LEFT = "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15"
_RIGHT = "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 3V3_EN GND VSYS VBUS"
PINS = dict(enumerate(f"{_LEFT} {_RIGHT}".split(), start=1))


def gpio(number: int) -> str:
    name = f"GP{number}"
    if name not in PINS.values():
        raise ValueError(f"the pin table uses {name}, which is not on the Pico's edge")
    return name


def pin_number(name: str) -> int:
    """Where a signal is on the edge. For ground, the first of its pins."""
    return next(number for number, pin in PINS.items() if pin == name)


def buzzer_pin(player: int) -> str:
    return gpio(pins.BUZZERS[player - 1])


def lamp_pin(player: int) -> str:
    return gpio(pins.LAMPS[player - 1])
