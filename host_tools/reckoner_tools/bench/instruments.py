"""What the host attaches to an emulated Pico to see when things happen."""

from collections.abc import Callable

from rp2040py.peripherals.peripheral import BasePeripheral

from reckoner_tools.bench import watcher
from reckoner_tools.emulator.chip import Chip
from reckoner_tools.virtual.panel import Panel


class Marks(BasePeripheral):
    """Passes on each of the watcher's marks at the instant that it is made."""

    def __init__(self, chip: Chip, on_mark: Callable[[int], None]) -> None:
        super().__init__(chip.mcu, "MARKS")
        chip.mcu.peripherals[watcher.REGISTER >> 12] = self
        self._on_mark = on_mark

    def write_uint32(self, offset: int, value: int) -> None:
        self._on_mark(value)


class WatchedPanel(Panel):
    """Calls `on_change` as the last byte arrives of each message that changes the picture."""

    def __init__(self) -> None:
        super().__init__()
        self.on_change: Callable[[], None] = lambda: None

    def receive(self, message: bytes) -> None:
        before = self.pixels()
        super().receive(message)
        if self.pixels() != before:
            self.on_change()
