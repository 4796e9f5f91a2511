import csv
import re
import shutil

import pytest
from pypdf import PdfReader

from classroom.pupils import play
from commands.running import run
from loading.stand_in import StandIn
from reckoner_tools.arguments.lesson_words import parse_lesson
from reckoner_tools.classroom.attempts import Attempt, Puzzle
from reckoner_tools.classroom.collected import each_once, read_device
from reckoner_tools.classroom.saves import saves_at
from reckoner_tools.report import mistakes
from reckoner_tools.report.findings import Findings
from reckoner_tools.web import saves_file

BRACKETS = "brackets difficulty=2 code=471100"


def findings(*folders, code=None):
    devices = [read_device(folder.name, saves_at(folder)) for folder in folders]
    return Findings(devices, each_once(devices), None, code)


def text_of(path):
    return "\n".join(page.extract_text() for page in PdfReader(path).pages)


def test_the_report_has_each_pupils_marks_once_and_says_who_needs_help(capsys, table, tmp_path):
    marks = {}
    device = table(1, BRACKETS, "Ελένη", "Việt", "مريم 李")
    for seat, (name, ability) in enumerate((("Ελένη", 0.8), ("Việt", 0.1)), 1):
        shutil.copytree(tmp_path / "1", tmp_path / f"copy {seat}")
        keys, marks[name] = play(parse_lesson([BRACKETS]), ability, seat)
        device.press(f"{seat} {keys} ok")
    device.press("2 " + play(parse_lesson([BRACKETS]), 1, 0, puzzles=3)[0])  # now she knows the answers
    shutil.copytree(tmp_path / "1", tmp_path / "copy 3")
    folders = [tmp_path / name for name in ("copy 2", "1", "copy 3")]

    found = findings(*folders)
    assert {pupil.name: list(pupil.marks.values()) for pupil in found.pupils} == marks
    assert (len(found.games), found.by_skill()["brackets"].total()) == (3, 16)
    assert [(need.pupil.name, need.skills) for need in found.needs()] == [("Việt", ["brackets"])]
    assert found.absent == ["مريم 李"]

    status, out, _ = run(capsys, "report", "--saves", *folders, "--output", tmp_path / "report.pdf")
    text, command = text_of(tmp_path / "report.pdf"), out.partition("Next lesson: ")[2].strip()
    assert status == 0 and command.startswith("reckoner install --all --lesson brackets")
    assert not [words for words in ("Ελένη", "Việt", "Brackets left out", command) if words not in text]
    assert re.search(r"\d[+−]\d×\d made −?\d+, not \d+", text)


@pytest.mark.parametrize(("ability", "difficulty"), [(0, 1), (1, 3)])
def test_the_next_lesson_follows_how_this_one_went(table, tmp_path, ability, difficulty):
    table(1, BRACKETS).press("1 " + play(parse_lesson([BRACKETS]), ability, 0, puzzles=3)[0])

    following = findings(tmp_path / "1").next_lesson()[0]
    assert following.words()[:2] == ["brackets", f"difficulty={difficulty}"] and following.code != 471100


def test_the_latest_lesson_is_reported_unless_a_code_names_another(table, tmp_path):
    table(1, "dandelion code=123456", "Ada").press("1 ok 9 4 1 - 4 5 + 1 ok")
    table(1, BRACKETS, "Ada").press("1 ok 9 + 2 ok")

    assert findings(tmp_path / "1").lesson.code == 471100
    earlier = findings(tmp_path / "1", code=123456)
    assert (list(earlier.puzzles), list(earlier.by_skill())) == ([(0, "897")], ["brackets", "hundreds"])


def test_pupils_who_each_played_their_own_journey_are_all_in_the_report(table, tmp_path):
    for number in (1, 2):
        table(number).press("ok ok + ok ok")

    found = findings(tmp_path / "1", tmp_path / "2")
    assert {pupil.name: pupil.skills["adding"].total() for pupil in found.pupils} == {"1": 1, "2": 1}


def test_a_class_can_be_read_one_hub_at_a_time(capsys, plug, table, tmp_path):
    for number, name in ((1, "Ada"), (2, "Ben"), (2, "Ben")):
        table(number, BRACKETS, name).press("1 ok")
        files = {f"saves/{path.name}": path.read_bytes() for path in (tmp_path / str(number)).iterdir()}
        plug(StandIn(files | {"reckoner/__init__.mpy": b""})).board_id = bytes([number])
        assert run(capsys, "report", "--keep", tmp_path / "kept", "--output", tmp_path / "report.pdf")[0] == 0

    text = text_of(tmp_path / "report.pdf")
    assert "2\nplayed, on 2 devices" in text.replace("2 played", "2\nplayed") and "Ada" in text


def download(saves, folder, typed):
    """As the page does, at a minute that could be taken for Table 1."""
    path = folder / f"reckoner-{typed}-2027-01-02-09-01.json"
    path.write_text(saves_file.pack({each.name: each.read_bytes() for each in saves.iterdir()}))
    return path


def test_pupils_who_take_turns_at_one_browser_each_have_their_own_game(table, tmp_path):
    browser, marks, files = table(1, BRACKETS), {}, []
    for name, ability in (("Zak", 1), ("Abe", 0)):
        keys, marks[name] = play(parse_lesson([BRACKETS]), ability, 0)
        browser.press(f"1 {keys} ok")
        files.append(download(tmp_path / "1", tmp_path, name))

    assert {pupil.name: list(pupil.marks.values()) for pupil in findings(*sorted(files)).pupils} == marks


@pytest.mark.parametrize(("words", "rows_each"), [([], 1), (["--attempts"], 8), (["--code", "471100"], 1)])
def test_the_results_list_a_game_once_however_many_files_from_the_page_hold_it(
    capsys, table, tmp_path, words, rows_each
):
    browser, files = table(1, BRACKETS), []
    for name in ("Zak", "Abe"):
        browser.press(f"1 {play(parse_lesson([BRACKETS]), 1, 0)[0]} ok")
        files.append(download(tmp_path / "1", tmp_path, name))

    status, out, _ = run(capsys, "results", "--saves", *files, *words)
    rows = [(row["Name"], row["Game"]) for row in csv.DictReader(out.splitlines())]
    assert (status, rows) == (0, [("Zak", "1")] * rows_each + [("Abe", "2")] * rows_each)


def test_a_pupil_who_was_quick_scored_has_a_score_and_is_not_said_to_need_help(capsys, table, tmp_path):
    workings = "9 4 1 - 4 5 + 1 ok 1 9 5 * 4 + 4 + 1 ok"
    device = table(1, "dandelion-table rounds=1 code=123456", "Ada", "Ben", "Cy")
    device.press(f"1 ok ok ok {workings} ok / + + 9 7 8 ok 8 7 7 ok ok ok")

    found = findings(tmp_path / "1")
    assert [(len(pupil.marks), pupil.unworked) for pupil in found.pupils] == [(2, False), (0, True), (0, False)]
    assert [need.pupil.name for need in found.needs()] == ["Cy"]
    run(capsys, "report", "--saves", tmp_path / "1", "--output", tmp_path / "report.pdf")
    text = " ".join(text_of(tmp_path / "report.pdf").split())
    assert f"Ben, {found.pupils[1].score}." in text and "Scored 0 of 78, and entered no working" in text
    assert "tried 0" not in text


def test_a_table_that_switches_to_quick_scoring_is_still_in_the_lesson(table, tmp_path):
    lesson = "dandelion-table rounds=1 code=123456"
    table(1, lesson, "Ada", "Ben").press("1 ok ok ok / 8 9 7 ok ok ok")
    table(2, lesson, "Cy", "Dee").press("1 ok ok ok 9 4 1 - 4 5 + 1 ok ok ok")

    found = findings(tmp_path / "1", tmp_path / "2")
    assert ([pupil.name for pupil in found.pupils], found.absent) == (["Ada", "Ben", "Cy", "Dee"], [])
    assert " ".join(found.lesson.words()) == lesson


def test_a_folder_of_files_from_the_page_is_reported_under_the_pupils_names(capsys, table, tmp_path):
    handed_in = tmp_path / "handed in"
    handed_in.mkdir()
    (tmp_path / "class.csv").write_text("Name,Table\nAda Obi,2\nBen Roy,1\nCy Ng,1\n")
    for number, typed in enumerate(("ada", "Benny", "saves", "Ada O"), 1):
        table(number, BRACKETS).press("1 ok 9 + 2 ok")
        download(tmp_path / str(number), handed_in, typed)
    words = "--saves", handed_in, "--roster", tmp_path / "class.csv"

    status, out, err = run(capsys, "report", *words, "--output", tmp_path / "report.pdf")
    assert status == 0 and "Next lesson: reckoner worksheet lesson brackets" in out
    assert "No game from: Ben Roy; Cy Ng." in text_of(tmp_path / "report.pdf")
    assert [line.split(": ")[-1] for line in err.splitlines() if line.startswith("Warning")] == ["Benny.", "Ada Obi."]
    rows = csv.DictReader(run(capsys, "results", *words)[1].splitlines())
    assert [row["Name"] for row in rows] == ["Ada Obi", "Benny", "", "Ada Obi"]


def test_a_folder_may_hold_every_devices_folder(capsys, table, tmp_path):
    for number in (1, 2):
        table(number, BRACKETS).press("1 ok")

    assert run(capsys, "results", "--saves", tmp_path) == run(capsys, "results", "--saves", *sorted(tmp_path.iterdir()))


def test_saves_from_the_first_release_give_scores_and_no_games_give_a_message(capsys, table, tmp_path):
    old = shutil.copytree("tests/games/format-1/records", tmp_path / "old")
    assert run(capsys, "report", "--saves", old, "--output", tmp_path / "report.pdf")[0] == 0
    assert "only their scores" in text_of(tmp_path / "report.pdf")

    table(1, BRACKETS)
    status, _, err = run(capsys, "report", "--saves", tmp_path / "1", "--output", tmp_path / "none.pdf")
    assert status == 1 and "no game has been played" in err


@pytest.mark.parametrize(
    ("working", "verdict", "target", "kind"),
    [
        ("3+4*5", 23, "35", mistakes.ORDER),
        ("(2-9)*6", -42, "42", mistakes.BACKWARDS),
        ("7*8", 56, "63", mistakes.TABLES),
        ("47+35", 82, "72", mistakes.CARRYING),
        ("8+5", 13, "14", mistakes.COUNTING),
        ("9+4", 13, "36", mistakes.SIGN),
        ("9+4", 13, "80", mistakes.FAR),
        ("48=6*7", "Left is 48, right is 42", "", mistakes.TABLES),
        ("7/2", "7/2 is not a whole number", "3", mistakes.REMAINDER),
        ("7+", "Not finished", "3", mistakes.TYPING),
    ],
)
def test_a_mistake_is_named(working, verdict, target, kind):
    assert mistakes.mistake_in(Attempt(0, Puzzle(0, (), target, ""), working, verdict, 0, 1, 0)) == kind
