"""Runs on the emulated Pico, and keeps it busy while the host races its buzzers."""

import gc
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

REGISTER = 0x40078000  # only the emulator has it
RESTING, RACE_OPEN, RACE_OVER = range(3)


def hold_races(device: "Any", activities: list[str]) -> list[int]:
    """Open the real buzzers once for each activity, keep at it until one is pressed, and list the winning seats."""
    buzzers, memory = device.buzzers, device.machine.mem32
    work = {"drawing": _drawing(device), "searching": _searching(), "collecting": _collecting()}
    for activity in set(activities):
        next(work[activity])  # so that no race is spent on importing
    winners = []
    for activity in activities:
        memory[REGISTER] = RESTING  # the host moves the clock on, so that the next press is not hammering
        buzzers.armed = 63
        memory[REGISTER] = RACE_OPEN
        while not buzzers.pending:
            next(work[activity])
        time.sleep_ms(2)  # type: ignore[attr-defined]
        winners.append(buzzers.take_winner()[0])
        while buzzers.take_press():
            pass
        memory[REGISTER] = RACE_OVER
        time.sleep_ms(1)  # type: ignore[attr-defined]
        device.lamps.show(0)
    return winners


def _drawing(device: "Any") -> "Iterator[None]":
    app, panel = device.app, device.panel
    while True:
        app.redraw()
        app.draw()
        for page in range(8):
            yield
            panel.refresh()  # so that the page is sent although it has not changed
            panel.send(app.canvas.pixels, page)


def _searching() -> "Iterator[None]":
    from reckoner.engine.proof.rules import Rules
    from reckoner.engine.proof.solver import longest

    while True:
        yield from longest([97, 89, 83, 71, 59, 47], Rules())


def _collecting() -> "Iterator[None]":
    while True:
        gc.collect()
        yield
