"""Dandelion's solver: what a hand can reach, its best score for a target, and the simplest working."""

from reckoner.engine.dandelion.rules import EXACT, NEAR, points
from reckoner.engine.dandelion.search import Search
from reckoner.engine.dandelion.table import HAND_SIZES, LOWEST, Table, top_target
from reckoner.engine.dandelion.table import TableError as TableError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO, TypeAlias

    from reckoner.engine.jobs import Job

    Answer: TypeAlias = tuple[int | None, int, str]  # the best value for a target, its points and its working


class Solver:
    top_target = staticmethod(top_target)

    def __init__(self, open_table: "Callable[[str], BinaryIO]") -> None:
        """`open_table` opens a file in reckoner/data/ by name, for reading bytes."""
        self._open_table = open_table
        self._table: Table | None = None
        self.search = Search()

    def hand(self, cubes: str) -> "Hand":
        """Look up four to six digits, in any order. Raises TableError if their table is missing or damaged."""
        digits = bytes(sorted(cubes.encode()))
        if len(digits) not in HAND_SIZES or not digits.isdigit():
            raise ValueError("a hand is 4, 5 or 6 digits")
        return Hand(digits, self.open(len(digits)).row(digits, self.search), self.search)

    def look_up(self, cubes: str) -> "Job[Hand]":
        """`hand` in slices, leaving no table open."""
        self.open(len(cubes))
        yield
        hand = self.hand(cubes)
        self.close()
        yield
        return hand

    def open(self, hand_size: int) -> Table:
        """`hand` does this itself, but a job can give it a slice of its own."""
        if not self._table or self._table.hand_size != hand_size:
            self.close()
            self._table = Table(self._open_table, hand_size)
        return self._table

    def close(self) -> None:
        """Let go of the open table. The next hand opens it again."""
        if self._table:
            self._table.close()
            self._table = None


class Hand:
    def __init__(self, cubes: bytes, missed: bytearray, search: Search) -> None:
        self._cubes = cubes
        self._missed = missed
        self._search = search
        self._top_target = len(missed) + LOWEST - NEAR

    def reaches(self, value: int) -> bool:
        """Whether any working makes a value, which must be near enough to some target to score."""
        if not LOWEST <= value < self._top_target + NEAR:
            raise ValueError("%d is too far from any target" % value)
        return not self._missed[value - LOWEST]

    def best(self, target: int) -> tuple[int | None, int]:
        """The value that scores most, the lower of two as near, and its points. The value is never negative."""
        if not 0 <= target <= self._top_target:
            raise ValueError("targets go from 0 to %d" % self._top_target)
        at = target - LOWEST
        if not self._missed[at]:
            return target, EXACT
        # Cubes that make a negative value also make its size, which is at least as near.
        below = self._missed.rfind(b"\0", max(at - NEAR + 1, -LOWEST), at)
        above = self._missed.find(b"\0", at, at + (NEAR if below < 0 else at - below))
        nearest = below if above < 0 else above
        return (None, 0) if nearest < 0 else (nearest + LOWEST, points(nearest, at))

    def working(self, value: int) -> "Job[str]":
        """The symbols of the simplest working for a value from 0 up that the hand reaches."""
        if value < 0 or not self.reaches(value):
            raise ValueError("no working to show for %d" % value)
        return self._search.working(self._cubes, value)

    def answers(self, targets: list[str]) -> "Job[list[Answer]]":
        found = []
        for target in targets:
            value, points = self.best(int(target))
            found.append((value, points, "" if value is None else (yield from self.working(value))))
            yield
        return found

    def cubes_needed(self, value: int, most: int) -> "Job[int]":
        """The fewest cubes that make a value in whole steps, or 0 if it takes more than `most`."""
        return self._search.cubes_needed(self._cubes, value, most)
