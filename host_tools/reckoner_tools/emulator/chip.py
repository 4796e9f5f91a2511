"""An emulated Pico with nothing wired to it, stepped on its own clock."""

from collections.abc import Callable, Mapping
from pathlib import Path

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.execute_batch import execute_batch
from rp2040py.peripherals.ssi import CMD_PAGE_PROGRAM, CMD_SECTOR_ERASE
from rp2040py.simulator import Simulator
from rp2040py.usb.cdc import USBCDC
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from reckoner_tools.errors import Failure
from reckoner_tools.image.flash import BOARDS, FLASH_ADDRESS, filesystem_image

# Typical for the Pico's W25Q16JV. MicroPython erases one sector at a time.
ERASE_US, PAGE_US = 45_000, 400
_FLASH_US = {CMD_SECTOR_ERASE: ERASE_US, CMD_PAGE_PROGRAM: PAGE_US}


class Chip:
    def __init__(self, uf2: Path, files: Mapping[str, bytes] | None = None) -> None:
        """Flash `uf2`, and then a filesystem that holds `files` if they are given. Time starts at power-on."""
        self._simulator = Simulator()
        self.mcu = self._simulator.rp2040
        self.mcu.load_bootrom(BOOTROM_B1)
        self.mcu.logger = ConsoleLogger(LogLevel.ERROR)
        load_uf2(uf2, self.mcu)
        if files is not None:
            start = BOARDS["pico"].filesystem_address - FLASH_ADDRESS
            image = filesystem_image(files, BOARDS["pico"])
            self.mcu.flash[start : start + len(image)] = image
        self.serial_output = bytearray()
        self.usb = USBCDC(self.mcu.usb_ctrl)
        self.usb.on_serial_data = self.serial_output.extend
        self._serve_read = self.mcu.usb_ctrl.on_endpoint_read
        self._waiting_read: tuple[int, int] | None = None
        self.mcu.usb_ctrl.on_endpoint_read = self._on_usb_read
        self.mcu.core.pc = FLASH_ADDRESS
        self._stop = self.mcu.clock.create_alarm(self.halt)
        self.flash_us = 0  # time spent waiting for the flash
        self._apply_flash_command = self.mcu.ssi._apply_command
        self.mcu.ssi._apply_command = self._on_flash_command  # type: ignore[method-assign]
        # These halve the host's time, and change nothing on the chip. The compiled core would otherwise bind a method
        # afresh for each access to memory, and look at the PIO blocks, which are never used, after each instruction.
        for access in ("read_uint8", "read_uint16", "read_uint32", "write_uint8", "write_uint16", "write_uint32"):
            setattr(self.mcu, access, getattr(self.mcu, access))
        self.mcu.pio = []

    @property
    def now_us(self) -> float:
        return self.mcu.clock.nanos / 1000

    def halt(self) -> None:
        """End the present `run` early."""
        self._simulator.stopped = True

    def _on_flash_command(self) -> None:
        """No instruction runs meanwhile, so interrupts wait, as they do on a Pico. A `run` may overrun by this long."""
        command = self.mcu.ssi._tx_buffer
        busy_us = _FLASH_US.get(command[0], 0) if command else 0
        self._apply_flash_command()
        self.flash_us += busy_us
        self.mcu.clock.tick(busy_us * 1000)

    def _on_usb_read(self, endpoint: int, size: int) -> None:
        # Left alone, rp2040py sends an empty packet every 10 us, and the interrupts never let the processor rest.
        if endpoint and self.usb.tx_fifo.empty:
            self._waiting_read = endpoint, size
        elif self._serve_read:
            self._serve_read(endpoint, size)

    def run(self, duration_us: float) -> None:
        if self._waiting_read and not self.usb.tx_fifo.empty:
            read, self._waiting_read = self._waiting_read, None
            self._on_usb_read(*read)
        self._simulator.stopped = False
        self._stop.schedule(duration_us * 1000)
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)

    def run_until(self, done: Callable[[], bool], timeout_s: float) -> None:
        """Run until `done()`, which is asked every emulated millisecond."""
        deadline_us = self.now_us + timeout_s * 1e6
        while not done():
            if self.now_us > deadline_us:
                raise Failure(f"the emulated Pico did not finish within {timeout_s:g} s")
            self.run(1000)

    def send(self, data: bytes) -> None:
        """Write to the USB serial port."""
        for byte in data:
            self.run_until(lambda: not self.usb.tx_fifo.full, 10)
            self.usb.send_serial_byte(byte)

    def execute(self, code: str, timeout_s: float = 60) -> str:
        """Interrupt whatever is running, run `code` at the raw REPL, and return what it printed."""
        self.run_until(lambda: self.usb.dtr, 10)
        self.send(b"\r\x03")
        self.run(20_000)
        self.serial_output.clear()
        self.send(b"\r\x01")
        self.run_until(lambda: self.serial_output.endswith(b"CTRL-B to exit\r\n>"), 10)
        self.serial_output.clear()
        self.send(code.encode() + b"\x04")
        self.run_until(lambda: self.serial_output.endswith(b"\x04>"), timeout_s)
        output, error, _ = self.serial_output[len(b"OK") :].decode().replace("\r\n", "\n").split("\x04")
        if error:
            raise Failure(f"the emulated Pico raised an error:\n{output}{error}")
        return output
