"""One sitting at the emulated Pico, which presses keys, times them and weighs the heap."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from rp2040py.peripherals.peripheral import BasePeripheral

from reckoner.board.panel import PAGES
from reckoner.link import FIRST_PART, FIRST_TOKEN, HELLO, PACKET
from reckoner_tools.bench import watcher
from reckoner_tools.bench.rehearsal import Move, Step, check_screen
from reckoner_tools.emulator.rig import EmulatedRig
from reckoner_tools.errors import Failure
from reckoner_tools.image.compiler import compiled
from reckoner_tools.virtual.board import Board
from reckoner_tools.virtual.controls import parse
from reckoner_tools.virtual.panel import Panel

CHANGE = -1  # beside the watcher's marks: the picture on the panel changed
HURRIED_TAP_US, HURRIED_GAP_US = 60_000, 150_000
_BOUNCE_US = 20_000
_LEAD_US = (60_000, 110_000)  # time to get over a jump of the clock, and then any phase of the loop's tick
_PATIENCE_S = 30
_BOOT = """import gc
gc.collect()
used = gc.mem_alloc()
import probe, watcher
watcher.cut_heap({heap_bytes}, used)
probe.install({seed}, None, None)
"""


class Press(NamedTuple):
    where: str
    first_ms: float
    final_ms: float
    searching: bool  # the firmware was at work in the background
    typing: bool
    asked: bool


class WatchedPanel(Panel):
    """Calls `on_change` as the last byte arrives of each message that changes the picture."""

    def __init__(self) -> None:
        super().__init__()
        self.on_change: Callable[[], None] = lambda: None

    def receive(self, message: bytes) -> None:
        before = self.pixels()
        super().receive(message)
        if self.pixels() != before:
            self.on_change()


def answers(events: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int] | None]:
    """From (time, mark), when each key's first changed frame and its finished result were on the panel.

    A key that changed nothing gives None, and one that is not finished with yet gives nothing.
    """
    frames: list[list[int]] = []  # for each key that is waiting, the ends of the changed frames since
    changed_us = 0
    for at_us, mark in events:
        if mark == watcher.KEY:
            frames.append([])
        elif mark == CHANGE:
            changed_us = at_us if frames else 0
        else:
            for ends in frames if changed_us else ():
                ends.append(changed_us)
            changed_us = 0
            if mark != watcher.UNFINISHED:
                yield from ((ends[0], ends[-1]) if ends else None for ends in frames)
                frames = []


class Sitting(BasePeripheral):
    def __init__(self, uf2: Path, seed: int, saves: Mapping[str, bytes], heap_bytes: int | None) -> None:
        """The heap is cut to `heap_bytes`, unless that is None."""
        panel = WatchedPanel()
        files = {**saves, **compiled(watcher), "boot.py": _BOOT.format(heap_bytes=heap_bytes, seed=seed).encode()}
        self.rig = EmulatedRig(uf2, settings=None, board=Board(panel), files=files)
        super().__init__(self.rig.chip.mcu, "WATCHER")
        self.presses: list[Press] = []
        self.weights: list[tuple[int, str]] = []  # live bytes, and the move that was being played
        self.lost_keys = 0
        self._rng = random.Random(seed)
        self._events: list[tuple[int, int]] = []
        self._state, self._where = watcher.WORKING, "power-on"
        panel.on_change = lambda: self._events.append((self.rig.now_us, CHANGE))
        self.rp2040.peripherals[watcher.MARK >> 12] = self
        self.rig.evaluate("__import__('watcher').watch(device)")
        self.pause(1)

    def write_uint32(self, offset: int, value: int) -> None:
        if watcher.MARK + offset == watcher.LIVE_BYTES:
            self.weights.append((value, self._where))
        else:
            self._events.append((self.rig.now_us, value))
            self._state = value

    def play(self, step: Step) -> None:
        """At a person's pace. Then the mirror takes a frame, and the heap is weighed."""
        for move in step.moves:
            self._where = move.where
            (action,) = parse(move.word)
            if isinstance(action, str):
                self._press(action, move)
            elif isinstance(action, int):
                self.rig.press(move.word)
            else:
                self.pause(action)
            self.pause(move.pause_s)
        self.mirror()
        check_screen(step, self.rig.evaluate("device.collect() or __import__('watcher').describe(app.screen)"))

    def hurry(self, step: Step) -> None:
        """Tap keys at a steady beat, whatever the screen shows."""
        rig = self.rig
        self._where = step.moves[0].where
        self._events.clear()
        closed_us = [rig.now_us + index * HURRIED_GAP_US for index in range(len(step.moves))]
        for at_us, move in zip(closed_us, step.moves, strict=True):
            rig.key_down(str(*parse(move.word)), at_us - rig.now_us)
            rig.key_up(str(*parse(move.word)), at_us - rig.now_us + HURRIED_TAP_US)
        rig.run(len(step.moves) * HURRIED_GAP_US)
        self._state = watcher.UNFINISHED
        self._run_while(lambda: self._state in (watcher.KEY, watcher.UNFINISHED))
        lost = len(step.moves) - sum(mark == watcher.KEY for _, mark in self._events)
        self.lost_keys += lost
        if lost:
            raise Failure(f"{lost} of the keys from {self._where} never reached the app")
        self._record(step.moves, closed_us, searching=False)
        check_screen(step, rig.evaluate("__import__('watcher').describe(app.screen)"))

    def pause(self, seconds: float) -> None:
        """Background work runs in full, and then the clock jumps to a random moment shortly before the end."""
        rig = self.rig
        end_us = rig.now_us + round(seconds * 1e6)
        rig.run(3000)  # for the keypad to see the last key come up
        self._run_while(lambda: rig.now_us < end_us and not (self._state == watcher.IDLE and rig.resting))
        rig.chip.mcu.clock.tick(1000 * max(0, end_us - rig.now_us - self._rng.randrange(*_LEAD_US)))
        rig.run(max(0, end_us - rig.now_us))

    def mirror(self) -> None:
        """Take one whole frame over USB, as `reckoner mirror` does."""
        chip, heard = self.rig.chip, self.rig.chip.serial_output
        self._run_while(lambda: not chip.usb.dtr)
        start, reply = len(heard), HELLO
        while bytes([PACKET, FIRST_PART + PAGES]) not in heard[start:]:
            start = len(heard)
            chip.send(bytes([reply]))
            self._run_while(lambda: len(heard) == start or heard[-1] < FIRST_TOKEN)  # noqa: B023
            reply = heard[-1]

    def _press(self, key: str, move: Move) -> None:
        """The key stays down until the app has it, so that a long stall is timed rather than hidden."""
        rig = self.rig
        closed_us, searching = rig.now_us, self._state != watcher.IDLE
        self._events.clear()
        rig.board.keys_down.add(key)
        rig.run(_BOUNCE_US)
        self._run_while(lambda: not any(mark == watcher.KEY for _, mark in self._events))
        rig.board.keys_down.clear()
        self._run_while(lambda: not list(answers(self._events)))
        self._record([move], [closed_us], searching)

    def _record(self, moves: Sequence[Move], closed_us: Sequence[int], searching: bool) -> None:
        for move, at_us, answer in zip(moves, closed_us, answers(self._events), strict=True):
            if answer:
                first_ms, final_ms = ((shown_us - at_us) / 1000 for shown_us in answer)
                self.presses.append(Press(move.where, first_ms, final_ms, searching, move.typing, move.asked))

    def _run_while(self, waiting: Callable[[], bool]) -> None:
        deadline_us = self.rig.now_us + _PATIENCE_S * 1_000_000
        while waiting():
            if self.rig.now_us > deadline_us:
                raise Failure(f"the firmware was still not ready {_PATIENCE_S} s after {self._where}")
            self.rig.run(1000)
