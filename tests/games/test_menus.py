import re

import pytest

from reckoner import keys
from reckoner.board import pins
from reckoner.board.storage import Storage
from reckoner.engine import settings
from reckoner.engine.dandelion.deal import LEVELS
from reckoner.engine.proof import opponents
from reckoner_tools.virtual.board import Board
from reckoner_tools.virtual.rig import Rig

MENUS = {"dandelion": "1 4", "proof": "2 5 -", "house": "2 5 9", "robots": "2 2 -", "device": "6"}
EVERY_KEY = "( ) root del 1 2 3 + 4 5 6 - 7 8 9 * menu 0 ok /"


@pytest.mark.parametrize("menu", MENUS)
def test_every_setting_goes_through_all_its_values_from_its_menu(device, menu):
    device.press(MENUS[menu])
    for name, _, label, default, values, _ in [row for row in settings.TABLE if row[1] == menu]:
        seen = []
        for _ in values:
            device.press("ok")
            assert re.search(f"▶ +\\d  {label}", device.text())
            seen.append(device.app.settings[name])
        assert (sorted(seen), seen[-1]) == (sorted(values), default)
        device.press("-")


def test_the_levels_in_the_menus_are_the_engines():
    words = {row[0]: row[5] for row in settings.TABLE}

    assert (words["deal"], words["robot_level"]) == (LEVELS, opponents.LEVELS)


def test_a_typed_code_is_shown_and_deals_the_same_game_once(switch_on):
    typed, given = switch_on(code=None), switch_on(code=42)
    typed.press("1 6 0 4 2 ok 1")
    given.press("1 1")
    assert "Code 000042" in typed.text()
    for device in (typed, given):
        device.press("ok")
    assert typed.pixels() == given.pixels()
    typed.press("menu 5 ok ok ok")
    assert "000042" not in typed.text()


def test_with_no_code_each_boot_deals_differently(switch_on):
    device = switch_on(code=None)
    codes = set()
    for _ in range(5):
        device.press("1 1")
        codes.add(device.app.game.code)
        device.press("menu 5 ok")
        device.power_cycle()

    assert len(codes) == 5


def test_muting_in_mid_game_is_true_silence_and_unmuting_restores_the_volume(switch_on):
    device = switch_on(volume=1)
    device.press("1 1 ok menu 2")
    heard = len(device.tones)
    device.press("menu 7 9 4 1 - 4 5 + 1 ok")
    assert len(device.tones) == heard
    device.press("menu 2")
    assert device.app.settings["volume"] == 1


@pytest.mark.parametrize(
    ("start", "words"), [("1 1", "target"), ("2 3", "equation"), ("3 buzz1 buzz2 ok", "own"), ("", "list")]
)
def test_help_is_about_what_is_being_played(device, start, words):
    device.press(start + " menu 3")
    assert words in device.text()
    while "How to play" in device.text():
        device.press("ok")
    assert "Carry on" in device.text()


def test_a_low_battery_is_shown_and_warned_of(tmp_path):
    device = Rig(tmp_path, board=Board(battery_millivolts=3800))
    assert re.search(r"Battery \d\d%", device.text())
    device.press("1 1 ok")
    device.board.battery_millivolts = 3000
    device.press("wait:5")
    assert "Battery low" in device.text()


@pytest.mark.parametrize(
    ("script", "sleeps"), [("", True), ("1 1 ok", False), ("3 buzz1 buzz2 ok", False), ("1 1 ok menu", True)]
)
def test_it_sleeps_only_when_no_clock_or_race_is_running(device, script, sleeps):
    device.press(script + " wait:310")

    assert device.device.loop.asleep == sleeps


@pytest.mark.parametrize(
    "script",
    [
        "4",
        "1 1 ok /",
        "1 1 ok ok ok /",
        "2 3 /",
        "2 4 /",
        "2 2 ok /",
        "3 buzz1 buzz2 ok /",
        "2 3 1 1 + 1 7 ok 2 8 ok root",
    ],
)
def test_a_contest_allows_no_hint_or_solver(switch_on, tmp_path, script):
    Storage(str(tmp_path)).save("device", {"label": "Table [7]", "contest": True})
    device = switch_on(folder=tmp_path)
    assert "Table ?7?" in device.text()
    device.press(script)

    assert "No help in a contest" in device.text()


def test_a_contest_records_even_a_game_that_was_only_looked_at(switch_on, tmp_path):
    Storage(str(tmp_path)).save("device", {"contest": True})
    device = switch_on(folder=tmp_path)
    device.press("1 1 ok menu 5 ok")

    assert device.app.storage.load("records", dict)["games"] == 1


def test_first_boot_offers_the_self_test_once(tmp_path):
    device = Rig(tmp_path, settings=None)
    assert "Dandelion" in device.text()
    device.press(f"1 1 {EVERY_KEY} buzz1 buzz2 buzz3 buzz4 buzz5 buzz6")
    for player in range(1, 7):
        assert device.lit_lamps() == [player]
        device.press("1")
    assert device.board.hertz
    device.press("1 ok")
    assert "Everything works!" in device.text()
    device.power_cycle()
    device.press("1")
    assert "Solo" in device.text()


def test_the_self_test_learns_a_keypad_that_is_plugged_in_backwards(tmp_path):
    device = Rig(tmp_path, settings=None, board=Board(keypad_reversed=True))
    device.press(f"1 1 {EVERY_KEY}")
    assert "Press every buzzer" in device.text()
    device.power_cycle()
    device.press("ok")
    assert "Solo" in device.text()


def test_the_self_test_names_the_pin_for_each_fault(device):
    working = [key for key in "".join(keys.ROWS) if key not in "456-" + "r369=" + "7"]
    device.press("6 6 1 " + " ".join({"d": "del", "m": "menu"}.get(key, key) for key in working))
    device.press("wait:9 buzz1 buzz2 buzz3 buzz5 buzz6 1 1 2 1 1 1 1 2 1")
    report = ""
    while "To check" in device.text():
        report += device.text()
        device.press("ok")

    wires = pins.KEYPAD
    expected = [wires[-3], wires[2], wires[-4], wires[0], pins.BUZZERS[3], pins.LAMPS[1], pins.SPEAKER]
    assert list(map(int, re.findall(r"GP(\d+)", report))) == expected
