import random

from dandelion_solver.reference import cubes_in, seeded_hands
from interpreters import on_unix_port
from reckoner.engine.dandelion.judge import judge
from reckoner.engine.jobs import finish
from reckoner_tools.bench import baseline
from reckoner_tools.bench.slow_deals import SLOWEST_FRACTIONS, slow_pars, slow_workings


def test_the_baseline_plays_by_the_solvers_rules(solver):
    rng = random.Random(6)
    rounds = [(cubes, rng.sample(range(100), 2)) for cubes in seeded_hands(rng, 4, 25) + seeded_hands(rng, 5, 4)]

    for cubes, targets in [*rounds, ("6669", [40]), ("1111", [77, 0]), ("371946", [128, 182, 218])]:
        hand = solver.hand(cubes)
        answers = baseline.solve_round(cubes, targets, lambda: False)
        for target, (value, points, working) in zip(targets, answers, strict=True):
            assert (value, points) == hand.best(target)
            if points:
                assert finish(judge(cubes, working)) == value
                assert cubes_in(working) == cubes_in(finish(hand.working(value)))


def test_the_baseline_gives_up_when_its_time_is_out():
    clock = iter(range(1000))

    assert baseline.solve_round("124668", [901], lambda: next(clock) >= 50) is None
    assert next(clock) == 51


def test_the_baseline_runs_on_micropython(micropython):
    call = "solve_round('6669', [40, 99], lambda: False)"
    code = f"import sys; sys.path.append({baseline.__file__[: -len('baseline.py')]!r}); from baseline import *; "

    output = on_unix_port(micropython, f"{code}print({call})")
    assert output.strip() == str(eval(call, vars(baseline)))


def test_no_sampled_working_is_slower_than_the_known_slowest(solver):
    found = slow_workings(solver, seed=1, sample=100, count=1)

    assert [(working.cubes, working.value) for working in found] == [SLOWEST_FRACTIONS[0]]


def test_the_slowest_pars_are_of_hands_that_need_their_operands_listed(solver):
    assert [len(set(dealt.cubes)) for dealt in slow_pars(solver, seed=1, sample=100, count=3)] == [4, 4, 4]
