"""When anything is written to storage. Nothing else in the app writes, and no screen has to ask for a game to be saved.

A change is written straight after the frame that shows it, since an erase would hold that frame up for a tenth of a
second or more. A running clock is written every few seconds.
"""

from reckoner.engine import limits
from reckoner.engine.expression import Refusal
from reckoner.engine.limits import CLOCK_SAVED_MS
from reckoner.shapes import check
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from reckoner.board.storage import Storage
    from reckoner.engine.game import Game, Mode

    T = TypeVar("T")

# A clock that is due this soon is saved just after a key, when the next key is least likely to meet the write.
_SOON_MS = const(3000)
_TEN_LONG_GAMES = const(10)  # the room for attempts, as a multiple of a log's usual size
JOURNEY_SAVE = "journey-%d"  # of each player's id


def aside_name(mode: "Mode") -> str:
    """The save that holds a mode's game while it is put aside."""
    return "aside-" + mode.name


def _copy(value: "Any") -> "Any":
    if isinstance(value, list):
        return [_copy(item) for item in value] if value and isinstance(value[0], list) else value[:]
    return dict(value) if isinstance(value, dict) else value


class Saver:
    def __init__(self, storage: "Storage") -> None:
        self.game: Game | None = None
        self._storage = storage
        self._queue: list[tuple[int, str, Any]] = []  # the room if it adds to a log, the name, and the data
        self._attempts: list[Any] = []  # taken from the game, and waiting for the buzzers to shut
        self._logged = -1  # the serial of the last game that the log of attempts was told of
        self._written: dict[str, Any] = {}  # the game's attributes as they are on flash
        self._returned = ""  # a save with a spare copy of the game in play, to be emptied once the game is safe
        self._game_due = self._shown = False
        self._left_ms = CLOCK_SAVED_MS

    # What there is to save.

    def load(self, name: str, accept: "Callable[[Any], T]") -> "T | None":
        """A save, as it will be once all that is waiting has been written."""
        for appending, queued, data in self._queue:
            if queued == name and not appending:
                return accept(data)
        return self._storage.load(name, accept)

    def put(self, name: str, data: object) -> None:
        self._queue = [item for item in self._queue if item[0] or item[1] != name] + [(False, name, data)]

    def append(self, name: str, entries: "list[Any]", room: int = 1) -> None:
        self._queue.append((room, name, entries))

    def note_level(self, game: "Game") -> None:
        """The Journey's code may not be loaded as a level ends. It works out the stars when its map is next opened."""
        if game.level and game.finished:
            name = JOURNEY_SAVE % (game.who + [0])[0]
            progress = self.load(name, lambda saved: check(saved, {})) or {}
            ended = progress.get("ended")
            self.put(name, dict(progress, ended=(ended if isinstance(ended, list) else []) + [game.snapshot()]))

    def resumed(self, game: "Game") -> None:
        """The game has just been read from its save. It is written again, since a contest charges for the cut."""
        self.game, self._shown = game, False
        self._returned = aside_name(game.mode) if self.waiting(game.mode) == game.serial else ""

    def waiting(self, mode: "Mode") -> "int | None":
        """The serial of the game that a mode has aside."""
        return self.load(aside_name(mode), lambda saved: None if saved is None else check(saved, {}).get("serial", 0))

    def copy_aside(self) -> None:
        """The game may be about to be put aside, and a copy that is written now saves the wait then."""
        game = self.game
        assert game
        game.limits.check(limits.ASIDE)
        if self.waiting(game.mode) not in (None, game.serial):
            raise Refusal("Another game is aside")
        self._returned = aside_name(game.mode)
        self.put(self._returned, game.snapshot())

    def put_aside(self) -> None:
        """This must be on flash at once, since the next game will take the place of the one in play."""
        assert self.game
        name, snapshot = aside_name(self.game.mode), self.game.snapshot()
        self.flush()
        if not (self._storage.load(name, lambda saved: saved == snapshot) or self._storage.save(name, snapshot)):
            raise Refusal("Can't save it")
        self.game, self._shown, self._returned = None, False, ""

    # What happens meanwhile.

    def touched(self) -> None:
        """A press is being answered. Nothing is written before its frame."""
        self._shown = False
        self._take_attempts()
        if self._left_ms < _SOON_MS:
            self._left_ms = 0

    def paused(self) -> None:
        self._left_ms = 0

    def tick(self, elapsed_ms: int) -> None:
        self._left_ms = max(0, self._left_ms - elapsed_ms)

    def idle(self, hurried: bool) -> None:
        """The screen is up to date. The clocks alone are not worth holding up a race or a running value."""
        self._take_attempts()
        if self._attempts and not hurried:
            self.append("attempts", self._attempts, _TEN_LONG_GAMES)
            self._attempts = []
        clocks_due = not (self._left_ms or hurried)
        if clocks_due or not self._shown:
            self._shown = True
            self._game_due = self._changed(clocks_due)
            if clocks_due and not self._game_due:
                self._left_ms = CLOCK_SAVED_MS

    def moved_on(self) -> None:
        """Time has changed more than the clocks."""
        self._shown = False

    def _take_attempts(self) -> None:
        """Each game's attempts follow its description, since a game that scores nothing may leave no result."""
        game = self.game
        if game and game.attempts:
            if game.serial != self._logged:
                self._logged = game.serial
                self._attempts.append(game.outline())
            self._attempts += game.attempts
            game.attempts.clear()

    # Writing.

    @property
    def due(self) -> bool:
        return self._shown and (self._game_due or bool(self._queue))

    def write(self) -> None:
        """Write one save, so that no turn of the loop waits for two.

        The queue goes before the end of a game, so that a game is never gone before its result is kept.
        """
        game = self._playing()
        if self._queue and not (game and self._game_due):
            room, name, data = self._queue.pop(0)
            if room:
                self._storage.append(name, data, room)
            else:
                self._storage.save(name, data)
        else:
            if self._storage.save("game", game.snapshot() if game else None) and self._returned:
                self.put(self._returned, None)
                self._returned = ""
            self._remember()

    def flush(self) -> None:
        self.paused()
        self.idle(False)
        while self.due:
            self.write()

    def _playing(self) -> "Game | None":
        return self.game if self.game and not self.game.over else None

    def _remember(self) -> None:
        game = self._playing()
        names = list(game.SAVED) + ["chosen"] if game else ()
        self._written = {name: _copy(getattr(game, name)) for name in names}
        self._game_due = False
        self._left_ms = CLOCK_SAVED_MS

    def _changed(self, with_fleeting: bool) -> bool:
        game, written = self._playing(), self._written
        if not (game and written):
            return bool(game or written)
        for name, value in written.items():
            if (with_fleeting or name not in game.FLEETING) and getattr(game, name, 0) != value:
                return True
        return False
