"""The obvious, slow way to solve a hand, and to work out a working."""

import ast
import operator
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations

_OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}


@cache
def made_by(cubes, plain):
    """Every value that uses all the cubes. If `plain`, every step is a whole number from 0 up."""
    made = {int("".join(order)) for order in permutations(cubes)}
    for left, right in splits(cubes):
        for a in made_by(left, plain):
            for b in made_by(right, plain):
                made.update((a + b, a - b, a * b))
                if b and a % b == 0:
                    made.add(a // b)
                elif b and not plain:
                    made.add(Fraction(a, b))
    return {value for value in made if value >= 0} if plain else made


def splits(cubes):
    places = range(len(cubes))
    return {
        ("".join(cubes[at] for at in left), "".join(cubes[at] for at in places if at not in left))
        for count in range(1, len(cubes))
        for left in combinations(places, count)
    }


def fewest_cubes(cubes, plain):
    """For each value that a working makes, the fewest cubes that it takes."""
    return {
        value: count
        for count in range(len(cubes), 1, -1)
        for some in set(combinations(sorted(cubes), count))
        for value in made_by("".join(some), plain)
    }


def steps(working):
    """The result of each operation in a working, the last one last."""
    results = []

    def value(node):
        if isinstance(node, ast.Constant):
            return Fraction(node.value)
        results.append(_OPERATORS[type(node.op)](value(node.left), value(node.right)))
        return results[-1]

    final = value(ast.parse(working, mode="eval").body)
    return results or [final]


def cubes_in(working):
    return sum(symbol.isdigit() for symbol in working)


def seeded_hands(rng, size, count, digits="0123456789"):
    return ["".join(rng.choices(digits, k=size)) for _ in range(count)]
