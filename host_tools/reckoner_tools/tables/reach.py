"""Every value that a hand can make, by exhaustive search upwards from the cubes. It shares no code with the solver."""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, permutations

import numpy as np
from numpy.typing import NDArray

from reckoner.engine.dandelion.table import LOWEST, rank, row_length

_VALUES = range(LOWEST, LOWEST + row_length(6))

# A row of numerators above a row of denominators.
Rationals = NDArray[np.int64]
Row = NDArray[np.bool_]


def hands(size: int) -> list[str]:
    """Every hand of a size with its digits sorted, in the order of the tables."""
    return sorted(map("".join, combinations_with_replacement("0123456789", size)), key=lambda hand: rank(hand.encode()))


class Reach:
    """Remembers what smaller hands make, since larger ones share them."""

    def __init__(self, fractions: bool = True) -> None:
        self._fractions = fractions
        self._made: dict[str, Rationals] = {}
        self._rows: dict[str, Row] = {}

    def row(self, cubes: str) -> Row:
        """For each value that can score with these sorted cubes, from LOWEST up, whether a working makes it."""
        return self._long_row(cubes)[: row_length(len(cubes))]

    def _long_row(self, cubes: str) -> Row:
        if cubes not in self._rows:
            row = np.zeros(len(_VALUES), bool)
            if len(cubes) > 2:
                for fewer in combinations(cubes, len(cubes) - 1):
                    row |= self._long_row("".join(fewer))
            # The values of six cubes are never built on, so they need not be reduced or kept.
            for values in self._results(cubes) if len(cubes) == 6 else [self._made_by(cubes)]:
                _mark(row, values)
            self._rows[cubes] = row
        return self._rows[cubes]

    def _made_by(self, cubes: str) -> Rationals:
        """The distinct values of `_results`, in their lowest terms."""
        if cubes not in self._made:
            n, d = np.hstack(list(self._results(cubes)))
            keep = d != 0 if self._fractions else (d != 0) & (n % np.where(d, d, 1) == 0)
            n, d = n[keep], d[keep]
            common = np.gcd(n, d) * np.sign(d)
            packed = np.unique((n // common << 32) + d // common)
            self._made[cubes] = np.array([packed >> 32, packed & 0xFFFFFFFF])
        return self._made[cubes]

    def _results(self, cubes: str) -> Iterator[Rationals]:
        """What the cubes make when every one is used."""
        yield np.array([(int("".join(order)), 1) for order in set(permutations(cubes))], np.int64).T
        for a, b in _splits(cubes):
            yield from _combine(self._made_by(a), self._made_by(b))


def _splits(cubes: str) -> set[tuple[str, str]]:
    """The ways to share the cubes between two sides, either way round counting once."""
    splits = set()
    for mask in range(1, 1 << len(cubes) - 1):
        a, b = ("".join(cube for at, cube in enumerate(cubes) if mask >> at & 1 == side) for side in (0, 1))
        splits.add((min(a, b), max(a, b)))
    return splits


def _combine(a: Rationals, b: Rationals) -> Iterator[Rationals]:
    """Each operation on each pair of values, unreduced. A division by zero leaves a denominator of zero."""
    u, v = np.outer(a[0], b[1]).ravel(), np.outer(a[1], b[0]).ravel()
    product, d = np.outer(a[0], b[0]).ravel(), np.outer(a[1], b[1]).ravel()
    for result in ((u + v, d), (u - v, d), (v - u, d), (product, d), (u, v), (v, u)):
        yield np.array(result)


def _mark(row: Row, values: Rationals) -> None:
    n, d = values
    # Both are far below 2**53, so a float quotient is whole exactly when the true one is.
    with np.errstate(divide="ignore", invalid="ignore"):
        quotients = n / d
    whole = quotients[quotients == np.floor(quotients)]
    row[whole[(whole >= _VALUES.start) & (whole < _VALUES.stop)].astype(int) - _VALUES.start] = True
