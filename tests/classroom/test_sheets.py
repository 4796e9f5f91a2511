import re

import pytest
from pypdf import PdfReader

from classroom.pupils import value
from commands.running import run
from reckoner.engine.skills.skills import SKILLS
from reckoner_tools.worksheet.puzzles import skill_sheet


def pages(capsys, tmp_path, *words):
    status, out, err = run(capsys, "worksheet", *words, "--output", tmp_path / "sheet.pdf")
    assert status == 0, err
    return out, *(page.extract_text() for page in PdfReader(tmp_path / "sheet.pdf").pages)


def test_a_skills_sheet_has_an_example_a_full_page_and_the_devices_puzzles(capsys, table, tmp_path):
    _, sheet, key = pages(capsys, tmp_path, "skill", "times", "difficulty=3", "--code", "9")
    targets = re.findall(r"Make (\d+)", sheet)[1:]
    assert "Worked example" in sheet and len(targets) == 12
    answers = re.findall(r"([\d+−×÷()]+) = (\d+)", key)
    assert [str(value(working.translate(str.maketrans("−×÷", "-*/")))) for working, _ in answers] == targets

    device = table(1, "times difficulty=3 code=9")
    device.press("1 ok")
    for target in targets[:8]:
        assert str(device.app.game.posed.target) == target
        device.press("+ ok ok")


def test_each_of_a_class_of_thirty_can_have_a_sheet_of_their_own(capsys, tmp_path):
    _, *whole_class = pages(capsys, tmp_path, "lesson", "brackets", "code=100", "--sheets", "30")

    assert whole_class[29] == pages(capsys, tmp_path, "lesson", "brackets", "code=129")[1]


@pytest.mark.parametrize("skill", SKILLS, ids=lambda skill: skill.name)
def test_every_skill_has_a_tip_that_makes_sense_on_paper(skill):
    assert skill_sheet(skill, 1, 5)._tip and "OK" not in skill_sheet(skill, 1, 5)._tip


def test_her_own_numbers_are_typed_or_saved(capsys, tmp_path):
    (tmp_path / "mine.csv").write_text("Week 3;\r\nCubes;Target\r\n3719;80\r\n\r\n2649;72\r\n1111;99\r\n")
    typed = pages(capsys, tmp_path, "dandelion", "--numbers", "3,7,1,9 80", "2649: 72", "1111 99")

    assert pages(capsys, tmp_path, "dandelion", "--numbers", tmp_path / "mine.csv") == typed
    assert "no answer was found for puzzle 3" in typed[0] and "79+1 = 80" in typed[2]
    assert "Worked example" in pages(capsys, tmp_path, "proof", "--numbers", "3,8,24,5")[1]


@pytest.mark.parametrize("numbers", [["3719"], ["3719", "80"], ["3719 1000"], ["3719 8"] * 241])
def test_numbers_that_make_no_sheet_are_refused(capsys, tmp_path, numbers):
    assert run(capsys, "worksheet", "dandelion", "--output", tmp_path / "x.pdf", "--numbers", *numbers)[0] == 2
