# ruff: noqa: RUF001
import pytest

from commands.running import cases, run, run_json, stream


def test_each_best_case_gets_its_points_and_a_working_that_check_accepts():
    rows = cases("dandelion_best")

    answers = stream("".join(f"{row['cubes']} {row['target']}\n" for row in rows).encode(), "solve", "dandelion")

    assert [(answer["target"], answer["points"]) for answer in answers] == [
        (int(row["target"]), int(row["best_points"])) for row in rows
    ]
    scoring = [(row, answer) for row, answer in zip(rows, answers, strict=True) if answer["points"]]
    claims = "".join(f"{row['cubes']} {answer['target']} {answer['expression']}\n" for row, answer in scoring)
    verdicts = stream(claims.encode(), "check", "dandelion")
    assert [verdict["points"] for verdict in verdicts] == [answer["points"] for _, answer in scoring]


def test_each_target_gets_a_line(capsys):
    assert run(capsys, "solve", "dandelion", "111111", 111, "--json", 999)[1].splitlines() == [
        '{"target": 111, "value": 111, "points": 15, "expression": "111"}',
        '{"target": 999, "value": null, "points": 0, "expression": null}',
    ]
    assert (
        run(capsys, "solve", "dandelion", "111111", "121,999")[1]
        == "121: 11×11 = 121, 15 points\n999: nothing scores\n"
    )


@pytest.mark.parametrize(
    ("cards", "options", "points"),
    [
        ("9,9,81,18,20,2,22", (), 3),
        ("9,9,81,18,20,2,22", ("--longest",), 7),
        ("9,9,81,18,20,2,22", ("--min-cards", 5, "--max-answer", 10, "--no-zero-sweeps"), 5),
        ("16,5,7", (), 3),
    ],
)
def test_an_equation_passes_check_under_the_same_rules(capsys, cards, options, points):
    status, answer = run_json(capsys, "solve", "proof", cards, *options)
    rules = [option for option in options if option != "--longest"]

    assert (status, answer["points"]) == (0, points)
    assert answer["equation"].isascii()
    assert run_json(capsys, "check", "proof", cards, answer["equation"], *rules)[1]["points"] == points


def test_no_equation_is_an_answer_and_not_a_failure(capsys):
    assert run_json(capsys, "solve", "proof", "16,5,7", "--no-roots") == (0, {"equation": None, "points": 0})
    assert run(capsys, "solve", "proof", "1,2") == (0, "None found\n", "")


@pytest.mark.parametrize(
    "cards", ["[81, 9, 3]", "(81,9,3)", "{81; 9; 3}", "['81', '9', '3']", "81, 9 and 3.", "８１，９、３"]
)
def test_a_grid_may_be_any_kind_of_list(capsys, cards):
    assert run(capsys, "solve", "proof", cards) == run(capsys, "solve", "proof", "81,9,3")


@pytest.mark.parametrize(
    "line",
    [
        '"3,7,1,9",8,80',
        '"3 7 1 9","8","80"',
        "3,7,1,9 8 80",
        "3, 7, 1, 9 8, 80",
        "3,7,1,9;8;80",
        "3 7 1 9,8,80",
        "3;7;1;9\t8\t80",
        '3719,"8,80"',
        '3,7,1,9,"8,80"',
        "3;7;1;9;8,80",
        "[3, 7, 1, 9], [08, 80]",
        "3719.0,8.0,80.0,,",
        "3719: 8 and 80",
        "Round 1,3719,8,80",
        "Round,Cube 1,Cube 2,Cube 3,Cube 4,Targets,\n1,3,7,1,9,8,80",
        "First target;Second target;Hand\n8;80;3719",
    ],
)
def test_no_target_is_taken_for_a_cube(piped, capsys, line):
    assert piped(line, "solve", "dandelion")[-2:] == run(capsys, "solve", "dandelion", 3719, 8, 80)[1].splitlines()


@pytest.mark.parametrize("line", ['"2,3,7",5', '1,"2,3,7"', "2,3,7,five", "2,3,7,1O"])
def test_no_cell_is_silently_added_to_a_grid_or_dropped_from_it(piped, line):
    assert piped(line, "solve", "proof")[0].startswith("Line 1: ")


def test_a_bad_line_gets_its_own_answer_and_the_rest_go_on():
    answers = stream(b"2,3,5\n2,three,5\n\n2 3 5\n2.0;3;5;\n", "solve", "proof")

    assert [answer["points"] for answer in answers] == [3, 0, 3, 3]
    assert answers[1]["error"] == "Line 2: A card is a whole number from 0 to 100, not 'three'"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("dandelion", "371946"), "Give a target"),
        (("dandelion", "3719461", "128"), "4, 5 or 6 cubes"),
        (("dandelion", "371946", "-5"), "from 0 to 999"),
        (("dandelion", "3719", "128"), "targets go up to 99"),
        (("proof", "1,2,3.5"), "not '3.5'"),
        (("proof", "1,2,3²"), "not '3²'"),
        (("dandelion", "2,3,5,7,10,25", "64"), "A cube is one digit, not '10'"),
        (("dandelion", "[2, 3, 5, 7, 10]", "64"), "A cube is one digit, not '10'"),
        (("dandelion", "2 3 5 7 10", "64"), "A cube is one digit, not '10'"),
        (("dandelion", "25,50,2,3,5,7", "64"), "one digit"),
        (("dandelion", "2,3,5,7,10,25,64"), "A cube is one digit"),
        (("dandelion", 2, 3, 5, 7, 10, 64), "A cube is one digit"),
        (("dandelion", "3,7,1,9,8,80"), "not clear where these end"),
        (("dandelion", "3,7,1,9,4,6,2"), "not clear where these end"),
        (("dandelion", "3,7,1,9,4,6,2", "128"), "4, 5 or 6 cubes"),
        (("dandelion", "3,7,1,9,4,6"), "Give a target"),
    ],
)
def test_wrong_usage_names_its_cause(capsys, words, cause):
    status, out, error = run(capsys, "solve", *words)

    assert (status, out) == (2, "")
    assert cause in error


def test_missing_tables_say_to_reinstall(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr("reckoner_tools.puzzles.dandelion_solver.TABLES", tmp_path)

    status, out, error = run(capsys, "solve", "dandelion", "371946", "128")

    assert (status, out) == (1, "")
    assert "reinstall" in error.lower()
