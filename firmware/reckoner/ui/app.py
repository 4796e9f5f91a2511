"""The app: the settings, the game in play and the code that is loaded for it, on top of the screens."""

from reckoner import keys
from reckoner.engine import limits
from reckoner.engine.rng import Rng
from reckoner.ui import clock
from reckoner.ui.loader import Loader
from reckoner.ui.pause import Pause, draw_flat_battery, import_ending
from reckoner.ui.saver import Saver
from reckoner.ui.stage import Stage
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from reckoner.board.storage import Storage
    from reckoner.engine.game import Game
    from reckoner.engine.jobs import Job
    from reckoner.engine.settings import Settings
    from reckoner.ui.modes import Mode
    from reckoner.ui.screen import Activity, Next, Screen

    Start = Callable[["App", Mode, list[int], list[int] | None, Settings | None, Any], Job[Next]]

LOW_PERCENT = const(10)


def _import_home() -> "Callable[[App], Screen]":
    from reckoner.ui.front.home import Home

    return Home


def _import_lesson() -> "Callable[[App], Screen]":
    from reckoner.ui.front.lesson import open_lesson

    return open_lesson


def import_start() -> "Start":
    from reckoner.ui.launch import start

    return start


def import_map() -> "Callable[[App], Job[Screen]]":
    from reckoner.ui.journey.map import open_map

    return open_map


def _import_recording() -> "Callable[[Saver, Game], bool]":
    from reckoner.ui.recording import record

    return record


class App(Stage):
    def __init__(
        self, storage: "Storage", seed: int, code: "int | None" = None, resume: bool = True, pins: "Any" = None
    ) -> None:
        """`code` deals the first new game. `pins` is the pin table, for the self-test to quote."""
        from reckoner.ui import waking  # not at the top, so that it can be dropped

        super().__init__()
        self.storage = storage
        self.pins = pins
        self.code = code
        self.armed = self.lamps = self.millivolts = 0
        self.may_sleep = self.flat = self._repacked = False
        self.percent: int | None = None
        self.saver = Saver(storage)
        self.loader = Loader()
        self.rng = Rng(seed)
        self._mode: Mode | None = None
        self._activity: Activity | None = None

        self.settings, self._stored = waking.read_settings(storage)
        self.label, self.pupils, self.limits = waking.read_device(storage)
        self.people = waking.read_people(storage)
        self._awaited.append(waking.wake(self, resume))
        self.settle()

    def main_menu(self) -> "Callable[[], Callable[[App], Screen]]":
        return _import_lesson if self.limits.lesson and self.settings["tested"] else _import_home

    @property
    def game(self) -> "Game | None":
        return self.saver.game

    @property
    def player(self) -> int:
        """The id of the player who is chosen, or 0."""
        who: int = self.settings["player"]
        return who

    def name_of(self, who: int) -> str:
        """Nothing for nobody, or for a player who has been deleted."""
        return "".join([name for each, name, _ in self.people if each == who])

    # What the loop tells the app.

    def on_key(self, key: str) -> "Next":
        self.saver.touched()
        if key != keys.MENU or self.screen.takes_menu:
            return self.screen.on_key(key)
        pause = self._pause_under()
        return pause.resume() if pause else self._paused()

    def buzz(self, seat: int, late_ms: int) -> None:
        """An armed buzzer won the race, `late_ms` ago."""
        if not self.screen.live:
            self.go_deaf()
        self.act(self.claim, seat, late_ms)

    def press(self, seat: int, behind_us: int) -> None:
        if not self.busy:
            self.act(self.screen.on_press, seat, behind_us)

    def on_tick(self, elapsed_ms: int) -> "Next":
        self.saver.tick(elapsed_ms)
        if self.storage.problems and not self.message:
            self.notice(self.storage.problems.pop(0))
        game = self._running()
        if game:
            timed, before_s = game.timed, clock.seconds(game.countdown_ms)
            game.think(elapsed_ms)
            due = game.tick(elapsed_ms)
            now_s = clock.seconds(game.countdown_ms)
            if now_s != before_s:
                self.stale = True
                self.tune = (timed and clock.sound(now_s)) or self.tune
            if due:
                return self._fall_due(game, due)
        return self.screen.on_tick(elapsed_ms)

    def _fall_due(self, game: "Game", job: "Job[None]") -> "Job[Next]":
        yield from job
        self.saver.moved_on()
        return None if game.in_plain_view else self.play()

    def work(self) -> bool:
        """Do one slice of work, and say whether there is more."""
        loader = self.loader
        if loader.job and not self.stale and (loader.behind or not self.busy):
            try:
                loader.work()
            except MemoryError:
                if self._repacked or not self.game or self.game.over:
                    raise
                self._awaited.clear()
                self.act(self._repack)
        elif not super().work() and self.game and self.game.job and not self.stale:
            self.handle(self.game.work)
        return self.busy or bool(self.screen.jobs or loader.job or (self.game and self.game.job))

    def _repack(self) -> "Job[Next]":
        """A small heap has no gap for the solver. So all the code is dropped, and the solver is loaded first."""
        assert self.game and self._mode
        saved, mode, import_solver = self.game.snapshot(), self._mode, self.game.import_solver
        self._stand_by(mode)
        self.leave()
        self._repacked = True
        self.loader.keep()
        yield from self.loader.load(import_solver)
        yield from self.loader.load(mode.load)
        game = self.blank_game(mode)
        game.restore(saved)
        return self.enter(mode, game)

    def battery(self, percent: "int | None", millivolts: int) -> None:
        flat = percent == 0
        if flat and self.busy and self.game:
            return  # until the next reading, so that a verdict or a result is not left half done
        if flat and not self.flat:
            # MicroPython wipes a disk that a brown-out has spoilt, so this is the last write.
            self.pause()
            self.saver.flush()
        elif percent and percent != self.percent and percent <= LOW_PERCENT:
            self.notice("Battery low: %d%%" % percent)
        self.stale |= percent != self.percent
        self.percent, self.millivolts = percent, millivolts
        self.flat = self.storage.locked = flat
        self.settle()

    def pause(self) -> bool:
        """Pause a game that nobody is playing, and say whether there was one."""
        if not self.game or self.game.over or self.busy or self._pause_under():
            return False
        self.act(self._paused)
        return True

    def shown(self) -> None:
        """The panel is up to date."""
        if not self.busy:
            # In a contest a running clock is saved whatever that holds up, or a power cut would wind it back.
            timed = self.limits.contest and self.game and self.game.whole_ms
            self.saver.idle(bool(self.armed & (self.armed - 1) or self.screen.jobs) and not timed)

    # What the loop asks of it.

    def settle(self) -> None:
        super().settle()
        game = None if self.busy else self._running()
        self.armed = game.open_seats() if game else 0
        self.lamps = self.screen.lamps
        self.may_sleep = not (self.busy or (game and game.timed))

    def draw(self) -> bool:
        drawn = super().draw()
        if drawn and self.flat:
            draw_flat_battery(self.canvas)
        return drawn

    @property
    def unsaved(self) -> bool:
        return self.saver.due and not self.flat

    def save(self) -> None:
        self.saver.write()

    # What screens ask of it.

    def change_setting(self, name: str, value: object, keep: bool = True) -> None:
        """Without `keep` the value is only tried: it is not saved unless `keep_setting` is called."""
        changed = value != self.settings[name]
        self.settings = dict(self.settings)  # the loop notices a change by this
        self.settings[name] = value
        self.stale = True
        if changed and keep:
            self.keep_setting(name)

    def keep_setting(self, name: str) -> None:
        self._stored[name] = self.settings[name]
        self.saver.put("settings", self._stored)

    def prepare(self, *importers: "Callable[[], object]") -> None:
        """No code is in use but the main menu's. Start on what may come next."""
        self.loader.keep(self.main_menu(), _import_home)
        self.loader.preload(*importers)

    def blank_game(self, mode: "Mode") -> "Game":
        """To be started or restored. The mode's code has been loaded."""
        return mode.load().game(mode, self.limits, self.storage.open_table)

    def enter(self, mode: "Mode", game: "Game") -> "Job[Next]":
        """Make a game the one in play. Its solver takes the place of the menus."""
        self._mode, self._activity, self.saver.game = mode, mode.load(), game
        self._stand_by(mode)
        self.keep_game()
        return self.play()

    def _stand_by(self, mode: "Mode") -> None:
        """Let go of a screen whose code is to be dropped. This is drawn only if the next screen is refused."""
        self.screen = Pause(self, None, mode, self.game and self.game.code)

    def keep_game(self) -> None:
        """No code is in use but the game's."""
        assert self.game and self._mode
        self.loader.keep(self._mode.load, self.game.import_solver)

    def make_room(self, importer: "Callable[[], object]") -> None:
        """Start on what the pause menu leads to. A solver that is not at work makes way, until play goes on."""
        game, under = self.game, self.screen.back
        if game and self._mode and not game.over:
            if not (game.job or (under and under.jobs)):
                self.loader.keep(self._mode.load)
            self.loader.preload(importer)

    def claim(self, seat: int, late_ms: int = 0) -> "Next":
        assert self.game
        self.message = ""
        self.game.buzz(seat, late_ms)
        return self.play()

    def after(self, move: "Job[object]") -> "Job[Next]":
        """Let the game finish a move, and then show where it stands."""
        yield from move
        return self.play()

    def play(self) -> "Job[Next]":
        """Go to the screen for the state that the game is in."""
        game = self.game
        assert game and self._mode and self._activity
        yield from game.ready()
        self.saver.moved_on()
        if game.over:
            return self._finish(game, self._mode)
        self.keep_game()
        screen = self._activity.screen(self, game)
        self.tune = screen.tune or self.tune
        return screen

    def _finish(self, game: "Game", mode: "Mode") -> "Job[Next]":
        self._stand_by(mode)
        self.loader.keep(mode.load, import_ending)
        final = (yield from self.loader.load(import_ending))(self, game)
        self.saver.note_level(game)
        self.show(final)
        self.tune = final.tune or self.tune
        final.best = yield from self.record(game)
        self.loader.preload(self._way_out())
        return None

    def record(self, game: "Game") -> "Job[bool]":
        """Add a game that is over to the records, and say whether it set a new best. Its last frame goes first."""
        yield
        record = yield from self.loader.load(_import_recording)
        self.loader.release(_import_recording)
        return record(self.saver, game)

    def home(self) -> "Job[Next]":
        opener = yield from self.loader.load(self._way_out())
        self.leave()
        return opener(self)

    def leave(self) -> None:
        """The game is over or put aside, and off the screen."""
        self.saver.game = self._activity = self._mode = None
        self._repacked = False
        self.saver.moved_on()

    def _way_out(self) -> "Callable[[], Callable[[App], Next]]":
        """A level of the Journey leads back to the map."""
        to_map = self.game and self.game.over and self.game.level and self.limits.allows(limits.HELP)
        return import_map if to_map else self.main_menu()

    def _running(self) -> "Game | None":
        """The game, if its time is passing. In a contest nothing stops the clock, or a pause would be free thinking."""
        game = self.game
        if not game or game.over or self.flat:
            return None
        if self.screen.live or (self.limits.contest and game.whole_ms):
            return game
        return game if game.in_plain_view and not self._pause_under() else None

    def _pause_under(self) -> "Pause | None":
        screen: Screen | None = self.screen
        while screen and not isinstance(screen, Pause):
            screen = screen.back
        return screen if isinstance(screen, Pause) else None

    def _paused(self) -> "Screen":
        game = self.game
        self.saver.paused()
        return Pause(self, self.screen, self._mode, game.code) if game and not game.over else Pause(self, self.screen)
