"""Dandelion passed round: each player in turn types the same round, on a clock of their own."""

from reckoner.engine.dandelion.game import PLAYING, SCORED, SCORING, Dandelion
from reckoner.engine.game import MORE_TIME


class Passing(Dandelion):
    """While it is SCORING, the device is on its way to `player`, and nothing of the round is shown."""

    @property
    def whole_ms(self) -> int:
        return self.round_length_ms * (self.handicap(self.player, MORE_TIME) or 1) if self.phase == PLAYING else 0

    def stop_clock(self) -> None:
        last = self.player + 1 == len(self.seats)
        self._turn(SCORED if last else SCORING, self.player + (not last))
        self.hinted = [0] * len(self.targets)

    def carry_on(self) -> None:
        self.phase = PLAYING
        self.left_ms = self.whole_ms
