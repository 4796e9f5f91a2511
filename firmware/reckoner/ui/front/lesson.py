"""The lesson that the teacher set. Its screen stands in front of the main menu, and one press starts it."""

from reckoner.shapes import LARGE, Damaged, check
from reckoner.ui import catalogue
from reckoner.ui.app import import_start
from reckoner.ui.front.home import Home
from reckoner.ui.menus import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from reckoner.engine.jobs import Job
    from reckoner.ui.app import App
    from reckoner.ui.menus import Row
    from reckoner.ui.screen import Next, Screen


def open_lesson(app: "App") -> "Screen":
    return app.storage.load("device", lambda saved: Lesson(app, saved)) or Home(app)


class Lesson(Menu):
    """`saved` is the save named "device". Raises Damaged if it holds no lesson that can be played."""

    def __init__(self, app: "App", saved: "Any") -> None:
        self._mode = mode = catalogue.mode_of(saved)
        super().__init__(app, None, app.label or "Lesson", self._choices)
        self.remark = check(saved.get("title"), "")
        self._options = check(saved.get("options"), {})
        self._code = check(saved.get("code"), LARGE)
        self._names = names = check(saved.get("names"), [""])
        self._alone = mode.seats == 1 or mode.robots
        count = len(names)
        if self._alone:
            count = 1 + self._options.get("robots", 1) * mode.robots
        self._seats = list(range(max(count, mode.fewest)))
        if not mode.seats_fit(self._seats):
            raise Damaged

    def on_show(self) -> None:
        self.app.prepare(import_start, self._mode.load)

    def _choices(self, menu: "Screen") -> "list[Row]":
        """Pupils who play alone take turns, and each has a row."""
        names = self._names
        if self._alone and any(names):
            rows = [self._row(name, "start", [name]) for name in names]
        else:
            rows = [self._row("Start the lesson", "", [] if self._alone else names)]
        seats = ["%d %s" % (seat + 1, name) for seat, name in enumerate(names) if name and not self._alone]
        if seats:
            rows.append(("Who sits where", "", lambda: self._seating(seats)))
        return rows + [("Other games", "", self._home)]

    def _row(self, label: str, value: str, names: list[str]) -> "Row":
        return label, value, lambda: self._start(names)

    def _seating(self, seats: list[str]) -> Menu:
        menu = Menu(self.app, self, "Who sits where", lambda menu: [(seat, "", lambda: self) for seat in seats])
        menu.first = None
        return menu

    def _home(self) -> Home:
        home = Home(self.app)
        home.back = self
        return home

    def _start(self, names: list[str]) -> "Job[Next]":
        app = self.app
        yield from app.loader.load(import_start)
        from reckoner.ui import launch

        if launch.is_waiting(app, self._mode):
            return launch.offer_waiting(app.screen, [self._mode], lambda: self._start(names), True)
        game = yield from launch.deal(app, self._mode, self._options, self._seats, self._code)
        if game.people == 1 and not names:
            names = [app.name_of(app.player)]
        game.join_lesson((names + [""] * game.people)[: game.people])
        return app.enter(self._mode, game)
