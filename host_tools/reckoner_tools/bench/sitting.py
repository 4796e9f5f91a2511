"""One sitting at the emulated Pico, from power-on: it times the keys, weighs the heap and measures the duty cycle."""

import random
from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from reckoner_tools.bench import watcher
from reckoner_tools.bench.answers import CHANGE, Answer, answer
from reckoner_tools.bench.instruments import Marks, WatchedPanel
from reckoner_tools.bench.processors import compiled
from reckoner_tools.bench.rehearsal import Move, Rehearsal, Step, check_screen
from reckoner_tools.emulator.rig import EmulatedRig
from reckoner_tools.errors import Failure
from reckoner_tools.virtual.board import Board
from reckoner_tools.virtual.controls import parse

_WATCHER = "__import__('watcher')"
_HELD_US = 80_000
_PHASES_US = 50_000  # the loop's tick
_PATIENCE_US = 30_000_000


class Press(NamedTuple):
    where: str
    first_ms: float
    final_ms: float
    searching: bool


class Sitting:
    def __init__(self, uf2: Path, rehearsal: Rehearsal, quick: bool) -> None:
        panel = WatchedPanel()
        files = rehearsal.first_saves | compiled(watcher)
        self.rig = rig = EmulatedRig(uf2, seed=rehearsal.seed, settings=None, board=Board(panel), files=files)
        self.presses: list[Press] = []
        self.peak_bytes, self.peak_where = 0, ""
        self._quick = quick
        self._rng = random.Random(rehearsal.seed)
        self._events: list[tuple[int, int]] = []
        self._last_word = ""
        panel.on_change = lambda: self._note(CHANGE)
        Marks(rig.chip, self._note)
        rig.evaluate(f"{_WATCHER}.watch(device)")

    def play(self, title: str, steps: Sequence[Step], press: Callable[[str, Move], None]) -> None:
        """Play each step, with `press` for its keys."""
        for step in tqdm(steps, title, leave=False, disable=None):
            skipped = list(takewhile(lambda move: move.skippable and self._quick, step.moves))
            self._hurry(skipped)
            for move in step.moves[len(skipped) :]:
                (action,) = parse(move.word)
                try:
                    if isinstance(action, str):
                        press(action, move)
                    elif isinstance(action, float):
                        self.rig.skip(action)
                    else:
                        self._buzz(move.word)
                except Failure as failure:
                    raise Failure(f"at {_name(move)}, {failure}") from failure
                self._last_word = move.word
            check_screen(step, self.rig.evaluate(f"{_WATCHER}.describe(app.screen)"))

    def time_key(self, key: str, move: Move) -> None:
        if self._last_word.startswith("wait:"):
            delay_us = self._rng.randrange(500, 2500)
        else:
            # One finger cannot press the same key again at once.
            delay_us = self._rng.randrange(_PHASES_US) + _HELD_US * (move.word == self._last_word)
        closed_us = self.rig.now_us + delay_us
        first_us, final_us, searching = self._tap(key, delay_us)
        if first_us is None or final_us is None:
            raise Failure("no pixel changed")
        self.presses.append(Press(_name(move), (first_us - closed_us) / 1000, (final_us - closed_us) / 1000, searching))

    def weigh_key(self, key: str, move: Move) -> None:
        peak_bytes = self.rig.evaluate(f"{_WATCHER}.weigh_key(app, {key!r}, {self.peak_bytes}, {not self._quick})")
        if peak_bytes > self.peak_bytes:
            self.peak_bytes, self.peak_where = peak_bytes, _name(move)

    def weigh(self) -> int:
        return int(self.rig.evaluate(f"{_WATCHER}.weigh()"))

    def collection_ms(self) -> float:
        return int(self.rig.evaluate(f"{_WATCHER}.time_collection()")) / 1000

    def pace_key(self, key: str, move: Move) -> None:
        """One key a second."""
        end_us = self.rig.now_us + 1_000_000
        self.rig.press(move.word)
        self.rig.run(end_us - self.rig.now_us)

    def duty(self, activity: Callable[[], None]) -> float:
        """The share of the activity's time for which the processor is awake."""
        started_us, awake_us = self.rig.now_us, self.rig.awake_us
        activity()
        return (self.rig.awake_us - awake_us) / (self.rig.now_us - started_us)

    def _buzz(self, word: str) -> None:
        # Keys that went straight to the app leave the loop a frame and a save to make before the buzzers open.
        self.rig.run(_PHASES_US)
        self.rig.settle()
        self.rig.press(word)

    def _note(self, kind: int) -> None:
        self._events.append((self.rig.now_us, kind))

    def _tap(self, key: str, delay_us: int) -> Answer:
        rig = self.rig
        rig.key_down(key, delay_us)
        rig.run(delay_us)
        closed_us = rig.now_us
        self._events.clear()
        while not (answered := answer(self._events)):
            if rig.now_us - closed_us > _PATIENCE_US:
                raise Failure("the firmware never finished with the key")
            # The key stays down until the app has it, so that a long stall is timed rather than hidden.
            if rig.now_us - closed_us > _HELD_US and any(kind in watcher.KEYS for _, kind in self._events):
                rig.board.keys_down.clear()
            rig.run(2000)
        rig.board.keys_down.clear()
        rig.run(0)
        return answered

    def _hurry(self, moves: Sequence[Move]) -> None:
        """Hand keys straight to the app, which spares the emulator their frames."""
        keys = ""
        for move in moves:
            (action,) = parse(move.word)
            if isinstance(action, str):
                keys += action
            else:
                self._hand_over(keys)
                self._buzz(move.word)
                keys = ""
        self._hand_over(keys)

    def _hand_over(self, keys: str) -> None:
        if keys:
            self.rig.evaluate(f"{_WATCHER}.hand_over(app, {keys!r})")
            self.rig.settle()


def _name(move: Move) -> str:
    return f"{move.where}, key {move.word}"
