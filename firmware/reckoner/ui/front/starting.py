"""A family's menu, which leads from the main menu into a game."""

from reckoner.engine import limits
from reckoner.ui.front.help import how_to_play
from reckoner.ui.front.options import kids_rows, option_rows, options_menu, rules_in_force
from reckoner.ui.launch import is_waiting, offer_waiting, start
from reckoner.ui.menus import Menu
from reckoner.ui.numbers import code_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from reckoner.engine.jobs import Job
    from reckoner.ui.catalogue import Family, Mode
    from reckoner.ui.menus import Row
    from reckoner.ui.screen import Next, Screen


def _import_seating() -> "Callable[[Screen, Mode, Sequence[Mode]], Screen]":
    from reckoner.ui.front.seating import seat_players

    return seat_players


def family_menu(back: "Screen", family: "Family") -> "Next":
    app, modes = back.app, family.modes()
    if len(modes) == 1:
        return _choose(back, modes[0])

    listed = [mode for mode in modes if mode.preset] + [mode for mode in modes if not (mode.preset or mode.key)]
    waiting = []

    app.loader.preload(_import_seating, *[mode.load for mode in listed if mode.fewest == mode.seats])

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
            ("Options", rules_in_force(app, family, modes[0].scopes), lambda: options_menu(menu, family)),
            ("How to play", "", lambda: how_to_play(menu, family.name)),
            code_row(app, menu),
        ]

    menu = Menu(app, back, family.title, rows)
    menu.first, menu.room = 0 if listed[0].preset else 1, 6
    menu.jobs.append(find_waiting())
    return menu


def _ways(mode: "Mode") -> "list[Mode]":
    """The modes that a row leads to: its own, and if it is the one for playing together, those with no row."""
    return [mode] + [other for other in mode.family.modes() if other.key and mode.fewest > 1]


def _choose(back: "Screen", mode: "Mode") -> "Job[Next]":
    """Players need not be seated again to carry on."""
    app = back.app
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
    if mode.robots:
        following = _choose_robots(back, mode)
    else:
        following = (yield from back.app.loader.load(_import_seating))(back, mode, _ways(mode)[1:])
    back.app.loader.preload(mode.load)
    return following


def _choose_robots(back: "Screen", mode: "Mode") -> "Screen":
    app = back.app
    app.limits.check(limits.ROBOTS)
    go: Row = ("Start", "", lambda: start(app, mode, list(range(1 + app.settings["robots"]))))
    return Menu(app, back, mode.label, lambda menu: [go] + option_rows(menu, "robots") + kids_rows(app, mode.family))
