"""Seating the players, by their buzzers or by counting them, with a name and a handicap for any who want one."""

from reckoner import keys
from reckoner.engine import limits, settings
from reckoner.engine.expression import Refusal
from reckoner.ui import tunes
from reckoner.ui.canvas import BODY, CENTRE, LINE
from reckoner.ui.front.starting import open_options, rules_in_force
from reckoner.ui.launch import start
from reckoner.ui.menus import Menu
from reckoner.ui.screen import Screen
from reckoner.ui.text import BIG, SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from reckoner.ui.canvas import Canvas
    from reckoner.ui.menus import Row
    from reckoner.ui.modes import Mode
    from reckoner.ui.screen import Next

# For each kind of handicap, as engine/game.py numbers them: its label, its digits, what a digit is multiplied by, and
# its words in full and in short.
_KINDS = (
    ("Head start", (0, 1, 2, 3, 4, 5, 6, 7, 8, 9), 5, "%d s", "%ds"),
    ("Fewest cards", (0, 4, 5, 6), 1, "%d", "%d+"),
    ("More time", (0, 2, 3), 1, "%d times", "×%d"),
)


def seat_players(back: Screen, mode: "Mode", others: "Sequence[Mode]" = ()) -> "Seating":
    return Join(back, mode) if mode.buzzers else Counting(back, mode, others)


class Seating(Screen):
    """Every seat starts as nobody, with no handicap, so that none is left over from other people's game."""

    def __init__(self, back: Screen, mode: "Mode") -> None:
        super().__init__(back.app, back)
        self.mode = mode
        self.who = [0] * 8
        self.names = [""] * 8
        self.handicaps = [[0, 0, 0] for _ in range(8)]

    def name(self, seat: int) -> str:
        return self.names[seat] or "Player %d" % (seat + 1)

    def marks(self, seat: int) -> list[str]:
        """Each kind of a seat's handicap, in short."""
        digits = list(self.handicaps[seat])
        if "buzzers" in self.mode.scopes and self.app.settings["extra_time"] == seat + 1:
            digits[2] = digits[2] or 2
        return [kind[4] % (digit * kind[2]) if digit else "" for kind, digit in zip(_KINDS, digits)]

    def start(self, seats: list[int]) -> "Next":
        app, who = self.app, [self.who[seat] for seat in seats]
        digits = [digit * (seat in seats) for seat in range(8) for digit in self.handicaps[seat]]
        app.change_setting("handicaps", "".join(map(str, digits)).rstrip("0"))
        app.change_setting("last_who", who * any(who))
        return start(app, self.mode, seats, who * any(who))

    def seat_menu(self, back: Screen, seat: int) -> Screen:
        handicap = self.handicaps[seat]

        def next_player() -> None:
            if not self.app.people:
                raise Refusal("Add names under Players, in the main menu")
            now = self.who[seat]
            free = [0] + [who for who, _, _ in self.app.people if who == now or who not in self.who]
            self.who[seat] = free[(free.index(now) + 1) % len(free)]
            self.names[seat] = self.app.name_of(self.who[seat])

        def row(kind: int) -> "Row":
            label, digits, worth, words, _ = _KINDS[kind]

            def change() -> None:
                self.app.limits.check(limits.OPTIONS)
                handicap[kind] = digits[(digits.index(handicap[kind]) + 1) % len(digits)]

            label = label.replace("cards", "cubes") if "cubes" in self.mode.scopes else label
            return label, words % (handicap[kind] * worth) if handicap[kind] else "Off", change

        def rows(menu: Screen) -> "list[Row]":
            name: Row = ("Name", self.names[seat] or "None", next_player)
            return [name] + [row(kind) for kind in self.mode.handicaps] + [("Done", "", lambda: back)]

        return Menu(self.app, back, "Player %d" % (seat + 1), rows)


class Counting(Seating):
    """A number starts the game. `others` are the other ways to play together."""

    def __init__(self, back: Screen, mode: "Mode", others: "Sequence[Mode]") -> None:
        super().__init__(back, mode)
        self._others = others

    def on_press(self, seat: int, behind_us: int) -> "Next":
        for mode in self._others:
            if mode.buzzers:
                join = self._go_to(mode)
                join.on_press(seat, behind_us)
                return join
        return None

    def _go_to(self, mode: "Mode") -> Screen:
        self.app.loader.preload(mode.load)
        seating = seat_players(self, mode)
        seating.who, seating.names = self.who, self.names
        return seating

    def on_key(self, key: str) -> "Next":
        mode = self.mode
        for other in self._others:
            if key == other.key:
                return self._go_to(other)
        if key == "+":
            return Menu(self.app, self, "Who is playing?", self._rows)
        if not (key.isdigit() or key == keys.OK):
            return super().on_key(key)
        if not (key.isdigit() and mode.fewest <= int(key) <= mode.seats):
            raise Refusal("%d to %d can play" % (mode.fewest, mode.seats))
        return self.start(list(range(int(key))))

    def _rows(self, menu: Screen) -> "list[Row]":
        def row(seat: int) -> "Row":
            return self.name(seat), " ".join(self.marks(seat)).strip(), lambda: self.seat_menu(menu, seat)

        return [row(seat) for seat in range(self.mode.seats)]

    def draw(self, canvas: "Canvas") -> None:
        mode = self.mode
        canvas.header("Play together" if self._others else mode.title)
        way = "players, on paper" if self._others else "players"
        lines = ["[%d-%d] %s" % (mode.fewest, mode.seats, way)]
        lines += ["[%s] %s" % (keys.LABELS[other.key], other.label) for other in self._others]
        for line, text in enumerate(lines):
            canvas.text(text, 0, BODY + 2 + line * (LINE + 2))
        chosen = [
            " ".join(filter(None, [self.name(seat)] + self.marks(seat)))
            for seat in range(mode.seats)
            if self.who[seat] or any(self.handicaps[seat])
        ]
        rest = SMALL.wrap(", ".join(chosen))
        for line, text in enumerate(rest[: 1 if self._others else 3]):
            canvas.text(text, 0, 46 if self._others else 26 + line * LINE)
        canvas.footer("[+] names%s [DEL] back" % (", handicaps" * bool(mode.handicaps)))


class Join(Seating):
    """Each player presses their buzzer. Their number on the keypad takes them out again."""

    _seat = -1  # the last to have pressed

    def on_press(self, seat: int, behind_us: int) -> "Next":
        if seat < self.mode.seats:
            self.lamps |= 1 << seat
            self._seat = seat
            self.app.tune = tunes.buzz(seat)
            self.app.redraw()
        return None

    def on_key(self, key: str) -> "Next":
        mode, app = self.mode, self.app
        seats = [seat for seat in range(mode.seats) if self.lamps >> seat & 1]
        if key == keys.OK:
            if not mode.seats_fit(seats):
                raise Refusal("%d or more must buzz in" % mode.fewest)
            return self.start(seats)
        if key == "*":
            return open_options(self, mode.family)
        if key == "+":
            if self._seat not in seats:
                raise Refusal("Press your buzzer first")
            return self.seat_menu(self, self._seat)
        if key == "/" and "buzzers" in mode.scopes:
            app.limits.check(limits.OPTIONS)
            app.change_setting("first_to", settings.named("first_to").following(app.settings["first_to"]))
        if key in "123456":
            seat = int(key) - 1
            self.lamps &= ~(1 << seat)
            self.who[seat], self.names[seat], self.handicaps[seat] = 0, "", [0, 0, 0]
        return super().on_key(key)

    def draw(self, canvas: "Canvas") -> None:
        mode = self.mode
        canvas.header(mode.title, rules_in_force(self.app, mode.family, mode.scopes))
        plain = True
        for seat in range(mode.seats):
            x = 11 + seat * 21
            if self.lamps >> seat & 1:
                canvas.text("[%d]" % (seat + 1), x, 12, CENTRE, BIG)
                marks = self.marks(seat)
                lines = list(filter(None, (self.names[seat][:3], marks[0], marks[1] + marks[2])))
                for line, text in enumerate(lines):
                    canvas.text(text, x, 24 + line * 8 - (len(lines) > 2), CENTRE)
                plain = plain and not lines
            else:
                canvas.frame(x - 5, 11, 10, 12)
        if plain:
            canvas.centre("Press your buzzer to join", 27)
        if self.lamps and self.lamps >> self._seat & 1:
            canvas.text("[+] name, handicap [%d] leave" % (self._seat + 1), 0, 47)
        first_to = self.app.settings["first_to"]
        length = (" [÷] to %d" % first_to if first_to else " [÷] short") * ("buzzers" in mode.scopes)
        canvas.footer("[OK] go [×] options" + length)
