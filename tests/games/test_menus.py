import re

import pytest

from reckoner import keys
from reckoner.board import pins
from reckoner.engine import settings
from reckoner.engine.dandelion.deal import LEVELS
from reckoner.engine.proof import opponents
from reckoner_tools.virtual.board import Board
from reckoner_tools.virtual.rig import Rig

MENUS = {"dandelion": "1 4", "proof": "2 5 -", "proof-house": "2 5 9", "robots": "2 2 -", "device": "6"}
EVERY_KEY = "( ) root del 1 2 3 + 4 5 6 - 7 8 9 * menu 0 ok /"


@pytest.mark.parametrize("menu", MENUS)
def test_every_setting_goes_through_all_its_values_from_its_menu(device, menu):
    device.press(MENUS[menu])
    for setting in [setting for setting in settings.SETTINGS if setting.page == menu]:
        seen = []
        for _ in setting.values:
            device.press("ok 9" if setting.name == "panel" else "ok")
            assert re.search(f"▶ +\\d*  {setting.label}", device.text())
            seen.append(device.app.settings[setting.name])
        assert (sorted(seen), seen[-1]) == (sorted(setting.values), setting.default)
        device.press("-")


def test_the_levels_in_the_menus_are_the_engines():
    words = {setting.name: setting.words for setting in settings.SETTINGS}

    assert (words["deal"], words["robot_level"][:-1]) == (LEVELS, opponents.LEVELS)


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
    ("script", "sleeps"), [("", True), ("1 1 ok", False), ("3 buzz1 buzz2 ok", True), ("1 1 ok menu", True)]
)
def test_it_sleeps_unless_a_clock_is_running_down(device, script, sleeps):
    device.press(script + " wait:310")

    assert device.device.loop.asleep == sleeps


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
    device.press(f"1 1 1 {EVERY_KEY}")
    assert "Press every buzzer" in device.text()
    device.power_cycle()
    device.press("ok")
    assert "[OK] play" in device.text()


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


def test_a_slip_of_the_finger_in_the_self_test_does_not_reverse_the_keypad(device):
    device.press("6 6 )")
    device.power_cycle()
    device.press("1")

    assert "Solo" in device.text()


@pytest.mark.parametrize("after", ["wait:11", "ok ok ok ok wait:11", "del", "4 4 4 4"])
def test_a_change_of_panel_goes_back_unless_it_is_kept(device, after):
    device.press("6 4 " + after)
    device.power_cycle()
    device.press("wait:1")

    assert device.app.settings["panel"] == 0
    assert device.pixels() == device.app.canvas.pixels


@pytest.mark.parametrize(
    ("options", "label"), [("", "Proof table\n"), ("2", "Own rules"), ("1", "Kids' rules"), ("1 9 1 del", "Own rules")]
)
def test_the_label_on_the_rules_is_true(device, options, label):
    device.press(f"2 5 {options} del 1")

    assert label in device.text()


@pytest.mark.parametrize("start", ["3 buzz1 buzz2 ok", "2 1 buzz1 buzz2 ok", "2 2 1", "3 * 9 3 del del buzz1 buzz2 ok"])
def test_a_forgotten_game_pauses_sleeps_and_stops_writing(tmp_path, start):
    device = Rig(tmp_path, board=Board(battery_millivolts=3800))
    device.press(start + " wait:200")
    assert device.board.panel.contrast > 1
    device.press("wait:110")
    saves = {path: path.read_bytes() for path in tmp_path.iterdir()}
    device.press("wait:100")
    assert not device.board.panel.lit
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == saves
    device.press("5")
    assert "Paused" in device.text() and device.board.panel.lit


def test_on_flat_cells_it_saves_once_says_so_and_writes_no_more_until_they_are_changed(tmp_path):
    device = Rig(tmp_path, 123456, board=Board(battery_millivolts=3000))
    device.press("1 1 ok 9 4 1 -")
    device.board.battery_millivolts = 2740
    device.press("wait:5")
    assert "battery is empty" in device.text()
    saves = {path: path.read_bytes() for path in tmp_path.iterdir()}
    device.press("ok 4 5 + 1 ok wait:9")
    assert device.device.loop.asleep
    device.power_cycle()
    device.press("ok 5 ok wait:20")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == saves

    device.board.battery_millivolts = 4200
    device.power_cycle()
    device.press("ok")
    assert "941−_" in device.text()
