"""The solver's inner loop: a walk through every way to join some cards into two equal sides.

The walk joins two values into a new one, again and again, until two are left. Its whole state is one array, so it can
stop anywhere and never recurses. It leaves out only what can be written another way with the same cards and answer:

- Negative steps. Taking the smaller from the larger every time gives each step the same size.
- A difference inside a sum, or a quotient inside a product, since (a−b)+c is a+c−b and a÷b×c is a×c÷b.
- Other groupings of a sum or a product: its earliest terms are joined first.
- Two roots among the factors of one product, since √a×√b is √(a×b).
- 0÷a, which is 0×a.
- Other orders of the same steps: each step's later operand comes after that of the step before.
- Swaps of equal cards: they are used from left to right.
- 0 cards when there are no sweeps. They could only be added or taken away, so the rest must make L=R, and L−R=0.
- A step on zero and an irrational value. A zero can be added under a root instead, and sweeps a plain sum as well.
- Unlike roots in one sum. Some would have to cancel, and x+(p−q) is x×p÷q when p equals q.

The array is a header and then a stack of *entries*. Each holds a value, top/bottom × √radicand, and how it was made.
The fraction is in its lowest terms and the radicand has no square factor, so a rational value's is 1, and two roots are
*like* when their radicands are equal. A card or a step is followed by its roots, as far as the first irrational one.
They share its bit, since only one of them can be used.
"""

from array import array

from reckoner.engine.balls import square_root
from reckoner.engine.expression import MAX_SYMBOLS, write
from reckoner.viper import const, micropython, ptr32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import TypeAlias

    from reckoner.engine.jobs import Job
    from reckoner.engine.proof.rules import Rules

    # What an equation may use: flags, its largest numerator or whole step, and its most roots.
    Style: TypeAlias = tuple[int, int, int]

# The ways that an entry can be made, a bit each. "Back" puts the later operand first.
ADD = const(1 << 0)
MULTIPLY = const(1 << 1)
SUBTRACT = const(1 << 2)
_SUBTRACT_BACK = const(1 << 3)
_DIVIDE_BACK = const(1 << 4)
_DIVIDE_ON = const(1 << 5)
_ROOT = const(1 << 6)
_CARD = const(1 << 7)
_DIVIDE = const(_DIVIDE_ON | _DIVIDE_BACK)
_MINUS_OPS = const(SUBTRACT | _SUBTRACT_BACK)
_SUM_OPS = const(ADD | _MINUS_OPS)
_PRODUCT_OPS = const(MULTIPLY | _DIVIDE)
_BACK_OPS = const(_SUBTRACT_BACK | _DIVIDE_BACK)

# A style's flags: the operations that a walk may use, and what else it may do.
ALL_OPS = const(ADD | SUBTRACT | MULTIPLY | _DIVIDE)
FRACTIONS = const(1 << 8)
SWEEPS = const(1 << 9)
NEGATIVE_ANSWER = const(1 << 10)  # to get under a top answer
LIKE_SUMS_ONLY = const(1 << 11)  # may pass over an equation that neither adds nor subtracts like roots

ANY_SIZE = const((1 << 30) - 1)  # no limit, even past 32 bits

# A style's most roots. An irrational root counts as more than all the rational ones that could be typed.
_IRRATIONAL = const(100)
ANY_ROOTS = const(_IRRATIONAL - 1)  # if they are rational
LIKE_ROOTS = const(6 * _IRRATIONAL + ANY_ROOTS)  # also as many irrational ones as the judge takes

# A bit for each remainder that a square can leave on division by 32.
_SQUARES_MOD_32 = const(1 << 0 | 1 << 1 | 1 << 4 | 1 << 9 | 1 << 16 | 1 << 17 | 1 << 25)
_MOST_CARDS = const(12)

# The header.
_FLAGS = const(0)
_LARGEST = const(1)
_MOST_ROOTS = const(2)
_MAX_ANSWER = const(3)
_COUNT = const(4)
_LAST_BIT = const(5)  # that of the step which leaves two values
_LOADED = const(6)  # how many cards have their entries
_STEP = const(7)  # the newest card or step
_END = const(8)  # its last root so far, or 0 while it has no value to follow up
_OTHER = const(9)  # at the last step, the last root of the other side
_STOP = const(10)
_OP_ORDER = const(11)  # bits that change the order in which each step tries its operations
_LIKE_SUM = const(12)  # the first step that adds or subtracts like roots; ANY_SIZE if none has, or 0 if none need
_MAY_BE_HIGH = const(13)  # a side with any of these outer operations is of use even above the top answer
_CARDS = const(14)
_FIRST = const(_CARDS + _MOST_CARDS)

# An entry.
_TOP = const(0)
_BOTTOM = const(1)
_BIT = const(2)
_OP = const(3)
_EARLIER = const(4)
_LATER = const(5)
_ROOTS = const(6)  # how many it took in all
_OUTER_OPS = const(7)  # the operations in it that are under no root, and _ROOT if it has a root as a factor
_EQUAL_CARD = const(8)  # the bit of an equal card that must be used first
_UNUSED = const(9)  # the bits that were unused before this step
_TO_TRY = const(10)  # the operations still to try on these operands
_RADICAND = const(11)  # 0 for an irrational value that is too large to hold
_SIZE = const(_RADICAND + 1)

# Why the kernels stopped.
_FINISHED = const(1)
_EQUAL = const(2)
_TOO_LARGE = const(3)
_FULL = const(4)  # there is no room for another entry

# Work is counted in fuel, so that it is the same on every machine. A unit is under a microsecond on the Pico.
_SLICE_FUEL = const(5000)
_LOAD_FUEL = const(400)
_BYTECODE_FUEL = const(2000)


@micropython.viper
def _whole_root(number: int) -> int:
    """The root of a square from 1 to 2**30, and 0 for a number that is not a square."""
    root = 0
    bit = 1
    while bit <= number >> 2:
        bit <<= 2
    while bit:
        if number >= root + bit:
            number -= root + bit
            root += bit << 1
        root >>= 1
        bit >>= 2
    return 0 if number else root


@micropython.viper
def _common_factor(a: int, b: int) -> int:
    while b:
        rest = a % b
        a = b
        b = rest
    return a


@micropython.viper
def _take_root(memory: object) -> int:
    """Add the root of the newest value, a fraction, if the style allows it. Each kernel returns its fuel."""
    m = ptr32(memory)
    end = m[_END]
    new = end + _SIZE
    top = m[end + _TOP]
    bottom = m[end + _BOTTOM]
    fuel = 15
    radicand = roots = 1
    outside = below = 0
    if (_SQUARES_MOD_32 >> (top & 31)) & (_SQUARES_MOD_32 >> (bottom & 31)) & 1:
        fuel = 35
        outside = int(_whole_root(top))
        below = int(_whole_root(bottom))
    if not (outside and below):
        if m[_MOST_ROOTS] < _IRRATIONAL or not top:
            return fuel
        if top >= ANY_SIZE // bottom:
            m[_STOP] = _TOO_LARGE
            return fuel
        # √(top/bottom) is √(top×bottom)/bottom. What is left after trying factors up to its cube root has at most two
        # primes, so it is a square or has no square factor. The factors stay below 1,028, so a cube fits in 31 bits.
        top *= bottom
        outside = 1
        factor = 2
        while factor * factor * factor <= top:
            fuel += 1
            if top % factor:
                factor += 1 + (factor & 1)
            else:
                top //= factor
                if top % factor:
                    radicand *= factor
                else:
                    top //= factor
                    outside *= factor
        factor = int(_whole_root(top))
        if factor:
            outside *= factor
        else:
            radicand *= top
        factor = int(_common_factor(outside, bottom))
        outside //= factor
        below = bottom // factor
        roots = _IRRATIONAL
        fuel += 30
    m[new + _TOP] = outside
    m[new + _BOTTOM] = below
    m[new + _RADICAND] = radicand
    m[new + _BIT] = m[end + _BIT]
    m[new + _OP] = _ROOT
    m[new + _ROOTS] = m[end + _ROOTS] + roots
    m[new + _OUTER_OPS] = _ROOT
    m[new + _EQUAL_CARD] = m[end + _EQUAL_CARD]
    m[_END] = new
    return fuel


@micropython.viper
def _follow_up(memory: object) -> int:
    """Take the roots of a new value, then compare the sides or go a step deeper."""
    m = ptr32(memory)
    step = m[_STEP]
    end = m[_END]
    top = m[end + _TOP]
    bottom = m[end + _BOTTOM]
    radicand = m[end + _RADICAND]
    new = end + _SIZE
    fuel = 15
    if m[_MOST_ROOTS] and radicand == 1 and top != bottom:
        fuel = int(_take_root(memory))
        if m[_END] == new or m[_STOP]:
            return fuel
    bit = m[step + _BIT]
    if bit & m[_LAST_BIT]:
        # Two values have a root in common exactly when their last roots are equal. A radicand of 0 might be anything.
        other = m[_OTHER]
        alike = m[other + _RADICAND]
        if (top ^ m[other + _TOP]) | (bottom ^ m[other + _BOTTOM]) | (radicand ^ alike) and radicand and alike:
            m[_END] = 0
        else:
            m[_STOP] = _EQUAL
        return fuel
    m[_STEP] = new
    m[new + _BIT] = bit << 1
    m[new + _EQUAL_CARD] = 0
    m[new + _TO_TRY] = 0
    if m[_LOADED] < m[_COUNT]:
        m[new + _TOP] = m[_CARDS + m[_LOADED]]
        m[new + _BOTTOM] = 1
        m[new + _RADICAND] = 1
        m[new + _OP] = _CARD
        m[new + _ROOTS] = 0
        m[new + _OUTER_OPS] = 0
        if m[new + _TOP] == m[step + _TOP]:
            m[new + _EQUAL_CARD] = bit
        m[_LOADED] += 1
        m[_END] = new
        return fuel
    later = _FIRST
    unused = (bit << 1) - 1
    if not m[step + _OP] & _CARD:
        later = m[step + _LATER]
        unused = m[step + _UNUSED] ^ m[m[step + _EARLIER] + _BIT] ^ m[later + _BIT] ^ bit
    if m[_LIKE_SUM] > step and bit << 1 & m[_LAST_BIT] and radicand:
        # The last chance of a like sum: skip it unless all three values are alike.
        while end - _FIRST:
            fuel += 1
            end -= _SIZE
            alike = m[end + _RADICAND]
            if unused & m[end + _BIT] and alike >> 1 and alike ^ radicand:
                later = new
                break
    m[new + _UNUSED] = unused
    m[new + _EARLIER] = later
    m[new + _LATER] = later
    m[_END] = 0
    return fuel


@micropython.viper
def _next_operands(memory: object) -> int:
    """Move the newest step on to two operands with something to try, or go back to the step before."""
    m = ptr32(memory)
    step = m[_STEP]
    earlier = m[step + _EARLIER]
    later = m[step + _LATER]
    unused = m[step + _UNUSED]
    fuel = 12
    while later < step:
        fuel += 1
        earlier += _SIZE
        bit = m[later + _BIT]
        if not unused & bit or m[earlier + _BIT] >= bit:
            later += _SIZE
            earlier = _FIRST - _SIZE
        elif unused & m[earlier + _BIT]:
            rest = unused ^ bit ^ m[earlier + _BIT]
            roots = m[earlier + _ROOTS] + m[later + _ROOTS]
            if roots <= m[_MOST_ROOTS] and not rest & (m[earlier + _EQUAL_CARD] | m[later + _EQUAL_CARD]):
                other = step - _SIZE
                while not rest & m[other + _BIT]:
                    other -= _SIZE
                m[step + _EARLIER] = earlier
                m[step + _LATER] = later
                m[step + _ROOTS] = roots
                m[_OTHER] = other
                m[step + _TO_TRY] = int(_worth_trying(memory))
                fuel += 25
                if m[step + _TO_TRY]:
                    return fuel
    step -= _SIZE
    while m[step + _OP] & _ROOT:
        step -= _SIZE
    if m[step + _OP] & _CARD:
        m[_STOP] = _FINISHED
    m[_STEP] = step
    return fuel


@micropython.viper
def _worth_trying(memory: object) -> int:
    """The operations that could lead anywhere new from the newest step's operands, a/b × √j and c/d × √k."""
    m = ptr32(memory)
    step = m[_STEP]
    earlier = m[step + _EARLIER]
    later = m[step + _LATER]
    a = m[earlier + _TOP]
    c = m[later + _TOP]
    ops = m[_FLAGS] & ALL_OPS
    made_by = m[earlier + _OP] | m[later + _OP]
    if made_by & _MINUS_OPS:
        ops &= _PRODUCT_OPS
    if made_by & _DIVIDE or m[earlier + _OUTER_OPS] & m[later + _OUTER_OPS] & _ROOT:
        ops &= _SUM_OPS
    if earlier < m[later + _LATER]:  # a term that should have joined the sum or product sooner
        ops &= ALL_OPS - (m[later + _OP] & (ADD | MULTIPLY))
    j = m[earlier + _RADICAND]
    k = m[later + _RADICAND]
    irrational = (j ^ 1) | (k ^ 1)
    if not (a and c):
        if irrational:
            return 0
        ops &= _SUM_OPS | MULTIPLY if m[_FLAGS] & SWEEPS else _SUM_OPS
    if not (j and k):
        return ops
    if j != k:
        ops &= _PRODUCT_OPS
    other = m[_OTHER]
    radicand = m[other + _RADICAND]
    if not (m[step + _BIT] & m[_LAST_BIT] and ops and radicand):
        return ops
    if irrational:  # a rational times a root is like that root
        return 0 if (j == 1 or k == 1) and j * k != radicand else ops
    wanted = m[other + _TOP]
    whole = m[other + _BOTTOM] == 1
    if m[_MAX_ANSWER] and wanted > m[_MAX_ANSWER] and whole and not m[_MAY_BE_HIGH] & (m[other + _OUTER_OPS] | _CARD):
        return 0
    b = m[earlier + _BOTTOM]
    d = m[later + _BOTTOM]
    if (a | b | c | d) >> 15 or wanted == ANY_SIZE:
        return ops
    # The last step must give a power of the other side's last root, so that top divides this one even before
    # cancelling, and a bottom of 1 needs a whole step. All four are below 2**15, so ad + cb is below 2**31.
    if not wanted:
        wanted = ANY_SIZE
    if whole and b != d:
        ops &= _PRODUCT_OPS
    d *= a
    b *= c
    if whole:
        ops &= ALL_OPS - _DIVIDE_ON if d < b else ALL_OPS - _DIVIDE_BACK
    if (d + b) % wanted:
        ops &= ALL_OPS - ADD
    if (d - b) % wanted:
        ops &= ALL_OPS - SUBTRACT
    if a * c % wanted:
        ops &= ALL_OPS - MULTIPLY
    if d % wanted:
        ops &= ALL_OPS - _DIVIDE_ON
    if b % wanted:
        ops &= ALL_OPS - _DIVIDE_BACK
    return ops


# No overflow: call top × radicand + bottom the weight of a value. No entry in use weighs 2**30 or more, but for those
# that Walk._work_large stores as ANY_SIZE / ANY_SIZE. A step's top, bottom and radicand are each at most the product of
# its operands' weights, and it is worked here only if that is below 2**30. That product also bounds the step's own
# weight, except in an irrational quotient, so an irrational step is weighed again before it is stored.
@micropython.viper
def _work(memory: object) -> int:
    """Work the newest step's next operation on a/b × √j and c/d × √k."""
    m = ptr32(memory)
    step = m[_STEP]
    earlier = m[step + _EARLIER]
    later = m[step + _LATER]
    op = m[step + _TO_TRY] & (m[_OP_ORDER] >> ((step - _FIRST) >> 2 & 7))  # each step sees other bits
    if not op:
        op = m[step + _TO_TRY]
    op &= 0 - op
    m[step + _TO_TRY] ^= op
    m[step + _OP] = op
    outer = op | m[earlier + _OUTER_OPS] | m[later + _OUTER_OPS]
    m[step + _OUTER_OPS] = outer & ALL_OPS if op & _SUM_OPS else outer
    a = m[earlier + _TOP]
    b = m[earlier + _BOTTOM]
    c = m[later + _TOP]
    d = m[later + _BOTTOM]
    j = m[earlier + _RADICAND]
    k = m[later + _RADICAND]
    if m[_LIKE_SUM] >= step:
        m[_LIKE_SUM] = step if j != 1 and op & _SUM_OPS else ANY_SIZE
    fuel = 15
    if a * j + b > ANY_SIZE // (c * k + d):
        if m[_LARGEST] == ANY_SIZE:
            m[_STOP] = _TOO_LARGE
        return fuel
    common = 1  # √j is √common × √(j/common), and so for k
    if (j | k) >> 1:
        fuel = 25
        common = int(_common_factor(j, k))
        j //= common
        k //= common
    radicand = common if op & _SUM_OPS else j * k
    bottom = b * d
    d *= a
    b *= c
    if op & ADD:
        top = d + b
    elif op & MULTIPLY:
        top = a * c * common
    elif op & SUBTRACT:
        top = d - b
        if top < 0:
            top = b - d
            m[step + _OP] = _SUBTRACT_BACK
    elif op & _DIVIDE_BACK:
        top = b
        bottom = d * j
    else:
        top = d
        bottom = b * k
    common = bottom
    if top % bottom:
        if not m[_FLAGS] & FRACTIONS:
            return fuel
        fuel += 10
        common = int(_common_factor(top, bottom))
    top //= common
    bottom //= common
    if top > (ANY_SIZE - bottom) // radicand:
        m[_STOP] = _TOO_LARGE
    elif top <= m[_LARGEST]:
        m[step + _TOP] = top
        m[step + _BOTTOM] = bottom
        m[step + _RADICAND] = radicand if top else 1
        m[_END] = step
    return fuel


@micropython.viper
def _run(memory: object, fuel: int, room: int) -> int:
    """Walk on until there is a reason to stop or the fuel runs out, and say how much is left.

    An entry has room after it if it starts at `room` or before.
    """
    m = ptr32(memory)
    m[_STOP] = 0
    while fuel > 0 and not m[_STOP]:
        if m[_END] > room:
            m[_STOP] = _FULL
        elif m[_END]:
            fuel -= int(_follow_up(memory))
        elif m[m[_STEP] + _TO_TRY]:
            fuel -= int(_work(memory))
        else:
            fuel -= int(_next_operands(memory))
    return fuel


class Walk:
    """A search for equations of up to `count` cards. Each job has its own, and may drop it at any point."""

    def __init__(self, count: int, rules: "Rules") -> None:
        # Room for the cards and steps with a few roots. It grows when there are more.
        self._memory = m = array("i", bytes(4 * (_FIRST + 2 * count * _SIZE)))
        m[_FIRST + _OP] = _CARD
        m[_FIRST + _BIT] = m[_FIRST + _BOTTOM] = m[_FIRST + _RADICAND] = 1
        self._squares: dict[int, tuple[int, int]] = {}  # of the entries that are too large for the array
        self.rules = rules
        self._zeros = 0  # the 0 cards that were set aside
        self._pause_at = 0
        self.fuel_used = 0
        self.cards: list[int] = []  # the latest choice
        # Once two sides have been equal but above the top answer: the equation of their roots, or "" if that is too.
        self.too_high: str | None = None
        self.sweep: str | None = None  # an equation with a zero sweep

    def find(self, choices: "Iterable[list[int]]", style: "Style", fuel: int = 0, order: int = 0) -> "Job[str | None]":
        """An equation that uses all of one choice of cards. Gives up after about `fuel`, unless that is 0.

        A second best is left in `sweep` or `too_high`, and the walk goes on.
        """
        m = self._memory
        m[_FLAGS], m[_LARGEST], m[_MOST_ROOTS], m[_OP_ORDER] = style[0], style[1], style[2] * self.rules.roots, order
        # A difference, even under a root, can be made negative. And any side can be put under an irrational root.
        m[_MAY_BE_HIGH] = SUBTRACT | _ROOT if style[0] & NEGATIVE_ANSWER else 0
        if style[1] == ANY_SIZE and m[_MOST_ROOTS]:
            m[_MAY_BE_HIGH] = _CARD
        limit = self.fuel_used + fuel
        for cards in choices:
            self.cards = cards
            self._load(cards)
            while m[_STOP] != _FINISHED:
                if self.fuel_used >= self._pause_at:
                    if fuel and self.fuel_used > limit:
                        return None
                    yield
                    self._pause_at = self.fuel_used + _SLICE_FUEL
                self.fuel_used = self._pause_at - _run(m, self._pause_at - self.fuel_used, len(m) - 2 * _SIZE)
                if m[_STOP] == _FULL:
                    m.extend(m[: 4 * _SIZE])
                elif m[_STOP] > _FINISHED:
                    yield
                    self.fuel_used = self._pause_at = self.fuel_used + _BYTECODE_FUEL
                    if m[_STOP] == _TOO_LARGE:
                        yield from self._work_large()
                    else:
                        equation = yield from self._equation()
                        if equation:
                            return equation
                        m[_END] = 0
        return None

    def _load(self, cards: list[int]) -> None:
        m = self._memory
        self._zeros = 0
        while 0 in cards and len(cards) > 3 and not m[_FLAGS] & SWEEPS:
            cards = cards[:]
            cards.remove(0)
            self._zeros += 1
        m[_MAX_ANSWER] = 0 if self._zeros else self.rules.max_answer
        count = len(cards)
        for index in range(count):
            m[_CARDS + index] = cards[index]
        m[_COUNT], m[_LAST_BIT], m[_LOADED] = count, 1 << 2 * count - 3, 1
        m[_FIRST + _TOP], m[_STOP] = cards[0], 0
        m[_STEP] = m[_END] = _FIRST
        m[_LIKE_SUM] = ANY_SIZE if m[_FLAGS] & LIKE_SUMS_ONLY else 0
        self.fuel_used += _LOAD_FUEL

    def _square(self, entry: int) -> tuple[int, int]:
        """The square of an entry's value, as a top and a bottom."""
        m = self._memory
        if m[entry + _BOTTOM] == ANY_SIZE:
            return self._squares[entry]
        return m[entry + _TOP] ** 2 * m[entry + _RADICAND], m[entry + _BOTTOM] ** 2

    def _work_large(self) -> "Job[None]":
        """Work the newest step and all its roots by their squares, a/b and c/d, in numbers of any length."""
        m = self._memory
        end = m[_STEP]
        op = m[end + _OP]
        a, b = self._square(m[end + _EARLIER])
        c, d = self._square(m[end + _LATER])
        top, bottom = (a * d, b * c) if op == _DIVIDE_ON else (b * c, a * d) if op == _DIVIDE_BACK else (a * c, b * d)
        if op & _SUM_OPS:
            cross = square_root(top * bottom)
            if cross * cross != top * bottom:  # unlike roots
                return
            top = a * d + b * c + (2 if op == ADD else -2) * cross
            if op != ADD and a * d < b * c:
                m[end + _OP] = _SUBTRACT_BACK
        a, b = top, bottom
        while b:
            a, b = b, a % b
            if not b & 7:
                yield
        top, bottom = top // a, bottom // a
        while True:
            yield
            a, b = square_root(top), square_root(bottom)
            rational = a * a == top and b * b == bottom
            if end > m[_STEP]:
                if not rational and m[_MOST_ROOTS] < _IRRATIONAL:
                    return
                m[end : end + _SIZE] = m[end - _SIZE : end]
                m[end + _OP], m[end + _OUTER_OPS] = _ROOT, _ROOT
                m[end + _ROOTS] += 1 if rational else _IRRATIONAL
            self._squares[end] = top, bottom
            top, bottom = a, b
            if not rational or a + b > ANY_SIZE:
                a = b = ANY_SIZE
            m[end + _TOP], m[end + _BOTTOM], m[end + _RADICAND], m[_END] = a, b, rational, end
            if not (rational and m[_MOST_ROOTS]) or top in (0, bottom):
                return
            end += _SIZE

    def _equation(self) -> "Job[str | None]":
        """The two sides whose last roots look equal, with as few roots as the top answer allows."""
        m = self._memory
        left, right, most = m[_END], m[_OTHER], m[_MAX_ANSWER]
        top, bottom = self._square(left)
        other = self._square(right)
        if top * other[1] != bottom * other[0]:
            return None
        while m[left + _OP] & m[right + _OP] & _ROOT and not 0 < most * bottom < top:
            left, right, top, bottom = left - _SIZE, right - _SIZE, top**2, bottom**2
        root = []
        if 0 < most**2 * bottom < top:
            first, second = left, right
            while m[first + _OP] & m[second + _OP] & _ROOT:
                first, second = first - _SIZE, second - _SIZE
            if m[_FLAGS] & NEGATIVE_ANSWER and m[first + _OUTER_OPS] & m[second + _OUTER_OPS] & SUBTRACT:
                left, right = -first, -second
            elif self.too_high or m[_MOST_ROOTS] != ANY_ROOTS or most**4 * bottom < top:
                self.too_high = self.too_high or ""
                return None
            else:
                root = ["r"]
        if m[abs(left) + _ROOTS] + m[abs(right) + _ROOTS] > m[_MOST_ROOTS]:
            return None
        yield
        sweeps: list[int] = []
        sides = self._postfix(left, sweeps) + root, self._postfix(right, sweeps) + root
        if self._zeros:
            sides = sides[0] + sides[1] + ["-"], ["0"] + ["0", "+"] * (self._zeros - 1)
        yield
        equation = write(sides[0]) + "=" + write(sides[1])
        if len(equation) > MAX_SYMBOLS:
            return None
        if sweeps:
            if m[_FLAGS] & SWEEPS:
                self.sweep = equation
                if not root:  # no other sweep could be better
                    m[_FLAGS] ^= SWEEPS
        elif root:
            self.too_high = equation
        else:
            return equation
        return None

    def _postfix(self, entry: int, sweeps: list[int]) -> list[str]:
        """How an entry was made. For minus an entry, the same with the opposite sign. Adds its sweeps to a list."""
        m = self._memory
        tokens = []
        waiting = [entry]
        while waiting:
            entry = waiting.pop()
            negate, entry = entry < 0, abs(entry)
            op = m[entry + _OP]
            if op == _CARD:
                tokens.append(str(m[entry + _TOP]))
            elif op == _ROOT:
                tokens.append("r")
                waiting.append(entry - _SIZE)
            else:
                first, second = m[entry + _EARLIER], m[entry + _LATER]
                if op & _PRODUCT_OPS and not m[entry + _TOP]:
                    sweeps.append(entry)
                # A sum or a product reads best with its longer part first.
                if op & _BACK_OPS or (op <= MULTIPLY and m[second + _BIT] >> m[_COUNT]):
                    first, second = second, first
                if negate:
                    if op & _MINUS_OPS or (op == ADD and not m[first + _OUTER_OPS] & SUBTRACT):
                        first, second = second, first
                    if op == ADD:
                        first, op = -first, SUBTRACT
                    elif op & _PRODUCT_OPS:
                        first, second = (-first, second) if m[first + _OUTER_OPS] & SUBTRACT else (first, -second)
                tokens.append("+" if op == ADD else "*" if op == MULTIPLY else "/" if op & _DIVIDE else "-")
                waiting += [first, second]
        tokens.reverse()
        return tokens
