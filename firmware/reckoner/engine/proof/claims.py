"""Who may buzz, and for how long a claim stands: the same with the on-screen deck and with real cards."""

from reckoner.engine.game import FEWEST, MORE_TIME, Game
from reckoner.engine.proof.judge import import_solver
from reckoner.engine.proof.rules import rules_of
from reckoner.engine.rng import Rng
from reckoner.shapes import LARGE
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from reckoner.engine.jobs import Job
    from reckoner.engine.proof.rules import Rules

OPEN = const(0)
CALLING = const(1)
PROVING = const(2)

LOCKOUT_MS = const(10_000)
TURN_MS = const(30_000)
_STARTER_STREAM = const(9_999)


class Claims(Game):
    """While the buzzers are open, `player` is either the one who must wait or the one whose turn it is."""

    SAVED = dict(Game.SAVED, player=LARGE, starter=LARGE, wait_ms=LARGE, head_ms=LARGE)
    FLEETING = Game.FLEETING + ("wait_ms", "head_ms")

    player: int
    starter: int  # who had the first turn
    wait_ms: int  # what is left of a lockout or a turn
    head_ms: int  # what is left of the longest head start

    import_solver: "Callable[[], object]" = staticmethod(import_solver)

    def set_up(self) -> None:
        if self.taking_turns:
            self.player = self.starter = Rng(self.code, _STARTER_STREAM).below(len(self.seats))
            self.wait_ms = self.allowance_ms(TURN_MS)
        self.give_head_start()

    def consistent(self) -> bool:
        return max(self.player, self.starter) < len(self.seats)

    @property
    def rules(self) -> "Rules":
        return rules_of(self.options)

    def rules_for(self, player: int) -> "Rules":
        rules = self.rules
        rules.min_cards = max(rules.min_cards, self.handicap(player, FEWEST))
        return rules

    @property
    def decided(self) -> bool:
        """Whether a short game has been won. With turns, everybody has the same number."""
        level = not self.taking_turns or (self.phase == OPEN and self.player == self.starter)
        return level and bool(0 < self.options["first_to"] <= max(self.scores))

    @property
    def taking_turns(self) -> bool:
        return bool(self.options["turns"])

    def may_claim(self, player: int) -> bool:
        if self.taking_turns:
            return player == self.player
        if self.head_ms:
            return self.head_ms <= self.head_start_ms(player)
        return not (player == self.player and self.wait_ms)

    def give_head_start(self) -> None:
        """There are new cards. Nobody could buzz during a head start for a player who is locked out."""
        self.head_ms = 0 if self.wait_ms else self.head_start_ms()

    def open_seats(self) -> int:
        seats = 0
        for player in range(self.people if self.phase == OPEN else 0):
            seats |= self.may_claim(player) << self.seats[player]
        return seats

    def allowance_ms(self, usual_ms: int) -> int:
        """The time that `player` gets."""
        times = 2 if self.options["extra_time"] == self.seats[self.player] + 1 else 1
        return usual_ms * max(times, self.handicap(self.player, MORE_TIME))

    @property
    def whole_ms(self) -> int:
        if self.phase not in (CALLING, PROVING):
            return 0
        return self.allowance_ms(1000 * self.options["call_seconds" if self.phase == CALLING else "proof_seconds"])

    @property
    def countdown_ms(self) -> int:
        return self.wait_ms or self.head_ms if self.phase == OPEN else self.left_ms

    def wait(self, elapsed_ms: int) -> "Job[None] | None":
        """Let time pass with the buzzers open."""
        self.wait_ms = max(0, self.wait_ms - elapsed_ms)
        self.head_ms = max(0, self.head_ms - elapsed_ms)
        return self._pass_turn() if self.taking_turns and not self.wait_ms else None

    def _pass_turn(self) -> "Job[None]":
        draft = self.draft  # in the buzzer box, somebody may be typing an equation to be checked
        self.reopen(False)
        self.draft = draft
        yield

    def claim(self, player: int, phase: int, late_ms: int = 0) -> None:
        """The claim is timed from the press, not from when the loop noticed it."""
        self.player, self.phase = player, phase
        self.draft = self.hint = ""
        self.left_ms = max(0, self.whole_ms - late_ms)

    def fail(self) -> None:
        if self.options["penalty"] and self.scores[self.player]:
            self.forfeit()
        self.reopen(True)

    def forfeit(self) -> None:
        self.scores[self.player] -= 1

    def reopen(self, failed: bool) -> None:
        self.phase = OPEN
        self.draft = ""
        self.wait_ms = LOCKOUT_MS if failed and len(self.seats) > 1 else 0
        if self.taking_turns:
            self.player = (self.player + 1) % len(self.seats)
            self.wait_ms = self.allowance_ms(TURN_MS)
        self.give_head_start()
