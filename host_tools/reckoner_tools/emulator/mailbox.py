"""The host's end of the probe."""

from rp2040py.peripherals.peripheral import BasePeripheral

from reckoner_tools.emulator import probe
from reckoner_tools.emulator.chip import Chip

_RING_NS = 50_000_000


class Mailbox(BasePeripheral):
    def __init__(self, chip: Chip) -> None:
        super().__init__(chip.mcu, "MAILBOX")
        chip.mcu.peripherals[probe.MAILBOX >> 12] = self
        self.running = False  # the firmware's loop has started and has not stopped
        self.stopped = False
        self.crashes: list[str] = []
        self.reply: tuple[int, str] | None = None  # ANSWER or REFUSAL, and its text
        self._chip = chip
        self._question = bytearray()
        self._address = self._length = 0
        self._ringing = chip.mcu.clock.create_alarm(self._ring)

    def ask(self, question: bytes) -> None:
        """The chip halts when it has replied."""
        self.reply = None
        self._question[:] = question
        self._ring()

    def _ring(self) -> None:
        """Again until it is heard: MicroPython drops a handler when its queue is full, as it is after an erase."""
        self._ringing.schedule(_RING_NS)
        for level in (True, False):
            self.rp2040.gpio[probe.ASK_PIN].set_input_value(level)

    def read_uint32(self, offset: int) -> int:
        return self._question.pop(0) if offset == probe.QUESTION else len(self._question)

    def write_uint32(self, offset: int, value: int) -> None:
        if offset == probe.ADDRESS:
            self._address = value
        elif offset == probe.LENGTH:
            self._length = value
        elif offset == probe.HEARD:
            self._ringing.cancel()
        elif offset in (probe.STARTED, probe.STOPPED):
            self.running, self.stopped = offset == probe.STARTED, offset == probe.STOPPED
        else:
            text = bytes(self.rp2040.read_uint8(self._address + index) for index in range(self._length)).decode()
            if offset == probe.CRASHED:
                self.crashes.append(text)
            else:
                self.reply = offset, text
                self._chip.halt()
