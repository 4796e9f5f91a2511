"""The firmware as a view sees it: a frame for each moment of the real clock."""

import time
from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, Protocol

from reckoner_tools.errors import Failure
from reckoner_tools.simulator.frame import Frame, Look, Press
from reckoner_tools.virtual.pace import ASLEEP, CODE_WAITS, Pace

if TYPE_CHECKING:
    from reckoner_tools.emulator.rig import EmulatedRig
    from reckoner_tools.virtual.rig import Rig


class Runner(Protocol):
    """What runs the firmware."""

    idle_s: float  # how long it is left when nothing is happening

    @property
    def rig(self) -> "Rig | EmulatedRig": ...

    def run(self, duration_us: int) -> None:
        """Run for this long, or for a part of it."""

    def hurry(self) -> bool:
        """Do a slice of a search with no time passing, and say whether there was one to do."""


class Processor(Runner, Protocol):
    def look(self) -> Look: ...

    def keep(self) -> None:
        """Bring the folder of saves up to date."""

    def failure(self) -> Failure | None:
        """The first thing that the firmware raised."""


class Live:
    def __init__(
        self, processor: Processor, code: int | None, notice: str = "", clock_s: Callable[[], float] = time.monotonic
    ) -> None:
        self.rest_s = 0.0
        self._processor = processor
        self._rig = processor.rig
        self._pace = Pace(processor, clock_s)
        self._code = code
        self._notice = notice
        self._clock_s = clock_s
        self._frame = Frame()
        self._glass: bytes | int | None = None

    def advance(self, presses: Iterable[Press], held: Collection[Press]) -> Frame:
        processor, rig, fingers = self._processor, self._rig, self._pace.fingers
        now_s = self._clock_s()
        self.rest_s = self._pace.turn([(now_s, press) for press in presses], held)
        if not rig.running:
            raise processor.failure() or Failure("the firmware has stopped")

        if self._glass != self._read_glass():
            look = processor.look()
            self._glass = self._read_glass()
            self._frame = look.frame()._replace(notice=self._say(look))
            processor.keep()
        board = rig.board
        return self._frame._replace(lamps=tuple(rig.lit_lamps()), down=fingers.down, hertz=board.hertz, duty=board.duty)

    def _read_glass(self) -> bytes | int:
        """Something that changes whenever the screen does, and is cheaper to find than a look."""
        panel = self._rig.board.panel
        return panel.pixels() if panel.lit else panel.data_bytes

    def _say(self, look: Look) -> str:
        if look.asleep:
            return ASLEEP
        if look.code_waits and self._code is not None:
            return CODE_WAITS % self._code
        return self._notice
