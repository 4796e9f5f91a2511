"""Verdicts on whole claims."""

import random
import re

import pytest

from reckoner.engine.dandelion import judge as dandelion
from reckoner.engine.expression import MAX_DEPTH, MAX_SYMBOLS, Refusal
from reckoner.engine.jobs import finish
from reckoner.engine.proof import judge as proof
from reckoner.engine.proof.rules import Rules
from reckoner_tools.bench.hard_claims import hard_claims, typical_claims

GRID = [9, 9, 81, 18, 2, 8, 76, 10, 72, 0, 99, 70]


def refusal(job):
    with pytest.raises(Refusal) as caught:
        finish(job)
    return caught.value.reason, caught.value.slip


@pytest.mark.parametrize(
    ("symbols", "reason", "slip"),
    [
        ("9*9", "No second 9", True),
        ("8+1", "No 8 here", True),
        ("9", "Use at least 2 cubes", True),
        ("(9)", "Use at least 2 cubes", True),
        ("9/2", "9/2 is not a whole number", True),
        ("9/(3-3)", "You can't divide by 0", False),
        ("r9+1", "No √ in Dandelion", True),
        ("1+2=3", "Leave out the =", True),
        ("", "Not finished", True),
        ("(1+2", "A ( has no )", True),
        ("1+2)", "A ) has no (", True),
        ("3(1+2)", "Put + − × or ÷ first", True),
        ("1*-2", "Put a number before −", True),
    ],
)
def test_a_bad_working_is_refused_in_a_childs_words(symbols, reason, slip):
    assert refusal(dandelion.judge("912330", symbols)) == (reason, slip)


@pytest.mark.parametrize(
    ("symbols", "rules", "call", "reason", "slip"),
    [
        ("8+76-10=72", Rules(), None, "Left is 74, right is 72", False),
        ("r2=99/70", Rules(), None, "Left is a tiny bit less than right", False),
        ("9*9=81", Rules(), "18", "It makes 81, you called 18", False),
        ("r2+r8=r18", Rules(), "297/70", "It makes a tiny bit less than you called", False),
        ("9+9+9=18", Rules(), None, "No third 9", True),
        ("09*9=81", Rules(), None, "No 09 here", True),
        ("9*9=81", Rules(min_cards=4), None, "Use at least 4 cards", True),
        ("r81+9=18", Rules(roots=False), None, "No √ in this game", True),
        ("9*9=81", Rules(max_answer=50), None, "The answer must be 50 or less", True),
        ("0*76=9-9", Rules(zero_sweeps=False), None, "Our rule: no × or ÷ with 0", True),
        ("(9-9)/76=0", Rules(zero_sweeps=False), None, "Our rule: no × or ÷ with 0", True),
        ("r(2-18)=8", Rules(), None, "No √ of a number below 0", False),
    ],
)
def test_a_bad_equation_is_refused_in_a_childs_words(symbols, rules, call, reason, slip):
    assert refusal(proof.judge(GRID, symbols, rules, call)) == (reason, slip)


@pytest.mark.parametrize(
    ("symbols", "call", "cards"),
    [
        ("9*9=81", "81", [0, 1, 2]),
        ("2-10=0-8", "-8", [4, 7, 9, 5]),
        ("r2+r8=r18", "3*r2", [4, 5, 3]),
        ("2/8=18/72", "1/4", [4, 5, 3, 8]),
    ],
)
def test_any_way_of_writing_the_answer_is_a_good_call(symbols, call, cards):
    assert finish(proof.judge(GRID, symbols, Rules(), call)) == cards


def test_the_top_answer_limits_the_answer_and_not_the_steps():
    assert finish(proof.judge(GRID, "9*9-72=r81", Rules(max_answer=9)))
    assert "4 or less" in refusal(proof.judge(GRID, "r2+r8=r18", Rules(max_answer=4)))[0]


def test_with_no_grid_any_real_cards_will_do():
    assert finish(proof.judge(None, "50+50=100", Rules())) == [0, 1, 2]
    assert refusal(proof.judge(None, "100+1=101", Rules()))[0] == "Cards go from 0 to 100"
    assert refusal(proof.judge(None, "1*" * 11 + "1=1", Rules()))[0] == "Use at most 12 cards"


def test_a_half_typed_card_is_let_through_only_if_a_free_card_starts_so():
    assert proof.take(GRID, "9+7") == [0]
    assert proof.take(GRID, "9+9+9") == [0, 1]  # on the way to 99
    for symbols in ("9+7+", "9+77", "81+8+8"):
        with pytest.raises(Refusal):
            proof.take(GRID, symbols)


def test_the_limits_are_where_the_manual_says():
    deepest = "(" * MAX_DEPTH + "9*9" + ")" * MAX_DEPTH
    assert finish(proof.judge(GRID, deepest + "=81", Rules()))
    assert refusal(proof.judge(GRID, f"({deepest})=81", Rules()))[0] == "Too many brackets"
    longest = "9-9=0".replace("0", "r" * (MAX_SYMBOLS - 5) + "0")
    assert finish(proof.judge(GRID, longest, Rules()))
    assert refusal(proof.judge(GRID, longest.replace("0", "r0"), Rules()))[0] == "Too long: 80 symbols at most"


def test_random_keys_get_a_verdict_whose_reason_fits_the_screen():
    rng = random.Random(1)
    numbers = ["9", "81", "2", "0", "76", "99", "r2", "r(8", "(10", "72)", "123456789" * 3]
    reasons = set()
    for _ in range(4000):
        keys = [rng.choice(rng.choices((numbers, "+-*/=")[::step], (30, 1))[0]) for step in (1, -1) * 4]
        symbols = "".join(keys[: rng.choice((3, 5, 5, 7, 8))])
        for job in (dandelion.judge("981207", symbols), proof.judge(GRID, symbols, Rules(), rng.choice(numbers))):
            try:
                finish(job)
            except Refusal as refused:
                assert re.fullmatch("[ -~×÷−√]{1,44}", refused.reason)
                reasons.add(re.sub(r"[~−]*\d[\d./e−]*", "N", refused.reason))
    assert len(reasons) > 15


def test_the_benchs_claims_are_true():
    for claim in (*typical_claims(1, 20), *hard_claims(1)):
        assert len(finish(proof.judge(claim.grid, claim.equation, Rules(), claim.call))) >= 3
