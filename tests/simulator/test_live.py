"""The firmware against the real clock, with presses from a keyboard."""

import random
from collections import Counter

import pytest

from reckoner import keys
from reckoner.loop import SLEEP_MS
from reckoner_tools.simulator.desktop import Desktop
from reckoner_tools.simulator.saves import own_folder
from reckoner_tools.simulator.sound import RATE, wave
from reckoner_tools.virtual.controls import parse
from reckoner_tools.virtual.pace import ASLEEP
from simulator.scripts import BUZZER_BOX, DANDELION, JOIN_PROOF, PROOF


def heard_by(sitting):
    heard = []
    sitting.rig.app.key = heard.append
    return heard


def test_a_burst_of_typing_loses_no_key_and_keeps_their_order(sit):
    sitting = sit()
    heard = heard_by(sitting)
    typed = random.Random(1).choices("".join(keys.ROWS), k=100) + list("111(((")

    sitting.play(9, typed)

    assert heard == typed


def test_a_buzzer_does_not_overtake_the_keys_before_it(sit):
    frame = sit().play(1, parse(f"{JOIN_PROOF} buzz1 buzz4 ok"))

    assert [score.player for score in frame.scores] == [1, 4]


def test_del_clears_when_it_is_held_and_so_does_the_clear_key(sit):
    sitting = sit()
    heard = heard_by(sitting)

    sitting.play(0.3, [keys.DEL], held=[keys.DEL])
    sitting.play(0.5)
    assert heard == [keys.DEL]
    sitting.play(0.8, [keys.DEL], held=[keys.DEL])
    sitting.play(1, [keys.CLEAR])
    assert heard[1:] == [keys.DEL, keys.CLEAR] * 2


def test_buzzers_that_arrive_together_share_the_wins_whatever_their_order(sit):
    sitting = sit(BUZZER_BOX)
    wins = Counter()
    sitting.rig.app.buzz = lambda seat, late_ms: wins.update([seat + 1])

    for _ in range(180):
        sitting.play(0.45, [1, 2, 6])

    assert wins.total() == 180
    assert all(40 <= wins[player] <= 80 for player in (1, 2, 6))


def test_the_earlier_buzzer_wins_and_is_seen_and_heard(sit):
    sitting = sit(PROOF)

    sitting.play(0.001, [5])
    frame = sitting.play(0.2, [1])

    assert frame.lamps == (5,)
    assert frame.hertz > 0


def test_the_games_clock_keeps_real_time_but_waits_while_the_computer_is_suspended(sit):
    sitting = sit(DANDELION)
    before_ms = sitting.rig.app.game.left_ms

    sitting.play(10)
    assert before_ms - sitting.rig.app.game.left_ms == pytest.approx(10_000, abs=150)
    assert len(sitting.frames) <= 10 * 60
    sitting.now_s += 3600
    sitting.play(1)
    assert before_ms - sitting.rig.app.game.left_ms < 12_000


def test_a_search_is_not_held_to_a_picos_pace_and_does_not_hurry_the_clock(sit):
    sitting = sit()
    slices = iter(range(5000))
    sitting.rig.app.work = lambda: next(slices, None) is not None
    start_us = sitting.rig.now_us

    sitting.play(1)

    assert next(slices, None) is None
    assert sitting.rig.now_us - start_us == pytest.approx(1e6, abs=50_000)


def test_play_goes_on_after_a_crash_in_a_search(sit):
    sitting = sit(DANDELION)
    slices = iter(range(50))
    sitting.rig.app.work = lambda: next(slices) >= 0

    frame = sitting.play(1)

    assert len(sitting.rig.errors) == 1
    assert frame.scores


def test_a_sleeping_device_says_how_to_wake_it(sit):
    sitting = sit(f"wait:{SLEEP_MS / 1000 + 1}")

    assert sitting.play(0.1).notice == ASLEEP
    assert sitting.play(0.3, ["5"]).notice == ""


@pytest.mark.parametrize("setting", [("panel", 1), ("panel", 2), ("flipped", 1)])
def test_settings_for_other_panels_leave_the_screen_readable(sit, setting):
    sitting = sit()
    moved = sitting.play(0.2, ["-"])
    sitting.rig.app.change_setting(*setting)

    assert sitting.play(0.2, ["+"]) != moved
    assert sitting.play(0.2, ["-"]) == moved


def test_a_code_waits_for_a_saved_game_and_says_so(sit):
    assert sit(DANDELION, code=42).play(0.1).notice == ""

    sitting = sit(code=7)

    assert "000007" in sitting.play(0.1).notice
    assert (sitting.rig.app.game.code, sitting.rig.app.code) == (42, 7)


def test_two_copies_keep_their_saves_apart_and_the_first_gets_its_own_back():
    with own_folder() as (first, _), own_folder() as (second, number):
        Desktop(first, 1, 1).rig.press(DANDELION)
        Desktop(second, 2, 1).rig.press(DANDELION)
    assert number == 2

    with own_folder() as (folder, _):
        assert Desktop(folder, None, 1).rig.app.game.code == 1


@pytest.mark.parametrize("hertz", [262, 1047, 3136])
def test_a_note_has_its_pitch_and_a_narrower_pulse_is_quieter(hertz):
    samples = wave(hertz, 0.5)
    rises = sum(samples[index - 1] < 0 < sample for index, sample in enumerate(samples))

    assert rises * RATE / len(samples) == pytest.approx(hertz, rel=0.002)
    assert 0 < max(wave(hertz, 0.01)) < max(samples) / 4
