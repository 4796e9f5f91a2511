"""The main menu. It is drawn before most of the code has been loaded, so its rows import what they open."""

from reckoner.engine import limits
from reckoner.ui import catalogue
from reckoner.ui.app import import_map, import_start
from reckoner.ui.canvas import BODY, LINE, RIGHT
from reckoner.ui.menus import Menu
from reckoner.ui.pause import charge, import_settings
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from reckoner.engine.jobs import Job
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.menus import Row
    from reckoner.ui.modes import Family, Mode
    from reckoner.ui.screen import Next, Screen

    Opener = Callable[[Screen], Next]

_FIRST_FAMILIES = const(3)  # the rest come after Settings, so that the rows of the manual keep their numbers
_COLUMN = const(70)


def _self_test() -> "Opener":
    from reckoner.ui.selftest import Border

    return Border


def _dandelion_solver() -> "Opener":
    from reckoner.ui.solvers import dandelion

    return dandelion


def _proof_solver() -> "Opener":
    from reckoner.ui.solvers import proof

    return proof


def _records() -> "Opener":
    from reckoner.ui.front.records import records_menu

    return records_menu


def _players() -> "Opener":
    from reckoner.ui.front.players import Choosing

    return Choosing


def _most_of_map() -> None:
    """There is no room for all of the Journey's map beside a game."""
    from reckoner.engine.journey import progress  # noqa: F401
    from reckoner.ui.journey import art  # noqa: F401


def _family_menu() -> "Callable[[Screen, Family], Next]":
    from reckoner.ui.front.starting import family_menu

    return family_menu


class Home(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, None, app.label or "Reckoner", self._choices)
        self._seats = [seat for seat in range(8) if app.settings["last_seats"] >> seat & 1]
        last = catalogue.named(app.settings["last_mode"])
        self._last = last if last and last.seats_fit(self._seats) else None
        self.first = 0 if self._last else 1
        if not self._last and len(catalogue.FAMILIES) > _FIRST_FAMILIES:
            self.chosen = _FIRST_FAMILIES + 3

    def on_show(self) -> None:
        self._prepare()

    def _prepare(self, *first: "Callable[[], object]") -> None:
        """Load what one press can lead to, or else these in place of the least likely."""
        if not self.app.settings["tested"]:
            ahead: list[Callable[[], object]] = [_self_test]
        elif self._last:
            ahead = [_family_menu, import_start, self._last.load, _records, _most_of_map]
        else:
            ahead = [import_map, _family_menu, _records, catalogue.JOURNEY.modes()[0].load]
        self.app.prepare(*(list(first) + ahead[:-1] if first else ahead))

    def _open(self, importer: "Callable[[], Opener]") -> "Job[Next]":
        self._prepare(importer)
        return self.open(importer)

    def note(self) -> str:
        return self.app.name_of(self.app.player) or charge(self.app)

    def on_key(self, key: str) -> "Next":
        # Any key will do, since a keypad that is plugged in backwards has no working OK.
        return super().on_key(key) if self.app.settings["tested"] else self.open(_self_test)

    def draw(self, canvas: "Canvas") -> None:
        """Two columns, under the row for Again, so that every row is in view."""
        canvas.header(self.title, self.note())
        for index, (label, _, _) in enumerate(self._choices(self)):
            number = index + (self.first or 0)
            x, y = (_COLUMN * ((number - 1) // 4), BODY + LINE * ((number - 1) % 4 + 1)) if number else (0, BODY)
            y -= 4 * (self.first or 0)
            canvas.text("▶" * (index == self.chosen), x, y)
            canvas.text(str(number), x + 11, y, RIGHT)
            canvas.text(label, x + 15, y)
        canvas.footer("[+][−] move [OK] pick")
        if not self.app.settings["tested"]:
            canvas.banner("New! Press 1 for a test")

    def _choices(self, menu: "Screen") -> "list[Row]":
        last = self._last
        again: list[Row] = [("Again: " + last.title, "", lambda: self._again(last))] if last else []
        families = [self._family_row(family) for family in catalogue.FAMILIES]
        tools: list[Row] = [("Solver", "", self._solvers), ("Records", "", lambda: self._open(_records))]
        tools.append(("Settings", "", self._settings))
        players: Row = ("Players", "", lambda: self._open(_players))
        return again + families[:_FIRST_FAMILIES] + tools + families[_FIRST_FAMILIES:] + [players]

    def _again(self, mode: "Mode") -> "Job[Next]":
        who = self.app.settings["last_who"]
        start = yield from self.app.loader.load(import_start)
        together = len(who) == len(self._seats) > 1 and not mode.robots
        return start(self.app, mode, self._seats, who if together else None, None, ())

    def _family_row(self, family: "Family") -> "Row":
        def open_menu() -> "Job[Next]":
            if family.load:
                return (yield from self.app.loader.load(family.load))(self.app)
            return (yield from self.app.loader.load(_family_menu))(self, family)

        return family.title, "", open_menu

    def _solvers(self) -> "Screen":
        self.app.limits.check(limits.HELP)
        self.app.prepare(_proof_solver, _dandelion_solver)

        def row(title: str, importer: "Callable[[], Opener]") -> "Row":
            def choose() -> "Next":
                self.app.prepare(importer)  # so that the other solver makes way
                return menu.open(importer)

            return title, "", choose

        rows = [row("Dandelion", _dandelion_solver), row("Proof", _proof_solver)]
        menu = Menu(self.app, self, "Solver", lambda _: rows)
        return menu

    def _settings(self) -> "Job[Next]":
        self._prepare(import_settings, _self_test)
        settings_menu = yield from self.app.loader.load(import_settings)
        return settings_menu(self, [("Self-test", "", lambda: self.open(_self_test))])
