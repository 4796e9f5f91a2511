import os
import random

import pytest
import serial

from commands.running import run
from loading.disks import put, saved
from loading.stand_in import StandIn
from reckoner.board.storage import encode
from reckoner.engine.settings import SETTINGS, accept
from reckoner_tools.arguments.setting_text import parse_settings
from reckoner_tools.errors import UsageError
from reckoner_tools.image.compiler import firmware_files
from reckoner_tools.remote import setup
from reckoner_tools.virtual.rig import Rig

SAVES = {"saves/settings.0": encode({"volume": 0, "panel": 1, "tested": 1}, 7), "saves/game.1": encode(None, 3)}
THEIRS = {"boot.py": b"# theirs", "lib/sensor.py": b"# theirs"}


def small_firmware(version):
    rng = random.Random(version)
    return {
        "main.py": firmware_files()["main.py"],
        "reckoner/same.bin": b"same",
        "reckoner/empty.bin": b"",
        "reckoner/data/table.bin": rng.randbytes(14_000),
        f"reckoner/only{version}/module.bin": rng.randbytes(600),
    }


@pytest.fixture
def small(monkeypatch):
    files = small_firmware(2)
    monkeypatch.setattr(setup, "firmware_files", lambda: files)
    return files


def test_the_whole_firmware_fits_the_smallest_disk_twice_running_and_then_nothing_is_written(capsys, plug):
    files = firmware_files()
    pico = plug(StandIn(board="pico-w"))
    assert f"{len(files)} files copied" in run(capsys, "install")[1]
    assert pico.files == files

    put(pico.disk, {path: content[::-1] for path, content in files.items() if path != "main.py"})
    assert run(capsys, "install")[0] == 0
    assert pico.files == files

    before = pico.flash
    assert "already up to date" in run(capsys, "install")[1]
    assert pico.flash == before
    assert pico.restarts == 3


def test_an_update_copies_what_changed_removes_what_is_stale_and_keeps_the_rest(capsys, plug, small):
    stale = {"reckoner/same.py": b"shadow", "reckoner/__pycache__/a.pyc": b"", "reckoner/only2": b"a file"}
    pico = plug(StandIn(small_firmware(1) | stale | SAVES | THEIRS))
    status, out, _ = run(capsys, "install")
    assert (status, "2 files copied" in out) == (0, True)
    assert pico.files == small | SAVES | THEIRS
    assert sorted(pico.disk.listdir("reckoner")) == ["data", "empty.bin", "only2", "same.bin"]


def test_an_install_cut_at_any_step_never_runs_a_mixture_and_is_mended_by_another(capsys, plug, small):
    old = small_firmware(1)
    command = "install", "--label", "Oak", "--set", "cubes=5"
    whole = plug(StandIn(old | SAVES))
    run(capsys, *command)
    assert whole.commands > 20
    for step in range(1, whole.commands + 1):
        pico = plug(StandIn(old | SAVES))
        pico.unplug_at = step
        status, _, err = run(capsys, *command)
        assert status == 1 and "run the command again" in err
        firmware = {path: content for path, content in pico.files.items() if not path.startswith("saves/")}
        assert firmware in (old, small) or "main.py" not in firmware

        assert run(capsys, *command)[0] == 0
        assert pico.files == whole.files


def test_a_file_that_is_corrupted_on_the_way_is_caught_and_the_game_is_not_started(capsys, plug, small):
    pico = plug(StandIn())
    pico.alter = lambda code: code.replace("c2FtZQ==", "c2FtZg==")
    status, _, err = run(capsys, "install")
    assert status == 1 and "same.bin did not copy correctly" in err
    assert "main.py" not in pico.files


def test_another_programs_main_is_left_alone_until_asked_and_then_kept(capsys, plug, small):
    theirs = {"main.py": b"import reckoner  # my own", "main-old-1.py": b"earlier"}
    pico = plug(StandIn(theirs))
    status, _, err = run(capsys, "install")
    assert status == 1 and "--replace-main" in err
    assert (pico.files, pico.restarts) == (theirs, 1)

    assert "main-old-2.py" in run(capsys, "install", "--replace-main")[1]
    assert pico.files == small | {"main-old-1.py": b"earlier", "main-old-2.py": theirs["main.py"]}


def test_an_edited_copy_of_our_main_is_replaced_but_not_lost(capsys, plug, small):
    edited = small["main.py"] + b"# edited"
    pico = plug(StandIn(small | {"main.py": edited}))
    assert "main-old-1.py" in run(capsys, "install")[1]
    assert pico.files == small | {"main-old-1.py": edited}


@pytest.mark.parametrize(
    ("difference", "cause"),
    [
        ({"version": (1, 19, 1), "mpy": 4102}, "1.19.1, which is too old"),
        ({"version": (2, 0, 0), "mpy": 4103}, "too new"),
        ({"version": (1, 40, 0), "mpy": 4102}, "too new"),
        ({"mpy": 11 << 10 | 3 << 8 | 6}, "not the Arm build"),
        ({"heap_bytes": 189_000}, "too little memory"),
        ({"platform": "esp32"}, "not a Pico"),
        ({"answers": False}, "does not answer"),
        ({"deaf_for": 1000}, "does not answer"),
    ],
)
def test_an_unsuitable_micropython_is_named_and_left_alone(capsys, plug, difference, cause):
    pico = plug(StandIn())
    vars(pico).update(difference)
    status, out, err = run(capsys, "install")
    assert (status, out, pico.files) == (1, "", {})
    assert cause in err


def test_a_pico_that_is_still_starting_up_is_interrupted_again(capsys, plug, small):
    pico = plug(StandIn())
    pico.deaf_for = 2
    assert run(capsys, "install")[0] == 0
    assert pico.files == small


def test_a_disk_that_fills_while_settings_are_written_says_so(capsys, plug, small):
    pico = plug(StandIn(small))
    pico.alter = lambda code: "raise OSError(28)" if "make_folder(*" in code else code
    status, _, err = run(capsys, "install", "--contest")
    assert status == 1 and "disk is full" in err


def test_a_full_disk_changes_nothing_and_freeing_what_it_asks_for_is_enough(capsys, plug):
    pico = plug(StandIn({"photo": bytes(700 * 1024)}, board="pico-w"))
    before = pico.flash
    status, _, err = run(capsys, "install")
    assert status == 1 and "disk is full" in err
    assert pico.flash == before

    wanted_kb = int(err.split("Delete ")[1].split()[0])
    pico.disk.remove("photo")
    put(pico.disk, {"photo": bytes((700 - wanted_kb) * 1024)})
    assert run(capsys, "install")[0] == 0


def test_a_save_from_a_newer_version_is_not_touched(capsys, plug, small):
    newer = {"saves/settings.1": b'{"version": 99}\n{}\n'}
    pico = plug(StandIn(newer))
    assert "newer Reckoner" in run(capsys, "install", "--set", "cubes=5")[2]
    assert pico.files == newer


def test_no_pico_and_several_picos_each_say_what_to_do(capsys, plug):
    for command in (["install"], ["install", "--all"], ["results"]):
        status, _, err = run(capsys, *command)
        assert status == 1 and "no Pico" in err
    plug(StandIn(), StandIn())
    status, _, err = run(capsys, "install")
    assert status == 2 and "COM9, COM10" in err and "--all" in err


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_busy_port_a_missing_one_and_a_bad_url_are_told_apart(capsys, tmp_path):
    ends = os.openpty()
    name = os.ttyname(ends[1])
    with serial.Serial(name, exclusive=True):
        status, _, err = run(capsys, "install", "--port", name, "--port", tmp_path / "gone", "--port", "odd://")
    for end in ends:
        os.close(end)
    busy, missing, odd = err.splitlines()
    assert status == 1
    assert "busy" in busy and "no such port" in missing and "invalid URL" in odd


def labels(picos):
    return [saved(pico.files, "device")["label"] for pico in picos]


def test_one_bad_board_does_not_stop_the_class_and_a_second_run_moves_no_label(capsys, plug, small):
    first, dead, foreign, last = plug(StandIn(), StandIn(), StandIn({"main.py": b"blink()"}), StandIn())
    dead.answers = False
    status, out, err = run(capsys, "install", "--all", "--label", "Table")
    assert status == 1
    assert [line.split(":")[0] for line in err.splitlines()] == ["COM10", "COM11"]
    assert '"Table 1"' in out and "2 of 4" in out
    assert labels([first, last]) == ["Table 1", "Table 3"]

    dead.answers = True
    shuffled = plug(last, foreign, dead, first)
    assert run(capsys, "install", "--all", "--label", "Table", "--replace-main")[0] == 0
    assert labels(shuffled) == ["Table 3", "Table 2", "Table 4", "Table 1"]


def test_a_second_batch_carries_on_the_numbers_and_twins_are_parted(capsys, plug, small):
    twin = {"saves/device.0": encode({"label": "Table 10"}, 1)}
    picos = plug(StandIn(twin), StandIn(twin), StandIn())
    out = run(capsys, "install", "--all", "--label", "Table", "--first-number", 9)[1]
    assert "add --first-number 12." in out
    assert labels(picos) == ["Table 10", "Table 9", "Table 11"]


def test_the_label_and_the_contest_stay_until_each_is_changed(capsys, plug, small):
    pico = plug(StandIn())
    for options, label, contest in [
        (["--label", " Oak ", "--contest"], "Oak", True),
        (["--defaults"], "Oak", True),
        (["--label", "Ash"], "Ash", True),
        (["--contest", "OFF"], "Ash", False),
        (["--label", ""], "", False),
    ]:
        assert run(capsys, "install", *options)[0] == 0
        assert saved(pico.files, "device") == {"label": label, "contest": contest}


def test_settings_reach_the_firmware_and_a_units_own_are_kept(capsys, plug, small, tmp_path):
    used, new = plug(StandIn(SAVES), StandIn())
    run(capsys, "install", "--all", "--set", "cubes=5", "--set", "Time=45 seconds")
    assert saved(new.files, "settings") == {"cubes": 5, "target_seconds": 45}
    assert saved(used.files, "settings") == saved(new.files, "settings") | {"volume": 0, "panel": 1, "tested": 1}

    run(capsys, "install", "--all", "--defaults", "--set", "roots=no", "--contest", "on", "--label", "Table")
    for path, content in used.files.items():
        if path.startswith("saves/"):
            (tmp_path / path.removeprefix("saves/")).write_bytes(content)
    rig = Rig(tmp_path)
    assert rig.app.settings == accept({"roots": 0, "panel": 1, "tested": 1})
    assert rig.app.limits.contest
    assert "Table 1" in rig.text()


def test_every_menu_value_can_be_typed_as_the_menu_shows_it():
    for setting in SETTINGS:
        for value in setting.values if setting.page else ():
            for name in (setting.name, setting.label.upper()):
                assert parse_settings([f"{name} = {setting.word(value)}"]) == {setting.name: value}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("time=expert", {"target_seconds": 30}),
        ("time=0", {"target_seconds": 0}),
        ("solo-time:10 Minutes", {"solo_minutes": 10}),
        ("extra_time=2", {"extra_time": 2}),
        ("time=30 s, expert, roots=Yes; level=hard,", {"target_seconds": 30, "roots": 1, "robot_level": 2}),
    ],
)
def test_settings_are_read_as_people_type_them(typed, meant):
    assert parse_settings([typed]) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "cubes=easy",
        "cubes",
        "time=4.5",
        "time=4 5",
        "time=45 min",
        "level=1",
        "volume=-1",
        "tested=1",
        "cubes=5,cubes=6",
    ],
)
def test_an_ambiguous_or_wrong_setting_is_refused(typed):
    with pytest.raises(UsageError):
        parse_settings([typed])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--set", "time=50"], "60 s | 45 s"),
        (["--set", "hints=off"], "--contest"),
        (["--label", "Élan"], "'É'"),
        (["--label", "Unit #1"], "'#'"),
        (["--label", "Thirteen long"], "too long"),
        (["--label", "Eleven long", "--all"], "'Eleven long 1' is too long"),
        (["--first-number", "4"], "needs a --label"),
    ],
)
def test_bad_options_are_refused_before_any_pico_is_stopped(capsys, plug, options, cause):
    pico = plug(StandIn())
    status, _, err = run(capsys, "install", *options)
    assert (status, pico.commands) == (2, 0)
    assert cause in err


def test_every_listed_name_and_default_is_one_that_set_takes(capsys):
    rows = [line.split("  ") for line in run(capsys, "install", "--list-settings")[1].splitlines()[1:]]
    pairs = ["=".join([cell for cell in row if cell][:2]) for row in rows]
    assert parse_settings(pairs) == {setting.name: setting.default for setting in SETTINGS if setting.page}
