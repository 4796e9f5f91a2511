"""The yardstick for the Dandelion solver: the usual search for this kind of puzzle, in plain bytecode with no tables.

It joins cubes into numbers, replaces any two numbers with a result of them, and goes on until one is left. It keeps
the solver's rules, so it tries ever more cubes in whole steps and only then allows fractions. One search serves all
of a round's targets, skips repeated numbers, and stops as soon as every target is hit.

This file runs on MicroPython too, so it imports nothing from reckoner_tools.
"""

# ruff: noqa: RUF005 (MicroPython has no starred displays)

from reckoner.engine.dandelion.rules import NEAR, points
from reckoner.engine.expression import write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import TypeAlias

    Number: TypeAlias = tuple[int, int, list[str]]  # numerator, denominator and postfix
    Answer: TypeAlias = tuple[int | None, int, str | None]  # value, points and working


class _OutOfTime(Exception):
    pass


def solve_round(cubes: str, targets: list[int], out_of_time: "Callable[[], bool]") -> "list[Answer] | None":
    """The best answer for each target, or None once `out_of_time()`, which is asked every few dozen results."""
    search = _Search(targets, out_of_time)
    try:
        search.run(cubes)
    except _OutOfTime:
        return None
    return [search.answer(target) for target in targets]


class _Search:
    def __init__(self, targets: list[int], out_of_time: "Callable[[], bool]") -> None:
        self._out_of_time = out_of_time
        self._unhit = set(targets)
        self._scoring = {value for target in targets for value in range(target - NEAR + 1, target + NEAR)}
        self._made: dict[int, list[str]] = {}
        self._fractions = False

    def run(self, cubes: str) -> None:
        for fractions in (False, True):
            self._fractions = fractions
            for count in range(2, len(cubes) + 1):
                for joins in _joinings(cubes, count, ""):
                    self._combine([(int(join), 1, [join]) for join in joins])
                    if not self._unhit:
                        return

    def answer(self, target: int) -> "Answer":
        value = min(self._made, key=lambda made: (abs(made - target), made), default=None)
        if value is None or not points(value, target):
            return None, 0, None
        return value, points(value, target), write(self._made[value])

    def _combine(self, numbers: "list[Number]") -> None:
        if len(numbers) == 1:
            n, d, postfix = numbers[0]
            if n % d == 0 and n // d in self._scoring and n // d not in self._made:
                self._made[n // d] = postfix
                self._unhit.discard(n // d)
            return
        if len(numbers) > 2 and self._out_of_time():
            raise _OutOfTime
        tried = []
        for second in range(1, len(numbers)):
            for first in range(second):
                pair = numbers[first][:2] + numbers[second][:2]
                if self._unhit and pair not in tried:
                    tried.append(pair)
                    others = numbers[:first] + numbers[first + 1 : second] + numbers[second + 1 :]
                    for result in _results(numbers[first], numbers[second]):
                        if result[1] and (self._fractions or result[0] % result[1] == 0):
                            self._combine(others + [result])


def _joinings(spare: str, count: int, least: str) -> "Iterator[list[str]]":
    """Each way to join exactly `count` of the spare cubes into numbers, listed in order from `least` up."""
    if not count:
        yield []
    started = [("", spare)]
    while started:
        join, left = started.pop()
        if join and join >= least:
            for others in _joinings(left, count - len(join), join):
                yield [join] + others
        if len(join) < count:
            started += [(join + cube, left.replace(cube, "", 1)) for cube in sorted(set(left))]


def _results(a: "Number", b: "Number") -> "list[Number]":
    """What two numbers make with no negative step, unreduced. A division by zero leaves a denominator of zero."""
    u, v, d = a[0] * b[1], b[0] * a[1], a[1] * b[1]
    forward, backward = a[2] + b[2], b[2] + a[2]
    return [
        (u + v, d, forward + ["+"]),
        (u - v, d, forward + ["-"]) if u >= v else (v - u, d, backward + ["-"]),
        (a[0] * b[0], d, forward + ["*"]),
        (u, v, forward + ["/"]),
        (v, u, backward + ["/"]),
    ]
