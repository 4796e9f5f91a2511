"""The way from the main menu into a game: a family's menu, and seating the players."""

from reckoner import keys
from reckoner.engine import limits
from reckoner.engine.expression import Refusal
from reckoner.ui import tunes
from reckoner.ui.canvas import CENTRE
from reckoner.ui.help import how_to_play
from reckoner.ui.menus import Menu
from reckoner.ui.numbers import Number, code_row
from reckoner.ui.options import kids_rows, option_rows, options_menu, rules_in_force
from reckoner.ui.screen import Screen
from reckoner.ui.text import BIG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.catalogue import Family, Mode
    from reckoner.ui.menus import Row
    from reckoner.ui.screen import Next


def family_menu(back: Screen, family: "Family") -> "Next":
    app, modes = back.app, family.modes()
    if len(modes) == 1:
        return _seat_players(back, modes[0])

    # The first mode has most of what the others need. One that has players to seat loads the rest meanwhile.
    app.loader.preload(family, [mode.load for mode in modes if mode is modes[0] or mode.fewest == mode.seats])

    def mode_row(menu: Screen, mode: "Mode") -> "Row":
        return mode.label, "", lambda: _seat_players(menu, mode)

    def rows(menu: Screen) -> "list[Row]":
        return [mode_row(menu, mode) for mode in modes] + [
            ("Options", rules_in_force(app, family, modes[0].scopes), lambda: options_menu(menu, family)),
            ("How to play", "", lambda: how_to_play(menu, family.name)),
            code_row(app, menu),
        ]

    return Menu(app, back, family.title, rows)


def _seat_players(back: Screen, mode: "Mode") -> "Next":
    back.app.loader.preload(mode.family, [mode.load])
    if mode.robots:
        return _choose_robots(back, mode)
    if mode.buzzers:
        return Join(back, mode)
    return _count_players(back, mode) if mode.fewest < mode.seats else back.app.start(mode, list(range(mode.seats)))


def _choose_robots(back: Screen, mode: "Mode") -> Screen:
    app = back.app
    app.limits.check(limits.ROBOTS)
    start: Row = ("Start", "", lambda: app.start(mode, list(range(1 + app.settings["robots"]))))
    return Menu(app, back, mode.label, lambda menu: [start] + option_rows(menu, "robots") + kids_rows(app, mode.family))


def _count_players(back: Screen, mode: "Mode") -> Screen:
    def start(digit: str) -> "Next":
        if not mode.fewest <= int(digit or 0) <= mode.seats:
            raise Refusal("%d to %d can play" % (mode.fewest, mode.seats))
        return back.app.start(mode, list(range(int(digit))))

    return Number(back, "How many players?", "Press a number from %d to %d." % (mode.fewest, mode.seats), 1, start)


class Join(Screen):
    """Each player presses their buzzer. Their number on the keypad takes them out again."""

    def __init__(self, back: Screen, mode: "Mode") -> None:
        super().__init__(back.app, back)
        self._mode = mode

    def on_press(self, seat: int, behind_us: int) -> "Next":
        if seat < self._mode.seats:
            self.lamps |= 1 << seat
            self.app.tune = tunes.buzz(seat)
            self.app.redraw()
        return None

    def on_key(self, key: str) -> "Next":
        mode = self._mode
        if key == keys.OK:
            seats = [seat for seat in range(mode.seats) if self.lamps >> seat & 1]
            if not mode.seats_fit(seats):
                raise Refusal("%d or more must buzz in" % mode.fewest)
            return self.app.start(mode, seats)
        if key == "*":
            return options_menu(self, mode.family)
        if key in "123456":
            self.lamps &= ~(1 << int(key) - 1)
        return super().on_key(key)

    def draw(self, canvas: "Canvas") -> None:
        mode = self._mode
        canvas.header(mode.title, rules_in_force(self.app, mode.family, mode.scopes))
        canvas.centre("Press your buzzer to join", 13)
        for seat in range(mode.seats):
            if self.lamps >> seat & 1:
                canvas.text("[%d]" % (seat + 1), 11 + seat * 21, 28, CENTRE, BIG)
            else:
                canvas.frame(seat * 21 + 6, 27, 10, 12)
        canvas.text("[1-%d] leave [×] options" % mode.seats, 0, 46)
        canvas.footer("[OK] start [DEL] back")
