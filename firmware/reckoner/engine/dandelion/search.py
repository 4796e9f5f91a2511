"""Find the working with the fewest cubes, by searching down from its value.

A *goal* is a number that some of the spare cubes must make. Unless the cubes join to spell it, it is an *operand* (a
value of one, two or three cubes) combined with the rest, so undoing each operation with each operand gives a smaller
goal. A *filter* of everything that up to three cubes make turns most of those away at once. No step need be negative:
the same cubes always make its size too.

A set of cubes is a mask with one bit a cube. Where cubes show the same digit, only *canonical* masks are used, which
hold the first of them, so that no work is done twice.

Why nothing overflows: call n + d the height of n/d. A cube's height is at most 10 and a join of k cubes' at most
10**k, and an operation at most multiplies two heights, even unreduced. A search starts at a height of at most 1009,
so a goal left to k of six cubes has one of at most 1009 * 10**(6 - k). It is multiplied by 10**k + 1 at most, which
stays below 1.2e9.
"""

from array import array

from reckoner.engine.expression import write
from reckoner.viper import const, micropython, ptr8, ptr16, ptr32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job

_CUBES = const(6)
_ALL_MASKS = const(1 << _CUBES)
_ASCII_ZERO = const(48)
# The *subsets* of up to three cubes are numbered smallest first: the cubes alone, then the pairs, then the triples.
_END_OF_PAIRS = const(_CUBES + 15)
_END_OF_TRIPLES = const(_END_OF_PAIRS + 20)

# The index is one array("i"). It starts with the filter: for k cubes, 2 * 8**k words from word 8**k // 2, in which a
# value's word has a bit for each set of k cubes that may make it.
_FILTER_WORDS = const((2 << 3 * 3) + (2 << 3 * 3) // 4)
_INSIDE = const(_FILTER_WORDS)  # + _ALL_MASKS * (k - 1) + mask: the filter bits of the sets of k cubes inside the mask
_MASKS = const(_INSIDE + 3 * _ALL_MASKS)  # + subset: its mask
_STARTS = const(_MASKS + _END_OF_TRIPLES)  # + subset: where its operands start, and those of the one before end
_SUBSETS = const(_STARTS + _END_OF_TRIPLES + 1)  # + mask: its subset
_CANONICAL = const(_SUBSETS + _ALL_MASKS)  # + mask: the canonical mask with the same digits
_POWERS = const(_CANONICAL + _ALL_MASKS)  # + k: 10**k
_SUBSETS_UP_TO = const(_POWERS + _CUBES + 1)  # + k: how many subsets have up to k cubes
_FRACTIONS = const(_SUBSETS_UP_TO + 4)  # 1 if steps may be fractions
_INDEX_WORDS = const(_FRACTIONS + 1)
_CUBE_SPAN = const(2 << 3)  # the filter's words for one cube
_BIT_OF_MASK = const(31)  # sets of one size differ in their first five cubes, which therefore choose the filter bit
_LISTED = const(1)  # a filter bit that no pair or triple has: this whole value is an operand of the set being listed

# Operands are packed into an array("H"). A test checks that every hand's fit.
_NUMERATOR_BITS = const(10)
_NUMERATOR_MASK = const((1 << _NUMERATOR_BITS) - 1)
_DENOMINATOR_BITS = const(4)
_DENOMINATOR_MASK = const((1 << _DENOMINATOR_BITS) - 1)
_WHOLE = const(1 << _NUMERATOR_BITS)  # a denominator of 1
_JOINED = const(_WHOLE << _DENOMINATOR_BITS)
_MAX_OPERANDS = const(900)

# A stack is an array("i") of a header and then a frame for each goal from the first to the one in hand.
_DEPTH = const(0)  # where the frame in hand starts
_MOST = const(1)  # the most cubes to try
_STEPS = const(2)  # operations undone so far
_ROOT = const(3)
_NUMERATOR = const(0)
_DENOMINATOR = const(1)
_SPARE = const(2)
_COUNT = const(3)  # exactly how many of the spare cubes are to make the goal
_TRIED = const(4)  # how many subsets are done with
_SUBSET = const(5)
_OPERAND = const(6)
_OPERATION = const(7)  # the last operation undone with this operand, or 0
_FRAME = const(8)
_EMPTY_STACK = bytes(4 * (_ROOT + _CUBES * _FRAME))

# The operations, in the order in which they are operation: how a goal comes from the rest and an operand.
_ADD = const(1)  # rest + operand, or operand - rest if the operand is larger than the goal
_SUBTRACT = const(2)
_MULTIPLY = const(3)
_DIVIDE = const(4)
_DIVIDE_INTO = const(5)  # operand / rest
_JOIN = const(6)  # only in an operand
_SIGNS = ("", "+", "-", "*", "/")

_MAX_DENOMINATOR = const(99)  # no hand needs a larger denominator
_SLICE_STEPS = const(1800)
_STEPS_AFTER_LISTING = const(200)
_PAUSED = const(0)
_FOUND = const(1)
_EXHAUSTED = const(2)


@micropython.viper
def _mark_inside(index_words: object, count: int, mask: int):  # type: ignore[no-untyped-def]
    """Note a set of `count` cubes as inside every mask that holds it."""
    index = ptr32(index_words)
    around = mask
    while around < _ALL_MASKS:
        index[_INSIDE + _ALL_MASKS * (count - 1) + around] |= 1 << (mask & _BIT_OF_MASK)
        around = around + 1 | mask


@micropython.viper
def _list_operands(index_words: object, operand_list: object, cubes: object, size: int):  # type: ignore[no-untyped-def]
    """Fill the filter and the operands for a hand of `size` cubes, given as sorted ASCII digits.

    Each set's values come from one cube and an operand made of the others. A value v of k cubes has the filter word
    v * (10**k + 1), rounded down and wrapped round, which is never the same for two whole values.
    Fractions of three cubes go in the filter but are not operands: no hand needs one on both sides of an operation.
    """
    index = ptr32(index_words)
    operands = ptr16(operand_list)
    digits = ptr8(cubes)
    fractions = index[_FRACTIONS]
    for slot in range(_FILTER_WORDS):
        index[slot] = 0
    repeats = 0  # the cubes that show the same digit as the one before
    for cube in range(size):
        digit = digits[cube] - _ASCII_ZERO
        operands[cube] = digit | _WHOLE | (_JOINED if digit else 0)
        index[(_CUBE_SPAN >> 2) + (digit * 11 & _CUBE_SPAN - 1)] |= 1 << (1 << cube & _BIT_OF_MASK)
        if cube > 0 and digits[cube] == digits[cube - 1]:
            repeats |= 1 << cube
    for mask in range(_ALL_MASKS):
        misplaced = mask & repeats & ~(mask << 1)
        index[_CANONICAL + mask] = index[_CANONICAL + mask - (misplaced >> 1)] if misplaced else mask
    end = _CUBES
    for subset in range(_CUBES, _END_OF_TRIPLES):
        mask = index[_MASKS + subset]
        count = 2 if subset < _END_OF_PAIRS else 3
        span = 2 << 3 * count
        scale = index[_POWERS + count] + 1
        bit = 1 << (mask & _BIT_OF_MASK)
        listed = _LISTED if fractions else bit  # a fraction may have set the bit in a whole value's word
        first = end
        for cube in range(size if mask >> size == 0 and index[_CANONICAL + mask] == mask else 0):
            fewer = mask ^ 1 << cube
            if fewer > mask or index[_CANONICAL + fewer] != fewer:
                continue
            digit = digits[cube] - _ASCII_ZERO
            others = _STARTS + index[_SUBSETS + fewer]
            for at in range(index[others], index[others + 1]):
                operand = operands[at]
                p = operand & _NUMERATOR_MASK
                q = operand >> _NUMERATOR_BITS & _DENOMINATOR_MASK
                v = digit * q
                for operation in range(_ADD, (_JOIN if operand & _JOINED else _DIVIDE_INTO) + 1):
                    d = q
                    if operation == _ADD:
                        n = p + v
                    elif operation == _SUBTRACT:
                        n = p - v if p > v else v - p
                    elif operation == _MULTIPLY:
                        n = p * digit
                    elif operation == _JOIN:
                        n = p * 10 + digit
                    else:
                        n = p if operation == _DIVIDE else v
                        d = v if operation == _DIVIDE else p
                        if d == 0:
                            continue
                    if d > 1:
                        if (n >= d and n % d == 0) or n == 0:
                            n //= d
                        else:
                            if fractions:
                                index[(span >> 2) + (n * scale // d & span - 1)] |= bit
                                if count == 2 and operation == _DIVIDE:
                                    operands[end] = n | d << _NUMERATOR_BITS
                                    end += 1
                            continue
                    slot = (span >> 2) + (n * scale & span - 1)
                    if index[slot] & listed == 0:
                        index[slot] |= bit | listed
                        operands[end] = n | _WHOLE | (_JOINED if operation == _JOIN else 0)
                        end += 1
        for at in range(first, end if fractions else 0):
            index[(span >> 2) + ((operands[at] & _NUMERATOR_MASK) * scale & span - 1)] &= ~_LISTED
        index[_STARTS + subset + 1] = end


@micropython.viper
def _mark_joins(marks: object, values: int, mark: int, index_words: object, operand_list: object):  # type: ignore[no-untyped-def]
    """Mark each value that is a join of three cubes, plus or minus an operand made of the other three."""
    marked = ptr8(marks)
    index = ptr32(index_words)
    operands = ptr16(operand_list)
    for subset in range(_END_OF_PAIRS, _END_OF_TRIPLES):
        others = _STARTS + index[_SUBSETS + index[_CANONICAL + (_ALL_MASKS - 1 ^ index[_MASKS + subset])]]
        for at in range(index[_STARTS + subset], index[_STARTS + subset + 1]):
            if operands[at] & _JOINED:
                join = operands[at] & _NUMERATOR_MASK
                for other in range(index[others], index[others + 1]):
                    p = operands[other] & _NUMERATOR_MASK
                    marked[join - p if join > p else p - join] = mark
                    if join + p < values:
                        marked[join + p] = mark


@micropython.viper
def _can_join(operand_list: object, spare: int, number: int, length: int) -> int:
    """1 if the spare cubes show each digit of a number of that length, else 0."""
    operands = ptr16(operand_list)
    while length:
        digit = number % 10 if length > 1 else number
        cube = 0
        while spare >> cube & 1 == 0 or operands[cube] & _NUMERATOR_MASK != digit:
            cube += 1
            if cube == _CUBES:
                return 0
        spare ^= 1 << cube
        number //= 10
        length -= 1
    return 1


@micropython.viper
def _search(stack_words: object, index_words: object, operand_list: object, allowance: int) -> int:
    """Search on for about `allowance` steps, trying ever more cubes. Once _FOUND, the goal in hand is a cube or a join.

    This is a depth-first search with the stack as its stack. It is one function because a call costs several steps.
    """
    stack = ptr32(stack_words)
    index = ptr32(index_words)
    operands = ptr16(operand_list)
    fractions = index[_FRACTIONS]
    max_denominator = _MAX_DENOMINATOR if fractions else 1
    frame = stack[_DEPTH]
    steps = stack[_STEPS]
    pause = steps + allowance
    status = _PAUSED
    while steps < pause:
        n = stack[frame + _NUMERATOR]
        d = stack[frame + _DENOMINATOR]
        spare = stack[frame + _SPARE]
        count = stack[frame + _COUNT]
        tried = stack[frame + _TRIED]
        at = stack[frame + _OPERAND]
        operation = stack[frame + _OPERATION]

        # A new goal is met if it has a digit for each cube, and the spare cubes show those digits.
        may_be_join = tried + operation == 0 and d == 1 and (count == 1 or n >= index[_POWERS + count - 1])
        if may_be_join and int(_can_join(operand_list, spare, n, count)):
            status = _FOUND
            break

        # Which operations are worth undoing. Workings with fractions are few, and each has a form that passes here.
        first = _ADD
        last = _DIVIDE_INTO
        if fractions and count > 3 and frame > _ROOT:
            if stack[frame - _FRAME + _OPERATION] <= _SUBTRACT:
                first = _MULTIPLY
            elif d > 1:
                last = _SUBTRACT

        # Go on through the operands until one leaves a goal x/y that the rest of the cubes may make. Start with the
        # subsets that leave three cubes, where one look in the filter settles most.
        subsets = index[_SUBSETS_UP_TO + (count >> 1)]
        rest = 0
        left = 0
        x = 0
        y = 0
        start = index[_SUBSETS_UP_TO + count - 4] if count > 4 else 0
        subset = 0
        while tried < subsets and steps < pause:
            subset = start + tried
            if subset >= subsets:
                subset -= subsets
            mask = index[_MASKS + subset]
            if mask & spare == mask and index[_CANONICAL + mask] == mask:
                size = 1 if subset < _CUBES else 2 if subset < _END_OF_PAIRS else 3
                left = count - size
                rest = index[_CANONICAL + (spare ^ mask)]
                limit = index[_POWERS + left]
                span = 2 << 3 * left
                wanted = index[_INSIDE + _ALL_MASKS * (left - 1) + rest] if left <= 3 else 1
                # When either half could be the operand, let it be the lower.
                if left == size and (size == 2 or (size == 3 and fractions == 0)):
                    wanted &= 0 - (1 << (mask & _BIT_OF_MASK))
                # Out of reach of a sum, a whole goal can only be a product.
                product = fractions == 0 and n >= limit << 1
                before = (_MULTIPLY if product else first) - 1
                final = _MULTIPLY if product else last
                if operation == 0:
                    at = index[_STARTS + subset]
                end = index[_STARTS + subset + 1]
                while wanted and at < end:
                    p = operands[at] & _NUMERATOR_MASK
                    q = operands[at] >> _NUMERATOR_BITS & _DENOMINATOR_MASK
                    u = n * q
                    v = p * d
                    if operation == 0:
                        operation = before
                    while operation < (final if p else _ADD):  # an operand of 0 says nothing more about the rest
                        operation += 1
                        steps += 1
                        y = d * q
                        if operation == _ADD:
                            x = u - v if u > v else v - u
                        elif operation == _SUBTRACT:
                            x = u + v
                        elif operation == _MULTIPLY:
                            x = u
                            y = v
                        elif operation == _DIVIDE:
                            x = n * p
                        else:
                            x = v
                            y = u
                        if x >= limit * y:
                            continue
                        if y > 1:
                            # Euclid's algorithm, given up once the denominator is sure to be too large.
                            common = y
                            over = x % y
                            while over * max_denominator >= y:
                                common, over = over, common % over
                            if over:
                                continue
                            x //= common
                            y //= common
                        if left > 3:
                            break
                        key = x * (limit + 1)
                        if index[(span >> 2) + ((key if y == 1 else key // y) & span - 1)] & wanted:
                            break
                    else:
                        operation = 0
                        at += 1
                        continue
                    break
                if operation:
                    break
            tried += 1

        steps += 4  # about what taking up a goal costs
        stack[frame + _TRIED] = tried
        stack[frame + _SUBSET] = subset
        stack[frame + _OPERAND] = at
        stack[frame + _OPERATION] = operation
        if operation:  # down to the new goal
            frame += _FRAME
            stack[frame + _NUMERATOR] = x
            stack[frame + _DENOMINATOR] = y
            stack[frame + _SPARE] = rest
            stack[frame + _COUNT] = left
        elif tried < subsets:  # out of steps
            break
        elif frame > _ROOT:  # back to the goal above
            frame -= _FRAME
            continue
        elif count < stack[_MOST]:  # again, with one more cube
            stack[frame + _COUNT] = count + 1
        else:
            status = _EXHAUSTED
            break
        stack[frame + _TRIED] = 0
        stack[frame + _OPERATION] = 0
    stack[_DEPTH] = frame
    stack[_STEPS] = steps
    return status


class Search:
    """The buffers that every search shares. They describe one hand at a time, and are refilled when it changes.

    Cubes are given as sorted ASCII digits.
    """

    def __init__(self) -> None:
        self.steps = 0  # operations undone so far, a measure of work that is the same on every interpreter
        self._listed = (b"", 0)
        self._operands = array("H", bytes(2 * _MAX_OPERANDS))
        self._index = index = array("i", bytes(4 * _INDEX_WORDS))
        masks = [1, 2, 4, 8, 16, 32]
        for start, end in ((0, _CUBES), (_CUBES, _END_OF_PAIRS)):
            masks += [mask | cube for mask in masks[start:end] for cube in masks[:_CUBES] if cube > mask]
        for subset, mask in enumerate(masks):
            index[_MASKS + subset] = mask
            index[_SUBSETS + mask] = subset
            _mark_inside(index, 1 + (subset >= _CUBES) + (subset >= _END_OF_PAIRS), mask)
        for k in range(_CUBES + 1):
            index[_STARTS + k] = k
            index[_POWERS + k] = 10**k
        index[_SUBSETS_UP_TO + 1] = _CUBES
        index[_SUBSETS_UP_TO + 2] = _END_OF_PAIRS
        index[_SUBSETS_UP_TO + 3] = _END_OF_TRIPLES

    def mark_joins(self, cubes: bytes, marks: memoryview, mark: int) -> None:
        """Set marks[value] to `mark` for some values that six sorted cubes are quickly seen to make."""
        self._load(cubes, 0)
        _mark_joins(marks, len(marks), mark, self._index, self._operands)

    def _load(self, cubes: bytes, fractions: int) -> bool:
        """Have the buffers describe these cubes, and say whether that took any work."""
        if self._listed == (cubes, fractions):
            return False
        self._index[_FRACTIONS] = fractions
        _list_operands(self._index, self._operands, cubes, len(cubes))
        self._listed = (cubes, fractions)
        return True

    def working(self, cubes: bytes, value: int) -> "Job[str]":
        """The simplest working of sorted cubes for a value from 0 to 1008."""
        for fractions in (0, 1):
            stack = yield from self._run(cubes, value, len(cubes), fractions)
            if stack:
                return write(self._postfix(stack))
            yield
        raise ValueError("these cubes cannot make %d" % value)

    def cubes_needed(self, cubes: bytes, value: int, most: int) -> "Job[int]":
        """The fewest cubes that make a value in whole steps, or 0 if it takes more than `most`."""
        stack = yield from self._run(cubes, value, most, 0)
        return stack[_ROOT + _COUNT] if stack else 0

    def _run(self, cubes: bytes, value: int, most: int, fractions: int) -> "Job[array[int] | None]":
        stack = _new_stack(value, 1, (1 << len(cubes)) - 1, most)
        while True:
            # Another job may have used the buffers since the last slice.
            allowance = _STEPS_AFTER_LISTING if self._load(cubes, fractions) else _SLICE_STEPS
            status = _search(stack, self._index, self._operands, allowance)
            if status != _PAUSED:
                self.steps += stack[_STEPS]
                return stack if status == _FOUND else None
            yield

    def _postfix(self, stack: "array[int]") -> list[str]:
        """The postfix of a finished stack, redoing each operation from the last goal back to the first."""
        frame = stack[_DEPTH]
        postfix = [str(stack[frame + _NUMERATOR])]
        while frame > _ROOT:
            frame -= _FRAME
            n, d, _, _, _, subset, at, operation = stack[frame : frame + _FRAME]
            operand = self._operands[at]
            p = operand & _NUMERATOR_MASK
            q = operand >> _NUMERATOR_BITS & _DENOMINATOR_MASK
            if subset < _CUBES or operand & _JOINED:
                side = [str(p)]
            else:
                inner = _new_stack(p, q, self._index[_MASKS + subset], 3)
                _search(inner, self._index, self._operands, _SLICE_STEPS)  # three cubes take far less than a slice
                side = self._postfix(inner)
            if operation == _ADD and n * q < p * d:
                postfix = side + postfix + ["-"]
            elif operation == _DIVIDE_INTO:
                postfix = side + postfix + ["/"]
            else:
                postfix += side
                postfix.append(_SIGNS[operation])
        return postfix


def _new_stack(numerator: int, denominator: int, spare: int, most: int) -> "array[int]":
    stack = array("i", _EMPTY_STACK)
    stack[_DEPTH] = _ROOT
    stack[_MOST] = most
    stack[_ROOT + _NUMERATOR] = numerator
    stack[_ROOT + _DENOMINATOR] = denominator
    stack[_ROOT + _SPARE] = spare
    stack[_ROOT + _COUNT] = 2  # a lone cube is not a working
    return stack
