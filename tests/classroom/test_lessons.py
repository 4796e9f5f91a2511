import csv
import io
import re
import shlex

import pytest
from pypdf import PdfReader

from classroom.pupils import play
from commands.running import ROOT, run
from loading.stand_in import StandIn
from reckoner.board.storage import Storage
from reckoner.engine.skills.skills import SKILLS
from reckoner_tools.arguments.lesson_words import lesson_lines, parse_lesson
from reckoner_tools.classroom.lesson import lesson_names
from reckoner_tools.web import saves_file
from reckoner_tools.web.link import read_link
from reckoner_tools.web.session import Session
from reckoner_tools.worksheet.lessons import sheet_maker

BRACKETS = "brackets difficulty=2 code=471100"  # its first puzzle is 42 from 6, 9 and 2


def rows(capsys, *words):
    status, out, err = run(capsys, "results", *words)
    assert status == 0, err
    return list(csv.DictReader(io.StringIO(out, newline="")))


def cells(found, *columns):
    return [tuple(row[column].lstrip("'") for column in columns) for row in found]


@pytest.mark.parametrize("name", lesson_names()[len(SKILLS) - 1 :])
def test_every_lesson_starts_with_one_press_and_has_a_link_and_a_sheet(table, name):
    device = table(1, f"{name} code=42", "Zoë Adams", "Zoë Brown")
    device.press("ok")

    game, lesson = device.app.game, parse_lesson([f"{name} code=42"])
    assert (game.mode, game.code, game.options) == (lesson.mode, 42, lesson.settings)
    assert game.names == ["Zoe A", "Zoe B"][: game.people]
    assert read_link(lesson_lines(lesson, "x.html")[1].split()[1]).lesson.saved() == lesson.saved()
    assert sheet_maker(lesson)(42)


def test_a_lesson_has_its_own_options_and_locks_the_devices(table):
    device = table(1, "dandelion cubes=4 rounds=1 without=divide code=5")
    device.press("2 1 4 2")
    assert "locked" in device.text()

    device.press("del del del 1")
    assert (device.app.game.options["cubes"], device.app.settings["cubes"]) == (4, 6)


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("sums", "no lesson called"),
        ("journey", "no lesson called"),
        ("times difficulty=5", "difficulty=4"),
        ("times cubes=4", "one option"),
        ("proof cubes=4", "not an option"),
        ("times code=1 code=2", "two different"),
        ("times code=1234567", "six digits"),
    ],
)
def test_a_bad_lesson_is_refused_before_any_device_is_touched(capsys, plug, words, reason):
    pico = plug(StandIn())
    status, _, err = run(capsys, "install", "--lesson", *words.split())

    assert (status, pico.commands) == (2, 0) and reason in err


def test_a_lesson_may_be_typed_loosely():
    assert parse_lesson(["Times", "Tables,", "Difficulty = 3,", "code=004 200"]).words() == [
        "times",
        "difficulty=3",
        "code=004200",
    ]


def test_each_try_is_kept_with_its_hints_and_time_through_power_cuts(capsys, table, tmp_path):
    device = table(1, BRACKETS, "Ольга Иванова", "=Ben")
    device.press("1 ok wait:20 9 - 2 * 6 ok ok menu wait:50")
    device.power_cycle()
    device.press("ok / wait:5 ( 9 - 2 ) * 6 ok ok 1 / 6 ok clear + ok ok /")
    found = rows(capsys, "--saves", tmp_path / "1", "--attempts")

    assert cells(found, "Puzzle", "Working", "Made", "Outcome", "Hints") == [
        ("1", "9−2×6", "-3", "wrong", "0"),
        ("1", "(9−2)×6", "42", "right", "1"),
        ("2", "1÷6", "", "wrong: 1/6 is not a whole number", "0"),
        ("2", "", "", "gave up", "0"),
        ("3", "", "", "no answer", "1"),
    ]
    assert 20 <= int(found[0]["Seconds"]) <= 22 and 5 <= int(found[1]["Seconds"]) <= 7
    assert cells(found[:1], "Name", "Numbers", "Target", "Options") == [
        ("Ольга Иванова", "6 9 2", "42", "brackets difficulty=2")
    ]


@pytest.mark.parametrize(
    ("lesson", "keys", "tries"),
    [
        ("dandelion", "ok 4 + 4 ok 9 4 1 - 4 5 + 1 ok", [("Ada", "4+4", "wrong"), ("Ada", "941−45+1", "right")]),
        ("dandelion-table", "ok ok ok ok 9 4 1 - 4 5 ok", [("Ben", "941−45", "close")]),
        ("dandelion-race", "ok buzz2 9 4 1 - 4 5 ok", [("Ben", "941−45", "wrong")]),
        ("proof-solo", "1 1 + 1 7 ok 2 8 ok", [("Ada", "11+17=28", "right")]),
        ("proof-table", "buzz2 2 8 ok 1 1 + 5 ok 2 8 ok buzz1", [("Ben", "11+5=28", "wrong: Left is 16, right is 28")]),
    ],
)
def test_the_games_log_who_tried_what(capsys, table, tmp_path, lesson, keys, tries):
    table(1, f"{lesson} code=123456", "Ada", "Ben").press(f"1 {keys}")

    assert cells(rows(capsys, "--saves", tmp_path / "1", "--attempts"), "Name", "Working", "Outcome") == tries


def test_no_attempt_is_written_while_buzzers_race(table, tmp_path):
    device = table(1, "proof-table code=123456", "Ada", "Ben", "Cy")
    device.press("1 buzz2 2 8 ok 1 1 + 5 ok 2 8 ok wait:3")
    assert not list((tmp_path / "1").glob("attempts.*"))

    device.press("buzz1")
    assert list((tmp_path / "1").glob("attempts.*"))


def test_the_oldest_attempts_make_way_but_ten_long_games_stay(capsys, table, tmp_path):
    device = table(1, "dandelion rounds=1 time=off code=123456")
    for game in range(1, 32):
        device.press("1 ok 9 4 1 - 4 5 + 1 ok")
        serial = device.app.game.serial
        more = [[serial, ms, "941-45+1", 897, 15, 0, 0, "441195", "897", 15] for ms in range(287)]
        Storage(str(tmp_path / "1")).append("attempts", more, 10)  # as many as eight players make in six rounds
        device.press("menu 5 ok ok")
        if game in (20, 21, 29, 31):
            kept = [int(row["Game"]) for row in rows(capsys, "--saves", tmp_path / "1", "--attempts")]
            assert all(kept.count(number) >= 287 for number in range(game - 9, game + 1))

    assert 1 not in kept
    assert sum(path.stat().st_size for path in (tmp_path / "1").glob("attempts.*")) < 330_000


def test_a_new_lesson_puts_the_last_classs_games_into_the_results_under_their_own_names(capsys, table, tmp_path):
    device = table(1, "dandelion code=123456", "Ada Ash")
    device.press("1 ok 9 4 1 - 4 5 + 1 ok menu 6 ok")
    device.press("2 2 7 1 2 3 4 5 6 ok 3 1 1 + 1 7 ok 2 8 ok")
    device = table(1, BRACKETS, "Ada Birch")
    assert "Ada start" in re.sub(r"\s+", " ", device.text())
    device.press("1 ok")

    assert sorted(cells(rows(capsys, "--saves", tmp_path / "1"), "Mode", "Name", "Score", "Finished")) == [
        ("Dandelion solo", "Ada Ash", "15", "no"),
        ("Proof solo", "", "3", "no"),
        ("Skill practice", "Ada Birch", "0", "no"),
    ]


def test_one_command_sets_the_devices_and_gives_the_link_and_the_sheet(capsys, plug, tmp_path):
    picos = plug(StandIn(), StandIn())
    (tmp_path / "class.csv").write_text("Name,Table\nŁucja Nowak,2\nBen,1\nCy,2\nDee,3\n", "utf-8")
    words = "install", "--all", "--label", "Table", "--roster", tmp_path / "class.csv", "--lesson", *BRACKETS.split()
    status, out, _ = run(capsys, *words, "--worksheet", tmp_path / "sheet.pdf")

    assert status == 0
    assert "Not on a device yet: Dee" in out and "#lesson=brackets&difficulty=2&code=471100" in out
    assert b'"names":["Lucja","Cy"]' in b"".join(picos[1].files.values())
    assert "Make 42" in PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text()
    flash = picos[1].flash
    assert run(capsys, *words)[0] == 0 and picos[1].flash == flash
    assert "no lesson" in run(capsys, "install", "--all", "--lesson", "off")[1]


def test_a_link_sets_its_lesson_once_and_a_later_link_replaces_it(capsys, tmp_path):
    def open_page(name, saves, link):
        (tmp_path / name).mkdir()
        return Session(str(tmp_path / name), saves, "page.html#" + link, 1, lambda: 0.0)

    link = "lesson=brackets&difficulty=2&code=471100"
    first = open_page("a", "", link)
    first.rig.press("ok " + play(parse_lesson([BRACKETS]), 1, 0, puzzles=2)[0])
    assert "Paused" in open_page("b", first.saves(), link).rig.text()

    later = open_page("c", first.saves(), "lesson=times&code=7")
    assert "Start the lesson" in later.rig.text()
    (tmp_path / "Ada.json").write_text(later.saves())
    assert "lessons.new" in saves_file.unpack(later.saves())
    assert cells(rows(capsys, "--saves", tmp_path / "Ada.json"), "Device", "Score") == [("Ada", "4")]


def test_each_lesson_plan_has_a_command_that_works(capsys, plug, tmp_path, monkeypatch):
    commands = re.findall(r"^reckoner (.*)", (ROOT / "docs" / "lessons.md").read_text("utf-8"), re.MULTILINE)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").write_text("Name\nAda\nBen\n")
    plug(StandIn())

    assert [run(capsys, *shlex.split(command))[0] for command in commands] == [0] * 6
