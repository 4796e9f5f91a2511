"""The Dandelion deals that take the solver longest, found by counting its work here rather than by timing it."""

import random
import sys
from collections.abc import Iterable, Iterator
from types import FrameType
from typing import Any, NamedTuple

from tqdm import tqdm

from reckoner.engine.dandelion.rules import targets
from reckoner.engine.dandelion.solver import Solver
from reckoner.engine.dandelion.table import HAND_SIZES, LOWEST
from reckoner.engine.jobs import finish
from reckoner_tools.puzzles.dandelion_solver import installed_solver
from reckoner_tools.tables import require_numpy

# The slowest of all the fraction cases. After changing the solver, find them again with
# `python -m reckoner_tools.bench.slow_deals`, which needs numpy and takes several minutes.
SLOWEST_FRACTIONS = (("023568", 721), ("013478", 986), ("014568", 989), ("013469", 713), ("124668", 901))


class Round(NamedTuple):
    cubes: str
    targets: list[int]


class Working(NamedTuple):
    steps: int
    cubes: str
    value: int


def random_rounds(seed: int, count: int) -> list[Round]:
    """Six-cube rounds, thrown as a game throws them."""
    rng = random.Random(seed)
    throws = (f"{rng.randrange(10**9):09}" for _ in range(count))
    return [Round(throw[:6], [int(target) for target in targets(throw[6:])]) for throw in throws]


def slow_workings(solver: Solver, seed: int, sample: int, count: int) -> list[Working]:
    """The workings that take most steps, slowest first, among the slowest known and those of some random rounds."""
    rounds = [Round(cubes, [value]) for cubes, value in SLOWEST_FRACTIONS] + random_rounds(seed, sample)
    return sorted(set(count_steps(solver, rounds)), reverse=True)[:count]


def count_steps(solver: Solver, rounds: Iterable[Round]) -> Iterator[Working]:
    """The best working for each target. A value that is reached may stand in for a target, even past the top."""
    for cubes, wanted in rounds:
        hand = solver.hand(cubes)
        for target in wanted:
            value = target if hand.reaches(target) else hand.best(target)[0]
            if value is not None:
                before = solver.search.steps
                finish(hand.working(value))
                yield Working(solver.search.steps - before, cubes, value)


def fraction_cases() -> list[tuple[str, int]]:
    """Every hand and value from 0 up that is reached only through a fraction."""
    require_numpy()
    from reckoner_tools.tables.reach import Reach, hands

    anyhow, whole = Reach(), Reach(fractions=False)
    every_hand = [cubes for size in HAND_SIZES for cubes in hands(size)]
    return [
        (cubes, value)
        for cubes in tqdm(every_hand, "Finding fraction cases", leave=False, disable=None)
        for value in (anyhow.row(cubes) & ~whole.row(cubes))[-LOWEST:].nonzero()[0].tolist()
    ]


def slow_pars(solver: Solver, seed: int, sample: int, count: int) -> list[Round]:
    """The random rounds whose par runs most lines of the solver, slowest first."""
    return sorted(random_rounds(seed, sample), key=lambda dealt: _lines_for_par(solver, dealt), reverse=True)[:count]


def _lines_for_par(solver: Solver, dealt: Round) -> int:
    lines = 0

    def tally(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal lines
        lines += 1
        return tally

    tracer = sys.gettrace()
    sys.settrace(tally)
    try:
        hand = solver.hand(dealt.cubes)
        for target in dealt.targets:
            hand.best(target)
    finally:
        sys.settrace(tracer)
    return lines


if __name__ == "__main__":
    with installed_solver() as installed:
        cases = tqdm([Round(cubes, [value]) for cubes, value in fraction_cases()], leave=False, disable=None)
        print(*sorted(count_steps(installed, cases), reverse=True)[: len(SLOWEST_FRACTIONS)], sep="\n")
