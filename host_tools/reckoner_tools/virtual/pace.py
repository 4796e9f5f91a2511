"""Keeping a virtual board in step with the real clock, for the window, the terminal and the page alike."""

from reckoner_tools.virtual.fingers import Fingers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Sequence

    from reckoner_tools.simulator.frame import Press
    from reckoner_tools.simulator.live import Runner


ASLEEP = "Asleep. Press any key."
CODE_WAITS = "Code %06d will deal the next new game. Finish this one, or end it from MENU."

_TURN_S = 0.012  # how long the firmware may run before the keyboard is read again
_BRISK_S = 0.004
_MOST_BEHIND_US = 500_000  # beyond this the computer was suspended or is too slow, and the game's clock waits


class Pace:
    def __init__(self, runner: "Runner", clock_s: "Callable[[], float]") -> None:
        self.fingers = Fingers(runner.rig)
        self._runner = runner
        self._rig = runner.rig
        self._clock_s = clock_s
        self.carry_on()

    def carry_on(self) -> None:
        """Leave out whatever time has passed since the last turn."""
        self._offset_us = self._rig.now_us - round(self._clock_s() * 1e6)

    def turn(self, presses: "Sequence[tuple[float, Press]]", held: "Collection[Press]") -> float:
        """Take presses, each with its time on the clock and earliest first. Returns the seconds until the next turn."""
        runner = self._runner
        now_s = self._clock_s()
        deadline_s = now_s + _TURN_S
        # Time that passed before a press must not count as time for which it was held.
        late = not self._catch_up(presses[0][0] if presses else now_s, deadline_s)
        sent = self._rig.board.panel.data_bytes
        runner.run(self.fingers.move([(round(at_s * 1e6), press) for at_s, press in presses], held))
        working = True
        # The answer to a press is shown before any more work is done.
        while working and not (self.fingers.moving and self._rig.board.panel.data_bytes != sent):
            working = runner.hurry()
            if self._clock_s() >= deadline_s:
                break
        if working or late:
            return 0
        return _BRISK_S if self.fingers.moving or self._rig.board.hertz else runner.idle_s

    def _catch_up(self, until_s: float, deadline_s: float) -> bool:
        rig = self._rig
        end_us = min(round(until_s * 1e6) + self._offset_us, rig.now_us + _MOST_BEHIND_US)
        self._offset_us = end_us - round(until_s * 1e6)
        while rig.now_us < end_us:
            self._runner.run(end_us - rig.now_us)
            if self._clock_s() >= deadline_s:
                break
        return rig.now_us >= end_us
