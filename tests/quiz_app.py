"""A tiny app for testing the drivers and the loop, here and on the emulated RP2040.

It lists what it is told. Its keys: + arms every buzzer, - disarms, OK scores a point and saves, 7 plays a tune, and
/ crashes. Other keys start and stop something: 8 redrawing the top page on every turn, 9 a search, ( collecting
garbage on every turn, and ) arming the buzzers again straight after each win.
"""

import gc

SETTINGS = {"contrast": 3, "volume": 2, "panel": 0, "flipped": 0, "keypad_reversed": 0}
TUNE = ((440, 100), (0, 50), (880, 100))


class Quiz:
    def __init__(self, storage, seed, code, resume):
        self.storage = storage
        self.canvas = self.loader = self
        self.pixels = bytearray(bytes((index * 7 + index // 128) & 255 for index in range(256)) * 4)
        self.settings = dict(SETTINGS)
        self.settings.update(storage.load("settings", dict) or {})
        game = (storage.load("game", dict) if resume else None) or {}
        if game.get("poison"):
            raise ArithmeticError("this game cannot be resumed")
        self.score = game.get("score", 0)
        self.typed = ""
        self.wins, self.presses, self.notices, self.readings = [], [], [], []
        self.kept_rows = self.clock_ms = self.armed = self.lamps = self.frames = self.slices = 0
        self.tune = None
        self.may_sleep = self.changed = True
        self.flat = self.stale = self.busy = self.unsaved = False
        self.flashing = self.searching = self.collecting = self.rearming = False

    def fill_holes(self):
        pass

    def key(self, key):
        self.typed += key
        self.changed = True
        if key in "+-":
            self.armed = 63 if key == "+" else 0
            self.lamps = 0
        elif key == "=":
            self.score += 1
            self.unsaved = True
        elif key == "7":
            self.tune = TUNE
        elif key == "8":
            self.flashing = not self.flashing
        elif key == "9":
            self.searching = not self.searching
        elif key == "(":
            self.collecting = not self.collecting
        elif key == ")":
            self.rearming = not self.rearming
        elif key == "/":
            raise ZeroDivisionError(f"the quiz broke at {self.clock_ms}")

    def buzz(self, player, late_ms):
        self.wins.append((player + 1, late_ms))
        if not self.rearming:
            self.armed = 0
            self.lamps = 1 << player

    def press(self, player, behind_us):
        self.presses.append((player + 1, behind_us))

    def tick(self, elapsed_ms):
        self.clock_ms += elapsed_ms

    def work(self):
        if self.collecting:
            gc.collect()
        if self.searching:
            self.slices += 1
            sum(number * number for number in range(200))
        return self.searching or self.collecting or self.flashing

    def battery(self, percent, millivolts):
        self.readings = [percent, millivolts]

    def notice(self, text):
        self.notices.append(text)

    def draw(self):
        if not (self.changed or self.flashing):
            return False
        self.changed = False
        if self.flashing:
            self.frames += 1
            self.pixels[:128] = (b"\x55" if self.frames & 1 else b"\xaa") * 128
        self.pixels[300] = len(self.typed) & 255
        self.pixels[301] = self.score & 255
        return True

    def shown(self):
        pass

    def pause(self):
        return False

    def text(self):
        return f"Score {self.score}\n{self.typed}"

    def change_setting(self, name, value):
        self.settings = dict(self.settings)
        self.settings[name] = value
        self.storage.save("settings", self.settings)

    def save(self):
        self.unsaved = False
        self.storage.save("game", {"score": self.score})
