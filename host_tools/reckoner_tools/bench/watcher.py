"""Runs on the emulated Pico, and tells the host what the firmware is doing at the moment that it does it."""

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MARK = 0x40074000  # registers that only the emulator has
LIVE_BYTES = MARK + 4
# The app has a key. Or the panel is up to date, and the app still owes a result, has other work, or has none.
KEY, UNFINISHED, WORKING, IDLE = range(4)

_ballast = bytearray()
_own_bytes = 0


def cut_heap(heap_bytes: "int | None", used_before: int) -> None:
    """Leave the firmware a heap of this size, in which the instruments loaded since `used_before` take no room."""
    global _ballast, _own_bytes
    gc.collect()
    used, free = gc.mem_alloc(), gc.mem_free()  # type: ignore[attr-defined]
    if heap_bytes:
        _ballast = bytearray(free + used_before - heap_bytes)
    _own_bytes = used - used_before + len(_ballast)


def describe(screen: "Any") -> str:
    """A screen's class, and then a menu's title or the length of an editor's entry."""
    detail = len(screen.symbols) if hasattr(screen, "symbols") else getattr(screen, "title", "")
    return f"{type(screen).__name__} {detail}".strip()


def watch(device: "Any") -> None:
    """Mark each key as the app gets it and each turn that leaves the panel up to date, and weigh each collection."""
    app, memory = device.app, device.machine.mem32
    type(app.canvas).noting = False  # as on a Pico that nobody is watching
    deliver, shown = device.loop._deliver, app.shown

    def watched_deliver() -> "Any":
        for _ in device.keypad.typed:
            memory[MARK] = KEY
        return deliver()

    def watched_shown() -> None:
        shown()
        # A menu's jobs wait for the code that loads while it is read, and the reader does not.
        unfinished = app.busy or app.stale or (app.screen.jobs and not app.loader.job)
        memory[MARK] = UNFINISHED if unfinished else WORKING if device.loop.working or app.unsaved else IDLE

    def collect() -> None:
        gc.collect()
        memory[LIVE_BYTES] = gc.mem_alloc() - _own_bytes  # type: ignore[attr-defined]

    device.loop._deliver, app.shown, device.collect = watched_deliver, watched_shown, collect
