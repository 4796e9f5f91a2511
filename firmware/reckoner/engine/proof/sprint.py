"""Proof for one: as many cards as can be won before the time is up, with no buzz and no call."""

from reckoner.engine.proof.claims import OPEN
from reckoner.engine.proof.game import Proof

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.expression import Refusal


class Sprint(Proof):
    def set_up(self) -> None:
        super().set_up()
        self.left_ms = self.whole_ms

    def open_seats(self) -> int:
        return 0

    @property
    def whole_ms(self) -> int:
        minutes: int = self.options["solo_minutes"]
        return minutes * 60_000 if self.phase == OPEN else 0

    @property
    def countdown_ms(self) -> int:
        return min(self.left_ms, self.last_call_ms or self.left_ms)

    def time_up(self, refusal: "Refusal | None") -> None:
        self.end(True)

    def reopen(self, failed: bool) -> None:
        super().reopen(failed)
        if not self.left_ms:
            self.end(True)
