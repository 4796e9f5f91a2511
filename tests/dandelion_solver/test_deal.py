from collections import Counter
from itertools import product

import pytest

from dandelion_solver import house_reference
from dandelion_solver.reference import fewest_cubes
from reckoner.engine.dandelion.deal import LEVELS, deal
from reckoner.engine.dandelion.rules import Rules, targets
from reckoner.engine.expression import Refusal
from reckoner.engine.jobs import finish

# Printed game codes rest on these: each is the code, round and hand size, then the deal at each level.
PINNED = {
    (0, 0, 6): "276:588468 020:813611 646:870553 276:588468",
    (123456, 0, 6): "978:441195 021:512327 996:842819 379:256966",
    (123456, 1, 6): "873:320762 335:877725 417:994756 793:716809",
    (999999, 5, 6): "544:311443 032:539567 544:311443 760:814183",
    (4321, 3, 5): "64:17259 64:17259 67:99720 67:58022",
    (4321, 3, 4): "64:1725 81:3919 03:4935 64:1725",
}
# The first round of each code from 0 up.
FOUR_EASY_IN_1_0_0 = """
00:6774 04:5822 11:0650 81:3699 11:9813 10:6182 81:1939 40:9658 18:9349 40:5628 01:9446 00:6920 40:8395 00:4333
24:7643 11:7974 30:7635 02:8254 11:7486 00:9380 10:7483 30:5136 01:0288 12:9372 04:8925 00:1516 21:7536 11:9863
"""


@pytest.mark.parametrize("dealt", PINNED)
def test_a_game_code_keeps_its_deals(solver, dealt):
    assert " ".join(":".join(finish(deal(*dealt, level, solver))) for level in range(len(LEVELS))) == PINNED[dealt]


@pytest.mark.parametrize(("hand_size", "codes"), [(4, 12), (5, 6), (6, 1)])
@pytest.mark.parametrize(("level", "spare"), [("Easy", {2, 3, 4}), ("Medium", {1}), ("Hard", {0})])
def test_a_level_says_how_many_cubes_the_hardest_target_leaves_over(solver, hand_size, codes, level, spare):
    for code in range(codes):
        digits, cubes = finish(deal(code, 2, hand_size, LEVELS.index(level), solver))
        needed = fewest_cubes(cubes, plain=True)

        assert (len(digits), len(cubes)) == (3 if hand_size == 6 else 2, hand_size)
        left_over = hand_size - max(needed[int(target)] for target in targets(digits))
        assert left_over in spare or (hand_size, level, left_over) == (4, "Easy", 1)
        assert Counter(digits) - Counter(cubes), "the targets are only joins"


def test_with_no_level_every_digit_is_as_likely(solver):
    deals = [finish(deal(code, round_index, 6, 0, solver)) for code in range(200) for round_index in range(6)]
    counts = Counter("".join(digits + cubes for digits, cubes in deals))

    assert len(set(deals)) == len(deals)
    assert len(counts) == 10 and all(970 < count < 1190 for count in counts.values())


@pytest.mark.parametrize(("hand_size", "level"), [*product((4, 5, 6), (1, 2, 3))])
def test_every_level_deals_varied_targets(solver, hand_size, level):
    rounds = {4: 120, 5: 60, 6: 12}[hand_size]
    kinds = Counter("".join(sorted(finish(deal(code, 0, hand_size, level, solver))[0])) for code in range(rounds))

    assert len(kinds) > rounds / 4
    assert max(kinds.values()) < rounds / 5
    assert sum(count for kind, count in kinds.items() if set(kind) <= set("01")) < rounds / 5


def test_four_easy_cubes_keep_their_deals_but_for_targets_of_0s_and_1s(solver):
    for code, before in enumerate(FOUR_EASY_IN_1_0_0.split()):
        digits, cubes = finish(deal(code, 0, 4, 1, solver))
        if set(before[:2]) - set("01"):
            assert f"{digits}:{cubes}" == before
        else:
            needed = house_reference.fewest_cubes(cubes, Rules(without="*"), plain=True)
            assert set(digits) - set("01") and all(needed[int(target)] <= 3 for target in targets(digits))


@pytest.mark.parametrize("rules", house_reference.EVERY_RESTRICTION, ids=house_reference.rules_id)
def test_every_target_can_be_hit_under_the_house_rules(solver, rules):
    code = house_reference.EVERY_RESTRICTION.index(rules)
    digits, cubes = finish(deal(code, 0, 4 + code % 2, 1 + code % 3, solver, rules))

    assert set(map(int, targets(digits))) <= house_reference.fewest_cubes(cubes, rules, plain=True).keys()
    assert finish(deal(code, 0, 6, 0, solver, rules)) == finish(deal(code, 0, 6, 0, solver))


def test_six_cubes_hit_every_target_under_house_rules_and_easy_needs_fewer(solver):
    rules = Rules(no_joins=True)

    def hardest(level, code):
        digits, cubes = finish(deal(code, 0, 6, level, solver, rules))
        needed = house_reference.fewest_cubes(cubes, rules, plain=True)
        return max(needed[int(target)] for target in targets(digits))

    assert hardest(1, 0) + hardest(1, 1) < hardest(3, 0) + hardest(3, 1) == 12


def test_exact_only_changes_no_deal(solver):
    for level in (1, 2, 3):
        assert finish(deal(7, 0, 4, level, solver, Rules(exact_only=True))) == finish(deal(7, 0, 4, level, solver))


def test_a_deal_that_can_never_be_made_is_refused(solver):
    with pytest.raises(Refusal) as refused:
        finish(deal(7, 0, 6, 1, solver, Rules(no_joins=True, without="*")))

    assert "Use 4 or 5 cubes" in refused.value.reason
