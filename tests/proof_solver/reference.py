"""The obvious search: every value of every set of cards. It shares no code with the solver.

Only values with a rational square are kept, each as the Fraction v × |v|. So 3 is 9, √2 is 2 and −√2 is −2.
"""

from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import isqrt

MOST_IRRATIONAL_ROOTS = 6


def splits(cards):
    for size in range(1, len(cards)):
        for places in combinations(range(len(cards)), size):
            if places[0] == 0:
                yield tuple(cards[i] for i in places), tuple(c for i, c in enumerate(cards) if i not in places)


def rational_root(fraction):
    top, bottom = fraction.as_integer_ratio()
    root = isqrt(top * bottom)
    return Fraction(root, bottom) if root * root == top * bottom else None


def steps(a, b, sweeps):
    if a and b:
        yield from (a * b, a / b, b / a)
    elif sweeps:
        yield Fraction(0)
    # (x + y)² is x² + y² + 2xy, and x + y has the sign of x|x| + y|y|.
    if (product := rational_root(abs(a * b))) is not None:
        for x, y in ((a, b), (a, -b), (-a, b)):
            square = abs(x) + abs(y) + (2 * product if x * y > 0 else -2 * product)
            yield square if x + y > 0 else -square


@lru_cache(20_000)
def values(cards, roots, sweeps, irrational_roots):
    """Each value, with the fewest irrational roots that make it."""
    found = {}

    def keep(value, count):
        if count <= irrational_roots:
            found[value] = min(count, found.get(value, count))

    if len(cards) == 1:
        keep(Fraction(cards[0] ** 2), 0)
    for left, right in set(splits(cards)):
        for a, in_a in values(left, roots, sweeps, irrational_roots).items():
            for b, in_b in values(right, roots, sweeps, irrational_roots).items():
                for value in steps(a, b, sweeps):
                    keep(value, in_a + in_b)
    for value, count in list(found.items()) if roots else ():
        while value > 0 and value != 1 and (value := rational_root(value) or 0):
            keep(value, count + (rational_root(value) is None))
    return found


def has_equation(cards, rules, sweeps, irrational_roots=MOST_IRRATIONAL_ROOTS):
    """Whether an equation uses all of these cards."""
    for sides in splits(tuple(sorted(cards))):
        left, right = (values(side, rules.roots, sweeps, irrational_roots) for side in sides)
        for answer in left.keys() & right.keys():
            if left[answer] + right[answer] <= irrational_roots and not 0 < rules.max_answer**2 < answer:
                return True
    return False


def lengths(grid, rules, sweeps, irrational_roots=MOST_IRRATIONAL_ROOTS):
    """Every length of equation on a grid, shortest first."""
    return [
        count
        for count in range(rules.min_cards, len(grid) + 1)
        if any(has_equation(cards, rules, sweeps, irrational_roots) for cards in combinations(grid, count))
    ]
