"""Claims as people type them and spreadsheets save them."""

# ruff: noqa: RUF001
import csv
import io
import itertools
import random
import subprocess
import sys

import pytest

from commands.running import ROOT, run

HIT = "Valid: makes 72, 15 points"


@pytest.mark.parametrize(
    "working",
    [
        "（2＋6）×9",
        "（２＋６）＊９＝７２",
        "(2+6)∗9",
        "(2+6)\N{ZERO WIDTH SPACE}*9",
        "\N{LEFT-TO-RIGHT MARK}(2+6)\N{NARROW NO-BREAK SPACE}*\N{IDEOGRAPHIC SPACE}9\N{WORD JOINER}",
        "96\N{HYPHEN}24",
        "96\N{NON-BREAKING HYPHEN}24",
        "96﹣24",
        "(2➕6)✖\N{VARIATION SELECTOR-16}9",
        "(2+6)х9",
        "(2+6)𝑥9",
        "(٢+٦)×٩",
        "{2+6}•9",
        "(6+4∕2)*9",
        "(2 plus 6) Times 9 equals 72.",
        "“(2+6)*9”",
    ],
)
def test_look_alikes_are_read_as_what_they_look_like(capsys, piped, working):
    assert run(capsys, "check", "dandelion", "２６４９", "７２", working) == (0, HIT + "\n", "")
    assert piped(f"2649,72,{working}", "check", "dandelion") == [HIT]


@pytest.mark.parametrize("working", ["9⁶-24", "₉6-24", "96-2½", "96-②4"])
def test_a_small_digit_is_not_a_digit(capsys, working):
    assert run(capsys, "check", "dandelion", 2649, 72, working)[1].startswith("Not judged: Cannot read")


@pytest.mark.parametrize(
    "line",
    [
        "2649,72,(2+6)*9,Ann",
        "Mary-Jane O'Neil;2649;72;(2 + 6) x 9;Class 5B",
        '"Smith, Max",2649,72,"2+6=8, 8*9=72"',
        "李明\t2649\t72\t(2+6)*9\tTRUE",
        "2027-01-02 10:15,Zoë,2649,72,(2+6)*9",
        "2649,72,2+6=8,8*9=72",
        "2649,72,2+6=8;8*9=72",
        "2649;72;2+6=8,8*9=72",
        '2649,72,"2+6=8\n8*9=72",Ann',
        '2649,72,"(2+6)*9\r\n= 8*9\r\n= 72"',
        "2,6,4,9,72,(2+6)*9",
        "2,6,4,9,72,96 - 24",
        "2,6,4,9 72 96 - 24",
        "2 6 4 9 72 96 - 24",
        "2 6 4 9 72 (2+6)*9",
        "2\t6\t4\t9\t72\t96\t-\t24",
        '"2,6,4,9",072,=(2+6)*9',
        '="2649",72,\'(2+6)*9',
        "[2, 6, 4, 9], 72, (2+6)*9",
        '2649 , 72 , "(2+6)*9" ',
        "2649 72 '2+6=8, 8*9=72'",
        "2649 72 = (2+6)*9",
        "2649 72: (2+6)×9 = 72, 15 points",
        "No.,Pupil,Cubes,Target,Working,Points\n17,Ann,2649,72,(2+6)*9,15",
        "Your working;Target;Cubes\n96-24;72;2649",
        "cubes,target,step 1,step 2,step 3\n2649,72,2+6=8,8*9=72,",
        "cubes,target,working\n2,6,4,9,72,(2+6)*9",
    ],
)
def test_a_dandelion_row(piped, line):
    assert piped(line, "check", "dandelion")[-1] == HIT


@pytest.mark.parametrize(
    "line",
    [
        '"9,9,81",9 * 9 = 81',
        "9,9,81,9 * 9 = 81",
        "9,9,81,81 : 9 = 9",
        "9;9;81;9 x 9 = 81",
        "9;9;81 9*9=81",
        "9 9 81 9 × 9 = 81",
        "9 9 18 18 -9 =9",
        "9,9,81;9 * 9 = 81",
        "9,9,9 √(9*9) = 9",
        "[9, 9, 81] 9 * 9 = 81",
        "(9,9,81),(9*9)=81",
        "'9,9,81' '9 * 9 = 81'",
        '"9,9,81" "9 * 9 = 81"',
        '"9,9,81" , "9 * 9 = 81"',
        '"9,1,2\n3,9,4\n5,6,81",9*9=81',
        "Ann,9,9,81,9*9=81",
        '"9,9,81",9*9=81,Rex',
        "9，9，81　9×9＝81",
        "Id,Card 1,Card 2,Card 3,Card 4,Equation,Cards won\n1,9,9,81,,9*9=81,3",
    ],
)
def test_a_proof_row(piped, line):
    assert piped(line, "check", "proof")[-1] == "Valid: wins 3 cards"


@pytest.mark.parametrize(
    "line",
    [
        '"9,1,3",2 √9 = 3*1',
        '"9","1","3","2 √9 = 3*1"',
        "9 1 3,2 √9 = 3*1",
        "9\t1\t3\t2 √9 = 3*1",
        "9,1,3 2 √9 = 3*1",
        "9,1,3 '2 √9 = 3*1'",
        "9，1，3,2 √9 = 3*1",
        '"2,3,5",1 2+3=5',
        "a,card,card,card,equation\nAnn,9,1,3,2 √9 = 3*1",
        "id,card,card,card,equation\n5,2,3,7,2+3=5",
    ],
)
def test_no_number_strays_from_its_cell_into_the_grid(piped, line):
    assert piped(line, "check", "proof")[-1].startswith("Not valid: ")


def test_no_number_strays_from_its_argument_into_the_grid(capsys):
    assert run(capsys, "check", "proof", 9, 1, 3, "2 √9 = 3*1")[0] == 1
    assert run(capsys, "check", "proof", 2, 3, 5, "1 2+3=5")[0] == 1
    assert run(capsys, "check", "proof", "9,", "9,", 18, 18, "-", 9, "=", 9)[0] == 0


@pytest.mark.parametrize(
    ("game", "line", "cause"),
    [
        ("dandelion", "2649,72,(2+6)*9,15", "'15' is no step: is it an extra column"),
        ("dandelion", "2649,72,27,(2+6)*9", "extra column"),
        ("dandelion", "2649,72,(2+6)*9=72,15/15", "extra column"),
        ("dandelion", "2649,72,(2+6)*9,4*6+2", "extra column"),
        ("dandelion", "2649;27;9/2=4,5;4,5*6=27", "comma"),
        ("dandelion", "2649 72 (2+6)*9 Ann", "Cannot read 'ann'"),
        ("dandelion", "2649,4,06-Feb", "format that column as text"),
        ("dandelion", "2649,3,06/02/2027", "a date"),
        ("dandelion", "2649,3,06:02:00", "a time"),
        ("dandelion", "44448,400,408-4-4", "leading 0"),
        ("dandelion", "449,72,4*9", "leading 0"),
        ("dandelion", "2649,72,,Ann", "a working"),
        ("dandelion", "2649 96 - 24", "a target"),
        ("dandelion", "3,7,1,9,4,6 137-9", "target"),
        ("dandelion", "2,3,5,7,10,25,64,2+3", "A cube is one digit"),
        ("dandelion", "2649,72,(2+6)Ã—9", "encoding"),
        ("proof", '"9,1,3",?9=3*1', "encoding"),
        ("proof", "9;1;3;2 √9 = 3*1", "Is 2 a card"),
        ("proof", "9,9,81,81: 9 = 9", "where the cards end"),
        ("proof", "9,9 81 9*9=81", "where the cards end"),
        ("proof", '"9,9,81",9*9=81,X', "extra column"),
        ("proof", "1,2,3,3 -2=1", "Is 3 a card"),
        ("proof", '"9,9,81",9*9=81,3', "extra column"),
        ("proof", '"9,9,7",81,9*9=81', "extra column"),
        ("proof", '81,"9,9,7",9*9=81', "extra column"),
        ("proof", '"9,9,81,2,3,5",9*9=81,2+3=5', "separate equations"),
        ("proof", "Name,Cards,Equation", "A heading"),
    ],
)
def test_a_row_in_doubt_gets_its_cause_and_no_verdict(piped, game, line, cause):
    [answer] = piped(line, "check", game)

    assert answer.startswith("Line 1: ")
    assert cause in answer


@pytest.mark.parametrize(
    ("delimiter", "quoting", "line_end"),
    list(itertools.product(",;\t", (csv.QUOTE_MINIMAL, csv.QUOTE_ALL), ("\r\n", "\r"))),
)
def test_a_class_saved_by_a_spreadsheet(piped, delimiter, quoting, line_end):
    rng = random.Random(1)
    file, expected = io.StringIO(), []
    for _ in range(100):
        a, b, slip = rng.randint(1, 9), rng.randint(1, 9), rng.choice([0, 0, 1])
        cards = [str(card) for card in (a, b, a * b + slip)]
        equation = rng.choice(["", " "]).join([cards[0], rng.choice("*x×"), cards[1], "=", cards[2]])
        rng.shuffle(cards)
        cells = [*rng.choice([cards, [",".join(cards)], ["; ".join(cards)], [" ".join(cards)]]), equation]
        cells.insert(rng.choice([0, len(cells)]), rng.choice(["", 'Ann "Nan" Lee', "Lee, Max"]))
        csv.writer(file, delimiter=delimiter, quoting=quoting, lineterminator=line_end).writerow(cells)
        expected.append(f"Not valid: Left is {a * b}, right is {a * b + 1}" if slip else "Valid: wins 3 cards")

    assert piped("\ufeff" + file.getvalue(), "check", "proof") == expected


def test_a_stray_quote_takes_no_other_line_with_it(piped):
    lines = ['2649,72,"(2+6)*9', "2649,72,96-24", '"2649",72,96-24', '2649,72,"96-24', "2649,72,96-24"]

    assert piped("\n".join(lines), "check", "dandelion") == [HIT] * 5


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-be", "shift_jis"])
def test_another_encoding_gets_one_message_and_no_verdict(feed, encoding):
    status, out, error = feed(("2649,72,(2+6)×9\r\n" * 30).encode(encoding), "check", "--json", "dandelion")

    assert (status, out, len(error.splitlines())) == (2, "", 1)
    assert "encoding" in error and "CSV UTF-8" in error


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/zero and ulimit -v")
@pytest.mark.parametrize("source", ["cat /dev/zero", "tr '\\0' 1 </dev/zero"])
def test_endless_input_is_refused_in_little_memory(source):
    script = f'ulimit -v 300000; {source} 2>/dev/null | "$0" -m reckoner_tools check dandelion -'

    result = subprocess.run(["sh", "-c", script, sys.executable], capture_output=True, text=True, cwd=ROOT, timeout=60)

    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("reckoner: line 1 ")
