"""A level of puzzles, which adapts to its player. The first level also says which key to press."""

from reckoner.engine.entry import symbols_of
from reckoner.engine.expression import pretty
from reckoner.engine.journey.levels import LAST_PUZZLES, kind_of, puzzles_in, title_of
from reckoner.engine.skills.practice import CLEAN, Practice
from reckoner.engine.skills.puzzles import Puzzle
from reckoner.engine.skills.skills import DIFFICULTIES, SKILLS
from reckoner.shapes import LARGE
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job

# The first level's puzzles are those of these levels. It leads the way through the first few.
_KEY_LEVELS = (2, 2, 6, 3, 2, 6, 2)
_MOST_PUZZLES = const(9)
_TO_UNDO = const(1)
_TO_HINT = const(3)


class Level(Practice):
    SAVED = dict(
        Practice.SAVED,
        level=LAST_PUZZLES,
        count=_MOST_PUZZLES,
        ease=DIFFICULTIES - 1,
        review=LAST_PUZZLES,
        owed=[LAST_PUZZLES],
        seconds=LARGE,
    )

    ease: int  # how many steps easier than the level's own the next puzzle is
    review: int  # an earlier level with a miss, one of whose puzzles comes last and scores nothing
    owed: list[int]  # the levels whose puzzles have been missed in this game
    seconds: int  # spent on the puzzles that are closed

    _spent_ms = 0

    def set_up(self) -> None:
        self.level = self.level or 1
        self.count = min(self.count or _MOST_PUZZLES, puzzles_in(self.level))
        self.phase |= self.level == 1
        self.ease = min(self.ease, kind_of(self.level)[1] - 1)
        super().set_up()
        if self.level == 1:
            # No tip comes first, so there is no time to make this one.
            self._found[kind_of(1) + (0,)] = Puzzle(SKILLS[0], [3, 7, 2], "2+3", 5)

    @property
    def length(self) -> int:
        return self.count + bool(self.review)

    def kind(self, ahead: int) -> tuple[int, int, int]:
        index = len(self.earned) + ahead
        if self.level == 1:
            return kind_of(_KEY_LEVELS[index]) + (index,)
        if index == self.count:
            return kind_of(self.review) + (index,)
        skill, difficulty = kind_of(self.level)
        return skill, difficulty - max(0, self.ease - ahead), index

    def tick(self, elapsed_ms: int) -> None:
        self._spent_ms += elapsed_ms

    def missed(self) -> None:
        level = self.review if self.played_out else self.level
        if level > 1 and level not in self.owed:
            self.owed.append(level)

    def worth(self, points: int) -> int:
        """A puzzle that is lost makes the next a step easier, and one that is solved a step harder again."""
        self.seconds += self._spent_ms // 1000
        self._spent_ms = 0
        eased = self.ease and not self.played_out
        self.ease = max(0, self.ease - 1) if points else min(self.ease + 1, kind_of(self.level)[1] - 1)
        if self.level == 1 and len(self.earned) == _TO_HINT and points and not self.misses:
            return CLEAN  # that hint was asked for
        return min(points, 1) if eased else points

    def heading(self) -> str:
        return "Remember these?" if self.played_out else "An easier one" if self.ease else title_of(self.level)

    def coach(self) -> str:
        index, typed = len(self.earned), symbols_of(self.draft)
        if self.misses and not self.hinted and not typed:
            return "Try again. [÷] gives a hint"
        if self.level > 1 or index > _TO_HINT:
            return super().coach()
        if index == _TO_HINT:
            return self.hint or "Stuck? Press [÷] for a hint" * (not typed)
        answer = self.posed.answer
        if answer[1] != "-" and typed[:1] == answer[2]:
            answer = answer[2] + answer[1] + answer[0]
        if not answer.startswith(typed):
            return "Oops! Press [DEL] to undo"
        key = pretty(answer[len(typed) :][:1]) or "OK"
        if not typed:
            return "%s makes %d. Press [%s]" % (pretty(answer), self.posed.target, key)
        return ("Now press [%s]" if len(typed) < 3 else "Press [%s] to check it") % key

    def ready(self) -> "Job[None]":
        yield from super().ready()
        self.led = self.level == 1 and len(self.earned) < _TO_HINT
        untouched = not (self.over or self.verdict or self.draft or self.misses)
        if self.level == 1 and len(self.earned) == _TO_UNDO and untouched:
            self.draft = self.posed.answer[0] + "*"  # a slip, for DEL to mend
