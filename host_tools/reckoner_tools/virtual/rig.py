"""The firmware running in this interpreter, on a virtual board and a virtual clock."""

from reckoner.board.storage import Storage
from reckoner.device import Device
from reckoner.link import status
from reckoner.shapes import check
from reckoner_tools.virtual.board import Board
from reckoner_tools.virtual.controls import Controls
from reckoner_tools.virtual.pico import Machine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

TESTED = {"tested": 1}  # settings that skip the first boot's self-test
_SLICE_US = 3000
_BOOT_US = 50_000


def store_settings(folder: str, chosen: "dict[str, int]", first: "dict[str, int]" = TESTED) -> None:
    """Change some of the settings in a folder of saves. If it has none, they start as `first`."""
    storage = Storage(folder)
    stored = storage.load("settings", lambda saved: check(saved, {}))
    if chosen or (stored is None and not storage.problems):
        storage.save("settings", dict(first if stored is None else stored, **chosen))


class Rig(Controls):
    def __init__(
        self,
        folder: str,
        code: "int | None" = None,
        seed: int = 1,
        settings: "dict[str, int] | None" = TESTED,
        board: "Board | None" = None,
        reraise: bool = True,
        build_app: "Callable[[Storage, int, int | None, bool], Any] | None" = None,
        wireless: bool = False,
        start_us: int = 0,
    ) -> None:
        """Boot with the saves in `folder`. If it holds no settings it is given `settings`, unless that is None.

        Whatever the firmware raises is added to `errors`, and raised again here unless `reraise` is false.
        `build_app` runs another app on the real drivers and loop, and `wireless` makes the Pico a Pico W.
        """
        super().__init__(board or Board())
        self.errors: list[Exception] = []
        self.serial: list[str] = []  # what the firmware printed
        self.running = False  # false again once the firmware has left the board to the REPL
        self._folder = str(folder)
        self._code = code
        self._seed = seed
        self._reraise = reraise
        self._build_app = build_app
        self._wireless = wireless
        if settings is not None:
            store_settings(self._folder, {}, settings)
        self._boot(start_us)

    @property
    def app(self) -> "Any":
        return self.device.app

    @property
    def now_us(self) -> int:
        return self.machine.time.now_us

    def run(self, duration_us: int) -> None:
        time, device = self.machine.time, self.device
        end_us = time.wake_us = time.now_us + duration_us
        time.advance(0)
        while self.running and (time.now_us < end_us or not device.loop):
            try:
                device.step()
            except Exception:
                self.running = False
                device.stop()
            if device.error:
                error, device.error = device.error, None
                self.errors.append(error)
                if self._reraise:
                    raise error
            if device.loop and device.loop.working:
                time.advance(_SLICE_US)
        time.advance(max(0, end_us - time.now_us))

    def hurry(self) -> bool:
        """Do a slice of a search with no time passing, and say whether there was one to do."""
        device = self.device
        if not (device.loop and device.loop.working):
            return False
        try:
            device.step()
        except Exception:
            pass
        if device.error:
            self.run(1)  # which collects the error, and starts the app again
        return True

    def look(self) -> "tuple[bytes, str, str, bool, bool]":
        """The fields of the simulator's `Look`."""
        app, loop = self.app, self.device.loop
        code_waits = bool(app.game and app.code is not None)
        return bytes(app.canvas.pixels), app.text(), status(app), code_waits, bool(loop and loop.asleep)

    def after(self, delay_us: int, event: "Callable[[], None]") -> None:
        self.machine.time.at(self.now_us + delay_us, event)

    def text(self) -> str:
        return str(self.app.text()) if self.running else ""

    def busy(self) -> bool:
        return self.running and bool(self.app.busy or self.app.unsaved)

    def power_cycle(self) -> None:
        self.machine.time.advance(0)
        self._seed += 1
        self._boot(self.now_us)

    def _boot(self, now_us: int) -> None:
        self.board.power_on()
        self.machine = Machine(self.board, now_us, self._wireless)
        self.device = Device(self.machine, self.machine.time, self._folder, self._seed)
        self.device.code = self._code
        self.device.say = self.serial.append
        if self._build_app:
            self.device.build_app = self._build_app
        self.running = self.device.wanted()
        self.run(_BOOT_US)
        self.settle()
