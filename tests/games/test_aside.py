"""Putting a game aside."""

import shutil

import pytest

from games.test_saves import STATES, words
from reckoner.board.storage import Storage

ASIDE = " menu 6 ok "
SOLO = "1 1 ok 9 4 1 - 4 5 + 1 ok"
BOX = "3 buzz1 buzz2 ok buzz2 7"


def scores(device):
    return sorted((result.mode, result.scores, result.finished) for result in device.results())


@pytest.mark.parametrize("script", STATES.values(), ids=STATES)
def test_a_game_comes_back_as_it_was_after_another_and_a_power_cut(device, script):
    device.press(script + " menu menu")
    before = words(device)
    device.press(ASIDE + "1 0 ok menu 5 ok")
    device.power_cycle()
    device.press(script[: 1 if script[0] == "3" else 3] + " 1")

    assert words(device) == before


def test_each_mode_keeps_its_own_and_each_has_a_row_in_the_results(device):
    device.press(SOLO + ASIDE + BOX + ASIDE + "1 wait:1")
    assert "Solo  aside" in device.text()
    device.press("2 2 ok")

    assert scores(device) == [("dandelion-solo", [15], 0), ("dandelion-table", [0, 0], 0), ("proof-box", [0, 7], 0)]
    assert [result.number for result in device.results()] == [1, 2, 3]


@pytest.mark.parametrize("way", ["0", "1 1"])
def test_a_new_game_asks_first_and_the_old_one_is_recorded(device, way):
    device.press(SOLO + ASIDE + way + " 2")
    assert "End the old game?" in device.text()
    device.press("del 1" + ASIDE + way + " 2 ok")
    assert "Round 1" in device.text() and device.app.game.scores == [0]

    assert scores(device) == [("dandelion-solo", [0], 0), ("dandelion-solo", [15], 0)]


def test_a_level_of_the_journey_waits_too(device):
    device.press("7 ok")
    serial = device.app.game.serial
    device.press(ASIDE + "7 ok 1")

    assert device.app.game.serial == serial


@pytest.mark.parametrize("script", [ASIDE + "2 4", ASIDE + "1 1 1 menu 5 ok", ASIDE + "1 1 2 ok"])
def test_a_power_cut_after_any_write_neither_loses_the_game_nor_doubles_it(switch_on, tmp_path, script):
    device = switch_on(folder=tmp_path / "live")
    device.press(SOLO)
    serial, storage, cuts = device.app.game.serial, device.app.storage, []
    write = storage.write

    def write_and_copy(*args):
        done = write(*args)
        cuts.append(shutil.copytree(tmp_path / "live", tmp_path / f"cut{len(cuts)}"))
        return done

    storage.write = write_and_copy
    device.press(script)
    assert len(cuts) > 2
    for folder in cuts:
        after = switch_on(folder=folder)
        assert [result.scores for result in after.results() if result.serial == serial] == [[15]]
        if after.app.game and after.app.game.serial == serial:
            after.press("5 ok ok 1 1")
            assert "waiting" not in after.text()


def test_a_game_that_cannot_be_saved_stays_in_play(device):
    device.press(SOLO)
    device.app.storage.write = lambda *args: False
    device.press(ASIDE)

    assert "Can't save" in device.text() and device.app.game.scores == [15]


def test_a_contest_neither_puts_a_game_aside_nor_touches_one_that_is(switch_on, tmp_path):
    device = switch_on(folder=tmp_path)
    device.press(SOLO + ASIDE)
    Storage(str(tmp_path)).save("device", {"contest": True})
    device.power_cycle()
    device.press("1 1 ok menu 6")
    assert "contest game can't" in device.text() and device.app.game.scores == [0]
    Storage(str(tmp_path)).save("device", {})
    device.power_cycle()
    device.press("6 ok")
    assert "Another game is aside" in device.text()
    device.press("del 5 ok ok 1 1 1")

    assert device.app.game.scores == [15]
