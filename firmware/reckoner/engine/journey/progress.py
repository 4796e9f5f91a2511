"""One player's way through the Journey: their stars, how far the path is open, and what is to come back."""

from reckoner.engine.journey.levels import LAST_PUZZLES, LEVELS, flag_of, game_of, kind_of, levels_in, puzzles_in
from reckoner.shapes import LARGE, Damaged, Saved
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

STARS = const(3)
_SHARES = (1, 55, 85)  # the percentage of par that each star takes
_USUAL_S = const(150)  # what a middling player spends on a level's puzzles
_QUICK = const(66)  # a par at this pace leaps to the flag
_FEWEST = const(3)  # puzzles in a level


class Outcome(Saved):
    """What the last save of a finished level says, and then what that has earned."""

    SAVED = {
        "level": LEVELS,
        "scores": [LARGE],
        "par": LARGE,
        "hints": LARGE,
        "count": LARGE,
        "seconds": LARGE,
        "review": LAST_PUZZLES,
        "owed": [LAST_PUZZLES],
    }

    level: int
    scores: list[int]
    par: int
    hints: int
    count: int
    seconds: int
    review: int
    owed: list[int]

    before = 0  # the stars that the level had
    leapt = False
    short = False  # it was a jump that fell short, which changes nothing

    def __init__(self, saved: "Any") -> None:
        self.fill(saved)
        if not (self.level and self.scores):
            raise Damaged
        self.par = game_of(self.level)[3] or self.par
        self.stars = len([share for share in _SHARES if self.scores[0] * 100 >= share * self.par])
        if self.hints and self.level > LAST_PUZZLES:
            self.stars = min(self.stars, STARS - 1)  # in a set of puzzles, hints have cost points already


class Progress(Saved):
    """`ended` is written by whichever game ends a level, since the full games run without the Journey's code."""

    SAVED = {"stars": [STARS], "reached": LEVELS, "place": LEVELS, "pace": LARGE, "owed": [LAST_PUZZLES], "ended": []}

    stars: list[int]  # for each level
    reached: int  # the furthest level that is open
    place: int  # the level to play next
    pace: int  # the time that her puzzles have lately taken, as a percentage of the usual
    owed: list[int]  # the levels that have had a miss, oldest first
    ended: "list[Any]"

    def __init__(self, saved: "Any") -> None:
        self.fill(saved)
        self.stars = (self.stars + [0] * LEVELS)[:LEVELS]
        self.reached, self.place = self.reached or 1, self.place or 1
        self._outcomes = [Outcome(game) for game in self.ended]

    def may_play(self, level: int) -> bool:
        """Any flag may be tried, to jump there."""
        return level <= self.reached or level == flag_of(level)

    def has_treasure(self, land: int) -> bool:
        return self.stars[levels_in(land)[-1] - 1] > 0

    def given(self, level: int) -> "dict[str, int]":
        """What a game starts with, to be this level. A slow player has fewer puzzles, and after a struggle
        they start a step easier.
        """
        given = {"level": level}
        if 1 < level <= LAST_PUZZLES:
            given["count"] = max(_FEWEST, (puzzles_in(level) * 100 + self.pace // 2) // max(100, self.pace))
            given["ease"] = int(self.stars[level - 2] == 1 and not self.stars[level - 1])
            given["review"] = ([owed for owed in self.owed if kind_of(owed) != kind_of(level)] + [0])[0]
        return given

    def settle(self) -> "Outcome | None":
        """Take in the levels that have ended, and return the last. Taking one in twice does no harm."""
        outcome = None
        for outcome in self._outcomes:
            level = outcome.level
            outcome.before = self.stars[level - 1]
            outcome.short = level > self.reached and outcome.stars < STARS
            if not outcome.short:
                self.stars[level - 1] = max(outcome.before, outcome.stars)
                self._move_on(outcome)
        self.ended, self._outcomes = [], []
        return outcome

    def _move_on(self, outcome: Outcome) -> None:
        """A level that is finished opens the next, however it went, so that nobody is stuck."""
        level = outcome.level
        self.owed = [owed for owed in self.owed if owed != outcome.review and owed not in outcome.owed] + outcome.owed
        reached = max(self.reached, level + 1)
        if 1 < level <= LAST_PUZZLES:
            pace = 100 * outcome.seconds * puzzles_in(level) // (_USUAL_S * max(1, outcome.count))
            self.pace = (2 * (self.pace or 100) + min(pace, 300)) // 3
            outcome.leapt = outcome.scores[0] >= outcome.par and pace <= _QUICK and reached < flag_of(level)
        self.reached = flag_of(level) if outcome.leapt else min(LEVELS, reached)
        self.place = self.reached if outcome.stars else level
