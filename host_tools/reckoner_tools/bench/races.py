"""Race two buzzers on the emulated Pico while it is busy, and watch the lamps' pins."""

import random
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rp2040py.gpio_pin import GPIOPinState

from reckoner.board import pins
from reckoner_tools.bench import watcher
from reckoner_tools.bench.instruments import Marks
from reckoner_tools.emulator.rig import EmulatedRig

_PHASES_US = 8000


class Race(NamedTuple):
    activity: str
    first: int  # players are numbered from 1
    second: int
    gap_us: int


class Result(NamedTuple):
    race: Race
    fair: bool  # the first press won, and lit its lamp and no other
    lamp_ms: float  # from the first press


class Track:
    """The rig needs the watcher on its flash."""

    def __init__(self, rig: EmulatedRig, seed: int) -> None:
        self._rig = rig
        self._rng = random.Random(seed)
        self._waiting: list[Race] = []
        self._pressed_us = 0.0
        self._lamps: list[list[tuple[int, float]]] = []  # for each race so far, who was lit and after how long
        Marks(rig.chip, self._on_mark)
        for seat, pin in enumerate(pins.LAMPS):
            rig.chip.mcu.gpio[pin].add_listener(partial(self._on_lamp, seat + 1))

    def run(self, races: Sequence[Race]) -> list[Result]:
        self._waiting, self._lamps = list(races), []
        seats = self._rig.evaluate(f"__import__('watcher').hold_races(device, {[race.activity for race in races]})")
        return [
            Result(race, [player for player, _ in lamps] == [race.first] == [seat + 1], lamps[0][1] / 1000)
            for race, seat, lamps in zip(races, seats, self._lamps, strict=True)
        ]

    def _on_mark(self, mark: int) -> None:
        rig = self._rig
        if mark == watcher.RACE_OPEN:
            race = self._waiting.pop(0)
            delay_us = self._rng.randrange(100, _PHASES_US)
            self._pressed_us = rig.chip.now_us + delay_us
            self._lamps.append([])
            rig.buzzer_down(race.first, delay_us)
            rig.buzzer_down(race.second, delay_us + race.gap_us)
        elif mark == watcher.RACE_OVER:
            rig.after(1, rig.board.buzzers_down.clear)

    def _on_lamp(self, player: int, state: GPIOPinState, _before: GPIOPinState) -> None:
        if state == GPIOPinState.HIGH:
            self._lamps[-1].append((player, self._rig.chip.now_us - self._pressed_us))
