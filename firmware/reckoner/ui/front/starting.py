"""A family's menu, which leads from the main menu into a game."""

from reckoner.engine import limits
from reckoner.ui.front.help import how_to_play
from reckoner.ui.front.options import kids_rows, option_rows, options_menu, rules_in_force
from reckoner.ui.menus import Menu
from reckoner.ui.numbers import code_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job
    from reckoner.ui.catalogue import Family, Mode
    from reckoner.ui.menus import Row
    from reckoner.ui.screen import Next, Screen


def family_menu(back: "Screen", family: "Family") -> "Next":
    app, modes = back.app, family.modes()
    if len(modes) == 1:
        return _choose(back, modes[0])

    listed = [mode for mode in modes if mode.preset] + [mode for mode in modes if not (mode.preset or mode.key)]
    waiting = []

    def prepare() -> "Job[Next]":
        # The first mode has most of what the others need. Those that start at one press are swapped in beside it.
        app.loader.preload(family, [modes[0].load])
        yield from app.loader.idle()
        app.loader.swap(modes[0].load)
        app.loader.preload(None, [mode.load for mode in modes if mode.fewest == mode.seats])
        for mode in listed:
            for way in _ways(mode):
                yield
                if app.is_waiting(way):
                    waiting.append(mode)
        return None

    def mode_row(mode: "Mode") -> "Row":
        return mode.label, "aside" * (mode in waiting), lambda: _choose(menu, mode)

    def rows(menu: "Screen") -> "list[Row]":
        return [mode_row(mode) for mode in listed] + [
            ("Options", rules_in_force(app, family, modes[0].scopes), lambda: options_menu(menu, family)),
            ("How to play", "", lambda: how_to_play(menu, family.name)),
            code_row(app, menu),
        ]

    menu = Menu(app, back, family.title, rows)
    menu.first, menu.room = 0 if listed[0].preset else 1, 6
    menu.jobs.append(prepare())
    return menu


def _ways(mode: "Mode") -> "list[Mode]":
    """The modes that a row leads to: its own, and if it is the one for playing together, those with no row."""
    return [mode] + [other for other in mode.family.modes() if other.key and mode.fewest > 1]


def _choose(back: "Screen", mode: "Mode") -> "Job[Next]":
    """Players need not be seated again to carry on."""
    app = back.app
    if mode.fewest == mode.seats:
        return app.start(mode, list(range(mode.seats)))
    waiting = []
    for way in _ways(mode):
        yield  # so that the saves are read from a shallower stack than a key's
        if app.is_waiting(way):
            waiting.append(way)
    if not waiting:
        return _seat_players(back, mode)
    from reckoner.ui.front.aside import waiting_menu

    return waiting_menu(back, waiting, lambda: _seat_players(back, mode), False)


def _seat_players(back: "Screen", mode: "Mode") -> "Job[Next]":
    """The mode's code loads meanwhile, in place of the other modes'."""
    loader, modes = back.app.loader, mode.family.modes()
    if len(modes) > 1:
        loader.preload(mode.family, [modes[0].load])
        yield from loader.idle()
        loader.swap(mode.load)
    else:
        loader.preload(mode.family, [mode.load])
    if mode.robots:
        return _choose_robots(back, mode)
    from reckoner.ui.front.seating import Counting, Join

    return Join(back, mode) if mode.buzzers else Counting(back, mode, _ways(mode)[1:])


def _choose_robots(back: "Screen", mode: "Mode") -> "Screen":
    app = back.app
    app.limits.check(limits.ROBOTS)
    start: Row = ("Start", "", lambda: app.start(mode, list(range(1 + app.settings["robots"]))))
    return Menu(app, back, mode.label, lambda menu: [start] + option_rows(menu, "robots") + kids_rows(app, mode.family))
