"""A set of one skill's puzzles: judging each entry, and what is shown after it."""

from reckoner.engine import limits, steps
from reckoner.engine.dandelion import judge as cubes
from reckoner.engine.dandelion.rules import Rules as HouseRules
from reckoner.engine.expression import Refusal
from reckoner.engine.game import SKIPPED, Game
from reckoner.engine.proof import judge as cards
from reckoner.engine.proof.rules import Rules
from reckoner.engine.skills.puzzles import puzzle
from reckoner.engine.skills.skills import BOTH_SIDES, HIT, NO_JOINS, ROOT, SKILLS, THREE_CARDS
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job
    from reckoner.engine.skills.puzzles import Puzzle

PUZZLES = const(8)
CLEAN = const(2)  # the points for a puzzle that is solved at the first try with no hint. Any other way earns 1.
_TRIES = const(2)

# What a verdict is.
SOLVED = const(0)
MISSED = const(1)
ANSWER = const(2)


class Verdict:
    """`working` is shown with its `steps`. `following` is the model answer, after a last try."""

    def __init__(self, kind: int, title: str, working: str, steps: list[str]) -> None:
        self.kind, self.title, self.working, self.steps = kind, title, working, steps
        self.following: Verdict | None = None


class Practice(Game):
    """`phase` is 0 until the skill's tip has been read."""

    SAVED = dict(Game.SAVED, phase=1, earned=[CLEAN], misses=_TRIES - 1, hinted=steps.HINTS)

    earned: list[int]  # for each puzzle that is closed
    misses: int
    hinted: int

    count = PUZZLES  # of the puzzles that score
    led = False  # the coach is saying which keys to press
    verdict: "Verdict | None" = None  # while it is in view

    import_solver = staticmethod(cards.import_roots)

    def set_up(self) -> None:
        self.par = CLEAN * self.count
        self._found: dict[tuple[int, int, int], Puzzle] = {}

    def consistent(self) -> bool:
        self.set_up()
        return len(self.earned) <= self.length and self.scores[0] == sum(self.earned[: self.count])

    @property
    def length(self) -> int:
        return self.count

    @property
    def played_out(self) -> bool:
        return len(self.earned) >= self.count

    # Dealing.

    def kind(self, ahead: int) -> tuple[int, int, int]:
        """The skill's number, the difficulty and the index of this puzzle, or of the one `ahead` if all goes well."""
        return self.options["skill"], self.options["difficulty"], len(self.earned) + ahead

    @property
    def posed(self) -> "Puzzle":
        return self._found[self.kind(0)]

    def look_ahead(self) -> None:
        self.job = self.job or self._make()

    def _make(self) -> "Job[None]":
        """Keep this puzzle and the next one made, however the game moves on meanwhile."""
        while True:
            kinds = [self.kind(ahead) for ahead in (0, 1) if len(self.earned) + ahead < self.length]
            kinds = [kind for kind in kinds if kind not in self._found]
            if not kinds:
                return
            skill, difficulty, index = kinds[0]
            self._found[kinds[0]] = yield from puzzle(SKILLS[skill - 1], difficulty, self.code, index)

    def ready(self) -> "Job[None]":
        if len(self.earned) == self.length and not self.verdict:
            self.end(True)
        return self.wait_until(lambda: self.over or self.verdict or not self.phase or self.kind(0) in self._found)

    def move_on(self) -> None:
        """The tip or the verdict has been read."""
        self.phase = 1
        self.verdict = self.verdict and self.verdict.following

    # Entries.

    def take(self, symbols: str) -> list[int]:
        posed = self.posed
        if posed.target:
            return cubes.take(posed.hand, symbols, HouseRules(posed.skill.goal == NO_JOINS))
        if "r" in symbols and posed.skill.goal != ROOT:
            raise Refusal("No √ in this one")
        return cards.take(posed.numbers, symbols)

    def submit(self) -> "Job[None]":
        """The one place where an entry is judged. A slip is refused, and costs nothing."""
        posed, entry = self.posed, self.entry
        working = entry
        if posed.target:
            try:
                result = yield from cubes.judge(posed.hand, entry)
            except Refusal as refusal:
                self.log(refusal.reason)
                raise
            working += "=%d" % result
            distance = abs(result - posed.target)
            fault = "That makes %d, not %d" % (result, posed.target) if distance > posed.distance else ""
            if fault and posed.distance:
                fault = "%d is %d away from %d" % (result, distance, posed.target)
        else:
            try:
                used = yield from cards.judge(posed.numbers, entry, Rules(zero_sweeps=False))
                _check_goal(posed.skill.goal, entry, len(used))
                fault = ""
            except Refusal as refusal:
                if refusal.slip:
                    self.log(refusal.reason)
                    raise
                fault = refusal.reason
        self.log(result if posed.target else fault, int(not fault))
        if not fault:
            self._close(1 if self.misses or self.hinted else CLEAN)
            self.verdict = Verdict(SOLVED, "Par! None is nearer" if posed.distance else "", working, [])
            return
        try:
            shown = yield from steps.steps(entry)
        except Refusal:
            shown = []  # it has no value, as the fault says
        verdict = Verdict(MISSED, fault.replace("-", "−"), entry, shown)
        self.missed()
        if self.misses + 1 < _TRIES:
            self.misses += 1
            self.draft = ""
        else:
            yield from self.give_up()
            verdict.following = self.verdict
        self.verdict = verdict

    def puzzle(self) -> list[object]:
        posed = self.posed
        return [0, len(self.earned), posed.numbers, str(posed.target or ""), 1, posed.skill.name]

    def give_up(self) -> "Job[None]":
        """Close the puzzle for no points, and show its model answer where help is allowed."""
        posed = self.posed
        shown = yield from steps.steps(posed.answer)
        if not self.draft:
            self.log(SKIPPED)
        self.missed()
        self._close(0)
        if self.limits.allows(limits.HELP):
            title = "One way to %s %d" % ("get near" if posed.distance else "make", posed.target)
            self.verdict = Verdict(ANSWER, title if posed.target else "One way to do it", posed.answer, shown)

    def give_hint(self) -> "Job[None]":
        self.limits.check(limits.HELP)
        posed = self.posed
        numbers = [posed.numbers[place] for place in self.take(posed.answer)]
        # The first hint names the numbers to use, which says nothing when that is all of them.
        self.hinted = max(self.count_hint(self.hinted), 1 + (len(numbers) == len(posed.numbers)))
        self.hint = yield from steps.hint(posed.answer, numbers, self.hinted)

    def heading(self) -> str:
        return self.posed.skill.title

    def coach(self) -> str:
        """The line under the numbers."""
        posed = self.posed
        if posed.distance:
            return self.hint or "Par is %d away" % posed.distance
        return self.hint or posed.skill.goal * (posed.skill.goal != HIT)

    def missed(self) -> None:
        """The puzzle in view has been answered wrongly, or given up."""

    def worth(self, points: int) -> int:
        """The puzzle in view is about to close. Returns what it earns."""
        return points

    def _close(self, points: int) -> None:
        self.earned.append(self.worth(points))
        self.scores[0] = sum(self.earned[: self.count])
        self.misses = self.hinted = 0
        self.draft = self.hint = ""
        self.look_ahead()


def _check_goal(goal: str, equation: str, used: int) -> None:
    """A true equation of the wrong kind is only a slip."""
    lone = [side for side in equation.split("=") if side.strip("()").isdigit()]
    if (goal == THREE_CARDS and used > 3) or (goal == BOTH_SIDES and lone):
        raise Refusal("True! But " + goal.lower())
