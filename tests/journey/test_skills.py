"""Two thousand puzzles of each skill, against an independent search."""

import re
from collections import Counter
from functools import cache

import pytest

from interpreters import on_cpython, on_unix_port
from journey.reference import has_equation, makes, subsets, using_all, value, without_brackets
from reckoner.engine.dandelion.judge import judge as judge_working
from reckoner.engine.jobs import finish
from reckoner.engine.proof.judge import judge as judge_equation
from reckoner.engine.proof.rules import Rules
from reckoner.engine.skills.puzzles import puzzle
from reckoner.engine.skills.reach import out_of_reach
from reckoner.engine.skills.skills import DIFFICULTIES, SKILLS, named

SETS = 63
IN_A_SET = 8
each_skill = pytest.mark.parametrize("name", [skill.name for skill in SKILLS])


@cache
def sets(name, difficulty):
    return [
        [finish(puzzle(named(name), difficulty, code * 15_013, index)) for index in range(IN_A_SET)]
        for code in range(SETS)
    ]


def dealt(name, difficulty=None):
    difficulties = [difficulty] if difficulty else range(1, DIFFICULTIES + 1)
    return [made for level in difficulties for puzzles in sets(name, level) for made in puzzles]


def nearest(made):
    values = [made for some in subsets(made.numbers, 2) for made in using_all(some) if isinstance(made, int)]
    return min(abs(result - made.target) for result in values)


NEEDS_ITS_SKILL = {
    "adding": lambda made: not makes(made.numbers, made.target, signs="*/"),
    "times": lambda made: not makes(made.numbers, made.target, signs="+-/"),
    "dividing": lambda made: not makes(made.numbers, made.target, signs="+-*"),
    "joining": lambda made: not makes(made.numbers, made.target, joins=False),
    "brackets": lambda made: made.target not in without_brackets(tuple(sorted(made.numbers))),
    "near": lambda made: nearest(made) == made.distance > 0,
    "hundreds": lambda made: 100 <= made.target <= 999 and not makes(made.numbers, made.target, signs="+-"),
    "equations": lambda made: len(re.findall(r"\d+", made.answer)) == 3,
    "two-sided": lambda made: (
        not has_equation(made.numbers, 3) and not any(side.isdigit() for side in made.answer.split("="))
    ),
    "roots": lambda made: not has_equation(made.numbers, 4),
    "fractions": lambda made: not makes(made.numbers, made.target, joins=False, whole=True),
}


@each_skill
def test_every_puzzle_is_solved_by_its_model_answer(name):
    for made in dealt(name):
        if made.target:
            result = finish(judge_working("".join(map(str, made.numbers)), made.answer))
            assert abs(result - made.target) == abs(value(made.answer) - made.target) == made.distance
        else:
            left, right = made.answer.split("=")
            assert value(left) == value(right)
            assert finish(judge_equation(made.numbers, made.answer, Rules(zero_sweeps=False)))


@each_skill
def test_every_puzzle_needs_its_skill(name):
    assert not [vars(made) for made in dealt(name) if not NEEDS_ITS_SKILL[name](made)]


@each_skill
def test_no_puzzle_is_done_by_copying(name):
    for made in dealt(name):
        if made.target:
            for result in (made.target - made.distance, made.target + made.distance):
                assert not makes(made.numbers, result, signs="")
        else:
            assert len(set(made.numbers)) == len(made.numbers) and min(made.numbers) > 1 and max(made.numbers) <= 100


@each_skill
def test_puzzles_vary(name):
    for difficulty in range(1, DIFFICULTIES + 1):
        seen = Counter((*sorted(made.numbers), made.target) for made in dealt(name, difficulty))
        assert len(seen) >= 35
        assert max(seen.values()) <= SETS * IN_A_SET / 10
        for puzzles in sets(name, difficulty):
            assert len({tuple(sorted(made.numbers)) for made in puzzles}) == IN_A_SET
    assert len({(*sorted(made.numbers), made.target) for made in dealt(name)}) >= 150


@pytest.mark.parametrize("signs", ["+-", "*/", "+-/", "+-*", "+-*/"])
@pytest.mark.parametrize("hand", [[1, 3, 4, 6], [9, 9, 8, 2], [7, 0, 5]])
def test_the_small_search_finds_what_the_reference_does(hand, signs):
    targets = list(range(1, 200))
    for extra, rules in (("&", {}), ("w", {"joins": False, "whole": True})):
        missed = [target for target in targets if not makes(hand, target, signs=signs, **rules)]
        assert finish(out_of_reach(hand, extra + signs, targets)) == missed


def test_a_game_code_keeps_its_puzzles():
    puzzles = [finish(puzzle(named(name), 3, 15_013, 2)) for name in ("brackets", "near", "roots")]
    assert [(made.numbers, made.target, made.answer) for made in puzzles] == [
        ([1, 4, 1, 6], 27, "(1+6)*4-1"),
        ([7, 2, 9], 129, "7*2*9"),
        ([9, 3, 36], 0, "9-r36=3"),
    ]


def test_micropython_deals_the_same(micropython):
    code = """
from reckoner.engine.jobs import finish
from reckoner.engine.skills.puzzles import puzzle
from reckoner.engine.skills.skills import SKILLS
for skill in SKILLS:
    for index in range(8):
        made = finish(puzzle(skill, 1 + index % 4, 999_999 - index, index))
        print(made.numbers, made.target, made.answer)
"""
    assert on_unix_port(micropython, code) == on_cpython(code)
