"""The supply: three alkaline cells through a Schottky diode, or USB."""

from reckoner.board import pins
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# VSYS in millivolts against charge left: three alkaline cells at a light load, less 250 mV for the diode.
_CURVE = ((2750, 0), (3050, 8), (3350, 28), (3650, 60), (3950, 84), (4350, 100))
_USB_MILLIVOLTS = const(4400)  # the lowest that USB gives after the Pico's own diode
_RECOVERY_PERCENT = const(6)


class Battery:
    def __init__(self, machine: "Any") -> None:
        Pin = machine.Pin
        if hasattr(Pin.board, "WL_GPIO2"):
            # A W board senses USB through its radio, which is too costly to start, so it goes by the voltage.
            Pin(pins.BATTERY_ENABLE, Pin.OUT, value=1)
            self._usb = None
        else:
            self._usb = Pin(pins.USB_POWER, Pin.IN)
        self._adc = machine.ADC(Pin(pins.BATTERY))
        self._percent = 100

    def _millivolts(self) -> int:
        self._adc.read_u16()  # the first reading after a pause is low
        total = 0
        for _ in range(4):
            total += self._adc.read_u16() >> 4
        return total * 9900 // 16380  # 3.3 V full scale, divided by three

    def on_usb(self) -> bool:
        return self._millivolts() >= _USB_MILLIVOLTS if self._usb is None else bool(self._usb.value())

    def read(self) -> "tuple[int | None, int]":
        """The charge left in per cent, or None on USB power, and VSYS in millivolts."""
        millivolts = self._millivolts()
        if self.on_usb():
            return None, millivolts
        percent = _percent(millivolts)
        # Cells recover a little whenever the lamps go out, which must not make the gauge flicker.
        if not self._percent < percent < self._percent + _RECOVERY_PERCENT:
            self._percent = percent
        return self._percent, millivolts


def _percent(millivolts: int) -> int:
    for (low, low_percent), (high, high_percent) in zip(_CURVE, _CURVE[1:]):
        if millivolts < high:
            return max(0, low_percent + (millivolts - low) * (high_percent - low_percent) // (high - low))
    return 100
