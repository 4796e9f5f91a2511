"""A game of Dandelion: the rounds, whose turn it is to score, and what each result earns."""

from reckoner.engine import limits, steps
from reckoner.engine.dandelion.judge import judge, take
from reckoner.engine.dandelion.rules import EXACT, ROUNDS, check_deal, rules_of, target_cubes, targets
from reckoner.engine.expression import Refusal
from reckoner.engine.game import FEWEST, TYPED_SCORE, Game
from reckoner.keys import DIGITS
from reckoner.shapes import LARGE
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.dandelion.solver import Answer, Solver
    from reckoner.engine.jobs import Job

READY = const(0)  # before the round's numbers are shown
PLAYING = const(1)
SCORING = const(2)  # off the round's clock: entering workings from paper, a race's claim, or passing the device
SCORED = const(3)
_MOST_TARGETS = const(6)


class Dandelion(Game):
    SAVED = dict(
        Game.SAVED,
        phase=SCORED,
        round=len(ROUNDS) - 1,
        target_digits=DIGITS,
        cubes=DIGITS,
        round_par=LARGE,
        player=LARGE,
        target=LARGE,
        earned=[[EXACT]],
        hinted=[steps.HINTS],
    )
    FLEETING = Game.FLEETING + ("target",)

    round: int
    target_digits: str
    cubes: str
    round_par: int
    player: int  # whose workings are being typed
    target: int  # the one in view
    earned: list[list[int]]  # this round's points, for each player and target
    hinted: list[int]  # how many hints each target has had

    # What the solver has found for this round. It is not saved, but asked for again.
    _found: "tuple[str, str, int] | None" = None  # the target cubes, the other cubes, and par once it is known
    _answers: "list[Answer] | None" = None

    @staticmethod
    def import_solver() -> "type[Solver]":
        from reckoner.engine.dandelion import deal  # noqa: F401  (no menu has room for it, and it needs the solver)
        from reckoner.engine.dandelion.solver import Solver

        return Solver

    def set_up(self) -> None:
        self.rules = rules_of(self.options)
        check_deal(self.options["cubes"], self.options["deal"], self.rules)

    def consistent(self) -> bool:
        try:
            self.set_up()
        except Refusal:
            return False
        size = self.options["cubes"]
        if self.round >= self.options["rounds"]:
            return False
        if self.phase == READY:
            return not self.draft.strip(DIGITS) and len(self.draft) <= size + target_cubes(size)
        if len(self.cubes) != size or len(self.target_digits) != target_cubes(size):
            return False
        self.targets = targets(self.target_digits)
        count = len(self.targets)
        return (
            self.target < count == len(self.hinted)
            and self.player < len(self.seats)
            and [len(row) for row in self.earned] == [count] * len(self.seats)
        )

    @property
    def alone(self) -> bool:
        return len(self.seats) == 1

    @property
    def on_paper(self) -> bool:
        return not self.alone and "paper" in self.mode.scopes

    @property
    def round_length_ms(self) -> int:
        seconds: int = self.options["target_seconds"]
        return seconds * 1000 * len(self.targets)

    @property
    def whole_ms(self) -> int:
        return self.round_length_ms if self.phase == PLAYING else 0

    @property
    def played_out(self) -> bool:
        return self.phase == SCORED and self.round + 1 == self.options["rounds"]

    @property
    def quick(self) -> bool:
        """Whether results are typed in place of workings."""
        return self.phase == SCORING and bool(self.options["quick"]) and self.limits.allows(limits.TYPED_SCORES)

    @property
    def round_points(self) -> int:
        return sum(self.earned[self.player])

    def most_for(self, player: int) -> int:
        return self._top_score() if self.on_paper else 0

    def _top_score(self) -> int:
        """Under house rules a working with fractions may beat par."""
        return (self.round + 1) * _MOST_TARGETS * EXACT if self.rules.restricts else self.par

    # Dealing and solving.

    def look_ahead(self) -> None:
        """A round is dealt and solved while its title is read."""
        self._found = self._answers = self.job = None
        if self.phase != READY:
            self.job = self._solve(self.target_digits, self.cubes)
        elif self.mode.dealt:
            self.job = self._solve("", "")
        elif self.draft:
            size = self.options["cubes"]
            if len(self.draft) == size + target_cubes(size):
                self.job = self._solve(self.draft[:-size], self.draft[-size:])

    def _solve(self, target_digits: str, cubes: str) -> "Job[None]":
        yield
        solver = self.import_solver()(self.open_table)
        if not cubes:
            from reckoner.engine.dandelion.deal import deal

            target_digits, cubes = yield from deal(
                self.code, self.round, self.options["cubes"], self.options["deal"], solver, self.rules
            )
        hand = yield from solver.look_up(cubes, self.rules)
        wanted = targets(target_digits)
        par = 0 if self.rules.restricts else sum([hand.best(int(target))[1] for target in wanted])
        self._found = target_digits, cubes, par
        self._answers = yield from hand.answers(wanted)
        self._found = target_digits, cubes, sum([answer[1] for answer in self._answers])
        if self.phase != READY:
            self._count_par(self._found[2])

    @property
    def par_known(self) -> bool:
        """Under house rules par takes a search, which goes on while the round is played."""
        return bool(self._answers or self.round_par) or not self.rules.restricts

    def solved(self) -> bool:
        return bool(self._answers)

    def nearest(self, index: int) -> str:
        """For a target that cannot be hit, words that say so. Under house rules, fractions still might hit it."""
        if not (self._answers and self.limits.allows(limits.HELP)) or self._answers[index][1] == EXACT:
            return ""
        value = self._answers[index][0]
        words = "None found" if self.rules.restricts else "Can't hit it"
        return words + ("" if value is None else ". Nearest %d" % value)

    def _count_par(self, round_par: int) -> None:
        """This can be done again, as it is after a power cut."""
        self.par += round_par - self.round_par
        self.round_par = round_par

    def ready(self) -> "Job[None]":
        return self.wait_until(
            lambda: self.phase == READY or (self.phase == PLAYING and not self.over) or self.par_known
        )

    def answers(self) -> "Job[list[Answer]]":
        """The best that can be done for each target."""
        self.limits.check(limits.HELP)
        yield from self.wait_until(lambda: self._answers)
        assert self._answers
        return self._answers

    def type_cubes(self, digits: str) -> None:
        """With real cubes: the target cubes' digits and then the others, so far."""
        self.draft = digits
        self.look_ahead()

    def begin(self) -> "Job[None]":
        """Show the round's numbers, and start its clock."""
        yield from self.wait_until(lambda: self._found)
        assert self._found
        self.target_digits, self.cubes, par = self._found
        self.targets = targets(self.target_digits)
        self.round_par = 0
        self._count_par(par)
        self.hinted = [0] * len(self.targets)
        self.earned = [list(self.hinted) for _ in self.seats]
        self._turn(PLAYING, 0)
        self.left_ms = self.whole_ms

    # Workings.

    def take(self, symbols: str) -> list[int]:
        if not self.quick:
            return take(self.cubes, symbols, self.rules)
        if not symbols.isdigit() or len(symbols) > 4:
            raise Refusal("Type just the result")
        return []

    def submit(self) -> "Job[tuple[int, int]]":
        """Returns the result that was made, and the points that its target now has. Those are 0 if it gained none."""
        if self.quick:
            return (yield from self.report(int(self.entry)))
        try:
            result = yield from judge(self.cubes, self.entry, self.rules)
            fewest = min(self.handicap(self.player, FEWEST), len(self.cubes))
            if fewest and len(self.take(self.entry)) < fewest:
                raise Refusal("Use at least %d cubes" % fewest)
        except Refusal as refusal:
            self.log(refusal.reason)
            raise
        return result, self._credit(result)

    def puzzle(self) -> list[object]:
        target = self.targets[self.target]
        return [self.player, self.round, self.cubes, target, self._answers[self.target][1] if self._answers else 0]

    def report(self, result: int) -> "Job[tuple[int, int]]":
        """Score a result with no working, as quick scoring does."""
        if self.scores_at_all(result):
            yield
            hand = yield from self.import_solver()(self.open_table).look_up(self.cubes, self.rules)
            if (yield from hand.rules_out(result)):
                raise Refusal("These cubes can't make %d%s" % (result, " by your rules" * self.rules.restricts))
        earned = self._credit(result)
        if earned:
            self.marks |= TYPED_SCORE
        return result, earned

    def scores_at_all(self, result: int) -> bool:
        return any(self.rules.points(result, int(target)) for target in self.targets)

    def _credit(self, result: int) -> int:
        """A result goes to a target that it hits, else to the one in view if it helps, else where it helps most."""
        earned = self.earned[self.player]
        best = (False, False, 0, 0)
        for index, target in enumerate(self.targets):
            worth = self.rules.points(result, int(target))
            if worth > earned[index]:
                best = max(best, (worth == EXACT, index == self.target, worth - earned[index], index))
        _, _, gain, index = best
        self.target = index if gain else self.target
        self.log(result, self.rules.points(result, int(self.targets[self.target])))
        self.draft = self.hint = ""
        if not gain:
            return 0
        earned[index] += gain
        # A corrected total may hold these points already.
        self.scores[self.player] = min(self.scores[self.player] + gain, self._top_score())
        # Quick scoring goes down the list, so the next press is meant for the next target.
        self.move(self.quick)
        for _ in earned:
            self.move(earned[self.target] == EXACT)
        top = EXACT * len(earned) if self.rules.restricts else self.round_par
        if self.phase == PLAYING and self.round_points == top:
            self.stop_clock()
        return earned[index]

    def move(self, places: int) -> None:
        self.target = (self.target + places) % len(self.targets)
        self.hint = ""

    def give_hint(self) -> "Job[None]":
        value, best, working = (yield from self.answers())[self.target]
        if value is None or best <= self.earned[self.player][self.target]:
            raise Refusal("Nothing can get closer" if best else "Nothing scores on this one")
        step = self.hinted[self.target] = self.count_hint(self.hinted[self.target], self.player)
        self.hint = yield from steps.hint(working, [int(symbol) for symbol in working if symbol.isdigit()], step)
        if best < EXACT and step != 2:
            self.hint += (" for %d" if step == 1 else "=%d") % value

    # Turns and rounds.

    def time_up(self, refusal: "Refusal | None") -> None:
        self.stop_clock()

    def stop_clock(self) -> None:
        self._turn(SCORED if self.alone else SCORING, 0)

    def switch_quick(self) -> None:
        self.limits.check(limits.TYPED_SCORES)
        self.options["quick"] = self.chosen["quick"] = 1 - self.options["quick"]
        if not self.options["quick"]:
            del self.chosen["quick"]

    def start_again(self) -> None:
        """Take back all that the player has entered this round."""
        self.scores[self.player] = max(0, self.scores[self.player] - self.round_points)
        self.earned[self.player] = [0] * len(self.targets)
        self.target = 0

    def take_back_round(self) -> None:
        """Forget a round with real cubes, leaving its digits to be edited."""
        self.limits.check(limits.RESTARTS)
        self.par -= self.round_par
        self.scores = [min(max(0, score - sum(row)), self._top_score()) for score, row in zip(self.scores, self.earned)]
        self._turn(READY, 0)
        self.type_cubes(self.target_digits + self.cubes)

    def next_player(self) -> None:
        if self.player + 1 < len(self.seats):
            self._turn(SCORING, self.player + 1)
        else:
            self._turn(SCORED, self.player)

    def previous_player(self) -> None:
        self._turn(SCORING, self.player if self.phase == SCORED else max(0, self.player - 1))

    def next_round(self) -> None:
        if self.played_out:
            self.end(True)
        else:
            self.round += 1
            self._turn(READY, 0)
            self.look_ahead()

    def _turn(self, phase: int, player: int) -> None:
        self.phase, self.player = phase, player
        self.target = self.left_ms = 0
        self.draft = self.hint = ""
