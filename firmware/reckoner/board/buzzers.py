"""The players' buzzers and lamps. One hard interrupt handler decides each race, whatever the loop is doing."""

from reckoner.board import pins
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HAMMER_MS = const(400)  # a press this soon after the same player's last one cannot win
_BOUNCE_MS = const(12)
_BEHIND_LIMIT_MS = const(60_000)  # far short of the 17.9 minutes at which microseconds wrap
_QUEUE = const(16)
_TICKS = const(0x3FFFFFFF)  # masking a difference, unlike ticks_diff, stays right for a button left alone for a week
_PLAYERS = const(6)


class Lamps:
    def __init__(self, machine: "Any") -> None:
        self.pins = [machine.Pin(pin, machine.Pin.OUT, value=0) for pin in pins.LAMPS]
        self.lit = 0

    def show(self, mask: int) -> None:
        # Only changes are written, so a lamp that the handler has just lit stays lit.
        changed = mask ^ self.lit
        if changed:
            self.lit = mask
            for player, pin in enumerate(self.pins):
                if changed >> player & 1:
                    pin.value(mask >> player & 1)


class Buzzers:
    """Set `armed` to the mask of players who may win. While `pending`, call `take_winner` and `take_press`."""

    def __init__(self, machine: "Any", time: "Any", lamps: Lamps, seed: int) -> None:
        self.armed = 0
        self.pending = False
        self._lamps = lamps
        self._ticks_ms = time.ticks_ms
        self._ticks_us = time.ticks_us
        self._lot = seed % 65536
        self._winner = -1
        self._won_us = 0
        self._won_ms = (time.ticks_ms() - _BEHIND_LIMIT_MS) & _TICKS
        self._edge_ms = [self._won_ms] * _PLAYERS
        self._pressed_ms = [self._won_ms] * _PLAYERS
        # A ring that only the handler writes and only the loop reads.
        self._pressed = bytearray(_QUEUE)  # one bit for each player
        self._behind_us = [0] * _QUEUE
        self._written = self._read = 0

        self._pins = [machine.Pin(pin, machine.Pin.IN, machine.Pin.PULL_UP) for pin in pins.BUZZERS]
        self._down = sum(1 << player for player, pin in enumerate(self._pins) if not pin.value())
        self._memory, self._levels_at = machine.mem32, pins.LEVELS_REGISTER
        handler = self._on_edge
        for pin in self._pins:
            pin.irq(handler, machine.Pin.IRQ_FALLING | machine.Pin.IRQ_RISING, hard=True)

    def _on_edge(self, pin: "Any") -> None:
        """Runs in the interrupt, so it must not allocate. It calls no Python, since it borrows the loop's stack."""
        # Pending interrupts are served lowest pin first, so judge by one reading of all pins, taken at once.
        levels = self._memory[self._levels_at]
        now_us = self._ticks_us()
        now_ms = self._ticks_ms()
        down = ~levels >> pins.BUZZERS[0] & 63  # their pins are consecutive
        # The pin that fired has moved even if it has already bounced back.
        moved = down ^ self._down | 1 << self._pins.index(pin)
        pressed = racing = racers = player = 0
        while moved:
            if moved & 1:
                if not self._down >> player & 1 and (now_ms - self._edge_ms[player]) & _TICKS >= _BOUNCE_MS:
                    pressed |= 1 << player
                    if self.armed >> player & 1 and (now_ms - self._pressed_ms[player]) & _TICKS >= HAMMER_MS:
                        racing |= 1 << player
                        racers += 1
                    self._pressed_ms[player] = now_ms
                self._edge_ms[player] = now_ms
            moved >>= 1
            player += 1
        self._down = down
        if racers and self._winner < 0:
            # Draw lots among those who tied. A rota would favour the first of two neighbours.
            self._lot = (self._lot * 75 + 74) % 65537
            skip = self._lot % racers
            player = -1
            while skip >= 0:
                player += 1
                skip -= racing >> player & 1
            self._lamps.pins[player].value(1)
            self._winner, self._won_us, self._won_ms = player, now_us, now_ms
            self.pending = True
            pressed ^= 1 << player
        following = (self._written + 1) % _QUEUE
        if pressed and following != self._read:
            recent = (now_ms - self._won_ms) & _TICKS < _BEHIND_LIMIT_MS
            self._behind_us[self._written] = (now_us - self._won_us) & _TICKS if recent else -1
            self._pressed[self._written] = pressed
            self._written = following
            self.pending = True

    def take_winner(self) -> "tuple[int, int] | None":
        """The winner and how many milliseconds ago they pressed. The buzzers stay shut until they are armed again."""
        self.pending = False
        player = self._winner
        if player < 0:
            return None
        self.armed = 0
        self._winner = -1
        self._lamps.lit |= 1 << player
        return player, (self._ticks_ms() - self._won_ms) & _TICKS

    def take_press(self) -> "tuple[int, int] | None":
        """The oldest press that did not win, and how many microseconds it came after the last win, or -1."""
        index = self._read
        # A win that came in since take_winner must be told before the presses that it beat.
        if index == self._written or self._winner >= 0:
            return None
        player = 0
        while not self._pressed[index] >> player & 1:
            player += 1
        press = player, self._behind_us[index]
        self._pressed[index] ^= 1 << player
        if not self._pressed[index]:
            self._read = (index + 1) % _QUEUE
        return press

    def close(self) -> None:
        for pin in self._pins:
            pin.irq(None)
