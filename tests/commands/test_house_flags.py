import re

import pypdf
import pytest

from commands.running import run, run_json, stream

EVERY_FLAG = ("--no-joins", "--without", "-", "--must-use", "/", "--all-cubes", "--exact-only")


@pytest.mark.parametrize(
    ("flags", "working", "reason"),
    [
        (["--no-joins"], "137-9", "no joining cubes"),
        (["--without", "-"], "137-9", "no −"),
        (["--without", "X"], "9+7=16, 16*4=64", "no ×"),
        (["--must-use=÷"], "137-9", "you must use ÷"),
        (["--all-cubes"], "137-9", "use all 6 cubes"),
    ],
)
def test_check_names_the_house_rule_that_is_broken(capsys, flags, working, reason):
    status, out, _ = run(capsys, "check", "dandelion", *flags, 371946, 128, working)

    assert (status, out) == (1, f"Not valid: House rule: {reason}\n")
    assert run(capsys, "check", "dandelion", 371946, 128, working)[0] == 0


def test_under_exact_only_a_miss_is_valid_and_scores_nothing(capsys):
    assert run(capsys, "check", "dandelion", 371946, 129, "137-9", "--exact-only")[1] == "Valid: makes 128, 0 points\n"
    assert run(capsys, "solve", "dandelion", 1111, 21, "--exact-only")[1] == "21: nothing scores\n"


def test_what_solve_gives_under_every_rule_at_once_passes_check(capsys):
    answers = stream(b"371946 128 182\n", "solve", "dandelion", *EVERY_FLAG)

    for target, answer in zip((128, 182), answers, strict=True):
        working = answer["expression"]
        assert sorted(re.findall(r"\d+", working)) == sorted("371946") and "/" in working and "-" not in working
        assert run_json(capsys, "check", "dandelion", 371946, target, working, *EVERY_FLAG)[1]["points"] == 15


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--without", "x", "--must-use", "*"], "can't both use × and do without it"),
        (["--without", "+", "--without", "/"], "--without takes one sign only"),
        (["--must-use", "README.md"], "put * in quotes"),
        (["--must-use", ""], "is not a sign"),
    ],
)
def test_rules_that_make_no_sense_are_wrong_usage(capsys, flags, message):
    status, out, err = run(capsys, "solve", "dandelion", 371946, 128, *flags)

    assert (status, out) == (2, "") and message in err


def test_a_worksheet_states_its_rules_and_its_key_obeys_them(capsys, tmp_path):
    path = tmp_path / "sheet.pdf"
    run(capsys, "worksheet", "dandelion", "--code", 3, "--cubes", 5, "--deal", "easy", *EVERY_FLAG, "--output", path)
    sheet, key = (" ".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages)

    assert "each exactly once, with + × ÷ and brackets" in sheet and "A miss scores nothing" in sheet
    assert "No joins, No −, Must use ÷, All cubes, Exact only, Game code 000003" in sheet
    for dealt, solved in zip(re.findall(r"Time \d:\d\d ((?:\d ){7})", sheet), key.split("Round")[1:], strict=True):
        digits = dealt.replace(" ", "")
        workings = dict(re.findall(r"(\d+) = (\S+) 15", solved))
        assert set(workings) == {digits[:2], digits[1::-1]}
        for target, working in workings.items():
            assert run_json(capsys, "check", "dandelion", digits[2:], target, working, *EVERY_FLAG)[1]["points"] == 15


def test_a_worksheet_that_cannot_be_dealt_is_wrong_usage(capsys, tmp_path):
    flags = ("--deal", "easy", "--no-joins", "--without", "x", "--output", tmp_path / "sheet.pdf")
    status, _, err = run(capsys, "worksheet", "dandelion", *flags)

    assert status == 2 and "Use 4 or 5 cubes" in err and not list(tmp_path.iterdir())
