"""Everything that is wired to the Pico, as its pins see it. Players are numbered from 1."""

from reckoner import keys
from reckoner.board import pins
from reckoner_tools.virtual.panel import Panel

BYTE_US = 22.5  # nine clocks at 400 kHz
USB_MILLIVOLTS = 4750  # VSYS on USB power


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
            switches = [self._wires(key) for key in self.keys_down]
            for _ in switches:
                for wires in switches:
                    if wires & low:
                        low |= wires
        return low

    def lit_lamps(self) -> "list[int]":
        return [index + 1 for index, pin in enumerate(pins.LAMPS) if self._driven_high >> pin & 1]

    def _wires(self, key: str) -> int:
        row, column = divmod("".join(keys.ROWS).index(key), pins.KEYPAD_COLUMNS)
        if self.keypad_reversed:
            return 1 << pins.KEYPAD[-1 - column] | 1 << pins.KEYPAD[row]
        return 1 << pins.KEYPAD[column] | 1 << pins.KEYPAD[-1 - row]
