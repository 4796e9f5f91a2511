"""A family's menu, which leads from the main menu into a game."""

from reckoner.engine import limits, settings
from reckoner.ui.launch import is_waiting, offer_waiting, start
from reckoner.ui.menus import Menu
from reckoner.ui.pause import open_help

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from reckoner.engine.jobs import Job
    from reckoner.ui.app import App
    from reckoner.ui.menus import Row
    from reckoner.ui.modes import Family, Mode
    from reckoner.ui.numbers import Number
    from reckoner.ui.screen import Next, Screen


def _import_seating() -> "Callable[[Screen, Mode, Sequence[Mode]], Screen]":
    from reckoner.ui.front.seating import seat_players

    return seat_players


def _import_options() -> "Callable[[Screen, Family], Screen]":
    from reckoner.ui.front.options import options_menu

    return options_menu


def _import_robots() -> "Callable[[Screen, Mode, Callable[[], Next]], Screen]":
    from reckoner.ui.front.options import robots_menu

    return robots_menu


def _import_number() -> "type[Number]":
    from reckoner.ui.numbers import Number

    return Number


def open_options(back: "Screen", family: "Family") -> "Job[Next]":
    return (yield from back.app.loader.load(_import_options))(back, family)


def rules_in_force(app: "App", family: "Family", scopes: "Sequence[str]") -> str:
    """A true label for the options of these scopes, or nothing if they are the usual ones."""
    changed = settings.changes(app.settings, scopes)
    if set(changed) <= set(family.kids) and settings.all_changed(app.settings, family.kids):
        return "Kids' rules"
    return "Own rules" if changed else ""


def family_menu(back: "Screen", family: "Family") -> "Next":
    app, modes = back.app, family.modes()
    if len(modes) == 1:
        return _choose(back, modes[0])

    listed = [mode for mode in modes if mode.preset] + [mode for mode in modes if not (mode.preset or mode.key)]
    waiting = []

    app.loader.preload(*[mode.load for mode in listed if mode.fewest == mode.seats] + [_import_seating])

    def find_waiting() -> "Job[Next]":
        for mode in listed:
            for way in _ways(mode):
                yield
                if is_waiting(app, way):
                    waiting.append(mode)
        return None

    def mode_row(mode: "Mode") -> "Row":
        return mode.label, "aside" * (mode in waiting), lambda: _choose(menu, mode)

    def rows(menu: "Screen") -> "list[Row]":
        return [mode_row(mode) for mode in listed] + [
            ("Options", rules_in_force(app, family, modes[0].scopes), lambda: open_options(menu, family)),
            ("How to play", "", lambda: open_help(menu, family.name)),
            code_row(app, menu),
        ]

    menu = Menu(app, back, family.title, rows)
    menu.first, menu.room = 0 if listed[0].preset else 1, 6
    menu.jobs.append(find_waiting())
    return menu


def code_row(app: "App", back: "Screen") -> "Row":
    def use(digits: str) -> "Screen":
        app.code = int(digits) if digits else None
        return back

    def ask() -> "Job[Next]":
        prompt = "The same code deals the same game. Leave it empty for a new one."
        return (yield from app.loader.load(_import_number))(back, "Game code", prompt, 6, use)

    return "Game code", "New" if app.code is None else "%06d" % app.code, ask


def _ways(mode: "Mode") -> "list[Mode]":
    """The modes that a row leads to: its own, and if it is the one for playing together, those with no row."""
    return [mode] + [other for other in mode.family.modes() if other.key and mode.fewest > 1]


def _choose(back: "Screen", mode: "Mode") -> "Job[Next]":
    """Players need not be seated again to carry on."""
    app = back.app
    app.loader.release(_import_options)
    if mode.fewest == mode.seats:
        return start(app, mode, list(range(mode.seats)))
    waiting = []
    for way in _ways(mode):
        yield  # so that the saves are read from a shallower stack than a key's
        if is_waiting(app, way):
            waiting.append(way)
    if not waiting:
        return _seat_players(back, mode)
    return offer_waiting(back, waiting, lambda: _seat_players(back, mode), False)


def _seat_players(back: "Screen", mode: "Mode") -> "Job[Next]":
    """The mode's code loads meanwhile, in place of the other modes'."""
    app = back.app
    if mode.robots:
        app.limits.check(limits.ROBOTS)
        robots_menu = yield from app.loader.load(_import_robots)
        following = robots_menu(back, mode, lambda: start(app, mode, list(range(1 + app.settings["robots"]))))
    else:
        following = (yield from app.loader.load(_import_seating))(back, mode, _ways(mode)[1:])
    app.loader.preload(mode.load)
    return following
