"""Running screens: each event goes to the one that is up, and long work is run in slices."""

from reckoner import keys
from reckoner.engine.expression import Refusal
from reckoner.ui import tunes
from reckoner.ui.canvas import Canvas
from reckoner.ui.screen import Screen
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from reckoner.engine.jobs import Job
    from reckoner.ui.screen import Next

WAIT = "One moment…"
_PATIENCE_MS = const(150)
_READING_MS = const(2000)
_MESSAGE_MS = const(4000)
_DEAF_MS = const(1200)
_TYPE_AHEAD = const(32)


class Stage:
    screen: Screen

    def __init__(self) -> None:
        self.canvas = Canvas()
        self.busy = False
        self.tune: tunes.Tune | None = None
        self.message = ""
        self._awaited: list[Job[Next]] = []  # the job, if any, that works out the next screen
        self._waiting_keys: list[str] = []
        self._message_ms = self._waited_ms = self._deaf_ms = self._typing_ms = 0
        self.stale = True  # the canvas is out of date
        self._stale_from = 0  # or it is from this row down
        self._fresh = True  # the time that has passed did so before this screen was up
        self._unseen = False  # this screen has yet to be drawn
        self._unbidden = False  # what is being handled is no player's doing

    def key(self, key: str) -> None:
        if self.busy:
            if len(self._waiting_keys) < _TYPE_AHEAD:
                self._waiting_keys.append(key)
        elif self._deaf_ms > 0 and key != keys.MENU:
            # Somebody who was typing may have several keys to go before they look up.
            if self._typing_ms > 0 and key != keys.OK:
                self._typing_ms = self._deaf_ms = _DEAF_MS
        else:
            self.stale |= bool(self.message or self._stale_from)
            self.message = ""
            self._deaf_ms, self._typing_ms = 0, _DEAF_MS
            self.act(self.on_key, key)
            if not (self._awaited or self._stale_from):
                self.stale = True

    def on_key(self, key: str) -> "Next":
        return self.screen.on_key(key)

    def tick(self, elapsed_ms: int) -> None:
        if self._fresh:
            self._fresh = False
        elif self.busy:
            self._waited_ms += elapsed_ms
        else:
            if self._deaf_ms > 0 or self._typing_ms > 0:
                self._deaf_ms -= elapsed_ms
                self._typing_ms -= elapsed_ms
            if self.message:
                self._message_ms -= elapsed_ms
                if self._message_ms <= 0:
                    self.notice("")
            self._unbidden = True
            self.handle(self.on_tick, elapsed_ms)

    def on_tick(self, elapsed_ms: int) -> "Next":
        return self.screen.on_tick(elapsed_ms)

    def work(self) -> bool:
        """Do one slice of work, and say whether there was any to do."""
        if self._awaited:
            self.handle(self._advance, self._awaited)
        elif self._waiting_keys:
            self.busy = False
            self.key(self._waiting_keys.pop(0))
            self.settle()
        elif self.screen.jobs:
            self.handle(self._advance, self.screen.jobs)
        else:
            return False
        return True

    def draw(self) -> bool:
        """Bring the canvas up to date, and say whether it needed that."""
        stale, from_row = self.stale, self._stale_from
        self.stale, self._stale_from = False, 0
        # A job may be taking away the game or the code of the screen that it started from. Its end brings a new frame.
        if self._unseen or ((stale or from_row) and not self._awaited):
            self._unseen = False
            self.canvas.clear(0 if stale else from_row)
            self.screen.draw(self.canvas)
            if self.message:
                self.canvas.banner(self.message)
        elif self._awaited and self._waited_ms >= _PATIENCE_MS:
            self._waited_ms = -0x3FFFFFFF
            self.canvas.banner(WAIT)
        else:
            return False
        return True

    def text(self) -> str:
        from reckoner.ui.reading import read

        return read(self.canvas.texts)

    def redraw(self, from_row: int = 0) -> None:
        """A key that changes only the lower part of the screen can say so."""
        self.stale |= not from_row
        self._stale_from = from_row

    def notice(self, text: str, tune: "tunes.Tune | None" = None) -> None:
        """Show a message until the next key, or for a few seconds."""
        self.message = text
        self._message_ms = _MESSAGE_MS
        self.stale = True
        self.tune = tune or self.tune

    def act(self, handler: "Callable[..., Next]", *event: "Any") -> None:
        """Handle what a player has done."""
        self._unbidden = False
        self.handle(handler, *event)

    def handle(self, handler: "Callable[..., Next]", *event: "Any") -> None:
        """Call a handler, and go to whatever it says comes next."""
        try:
            following = handler(*event)
            while following is not None and not isinstance(following, Screen):
                self._awaited.append(following)
                self._waited_ms, self._unseen = 0, False
                following = self._advance(self._awaited)
            if following is not None:
                self.show(following)
        except Refusal as refusal:
            self.notice(refusal.reason, tunes.SLIP)
        self.settle()

    def show(self, screen: Screen) -> None:
        """If a job goes on behind it, nobody is waiting for that yet."""
        if self._unbidden and type(screen) is not type(self.screen):
            self.go_deaf()
        self.screen = screen
        self.stale = self._fresh = self._unseen = True
        self._waited_ms = -_READING_MS
        screen.on_show()

    def go_deaf(self) -> None:
        """A key that was meant for the screen that has just gone must not reach the next."""
        self._deaf_ms = _DEAF_MS
        if self._typing_ms > 0:
            self._typing_ms = _DEAF_MS

    def settle(self) -> None:
        """Bring what the loop reads up to date."""
        self.busy = bool(self._awaited or self._waiting_keys)

    def _advance(self, jobs: "list[Job[Next]]") -> "Next":
        """Run a slice of the first job, and send it to the back unless it has ended."""
        job = jobs.pop(0)
        try:
            next(job)
        except StopIteration as done:
            self.stale |= done.value is None
            return done.value  # type: ignore[no-any-return]
        jobs.append(job)
        return None
