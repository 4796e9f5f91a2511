"""The app: the settings, the game in play and the code that is loaded for it, on top of the screens."""

from reckoner import keys
from reckoner.engine import limits, settings
from reckoner.engine.players import Players
from reckoner.engine.rng import Rng
from reckoner.shapes import LARGE, check
from reckoner.ui import catalogue, clock
from reckoner.ui.loader import Loader
from reckoner.ui.pause import Pause, draw_flat_battery
from reckoner.ui.saver import Saver, aside_name
from reckoner.ui.screen import Screen
from reckoner.ui.stage import Stage
from reckoner.ui.text import SMALL
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from reckoner.board.storage import Storage
    from reckoner.engine.game import Game
    from reckoner.engine.jobs import Job
    from reckoner.ui.catalogue import Mode
    from reckoner.ui.front.home import Home
    from reckoner.ui.front.lesson import Lesson
    from reckoner.ui.screen import Activity, Next

LOW_PERCENT = const(10)
LABEL_LENGTH = const(12)


def _accept_device(device: "Any") -> tuple[str, int, limits.Limits]:
    label = check(device, {}).get("label")
    label = SMALL.plain(label[:LABEL_LENGTH]) if isinstance(label, str) else ""
    allowed = limits.Limits(bool(device.get("contest")), check(device.get("lesson", 0), LARGE))
    return label, len(check(device.get("names", []), [])), allowed


def _peek(saved: "Any") -> "tuple[Mode, object] | None":
    """The mode and code of a saved game, which need none of its code to be loaded."""
    return None if saved is None else (catalogue.mode_of(saved), saved.get("code", 0))


def _import_common() -> None:
    """The rest of what every activity needs. It is loaded once the first screen is up."""
    from reckoner.ui import editor, ending  # noqa: F401


def _import_front() -> None:
    from reckoner.ui.front import home, starting  # noqa: F401


def _import_aside() -> "Callable[..., Screen]":
    from reckoner.ui.front.aside import waiting_menu

    return waiting_menu


def _main_menu(app: "App") -> "Home | Lesson":
    from reckoner.ui.front.home import Home

    if app.limits.lesson and app.settings["tested"]:
        from reckoner.ui.front.lesson import Lesson

        return app.storage.load("device", lambda saved: Lesson(app, saved)) or Home(app)
    return Home(app)


class App(Stage):
    def __init__(
        self, storage: "Storage", seed: int, code: "int | None" = None, resume: bool = True, pins: "Any" = None
    ) -> None:
        """`code` deals the first new game. `pins` is the pin table, for the self-test to quote."""
        super().__init__()
        self.storage = storage
        self.pins = pins
        self.code = code
        self.armed = self.lamps = self.millivolts = 0
        self.may_sleep = self.flat = False
        self.percent: int | None = None
        self.saver = Saver(storage)
        self.loader = Loader()
        self._rng = Rng(seed)
        self._mode: Mode | None = None
        self._activity: Activity | None = None

        self.settings = storage.load("settings", settings.accept) or settings.accept({})
        # Only the host writes this, so no key can end a contest.
        self.label, self.pupils, self.limits = storage.load("device", _accept_device) or _accept_device({})
        waiting = storage.load("game", _peek) if resume else None
        self.screen = Pause(self, None, *waiting) if waiting else _main_menu(self)
        self._awaited.append(self._finish_starting(waiting[0] if waiting else None))
        self._waited_ms = -2000  # nobody is waiting yet
        self.settle()

    def _finish_starting(self, mode: "Mode | None") -> "Job[Next]":
        yield from self.loader.load(None, _import_common)
        self.loader.keep_all()
        if self.storage.is_older("records") and not self.flat:
            from reckoner.ui.ending import tidy_records

            tidy_records(self)
        if mode:
            yield from self.loader.load(mode.family, mode.load)
            game = self.storage.load("game", self._restore)
            if game:
                self.saver.resumed(game)
                return Pause(self, None, self._mode, game.code)
        return self.home()

    def _restore(self, saved: "Any") -> "Game | None":
        if saved is None:
            return None
        game = self._new_game(catalogue.mode_of(saved))
        game.restore(saved)
        return game

    def _new_game(self, mode: "Mode") -> "Game":
        self._mode, self._activity = mode, mode.load()
        return self._activity.game(mode, self.limits, self.storage.open_table)

    @property
    def game(self) -> "Game | None":
        return self.saver.game

    @property
    def player(self) -> int:
        """The id of the player who is chosen, or 0."""
        who: int = self.settings["player"]
        return who

    def players(self) -> Players:
        return self.saver.load("players", Players) or Players({})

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
        loader, game = self.loader, self.game
        if loader.wanted and not self.stale:
            loader.work()
        elif not super().work() and game and game.job and not self.stale:
            self.handle(game.work)
        return self.busy or bool(self.screen.jobs or loader.wanted or (self.game and self.game.job))

    def battery(self, percent: "int | None", millivolts: int) -> None:
        flat = percent == 0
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
            # In a contest a running clock is saved even during a race, or a power cut would wind it back.
            timed = self.limits.contest and self.game and self.game.whole_ms
            self.saver.idle(bool(self.armed & (self.armed - 1)) and not timed)

    # What the loop asks of it.

    def settle(self) -> None:
        super().settle()
        game = self._running()
        self.armed = game.open_seats() if game and not self.busy else 0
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
        """Without `keep` the value is only tried: it is not saved unless a later change keeps it."""
        self.settings = dict(self.settings)  # the loop notices a change by this
        self.settings[name] = value
        self.stale = True
        if keep:
            self.saver.put("settings", settings.changes(self.settings))

    def start(
        self,
        mode: "Mode",
        seats: list[int],
        who: "list[int] | None" = None,
        options: "settings.Settings | None" = None,
        given: "Any" = (),
    ) -> "Job[Next]":
        """`who` has each person's id. Somebody who plays alone is otherwise the chosen player.

        `options` stand in for the settings, for this game only. `given` is as in `Game.start`.
        """
        yield  # so that the saves are read from a shallower stack than a key's
        if self.is_waiting(mode):
            return self.ask_first(mode, lambda: self.start(mode, seats, who, options, given))
        if mode.preset:
            self.limits.check(limits.OPTIONS)
        options = mode.options(self.settings) if options is None else options
        game = yield from self.deal(mode, options, seats, self.code if mode.dealt else None, given)
        who = who or [self.player] * (game.people == 1)
        if any(who):
            players = self.players()
            names = [players.name(each) for each in who]
            game.seat_players([each if name else 0 for each, name in zip(who, names)], names)
        if mode.dealt:
            self.code = None
        mask = sum([1 << seat for seat in seats])
        name = "" if game.level else mode.name  # with no row for Again, the main menu waits at the Journey
        if (name, mask) != (self.settings["last_mode"], self.settings["last_seats"]):
            self.change_setting("last_mode", name)
            self.change_setting("last_seats", mask)
        return self.play()

    def deal(
        self, mode: "Mode", options: "settings.Settings", seats: list[int], code: "int | None", given: "Any" = ()
    ) -> "Job[Game]":
        """Make a new game the one in play."""
        if mode.robots:
            self.limits.check(limits.ROBOTS)
        self._make_room()
        yield from self.loader.load(mode.family, mode.load)
        game = self._new_game(mode)
        game.start(options, seats, self._rng.below(30_000) * 30_000 + self._rng.below(30_000), code, given)
        self.saver.game = game
        return game

    def is_waiting(self, mode: "Mode") -> bool:
        """Whether a mode has a game aside. A contest leaves such games as they are, and out of reach."""
        return self.limits.allows(limits.ASIDE) and self.saver.waiting(mode) is not None

    def ask_first(self, mode: "Mode", fresh: "Callable[[], Next]") -> "Job[Next]":
        """A mode keeps one game, so the one that is aside is carried on or ended before another starts."""
        yield from self.loader.load(None, _import_aside)
        return _import_aside()(self.screen, [mode], fresh, True)

    def fetch_aside(self, mode: "Mode") -> "Job[Game | None]":
        """The game that a mode has aside, unless it is damaged."""
        yield from self.loader.load(mode.family, mode.load)
        return self.saver.load(aside_name(mode), self._restore)

    def prepare_menus(self) -> None:
        self.loader.preload(None, [_import_front])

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
        from reckoner.ui.ending import record

        game = self.game
        assert game and self._activity
        yield from game.ready()
        self.saver.moved_on()
        if game.over:
            self.prepare_menus()
        else:
            self.loader.drop_front()
        screen = record(self, game) if game.over else self._activity.screen(self, game)
        self.tune = screen.tune or self.tune
        return screen

    def home(self) -> "Job[Next]":
        to_map = bool(self.game and self.game.over and self.game.level and self.limits.allows(limits.HELP))
        if self._activity:
            self._make_room()
        yield from self.loader.load(None, _import_front)
        self.saver.game = self._activity = None
        home = _main_menu(self)
        home.prepare()
        if to_map:
            self.screen = home  # since the code of the last screen may be dropped meanwhile
            return self.open(catalogue.JOURNEY)
        return home

    def open(self, family: "catalogue.Family") -> "Job[Next]":
        """Go to a family's own screen."""
        assert family.load
        return (yield from self.loader.load(family, family.load))(self)

    def _make_room(self) -> None:
        """In a small heap, the menus and a game take turns."""
        if not self.loader.roomy:
            self.screen = Screen(self)
            self.saver.game = self._activity = None
            self.stale = True
            self.loader.drop_all()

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
