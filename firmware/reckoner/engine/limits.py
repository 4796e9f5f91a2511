"""What a contest or a lesson forbids. Each thing is named by the words that refuse it."""

from reckoner.engine.expression import Refusal

HELP = "No help in a contest"
ROBOTS = "No robots in a contest"
TYPED_SCORES = "In a contest only judged sums score"
RESTARTS = "No fresh starts in a contest"
ASIDE = "A contest game can't be put aside"
OPTIONS = "The options are locked"

CLOCK_SAVED_MS = 8000  # how often a running clock is saved, and so what a power cut costs in a contest


class Limits:
    def __init__(self, contest: bool = False, lesson: int = 0) -> None:
        """`lesson` is the number of the one that is set, or 0."""
        self.contest, self.lesson = contest, lesson
        in_contest = (HELP, ROBOTS, TYPED_SCORES, RESTARTS, ASIDE, OPTIONS)
        self._forbidden = in_contest if contest else (OPTIONS,) if lesson else ()

    def allows(self, what: str) -> bool:
        return what not in self._forbidden

    def check(self, what: str) -> None:
        if what in self._forbidden:
            raise Refusal(what)
