"""Race two buzzers on the emulated Pico while it is busy, and watch the lamps' pins."""

import random
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rp2040py.gpio_pin import GPIOPinState
from rp2040py.peripherals.peripheral import BasePeripheral

from reckoner.board import pins
from reckoner.board.buzzers import HAMMER_MS
from reckoner_tools.bench import racer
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


class Track(BasePeripheral):
    """The rig needs the racer on its flash."""

    def __init__(self, rig: EmulatedRig, seed: int) -> None:
        super().__init__(rig.chip.mcu, "TRACK")
        self._rig = rig
        self._rng = random.Random(seed)
        self._waiting: list[Race] = []
        self._pressed_us = 0.0
        self._lamps: list[list[tuple[int, float]]] = []  # for each race so far, who was lit and after how long
        self.rp2040.peripherals[racer.REGISTER >> 12] = self
        for seat, pin in enumerate(pins.LAMPS):
            rig.chip.mcu.gpio[pin].add_listener(partial(self._on_lamp, seat + 1))

    def run(self, races: Sequence[Race]) -> list[Result]:
        self._waiting, self._lamps = list(races), []
        seats = self._rig.evaluate(f"__import__('racer').hold_races(device, {[race.activity for race in races]})")
        return [
            Result(race, [player for player, _ in lamps] == [race.first] == [seat + 1], lamps[0][1] / 1000)
            for race, seat, lamps in zip(races, seats, self._lamps, strict=True)
        ]

    def write_uint32(self, offset: int, value: int) -> None:
        rig = self._rig
        if value == racer.RESTING:
            rig.chip.mcu.clock.tick((HAMMER_MS + 1) * 1e6)
        elif value == racer.RACE_OPEN:
            race = self._waiting.pop(0)
            delay_us = self._rng.randrange(100, _PHASES_US)
            self._pressed_us = rig.chip.now_us + delay_us
            self._lamps.append([])
            rig.buzzer_down(race.first, delay_us)
            rig.buzzer_down(race.second, delay_us + race.gap_us)
        elif value == racer.RACE_OVER:
            rig.after(1, rig.board.buzzers_down.clear)

    def _on_lamp(self, player: int, state: GPIOPinState, _before: GPIOPinState) -> None:
        if state == GPIOPinState.HIGH:
            self._lamps[-1].append((player, self._rig.chip.now_us - self._pressed_us))
