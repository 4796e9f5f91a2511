"""The obvious, slow way to solve a hand under house rules: try every working."""

from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product

from dandelion_solver.reference import splits
from reckoner.engine.dandelion.rules import Rules

EVERY_RESTRICTION = [
    Rules(no_joins, without, must_use, all_cubes)
    for no_joins, without, must_use, all_cubes in product((False, True), ("", *"+-*/"), ("", *"+-*/"), (False, True))
    if (no_joins or without or must_use or all_cubes) and not (without and without == must_use)
]


def rules_id(value):
    return ", ".join(value.names()) if isinstance(value, Rules) else None


@cache
def _made_by(cubes, plain, no_joins, without, must_use):
    """Every value that uses all the cubes, and whether it can be made with the sign that must be used."""
    made = {} if no_joins and len(cubes) > 1 else {int("".join(order)): not must_use for order in permutations(cubes)}
    for left, right in splits(cubes):
        for (a, in_a), (b, in_b) in product(
            _made_by(left, plain, no_joins, without, must_use).items(),
            _made_by(right, plain, no_joins, without, must_use).items(),
        ):
            results = {"+": a + b, "-": a - b, "*": a * b}
            if b and (a % b == 0 or not plain):
                results["/"] = Fraction(a, b) if a % b else a // b
            for sign, value in results.items():
                if sign != without and (value >= 0 or not plain):
                    made[value] = made.get(value) or in_a or in_b or sign == must_use
    return made


def fewest_cubes(cubes, rules, plain):
    """For each value that a legal working makes, the fewest cubes. If `plain`, every step is whole and from 0 up."""
    return {
        value: count
        for count in ([len(cubes)] if rules.all_cubes else range(len(cubes), 1, -1))
        for some in set(combinations(sorted(cubes), count))
        for value, legal in _made_by("".join(some), plain, rules.no_joins, rules.without, rules.must_use).items()
        if legal
    }
