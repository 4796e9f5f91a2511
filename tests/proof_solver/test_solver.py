import random
import re
from itertools import combinations, islice, product

import pytest

from proof_solver.reference import has_equation, lengths
from reckoner.engine.exact import evaluate
from reckoner.engine.expression import parse, write
from reckoner.engine.jobs import finish
from reckoner.engine.proof import solver
from reckoner.engine.proof.deck import CARDS
from reckoner.engine.proof.judge import judge
from reckoner.engine.proof.rules import Rules
from reckoner.engine.proof.solver import hint, longest, shortest
from reckoner_tools.bench.slow_grids import typical_grids

PRIMES = [31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97]
NO_SWEEPS = Rules(zero_sweeps=False)


def cards_won(grid, equation, rules, sweeps=True):
    """What the judge gives for an equation, which must have no needless brackets."""
    if equation is None:
        return None
    assert equation == "=".join(write(parse(side)) for side in equation.split("="))
    rules = Rules(rules.roots, rules.max_answer, rules.min_cards, rules.zero_sweeps and sweeps)
    return len(finish(judge(grid, equation, rules)))


def has_irrational_step(equation):
    postfix = [token for side in equation.split("=") for token in parse(side)]
    return any(finish(evaluate(postfix[: end + 1]))[-1].roots for end, token in enumerate(postfix) if token == "r")


def assert_agrees_with_reference(grid, rules):
    allowed, clean = lengths(grid, rules, rules.zero_sweeps), lengths(grid, rules, False)
    for solve, wanted in (
        (shortest, min(allowed, default=None)),
        (longest, max(allowed, default=None)),
        (hint, min(clean or allowed, default=None)),
    ):
        equation = finish(solve(grid, rules))
        assert cards_won(grid, equation, rules, wanted not in clean) == wanted, (solve.__name__, grid, equation)
        if equation and has_irrational_step(equation):
            assert wanted not in lengths(grid, rules, wanted not in clean, irrational_roots=0), (grid, equation)


def awkward_grid(rng, size):
    few = [rng.randint(0, 100) for _ in range(3)]
    pool = rng.choice([CARDS, CARDS, range(13), range(40, 101), few, [0, 0, *few], [4, 16, 64, 81, *few]])
    return rng.choices(pool, k=size)


@pytest.mark.parametrize(
    ("roots", "max_answer", "min_cards", "zero_sweeps"),
    list(product((True, False), (0, 5, 30), (3, 4, 5), (True, False))),
)
def test_small_grids_agree_with_an_exhaustive_search(roots, max_answer, min_cards, zero_sweeps):
    rng = random.Random(repr((roots, max_answer, min_cards, zero_sweeps)))
    rules = Rules(roots, max_answer, min_cards, zero_sweeps)
    for size in {3: (3, 4) * 5, 4: (4,) * 5, 5: (5,)}[min_cards]:
        assert_agrees_with_reference(awkward_grid(rng, size), rules)


@pytest.mark.parametrize("max_answer", [0, 3, 30])
def test_grids_of_like_roots_agree_with_an_exhaustive_search(max_answer):
    rng = random.Random(max_answer)
    needed_irrational_steps = 0
    for size in (3, 4) * 20:
        radicand = rng.choice((2, 3, 5, 6))
        like = [radicand * n * n for n in range(1, 8) if radicand * n * n <= 100]
        grid = rng.choices(like, k=3) + rng.choices(range(101), k=size - 3)
        rules = Rules(max_answer=max_answer, min_cards=size, zero_sweeps=False)
        assert_agrees_with_reference(grid, rules)
        needed_irrational_steps += has_equation(grid, rules, False) and not has_equation(grid, rules, False, 0)
    assert needed_irrational_steps


@pytest.mark.parametrize(
    ("grid", "max_answer", "expected"),
    [
        ([3, 12, 27], 0, "r3+r12=r27"),
        ([2, 8, 18], 0, "r2+r8=r18"),
        ([9, 12, 27], 0, "rr9+r12=r27"),
        ([40, 50, 90], 30, "r(40+50)=r90"),
        ([3, 12, 27], 1, None),
    ],
)
def test_like_roots_are_found(grid, max_answer, expected):
    rules = Rules(max_answer=max_answer, zero_sweeps=False)

    assert [finish(solve(grid, rules)) for solve in (shortest, hint, longest)] == [expected] * 3
    assert finish(shortest(grid, Rules(roots=False, max_answer=max_answer))) is None


@pytest.mark.parametrize(
    ("grid", "max_answer"),
    [
        ([59, 64, 80, 81, 86], 0),  # √√(64+80) + √√√81 = √(86−59)
        ([12, 63, 65, 75, 92], 0),  # 63 ÷ (√12+√75) = √(92−65)
        ([4, 14, 50, 52, 93], 3),  # 52 ÷ √(14×93+50) = √√4, whose rational forms are all above 9
    ],
)
def test_five_cards_that_need_irrational_steps_are_solved(grid, max_answer):
    rules = Rules(max_answer=max_answer, min_cards=5, zero_sweeps=False)

    equation = finish(shortest(grid, rules))

    assert cards_won(grid, equation, rules) == 5
    assert has_irrational_step(equation)


def test_any_rational_equation_comes_before_like_roots_of_the_same_length():
    assert finish(hint([2, 8, 18, 81], NO_SWEEPS)) == "18/2=r81"


@pytest.mark.parametrize("grid", [[41, 53, 67, 71, 83, 97], [0, 0, 59, 59, 73, 97], [61, 61, 61, 78, 78, 95]])
def test_six_cards_agree_with_an_exhaustive_search(grid):
    assert_agrees_with_reference(grid, Rules(roots=False, max_answer=30))


def test_no_choice_of_repeated_cards_is_missed():
    for grid in set(combinations([35, 35, 35, 18, 18, 36, 36, 85], 4)):
        assert_agrees_with_reference(list(grid), Rules())


@pytest.mark.parametrize(
    ("grid", "rules", "needed"),
    [
        ([81, 9, 3], Rules(), "r"),
        ([81, 94, 97], Rules(), "rr81"),
        ([2, 8, 4, 0], Rules(min_cards=4, roots=False), "0"),
        ([97, 89, 83, 71, 59], Rules(min_cards=5), r"r\("),
        ([40, 97, 28, 85], Rules(roots=False, max_answer=1, min_cards=4), "-.*=.*-"),
    ],
)
def test_an_equation_is_found_whatever_it_needs(grid, rules, needed):
    equation = finish(shortest(grid, rules))

    assert cards_won(grid, equation, rules) == len(grid)
    assert re.search(needed, equation)


def test_a_plain_sum_comes_before_a_root():
    assert finish(hint([2, 3, 36, 40, 50, 90], Rules())) == "40+50=90"


def test_a_hint_takes_more_cards_rather_than_a_zero_sweep():
    grid = [0, 0, 23, 40, 63]
    rules = Rules(roots=False, max_answer=10)

    assert "*" in finish(shortest(grid, rules))
    assert cards_won(grid, finish(hint(grid, rules)), rules, sweeps=False) == 4


def test_a_hint_is_a_zero_sweep_when_there_is_nothing_else():
    assert cards_won([0, 0, 97], finish(hint([0, 0, 97], Rules())), Rules()) == 3
    assert finish(hint([0, 0, 97], NO_SWEEPS)) is None


@pytest.mark.parametrize("grid", [[], [5], [5, 5]])
def test_too_few_cards_have_no_equation(grid):
    assert [finish(solve(grid, Rules())) for solve in (shortest, longest, hint)] == [None] * 3


def test_the_shortest_on_a_full_grid_is_as_short_as_can_be():
    for grid in typical_grids(1, 30):
        three = any(lengths(cards, Rules(), True) for cards in combinations(grid, 3))
        assert cards_won(grid, finish(shortest(grid, Rules())), Rules()) == (3 if three else 4)


@pytest.mark.parametrize("rules", [Rules(), Rules(roots=False, max_answer=30)])
def test_the_longest_takes_a_whole_grid_with_no_zero_sweep(rules):
    for grid in typical_grids(2, 30):
        assert cards_won(grid, finish(longest(grid, rules)), rules, sweeps=False) == len(grid)


@pytest.mark.parametrize(
    ("grid", "fewest", "most"),
    [(PRIMES[:12], 5, 12), ([97] * 7, 6, 7), ([100] * 12, 6, 12), ([0] * 11 + [7], 5, 11)],
)
def test_awkward_grids_are_solved_under_the_strictest_rules(grid, fewest, most):
    rules = Rules(roots=False, max_answer=30, min_cards=5, zero_sweeps=False)

    assert cards_won(grid, finish(shortest(grid, rules)), rules) == fewest
    assert cards_won(grid, finish(longest(grid, rules)), rules) == most


def test_a_search_for_eight_cards_or_more_gives_up_in_the_end(monkeypatch):
    monkeypatch.setattr(solver, "_GIVE_UP_FUEL", 50_000)
    monkeypatch.setattr(solver, "_TRY_FUEL", 1)
    grid = [14, 92, 92, 92, 92, 97, 97, 97, 97, 97, 97]

    assert sum(1 for _ in islice(shortest(grid, Rules(False, 1, 11, False)), 5000)) < 5000


def test_jobs_run_side_by_side_or_dropped_leave_each_other_and_the_grid_alone():
    grid = [97, 89, 83, 71, 59, 16, 81]
    expected = finish(shortest(grid, Rules(min_cards=5)))
    job = shortest(grid, Rules(min_cards=5))

    with pytest.raises(StopIteration) as done:
        while True:
            next(job)
            dropped = longest(PRIMES[:5], Rules())
            for _ in range(3):
                next(dropped)

    assert done.value.value == expected
    assert grid == [97, 89, 83, 71, 59, 16, 81]
