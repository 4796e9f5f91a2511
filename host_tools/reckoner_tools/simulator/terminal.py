"""The terminal: the screen in braille dots with its words under it, in 80 columns and 24 rows."""

import os
import signal
import sys
import textwrap
from contextlib import ExitStack, suppress
from itertools import zip_longest
from typing import Self

import blessed

from reckoner import keys
from reckoner_tools.puzzles.notation import plain
from reckoner_tools.simulator.frame import PLAYERS, Frame, Press
from reckoner_tools.simulator.shortcuts import BUZZER_LETTERS, HINTS, TERMINAL_SHORTCUTS
from reckoner_tools.virtual.picture import HEIGHT, WIDTH

COLUMNS, ROWS = 80, 24

_ESCAPE_S = 0.05
_LEFT = WIDTH // 2
# The braille dots for four pixels, top first, in a cell's left column and in its right.
_DOTS = [
    [sum(dot for row, dot in enumerate(column) if pixels >> row & 1) for pixels in range(16)]
    for column in ((1, 2, 4, 64), (8, 16, 32, 128))
]


def braille(pixels: bytes) -> list[str]:
    lines = []
    for y in range(0, HEIGHT, 4):
        strip = [byte >> y % 8 & 15 for byte in pixels[y // 8 * WIDTH :][:WIDTH]]
        cells = (_DOTS[0][strip[x]] | _DOTS[1][strip[x + 1]] for x in range(0, WIDTH, 2))
        lines.append("".join(chr(0x2800 + cell) if cell else " " for cell in cells))
    return lines


def _leaderboard(frame: Frame) -> list[str]:
    return [frame.notice or "Leaderboard. Ctrl-C quits."] + [
        f"{row.place:2}  {row.table:12} {row.points:>9}  {'(unplugged) ' * (not row.connected)}{row.pupils}"
        for row in frame.standings or ()
    ]


class Terminal:
    held: tuple[Press, ...] = ()  # a terminal does not say when a key comes up

    def __init__(self, playing: bool) -> None:
        self.closed = False
        self._playing = playing
        self._terminal = blessed.Terminal()
        self._frame = Frame()
        self._shown: list[str] = []
        self._size = 0, 0
        self._modes = ExitStack()
        self._signals: set[int] = set()  # to be dealt with between two frames

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            for name in ("SIGTERM", "SIGQUIT", "SIGTSTP", "SIGCONT"):
                if number := getattr(signal, name, None):  # Windows has only the first
                    stack.callback(signal.signal, number, signal.signal(number, self._note))
            stack.enter_context(self._modes)
            self._take_over()
            self._restore = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._restore.close()

    def show(self, frame: Frame) -> None:
        terminal = self._terminal
        self._frame = frame
        output = ""
        if self._size != (terminal.width, terminal.height):
            self._size = terminal.width, terminal.height
            self._shown = []
            output = terminal.clear
        width, height = self._size
        lines = self._lines(frame)
        if frame.standings is not None:
            lines = [line[: width - 1] for line in _leaderboard(frame)[:height]]
        elif width < COLUMNS or height < ROWS:
            words = [*self._words(frame), "", f"The picture needs {COLUMNS} × {ROWS}. Ctrl-C quits."]
            lines = [line[: width - 1] for line in words[:height]]
        for row, (line, shown) in enumerate(zip_longest(lines, self._shown, fillvalue="")):
            if line != shown:
                output += terminal.move_yx(row, 0) + line + terminal.clear_eol
        self._shown = lines
        sys.stdout.write(output)
        sys.stdout.flush()

    def wait(self, timeout_s: float) -> list[Press]:
        terminal = self._terminal
        if self._signals:
            self._step_aside()
        if self.closed:
            return []
        if self._size != (terminal.width, terminal.height):
            self.show(self._frame)
        presses = []
        while key := terminal.inkey(timeout_s, esc_delay=_ESCAPE_S):
            timeout_s = 0
            name = (key.name or plain(str(key))).removeprefix("KEY_").lower()
            if name in TERMINAL_SHORTCUTS:
                presses.append(TERMINAL_SHORTCUTS[name])
        return presses

    def _take_over(self) -> None:
        if not self._wait_for_foreground():
            return
        for mode in (self._terminal.cbreak, self._terminal.fullscreen, self._terminal.hidden_cursor):
            self._modes.enter_context(mode())
        self._size = 0, 0

    def _step_aside(self) -> None:
        """Hand the terminal back for Ctrl-Z. After any stop, set it up afresh, since the shell has had it."""
        if self._wait_for_foreground():
            self._modes.close()
        if signal.SIGTSTP in self._signals:
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, self._note)
        self._take_over()
        self._signals.clear()

    def _wait_for_foreground(self) -> bool:
        """After `bg`, stay stopped until `fg`. False if the game was closed meanwhile."""
        with suppress(OSError, AttributeError):  # there is no job control here
            while not self.closed and os.tcgetpgrp(sys.stdin.fileno()) != os.getpgrp():
                signal.raise_signal(signal.SIGSTOP)
        return not self.closed

    def _note(self, number: int, _: object) -> None:
        if signal.Signals(number).name in ("SIGTERM", "SIGQUIT"):
            self.closed = True
        else:
            self._signals.add(number)

    def _words(self, frame: Frame) -> list[str]:
        scores = [f"{score.name}  {score.points}" for score in frame.scores]
        return [*textwrap.wrap(frame.notice, _LEFT), *(frame.text.splitlines() or scores)]

    def _lines(self, frame: Frame) -> list[str]:
        left = [*braille(frame.pixels), *self._words(frame), *[""] * ROWS]
        right = [*self._legend(frame), *[""] * ROWS]
        return [f"{left[row]:{_LEFT}.{_LEFT}}│{right[row]}" for row in range(ROWS)]

    def _legend(self, frame: Frame) -> list[str]:
        lines = ["Buzzers"]
        for player in PLAYERS:
            label = f" {player}  key {BUZZER_LETTERS[player]} " if self._playing else f" {player} "
            lines.append(self._terminal.black_on_bright_yellow("●" + label) if player in frame.lamps else "○" + label)
        if self._playing:
            lines += ["", "0-9 + - ( )"]
            lines += [f"{keys.LABELS[key]:5}{hint}" for key, hint in HINTS.items()]
            lines.append("Clear: Delete")
        return [*lines, "", "Quit Ctrl-C"]
