from itertools import pairwise

import pytest

from reckoner.engine.jobs import finish
from reckoner.engine.proof.deck import shuffled
from reckoner.engine.proof.judge import judge
from reckoner.engine.proof.opponents import LEVELS, plan
from reckoner.engine.proof.rules import Rules
from reckoner.engine.rng import Rng
from reckoner_tools.bench.opponents import duel, habits

EVERY_LEVEL = range(len(LEVELS))


@pytest.mark.parametrize("level", EVERY_LEVEL)
@pytest.mark.parametrize(("roots", "top", "fewest"), [(True, 0, 3), (False, 30, 3), (True, 50, 4), (False, 0, 5)])
def test_a_computer_player_obeys_the_rules_and_never_sweeps(level, roots, top, fewest):
    grids = [[0, *shuffled(code, top)[: code % 12]] for code in range(36)]
    plans = [(grid, finish(plan(grid, Rules(roots, top, fewest), level, Rng(1)))) for grid in grids]
    claims = [(grid, found[1]) for grid, found in plans if found]

    assert len(claims) > 12
    for grid, equation in claims:
        assert len(finish(judge(grid, equation, Rules(roots, top, fewest, zero_sweeps=False)))) >= fewest


@pytest.mark.parametrize("level", EVERY_LEVEL)
def test_a_computer_player_sees_nothing_where_there_is_nothing(level):
    assert finish(plan([97, 89, 41], Rules(), level, Rng(1))) is None


def test_each_level_is_quicker_than_the_last_and_finds_longer_and_harder_equations():
    for lower, higher in pairwise(habits(level, seed=2, grids=60) for level in EVERY_LEVEL):
        assert higher.think_s_median < 0.8 * lower.think_s_median
        assert higher.cards_mean > lower.cards_mean
        assert higher.sums_only_share < lower.sums_only_share


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(EVERY_LEVEL)))
def test_each_level_beats_the_one_below(lower, higher):
    games, cards = duel(lower, higher, seed=2, games=3)

    assert games == 1
    assert cards > 0.6
