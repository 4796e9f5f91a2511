"""A game of Proof with the on-screen deck. Every card is always in the deck, on the grid or among those won."""

from reckoner.engine import limits, steps
from reckoner.engine.entry import unsigned
from reckoner.engine.exact import preview
from reckoner.engine.expression import Refusal, parse
from reckoner.engine.game import SYMBOLS
from reckoner.engine.proof.claims import CALLING, LOCKOUT_MS, OPEN, PROVING, TURN_MS, Claims
from reckoner.engine.proof.deck import playable, shuffled
from reckoner.engine.proof.judge import check_roots, hint_for, import_solver, judge, take
from reckoner.engine.proof.rules import FULL_GRID, MAX_CARD
from reckoner.engine.rng import Rng
from reckoner.shapes import LARGE
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job

WON = const(3)
DEALT = const(4)  # more cards have come, and nobody has seen them yet

LAST_CALL_MS = const(20_000)
_FIRST_STREAM = const(10_000)
_DEALER = const(7)  # stands for a player, in choosing a stream


class Proof(Claims):
    SAVED = dict(
        Claims.SAVED,
        phase=DEALT,
        deck=[MAX_CARD],
        grid=[MAX_CARD],
        won=[MAX_CARD],
        borrowed=LARGE,
        claimed=[FULL_GRID - 1],
        call=SYMBOLS,
        equation=SYMBOLS,
        deals=LARGE,
        last_call_ms=LAST_CALL_MS,
        hinted=steps.HINTS,
    )
    FLEETING = Claims.FLEETING + ("last_call_ms",)

    deck: list[int]
    grid: list[int]
    won: list[int]
    borrowed: int  # how many won cards went back into the deck, so that everybody has a last turn
    claimed: list[int]  # the places of the cards just won, which stay in view until the refill
    call: str
    equation: str
    deals: int
    last_call_ms: int
    hinted: int

    failure: "tuple[str, str] | None" = None  # the entry of the claim that has just failed, and why
    _failure_ms = 0  # how much longer rivals are shown that
    dealt_because = ""
    _found: "str | None" = None  # an equation on the grid, or "" once the search has found none

    def set_up(self) -> None:
        super().set_up()
        self.deck = shuffled(self.code, self.rules.max_answer)
        self._deal(self.options["cards"])

    def consistent(self) -> bool:
        return (
            super().consistent()
            and sorted(self.deck + self.grid + self.won) == playable(self.rules.max_answer)
            and len(self.grid) <= FULL_GRID
            and sum(self.scores) == len(self.won) + len(self.claimed) + self.borrowed
            and bool(self.claimed) == (self.phase == WON)
            and len({place for place in self.claimed if place < len(self.grid)}) == len(self.claimed)
        )

    @property
    def played_out(self) -> bool:
        return self.decided or not self.deck

    @property
    def timed(self) -> bool:
        return bool(self.whole_ms or (self.phase == OPEN and self.last_call_ms))

    @property
    def countdown_ms(self) -> int:
        return self.last_call_ms or self.wait_ms or self.head_ms if self.phase == OPEN else self.left_ms

    def rng(self, player: int) -> Rng:
        """A player's own random numbers for this grid."""
        return Rng(self.code, _FIRST_STREAM + self.deals * 8 + player)

    # The dealer, who watches the open grid.

    def look_ahead(self) -> None:
        self._found = None
        self.job = self._study(list(self.grid))

    def _study(self, grid: list[int]) -> "Job[None]":
        hint, _ = import_solver()
        self._found = (yield from hint(grid, self.rules)) or ""

    def tick(self, elapsed_ms: int) -> "Job[None] | None":
        if self.phase != OPEN:
            return super().tick(elapsed_ms)
        if self.last_call_ms:
            self.last_call_ms = max(0, self.last_call_ms - elapsed_ms)
            if not self.last_call_ms:
                return self._move_on(True)
        elif self._found == "" or len(self.grid) < self.rules.min_cards:
            return self._move_on(False)
        if self.failure and len(self.seats) > 1:
            self._failure_ms -= elapsed_ms
            if self._failure_ms <= 0:
                self.failure = None
        return super().tick(elapsed_ms) or self.wait(elapsed_ms)

    def _move_on(self, called: bool) -> "Job[None]":
        """No equation was found: deal more, or else call for the last time, or else end."""
        if called and not (yield from self.count_draft()):
            return
        if self.deck or self._borrow():
            self.more("No equation found")
        elif called or len(self.grid) < self.rules.min_cards:
            self.end(True)
        else:
            self.last_call_ms, self.head_ms = LAST_CALL_MS, 0

    def give_hint(self, player: int = 0) -> "Job[None]":
        self.limits.check(limits.HELP)
        yield from self.wait_until(lambda: self._found is not None)
        if not self._found:
            raise Refusal("No equation found")
        self.hinted = self.count_hint(self.hinted, player)
        self.hint = yield from hint_for(self.grid, self._found, self.hinted)
        self.failure = None

    # A claim.

    def buzz(self, seat: int, late_ms: int) -> None:
        self.call = ""
        self.failure = None
        self.claim(self.seats.index(seat), CALLING if self.options["call_seconds"] else PROVING, late_ms)

    def take(self, symbols: str) -> list[int]:
        check_roots(symbols, self.rules)
        return [] if self.phase == CALLING else take(self.grid, symbols)

    def write(self, draft: str) -> list[int]:
        if draft:
            self.failure = None
        return super().write(draft)

    def enter(self) -> "Job[None]":
        """Submit the draft. A slip is refused and can be mended, but anything else fails the claim."""
        try:
            yield from self.submit()
        except Refusal as refusal:
            if refusal.slip:
                raise
            self._fail(refusal.reason)

    def submit(self) -> "Job[None]":
        symbols = self.entry
        if self.phase == CALLING:
            parse(unsigned(symbols))
            self.call = symbols
            self.claim(self.player, PROVING)
        else:
            symbols = self.call + "=" + symbols if (yield from self.finishes_call()) else symbols
            yield from self._win(self.player, symbols + (yield from self.right_side()), self.call or None)

    def finishes_call(self) -> "Job[bool]":
        """Whether the call was really the left side of an equation, and the number that is typed is its right."""
        return self.entry.isdigit() and (yield from self._stands(self.call + "=" + self.entry))

    def right_side(self) -> "Job[str]":
        """What can follow the = without being typed again: the card that was called, or else the call itself."""
        if self.call and self.draft.endswith("="):
            try:
                value = yield from preview(unsigned(self.call))
            except Refusal:
                return ""
            for side in (value, self.call) if value.isdigit() else (self.call,):
                if (yield from self._stands(self.entry + side)):
                    return side
        return ""

    def _stands(self, equation: str) -> "Job[bool]":
        try:
            yield from judge(self.grid, equation, self.rules_for(self.player), self.call)
        except Refusal:
            return False
        return True

    def _win(self, player: int, equation: str, call: "str | None") -> "Job[None]":
        self.claimed = yield from judge(self.grid, equation, self.rules_for(player), call)
        if player < self.people:
            self.draft = equation
            self.log("", len(self.claimed))
        self.player, self.phase, self.equation = player, WON, equation
        self.draft = self.call = self.hint = ""
        self.failure = None
        self.scores[player] += len(self.claimed)

    def time_up(self, refusal: "Refusal | None") -> None:
        self._fail("Out of time" if not refusal or refusal.slip else refusal.reason)

    def puzzle(self) -> list[object]:
        return [
            0 if self.people == 1 else -1 if self.phase == OPEN else self.player,
            self.deals - 1,
            self.grid[:],
            "",
            0,
        ]

    def _fail(self, reason: str) -> None:
        self.log(reason)
        self.failure, self._failure_ms = (self.entry, reason), LOCKOUT_MS
        self.call = ""
        self.fail()

    def forfeit(self) -> None:
        super().forfeit()
        if self.won:
            self.deck.append(self.won.pop())
        else:
            self.borrowed -= 1
        self.last_call_ms = 0  # there is a card to deal again

    def reopen(self, failed: bool) -> None:
        """With turns, the game ends with the round of turns in which the deck runs out."""
        super().reopen(failed)
        if not failed:
            self.failure = None
        if self.decided or (self.taking_turns and self.player == self.starter and (self.borrowed or not self.deck)):
            self.end(True)

    # Dealing.

    def carry_on(self) -> None:
        """Open the grid after a win or a deal."""
        if self.phase == WON:
            self._refill()
        self.phase = OPEN

    def _refill(self) -> None:
        """Replace the cards just won, moving as few of the others as can be."""
        grid = self.grid
        for place in sorted(self.claimed, reverse=True):
            card = grid[place]
            if len(grid) <= self.options["cards"] and (self.deck or self._borrow()):
                grid[place] = self.deck.pop(0)
            else:
                grid[place] = grid[-1]
                grid.pop()
            self.won.append(card)
        self.claimed = []
        self.equation = ""
        self._deal(self.options["cards"])
        self.look_ahead()
        self.reopen(False)

    def more(self, because: str = "") -> None:
        """Deal three more cards. A full grid is shuffled back into the deck and dealt afresh."""
        size = min(len(self.grid) + 3, FULL_GRID)
        if len(self.grid) == FULL_GRID:
            self.deck += self.grid
            self.grid = []
            self.rng(_DEALER).shuffle(self.deck)
            size = self.options["cards"]
        self._deal(size)
        self.look_ahead()
        self.give_head_start()
        self.phase, self.dealt_because = DEALT, because
        self.draft = ""
        self.failure = None
        if self.taking_turns and because:
            self.wait_ms = self.allowance_ms(TURN_MS)

    def _borrow(self) -> bool:
        """With turns, make a new deck of the won cards. They stay in the scores."""
        if self.taking_turns:
            self.borrowed += len(self.won)
            self.deck, self.won = self.won, []
            self.rng(_DEALER).shuffle(self.deck)
        return bool(self.deck)

    def _deal(self, size: int) -> None:
        while self.deck and len(self.grid) < size:
            self.grid.append(self.deck.pop(0))
        self.deals += 1
        self.last_call_ms = self.hinted = 0
        self.hint = ""
