"""Runs on the emulated Pico, and tells the host what the firmware is doing at the moment that it does it."""

import gc
import time

from reckoner.board.buzzers import HAMMER_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

REGISTER = 0x40074000  # only the emulator has it
KEY, KEY_IN_SEARCH, TURN, BUSY_TURN, RACE_OPEN, RACE_OVER = range(6)
KEYS = (KEY, KEY_IN_SEARCH)
_BACKGROUND_SLICES = 8


def describe(screen: "Any") -> str:
    """A screen's class, and then a menu's title or the length of an editor's entry."""
    detail = len(screen.symbols) if hasattr(screen, "symbols") else getattr(screen, "title", "")
    return f"{type(screen).__name__} {detail}".strip()


def watch(device: "Any") -> None:
    """Mark each key as the app gets it, and each turn of the loop just before it draws and sends its frame."""
    app, memory = device.app, device.machine.mem32
    key, draw = app.key, app.draw

    def watched_key(pressed: str) -> None:
        memory[REGISTER] = KEY_IN_SEARCH if app.screen.jobs else KEY
        key(pressed)

    def watched_draw() -> "Any":
        memory[REGISTER] = BUSY_TURN if app.busy else TURN
        return draw()

    app.key, app.draw = watched_key, watched_draw


def hand_over(app: "Any", keys: str) -> None:
    for key in keys:
        app.key(key)
        while app.busy:
            app.work()


def weigh() -> int:
    """The live bytes."""
    gc.collect()
    return gc.mem_alloc()  # type: ignore[attr-defined, no-any-return]


def weigh_key(app: "Any", key: str, peak_bytes: int, every_slice: bool) -> int:
    """The most live bytes while the app works on a key, or `peak_bytes` if that is more.

    Without `every_slice`, it weighs only at the end and where the firmware has itself just collected.
    """
    app.key(key)
    earlier_bytes = 0
    background_slices = _BACKGROUND_SLICES
    while background_slices:
        background_slices = background_slices - (not app.busy) if app.work() else 0
        used_bytes = gc.mem_alloc()  # type: ignore[attr-defined]
        if used_bytes > peak_bytes and (every_slice or used_bytes < earlier_bytes or not background_slices):
            used_bytes = weigh()
            peak_bytes = max(peak_bytes, used_bytes)
        earlier_bytes = used_bytes
    return peak_bytes


def time_collection() -> int:
    """The microseconds that it takes to collect a heap that is nearly full of the smallest garbage."""
    gc.collect()
    for number in range(gc.mem_free() // 17):  # type: ignore[attr-defined]
        _ = (number,)  # one block of 16 bytes
    started = time.ticks_us()  # type: ignore[attr-defined]
    gc.collect()
    return time.ticks_diff(time.ticks_us(), started)  # type: ignore[attr-defined, no-any-return]


def hold_races(device: "Any", activities: list[str]) -> list[int]:
    """Open the real buzzers once for each activity, keep at it until one is pressed, and list the winning seats."""
    buzzers, memory = device.buzzers, device.machine.mem32
    work = {"drawing": _drawing(device), "searching": _searching(), "collecting": _collecting()}
    for activity in set(activities):
        next(work[activity])  # so that no race is spent on importing
    winners = []
    for activity in activities:
        time.sleep_ms(HAMMER_MS + 1)  # type: ignore[attr-defined]
        buzzers.armed = 63
        memory[REGISTER] = RACE_OPEN
        while not buzzers.pending:
            next(work[activity])
        time.sleep_ms(2)  # type: ignore[attr-defined]
        winners.append(buzzers.take_winner()[0])
        while buzzers.take_press():
            pass
        memory[REGISTER] = RACE_OVER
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
