"""Dandelion's solver: what a hand can reach, its best score for a target, and the simplest working."""

from reckoner.engine.dandelion.rules import EXACT, NEAR, STANDARD, Rules, points
from reckoner.engine.dandelion.search import Search
from reckoner.engine.dandelion.table import HAND_SIZES, LOWEST, Table, top_target
from reckoner.engine.dandelion.table import TableError as TableError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import BinaryIO, TypeAlias

    from reckoner.engine.jobs import Job

    Answer: TypeAlias = tuple[int | None, int, str]  # the best value for a target, its points and its working

# Made as the code is loaded, when the loader can still find gaps for its buffers.
_SEARCH = Search()


class Solver:
    top_target = staticmethod(top_target)

    def __init__(self, open_table: "Callable[[str], BinaryIO]") -> None:
        """`open_table` opens a file in reckoner/data/ by name, for reading bytes."""
        self._open_table = open_table
        self._table: Table | None = None
        self.search = _SEARCH

    def hand(self, cubes: str, rules: Rules = STANDARD) -> "Hand":
        """Look up four to six digits, in any order. Raises TableError if their table is missing or damaged."""
        digits = bytes(sorted(cubes.encode()))
        if len(digits) not in HAND_SIZES or not digits.isdigit():
            raise ValueError("a hand is 4, 5 or 6 digits")
        return Hand(digits, self.open(len(digits)).row(digits, self.search), self.search, rules)

    def look_up(self, cubes: str, rules: Rules = STANDARD) -> "Job[Hand]":
        """`hand` in slices, leaving no table open."""
        self.open(len(cubes))
        yield
        hand = self.hand(cubes, rules)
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
    """The table knows what the cubes make with no house rule. Under one, a search picks from among those values."""

    def __init__(self, cubes: bytes, missed: bytearray, search: Search, rules: Rules) -> None:
        self._cubes = cubes
        self._missed = missed
        self._search = search
        self._rules = rules
        self._top_target = len(missed) + LOWEST - NEAR

    def reaches(self, value: int) -> bool:
        """Whether the cubes make a value with no house rule. It must be near enough to some target to score."""
        if not LOWEST <= value < self._top_target + NEAR:
            raise ValueError("%d is too far from any target" % value)
        return not self._missed[value - LOWEST]

    def rules_out(self, result: int) -> "Job[bool]":
        """Whether it is certain that no legal working makes a result. One that can score nothing is let be."""
        if not LOWEST <= result < self._top_target + NEAR:
            return False
        rules = self._rules
        if not (self.reaches(result) and rules.restricts):
            return not self.reaches(result)
        if rules.without == "-":
            if result < 0:
                return True
        elif "+" in (rules.without, rules.must_use):
            # The search takes no negative steps, and with them + can take away and - can add.
            rules = Rules(rules.no_joins, rules.without.strip("+"), rules.must_use.strip("+"), rules.all_cubes)
        return not (yield from self._search.makes(self._cubes, abs(result), rules))

    def best(self, target: int) -> tuple[int | None, int]:
        """The value that scores most and its points. Under house rules this is slow: the device uses `answers`."""
        if self._rules.restricts:
            from reckoner.engine.jobs import finish  # which the device does without

            return finish(self._answer(target))[:2]
        if 0 <= target <= self._top_target and not self._missed[target - LOWEST]:
            return target, EXACT
        for value in self._nearest(target):
            return value, points(value, target)
        return None, 0

    def working(self, value: int) -> "Job[str]":
        """The symbols of the simplest working for a value that `best` gave."""
        if value < 0 or not self.reaches(value):
            raise ValueError("no working to show for %d" % value)
        # Reading the table may have listed the operands already, and the search knows that listing by STANDARD.
        return self._search.working(self._cubes, value, self._rules if self._rules.restricts else STANDARD)

    def answers(self, targets: list[str]) -> "Job[list[Answer]]":
        found = []
        for target in targets:
            found.append((yield from self._answer(int(target))))
            yield
        return found

    def _answer(self, target: int) -> "Job[Answer]":
        for value in self._nearest(target):
            working = yield from self.working(value)
            if working:
                return value, points(value, target), working
            yield
        return None, 0, ""

    def _nearest(self, target: int) -> "Iterator[int]":
        """The values in the table that would score, best first, and the lower of two as near.

        None is negative: cubes that make a negative value also make its size, which is at least as near.
        """
        if not 0 <= target <= self._top_target:
            raise ValueError("targets go from 0 to %d" % self._top_target)
        value, missed, lowest = target, self._missed, LOWEST  # MicroPython finds a local far sooner
        for step in range(1, 2 if self._rules.exact_only else 2 * NEAR):
            if value >= 0 and not missed[value - lowest]:
                yield value
            value += -step if step & 1 else step
