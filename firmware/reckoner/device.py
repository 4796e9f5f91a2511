"""The whole device: it builds the drivers and the app, reads the boot keys, and recovers from a crash."""

import gc
import select
import sys

from reckoner import BUNDLE, keys
from reckoner.board import pins
from reckoner.board.battery import Battery
from reckoner.board.buzzers import Buzzers, Lamps
from reckoner.board.keypad import Keypad
from reckoner.board.panel import Panel
from reckoner.board.speaker import Speaker
from reckoner.board.storage import Storage
from reckoner.link import Link
from reckoner.loop import Loop
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from reckoner.ui.app import App

SKIPPED = "Reckoner: MENU was held, so the game has not started."
RECOVERED = "Oops! Carrying on"
GAME_DROPPED = "Oops! Game stopped"
_RESUMES = const(2)  # crashes in a row after which the saved game is still tried
_IN_A_ROW_MS = const(30_000)
_AT_ONCE_MS = const(1000)
_SETTLED_MS = const(5000)
_GARBAGE_BYTES = const(48_000)  # between collections at power-on, so that the first code loads close together
# A common word of viper's machine code reads as the address 0x2001E000, so the collector never frees the first thing
# to land there, nor any code that it leads to. At power-on these one-item tuples reach that address first.
_DECOYS = const(4000)


def _build_app(storage: Storage, seed: int, code: "int | None", resume: bool) -> "App":
    # Imported late, so that holding MENU frees the REPL even when the app's files are broken.
    from reckoner.ui.app import App

    return App(storage, seed, code=code, resume=resume, pins=pins)


class Device:
    """`machine` and `time` are MicroPython's modules or stand-ins. `folder` holds the saves."""

    def __init__(self, machine: "Any", time: "Any", folder: str, seed: int) -> None:
        self.machine = machine
        self.time = time
        self.seed = seed
        self.code: int | None = None
        self.build_app: Callable[[Storage, int, int | None, bool], App] = _build_app
        self.bundle = BUNDLE
        self.say: Callable[[str], None] = print
        # CPython frees garbage as it goes.
        self.collect: Callable[[], object] = gc.collect if sys.implementation.name == "micropython" else lambda: None
        self.speaker = Speaker(machine, time)
        self.lamps = Lamps(machine)
        self.buzzers = Buzzers(machine, time, self.lamps, seed)
        self.keypad = Keypad(machine, time)
        self.panel = Panel(machine)
        self.battery = Battery(machine)
        self.storage = Storage(folder)
        self.app: App | None = None
        self.loop: Loop | None = None
        self.link: Link | None = None
        self.error: Exception | None = None  # the latest crash
        self._crashes = 0
        self._started_ms = 0

    def run(self) -> None:
        """Play until Ctrl-C."""
        try:
            if self.wanted():
                if sys.implementation.name == "micropython":
                    self.link = Link(select, sys.stdin.buffer, sys.stdout.buffer)
                    all(zip(range(_DECOYS)))
                    gc.threshold(_GARBAGE_BYTES)  # type: ignore[attr-defined]
                    self.step()
                    gc.threshold(-1)  # type: ignore[attr-defined]
                while True:
                    self.step()
        finally:
            self.stop()

    def wanted(self) -> bool:
        """False if MENU is held, whichever way round the keypad is plugged in."""
        for backwards in (True, False):
            self.keypad.connect(backwards)
            if self.keypad.held() == keys.MENU:
                self.say(SKIPPED)
                return False
        return True

    def step(self) -> None:
        """Run the loop for a moment. Raises only when the app cannot run even without its saved game."""
        try:
            if self.loop:
                self.loop.step()
            else:
                self._start()
        except Exception as error:
            if not self._recover(error):
                raise

    def stop(self) -> None:
        self.speaker.play(())
        self.buzzers.close()
        self.lamps.show(0)

    def _start(self) -> None:
        resume = self._crashes <= _RESUMES
        app = self.app = self.build_app(self.storage, self.seed, self.code, resume)
        if self._crashes:
            app.notice(RECOVERED if resume else GAME_DROPPED)
        else:
            self._obey_boot_key(app)
        self._started_ms = self.time.ticks_ms()
        self.loop = Loop(self, app)

    def _obey_boot_key(self, app: "App") -> None:
        settings = app.settings
        self.keypad.connect(bool(settings["keypad_reversed"]))
        held = self.keypad.held()
        if held in ("1", "2", "3"):
            app.change_setting("panel", int(held) - 1)
        elif held == "0":
            app.change_setting("flipped", 1 - settings["flipped"])

    def _recover(self, error: Exception) -> bool:
        """Log a crash and drop the app, so that the next step builds it again from the saves."""
        self.buzzers.armed = 0
        self.speaker.play(())
        self.keypad.forget()
        lived_ms = self.time.ticks_diff(self.time.ticks_ms(), self._started_ms) if self.loop else 0
        self.app = self.loop = None
        self.error = error
        self.collect()
        try:
            self.say(self.storage.log_error(error))
        finally:  # since there may be no room to log it either
            if isinstance(error, MemoryError) and lived_ms > _SETTLED_MS:
                self.machine.soft_reset()  # only that clears the heap of the names of all that has been loaded
        # With the old seed, the next game would repeat the first one since power-on.
        self.seed = (self.seed + self.time.ticks_us() + 1) & 0x3FFFFFFF
        hopeless = self._crashes > _RESUMES and 0 <= lived_ms < _AT_ONCE_MS
        self._crashes = self._crashes + 1 if 0 <= lived_ms < _IN_A_ROW_MS else 1
        return not hopeless
