import re
from itertools import permutations

import pytest

from games.players import best_workings, make_par, play_dandelion_solo, read_round
from reckoner.board import storage
from reckoner.ui import tunes

TREES = ["Holly", "Oak", "Lavender", "Maple", "Elm", "Spruce"]
PYTHON = str.maketrans("×÷−", "*/-")


def makes_897(working):
    return eval(working.translate(PYTHON)) == 897


@pytest.fixture
def solo(device):
    device.press("1 1 ok")
    return device


@pytest.fixture
def scoring(device):
    """Three at a table have finished the first round."""
    device.press("1 2 3 ok ok ok")
    return device


def test_a_whole_solo_game_at_par(device):
    device.press("1 1")
    total = play_dandelion_solo(device)

    assert device.big_numbers() == [str(total)] * 2


def test_the_six_rounds_are_named_in_order(device):
    device.press("1 1")
    for tree in TREES:
        assert f"\n{tree}\n" in device.text()
        device.press("ok ok ok")
        assert tree in device.text()
        device.press("ok")
    assert "Game over" in device.text()


def test_an_answer_can_be_improved_but_never_made_worse(solo):
    solo.type("194*4+5+1=")  # 782, seven away from 789
    assert "Score 3 " in solo.text()
    solo.type("195*4+4+1=")  # 785
    assert "Score 6 " in solo.text()
    solo.type("194*4+5+1=")
    assert "782 is no better" in solo.text()
    assert "Score 6 " in solo.text()


def test_an_exact_answer_goes_to_its_own_target(solo):
    solo.type("941-45+1=")

    assert "897 exactly: 15 points!" in solo.text()
    assert "[978]" in solo.text()


def test_the_signs_move_between_targets(solo):
    solo.press("+ +")
    assert "[879]" in solo.text()
    solo.press("- - -")
    assert "[987]" in solo.text()


@pytest.mark.parametrize(
    ("working", "reason"), [("9=", "Use at least 2 cubes"), ("9/4=", "9/4 is not a whole number"), ("r", "No √")]
)
def test_a_working_that_breaks_a_rule_is_refused(solo, working, reason):
    solo.type(working)

    assert reason in solo.text()
    assert solo.app.game.scores == [0]


@pytest.mark.parametrize("seconds", [60, 45, 30])
def test_the_round_lasts_its_time_for_each_target_and_warns(switch_on, seconds):
    device = switch_on(target_seconds=seconds, cubes=4)
    device.press("1 1 ok")
    allowed = seconds * len(read_round(device)[0])
    device.press(f"wait:{allowed - 10.5}")
    assert tunes.WARNING[0][0] not in device.tones
    device.press("wait:10")
    assert tunes.WARNING[0][0] in device.tones
    assert "[0:01]" in device.text()
    device.press("wait:0.7")
    assert "In all" in device.text()


def test_a_working_typed_in_time_counts_and_late_keys_skip_nothing(switch_on):
    device = switch_on(target_seconds=30)
    device.press("1 1 ok wait:178.8")
    device.type("941-45+1")
    device.press("wait:0.6 ok")

    assert "In all 15 of 78" in device.text()


def test_an_untimed_round_never_ends(switch_on):
    device = switch_on(target_seconds=0)
    device.press("1 1 ok wait:400 1 1")

    assert "make" in device.text()
    assert ":" not in device.text()


def test_pausing_hides_the_numbers_and_stops_the_clock(solo):
    solo.press("4 + menu wait:30")
    assert "789" not in solo.text()
    solo.press("menu")
    assert "6:00" in solo.text()
    assert "4+_" in solo.text()


@pytest.mark.parametrize("cubes", [4, 5])
def test_a_short_easy_game_in_which_every_target_can_be_hit(device, cubes):
    device.press("1 4 " + "1 " * (6 - cubes) + "3 4 4 del 1 ok")
    targets, hand = read_round(device)
    assert (len(targets[0]), len(hand)) == (2, cubes)
    assert make_par(device) == 15 * len(targets)
    device.press("ok ok")
    make_par(device)
    device.press("ok")
    assert "Game over" in device.text()


def test_hints_come_in_three_steps_and_are_marked(solo):
    solo.press("- - - /")
    used = re.search(r"Use ([\d, ]+)", solo.text())[1].split(", ")
    solo.press("/")
    left, sign, right, value = re.search(r"Start with (\d+)(.)(\d+)=(\d+)", solo.text()).groups()
    solo.press("/")
    working = solo.text().split("\n")[2]
    solo.press("/ /")

    for digit in re.findall(r"\d", working):
        used.remove(digit)
    working = max((working.replace("?", "".join(order)) for order in permutations(used)), key=makes_897)
    assert left + sign + right in working
    assert eval((left + sign + right).translate(PYTHON)) == int(value)
    assert used and makes_897(working)
    solo.press("ok ok")
    assert "3 hints" in solo.text()


def test_after_a_round_each_best_working_can_be_stepped_through(solo):
    solo.press("ok ok / -")
    working = re.search(r"798: (\S+)", solo.text())[1]
    solo.press("ok")
    shown = [solo.big_text()]
    while "next step" in solo.text():
        solo.press("ok")
        shown.append(solo.big_text())

    assert len(shown) == len(re.findall("[+−×÷]", working))
    assert shown[-1].endswith("=798")
    assert all(eval(step.translate(str.maketrans("×÷−", "*/-")).replace("=", "==")) for step in shown)


def test_a_whole_table_game_for_eight(device):
    device.press("1 2 8")
    total = 0
    for _ in TREES:
        device.press("ok")
        assert len(device.big_numbers()) >= 7
        device.press("ok ok")
        for player in range(1, 9):
            assert f"Player {player}'s" in device.text()
            if player == 7:
                total += make_par(device)
            device.press("ok")
        device.press("ok")

    assert "Player 7 wins!" in device.text()
    assert f"[{total}]" in device.big_numbers()


def test_scoring_at_a_table_starts_when_time_is_up_and_is_off_the_clock(switch_on):
    device = switch_on(target_seconds=30)
    device.press("1 2 2 ok wait:181")
    assert "Player 1's workings" in device.text()
    device.press("wait:200")
    device.type("941-45+1=")
    assert "+15" in device.text()


def test_quick_scoring_takes_a_result_only_if_the_cubes_can_make_it(scoring):
    scoring.press("/ 7 8 9 ok")
    assert "can't make 789" in scoring.text()
    scoring.press("clear 7 8 8 ok +")
    assert scoring.app.game.scores == [9 + 15, 0, 0]
    scoring.press("5 0 0 0 ok")
    assert "too far away" in scoring.text()


def test_quick_scoring_moves_on_after_a_near_miss(scoring):
    scoring.press("/ 7 8 8 ok +")

    assert scoring.app.game.earned[0][:2] == [9, 15]


@pytest.mark.parametrize(("players", "before"), [(1, "1 2 8 ok"), (2, ""), (2, "ok ok")])
def test_mistyped_real_cubes_can_be_retyped(device, players, before):
    device.press(f"1 3 {players} 1 2 8 1 2 8 9 4 6 ok {before} del ok del 5 ok")

    assert (device.app.game.cubes, device.app.game.par, device.app.game.scores) == ("128945", 90, [0] * players)


def test_a_player_can_be_gone_back_to_and_entered_again(scoring):
    scoring.type("941-45+1=")
    scoring.press("ok del ok * ok ok ok ok")

    assert "P1 +0" in scoring.text()
    assert scoring.app.game.scores == [0, 0, 0]


def test_pressing_del_too_often_changes_neither_player_nor_score(scoring):
    scoring.press("ok 4 del del del")
    scoring.type("941-45+1=")

    assert scoring.app.game.scores == [0, 15, 0]


def test_a_score_can_be_corrected_but_not_past_par(scoring):
    scoring.press("ok ok ok 2 7 9 ok")
    assert "78 at most" in scoring.text()
    scoring.press("del 8 ok")
    assert scoring.big_numbers() == ["0", "78", "0"]


def test_more_workings_after_a_correction_cannot_pass_par(scoring):
    scoring.press("ok ok ok 3 7 0 ok del")
    scoring.type("941-45+1=")

    assert scoring.app.game.scores == [0, 0, 78]


def test_equal_top_scores_share_the_win(switch_on):
    device = switch_on(rounds=1, quick=1)
    device.press("1 2 3 ok ok ok 8 9 7 ok ok ok 7 9 8 ok ok ok")

    assert "A shared win!" in device.text()
    assert device.lit_lamps() == [1, 3]


def test_a_whole_game_with_real_cubes(switch_on):
    device = switch_on(rounds=2, quick=1)
    device.press("1 3 2")
    device.type("12837194=")
    assert "Type all 9 cubes" in device.text()
    device.type("6=")
    assert sorted(device.big_numbers()) == sorted([*"371946", "128", "182", "218", "281", "812", "821"])
    device.press("ok ok + + ok ok ok")
    device.type("055111111=")
    device.press("ok ok")
    assert read_round(device) == (["055", "505", "550"], "111111")
    device.press("ok ok ok")

    assert "Player 1 wins!" in device.text()
    assert device.big_numbers() == ["[30]", "0"]


def test_the_solver_in_the_menu(device):
    device.press("4 1")
    device.type("999371946=")

    ((working, _),) = best_workings(["999"], "371946")
    assert "Par 15" in device.text()
    assert working.translate(str.maketrans("*/-", "×÷−")) in device.text()


def test_a_missing_table_says_to_reinstall_and_keeps_the_game(device, monkeypatch, tmp_path):
    for script, carry_on in (("1 1 ok", "ok"), ("ok", "/")):
        monkeypatch.setattr(storage, "HOME", str(tmp_path))
        device.power_cycle()
        device.press(script)
        assert "reinstall" in device.text().lower()
        monkeypatch.undo()
        device.press(carry_on)
        assert "Par 78" in device.text()


@pytest.mark.parametrize("late", ["wait:2.7 ok", "wait:2.4 + 1 wait:0.9 - wait:0.9 1 ok"])
def test_keys_meant_for_the_round_do_not_dismiss_its_score(solo, late):
    solo.press("wait:357 9 4 5 + 4 1 " + late)

    assert "In all" in solo.text()


def test_no_hint_is_the_whole_of_a_one_step_working(switch_on):
    device = switch_on(4711, deal=3)
    device.press("1 1 ok")
    for words in ("Use 1, 2, 3, 5", "Use the − sign", "351−?"):
        device.press("/")
        assert device.text().split("\n")[2] == words


@pytest.mark.parametrize("par", [True, False])
def test_only_a_round_at_par_has_a_tune_and_sparks_that_settle(solo, par):
    if par:
        make_par(solo)
    while "In all" not in solo.text():
        solo.press("ok")
    frames = []
    for _ in range(8):
        frames.append(solo.pixels())
        solo.wait(0.1)

    assert ("Par!" in solo.text(), len(set(frames)) > 3, frames[-1] == frames[-2]) == (par, par, True)
    assert (solo.tones[-1] == tunes.PAR[-1][0]) == par
