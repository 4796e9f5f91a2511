import copy
import json
import re

import pytest

from games.players import claim
from reckoner.shapes import Damaged
from reckoner.ui.launch import restore

# Key scripts that stop in each state that a game can be saved in.
STATES = {
    "dandelion-ready": "1 1",
    "dandelion-solo": "1 1 ok 9 4 1 - 4 5 + 1 ok 4 +",
    "dandelion-paper": "1 2 4 ok",
    "dandelion-scoring": "1 2 4 ok ok ok ok / 8 9 7 ok",
    "dandelion-scored": "1 2 2 ok ok ok / 8 9 7 ok ok ok",
    "dandelion-cubes": "1 3 2 1 2 8 3",
    "dandelion-race": "1 2 buzz1 buzz2 ok ok buzz1 9 4 1 - 4 5 + 1 ok buzz2 4 +",
    "dandelion-passed": "1 2 - 3 ok 9 4 1 - 4 5 + 1 ok ok ok",
    "proof-open": "2 1 buzz2 buzz6 ok + ok",
    "proof-calling": "2 1 buzz2 buzz6 ok buzz6 2",
    "proof-proving": "2 1 buzz2 buzz6 ok buzz6 2 8 ok 1 1 +",
    "proof-won": "2 2 ok 2 8 ok 1 1 + 1 7 ok 2 8 ok",
    "proof-solo": "2 3 1 1 +",
    "proof-dealing": "2 1 buzz2 buzz6 ok +",
    "proof-puzzles": "2 4 + ok ok",
    "proof-box": "3 buzz1 buzz2 ok buzz1 5 buzz2",
}


def words(device):
    return re.sub(r"\[?\d:\d\d\]?|\d$", "", device.text())


@pytest.mark.parametrize("script", STATES.values(), ids=STATES)
def test_a_game_resumes_paused_just_as_it_was(device, script):
    device.press(script + " menu menu")
    before = words(device)
    device.power_cycle()
    assert "Paused" in device.text()
    device.press("wait:20 ok")

    assert words(device) == before


@pytest.mark.parametrize("seconds", [3, 7.9, 8.5, 15.9, 100])
def test_a_power_cut_keeps_the_score_and_loses_under_ten_seconds(device, seconds):
    device.press("1 1 ok wait:5")
    device.type("941-45+1=")
    device.wait(seconds)
    left_ms = device.app.game.left_ms
    device.power_cycle()
    device.press("ok")

    assert "Score 15" in device.text()
    assert -200 < device.app.game.left_ms - left_ms < 10_000


def test_a_claim_is_saved_as_soon_as_the_screen_confirms_it(device):
    device.press("2 1 buzz1 buzz2 ok buzz2 2 8 ok 1 1 + 1 7 ok 2 8")
    device.key_down("=")
    while "wins" not in device.text():
        device.run(500)
    device.key_up("=")
    device.power_cycle()

    assert device.app.game.scores == [0, 3]


def test_a_running_value_never_waits_for_the_clock_to_be_saved(device):
    device.press("2 3")
    device.type("r11+r5+r7+r17+")
    storage, waiting = device.app.storage, []
    write = storage.write
    storage.write = lambda *args: waiting.append(bool(device.app.screen.jobs)) or write(*args)
    device.press("wait:2 3 del " * 12)

    assert len(waiting) > 2 and not any(waiting)


@pytest.mark.parametrize("start", ["2 1 buzz1 buzz2 ok", "3 buzz1 buzz2 ok"])
def test_flash_is_never_written_while_buzzers_are_racing(device, start):
    storage, armed = device.app.storage, []
    write = storage.write
    storage.write = lambda *args: armed.append(device.device.buzzers.armed) or write(*args)
    device.press(start + " wait:20 + wait:20 / buzz1 wait:9 0 wait:20 menu 2 menu wait:9 del menu 5 ok")

    assert len(armed) > 5
    assert all(bin(seats).count("1") < 2 for seats in armed)


@pytest.mark.parametrize("name", ["dandelion-scoring", "proof-won", "proof-box", "proof-puzzles"])
def test_a_game_with_any_field_spoilt_is_refused(device, name):
    device.press(STATES[name])
    saved = json.loads(json.dumps(device.app.game.snapshot()))
    assert restore(device.app, copy.deepcopy(saved))[1].snapshot() == saved
    for field in {*saved, *device.app.game.SAVED}:
        for wrong in (None, -1, 2**40, 1.5, True, "?", [[[]]], *[{"a": 1}] * (field != "options")):
            with pytest.raises(Damaged):
                restore(device.app, copy.deepcopy(saved) | {field: wrong})


def test_a_save_with_a_card_missing_falls_back_to_the_one_before(device):
    device.press("2 1 buzz1 buzz2 ok buzz1")
    claim(device, "11+17=28")
    saved = device.app.game.snapshot()
    device.app.storage.save("game", saved | {"deck": saved["deck"][1:]})
    device.power_cycle()
    device.press("wait:0.2")

    assert "damaged" in device.text()
    assert len(device.app.game.deck) == 91


def test_settings_persist_and_one_bad_one_does_not_reset_the_rest(switch_on):
    device = switch_on(contrast="bright", cubes=7, rounds=2, volume=True)
    device.press("6 1")
    device.power_cycle()

    assert [device.app.settings[name] for name in ("contrast", "cubes", "rounds", "volume")] == [3, 6, 2, 3]


@pytest.mark.parametrize("script", ["1 1", "1 2 5", "2 1 buzz3 buzz6 ok", "2 2 2 1", "2 3", "2 4", "3 buzz1 buzz4 ok"])
def test_from_power_on_the_last_game_starts_again_with_one_press(device, script):
    device.press(script)
    last = device.app.game
    device.press("menu 5 ok")
    device.power_cycle()
    device.press("ok")

    assert (device.app.game.mode, device.app.game.seats) == (last.mode, last.seats)
    assert device.app.game.serial != last.serial


@pytest.mark.parametrize("start", ["2 1 buzz1 buzz2 ok", "3 buzz1 buzz2 ok"])
def test_a_claim_survives_a_cut_straight_after_its_buzz(device, start):
    device.press(start + " buzz2")
    device.power_cycle()
    device.press("ok")

    assert device.lit_lamps() == [2]


def test_a_turn_and_a_robot_carry_on_after_a_cut_on_an_open_grid(switch_on):
    for device, start in ((switch_on(turns=1), "2 1 buzz1 buzz2 ok"), (switch_on(), "2 2 1")):
        device.press(start + " wait:17")
        before = device.app.game
        device.power_cycle()
        after = device.app.game

        lost_ms = before.open_ms - after.open_ms if after.mode.robots else after.wait_ms - before.wait_ms
        assert 0 <= lost_ms < 8100
        assert after.player == before.player


def test_a_lone_buzzer_is_heard_while_its_game_is_being_saved(device):
    storage = device.app.storage
    write = storage.write

    def slow_write(*args):
        device.buzzer_down(1, 10_000)
        device.buzzer_up(1, 40_000)
        device.machine.time.advance(45_000)
        return write(*args)

    device.press("2 2 1")
    storage.write = slow_write
    device.press("wait:8.2")

    assert device.lit_lamps() == [1]


@pytest.mark.parametrize("name", STATES)
def test_a_game_is_small_enough_to_be_saved_with_no_erase_of_its_own(device, tmp_path, name):
    device.press(STATES[name] + " wait:1 menu")

    assert max(path.stat().st_size for path in tmp_path.glob("*/game.?")) <= 512
