"""`reckoner play --keys`, and what the command says when it cannot play."""

import re
import sys

import pytest
from PIL import Image

from commands.running import run
from reckoner.ui.app import App
from reckoner_tools.virtual.picture import picture
from reckoner_tools.virtual.rig import Rig
from simulator.scripts import DANDELION


def test_a_script_gives_the_text_and_picture_of_its_last_screen_and_leaves_no_saves(capsys, tmp_path):
    rig = Rig(tmp_path / "reference", code=42)
    rig.press(f"{DANDELION} ( wait:70")
    shot = tmp_path / "shot.png"

    result = run(capsys, "play", "--code", "000042", "--keys", f"{DANDELION} ( wait:70", "--text", "--screenshot", shot)

    assert result == (0, rig.text() + "\n", "")
    assert Image.open(shot).tobytes() == picture(rig.pixels()).tobytes()
    assert not (tmp_path / "data").exists()


def test_without_a_code_each_run_deals_differently(capsys):
    assert len({run(capsys, "play", "--keys", DANDELION, "--text")[1] for _ in range(3)}) > 1


def test_a_script_fails_if_the_firmware_raised_even_though_it_recovered(capsys, monkeypatch):
    monkeypatch.setattr(App, "key", lambda app, key: 1 // 0)

    status, out, err = run(capsys, "play", "--keys", "1", "--text")

    assert (status, out) == (1, "")
    assert "ZeroDivisionError" in err and "Traceback" not in err


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (["--keys", "1 12"], 2, "'12' is not a key"),
        (["--keys", "wait:soon"], 2, "seconds"),
        (["--code", "1000000"], 2, "999999"),
        (["--keys", "1", "--terminal"], 2, "leave out --terminal"),
        (["--screenshot", "shot.jpg"], 2, ".png"),
        (["--screenshot", "nowhere/shot.png"], 1, "no folder nowhere"),
        (["--micropython", "stock.uf2"], 2, "only for --on rp2040"),
        ([], 1, "no display for a window, and this is not a terminal"),
        (["--terminal"], 1, "this is not a terminal"),
    ],
)
def test_what_cannot_be_done_is_explained(capsys, words, status, cause):
    result = run(capsys, "play", *words)

    assert result[0] == status
    assert cause in result[2]


def test_the_emulator_says_which_of_its_parts_is_missing(capsys, monkeypatch, tmp_path):
    pytest.importorskip("rp2040py")
    words = "play", "--on", "rp2040", "--micropython", tmp_path / "stock.uf2", "--text"

    assert "micropython.org" in run(capsys, *words)[2]
    monkeypatch.setitem(sys.modules, "rp2040py", None)
    assert "pico-reckoner[emulator]" in run(capsys, *words)[2]


def test_the_emulator_refuses_a_file_that_is_not_micropython(capsys, tmp_path):
    pytest.importorskip("rp2040py")
    page = tmp_path / "stock.uf2"
    page.write_text("<html>Blocked by the school's filter</html>")

    status, _, error = run(capsys, "play", "--on", "rp2040", "--micropython", page, "--text")

    assert status == 1 and "not a UF2" in error


def test_a_script_can_keep_its_saves_and_change_settings(capsys, tmp_path):
    words = "play", "--saves", tmp_path / "new" / "folder", "--text", "--keys"
    run(capsys, *words, "1 1 ok", "--set", "Cubes=4,time=off", "--code", "42")
    status, out, _ = run(capsys, *words, "ok")

    assert status == 0
    assert re.search(r"^(\d  ){4}make  \d\d$", out, re.MULTILINE) and ":" not in out


@pytest.mark.parametrize(
    ("words", "reason"), [(["--set", "cubes=3"], "cubes takes"), (["--saves", __file__], "a file")]
)
def test_a_bad_setting_or_folder_is_wrong_usage(capsys, words, reason):
    status, _, err = run(capsys, "play", "--keys", "", *words)

    assert status == 2 and reason in err
