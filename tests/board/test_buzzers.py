from collections import Counter
from itertools import permutations

import pytest

from reckoner_tools.virtual.board import Board

PLAYERS = range(1, 7)


def race(rig, press_us):
    """Press each player's buzzer after their own delay, and let everybody rest."""
    for player, delay_us in press_us.items():
        rig.buzzer_down(player, delay_us)
        rig.buzzer_up(player, delay_us + 30_000)
    rig.run(max(press_us.values()) + 450_000)


def winners(rig):
    return [player for player, _ in rig.app.wins]


def pressers(rig):
    return [player for player, _ in rig.app.presses]


def edges(rig, player, moments_us):
    """Close and open a buzzer in turn."""
    for index, moment_us in enumerate(moments_us):
        (rig.buzzer_up if index % 2 else rig.buzzer_down)(player, moment_us)


@pytest.mark.parametrize("job", ["", "8", "9"], ids=["idle", "drawing", "searching"])
def test_a_press_50_us_earlier_wins_for_every_pair(quiz, job):
    quiz.press(job)
    for first, second in permutations(PLAYERS, 2):
        quiz.press("+")
        race(quiz, {second: 1050, first: 1000})

        assert quiz.lit_lamps() == [first]
        assert winners(quiz)[-1] == first
        assert quiz.app.presses[-1] == (second, 50)
    assert len(winners(quiz)) == 30


def test_6000_ties_have_one_winner_each_and_split_evenly(quiz):
    quiz.press("+ )")
    for _ in range(6000):
        race(quiz, dict.fromkeys(PLAYERS, 0))

    wins = Counter(winners(quiz))
    assert wins.total() == 6000
    assert len(quiz.app.presses) == 5 * 6000
    # Chi-squared with five degrees of freedom: fair dice pass 20.5 once in a thousand tries.
    assert sum((wins[player] - 1000) ** 2 / 1000 for player in PLAYERS) < 20.5


@pytest.mark.parametrize("pair", [(1, 2), (5, 6), (1, 6)])
def test_ties_between_two_players_split_evenly(quiz, pair):
    quiz.press("+ )")
    for _ in range(400):
        race(quiz, dict.fromkeys(pair, 0))

    assert set(winners(quiz)) == set(pair)
    assert 165 < winners(quiz).count(pair[0]) < 235


def test_five_edges_in_4_ms_are_one_press_and_a_bouncing_release_is_none(quiz):
    edges(quiz, 2, [0, 1000, 2000, 3000, 4000, 90_000, 91_000, 92_000, 93_000, 94_000])
    quiz.wait(0.2)

    assert pressers(quiz) == [2]


def test_a_bouncing_press_wins_from_its_first_edge(quiz):
    quiz.press("+")
    edges(quiz, 4, [0, 20, 2000, 3000, 4000])
    quiz.buzzer_down(1, 100)
    quiz.wait(0.2)

    assert (winners(quiz), quiz.app.presses) == ([4], [(1, 100)])


def test_two_taps_80_ms_apart_are_two_presses(quiz):
    edges(quiz, 3, [0, 40_000, 80_000, 120_000])
    quiz.wait(0.2)

    assert pressers(quiz) == [3, 3]


def test_a_button_held_before_the_race_neither_claims_nor_blocks(quiz):
    quiz.buzzer_down(1)
    quiz.press("wait:1 + wait:2")
    assert winners(quiz) == []

    quiz.press("buzz5")
    assert winners(quiz) == [5]


def test_a_button_stuck_since_power_on_does_nothing_even_when_it_rattles_or_comes_free(boot):
    board = Board()
    board.buzzers_down.add(1)
    quiz = boot(board=board)
    quiz.press("+ wait:1")
    quiz.buzzer_up(1)
    edges(quiz, 1, [500, 900_000])
    quiz.press("wait:1 buzz6")

    assert (winners(quiz), pressers(quiz)) == ([6], [])


def test_a_player_who_has_not_joined_cannot_buzz(quiz):
    quiz.app.armed = 0b000110
    quiz.wait(0.1)
    race(quiz, {1: 0, 4: 100, 3: 20_000})

    assert winners(quiz) == [3]
    assert quiz.lit_lamps() == [3]


def test_hammering_before_the_race_gains_nothing(quiz):
    edges(quiz, 1, range(0, 2_000_000, 50_000))
    quiz.key_down("+", 1_000_000)
    quiz.buzzer_down(2, 1_700_000)
    quiz.wait(2.1)

    assert winners(quiz) == [2]


def test_a_player_who_stops_hammering_can_win_again(quiz):
    edges(quiz, 1, range(0, 500_000, 50_000))
    quiz.press("wait:0.5 + wait:0.4 buzz1")

    assert winners(quiz) == [1]


def test_nobody_can_win_until_the_whole_screen_is_shown(quiz):
    quiz.app.pixels[:] = b"\xff" * 1024
    quiz.key_down("+")
    quiz.buzzer_down(1, 10_000)
    quiz.buzzer_down(2, 40_000)
    quiz.wait(0.1)

    assert winners(quiz) == [2]


def test_the_app_is_told_how_long_ago_the_winner_pressed(quiz):
    quiz.press("+")
    quiz.app.pixels[:] = b"\xff" * 1024
    quiz.key_down("1")
    quiz.buzzer_down(1, 2000)
    quiz.wait(0.1)

    [(_, late_ms)] = quiz.app.wins
    assert 20 <= late_ms <= 28  # the rest of a full frame, with the held key read between its pages


def test_the_winner_locks_the_others_out(quiz):
    quiz.press("+ buzz2 wait:1 buzz3 buzz2")

    assert (winners(quiz), pressers(quiz), quiz.lit_lamps()) == ([2], [3, 2], [2])


@pytest.mark.parametrize("wrap_us", [2**30, 2**30 * 1000], ids=["microseconds", "milliseconds"])
def test_order_margin_and_clock_are_right_across_a_tick_wrap(boot, wrap_us):
    quiz = boot(start_us=wrap_us - 1_000_000)
    quiz.press("+")
    to_wrap_us = wrap_us - quiz.now_us
    race(quiz, {6: to_wrap_us - 20, 1: to_wrap_us + 30})

    assert (winners(quiz), quiz.app.presses) == ([6], [(1, 50)])
    assert quiz.app.clock_ms == pytest.approx(1450, abs=80)


def test_a_buzzer_left_alone_for_over_half_the_tick_period_still_works(quiz):
    quiz.press("+")
    quiz.machine.time.advance(7 * 86_400 * 1_000_000)
    quiz.press("1 buzz4")

    assert winners(quiz) == [4]
