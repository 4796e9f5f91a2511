"""The piezo's square wave, on the computer's speaker if it has one."""

from array import array
from functools import partial
from typing import Self

import pygame

from reckoner_tools.simulator import sdl
from reckoner_tools.simulator.frame import Frame

RATE = 44_100
_LOUDEST = 3000
_LOOP_S = 0.05


def wave(hertz: int, duty: float) -> "array[int]":
    """A whole number of cycles, so that it loops without a click. The firmware's volume is in the duty."""
    cycles = max(1, round(hertz * _LOOP_S))
    length = round(cycles * RATE / hertz)
    level = round(_LOUDEST * (2 * duty) ** 0.5)
    return array("h", [level if 2 * cycles * index // length % 2 else -level for index in range(length)])


class Sound:
    def __enter__(self) -> Self:
        self._audible = sdl.start(partial(pygame.mixer.init, RATE, -16, 1, 512, allowedchanges=0))
        self._note = 0, 0.0
        return self

    def __exit__(self, *_: object) -> None:
        pygame.mixer.quit()

    def show(self, frame: Frame) -> None:
        note = frame.hertz, frame.duty
        if self._audible and note != self._note:
            self._note = note
            pygame.mixer.stop()
            if frame.hertz:
                pygame.mixer.Sound(buffer=wave(*note)).play(loops=-1)
