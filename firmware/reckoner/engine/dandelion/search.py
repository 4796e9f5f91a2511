"""Find the working with the fewest cubes, by searching down from its value.

A *goal* is a number that some of the spare cubes must make. Unless the cubes join to spell it, it is an *operand* (a
value of one, two or three cubes) combined with the rest, so undoing each operation with each operand gives a smaller
goal. A *filter* of everything that up to three cubes make turns most of those away at once. No step is negative.

A set of cubes is a mask with one bit a cube. Where cubes show the same digit, only *canonical* masks are used, which
hold the first of them, so that no work is done twice.

Why nothing overflows: call n + d the height of n/d. A cube's height is at most 10 and a join of k cubes' at most
10**k, and an operation at most multiplies two heights, even unreduced. A search starts at a height of at most 1009,
so a goal left to k of six cubes has one of at most 1009 * 10**(6 - k). It is multiplied by 1.7 * 10**k at most, which
stays below 1.8e9.
"""

from array import array

from reckoner.engine.dandelion.rules import STANDARD
from reckoner.engine.expression import write
from reckoner.viper import const, micropython, ptr8, ptr32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from reckoner.engine.dandelion.rules import Rules
    from reckoner.engine.jobs import Job

    Listing: TypeAlias = tuple[bytes, Rules, int, int]  # the cubes, the rules, the mode and _ONE_TRIPLE

_CUBES = const(6)
_ALL_MASKS = const(1 << _CUBES)
_ASCII_ZERO = const(48)
_DIGITS = ("0", "1", "2", "3", "4", "5", "6", "7", "8", "9")  # MicroPython is slow to make a string
_PAIRS = const(15)
_TRIPLES = const(20)

# The operations are bits, in the order in which they are undone: how a goal comes from the rest and an operand.
_ADD = const(1)
_SUBTRACT_FROM = const(_ADD << 1)  # operand - rest
_SUBTRACT = const(_ADD << 2)
_MULTIPLY = const(_ADD << 3)
_DIVIDE = const(_ADD << 4)
_DIVIDE_INTO = const(_ADD << 5)  # operand / rest
_JOIN = const(_ADD << 6)
_SUMS = const(_ADD | _SUBTRACT_FROM | _SUBTRACT)
_DIVISIONS = const(_DIVIDE | _DIVIDE_INTO)
_OPERATIONS_OF = {"": 0, "+": _ADD, "-": _SUBTRACT_FROM | _SUBTRACT, "*": _MULTIPLY, "/": _DIVISIONS}

# A search's *mode* is which steps it takes.
_WHOLE_STEPS = const(0)
_LIKELY_FRACTIONS = const(1)  # those that some hand needs when there is no house rule
_ANY_FRACTIONS = const(2)
_LIKELY_DENOMINATOR = const(99)

# An operand is a word: from the top, its numerator, its denominator and its last operation. It also has a bit of the
# required sign if it can be made with that. A test checks that every hand's operands fit.
_DENOMINATOR_SHIFT = const(7)
_DENOMINATOR_MASK = const(127)
_NUMERATOR_SHIFT = const(2 * _DENOMINATOR_SHIFT)
_WHOLE = const(1 << _DENOMINATOR_SHIFT)
_NOT_WHOLE = const(_DENOMINATOR_MASK - 1 << _DENOMINATOR_SHIFT)
_MAX_OPERANDS = const(1040)

# For k cubes, the filter has a *span* of 2 * 8**k words, from word span // 4. A value v has the word v * (span + 1),
# rounded down and wrapped round, which for a whole number is word v. It has a bit for each set that may make v.
_FILTER_WORDS = const((2 << 3 * 3) * 5 // 4)
_BIT_OF_MASK = const(31)  # sets of one size differ in their first five cubes, which therefore choose the bit
_LISTED = const(1)  # a bit that no pair or triple has: this whole value is an operand of the set being listed

# The index holds the rules in force, and small tables.
_MODE = const(0)
_FORBIDDEN = const(1)  # operations
_REQUIRED = const(2)  # operations, any one of which will do
_POWERS = const(3)  # + k: 10**k
_SHOWING = const(_POWERS + _CUBES + 1)  # + digit: the mask of the cubes that show it
_ORDER_FOR = const(_SHOWING + 10)  # + k: where the order for a goal of k cubes starts
# An *order* is a list of masks whose operands are to be tried, ended by a 0. An operand needs no more than half the
# cubes. Those that leave three come first, since one look in the filter settles most of them.
_ORDER_FOR_SIX = const(_ORDER_FOR + _CUBES + 1)  # the triples, and then
_ORDER_FOR_FOUR = const(_ORDER_FOR_SIX + _TRIPLES)  # the single cubes and the pairs
_ORDER_FOR_FIVE = const(_ORDER_FOR_FOUR + _CUBES + _PAIRS + 1)  # the pairs, and then
_ORDER_FOR_FEWER = const(_ORDER_FOR_FIVE + _PAIRS)  # the single cubes
_EMPTY_ORDER = const(_ORDER_FOR_FEWER + _CUBES)
# There is no room to list the fractions of every triple. This order names the one, if any, whose fractions are listed.
_ONE_TRIPLE = const(_EMPTY_ORDER + 1)
# Each of these has a word for every mask.
_CANONICAL = const(_ONE_TRIPLE + 2)  # the canonical mask with the same digits
_STARTS = const(_CANONICAL + _ALL_MASKS)  # where its operands start
_ENDS = const(_STARTS + _ALL_MASKS)
_SIZES = const(_ENDS + _ALL_MASKS)  # how many cubes it has
_HEIGHTS = const(_SIZES + _ALL_MASKS)  # a bound on the height of what they make
_INSIDE = const(_HEIGHTS + _ALL_MASKS)  # + _ALL_MASKS * (k - 1): the filter bits of its sets of k cubes
_INDEX_WORDS = const(_INSIDE + 3 * _ALL_MASKS)

# A stack is a header, and then a frame for each goal from the first to the one in hand.
_DEPTH = const(0)  # where the frame in hand starts
_MOST = const(1)  # the most cubes to try
_STEPS = const(2)
_ROOT = const(3)
_NUMERATOR = const(0)
_DENOMINATOR = const(1)
_SPARE = const(2)
_COUNT = const(3)  # exactly how many of the spare cubes are to make the goal
_OWED = const(4)  # the required operations, until one is used
_PLACE = const(5)  # in the order, of the next mask to try; 0 for a new goal
_NEXT = const(6)  # the operand after the one in hand
_END = const(7)  # of that mask's operands
_LIMIT = const(8)  # what the rest of the cubes make is less than this
_WANTED = const(9)  # the filter bits of the sets that may be the rest
_PENDING = const(10)  # the operations still to be undone with the operand in hand
_OPERATION = const(11)  # the one that led to the next frame
_FRAME = const(12)
_EMPTY_STACK = bytes(4 * (_ROOT + (_CUBES + 1) * _FRAME))

# Work is counted in steps, each about a microsecond of the Pico's time.
_GOAL_STEPS = const(8)
_MASK_STEPS = const(4)
_OPERATION_STEPS = const(4)
_SLICE_STEPS = const(6000)
_STEPS_AFTER_LISTING = const(500)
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
def _list_operands(size: int, cubes: object, index_words: object, filter_words: object, operand_words: object):  # type: ignore[no-untyped-def]
    """Fill the buffers for a hand of `size` cubes, given as sorted ASCII digits."""
    digits = ptr8(cubes)
    index = ptr32(index_words)
    made = ptr32(filter_words)
    operands = ptr32(operand_words)
    mode = index[_MODE]
    forbidden = index[_FORBIDDEN]
    required = index[_REQUIRED]
    only_sums = 1 if forbidden == _JOIN | _MULTIPLY and not mode else 0  # nothing else makes a value grow
    at = _FILTER_WORDS
    while at:
        at -= 4
        made[at] = made[at + 1] = made[at + 2] = made[at + 3] = 0
    for digit in range(10):
        index[_SHOWING + digit] = 0

    repeats = 0  # the cubes that show the same digit as the one before
    end = 0
    for cube in range(size):
        digit = digits[cube] - _ASCII_ZERO
        newest = 1 << cube
        if index[_SHOWING + digit]:
            repeats |= newest
        index[_SHOWING + digit] |= newest
        # A mask comes after all those inside it.
        for mask in range(newest, newest << 1):
            misplaced = mask & repeats & ~(mask << 1)
            index[_CANONICAL + mask] = index[_CANONICAL + mask - (misplaced >> 1)] if misplaced else mask
            height = index[_HEIGHTS + mask - newest]
            index[_HEIGHTS + mask] = height + digit if only_sums else height * (digit + 1 if forbidden & _JOIN else 10)
            index[_STARTS + mask] = index[_ENDS + mask] = top = first = end
            count = index[_SIZES + mask]
            if misplaced or count > 3:
                continue

            # Past the end of the list, combine each cube with each operand p/q of the others.
            if count == 1:
                operands[top] = digit << _NUMERATOR_SHIFT | _WHOLE | (_JOIN if digit and not forbidden & _JOIN else 0)
                top += 1
            untaken = mask
            while untaken:
                others = mask ^ untaken & 0 - untaken
                c = digits[index[_SIZES + (mask ^ others) - 1]] - _ASCII_ZERO  # the cubes before it give its place
                untaken &= others
                at = index[_STARTS + others]
                stop = index[_ENDS + others]
                while at < stop:
                    word = operands[at]
                    at += 1
                    p = word >> _NUMERATOR_SHIFT
                    q = word >> _DENOMINATOR_SHIFT & _DENOMINATOR_MASK
                    v = c * q
                    over_q = q << _DENOMINATOR_SHIFT | word & required
                    operands[top] = p + v << _NUMERATOR_SHIFT | over_q | _ADD
                    operands[top + 1] = p * c << _NUMERATOR_SHIFT | over_q | _MULTIPLY
                    operands[top + 2] = (p - v if p > v else v - p) << _NUMERATOR_SHIFT | over_q | _SUBTRACT
                    top += 3
                    if v and (mode or not p % v):
                        operands[top] = p << _NUMERATOR_SHIFT | v << _DENOMINATOR_SHIFT | word & required | _DIVIDE
                        top += 1
                    if p and (mode or (p < v and not v % p) or not v):
                        operands[top] = v << _NUMERATOR_SHIFT | p << _DENOMINATOR_SHIFT | word & required | _DIVIDE_INTO
                        top += 1
                    if word & _JOIN:
                        operands[top] = p * 10 + c << _NUMERATOR_SHIFT | _WHOLE | _JOIN
                        top += 1

            # Enter the results in the filter, and keep those that are new.
            span = 2 << 3 * count
            base = span >> 2
            bit = 1 << (mask & _BIT_OF_MASK)
            listed = _LISTED if mode and count > 1 else bit  # a fraction may have set the bit in a whole value's word
            at = first
            while at < top:
                word = operands[at]
                at += 1
                if word & (forbidden | _NOT_WHOLE):
                    if word & forbidden:
                        continue
                    p = word >> _NUMERATOR_SHIFT
                    q = word >> _DENOMINATOR_SHIFT & _DENOMINATOR_MASK
                    if p % q:
                        made[base + (p * (span + 1) // q & span - 1)] |= bit
                        if word & _DIVIDE if count == 2 else mask == index[_ONE_TRIPLE]:
                            operands[end] = word
                            end += 1
                        continue
                    word = p // q << _NUMERATOR_SHIFT | _WHOLE | word & _WHOLE - 1
                slot = base + (word >> _NUMERATOR_SHIFT)
                seen = made[slot]
                if not seen & listed:
                    made[slot] = seen | bit | listed
                    operands[end] = word
                    end += 1
                elif word & required:
                    same = first
                    while (operands[same] ^ word) >> _DENOMINATOR_SHIFT:
                        same += 1
                    operands[same] |= word & required
            index[_ENDS + mask] = end
            for at in range(first, end if listed ^ bit else 0):
                made[base + (operands[at] >> _NUMERATOR_SHIFT)] &= ~_LISTED


@micropython.viper
def _mark_joins(values: int, mark: int, marks: object, index_words: object, operand_words: object):  # type: ignore[no-untyped-def]
    """Mark each value that is a join of three cubes, plus or minus an operand made of the other three."""
    marked = ptr8(marks)
    index = ptr32(index_words)
    operands = ptr32(operand_words)
    for place in range(_ORDER_FOR_SIX, _ORDER_FOR_FOUR):
        mask = index[place]
        others = index[_CANONICAL + (_ALL_MASKS - 1 ^ mask)]
        for at in range(index[_STARTS + mask], index[_ENDS + mask]):
            if operands[at] & _JOIN:
                join = operands[at] >> _NUMERATOR_SHIFT
                for other in range(index[_STARTS + others], index[_ENDS + others]):
                    p = operands[other] >> _NUMERATOR_SHIFT
                    marked[join - p if join > p else p - join] = mark
                    if join + p < values:
                        marked[join + p] = mark


@micropython.viper
def _search(steps: int, stack_words: object, index_words: object, filter_words: object, operand_words: object) -> int:
    """Search on for about `steps`, trying ever more cubes. Once _FOUND, the goal in hand is a cube or a join.

    This is a depth-first search. It is one function because a call costs as much as trying several operands.
    """
    stack = ptr32(stack_words)
    index = ptr32(index_words)
    made = ptr32(filter_words)
    operands = ptr32(operand_words)
    mode = index[_MODE]
    frame = stack[_DEPTH]
    stack[_STEPS] += steps
    status = _PAUSED
    while steps > 0:
        steps -= _GOAL_STEPS
        n = stack[frame + _NUMERATOR]
        d = stack[frame + _DENOMINATOR]
        spare = stack[frame + _SPARE]
        count = stack[frame + _COUNT]
        owed = stack[frame + _OWED]
        place = stack[frame + _PLACE]
        allowed = ~index[_FORBIDDEN]

        if not place:
            # A new goal is met if it has a digit for each cube, and the spare cubes show those digits.
            if not (owed or d - 1) and (count == 1 or (allowed & _JOIN and n >= index[_POWERS + count - 1])):
                x = n
                rest = spare
                left = count
                while left:
                    showing = index[_SHOWING + x % 10] & rest
                    if not showing:
                        break
                    rest ^= showing & 0 - showing
                    x //= 10
                    left -= 1
                if not left | x:
                    status = _FOUND
                    break
            # In 0 * (a + b) only the 0 can be a goal, so the operand is the larger side.
            place = _ORDER_FOR_FOUR if not n and count == 3 else index[_ORDER_FOR + count]

        # Workings with fractions are few, and with no house rule each has a form that passes here.
        allowed &= _JOIN - 1
        if mode == _LIKELY_FRACTIONS and count > 3 and frame > _ROOT:
            if stack[frame - _FRAME + _OPERATION] & _SUMS:
                allowed &= ~_SUMS
            elif d > 1:
                allowed &= _SUMS

        # Go on through the operands p/q until one leaves a goal x/y that the `rest` of the cubes may make.
        below = frame + _FRAME
        rest = stack[below + _SPARE]
        left = stack[below + _COUNT]
        at = stack[frame + _NEXT]
        end = stack[frame + _END]
        limit = stack[frame + _LIMIT]
        wanted = stack[frame + _WANTED]
        pending = stack[frame + _PENDING]
        operation = 0
        while steps > 0:
            if not pending:
                if not end - at:
                    while index[place] & ~spare:
                        place += 1
                    mask = index[place]
                    if not mask:
                        break
                    place += 1
                    size = index[_SIZES + mask]
                    left = count - size
                    rest = index[_CANONICAL + (spare ^ mask)]
                    wanted = index[_INSIDE + _ALL_MASKS * (left - 1) + rest] if left <= 3 else 1
                    # When either half could be the operand, let it be the lower.
                    if left == size and n and (size == 2 or (size == 3 and not mode)):
                        wanted &= 0 - (1 << (mask & _BIT_OF_MASK))
                        if not wanted:
                            continue
                    limit = index[_POWERS + left]
                    if index[_HEIGHTS + rest] < limit:
                        limit = index[_HEIGHTS + rest]
                    at = index[_STARTS + mask]
                    end = index[_ENDS + mask]
                    steps -= _MASK_STEPS + end - at
                if left <= 3 and n and not mode:
                    # Most of the time goes here: pass over the operands that leave nothing in the filter.
                    last = (2 << 3 * left) - 1
                    base = last + 1 >> 2
                    while end - at:
                        x = n
                        y = operands[at] >> _NUMERATOR_SHIFT
                        if x < y:
                            x, y = y, x
                        if x - y < limit:
                            if (made[base + x - y] | made[base + (x + y & last)]) & wanted:
                                break
                            if y and x * y < limit and made[base + x * y] & wanted:
                                break
                        if x < limit * y and not x % y and made[base + x // y] & wanted:
                            break
                        at += 1
                if not end - at:
                    continue
                pending = allowed
                at += 1

            steps -= _OPERATION_STEPS
            trying = pending & 0 - pending
            pending ^= trying
            word = operands[at - 1]
            p = word >> _NUMERATOR_SHIFT
            q = word >> _DENOMINATOR_SHIFT & _DENOMINATOR_MASK
            u = n * q
            v = p * d
            if trying & _SUMS:
                x = u + v if trying & _SUBTRACT else u - v if trying & _ADD else v - u
                y = d * q
            elif trying & _MULTIPLY:
                x = u
                y = v if u else 1
            elif not p:
                continue
            elif trying & _DIVIDE:
                x = n * p
                y = d * q
            else:
                x = v
                y = u
            if x < 0 or x >= limit * y:
                continue
            span = 2 << 3 * left
            if left <= 3 and not made[(span >> 2) + (x * (span + 1) // y & span - 1)] & wanted:
                continue
            if y - 1:
                # Euclid's algorithm, given up once the denominator is sure to be too large.
                largest = 1 if not mode else _LIKELY_DENOMINATOR if mode == _LIKELY_FRACTIONS else limit
                common = y
                over = x % y
                while over * largest >= y:
                    common, over = over, common % over
                if over:
                    continue
                x //= common
                y //= common
            operation = trying
            stack[below + _NUMERATOR] = x
            stack[below + _DENOMINATOR] = y
            stack[below + _OWED] = 0 if (word | operation) & owed else owed
            break

        stack[frame + _PLACE] = place
        stack[frame + _NEXT] = at
        stack[frame + _END] = end
        stack[frame + _LIMIT] = limit
        stack[frame + _WANTED] = wanted
        stack[frame + _PENDING] = pending
        stack[frame + _OPERATION] = operation
        stack[below + _SPARE] = rest
        stack[below + _COUNT] = left
        if operation:  # down to the new goal
            frame = below
        elif steps <= 0:
            break
        elif frame > _ROOT:  # back to the goal above
            frame -= _FRAME
            continue
        elif count < stack[_MOST]:  # again, with one more cube
            stack[frame + _COUNT] = count + 1
        else:
            status = _EXHAUSTED
            break
        stack[frame + _PLACE] = 0  # the last goal in this frame left nothing pending
    stack[_DEPTH] = frame
    stack[_STEPS] -= steps
    return status


class Search:
    """The buffers that every search shares. They describe one hand at a time, and are refilled when it changes.

    Cubes are given as sorted ASCII digits, and a value is from 0 to 1008.
    """

    def __init__(self) -> None:
        self.steps = 0  # a measure of the work done so far that is the same on every interpreter
        self._listed = (b"", STANDARD, 0, 0)
        # Made of zero bytes, these would need twice the room for a moment. The first two are filled before use.
        self._filter = array("i", range(_FILTER_WORDS))
        self._operands = array("i", range(_MAX_OPERANDS))
        self._index = index = array("i", range(_INDEX_WORDS))
        for at in range(_INDEX_WORDS):
            index[at] = 0
        singles = [1 << cube for cube in range(_CUBES)]
        pairs = [mask | cube for mask in singles for cube in singles if cube > mask]
        triples = [mask | cube for mask in pairs for cube in singles if cube > mask]
        orders = [0, _EMPTY_ORDER, _ORDER_FOR_FEWER, _ORDER_FOR_FEWER, _ORDER_FOR_FOUR, _ORDER_FOR_FIVE, _ORDER_FOR_SIX]
        index[_ORDER_FOR:_EMPTY_ORDER] = array("i", orders + triples + singles + pairs + [0] + pairs + singles)
        index[_POWERS:_SHOWING] = array("i", [10**k for k in range(_CUBES + 1)])
        index[_HEIGHTS] = 1
        for mask in range(1, _ALL_MASKS):
            index[_SIZES + mask] = size = index[_SIZES + (mask >> 1)] + (mask & 1)
            if size <= 3:
                _mark_inside(index, size, mask)

    def mark_joins(self, cubes: bytes, marks: memoryview, mark: int) -> None:
        """Set marks[value] to `mark` for some values that six cubes are quickly seen to make."""
        self._load((cubes, STANDARD, _WHOLE_STEPS, 0))
        _mark_joins(len(marks), mark, marks, self._index, self._operands)

    def working(self, cubes: bytes, value: int, rules: "Rules" = STANDARD) -> "Job[str]":
        """The simplest working, or "" if there is none. It may have fractions only if the rules restrict nothing."""
        stack = yield from self._run((cubes, rules, _WHOLE_STEPS, 0), value, len(cubes))
        if not (stack or rules.restricts):
            yield
            stack = yield from self._run((cubes, rules, _LIKELY_FRACTIONS, 0), value, len(cubes))
        if not stack:
            return ""
        return str(value) if stack[_DEPTH] == _ROOT else write(self._postfix(stack))

    def cubes_needed(self, cubes: bytes, value: int, most: int, rules: "Rules" = STANDARD) -> "Job[int]":
        """The fewest cubes that make a value in whole steps, or 0 if it takes more than `most`."""
        stack = yield from self._run((cubes, rules, _WHOLE_STEPS, 0), value, most)
        return stack[_ROOT + _COUNT] if stack else 0

    def makes(self, cubes: bytes, value: int, rules: "Rules") -> "Job[bool]":
        """Whether any working with no negative step makes a value, whatever fractions it takes."""
        listings = [(cubes, rules, _WHOLE_STEPS, 0), (cubes, rules, _ANY_FRACTIONS, 0)]
        if len(cubes) == _CUBES:
            listings += [(cubes, rules, _ANY_FRACTIONS, mask) for mask in self._index[_ORDER_FOR_SIX:_ORDER_FOR_FOUR]]
        for listing in listings:
            if (yield from self._run(listing, value, len(cubes))):
                return True
            yield
        return False

    def _load(self, listing: "Listing") -> bool:
        """Have the buffers hold a listing, and say whether that took any work."""
        if self._listed == listing:
            return False
        index = self._index
        cubes, rules, index[_MODE], index[_ONE_TRIPLE] = self._listed = listing
        index[_FORBIDDEN] = _OPERATIONS_OF[rules.without] | _JOIN * rules.no_joins
        index[_REQUIRED] = _OPERATIONS_OF[rules.must_use]
        _list_operands(len(cubes), cubes, index, self._filter, self._operands)
        return True

    def _run(self, listing: "Listing", value: int, most: int) -> "Job[array[int] | None]":
        cubes, rules, _, triple = listing
        fewest = len(cubes) if rules.all_cubes or triple else 2  # a lone cube is not a working
        stack = _new_stack(value, 1, (1 << len(cubes)) - 1, fewest, most, _OPERATIONS_OF[rules.must_use])
        if triple:
            stack[_ROOT + _PLACE] = _ONE_TRIPLE
        while fewest <= most:
            # Another job may have used the buffers since the last slice.
            steps = _STEPS_AFTER_LISTING if self._load(listing) else _SLICE_STEPS
            status = _search(steps, stack, self._index, self._filter, self._operands)
            if status != _PAUSED:
                self.steps += stack[_STEPS]
                return stack if status == _FOUND else None
            yield
        return None

    def _postfix(self, stack: "array[int]") -> list[str]:
        """The postfix of a finished search, redoing each operation from the last goal back to the first."""
        frame = stack[_DEPTH]
        number = stack[frame + _NUMERATOR]
        postfix = [_DIGITS[number] if number < 10 else str(number)]
        while frame > _ROOT:
            below = frame
            frame -= _FRAME
            word = self._operands[stack[frame + _NEXT] - 1]
            size = stack[frame + _COUNT] - stack[below + _COUNT]
            owed = word & stack[frame + _OWED]
            if size == 1:
                operand = [_DIGITS[word >> _NUMERATOR_SHIFT]]
            elif word & _JOIN and not owed:
                operand = [str(word >> _NUMERATOR_SHIFT)]
            else:
                mask = self._index[_CANONICAL + (stack[frame + _SPARE] ^ stack[below + _SPARE])]
                denominator = word >> _DENOMINATOR_SHIFT & _DENOMINATOR_MASK
                inner = _new_stack(
                    word >> _NUMERATOR_SHIFT, denominator, mask, size, size, owed and stack[frame + _OWED]
                )
                _search(_SLICE_STEPS, inner, self._index, self._filter, self._operands)  # three cubes take far less
                operand = self._postfix(inner)
            operation = stack[frame + _OPERATION]
            postfix = operand + postfix if operation & (_SUBTRACT_FROM | _DIVIDE_INTO) else postfix + operand
            postfix.append(
                "+" if operation == _ADD else "-" if operation & _SUMS else "/" if operation & _DIVISIONS else "*"
            )
        return postfix


def _new_stack(numerator: int, denominator: int, spare: int, fewest: int, most: int, owed: int) -> "array[int]":
    stack = array("i", _EMPTY_STACK)
    stack[_DEPTH] = _ROOT
    stack[_MOST] = most
    stack[_ROOT + _NUMERATOR] = numerator
    stack[_ROOT + _DENOMINATOR] = denominator
    stack[_ROOT + _SPARE] = spare
    stack[_ROOT + _COUNT] = fewest
    stack[_ROOT + _OWED] = owed
    return stack
