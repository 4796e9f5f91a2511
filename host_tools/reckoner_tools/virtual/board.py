"""Everything that is wired to the Pico, as its pins see it. Players are numbered from 1."""

from reckoner import keys
from reckoner.board import pins
from reckoner_tools.virtual.panel import Panel

BYTE_US = 22.5  # nine clocks at 400 kHz
USB_MILLIVOLTS = 4750  # VSYS on USB power


def _wires(order: "list[int]") -> "dict[str, int]":
    """The two pins that each key joins, with the keypad's wires on these."""
    places = enumerate("".join(keys.ROWS))
    return {
        key: 1 << order[at % pins.KEYPAD_COLUMNS] | 1 << order[-1 - at // pins.KEYPAD_COLUMNS] for at, key in places
    }


_WIRES = _wires(list(pins.KEYPAD)), _wires(list(pins.KEYPAD)[::-1])


class Board:
    def __init__(
        self, panel: "Panel | None" = None, keypad_reversed: bool = False, battery_millivolts: "int | None" = None
    ) -> None:
        """`battery_millivolts` is VSYS when running on cells, or None on USB power."""
        self.panel = panel or Panel()
        self.keypad_reversed = keypad_reversed
        self.battery_millivolts = battery_millivolts
        self.keys_down: set[str] = set()
        self.buzzers_down: set[int] = set()
        self.tones: list[int] = []  # the pitch of each note so far
        self.power_on()

    def power_on(self) -> None:
        self.panel.reset()
        self.hertz = 0  # what the speaker is playing now
        self.duty = 0.0
        self._driven_low = self._driven_high = 0

    @property
    def battery_reading(self) -> int:
        """A third of VSYS, as a 16-bit share of 3.3 V."""
        millivolts = USB_MILLIVOLTS if self.battery_millivolts is None else self.battery_millivolts
        return min(65535, millivolts * 65535 // 9900)

    def drive(self, pin: int, level: "bool | None") -> None:
        """The Pico drives a pin high or low, or lets it float."""
        bit = 1 << pin
        self._driven_high = self._driven_high | bit if level else self._driven_high & ~bit
        self._driven_low = self._driven_low | bit if level is False else self._driven_low & ~bit

    def sound(self, hertz: int, duty: float) -> None:
        """The speaker's pin carries this wave."""
        if not duty:
            hertz = 0
        if hertz and hertz != self.hertz:
            self.tones.append(hertz)
        self.hertz, self.duty = hertz, duty

    def grounded(self) -> int:
        """The mask of pins that are held low, by the Pico or through any chain of closed switches."""
        low = self._driven_low
        for player in self.buzzers_down:
            low |= 1 << pins.BUZZERS[player - 1]
        if self.keys_down:
            switches = [_WIRES[self.keypad_reversed][key] for key in self.keys_down]
            for _ in switches:
                for wires in switches:
                    if wires & low:
                        low |= wires
        return low

    def lit_lamps(self) -> "list[int]":
        return [index + 1 for index, pin in enumerate(pins.LAMPS) if self._driven_high >> pin & 1]
