"""The results of games, and each player's totals and bests. docs/saves.md gives the format."""

from reckoner.engine.game import IN_CONTEST, TYPED_CODE, TYPED_SCORE
from reckoner.shapes import LARGE, Damaged, Saved
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from reckoner.engine.game import Game

UNKNOWN = "?"  # stands for options that were not recorded
MOST_ROWS = const(40)
_ROW = [int, str, str] + [int] * 5


class Result(Saved):
    """One game. Raises Damaged if what it is made from is not valid."""

    SAVED = {
        "mode": "",
        "options": "",
        "number": LARGE,
        "serial": LARGE,
        "code": LARGE,
        "seats": [LARGE],
        "scores": [LARGE],
        "who": [LARGE],
        "names": [""],
        "people": LARGE,
        "par": LARGE,
        "hints": LARGE,
        "asked": [LARGE],
        "handicaps": "",
        "marks": LARGE,
        "lesson": LARGE,
        "finished": 1,
    }

    mode: str
    options: str
    number: int
    serial: int
    code: int
    seats: list[int]
    scores: list[int]
    who: list[int]
    names: list[str]
    people: int
    par: int
    hints: int
    asked: list[int]
    handicaps: str
    marks: int
    lesson: int
    finished: int

    def __init__(self, saved: "Any") -> None:
        self.fill(saved)
        named = len(self.who) == len(self.names) in (0, self.people)
        if not (named and 0 < self.people <= len(self.scores) == len(self.seats)):
            raise Damaged

    def hints_of(self, player: int) -> int:
        """Hints that nobody is known to have asked for count against everybody."""
        return self.hints - sum(self.asked) + sum(self.asked[player : player + 1])

    @property
    def played(self) -> bool:
        return bool(self.finished) or any(self.scores[: self.people])

    @property
    def worth_keeping(self) -> bool:
        """In a lesson, or with a typed code in a contest, even a look at the deal leaves a trace."""
        return self.played or self.lesson > 0 or self.marks & (IN_CONTEST | TYPED_CODE) == IN_CONTEST | TYPED_CODE


def result_of(game: "Game", number: int) -> Result:
    return Result(dict(game.outline(), number=number, finished=int(game.finished)))


class Totals:
    """Some games added up. Where several played as nobody, the best of their scores counts."""

    def __init__(self, numbers: "Sequence[int]" = (0, 0, 0, 0, 0)) -> None:
        self.games, self.score, self.par, self.best, self.wins = numbers

    def numbers(self) -> list[int]:
        return [self.games, self.score, self.par, self.best, self.wins]

    def add(self, other: "Totals") -> None:
        self.games += other.games
        self.score += other.score
        self.par += other.par
        self.best = max(self.best, other.best)
        self.wins += other.wins


def _totals_of(result: Result, who: int) -> Totals:
    scores = [score for each, score in zip(result.who or [0] * result.people, result.scores) if each == who]
    if not (scores and result.played):
        return Totals()
    score = max(scores)
    hints = result.hints_of(result.who.index(who)) if who else result.hints
    unaided = result.finished and not (hints or result.handicaps or result.marks & (TYPED_SCORE | TYPED_CODE))
    won = result.finished and result.people < len(result.scores) and 0 < score == max(result.scores)
    return Totals((1, score, result.par, score if unaided else 0, int(won)))


class Records(Saved):
    """A game stays among the `recent` ones, where it can be corrected, until the next is added. Then it joins the
    totals, and leaves for the history.
    """

    SAVED = {"games": LARGE, "counted": LARGE, "recent": [], "totals": []}

    games: int
    counted: int  # the number of the last game that the totals hold
    recent: "list[Any]"
    totals: "list[list[Any]]"  # rows of player, mode, options and the numbers of Totals

    _read: "list[Any] | None" = None  # `recent` as it was when `_results` were made of it
    _results: list[Result]

    def __init__(self, saved: "Any") -> None:
        self.fill(saved)
        for row in self.totals:
            if type(row) is not list or list(map(type, row)) != _ROW or min(row[3:]) < 0 or row[0] < 0:
                raise Damaged

    def results(self) -> list[Result]:
        """The recent games. One that is damaged costs only itself."""
        if self._read is not self.recent:
            self._read, self._results = self.recent, []
            for entry in self.recent:
                try:
                    self._results.append(Result(entry))
                except Damaged:
                    pass
        return self._results

    def summary(self, mode: str, options: "str | None" = None, who: int = 0) -> Totals:
        """One player's totals in a mode, under these options or under any."""
        total = Totals()
        for row in [row for row in self.totals if row[1] == mode]:
            if row[0] == who and options in (None, row[2]):
                total.add(Totals(row[3:]))
        for result in self.results() if self.games > self.counted else ():
            if result.mode == mode and options in (None, result.options):
                total.add(_totals_of(result, who))
        return total

    def add(self, game: "Game") -> "list[Any]":
        """Record a game in place of any earlier ending of it. Returns the entries that leave for the history."""
        self.withdraw(game)
        result = result_of(game, self.games + 1)
        if not result.worth_keeping:
            return []
        for last in self.results()[-1:]:
            if not (result.played or last.played) and (result.mode, result.code) == (last.mode, last.code):
                return []  # one trace is enough
            for who in set(last.who or [0]) if last.played and last.number > self.counted else ():
                self._count([who, last.mode, last.options], _totals_of(last, who))
        leaving, self.recent = self.recent, [result.snapshot()]
        self.counted, self.games = self.games, result.number
        return leaving

    def shed(self) -> "list[Any]":
        """The recent games that the totals hold already, as after an upgrade. They leave for the history."""
        leaving = self.recent if self.games == self.counted else []
        self.recent = self.recent[len(leaving) :]
        return leaving

    def withdraw(self, game: "Game") -> None:
        """Take out a game that was the last to be added."""
        if self.games > self.counted and [result.serial for result in self.results()] == [game.serial]:
            self.recent = []
            self.games -= 1

    def forget(self, who: int) -> None:
        self.totals = [row for row in self.totals if row[0] != who]

    def _count(self, key: "list[Any]", totals: Totals) -> None:
        """Rows are in the order that they were last used. When there are too many, the oldest loses its options."""
        for row in self.totals:
            if row[:3] == key:
                self.totals.remove(row)
                totals.add(Totals(row[3:]))
                break
        self.totals.append(key + totals.numbers())
        known = [row for row in self.totals if row[2] != UNKNOWN]
        if len(known) > MOST_ROWS:
            self.totals.remove(known[0])
            self._count(known[0][:2] + [UNKNOWN], Totals(known[0][3:]))
