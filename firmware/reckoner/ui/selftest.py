"""The self-test. Each step adds to a list of faults, which name the pins to check."""

from reckoner import keys
from reckoner.ui import tunes
from reckoner.ui.app import LOW_PERCENT
from reckoner.ui.canvas import BODY, CENTRE, HEIGHT, WIDTH
from reckoner.ui.front.help import Pages
from reckoner.ui.screen import Screen
from reckoner.ui.text import BIG
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next

_KEYS = "".join(keys.ROWS)
_BACKWARDS_ONE = ")"  # what the 1 key types when the keypad's plug is the other way round
_GIVE_UP_MS = const(8000)
_YES_OR_NO = "[1] yes [2] no"


class Step(Screen):
    def __init__(self, home: Screen, faults: list[str]) -> None:
        super().__init__(home.app)
        self.home = home
        self.faults = faults


class Border(Step):
    takes_menu = True

    def __init__(self, home: Screen) -> None:
        super().__init__(home, [])
        home.app.change_setting("tested", 1)
        self._was_reversed = home.app.settings["keypad_reversed"]

    def on_key(self, key: str) -> "Next":
        app = self.app
        if key == _BACKWARDS_ONE:
            # Only a key that then reads rightly keeps the change, or a slip would leave no key working.
            app.change_setting("keypad_reversed", 1 - app.settings["keypad_reversed"], keep=False)
            app.notice("Press 1 again")
            return None
        if key not in "12":
            app.change_setting("keypad_reversed", self._was_reversed, keep=False)
            return self.home if key in (keys.DEL, keys.MENU) else None
        app.keep_setting("keypad_reversed")
        if key == "2":
            self.faults.append("Panel: try another type in Settings. Or hold 1, 2 or 3 as you switch on.")
        return Keys(self.home, self.faults)

    def draw(self, canvas: "Canvas") -> None:
        canvas.frame(0, 0, WIDTH, HEIGHT)
        canvas.centre("Self-test", 6)
        canvas.centre("Is there a thin line", 21)
        canvas.centre("along all four edges?", 30)
        canvas.centre(_YES_OR_NO + " [DEL] skip", 50)


class Keys(Step):
    """It ends when every key has been pressed, or when no new one has for a while."""

    takes_menu = True

    def __init__(self, home: Screen, faults: list[str]) -> None:
        super().__init__(home, faults)
        self._missing = _KEYS
        self._left_ms = 2 * _GIVE_UP_MS

    def on_key(self, key: str) -> "Next":
        if key in self._missing:
            self._missing = self._missing.replace(key, "")
            self._left_ms = _GIVE_UP_MS
            self.app.tune = tunes.TICK
        return None if self._missing else Buzzers(self.home, self.faults)

    def on_tick(self, elapsed_ms: int) -> "Next":
        self._left_ms -= elapsed_ms
        if self._left_ms > 0:
            return None
        pins = self.app.pins
        wires = list(reversed(pins.KEYPAD)) if self.app.settings["keypad_reversed"] else pins.KEYPAD
        across = pins.KEYPAD_COLUMNS
        lines = [(row, wires[-1 - index]) for index, row in enumerate(keys.ROWS)]
        lines += [("".join([row[index] for row in keys.ROWS]), wires[index]) for index in range(across)]
        unexplained = self._missing
        for line, pin in lines:
            if not line.strip(self._missing):
                self.faults.append("Keys %s are dead. Check the wire to GP%d." % (_labels(line), pin))
                unexplained = "".join([key for key in unexplained if key not in line])
        for key in unexplained:
            row, column = [pin for line, pin in lines if key in line]
            self.faults.append(
                "Key %s was not pressed. If it is dead, check GP%d and GP%d." % (_labels(key), row, column)
            )
        return Buzzers(self.home, self.faults)

    def draw(self, canvas: "Canvas") -> None:
        canvas.header("Press every key", "%d to go" % len(self._missing))
        for index, key in enumerate(_KEYS):
            row, column = divmod(index, len(keys.ROWS[0]))
            canvas.text(_labels(key) * (key in self._missing), 16 + column * 32, BODY + row * 9, CENTRE)
        canvas.footer("One is dead? Just wait.")


def _labels(pressed: str) -> str:
    return " ".join([keys.LABELS.get(key, key) for key in pressed])


class Buzzers(Step):
    def __init__(self, home: Screen, faults: list[str]) -> None:
        super().__init__(home, faults)
        self._heard: list[int] = []

    def on_press(self, seat: int, behind_us: int) -> "Next":
        if seat not in self._heard:
            self._heard.append(seat)
        self.lamps = 1 << seat
        self.app.tune = tunes.buzz(seat)
        self.app.redraw()
        return self._next() if len(self._heard) == len(self.app.pins.BUZZERS) else None

    def on_key(self, key: str) -> "Next":
        return self._next() if key in (keys.OK, "1") else None

    def _next(self) -> Screen:
        for seat, pin in enumerate(self.app.pins.BUZZERS):
            if seat not in self._heard:
                self.faults.append("Buzzer %d was not pressed. If it is plugged in, check GP%d." % (seat + 1, pin))
        return Lamp(self.home, self.faults, 0)

    def draw(self, canvas: "Canvas") -> None:
        canvas.header("Press every buzzer")
        for seat in range(len(self.app.pins.BUZZERS)):
            canvas.text(("[%d]" if seat in self._heard else "%d") % (seat + 1), 11 + seat * 21, 26, CENTRE, BIG)
        canvas.footer("[OK] that's all of them")


class Lamp(Step):
    def __init__(self, home: Screen, faults: list[str], seat: int) -> None:
        super().__init__(home, faults)
        self._seat = seat
        self.lamps = 1 << seat

    def on_key(self, key: str) -> "Next":
        seat, pins = self._seat, self.app.pins.LAMPS
        if key == "2":
            self.faults.append("Lamp %d: check GP%d, and that the LED is the right way round." % (seat + 1, pins[seat]))
        elif key != "1":
            return None
        return Lamp(self.home, self.faults, seat + 1) if seat + 1 < len(pins) else Speaker(self.home, self.faults)

    def draw(self, canvas: "Canvas") -> None:
        canvas.header("Lamps")
        canvas.centre("Is lamp %d lit, and no other?" % (self._seat + 1), 27)
        canvas.footer(_YES_OR_NO)


class Speaker(Step):
    def __init__(self, home: Screen, faults: list[str]) -> None:
        super().__init__(home, faults)
        home.app.tune = tunes.FANFARE

    def on_key(self, key: str) -> "Next":
        app = self.app
        if key == "2":
            muted = not app.settings["volume"]
            self.faults.append("Sound is off in Settings." if muted else "Speaker: check GP%d." % app.pins.SPEAKER)
        elif key != "1":
            app.tune = tunes.FANFARE
            return None
        return Battery(self.home, self.faults)

    def draw(self, canvas: "Canvas") -> None:
        canvas.header("Speaker")
        canvas.centre("Did you hear a tune?", 27)
        canvas.footer(_YES_OR_NO + " [3] again")


class Battery(Step):
    def on_key(self, key: str) -> "Next":
        app = self.app
        if app.percent is not None and app.percent <= LOW_PERCENT:
            self.faults.append("The supply is low. Fit new cells, and check the diode and its wire to VSYS.")
        return Pages(self.home, "To check" if self.faults else "Self-test", self.faults or ["Everything works!"])

    def draw(self, canvas: "Canvas") -> None:
        app = self.app
        canvas.header("Battery")
        canvas.centre("On USB power" if app.percent is None else "%d%% left" % app.percent, 22)
        canvas.centre("%d.%02d V at VSYS" % divmod(app.millivolts // 10, 100), 33)
        canvas.footer("[OK] next")
