"""The key matrix. It is polled, because a key's interrupt would hold up a buzzer's."""

from reckoner import keys
from reckoner.board import pins
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_BOUNCE_MS = const(15)
_HELD_MS = const(12)  # between readings while the same columns stay low, since each takes most of a millisecond
_MEANWHILE_MS = const(2)
_CLEAR_MS = const(600)
_SETTLE_US = const(30)  # a column that the last row held low takes about 8 to rise on its pull-up
_TICKS = const(0x3FFFFFFF)

# Bit n of a scan is _KEYS[n].
_KEYS = "".join(keys.ROWS)
_DEL = _KEYS.index(keys.DEL)


class Keypad:
    """Call `scan` often. Each press is added to `typed` at its first edge."""

    def __init__(self, machine: "Any", time: "Any") -> None:
        self.typed: list[str] = []
        self._machine = machine
        self._timer = machine.Timer()
        self._memory = machine.mem32
        self._ticks_ms = time.ticks_ms
        self._sleep_us = time.sleep_us
        self._changed_ms = [(time.ticks_ms() - _BOUNCE_MS) & _TICKS] * len(_KEYS)
        self.connect(False)

    def connect(self, backwards: bool) -> None:
        """Set the pins up for a connector that is plugged in either way round. Keys now down are not typed."""
        Pin = self._machine.Pin
        wires = list(reversed(pins.KEYPAD)) if backwards else list(pins.KEYPAD)
        self.backwards = backwards
        self._columns = [1 << pin for pin in wires[: pins.KEYPAD_COLUMNS]]
        self._any_column = sum(self._columns)
        for pin in wires[: pins.KEYPAD_COLUMNS]:
            Pin(pin, Pin.IN, Pin.PULL_UP)
        # Open drain, so that two keys in a column short nothing. All rows rest low, so one reading shows any key.
        self._rows = [Pin(pin, Pin.OPEN_DRAIN, value=0).value for pin in reversed(wires[pins.KEYPAD_COLUMNS :])]
        self._down = self._low = self._read_ms = 0
        self._down = self._read()
        self.forget()

    def held(self) -> str:
        return "".join(key for index, key in enumerate(_KEYS) if self._down >> index & 1)

    def forget(self) -> None:
        """Let the presses so far do nothing."""
        self.typed.clear()
        self._may_clear = False

    def scan(self) -> bool:
        """Read the keys, and say whether any wait in `typed`."""
        low = ~self._memory[pins.LEVELS_REGISTER] & self._any_column
        if low or self._down:
            now_ms = self._ticks_ms()
            if low != self._low or (now_ms - self._read_ms) & _TICKS >= _HELD_MS:
                self._read_ms = now_ms
                self._note(self._read(), now_ms)
        self._low = low
        return bool(self.typed)

    def scan_during(self, work: "Callable[[], None]", scan: "Callable[[], object]") -> None:
        """Have a timer call `scan` while the work is done. MicroPython lets it in between two steps of a write."""
        self._timer.init(period=_MEANWHILE_MS, callback=lambda _: scan())
        try:
            work()
        finally:
            self._timer.deinit()

    def _note(self, down: int, now_ms: int) -> None:
        changed = down ^ self._down
        index = 0
        while changed:
            if changed & 1 and (now_ms - self._changed_ms[index]) & _TICKS >= _BOUNCE_MS:
                self._changed_ms[index] = now_ms
                self._down ^= 1 << index
                if down >> index & 1:
                    self.typed.append(_KEYS[index])
                    self._may_clear = index == _DEL
            changed >>= 1
            index += 1
        if self._may_clear and self._down >> _DEL & 1 and (now_ms - self._changed_ms[_DEL]) & _TICKS >= _CLEAR_MS:
            self._may_clear = False
            self.typed.append(keys.CLEAR)

    def _read(self) -> int:
        """The keys that are down. While a ghost is possible, those that were down before."""
        down = shift = used = shared = 0
        ghost = False
        for row in self._rows:
            row(1)
        for row in self._rows:
            row(0)
            self._sleep_us(_SETTLE_US)
            low = ~self._memory[pins.LEVELS_REGISTER] & self._any_column
            row(1)
            if low:
                # Keys on three corners of a rectangle close the fourth as well.
                if low & (low - 1):
                    ghost = ghost or bool(low & used)
                    shared |= low
                elif low & shared:
                    ghost = True
                used |= low
                for column, bit in enumerate(self._columns):
                    if low & bit:
                        down |= 1 << shift + column
            shift += pins.KEYPAD_COLUMNS
        for row in self._rows:
            row(0)
        return self._down if ghost else down
