from statistics import median

from reckoner.engine.proof.rules import Rules
from reckoner.engine.proof.solver import hint
from reckoner_tools.bench.slow_grids import slowest_endgames, typical_grids


def test_the_slowest_endgame_takes_many_times_the_work_of_a_typical_one():
    typical = median(sum(1 for _ in hint(grid, Rules())) for grid in typical_grids(1, 40, (5,)))

    (slowest,) = slowest_endgames(1, count=1, quick=True)

    assert sum(1 for _ in hint(slowest.grid, slowest.rules)) == slowest.slices > 10 * typical
