"""A set of Proof puzzles, each worth one point."""

from reckoner.engine import limits
from reckoner.engine.expression import Refusal
from reckoner.engine.game import SKIPPED, Game
from reckoner.engine.proof.judge import check_roots, hint_for, import_roots, judge, take
from reckoner.engine.proof.puzzles import puzzle
from reckoner.engine.proof.rules import rules_of
from reckoner.engine.steps import HINTS
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job
    from reckoner.engine.proof.rules import Rules

PUZZLES = const(6)


class Puzzles(Game):
    SAVED = dict(Game.SAVED, index=PUZZLES, hinted=HINTS)

    index: int
    hinted: int

    closed = ""  # an equation for the puzzle that has just been closed, while it is in view
    solved = False

    import_solver = staticmethod(import_roots)

    def set_up(self) -> None:
        self.par = PUZZLES

    def consistent(self) -> bool:
        return self.scores[0] <= self.index

    @property
    def rules(self) -> "Rules":
        rules = rules_of(self.options)
        rules.min_cards = max(rules.min_cards, self.options["puzzle_cards"])
        return rules

    @property
    def played_out(self) -> bool:
        return self.index == PUZZLES

    def look_ahead(self) -> None:
        self.grid: list[int] = []
        self.job = self._make()

    def _make(self) -> "Job[None]":
        self.grid, self._answer = yield from puzzle(self.code, self.index, self.rules.min_cards, self.rules)

    def ready(self) -> "Job[None]":
        if self.played_out and not self.closed:
            self.end(True)
        return self.wait_until(lambda: self.grid or self.closed or self.over)

    def take(self, symbols: str) -> list[int]:
        check_roots(symbols, self.rules)
        return take(self.grid, symbols)

    def submit(self) -> "Job[None]":
        try:
            yield from judge(self.grid, self.entry, self.rules)
        except Refusal as refusal:
            self.log(refusal.reason)
            raise
        self.log("", 1)
        self._close(True, self.entry)

    def puzzle(self) -> list[object]:
        return [0, self.index, self.grid, "", 1]

    def skip(self) -> None:
        self.log(SKIPPED)
        self._close(False, self._answer if self.limits.allows(limits.HELP) else "")

    def move_on(self) -> None:
        self.closed = ""

    def give_hint(self) -> "Job[None]":
        self.limits.check(limits.HELP)
        self.hinted = self.count_hint(self.hinted)
        self.hint = yield from hint_for(self.grid, self._answer, self.hinted)

    def _close(self, solved: bool, equation: str) -> None:
        self.solved, self.closed = solved, equation
        self.scores[0] += solved
        self.index += 1
        self.hinted = 0
        self.draft = self.hint = ""
        self.look_ahead()
