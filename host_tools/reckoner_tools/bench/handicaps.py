"""Simulate Proof against a player who is twice as slow: `python -m reckoner_tools.bench.handicaps`.

Both players find equations as the Medium robot does, and neither ever fails a claim. The game itself says whose buzzer
is open, and judges each claim.
"""

import random
from statistics import mean

from tqdm import tqdm

from reckoner.board.storage import Storage
from reckoner.engine.jobs import finish
from reckoner.engine.limits import Limits
from reckoner.engine.proof.game import Proof
from reckoner.engine.proof.opponents import LEVELS, plan
from reckoner.engine.rng import CODES
from reckoner.ui.catalogue import mode_of

_STEP_MS = 50


def play(code: int, slow: int, slowness: int, head_start_s: int, fewest: int) -> tuple[int, int]:
    """The scores of a game to 25: first `slow`'s, who has the head start, then the other's, who needs `fewest`."""
    handicaps = [f"{head_start_s // 5}00", f"0{fewest}0"]
    game = Proof(mode_of({"mode": "proof-table"}), Limits(), Storage("").open_table)
    options = {"call_seconds": 0, "first_to": 25, "handicaps": handicaps[slow] + handicaps[1 - slow]}
    game.start(options, [0, 1], 0, code)
    while not game.over:
        plans = [
            (found[0] * (slowness if player == slow else 1), player, found[1])
            for player in (0, 1)
            if (found := finish(plan(game.grid, game.rules_for(player), LEVELS.index("Medium"), game.rng(player))))
        ]
        if plans:
            _claim(game, sorted(plans))
        else:
            game.more()
        game.carry_on()
    return game.scores[slow], game.scores[1 - slow]


def _claim(game: Proof, plans: list[tuple[int, int, str]]) -> None:
    """Whoever has seen an equation buzzes as soon as they may."""
    for now_ms in range(0, 3_600_000, _STEP_MS):
        for think_ms, player, equation in plans:
            if think_ms <= now_ms and game.open_seats() >> player & 1:
                game.buzz(player, 0)
                game.write(equation)
                return finish(game.submit())
        game.wait(_STEP_MS)


def shares(games: int, head_start_s: int = 0, fewest: int = 0, slowness: int = 2) -> tuple[float, float]:
    """The slower player's shares of the games and of the cards. They take each seat in turn."""
    codes = random.Random(1).sample(range(CODES), games)
    scores = [play(code, turn % 2, slowness, head_start_s, fewest) for turn, code in enumerate(codes)]
    return mean(slow > fast for slow, fast in scores), mean(slow / (slow + fast) for slow, fast in scores)


def main() -> None:
    rows = [(0, 0, 1), (0, 0, 2), (25, 0, 2), (30, 0, 2), (35, 0, 2), (40, 0, 2), (0, 5, 2), (0, 6, 2)]
    for head_start_s, fewest, slowness in tqdm(rows, leave=False, disable=None):
        games, cards = shares(200, head_start_s, fewest, slowness)
        tqdm.write(
            f"{slowness}× as slow, a head start of {head_start_s} s, the other needing {fewest or 3} cards: "
            f"{games:.0%} of the games and {cards:.0%} of the cards"
        )


if __name__ == "__main__":
    main()
