"""The exact value of an expression, and how to show it. Fractions are worked here, and irrational values in `surds`."""

from reckoner.engine.expression import Refusal, parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job
    from reckoner.engine.surds import Recipe

MAX_ROOTS = 6
MAX_TEXT = 10


class Number:
    """A fraction in its lowest terms; or an irrational value's recipe, with a fraction of the same sign close to it."""

    def __init__(self, top: int, bottom: int = 1, recipe: "Recipe | None" = None) -> None:
        self.top = top
        self.bottom = bottom
        self.recipe = recipe or [(top, bottom)]
        self.roots = self.recipe.count("r")

    def __str__(self) -> str:
        """The value in full if it fits in MAX_TEXT characters, else roughly."""
        if not self.roots and abs(self.top) + self.bottom < 10_000_000_000:
            text = str(self.top) if self.bottom == 1 else "%d/%d" % (self.top, self.bottom)
            if len(text) <= MAX_TEXT:
                return text.replace("-", "−")
        return self.roughly()

    def roughly(self) -> str:
        """Such as ~1.41, ~0.00123, ~123457 or ~1.23e15."""
        top, bottom = abs(self.top), self.bottom
        power = 0  # of the first digit
        while top >= bottom * 10:
            bottom *= 10
            power += 1
        while 0 < top < bottom:
            top *= 10
            power -= 1
        places = max(2, 2 - power) if power < 4 else 0
        plain = -4 <= power < 7
        after_first = places + power if plain else 1 + (power > -10)
        digits = str((top * 10**after_first * 2 + bottom) // (2 * bottom))
        if plain:
            digits = "0" * (places + 1 - len(digits)) + digits
            text = digits[:-places] + "." + digits[-places:] if places else digits
        else:
            power += len(digits) - 1 - after_first  # 9.995 rounds up to 10.00
            text = "%s.%se%d" % (digits[0], digits[1 : 1 + after_first], power)
        return (("~-" if self.top < 0 else "~") + text).replace("-", "−")


def preview(symbols: str) -> "Job[str]":
    """The value of one finished expression, for the editor to show."""
    return str((yield from evaluate(parse(symbols)))[0])


def evaluate(postfix: list[str], zero_sweeps: bool = True) -> "Job[list[Number]]":
    """The value of each expression in a postfix. They share one allowance of irrational roots."""
    if "r" in postfix:
        from reckoner.engine import surds  # which Dandelion does without
    stack: list[Recipe] = []
    roots = 0

    def is_zero(recipe: "Recipe") -> "Job[bool]":
        last = recipe[-1]
        return not last[0] if isinstance(last, tuple) else (yield from surds.is_zero(recipe))

    for count, token in enumerate(postfix):
        if count & 7 == 7:
            yield
        if token.isdigit():
            stack.append([(int(token), 1)])
        elif token == "r":
            stack[-1] = yield from surds.square_root_of(stack[-1])
            roots += len(stack[-1]) > 1
            if roots > MAX_ROOTS:
                raise Refusal("Too many roots")
        else:
            right, left = stack.pop(), stack.pop()
            if token == "/" and (yield from is_zero(right)):
                raise Refusal("You can't divide by 0", False)
            if not zero_sweeps and token in "*/" and ((yield from is_zero(left)) or (yield from is_zero(right))):
                raise Refusal("Our rule: no × or ÷ with 0")
            stack.append(_combine(left, token, right))
    numbers = []
    for recipe in stack:
        last = recipe[-1]
        if isinstance(last, tuple):
            numbers.append(Number(*(last if last[1] == 1 else (yield from nearest(last[0], last[1], last[1])))))
        else:
            numbers.append(Number(*(yield from surds.settle(recipe))))
    return numbers


def compare(left: Number, right: Number) -> "Job[int]":
    """1 if left is more, -1 if it is less, and 0 if the two are exactly equal."""
    if left.recipe == right.recipe:  # a call is often one side, typed again
        return 0
    if left.roots or right.roots:
        from reckoner.engine.surds import estimate

        difference = (yield from estimate(left.recipe + right.recipe + ["-"]))[0]
    else:
        difference = left.top * right.bottom - right.top * left.bottom
    return (difference > 0) - (difference < 0)


def _combine(left: "Recipe", operation: str, right: "Recipe") -> "Recipe":
    """Two fractions make a fraction. Anything else is put off until its value is needed."""
    a, b = left[-1], right[-1]
    if isinstance(a, str) or isinstance(b, str):
        return left + right + [operation]
    if operation == "*":
        return [(a[0] * b[0], a[1] * b[1])]
    if operation == "/":
        return [(a[0] * b[1] * (-1 if b[0] < 0 else 1), a[1] * abs(b[0]))]
    return [(a[0] * b[1] + (b[0] if operation == "+" else -b[0]) * a[1], a[1] * b[1])]


def nearest(top: int, bottom: int, limit: int) -> "Job[tuple[int, int]]":
    """The last convergent of a continued fraction with a denominator of at most `limit`."""
    old_top, old_bottom, new_top, new_bottom = 0, 1, 1, 0
    count = 0
    while bottom:
        whole, rest = divmod(top, bottom)
        if whole * new_bottom + old_bottom > limit:
            break
        top, bottom = bottom, rest
        old_top, new_top = new_top, whole * new_top + old_top
        old_bottom, new_bottom = new_bottom, whole * new_bottom + old_bottom
        count += 1
        if not count & 7:
            yield
    return new_top, new_bottom
