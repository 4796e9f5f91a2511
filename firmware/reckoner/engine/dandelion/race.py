"""A Dandelion race: whoever buzzes and types a hit takes that target, and nobody else can score on it."""

from reckoner.engine.dandelion.game import PLAYING, SCORED, SCORING, Dandelion
from reckoner.engine.game import MORE_TIME
from reckoner.shapes import LARGE
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.expression import Refusal
    from reckoner.engine.jobs import Job

LOCKOUT_MS = const(10_000)
_CLAIM_MS = const(30_000)


class Race(Dandelion):
    """While it is SCORING, `player` is typing a claim. After one that failed, `player` waits."""

    SAVED = dict(Dandelion.SAVED, round_ms=LARGE, wait_ms=LOCKOUT_MS, head_ms=LARGE)
    FLEETING = Dandelion.FLEETING + ("round_ms", "wait_ms", "head_ms")

    round_ms: int  # the round's clock during a claim. It runs on, so that a buzz buys no time.
    wait_ms: int
    head_ms: int

    taken = ""  # the target that was last taken

    def consistent(self) -> bool:
        return super().consistent() and (self.phase != SCORING or self.round_ms <= self.round_length_ms)

    @property
    def whole_ms(self) -> int:
        if self.phase != SCORING:
            return self.round_length_ms if self.phase == PLAYING else 0
        # The kids' longer rounds come with longer to pass the device and type.
        usual_ms: int = max(_CLAIM_MS, self.options["target_seconds"] * 500)
        return usual_ms * (self.handicap(self.player, MORE_TIME) or 1)

    def taker(self, index: int) -> "int | None":
        for player, earned in enumerate(self.earned):
            if earned[index]:
                return player
        return None

    def open_seats(self) -> int:
        seats = 0
        for player in range(len(self.seats) if self.phase == PLAYING else 0):
            if self.head_ms <= self.head_start_ms(player) and not (self.wait_ms and player == self.player):
                seats |= 1 << self.seats[player]
        return seats

    def begin(self) -> "Job[None]":
        yield from super().begin()
        self.wait_ms, self.head_ms = 0, self.head_start_ms()

    def tick(self, elapsed_ms: int) -> "Job[None] | None":
        if self.phase == PLAYING:
            self.wait_ms, self.head_ms = max(0, self.wait_ms - elapsed_ms), max(0, self.head_ms - elapsed_ms)
        self.round_ms = max(0, self.round_ms - elapsed_ms)
        return super().tick(elapsed_ms)

    def buzz(self, seat: int, late_ms: int) -> None:
        self.round_ms = self.left_ms
        self._turn(SCORING, self.seats.index(seat))
        self.left_ms = max(0, self.whole_ms - late_ms)

    def ready(self) -> "Job[None]":
        """A claim is judged against the best that can be done, which house rules may take a while to find."""
        return self.wait_until(self.solved) if self.phase == SCORING else super().ready()

    def count_draft(self) -> "Job[Refusal | None]":
        if self.phase != SCORING:
            return None
        yield from self.ready()
        return (yield from super().count_draft())

    def _credit(self, result: int) -> int:
        """A target that cannot be hit is taken by the nearest that can be made."""
        assert self._answers
        worth = 0
        for index, target in enumerate(self.targets):
            points = self.rules.points(result, int(target))
            if self.taker(index) is None and points > worth and points >= self._answers[index][1]:
                worth, self.target = points, index
        if not worth:  # no target is in view, so the log has the nearest
            self.target = min([(abs(result - int(target)), index) for index, target in enumerate(self.targets)])[1]
        self.log(result, worth)
        if worth:
            self.earned[self.player][self.target] = worth
            self.scores[self.player] += worth
            self.taken = self.targets[self.target]
        self.reopen(not worth)
        return worth

    def time_up(self, refusal: "Refusal | None") -> None:
        if self.phase == SCORING:
            self.reopen(True)
        else:
            self.stop_clock()

    def reopen(self, failed: bool) -> None:
        assert self._answers
        left = [index for index, answer in enumerate(self._answers) if answer[1] and self.taker(index) is None]
        if (self.round_length_ms and not self.round_ms) or not (left or failed):
            return self.stop_clock()
        self._turn(PLAYING, self.player)
        self.left_ms = self.round_ms
        self.wait_ms, self.head_ms = (LOCKOUT_MS, 0) if failed else (0, self.head_start_ms())
        return None

    def stop_clock(self) -> None:
        self._turn(SCORED, 0)
