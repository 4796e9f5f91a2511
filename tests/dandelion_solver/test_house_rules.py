import random
from itertools import product

import pytest

from dandelion_solver.house_reference import EVERY_RESTRICTION, fewest_cubes, rules_id
from dandelion_solver.reference import cubes_in, seeded_hands, steps
from reckoner.engine.dandelion.judge import judge, take
from reckoner.engine.dandelion.rules import Rules, points
from reckoner.engine.entry import closed
from reckoner.engine.expression import Refusal
from reckoner.engine.jobs import finish


def refusal(ask):
    try:
        ask()
    except Refusal as refused:
        return refused.reason
    return None


def assert_answers_match(solver, cubes, rules, targets):
    plainly = fewest_cubes(cubes, rules, plain=True)

    answers = finish(solver.hand(cubes, rules).answers([str(target) for target in targets]))
    for target, (value, score, working) in zip(targets, answers, strict=True):
        near = [value for value in range(target - 9, target + 10) if value in plainly]
        assert value == min(near, key=lambda value: abs(value - target), default=None), (cubes, target)
        if near:
            assert (score, cubes_in(working)) == (points(value, target), plainly[value])
            assert finish(judge(cubes, working, rules)) == value
            assert all(step >= 0 and step.denominator == 1 for step in steps(working))


@pytest.mark.parametrize("rules", EVERY_RESTRICTION, ids=rules_id)
def test_small_hands_match_the_obvious_search_under_every_set_of_rules(solver, rules):
    rng = random.Random(rules_id(rules))
    # With negative steps + can take away and - can add, which the solver allows for but does not follow.
    follows_exactly = "+" not in (rules.without, rules.must_use) or rules.without == "-"

    for cubes in [*seeded_hands(rng, 4, 2), *seeded_hands(rng, 4, 2, "0012"), *seeded_hands(rng, 5, 1, "0377")]:
        assert_answers_match(solver, cubes, rules, [0, 1, *rng.sample(range(100), 12)])
        hand, anyhow = solver.hand(cubes, rules), fewest_cubes(cubes, rules, plain=False)
        for result in [*range(-3, 3), *rng.sample(range(109), 25)]:
            ruled_out = finish(hand.rules_out(result))
            assert not (ruled_out and result in anyhow), (cubes, result)
            assert ruled_out or result in anyhow or result < 0 or not follows_exactly, (cubes, result)


@pytest.mark.parametrize(
    ("cubes", "rules"),
    [
        ("371946", Rules(no_joins=True)),
        ("820096", Rules(without="*")),
        ("255789", Rules(must_use="/")),
        ("044479", Rules(all_cubes=True)),
        ("235689", Rules(True, "+", "/", True)),
        ("112589", Rules(True, "*")),
    ],
    ids=rules_id,
)
def test_six_cubes_match_the_obvious_search(solver, cubes, rules):
    assert_answers_match(solver, cubes, rules, [0, 27, *random.Random(cubes).sample(range(1000), 10)])


def test_a_result_stands_that_needs_a_fraction_on_both_sides(solver):
    cubes, rules = "277779", Rules(no_joins=True, without="-")
    hand, anyhow = solver.hand(cubes, rules), fewest_cubes(cubes, rules, plain=False)

    assert 87 in anyhow and hand.best(87) != (87, 15)
    for result in (87, next(value for value in range(100, 999) if hand.reaches(value) and value not in anyhow)):
        assert finish(hand.rules_out(result)) == (result not in anyhow)


def test_a_result_stands_that_needs_a_negative_step(solver):
    rules = Rules(no_joins=True, without="+")

    assert finish(judge("0155", "5-(0-1)", rules)) == 6
    assert solver.hand("0155", rules).best(6) == (5, 9)
    assert not finish(solver.hand("0155", rules).rules_out(6))


def test_with_no_rule_the_table_says_what_is_ruled_out(solver):
    hand = solver.hand("1111")

    assert [finish(hand.rules_out(result)) for result in (22, 77, 5000)] == [False, True, False]


def test_exact_only_scores_no_miss_and_keeps_workings_with_fractions(solver):
    rules = Rules(exact_only=True)

    assert [rules.points(result, 40) for result in (39, 40, 41)] == [0, 15, 0]
    assert Rules().points(39, 40) == 9
    assert solver.hand("1111", rules).best(21) == (None, 0)
    assert finish(solver.hand("6669", rules).answers(["40"])) == finish(solver.hand("6669").answers(["40"]))


def test_searches_under_different_rules_can_take_turns(solver):
    jobs = [solver.hand("277779", rules).answers(["087", "870"]) for rules in (Rules(True), Rules(must_use="/"))]
    expected = finish(solver.hand("277779", Rules(True)).answers(["087", "870"]))

    def interleaved():
        while True:
            next(jobs[1], None)
            try:
                yield next(jobs[0])
            except StopIteration as done:
                return done.value

    assert finish(interleaved()) == expected


@pytest.mark.parametrize(
    ("rules", "working", "refused_at", "reason"),
    [
        (Rules(no_joins=True), "3+71-9", "3+71", "House rule: no joining cubes"),
        (Rules(without="*"), "3+7*1", "3+7*", "House rule: no ×"),
        (Rules(must_use="/"), "3+7+1+9", "3+7+1+", "House rule: you must use ÷"),
        (Rules(must_use="/"), "37+19", "37+19", "House rule: you must use ÷"),
        (Rules(must_use="-"), "3+7", None, "House rule: you must use −"),
        (Rules(all_cubes=True), "3+7+1", None, "House rule: use all 4 cubes"),
    ],
)
def test_a_broken_rule_is_named_at_the_first_key_that_breaks_it(rules, working, refused_at, reason):
    typed = [working[:keys] for keys in range(len(working) + 1)]
    refusals = [(keys, why) for keys in typed if (why := refusal(lambda keys=keys: take("3719", keys, rules)))]

    assert refusals[:1] == ([(refused_at, reason)] if refused_at else [])
    assert refusal(lambda: finish(judge("3719", working, rules))) == reason
    assert finish(judge("3719", working)) == eval(working)


@pytest.mark.parametrize("rules", EVERY_RESTRICTION[::3], ids=rules_id)
def test_the_judge_takes_just_the_workings_that_obey_and_never_stops_one_being_typed(rules):
    for first, second, third in product(("", "+", "-", "*", "/(", "*("), repeat=3):
        for working in (closed(f"8{first}4{second}2{third}1"), closed(f"8{first}4{second}2")):
            obeys = (
                not (rules.no_joins and any(join in working for join in ("84", "42", "21")))
                and not (rules.without and rules.without in working)
                and rules.must_use in working
                and ("1" in working or not rules.all_cubes)
            )
            if not refusal(lambda working=working: finish(judge("1248", working))):
                assert obeys == (not refusal(lambda working=working: finish(judge("1248", working, rules))))
            for keys in range(len(working) * obeys):
                assert len(take("1248", working[:keys], rules)) == cubes_in(working[:keys])


def test_rules_that_no_working_could_obey_are_refused():
    assert refusal(lambda: Rules(without="*", must_use="*")) == "You can't both use × and do without it"
    assert refusal(lambda: Rules(without="+-")) == "A sign is + − × or ÷"
