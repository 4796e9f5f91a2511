"""Measure by simulation that the computer players differ as named: `python -m reckoner_tools.bench.opponents`."""

import random
import re
from collections.abc import Sequence
from itertools import combinations
from statistics import mean, median
from typing import NamedTuple

from tqdm import tqdm

from reckoner.board.storage import Storage
from reckoner.engine.jobs import finish
from reckoner.engine.limits import Limits
from reckoner.engine.proof.game import Proof
from reckoner.engine.proof.opponents import LEVELS, plan
from reckoner.engine.proof.rules import FULL_GRID, GRID, Rules
from reckoner.engine.rng import CODES, Rng
from reckoner.ui.catalogue import mode_of
from reckoner_tools.bench.slow_grids import typical_grids


class Habits(NamedTuple):
    """How a level plays alone. All but the first figure are of the grids on which it finds an equation."""

    found_share: float
    think_s_median: float
    cards_mean: float
    sums_only_share: float


def habits(level: int, seed: int, grids: int) -> Habits:
    """How a level does on nine-card grids under the usual rules."""
    plans = [
        finish(plan(grid, Rules(), level, Rng(seed, index)))
        for index, grid in enumerate(typical_grids(seed, grids, (GRID,)))
    ]
    think_ms, equations = zip(*filter(None, plans), strict=True)
    return Habits(
        len(equations) / grids,
        median(think_ms) / 1000,
        mean(len(re.findall(r"\d+", equation)) for equation in equations),
        mean(not set(equation) & set("*/r") for equation in equations),
    )


def play(levels: Sequence[int], code: int) -> list[int]:
    """The scores of a whole game between computer players. It ends when they are all stuck on a full grid."""
    table = mode_of({"mode": "proof-table"})
    game = Proof(table, Limits(), Storage("").open_table)
    game.start({"call_seconds": 0}, list(range(len(levels))), 0, code)
    while True:
        plans = [
            (found, player)
            for player, level in enumerate(levels)
            if (found := finish(plan(game.grid, game.rules, level, game.rng(player))))
        ]
        if plans:
            (_, equation), player = min(plans)
            game.buzz(player, 0)
            game.write(equation)
            finish(game.submit())
        elif game.deck and len(game.grid) < FULL_GRID:
            game.more()
        else:
            return game.scores
        game.carry_on()


def duel(lower: int, higher: int, seed: int, games: int) -> tuple[float, float]:
    """The shares of the games and of the cards won that go to the higher level."""
    scores = [play((lower, higher), code) for code in random.Random(seed).sample(range(CODES), games)]
    return mean(high > low for low, high in scores), mean(high / (low + high) for low, high in scores)


def main() -> None:
    for level, name in enumerate(tqdm(LEVELS, leave=False, disable=None)):
        figures = habits(level, seed=1, grids=1000)
        tqdm.write(
            f"{name}: finds an equation on {figures.found_share:.0%} of grids, "
            f"in a median of {figures.think_s_median:.0f} s, with a mean of {figures.cards_mean:.1f} cards; "
            f"{figures.sums_only_share:.0%} use only + and −"
        )
    for lower, higher in tqdm(list(combinations(range(len(LEVELS)), 2)), leave=False, disable=None):
        games, cards = duel(lower, higher, seed=1, games=50)
        tqdm.write(f"{LEVELS[higher]} against {LEVELS[lower]}: {games:.0%} of the games and {cards:.0%} of the cards")


if __name__ == "__main__":
    main()
