"""A game of Proof with real cards, of which the device knows only how many there are in each place."""

from reckoner.engine import limits
from reckoner.engine.expression import Refusal
from reckoner.engine.game import TYPED_SCORE
from reckoner.engine.proof.claims import OPEN, PROVING, Claims
from reckoner.engine.proof.judge import check_roots, judge, take
from reckoner.engine.proof.rules import FULL_GRID, MAX_CARD
from reckoner.shapes import LARGE
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job

DECK = const(100)
_UNDOS = const(10)


class Box(Claims):
    SAVED = dict(Claims.SAVED, on_table=FULL_GRID, waiting=LARGE, before=[[DECK]], grid=[MAX_CARD])
    FLEETING = Claims.FLEETING + ("grid",)

    on_table: int
    waiting: int  # `player` as it was before the buzz
    before: list[list[int]]  # for each change that can be undone: cards on the table, player, scores
    grid: list[int]  # the cards, if players who were stuck have typed them

    def set_up(self) -> None:
        super().set_up()
        self.on_table = self.options["cards"]

    def consistent(self) -> bool:
        players = len(self.seats)
        return (
            super().consistent()
            and self.phase in (OPEN, PROVING)
            and self.in_deck >= 0
            and self.waiting < players
            and len(self.grid) <= FULL_GRID
            and all(len(past) == players + 2 and past[1] < players for past in self.before)
            and all(past[0] <= min(FULL_GRID, DECK - sum(past[2:])) for past in self.before)
        )

    @property
    def unwon(self) -> int:
        return DECK - sum(self.scores)

    @property
    def in_deck(self) -> int:
        return self.unwon - self.on_table

    @property
    def exhausted(self) -> bool:
        """Whether too few cards are left for an equation, or a short game has been won."""
        return self.decided or self.unwon < self.rules.min_cards

    @property
    def played_out(self) -> bool:
        return self.decided or not self.in_deck

    @property
    def in_plain_view(self) -> bool:
        return self.phase == OPEN

    def open_seats(self) -> int:
        return 0 if self.exhausted else super().open_seats()

    @property
    def timed(self) -> bool:
        return self.phase == PROVING and self.left_ms > 0

    def most_for(self, player: int) -> int:
        return self.unwon + self.scores[player]

    def tick(self, elapsed_ms: int) -> "Job[None] | None":
        """The players judge a claim, so it waits for their word even when its time is up."""
        self.left_ms = max(0, self.left_ms - elapsed_ms)
        return self.wait(elapsed_ms) if self.open_seats() else None

    def buzz(self, seat: int, late_ms: int) -> None:
        self.waiting = self.player
        self.claim(self.seats.index(seat), PROVING, late_ms)

    def take(self, symbols: str) -> list[int]:
        check_roots(symbols, self.rules)
        return take(None, symbols)

    def submit(self) -> "Job[int]":
        """The number of cards in the draft, if it is true. It scores nothing until `settle` is called."""
        rules = self.rules_for(self.player) if self.phase == PROVING else self.rules
        try:
            cards = len((yield from judge(None, self.entry, rules)))
        except Refusal as refusal:
            self.log(refusal.reason)
            raise
        self.log("", cards)
        return cards

    def puzzle(self) -> list[object]:
        return [self.player, sum(self.scores), "", "", 0]

    def report(self, cards: int) -> None:
        """Settle the claim on the players' word."""
        if cards:
            self.limits.check(limits.TYPED_SCORES)
        self.settle(cards)
        if cards:
            self.marks |= TYPED_SCORE

    def settle(self, cards: int) -> None:
        """The claim won these cards, or failed."""
        fewest, most = self.rules_for(self.player).min_cards, min(self.unwon, FULL_GRID)
        if 0 < cards < fewest:
            raise Refusal("Use at least %d cards" % fewest)
        if cards > most:
            raise Refusal("%d cards at most" % most)
        self.before = self._remembered()
        if not cards:
            return self.fail()
        self.scores[self.player] += cards
        self.grid = []
        self._lay_out(self.on_table - cards)
        return self.reopen(False)

    def cancel(self) -> None:
        """Forget a buzz that was made by accident."""
        self.phase, self.player = OPEN, self.waiting

    def more(self) -> None:
        if self.on_table == FULL_GRID:
            raise Refusal("12 cards at most")
        self.before = self._remembered()
        self._lay_out(self.on_table + 3)
        self.give_head_start()

    def correct(self, player: int, score: int) -> None:
        before = self._remembered()
        super().correct(player, score)
        self.before = before
        self._lay_out(self.on_table)

    def note_grid(self, cards: list[int]) -> None:
        self.grid = cards

    def undo(self) -> None:
        past = self.before.pop()
        self.on_table, self.scores = past[0], past[2:]
        # Reopening moves a turn on, so start from the player before.
        self.player = (past[1] - 1) % len(self.seats)
        self.reopen(False)

    def _remembered(self) -> list[list[int]]:
        return self.before[1 - _UNDOS :] + [[self.on_table, self.player] + self.scores]

    def _lay_out(self, cards: int) -> None:
        self.on_table = min(max(cards, self.options["cards"]), FULL_GRID, self.unwon)
