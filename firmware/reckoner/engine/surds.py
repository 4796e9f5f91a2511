"""The exact sign of a value made with square roots, and whether it is rational, using whole numbers only.

A *recipe* is a postfix of fractions, as (top, bottom) pairs, and operations. It has at most six roots, and never
divides by zero or takes the root of anything but a positive. Its value is worked as top / bottom with no division,
since sqrt(a/b) = sqrt(a*b) / |b|.

Balls of rising precision show the sign of any value that is not zero. Only algebra can show a zero, so when the
top's ball keeps holding zero the top is multiplied out and its roots are removed one at a time.

A *polynomial* maps products of roots to whole coefficients. A product is a number with four bits for the power of
each root, the first root lowest, so that adding two products multiplies them.
"""

from reckoner.engine.balls import bits, plus, root, square_root, sure_sign, times, whole
from reckoner.engine.exact import nearest
from reckoner.engine.expression import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from reckoner.engine.balls import Ball
    from reckoner.engine.jobs import Job

    Ratio: TypeAlias = tuple[int, int]
    Recipe: TypeAlias = list[Ratio | str]
    Polynomial: TypeAlias = dict[int, int]
    Roots: TypeAlias = list[tuple[Ball, int]]  # each root, and the sure sign of the bottom that was under it


def is_zero(recipe: "Recipe") -> "Job[bool]":
    """A recipe that proves to be zero is replaced by 0, so that it is never proved twice."""
    if recipe[-1] == "r" or (yield from estimate(recipe))[0]:  # only irrational roots get into a recipe
        return False
    recipe[:] = [(0, 1)]
    return True


def square_root_of(recipe: "Recipe") -> "Job[Recipe]":
    if recipe[-1] == "r":
        return recipe + ["r"]  # already known to be positive and irrational
    top, bottom, irrational = yield from settle(recipe)
    if top < 0:
        raise Refusal("No √ of a number below 0", False)
    if irrational:
        return irrational + ["r"]
    found = square_root(top * bottom)
    return [(found, bottom)] if found * found == top * bottom else [(top, bottom), "r"]


def settle(recipe: "Recipe") -> "Job[tuple[int, int, Recipe | None]]":
    """The value in its lowest terms if it is rational, as that of √2×√8 is. Else a close fraction, and the recipe."""
    last = recipe[-1]
    top, bottom, limit = (last[0], last[1], last[1]) if isinstance(last, tuple) else (yield from estimate(recipe, True))
    # The estimate is so close that only one fraction can be the value, and it is a convergent (Legendre).
    guess = yield from nearest(top, bottom, limit)
    if isinstance(last, tuple) or not top:
        return guess[0], guess[1], None
    close = abs(top * guess[1] - guess[0] * bottom) * limit * limit * 1_000_000 <= bottom * guess[1]
    if close and not (yield from estimate(recipe + [guess, "-"]))[0]:
        return guess[0], guess[1], None
    return top, bottom, recipe


def estimate(recipe: "Recipe", sharp: bool = False) -> "Job[tuple[int, int, int]]":
    """(top, bottom, limit), where top has exactly the value's sign and bottom is positive.

    If `sharp`, top / bottom is within a millionth part of the value, and within a millionth of 1 / limit**2.
    If the value is rational, its denominator divides the bottom part, and so is at most limit.
    """
    shift = 48
    while True:
        top, bottom, roots = yield from _work(recipe, shift)
        if not sure_sign(top):
            # Near misses are cheaper to show by precision than by algebra, so they get their chance first.
            if shift >= 3 * bits(top[3]) + 16 and (yield from _proves_zero(recipe, roots)):
                return 0, 1, 1
        elif sure_sign(bottom):
            above, below = abs(top[0]) << shift - top[2], abs(bottom[0]) << shift - bottom[2]
            sharpness = bottom[3] * bottom[3] * (above // below + 1) << 22 if sharp else 1
            if top[1] * sharpness < abs(top[0]) and bottom[1] * sharpness < abs(bottom[0]):
                return above * sure_sign(top) * sure_sign(bottom), below, bottom[3]
        shift = max(2 * shift, 3 * bits(top[3] + bottom[3]) + 32)


def _work(recipe: "Recipe", shift: int) -> "Job[tuple[Ball, Ball, Roots]]":
    """The top and the bottom, to `shift` binary places."""
    stack: list[tuple[Ball, Ball]] = []
    roots: Roots = []
    for step in recipe:
        if isinstance(step, tuple):
            stack.append((whole(step[0]), whole(step[1])))
            continue
        yield
        top, bottom = stack.pop()
        if step == "r":
            top = root(times(top, bottom), shift)
            roots.append((top, sure_sign(bottom)))
            bottom = abs(bottom[0]), bottom[1], bottom[2], bottom[3]
        else:
            left_top, left_bottom = stack.pop()
            if step == "/":
                top, bottom = bottom, top
            if step in "*/":
                top = times(left_top, top)
            else:
                top = plus(times(left_top, bottom), times(top, left_bottom), 1 if step == "+" else -1)
            bottom = times(left_bottom, bottom)
        stack.append((top, bottom))
    yield
    return stack[0][0], stack[0][1], roots


def _proves_zero(recipe: "Recipe", roots: "Roots") -> "Job[bool]":
    """True only for a zero. A zero can fail to be proved only while the roots' balls are too wide."""
    if not all(sign for _, sign in roots):
        return False
    top, squares = yield from _multiply_out(recipe, roots)
    must_be_zero = [(top, len(roots))]
    while must_be_zero:
        polynomial, count = must_be_zero.pop()
        if not polynomial:
            continue
        if not count:
            return False
        # Write it as a + b*r, where r is its last root.
        count -= 1
        last = 1 << 4 * count
        a = {product: factor for product, factor in polynomial.items() if product < last}
        b = {product - last: factor for product, factor in polynomial.items() if product >= last}
        a_value = yield from _value(a, roots)
        b_value = times((yield from _value(b, roots)), roots[count][0])
        yield
        if sure_sign(plus(a_value, b_value)):
            return False
        if sure_sign(plus(a_value, b_value, -1)):
            # Multiplying by a - b*r, which is not zero, leaves a*a - b*b*r*r.
            norm: Polynomial = {}
            yield
            yield from _add_product(norm, b, b, -1, 2 * last)
            yield from _add_product(norm, a, a)
            yield from _reduce(norm, squares)
            must_be_zero.append((norm, count))
        else:
            must_be_zero += [(a, count), (b, count)]
    return True


def _multiply_out(recipe: "Recipe", roots: "Roots") -> "Job[tuple[Polynomial, list[Polynomial]]]":
    """The top, and the square of each root, by the same steps as `_work`."""
    stack: list[tuple[Polynomial, Polynomial]] = []
    squares: list[Polynomial] = []
    for step in recipe:
        if isinstance(step, tuple):
            stack.append(({0: step[0]} if step[0] else {}, {0: step[1]}))
            continue
        top, bottom = stack.pop()
        new_top: Polynomial = {}
        new_bottom: Polynomial = {}
        if step == "r":
            yield from _add_product(new_top, top, bottom)
            yield from _reduce(new_top, squares)
            yield from _add_product(new_bottom, {0: roots[len(squares)][1]}, bottom)
            squares.append(new_top)
            new_top = {1 << 4 * len(squares) - 4: 1}
        else:  # the two operands share no root, so no power rises above 1
            left_top, left_bottom = stack.pop()
            if step == "/":
                top, bottom = bottom, top
            if step in "*/":
                yield from _add_product(new_top, left_top, top)
            else:
                yield from _add_product(new_top, left_top, bottom)
                yield from _add_product(new_top, top, left_bottom, 1 if step == "+" else -1)
            yield from _add_product(new_bottom, left_bottom, bottom)
        stack.append((new_top, new_bottom))
    return stack[0][0], squares


def _add_product(total: "Polynomial", a: "Polynomial", b: "Polynomial", sign: int = 1, by: int = 0) -> "Job[None]":
    """Add sign * a * b, times the product of roots `by`."""
    if len(a) > len(b):
        a, b = b, a
    terms = list(b.items())
    for product, factor in a.items():
        product += by
        factor *= sign
        at_once = 1 if abs(factor) >> 400 else 8  # long numbers would stretch a slice
        for start in range(0, len(terms), at_once):
            for other, other_factor in terms[start : start + at_once]:
                other += product
                other_factor = other_factor * factor + total.get(other, 0)
                if other_factor:
                    total[other] = other_factor
                else:
                    del total[other]
            yield


def _reduce(polynomial: "Polynomial", squares: "list[Polynomial]") -> "Job[None]":
    """Bring powers of at most 2 down to 1, last root first. With six roots no power passes 13 on the way."""
    for index in range(len(squares) - 1, -1, -1):
        two = 2 << 4 * index
        while True:
            high = {product - two: polynomial.pop(product) for product in list(polynomial) if product & 7 * two}
            yield
            if not high:
                break
            yield from _add_product(polynomial, high, squares[index])


def _value(polynomial: "Polynomial", roots: "Roots") -> "Job[Ball]":
    total = whole(0)
    for product, factor in polynomial.items():
        term = whole(factor)
        for ball, _ in roots:
            if product & 1:
                term = times(term, ball)
            product >>= 4
        total = plus(total, term)
        yield
    return total
