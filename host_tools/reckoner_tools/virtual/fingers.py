"""Presses from a keyboard, mouse or touch screen, made on the board in order and slowly enough for its keypad."""

from reckoner import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterable

    from reckoner_tools.simulator.frame import Press
    from reckoner_tools.virtual.controls import Controls

_PRESS_US = 40_000
_CLEAR_US = 650_000


class Fingers:
    def __init__(self, rig: "Controls") -> None:
        self._rig = rig
        self._waiting: list[tuple[int, Press]] = []
        self._lift_us: dict[Press, int] = {}  # when each thing that is down may come up
        self._rested_us: dict[Press, int] = {}  # when each key may go down again

    @property
    def down(self) -> "frozenset[Press]":
        return frozenset(self._lift_us)

    @property
    def moving(self) -> bool:
        return bool(self._waiting or self._lift_us)

    def move(self, presses: "Iterable[tuple[int, Press]]", held: "Collection[Press]") -> int:
        """Queue presses, each with its time in microseconds and earliest first, and make whatever moves are due.

        Buzzers keep the gaps between their times, so equal times are a tie. Returns how long the board must now run
        to feel them all.
        """
        rig, waiting = self._rig, self._waiting
        waiting.extend(presses)
        for press, lift_us in list(self._lift_us.items()):
            if rig.now_us >= lift_us and (waiting or press not in held):
                self._lift(press)
        last_us = waiting[0][0] if waiting else 0
        after_us = run_us = 0
        while waiting and self._may_press(waiting[0][1]):
            at_us, press = waiting.pop(0)
            # A longer gap is between presses that waited in line, and that time has been run already.
            after_us += min(max(0, at_us - last_us), _PRESS_US)
            last_us, run_us = at_us, after_us + 1
            self._press(press, after_us)
        return run_us

    def _may_press(self, press: "Press") -> bool:
        # Nothing overtakes a key that is still down.
        if any(isinstance(other, str) for other in self._lift_us):
            return False
        # A busy app remembers only a few keys. A buzzer never waits for it, or an early press could win.
        rig = self._rig
        return isinstance(press, int) or (rig.now_us >= self._rested_us.get(_switch(press), 0) and not rig.busy())

    def _press(self, press: "Press", after_us: int) -> None:
        switch = _switch(press)
        self._lift_us[switch] = self._rig.now_us + after_us + (_CLEAR_US if press == keys.CLEAR else _PRESS_US)
        if isinstance(switch, int):
            self._rig.buzzer_down(switch, after_us)
        else:
            self._rig.key_down(switch, after_us)

    def _lift(self, switch: "Press") -> None:
        del self._lift_us[switch]
        if isinstance(switch, int):
            self._rig.buzzer_up(switch)
        else:
            self._rig.key_up(switch)
            self._rested_us[switch] = self._rig.now_us + _PRESS_US


def _switch(press: "Press") -> "Press":
    return keys.DEL if press == keys.CLEAR else press
