"""Choosing where frames are shown, and the loop that carries frames there and presses back."""

import sys
import time
from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from reckoner_tools.errors import Failure
from reckoner_tools.simulator.frame import Frame, Press
from reckoner_tools.simulator.sdl import has_display
from reckoner_tools.simulator.terminal import Terminal
from reckoner_tools.simulator.window import Window

# A keyboard reports keys that went down together one after another, always in the same order.
_TIE_S = 0.003


class Source(Protocol):
    rest_s: float  # how long it can be left before the next `advance`

    def advance(self, presses: Iterable[Press], held: Collection[Press]) -> Frame: ...


class Output(Protocol):
    def show(self, frame: Frame) -> None: ...


class View(Output, Protocol):
    closed: bool

    @property
    def held(self) -> Collection[Press]: ...

    def wait(self, timeout_s: float) -> list[Press]:
        """Every press so far, waiting this long at most for the first."""


def choose_view(terminal: bool, big: bool, playing: bool) -> Window | Terminal:
    """A view that has yet to be entered. It is a terminal if that is asked for, or if there is no display."""
    if not terminal and has_display():
        return Window(big, playing)
    if sys.stdin.isatty() and sys.stdout.isatty():
        return Terminal(playing)
    lack = "this is not a terminal" if terminal else "there is no display for a window, and this is not a terminal"
    raise Failure(lack + ('. To play from a script, try: reckoner play --keys "1 1 ok" --text' if playing else ""))


def present(source: Source, view: View, outputs: Sequence[Output]) -> None:
    """Run until the view is closed."""
    shown = None
    presses: list[Press] = []
    while not view.closed:
        frame = source.advance(presses, view.held)
        if frame != shown:
            shown = frame
            for output in (*outputs, view):
                output.show(frame)
        presses = view.wait(source.rest_s)
        if any(isinstance(press, int) for press in presses):
            time.sleep(_TIE_S)
            presses += view.wait(0)
