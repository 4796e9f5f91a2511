"""The solver's inner loop: a walk through every way to join some cards into two equal sides.

The walk joins two values into a new one, again and again, until two are left. Its whole state is one array, so it can
stop anywhere and never recurses. It leaves out only what can be written another way with the same cards and answer:

- Negative steps. Taking the smaller from the larger every time gives each step the same size.
- A difference inside a sum, or a quotient inside a product, since (a−b)+c is a+c−b and a÷b×c is a×c÷b.
- Other groupings of a sum or a product: its earliest terms are joined first.
- A product or quotient of two roots, since √a×√b is √(a×b).
- 0÷a, which is 0×a.
- Other orders of the same steps: each step's later operand comes after that of the step before.
- Swaps of equal cards: they are used from left to right.
- 0 cards when there are no sweeps. They could only be added or taken away, so the rest must make L=R, and L−R=0.

The array is a header and then a stack of *entries*, each a fraction in its lowest terms and how it was made. A card or
a step is followed by its rational roots, as entries that share its bit, since only one of them can be used.
"""

from array import array

from reckoner.engine.balls import square_root
from reckoner.engine.exact import evaluate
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
DIVIDE = const(_DIVIDE_ON | _DIVIDE_BACK)
_MINUS_OPS = const(SUBTRACT | _SUBTRACT_BACK)
_SUM_OPS = const(ADD | _MINUS_OPS)
_PRODUCT_OPS = const(MULTIPLY | DIVIDE)
_BACK_OPS = const(_SUBTRACT_BACK | _DIVIDE_BACK)

# A style's flags: the operations that a walk may use, and what else it may do.
ALL_OPS = const(ADD | SUBTRACT | MULTIPLY | DIVIDE)
FRACTIONS = const(1 << 8)
SWEEPS = const(1 << 9)
NEGATIVE_ANSWER = const(1 << 10)  # to get under a top answer

ANY_SIZE = const((1 << 30) - 1)  # no limit, even past 32 bits
ANY_ROOTS = const(99)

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
_CARDS = const(12)
_FIRST = const(_CARDS + _MOST_CARDS)

# An entry.
_TOP = const(0)
_BOTTOM = const(1)
_BIT = const(2)
_OP = const(3)
_EARLIER = const(4)
_LATER = const(5)
_ROOTS = const(6)  # how many it took in all
_OUTER_OPS = const(7)  # the operations in it that are under no root
_EQUAL_CARD = const(8)  # the bit of an equal card that must be used first
_UNUSED = const(9)  # the bits that were unused before this step
_TO_TRY = const(10)  # the operations still to try on these operands
_SIZE = const(_TO_TRY + 1)

# Why the kernels stopped.
_FINISHED = const(1)
_EQUAL = const(2)
_TOO_LARGE = const(3)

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
def _follow_up(memory: object) -> int:
    """Take the roots of a new value, then compare the sides or go a step deeper. Each kernel returns its fuel."""
    m = ptr32(memory)
    step = m[_STEP]
    end = m[_END]
    top = m[end + _TOP]
    bottom = m[end + _BOTTOM]
    new = end + _SIZE
    fuel = 15
    if m[_MOST_ROOTS] and (_SQUARES_MOD_32 >> (top & 31)) & (_SQUARES_MOD_32 >> (bottom & 31)) & 1 and top != bottom:
        fuel = 35
        m[new + _TOP] = int(_whole_root(top))
        m[new + _BOTTOM] = int(_whole_root(bottom))
        if m[new + _TOP] and m[new + _BOTTOM]:
            m[new + _BIT] = m[end + _BIT]
            m[new + _OP] = _ROOT
            m[new + _ROOTS] = m[end + _ROOTS] + 1
            m[new + _OUTER_OPS] = 0
            m[new + _EQUAL_CARD] = m[end + _EQUAL_CARD]
            m[_END] = new
            return fuel
    bit = m[step + _BIT]
    if bit == m[_LAST_BIT]:
        # Two values have a root in common exactly when their last roots are equal.
        if top == m[m[_OTHER] + _TOP] and bottom == m[m[_OTHER] + _BOTTOM]:
            m[_STOP] = _EQUAL
        else:
            m[_END] = 0
        return fuel
    m[_STEP] = new
    m[new + _BIT] = bit << 1
    m[new + _EQUAL_CARD] = 0
    m[new + _TO_TRY] = 0
    if m[_LOADED] < m[_COUNT]:
        m[new + _TOP] = m[_CARDS + m[_LOADED]]
        m[new + _BOTTOM] = 1
        m[new + _OP] = _CARD
        m[new + _ROOTS] = 0
        m[new + _OUTER_OPS] = 0
        if m[new + _TOP] == m[step + _TOP]:
            m[new + _EQUAL_CARD] = bit
        m[_LOADED] += 1
        m[_END] = new
        return fuel
    if m[step + _OP] == _CARD:
        later = _FIRST
        m[new + _UNUSED] = (bit << 1) - 1
    else:
        later = m[step + _LATER]
        m[new + _UNUSED] = m[step + _UNUSED] ^ m[m[step + _EARLIER] + _BIT] ^ m[later + _BIT] ^ bit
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
                m[step + _EARLIER] = earlier
                m[step + _LATER] = later
                m[step + _ROOTS] = roots
                other = step - _SIZE
                while not rest & m[other + _BIT]:
                    other -= _SIZE
                m[_OTHER] = other
                m[step + _TO_TRY] = int(_worth_trying(memory))
                fuel += 25
                if m[step + _TO_TRY]:
                    return fuel
    step -= _SIZE
    while m[step + _OP] == _ROOT:
        step -= _SIZE
    if m[step + _OP] == _CARD:
        m[_STOP] = _FINISHED
    m[_STEP] = step
    return fuel


@micropython.viper
def _worth_trying(memory: object) -> int:
    """The operations that could lead anywhere new from the newest step's operands, a/b and c/d."""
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
    if made_by & DIVIDE or m[earlier + _OP] & m[later + _OP] & _ROOT:
        ops &= _SUM_OPS
    if earlier < m[later + _LATER]:  # a term that should have joined the sum or product sooner
        ops &= ALL_OPS - (m[later + _OP] & (ADD | MULTIPLY))
    if not (a and c):
        ops &= _SUM_OPS | MULTIPLY if m[_FLAGS] & SWEEPS else _SUM_OPS
    if m[step + _BIT] != m[_LAST_BIT] or not ops:
        return ops
    other = m[_OTHER]
    wanted = m[other + _TOP]
    if m[_MAX_ANSWER] and wanted > m[_MAX_ANSWER] and m[other + _BOTTOM] == 1:
        # Only a negative answer gets under the top one. A root may have a difference beneath it.
        may_be_negative = (m[other + _OP] & _ROOT) | (m[other + _OUTER_OPS] & SUBTRACT)
        if not (may_be_negative and m[_FLAGS] & NEGATIVE_ANSWER):
            return 0
    b = m[earlier + _BOTTOM]
    d = m[later + _BOTTOM]
    if (a | b | c | d) >> 15:
        return ops
    # The last step must give a power of the other side's last root, so that numerator divides this one even before
    # cancelling, and a whole one needs a whole step. All four are below 2**15, so ad + cb is below 2**31.
    if not wanted:
        wanted = ANY_SIZE
    whole = m[other + _BOTTOM] == 1
    if whole and b != d:
        ops &= _PRODUCT_OPS
    d *= a
    b *= c
    if whole and ops & DIVIDE:
        ops &= ALL_OPS - (_DIVIDE_ON if d < b else _DIVIDE_BACK)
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


# No overflow: call top + bottom the weight of a fraction. Any step on a/b and c/d has a weight of at most
# (a + b)(c + d) before cancelling, and is worked here only if that is below 2**30. Walk._work_large works a heavier
# one and stores it as ANY_SIZE / ANY_SIZE, whose weight of 2**31 - 2 makes every step on it too large as well.
@micropython.viper
def _work(memory: object) -> int:
    """Work the newest step's next operation on a/b and c/d."""
    m = ptr32(memory)
    step = m[_STEP]
    earlier = m[step + _EARLIER]
    later = m[step + _LATER]
    op = m[step + _TO_TRY] & (m[_OP_ORDER] >> (step & 7))
    if not op:
        op = m[step + _TO_TRY]
    op &= 0 - op
    m[step + _TO_TRY] ^= op
    m[step + _OP] = op
    m[step + _OUTER_OPS] = op | m[earlier + _OUTER_OPS] | m[later + _OUTER_OPS]
    a = m[earlier + _TOP]
    b = m[earlier + _BOTTOM]
    c = m[later + _TOP]
    d = m[later + _BOTTOM]
    fuel = 15
    if (a | b | c | d) >> 14 and a + b > ANY_SIZE // (c + d):
        if m[_LARGEST] == ANY_SIZE:
            m[_STOP] = _TOO_LARGE
        return fuel
    bottom = b * d
    if op == ADD:
        top = a * d + c * b
    elif op == MULTIPLY:
        top = a * c
    elif op == SUBTRACT:
        top = a * d - c * b
        if top < 0:
            top = 0 - top
            m[step + _OP] = _SUBTRACT_BACK
    elif op == _DIVIDE_BACK:
        top = c * b
        bottom = a * d
    else:
        top = a * d
        bottom = c * b
    if bottom > 1:
        a = bottom
        b = top % bottom
        if b and not m[_FLAGS] & FRACTIONS:
            return fuel
        while b:
            fuel += 2
            c = a % b
            a = b
            b = c
        top //= a
        bottom //= a
    if top <= m[_LARGEST]:
        m[step + _TOP] = top
        m[step + _BOTTOM] = bottom
        m[_END] = step
    return fuel


@micropython.viper
def _run(memory: object, fuel: int) -> int:
    """Walk on until there is a reason to stop or the fuel runs out, and say how much is left."""
    m = ptr32(memory)
    m[_STOP] = 0
    while fuel > 0 and not m[_STOP]:
        if m[_END]:
            fuel -= int(_follow_up(memory))
        elif m[m[_STEP] + _TO_TRY]:
            fuel -= int(_work(memory))
        else:
            fuel -= int(_next_operands(memory))
    return fuel


class Walk:
    """A search for equations of up to `count` cards. Each job has its own, and may drop it at any point."""

    def __init__(self, count: int, rules: "Rules") -> None:
        # A card has at most 2 rational roots. A step has at most 6, since it weighs less than 101**11 < 2**128.
        self._memory = m = array("i", bytes(4 * (_FIRST + _SIZE * (3 * count + 7 * (count - 2) + 1))))
        m[_FIRST + _BIT], m[_FIRST + _OP], m[_FIRST + _BOTTOM] = 1, _CARD, 1
        self._rules = rules
        self._zeros = 0  # the 0 cards that were set aside
        self._pause_at = 0
        self.fuel_used = 0
        self.cards: list[int] = []  # the latest choice

    def find(self, choices: "Iterable[list[int]]", style: "Style", fuel: int = 0, order: int = 0) -> "Job[str | None]":
        """An equation that uses all of one choice of cards. Gives up after about `fuel`, unless that is 0."""
        m = self._memory
        m[_FLAGS], m[_LARGEST], m[_MOST_ROOTS], m[_OP_ORDER] = style[0], style[1], style[2] * self._rules.roots, order
        limit = self.fuel_used + fuel
        for cards in choices:
            self.cards = cards
            self._load(cards)
            while m[_STOP] != _FINISHED:
                if fuel and self.fuel_used > limit:
                    return None
                if self.fuel_used >= self._pause_at:
                    yield
                    self._pause_at = self.fuel_used + _SLICE_FUEL
                self.fuel_used = self._pause_at - _run(m, self._pause_at - self.fuel_used)
                if m[_STOP] > _FINISHED:
                    yield
                    self.fuel_used = self._pause_at = self.fuel_used + _BYTECODE_FUEL
                    if m[_STOP] == _TOO_LARGE:
                        yield from self._work_large()
                    else:
                        equation = yield from self._equation()
                        if equation and len(equation) <= MAX_SYMBOLS:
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
        m[_MAX_ANSWER] = 0 if self._zeros else self._rules.max_answer
        count = len(cards)
        for index in range(count):
            m[_CARDS + index] = cards[index]
        m[_COUNT], m[_LAST_BIT], m[_LOADED] = count, 1 << 2 * count - 3, 1
        m[_FIRST + _TOP], m[_STOP] = cards[0], 0
        m[_STEP] = m[_END] = _FIRST
        self.fuel_used += _LOAD_FUEL

    def _value(self, entry: int) -> "Job[tuple[int, int]]":
        m = self._memory
        if m[entry + _BOTTOM] < ANY_SIZE:
            return m[entry + _TOP], m[entry + _BOTTOM]
        number = (yield from evaluate(self._postfix(entry)))[0]
        yield
        return number.top, number.bottom

    def _work_large(self) -> "Job[None]":
        """Work the newest step and its roots in numbers of any length."""
        m = self._memory
        end = m[_STEP]
        m[end + _BOTTOM] = ANY_SIZE
        top, bottom = yield from self._value(end)
        if top < 0:
            top, m[end + _OP] = -top, _SUBTRACT_BACK
        while top + bottom > ANY_SIZE:
            m[end + _TOP] = m[end + _BOTTOM] = ANY_SIZE
            root = square_root(top), square_root(bottom)
            yield
            if not m[_MOST_ROOTS] or root[0] ** 2 != top or root[1] ** 2 != bottom:
                break
            top, bottom = root
            m[end + _SIZE : end + 2 * _SIZE] = m[end : end + _SIZE]
            end += _SIZE
            m[end + _OP], m[end + _OUTER_OPS] = _ROOT, 0
            m[end + _ROOTS] += 1
        else:
            m[end + _TOP], m[end + _BOTTOM] = top, bottom
        m[_END] = end

    def _equation(self) -> "Job[str | None]":
        """The two sides whose last roots look equal, with as few roots as the top answer allows."""
        m = self._memory
        left, right = m[_END], m[_OTHER]
        top, bottom = yield from self._value(left)
        if (top, bottom) != (yield from self._value(right)):
            return None
        while m[left + _OP] == m[right + _OP] == _ROOT and not 0 < m[_MAX_ANSWER] * bottom**2 < top**2:
            left, right, top, bottom = left - _SIZE, right - _SIZE, top**2, bottom**2
        if 0 < m[_MAX_ANSWER] * bottom < top:
            while m[left + _OP] == m[right + _OP] == _ROOT:
                left, right = left - _SIZE, right - _SIZE
            if not (m[_FLAGS] & NEGATIVE_ANSWER and m[left + _OUTER_OPS] & m[right + _OUTER_OPS] & SUBTRACT):
                return None
            left, right = -left, -right
        if m[abs(left) + _ROOTS] + m[abs(right) + _ROOTS] > m[_MOST_ROOTS]:
            return None
        yield
        sides = [self._postfix(left), self._postfix(right)]
        if self._zeros:
            sides = [sides[0] + sides[1] + ["-"], ["0"] + ["0", "+"] * (self._zeros - 1)]
        yield
        return write(sides[0]) + "=" + write(sides[1])

    def _postfix(self, entry: int) -> list[str]:
        """How an entry was made. For minus an entry, the same with the opposite sign."""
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
                tokens.append("+" if op == ADD else "*" if op == MULTIPLY else "/" if op & DIVIDE else "-")
                waiting += [first, second]
        tokens.reverse()
        return tokens
