"""Proof for one person against robots."""

from reckoner.engine.expression import Refusal
from reckoner.engine.proof.claims import LOCKOUT_MS, OPEN
from reckoner.engine.proof.game import Proof
from reckoner.shapes import LARGE
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from reckoner.engine.jobs import Job
    from reckoner.engine.proof.rules import Rules
    from reckoner.engine.rng import Rng

NAMES = ("Bolt", "Cog", "Zip")
KEEPS_PACE = const(3)  # the level

_LONGEST_THOUGHT_MS = const(3_600_000)
_NEARLY_MS = const(3000)
_SLIPS_ONE_IN = const(5)
_FIRST_PACE_MS = const(25_000)
_QUICKEST_MS = const(2000)
_SLOWEST_MS = const(150_000)


def _scaled(time_ms: int, percent: int, times: int) -> int:
    """The time after a rise of this many per cent, or a fall, some number of times."""
    for _ in range(min(abs(times), 20)):
        time_ms = time_ms * (100 + percent) // 100 if times > 0 else time_ms * 100 // (100 + percent)
    return max(_QUICKEST_MS, min(time_ms, _SLOWEST_MS))


class Robots(Proof):
    SAVED = dict(Proof.SAVED, open_ms=LARGE, pace_ms=LARGE)
    FLEETING = Proof.FLEETING + ("open_ms",)

    open_ms: int  # how long the robots have had with this grid
    pace_ms: int  # how long a robot that keeps pace takes when the scores are level

    @staticmethod
    def import_solver() -> "Callable[[list[int], Rules, int, Rng], Job[tuple[int, str] | None]]":
        from reckoner.engine import surds  # noqa: F401
        from reckoner.engine.proof import solver  # noqa: F401
        from reckoner.engine.proof.opponents import plan

        return plan

    def name(self, player: int) -> str:
        return NAMES[player - 1] if player else super().name(player)

    @property
    def lead(self) -> int:
        """How many cards the best robot is ahead."""
        return max(self.scores[1:]) - self.scores[0]

    def look_ahead(self) -> None:
        super().look_ahead()
        self._plans: list[tuple[int, int, str, bool]] = []  # when a robot buzzes, who, with what, and if that is true
        self.job = self._think(list(self.grid))

    def _think(self, grid: list[int]) -> "Job[None]":
        yield from self._study(grid)
        level = self.options["robot_level"]
        for robot in range(1, len(self.seats) if self._found else 0):
            # One that keeps pace looks for longer equations when it is well behind.
            style = min(max(0, -self.lead // 5), 2) if level == KEEPS_PACE else level
            plan = yield from self.import_solver()(grid, self.rules, style, self.rng(robot))
            if not plan:
                continue
            think_ms, equation = plan
            chance = self.rng(robot + len(NAMES))
            if level == KEEPS_PACE:
                usual_ms = _scaled(self.pace_ms or _FIRST_PACE_MS, 10, self.lead)
                # Each of several is slower, so that the first of them keeps the pace.
                think_ms = usual_ms * (60 + chance.below(90) + 20 * (len(self.seats) - 2)) // 100
            elif not level and think_ms > 2 * LOCKOUT_MS and not chance.below(_SLIPS_ONE_IN):
                self._plans.append((think_ms - LOCKOUT_MS, robot, self._slip(equation, grid), False))
            self._plans = sorted(self._plans + [(think_ms, robot, equation, True)])

    def _slip(self, equation: str, grid: list[int]) -> str:
        """The equation with the nearest other card in place of its last."""
        start = equation.rstrip("0123456789")
        right = int(equation[len(start) :] or 0)
        spare = [card for place, card in enumerate(grid) if card != right and place not in self.take(equation)]
        return start + str(min(spare or [right], key=lambda card: abs(card - right)))

    def nearly_there(self, robot: int) -> bool:
        return any(plan[1] == robot and 0 <= plan[0] - self.open_ms < _NEARLY_MS for plan in self._plans)

    def tick(self, elapsed_ms: int) -> "Job[None] | None":
        if self.phase == OPEN:
            before_ms, self.open_ms = self.open_ms, min(self.open_ms + elapsed_ms, _LONGEST_THOUGHT_MS)
            for think_ms, robot, equation, true in self._plans:
                if (true or before_ms < think_ms) and think_ms <= self.open_ms and self.may_claim(robot):
                    return self._claim(robot, equation)
        return super().tick(elapsed_ms)

    def _claim(self, robot: int, equation: str) -> "Job[None]":
        """A robot is judged like anybody else."""
        try:
            yield from self._win(robot, equation, None)
        except Refusal as refusal:
            self.player, self.draft = robot, equation
            self._fail(refusal.reason)

    def _deal(self, size: int) -> None:
        """The pace moves towards the time that the person has just taken, and so as to close any lead."""
        if self.options["robot_level"] == KEEPS_PACE and self.open_ms:
            pace_ms = self.pace_ms or _FIRST_PACE_MS
            if not self.player and self.open_ms < pace_ms // 2:
                pace_ms = (pace_ms + 2 * self.open_ms) // 2
            self.pace_ms = _scaled(pace_ms, 3, self.lead)
        self.open_ms = 0
        super()._deal(size)
