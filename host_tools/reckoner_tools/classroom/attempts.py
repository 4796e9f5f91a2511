"""What was tried at each puzzle, from a device's log. docs/saves.md gives the format."""

from typing import Any, NamedTuple

from reckoner.board.storage import DAMAGED
from reckoner.engine.dandelion.rules import EXACT
from reckoner.engine.game import HINTED, SKIPPED, SYMBOLS
from reckoner.engine.records import Result
from reckoner.keys import DIGITS
from reckoner.shapes import LARGE, Damaged, check
from reckoner_tools.classroom.saves import Saves

ANYBODY = -1


class Puzzle(NamedTuple):
    number: int  # from 0; for Dandelion, the round's
    numbers: tuple[int, ...]  # the cubes or cards
    target: str  # empty where an equation is wanted
    skill: str


class Attempt(NamedTuple):
    player: int
    puzzle: Puzzle
    working: str
    verdict: int | str  # the number made, "" for a true equation, HINTED, SKIPPED, or why it fell
    points: int
    most: int  # the points that the puzzle can give, or 0 if there is no telling
    ms: int

    @property
    def is_try(self) -> bool:
        return self.verdict not in (HINTED, SKIPPED)

    @property
    def is_hint(self) -> bool:
        return self.verdict == HINTED

    @property
    def right(self) -> bool:
        return self.points >= (self.most or (EXACT if self.puzzle.target else 1))


def read_attempts(saves: Saves) -> tuple[dict[int, Result], dict[int, list[Attempt]]]:
    """The games that the log describes, and their attempts in order, both by serial."""
    games: dict[int, Result] = {}
    attempts: dict[int, dict[Attempt, None]] = {}  # a power cut can leave the last few in the log twice
    for entry in saves.entries("attempts"):
        try:
            if isinstance(entry, dict):
                result = Result(entry)
                games[result.serial] = result
            else:
                serial, *fields = check(entry, [])
                attempts.setdefault(check(serial, LARGE), {})[_attempt(*fields)] = None
        except (Damaged, ValueError):
            saves.report(DAMAGED)
    return games, {serial: list(each) for serial, each in attempts.items()}


def _attempt(*fields: Any) -> Attempt:
    ms, working, verdict, points, player, number, numbers, target, most, *skill = fields
    for count in (ms, points, number, most, 0 if player == ANYBODY else player):
        check(count, LARGE)
    if type(verdict) not in (int, str):
        raise Damaged
    numbers = tuple(map(int, numbers) if isinstance(numbers, str) else check(numbers, [LARGE]))
    puzzle = Puzzle(number, numbers, check(target, DIGITS), "".join(check(skill, [""])))
    return Attempt(player, puzzle, check(working, SYMBOLS), verdict, points, most, ms)
