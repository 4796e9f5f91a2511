"""The compiled firmware running on the emulated RP2040, wired to a virtual board."""

import ast
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from reckoner import keys
from reckoner.board.storage import FOLDER, encode, slot_names
from reckoner_tools.emulator import probe
from reckoner_tools.emulator.chip import Chip
from reckoner_tools.emulator.mailbox import Mailbox
from reckoner_tools.emulator.wiring import Wiring
from reckoner_tools.errors import Failure
from reckoner_tools.image.compiler import compiled, firmware_files
from reckoner_tools.virtual.board import Board
from reckoner_tools.virtual.controls import TAP_US, Controls
from reckoner_tools.virtual.rig import TESTED

_DOZE_US = 250_000
_REPLY_LIMIT_S = 120
_BROKEN_HANDLER = b"Uncaught exception in IRQ"


class FirmwareError(Failure):
    """The firmware raised an exception on the emulated Pico."""


class EmulatedRig(Controls):
    def __init__(
        self,
        uf2: Path,
        code: int | None = None,
        seed: int = 1,
        settings: dict[str, int] | None = TESTED,
        board: Board | None = None,
        reraise: bool = True,
        build_app: type | None = None,
        files: Mapping[str, bytes] | None = None,
    ) -> None:
        """Flash `uf2` and the firmware, with `settings` saved unless they are None, and boot.

        Whatever the firmware raises is added to `errors`, and raised here as a FirmwareError unless `reraise` is
        false. `build_app` is the class of another app, whose module is compiled and run in place of the real one.
        `files` are put on the flash too, by path, in place of any of the same name.
        """
        super().__init__(board or Board())
        self.errors: list[FirmwareError] = []
        self._uf2 = uf2
        self._reraise = reraise
        self._earlier_us = 0
        flashed = firmware_files() | _probe_files(seed, code, build_app)
        if settings is not None:
            flashed[f"{FOLDER}/{slot_names('settings')[0]}"] = encode(settings, 1)
        self._boot(Chip(uf2, flashed | dict(files or {})))

    @property
    def now_us(self) -> int:
        return self._earlier_us + int(self.chip.now_us)

    @property
    def running(self) -> bool:
        """False once the firmware has left the board to the REPL."""
        return self._mailbox.running

    @property
    def serial(self) -> list[str]:
        """The lines that the firmware has printed since it booted."""
        return self.chip.serial_output.decode().splitlines()

    @property
    def awake_us(self) -> float:
        """How long the processor has been running rather than waiting for an interrupt, since it booted."""
        chip = self.chip
        return float(chip.mcu.core.cycles * 1e6 / chip.mcu.clk_sys + self.wiring.bus.polled_us + chip.flash_us)

    @property
    def resting(self) -> bool:
        return bool(self.chip.mcu.core.waiting) and not self.wiring.bus.sending

    def run(self, duration_us: int) -> None:
        self.wiring.update()
        self.chip.run(duration_us)
        self._collect_errors()

    def wait(self, seconds: float) -> None:
        """Like `run`, but far quicker over a long time: an idle, silent firmware wakes only four times a second."""
        end_us = self.now_us + round(seconds * 1e6)
        while end_us - self.now_us > 2 * _DOZE_US:
            self.run(500)
            board = self.board
            if self.resting and not (self._events or board.hertz or board.keys_down):
                self.chip.mcu.clock.tick(_DOZE_US * 1000)
                self.run(1000)
        self.run(max(0, end_us - self.now_us))

    def skip(self, seconds: float) -> None:
        """Move the clock on at no cost, between two steps of the loop. The firmware sees one very late turn."""
        self._ask(probe.BUSY)
        self.chip.mcu.clock.tick(seconds * 1e9)

    def after(self, delay_us: int, event: Callable[[], None]) -> None:
        def happen() -> None:
            self._events -= 1
            event()
            self.wiring.update()

        self._events += 1
        self.chip.mcu.clock.create_alarm(happen).schedule(delay_us * 1000)

    def text(self) -> str:
        return str(self._ask(probe.TEXT) or "")

    def busy(self) -> bool:
        return bool(self._ask(probe.BUSY))

    def evaluate(self, expression: str) -> Any:
        """The value, which must print as a literal, of an expression on the chip. It may use `device`, `app` and `gc`.

        The firmware carries on afterwards. Live data is `evaluate("gc.collect() or gc.mem_alloc()")`.
        """
        if not self.running:
            raise Failure("the firmware is not running on the emulated Pico")
        return self._ask(probe.EXPRESSION + expression.encode())

    def power_cycle(self) -> None:
        self.run(0)
        self._earlier_us = self.now_us
        chip = Chip(self._uf2)
        chip.mcu.flash[:] = self.chip.mcu.flash
        self._boot(chip)

    def _boot(self, chip: Chip) -> None:
        self.chip = chip
        self._events = self._serial_checked = 0
        self.board.power_on()
        self.wiring = Wiring(chip, self.board)
        mailbox = self._mailbox = Mailbox(chip)
        # Before the loop starts, the processor rests only if main.py has failed and left it at the REPL.
        chip.run_until(lambda: mailbox.running or mailbox.stopped or self.resting, _REPLY_LIMIT_S)
        if not (mailbox.running or mailbox.stopped):
            chip.run_until(lambda: chip.usb.dtr, _REPLY_LIMIT_S)
            chip.send(b"\r")  # what was printed before USB was up leaves only with the next output
            chip.run(20_000)
            self._report(chip.serial_output.decode())
        self.settle()

    def _tap(self, key: str) -> None:
        """A script's tap is shorter than an erase, so the time that the flash takes does not count towards it."""
        if key == keys.CLEAR:
            super()._tap(key)
            return
        for move in (self.board.keys_down.add, self.board.keys_down.discard):
            move(key)
            end_us = self.now_us - self.chip.flash_us + TAP_US
            while (left_us := end_us - self.now_us + self.chip.flash_us) > 0:
                self.run(left_us)

    def _ask(self, question: bytes) -> Any:
        """The probe's answer, or None if the firmware stops first."""
        mailbox = self._mailbox
        self.wiring.update()
        mailbox.ask(question)
        self.chip.run_until(lambda: bool(mailbox.reply) or not mailbox.running, _REPLY_LIMIT_S)
        self._collect_errors()
        if not mailbox.reply:
            return None
        kind, text = mailbox.reply
        if kind == probe.REFUSAL:
            raise FirmwareError(f"the emulated Pico could not answer: {text}")
        return ast.literal_eval(text)

    def _collect_errors(self) -> None:
        while self._mailbox.crashes:
            self._report(self._mailbox.crashes.pop(0))
        # MicroPython itself catches what an interrupt handler raises, and only prints it.
        found = self.chip.serial_output.find(_BROKEN_HANDLER, self._serial_checked)
        if found >= 0:
            self._serial_checked = found + 1
            self.chip.run(10_000)
            self._report(self.chip.serial_output[found:].decode())

    def _report(self, traceback: str) -> None:
        error = FirmwareError(f"the firmware raised an error on the emulated Pico:\n{traceback.strip()}")
        self.errors.append(error)
        if self._reraise:
            raise error


def _probe_files(seed: int, code: int | None, build_app: type | None) -> dict[str, bytes]:
    files, app = compiled(probe), None
    if build_app:
        files |= compiled(sys.modules[build_app.__module__])
        app = build_app.__module__.rpartition(".")[2], build_app.__name__
    return files | {"boot.py": f"import probe\nprobe.install({seed}, {code}, {app})\n".encode()}
