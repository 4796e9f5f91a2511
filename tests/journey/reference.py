"""An obvious search with the games' own rules, which shares no code with the generators."""

import re
from fractions import Fraction
from functools import cache, reduce
from itertools import combinations, permutations, product
from math import isqrt
from operator import add, mul, sub, truediv

SIGNS = {"+": add, "-": sub, "*": mul, "/": truediv}


def value(symbols):
    """What a working makes, by Python's own arithmetic."""
    rooted = re.sub(r"r(\d+)", lambda found: str(exact_root(int(found[1]))), symbols)
    return eval(re.sub(r"\d+", r"Fraction(\g<0>)", rooted), {"Fraction": Fraction})


def exact_root(square):
    assert isqrt(square) ** 2 == square
    return isqrt(square)


def _apply(sign, a, b):
    """Whole numbers stay ints, which are many times quicker."""
    result = Fraction(a, b) if sign == "/" else SIGNS[sign](a, b)
    return int(result) if result.denominator == 1 else result


@cache
def using_all(numbers, signs="+-*/", joins=True, whole=False):
    """Every value of a sorted tuple of numbers, each used once. Steps may be negative."""
    values = set(numbers) if len(numbers) == 1 else set()
    if joins:
        values |= {int("".join(map(str, order))) for order in permutations(numbers)}
    for left, right in splits(numbers):
        for a, b, sign in product(using_all(left, signs, joins, whole), using_all(right, signs, joins, whole), signs):
            if b or sign != "/":
                values.add(_apply(sign, a, b))
    return {made for made in values if not whole or isinstance(made, int)}


def splits(numbers):
    places = range(len(numbers))
    return {
        (tuple(numbers[at] for at in chosen), tuple(numbers[at] for at in places if at not in chosen))
        for size in range(1, len(numbers))
        for chosen in combinations(places, size)
    }


def subsets(numbers, least=1):
    return {some for size in range(least, len(numbers) + 1) for some in combinations(sorted(numbers), size)}


def makes(numbers, target, **rules):
    return any(target in using_all(some, **rules) for some in subsets(numbers))


@cache
def without_brackets(cubes):
    """Every value that can be typed with no brackets: each order of the cubes, with a sign or none between each two."""
    orders = {order for some in subsets(cubes) for order in permutations(some)}
    return {round(made, 6) for order in orders for made in _typed_in_order(len(order))(*order)}


@cache
def _typed_in_order(count):
    names = "abcd"[:count]
    workings = []
    for signs in product("+-*/&", repeat=count - 1):
        working = "a" + "".join(sign + name for sign, name in zip(signs, names[1:], strict=True))
        workings.append(re.sub(r"\w(&\w)+", lambda join: reduce("({}*10+{})".format, join[0].split("&")), working))
    return eval(f"lambda {', '.join(names)}: [{', '.join(workings)}]")


def has_equation(cards, most):
    """Whether three or more of the cards, and `most` at most, make an equation with no roots and no zero."""
    return any(
        using_all(left, joins=False) & using_all(right, joins=False) - {0}
        for some in subsets(cards, 3)
        if len(some) <= most
        for left, right in splits(some)
    )
