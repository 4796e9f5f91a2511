"""Approximate arithmetic in whole numbers that knows its own error.

A *ball* is (middle, radius, shift, size). Its value lies within radius / 2**shift of middle / 2**shift. The shift is
0 for a whole number, which is exact, and otherwise the same for every ball of one calculation. No conjugate of the
value (what it becomes when any roots' signs are changed) is further from zero than size.
"""

from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Ball: TypeAlias = tuple[int, int, int, int]

_FIRST_BITS = const(11)  # of a root, which even a single-precision float gives to within one


def whole(number: int) -> "Ball":
    return number, 0, 0, abs(number)


def sure_sign(ball: "Ball") -> int:
    """1 or -1, or 0 if the value might be zero."""
    return (ball[0] > ball[1]) - (ball[0] < -ball[1])


def plus(a: "Ball", b: "Ball", sign: int = 1) -> "Ball":
    shift = max(a[2], b[2])
    return (a[0] << shift - a[2]) + (sign * b[0] << shift - b[2]), a[1] + b[1], shift, a[3] + b[3]


def times(a: "Ball", b: "Ball") -> "Ball":
    extra = min(a[2], b[2])
    radius = (abs(a[0]) + a[1]) * b[1] + abs(b[0]) * a[1]
    # Each of the two shifts loses less than 1.
    return a[0] * b[0] >> extra, (radius >> extra) + 2 if extra else radius, a[2] + b[2] - extra, a[3] * b[3]


def root(ball: "Ball", shift: int) -> "Ball":
    """The square root of a value that is known not to be negative."""
    middle = square_root(max(ball[0], 0) << 2 * shift - ball[2])
    # |sqrt(x) - sqrt(m)| is at most |x - m| / sqrt(m), and at most sqrt(|x - m|).
    return middle, (ball[1] << 2 * shift - ball[2]) // (middle or 1) + 2, shift, square_root(ball[3]) + 1


def square_root(number: int) -> int:
    """The square root rounded down, by long division that doubles its digits each step (Zimmermann's method)."""
    left = (bits(number) - 1) // 2 + 1 - _FIRST_BITS if number >> 2 * _FIRST_BITS else 0
    digits = number >> 2 * left
    known, found = _FIRST_BITS, int(digits**0.5) + 1
    while found * found > digits:
        found -= 1
    rest = digits - found * found
    while left:
        step = min(known, left)
        known += step
        left -= step
        mask = (1 << step) - 1
        digits = number >> 2 * left
        more, rest = divmod((rest << step) + (digits >> step & mask), 2 * found)
        found = (found << step) + more
        rest = (rest << step) + (digits & mask) - more * more
        if rest < 0:
            rest += 2 * found - 1
            found -= 1
    return found


def bits(number: int) -> int:
    """int.bit_length, which MicroPython lacks."""
    step = 8
    while number >> step:
        step *= 4
    count = 0
    while step > 1:
        step //= 2
        if number >> step:
            number >>= step
            count += step
    return count + number
