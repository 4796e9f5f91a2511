"""The firmware, kept in step with the real clock."""

import time
from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, Protocol

from reckoner_tools.errors import Failure
from reckoner_tools.simulator.fingers import Fingers
from reckoner_tools.simulator.frame import Frame, Look, Press

if TYPE_CHECKING:
    from reckoner_tools.emulator.rig import EmulatedRig
    from reckoner_tools.virtual.rig import Rig

ASLEEP = "Asleep. Press any key."

_TURN_S = 0.012  # how long the firmware may run before the keyboard is read again
_BRISK_S = 0.004
_MOST_BEHIND_US = 500_000  # beyond this the computer was suspended or is too slow, and the game's clock waits


class Processor(Protocol):
    """What runs the firmware."""

    idle_s: float  # how long it is left when nothing is happening

    @property
    def rig(self) -> "Rig | EmulatedRig": ...

    def run(self, duration_us: int) -> None:
        """Run for this long, or for a part of it."""

    def hurry(self) -> bool:
        """Do a slice of a search with no time passing, and say whether there was one to do."""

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
        self._fingers = Fingers(self._rig)
        self._code = code
        self._notice = notice
        self._clock_s = clock_s
        self._offset_us = self._rig.now_us - round(clock_s() * 1e6)
        self._frame = Frame()
        self._glass: bytes | int | None = None

    def advance(self, presses: Iterable[Press], held: Collection[Press]) -> Frame:
        processor, rig, fingers = self._processor, self._rig, self._fingers
        deadline_s = self._clock_s() + _TURN_S
        # Time that passed before a press must not count as time for which it was held.
        late = not self._catch_up(deadline_s)
        fingers.move(presses, held)
        processor.run(0)
        while (working := processor.hurry()) and self._clock_s() < deadline_s:
            pass
        if not rig.running:
            raise processor.failure() or Failure("the firmware has stopped")

        if self._glass != self._read_glass():
            look = processor.look()
            self._glass = self._read_glass()
            self._frame = look.frame()._replace(notice=self._say(look))
            processor.keep()
        board = rig.board
        if working or late:
            self.rest_s = 0
        else:
            self.rest_s = _BRISK_S if fingers.moving or board.hertz else processor.idle_s
        return self._frame._replace(lamps=tuple(rig.lit_lamps()), down=fingers.down, hertz=board.hertz, duty=board.duty)

    def _behind_us(self) -> int:
        return round(self._clock_s() * 1e6) + self._offset_us - self._rig.now_us

    def _catch_up(self, deadline_s: float) -> bool:
        self._offset_us -= max(0, self._behind_us() - _MOST_BEHIND_US)
        end_us = self._rig.now_us + self._behind_us()
        while self._rig.now_us < end_us:
            self._processor.run(end_us - self._rig.now_us)
            if self._clock_s() >= deadline_s:
                break
        return self._rig.now_us >= end_us

    def _read_glass(self) -> bytes | int:
        """Something that changes whenever the screen does, and is cheaper to find than a look."""
        panel = self._rig.board.panel
        return panel.pixels() if panel.lit else panel.data_bytes

    def _say(self, look: Look) -> str:
        if look.asleep:
            return ASLEEP
        if look.code_waits:
            return f"Code {self._code:06d} will deal the next new game. Finish this one, or end it from MENU."
        return self._notice
