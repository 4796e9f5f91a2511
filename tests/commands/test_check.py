import random
import subprocess
import sys

import pytest

from commands.running import ROOT, cases, run, run_json, stream
from judge.samples import random_expression
from reckoner.engine.expression import parse, write
from reckoner_tools.puzzles.notation import to_ascii, to_symbols, with_signs


def assert_verdict(result, expected):
    status, answer = result
    if expected == "refused":
        assert (status, answer["valid"], answer["points"]) == (1, False, 0)
        assert 0 < len(answer["reason"]) <= 44
    else:
        assert (status, answer) == (0, {"valid": True, "points": int(expected), "reason": None})


@pytest.mark.parametrize("case", cases("dandelion_claims"), ids=lambda case: case["why"])
def test_dandelion_cases(capsys, case):
    result = run_json(capsys, "check", "dandelion", case["cubes"], case["target"], case["working"])

    assert_verdict(result, case["points"])


@pytest.mark.parametrize("case", cases("proof_claims"), ids=lambda case: case["why"])
def test_proof_cases(capsys, case):
    assert_verdict(run_json(capsys, "check", "proof", case["cards"], case["equation"]), case["cards_won"])


@pytest.mark.parametrize(
    ("equation", "rule"),
    [
        ("sqrt(81)+9=18", "--no-roots"),
        ("9*9=81", "--max-answer=50"),
        ("9*9=81", "--min-cards=4"),
        ("0*81=9-9", "--no-zero-sweeps"),
    ],
)
def test_each_rule_refuses_what_is_otherwise_allowed(capsys, equation, rule):
    assert run(capsys, "check", "proof", "9,9,81,18,0", equation)[0] == 0
    assert run(capsys, "check", "proof", "9,9,81,18,0", rule, equation)[0] == 1


@pytest.mark.parametrize(
    ("equation", "reason"),
    [
        ("1 2=6+6", "Put a sign between 1 and 2"),
        ("1&2=6+6", "Cards cannot be joined"),
        ("sqrt(1)2=6+6", "Put + − × or ÷ first"),
        ("1²=6+6", "Powers are not allowed"),
        ("1.2=6/6", "Use whole numbers, with no . or , in them"),
        ("-6+12=6", "Put a number before −"),
        ("-sqrt(1)=6/6", "Put a number before −"),
    ],
)
def test_text_is_never_read_as_something_else(capsys, equation, reason):
    assert run(capsys, "check", "proof", "1,2,6,6,12", equation) == (1, f"Not valid: {reason}\n", "")


@pytest.mark.parametrize(
    ("working", "verdict"),
    [
        ("137-9 = 128", "Valid: makes 128, 15 points"),
        ("128 = 96×4÷3", "Valid: makes 128, 15 points"),
        ("136-9=127", "Valid: makes 127, 9 points"),
        ("134=134", "Valid: makes 134, 4 points"),
        ("136-9=128", "Not valid: 136−9 makes 127, not 128"),
        ("128=134", "Not valid: 128 is not 134"),
        ("= 137-9", "Valid: makes 128, 15 points"),
        ("137-9 =", "Valid: makes 128, 15 points"),
    ],
)
def test_a_working_may_be_copied_from_a_sheet_with_its_answer(capsys, working, verdict):
    assert run(capsys, "Check", "Dandelion", "371946", 128, working)[1] == verdict + "\n"


def test_a_verdict_in_words(capsys):
    assert run(capsys, "check", "dandelion", "371946", 129, "137 - 9")[1] == "Valid: makes 128, 9 points\n"
    assert run(capsys, "check", "proof", "9,9,81", 9, "x", 9, "=", 81)[1] == "Valid: wins 3 cards\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("dandelion", "12a456", "128", "1+2"), "4, 5 or 6 cubes"),
        (("dandelion", "123456", "1000", "1+2"), "from 0 to 999"),
        (("dandelion", "123456", "128"), "a working"),
        (("proof", "9,9,101", "9=9"), "from 0 to 100"),
        (("proof", "9,9,81"), "an equation"),
        (("proof", "1," * 12 + "1", "1*1=1"), "at most 12 cards"),
        (("proof", "1,1,1", "1*1=1", "--min-cards", "2"), "from 3 to 12"),
        (("proof", "1,1,1", "1*1=1", "--jsn-"), "unrecognized"),
    ],
)
def test_wrong_usage_names_its_cause(capsys, words, cause):
    status, out, error = run(capsys, "check", *words)

    assert (status, out) == (2, "")
    assert cause in error


def test_equations_as_people_type_and_save_them():
    lines = [
        "\ufeff9,9,81,3,27 sqrt(81)*9/3=27",
        "9, 9, 81, 3, 27   √81 × 9 ÷ 3 = 27",
        "9 9 81 3 27 SQRT 81 X 9 : 3 = 27",
        "9,9,81,3,27\t27 = [9 x √81] ÷ 3",
        '"9,9,81,3,27","27=9*sqrt(81)/3",,',
        "9;9;81;3;27;27=9*sqrt(81)/3",
        "",
        "9,9,81,3,27,27=9*sqrt(81)/3\N{NO-BREAK SPACE}",
    ]

    assert [answer["points"] for answer in stream("\r\n".join(lines).encode(), "check", "proof")] == [4] * 7


def test_a_bad_line_gets_its_own_answer_and_the_rest_go_on():
    lines = [
        b"371946 128 137-9",
        b"cubes target working",
        b"371946 128 \x1b[2J",
        b"371946 128 " + b"1+" * 100_000,
        b"3,7,1,9,4,6 128 1 & 3 & 7 - 9",
        b"3 7 1 9 4 6;128;137-9",
    ]

    answers = stream(b"\n".join(lines), "check", "dandelion")

    assert [answer["points"] for answer in answers] == [15, 0, 0, 0, 15, 15]
    assert answers[1]["reason"].startswith("Line 2: ")


def test_ascii_reads_back_as_the_same_expression():
    rng = random.Random(1)
    for _ in range(500):
        symbols = write(parse(random_expression(rng, rng.randint(1, 5), rng.randint(0, 4))))
        text = to_ascii(symbols)
        assert text.count("sqrt(") == symbols.count("r")
        assert parse(to_symbols(with_signs(text), joins=False)) == parse(symbols)


@pytest.mark.parametrize("words", ["check proof 9,9,81 9*9=81", "solve dandelion 371946 128"])
def test_no_large_library_is_loaded(words):
    command = [sys.executable, "-X", "importtime", "-m", "reckoner_tools", *words.split()]
    result = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=True)

    loaded = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "argparse" in loaded
    assert not loaded & {"pygame", "PIL", "fpdf", "numpy", "tqdm"}
