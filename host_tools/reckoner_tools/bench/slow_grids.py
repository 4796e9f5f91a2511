"""Proof grids for the benchmark: typical ones from the deck, and the slowest that a search on the host can find.

Work is counted in a job's slices. They are cut by counting steps, so they are the same on every machine.
"""

import random
from typing import NamedTuple

from reckoner.engine.proof.deck import CARDS
from reckoner.engine.proof.rules import FULL_GRID, GRID, MAX_CARD, Rules
from reckoner.engine.proof.solver import hint

ENDGAME_CARDS = 5
_CHANGES = 100
# Each root of a card is one more value to try at every step, and these cards' last roots are often alike.
_SQUARES = (4, 9, 9, 16, 16, 64, 81, 81, 81, 100)
# The settings of the device under which a search is longest.
_SLOW_RULES = (
    Rules(zero_sweeps=False),
    Rules(min_cards=5, zero_sweeps=False),
    Rules(max_answer=30, min_cards=5, zero_sweeps=True),
)


class SlowGrid(NamedTuple):
    slices: int
    grid: list[int]
    rules: Rules


def typical_grids(seed: int, count: int, sizes: tuple[int, ...] = (GRID, FULL_GRID)) -> list[list[int]]:
    """Grids dealt from the deck, of each size in turn."""
    rng = random.Random(seed)
    return [rng.sample(CARDS, sizes[index % len(sizes)]) for index in range(count)]


def slowest_endgames(seed: int, count: int = 3, quick: bool = False) -> list[SlowGrid]:
    """The five-card grids on which `hint`, the slowest way to a finished search, works longest."""
    rng = random.Random(seed)
    found = [_climb(rng, rules) for rules in _SLOW_RULES * (1 if quick else 8)]
    return sorted(found, key=_by_slices, reverse=True)[:count]


def _climb(rng: random.Random, rules: Rules) -> SlowGrid:
    """Change one card at a time, and keep each change that makes the search longer."""
    best = _measure([*rng.choices(_SQUARES, k=ENDGAME_CARDS - 1), rng.randint(50, MAX_CARD)], rules)
    for _ in range(_CHANGES):
        grid = best.grid[:]
        grid[rng.randrange(ENDGAME_CARDS)] = rng.choice((rng.choice(_SQUARES), rng.randint(0, MAX_CARD)))
        changed = _measure(grid, rules)
        if changed.slices > best.slices:
            best = changed
    return best


def _measure(grid: list[int], rules: Rules) -> SlowGrid:
    return SlowGrid(sum(1 for _ in hint(grid, rules)), grid, rules)


def _by_slices(slow: SlowGrid) -> int:
    return slow.slices
