import csv
import random
import re
from pathlib import Path

import pytest

from dandelion_solver.reference import cubes_in, fewest_cubes, seeded_hands, steps
from reckoner.engine.dandelion.judge import judge
from reckoner.engine.dandelion.rules import points
from reckoner.engine.jobs import finish

with open(Path(__file__).parents[1] / "cases" / "dandelion_best.tsv", encoding="utf-8") as file:
    CASES = list(csv.DictReader(file, delimiter="\t"))

rng = random.Random(2)
SAMPLE = [
    *seeded_hands(rng, 4, 25),
    *seeded_hands(rng, 5, 8),
    *seeded_hands(rng, 6, 2, "278"),
    *("0000", "00007", "000001", "111111", "999999", "444480", "550015"),
]


def is_plain(working):
    return all(step >= 0 and step.denominator == 1 for step in steps(working))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['cubes']}-{case['target']}")
def test_a_known_deal_gets_its_known_best(solver, case):
    hand = solver.hand(case["cubes"])
    value, score = hand.best(int(case["target"]))

    assert score == int(case["best_points"])
    if not score:
        assert value is None
        return
    working = finish(hand.working(value))
    assert points(finish(judge(case["cubes"], working)), int(case["target"])) == score
    fewest = case["fewest_cubes_if_exact"]
    if fewest == "needs a fraction":
        assert not is_plain(working)
    elif fewest != "-":
        assert (cubes_in(working), is_plain(working)) == (int(fewest), True)


@pytest.mark.parametrize("cubes", SAMPLE)
def test_every_answer_for_a_hand_matches_the_obvious_search(solver, cubes):
    hand, top = solver.hand(cubes), solver.top_target(len(cubes))
    anyhow, plainly = fewest_cubes(cubes, plain=False), fewest_cubes(cubes, plain=True)
    reached = [value for value in range(-9, top + 10) if value in anyhow]

    assert [value for value in range(-9, top + 10) if hand.reaches(value)] == reached
    for target in range(top + 1):
        near = [value for value in range(target - 9, target + 10) if value in anyhow]
        value = min(near, key=lambda value: (abs(value - target), value < 0), default=None)
        assert hand.best(target) == (value, max((points(value, target) for value in near), default=0))
    for value in reached:
        if value >= 0:
            working = finish(hand.working(value))
            assert finish(judge(cubes, working)) == value
            assert (cubes_in(working), is_plain(working)) == (plainly.get(value, anyhow[value]), value in plainly)


@pytest.mark.parametrize("cubes", seeded_hands(rng, 6, 2))
def test_six_cube_workings_use_the_fewest_cubes(solver, cubes):
    digits, plainly = bytes(sorted(cubes.encode())), fewest_cubes(cubes, plain=True)

    for value in range(1009):
        assert finish(solver.search.cubes_needed(digits, value, 6)) == plainly.get(value, 0)


def test_workings_pass_the_judge_and_have_no_needless_brackets(solver):
    bracketed = 0
    for cubes in seeded_hands(random.Random(3), 6, 150):
        hand = solver.hand(cubes)
        for value in filter(hand.reaches, range(int(cubes[:2]), 1009, 171)):
            working = finish(hand.working(value))
            assert finish(judge(cubes, working)) == value
            for inner in re.finditer(r"\(([^()]*)\)", working):
                bracketed += 1
                before, after = working[: inner.start()], working[inner.end() :]
                if re.search("[+-]", inner[1]):
                    assert before.endswith(tuple("-*/")) or after.startswith(tuple("*/"))
                else:
                    assert before.endswith("/") and not inner[1].isdigit()
    assert bracketed > 100


def test_searches_of_different_hands_can_take_turns(solver):
    wanted = [("044448", 660), ("011268", 511), ("444479", 879)]
    alone = [finish(solver.hand(cubes).working(value)) for cubes, value in wanted]
    jobs = {at: solver.hand(cubes).working(value) for at, (cubes, value) in enumerate(wanted)}
    together = {}

    while jobs:
        for at, job in list(jobs.items()):
            try:
                next(job)
            except StopIteration as done:
                together[at] = done.value
                del jobs[at]
            solver.hand("223355")

    assert together == dict(enumerate(alone))


@pytest.mark.parametrize("cubes", ["", "123", "1234567", "12a456", "12 456", "-12345", "12²4", "١٢٣"])
def test_only_four_to_six_digits_are_a_hand(solver, cubes):
    with pytest.raises(ValueError, match="4, 5 or 6 digits"):
        solver.hand(cubes)


@pytest.mark.parametrize(("cubes", "top"), [("1234", 99), ("12345", 99), ("123456", 999)])
def test_a_question_past_the_tables_is_refused_and_never_guessed(solver, cubes, top):
    hand = solver.hand(cubes)

    assert solver.top_target(len(cubes)) == top
    for ask, value in ((hand.reaches, -10), (hand.reaches, top + 10), (hand.best, -1), (hand.best, top + 1)):
        with pytest.raises(ValueError):
            ask(value)


@pytest.mark.parametrize("value", [-1, 77])
def test_there_is_no_working_to_show_below_zero_or_out_of_reach(solver, value):
    with pytest.raises(ValueError, match="no working"):
        solver.hand("1111").working(value)
