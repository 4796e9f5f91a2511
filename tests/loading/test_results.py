import csv
import io

import pytest

from commands.running import run
from loading.stand_in import StandIn
from reckoner.board.storage import Storage, encode
from reckoner.engine.game import IN_CONTEST, TYPED_SCORE

OLD_HEADER = ["Device", "Game", "Game code", "Mode", "Player", "Score", "Par", "Hints used", "Finished"]
HEADER = [*OLD_HEADER, "Options", "Contest", "Typed score", "Name"]
SOLO = {"mode": "dandelion-solo", "code": 42, "seats": [0], "scores": [75], "par": 90, "hints": 2, "finished": 1}


def history(*games):
    recent = [{"number": number, "serial": number, "people": 1} | game for number, game in enumerate(games, 1)]
    return {"games": len(games), "recent": recent}


def device(label, *games, files=()):
    saves = {"saves/device.0": encode({"label": label}, 1), "saves/records.0": encode(history(*games), 1)}
    return StandIn({"reckoner/__init__.mpy": b""} | saves | dict(files))


def table(text, **dialect):
    return list(csv.reader(io.StringIO(text, newline=""), **dialect))


def test_each_player_of_each_game_gets_a_row_and_the_flash_is_untouched(capsys, plug):
    robots = {"mode": "proof-robots", "code": 123456, "seats": [0, 1, 2], "scores": [9, 4, 0], "hints": 1}
    robots |= {"options": "call_seconds=0 robot_level=2", "marks": IN_CONTEST}
    box = {"mode": "proof-box", "code": 777, "seats": [1, 4], "scores": [12, 30], "people": 2, "finished": 1}
    box["marks"] = TYPED_SCORE
    pico = plug(device("Oak", SOLO, robots, box))
    before = pico.flash
    status, out, _ = run(capsys, "results")
    assert status == 0
    hard = "call-time=off level=hard", "yes", "no"
    assert [row[:-1] for row in table(out)] == [
        HEADER[:-1],
        ["Oak", "1", "#000042", "Dandelion solo", "Player 1", "75", "90", "2", "yes", "usual", "no", "no"],
        ["Oak", "2", "#123456", "Proof v robots", "Player 1", "9", "", "1", "no", *hard],
        ["Oak", "2", "#123456", "Proof v robots", "Robot 1", "4", "", "", "no", *hard],
        ["Oak", "2", "#123456", "Proof v robots", "Robot 2", "0", "", "", "no", *hard],
        ["Oak", "3", "", "Buzzer box", "Player 2", "12", "", "0", "yes", "usual", "no", "yes"],
        ["Oak", "3", "", "Buzzer box", "Player 5", "30", "", "0", "yes", "usual", "no", "yes"],
    ]
    assert (pico.flash, pico.restarts) == (before, 1)
    assert [row[1] for row in table(run(capsys, "results", "--code", "000042")[1])] == ["Game", "1"]
    assert table(run(capsys, "results", "--code", "777")[1]) == [HEADER]


def test_a_folder_that_was_played_in_is_read_with_the_game_that_is_still_in_play(capsys, tmp_path):
    play = "play", "--saves", tmp_path / "Ada's", "--set", "rounds=1", "--keys"
    run(capsys, *play, "3 buzz1 buzz2 ok buzz2 9 menu 5 ok ok")
    run(capsys, *play, "1 1 ok 9 4 1 - 4 5 + 1 ok", "--code", "123456")
    status, out, _ = run(capsys, "results", "--saves", tmp_path / "Ada's", tmp_path / "." / "Ada's")

    assert status == 0
    assert [row[:2] + row[5:-1] for row in table(out)[1:]] == [
        ["Ada's", "1", "0", "", "0", "no", "usual", "no", "yes"],
        ["Ada's", "1", "9", "", "0", "no", "usual", "no", "yes"],
        ["Ada's", "2", "15", "78", "0", "no", "rounds=1", "no", "no"],
    ]


@pytest.mark.parametrize(("name", "reason"), [("missing", "no such folder"), (".", "holds no saves")])
def test_a_wrong_folder_is_named(capsys, tmp_path, name, reason):
    status, out, err = run(capsys, "results", "--saves", tmp_path / name)

    assert (status, out) == (1, "") and reason in err


@pytest.mark.parametrize("hers", [[], ["Notes"]])
def test_rows_are_added_to_a_file_with_only_the_first_columns_under_the_right_headings(capsys, plug, tmp_path, hers):
    path = tmp_path / "lesson.csv"
    old_row = "Ash,1,#000007,Proof solo,Player 1,9,,0,yes" + ",très bien" * len(hers)
    path.write_bytes(f"{','.join(OLD_HEADER + hers)}\r\n{old_row}".encode("cp1252"))
    plug(device("Oak", SOLO))
    assert run(capsys, "results", "--output", path, "--append")[0] == 0

    header, old, new = table(path.read_bytes()[3:].decode("cp1252"))
    assert (header, old) == (OLD_HEADER + hers + HEADER[9:], old_row.split(","))
    assert dict(zip(header, new, strict=True))["Options"] == "usual"


@pytest.mark.parametrize(
    "label", ["=1+1", "+A1", "-x", "@SUM(A1)", " =A1", "007", "3-4", "1/2", "1e5", "May 1", "5 PM", "true", "'Oak"]
)
def test_a_label_that_a_spreadsheet_would_run_or_convert_is_marked_as_text(capsys, plug, label):
    plug(device(label, SOLO))
    assert table(run(capsys, "results")[1])[1][0] == "'" + label


@pytest.mark.parametrize("label", ["Table 1", "4B 12", 'Say "hi", 2', "a b;=1+1", "Mayfly 3"])
@pytest.mark.parametrize("separator", ",;")
def test_any_other_label_is_one_unchanged_cell(capsys, plug, label, separator):
    plug(device(label, SOLO))
    out = run(capsys, "results", *["--semicolons"] * (separator == ";"))[1]
    row = table(out, delimiter=separator)[1]
    assert (row[0], len(row)) == (label, len(HEADER))


def test_a_class_is_sorted_by_label_and_bad_boards_are_named_but_kept_out_of_the_csv(capsys, plug):
    newer = device("New", SOLO, files={"saves/records.1": b'{"version": 99}\n{}\n'})
    picos = plug(device("Table 10", SOLO), StandIn(), device("Table 2", SOLO), StandIn(), newer, device(None, SOLO))
    picos[1].answers = False
    status, out, err = run(capsys, "results", "--all")
    assert status == 1
    assert [row[0] for row in table(out)] == ["Device", "Pico e6610001", "Table 2", "Table 10"]
    assert ["FAILED" in line for line in err.splitlines()] == [False, True, False, True, True, False]
    assert "not installed" in err and "newer Reckoner" in err


def test_damage_costs_only_what_was_damaged_and_is_mentioned(capsys, plug):
    spoilt = history(SOLO, SOLO)
    spoilt["recent"][0]["scores"] = "junk"
    for newest, game in ((encode(spoilt, 2), "2"), (encode(spoilt, 2)[:-9], "1")):
        plug(device("Oak", SOLO, files={"saves/records.1": newest}))
        status, out, err = run(capsys, "results")
        assert (status, [row[1] for row in table(out)[1:]]) == (0, [game])
        assert "damaged" in err


def test_batches_go_in_one_file_that_excel_reads_and_a_failed_read_keeps_it(capsys, plug, tmp_path):
    path = tmp_path / "lesson.csv"
    for label in ("Oak", "Ash"):
        pico = plug(device(label, SOLO))
        assert run(capsys, "results", "--output", path, "--append")[0] == 0
    data = path.read_bytes()
    assert [row[0] for row in table(data.decode("utf-8-sig"))] == ["Device", "Oak", "Ash"]
    assert data.startswith(b"\xef\xbb\xbf") and data.count(b"\r\n") == data.count(b"\n") == 3

    pico.answers = False
    assert run(capsys, "results", "--output", path)[0] == 1
    assert path.read_bytes() == data


def test_the_error_log_is_read_under_its_devices_name(capsys, plug, tmp_path):
    Storage(str(tmp_path)).log_error(ValueError("÷"))
    plug(device("Ash"), device("Oak", files={"saves/errors.log": (tmp_path / "errors.log").read_bytes()}))
    status, out, err = run(capsys, "results", "--all", "--errors")
    assert (status, out) == (0, "== Oak ==\nValueError: ÷\n\n")
    assert "Ash, no errors" in err


@pytest.mark.parametrize("code", ["#000042", "000 042", " 42"])
def test_a_code_may_be_pasted_from_the_results(capsys, plug, code):
    plug(device("Oak", SOLO))
    assert table(run(capsys, "results", "--code", code)[1])[1][2] == "#000042"


def test_csv_is_never_written_over_a_workbook(capsys, plug, tmp_path):
    plug(device("Oak", SOLO))
    path = tmp_path / "marks.xlsx"
    path.write_bytes(b"a year of marks")
    status, _, err = run(capsys, "results", "--output", path)
    assert (status, path.read_bytes()) == (2, b"a year of marks")
    assert "end in .csv" in err


def test_a_batch_with_the_other_separator_is_not_added(capsys, plug, tmp_path):
    plug(device("Oak", SOLO))
    path = tmp_path / "lesson.csv"
    run(capsys, "results", "--output", path, "--semicolons")
    before = path.read_bytes()
    status, _, err = run(capsys, "results", "--output", path, "--append")
    assert (status, path.read_bytes()) == (1, before)
    assert "--semicolons" in err


def test_a_label_that_comes_twice_is_pointed_out_and_no_row_is_lost(capsys, plug, tmp_path):
    path = tmp_path / "lesson.csv"
    words = "results", "--all", "--output", path, "--append"
    plug(device("007", SOLO, SOLO), device("Ash", SOLO))
    assert "Warning" not in run(capsys, *words)[2]
    plug(device("007", SOLO), device("Elm", SOLO), device("Elm", SOLO), device("Oak", SOLO))
    warnings = [line for line in run(capsys, *words)[2].splitlines() if line.startswith("Warning")]
    assert [line.split('"')[1] for line in warnings] == ["007", "Elm"]
    assert len(table(path.read_text("utf-8-sig"))) == 8
