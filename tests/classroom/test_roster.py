import csv
import io

import pytest

from commands.running import run
from reckoner_tools.classroom.roster import short_names
from reckoner_tools.classroom.roster_csv import read_roster
from reckoner_tools.errors import UsageError


def roster(tmp_path, text):
    (tmp_path / "class.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_roster(tmp_path / "class.csv")


@pytest.mark.parametrize(
    "text",
    [
        "Name,Device,Seat\nZoë Day,Table 1,1\nAl Ng,Table 1,2\nΦώφη Ψ,Table 2,1\n",
        "\ufeffClass 5, A;;\r\n;;\r\nTABLE;Pupil name;Notes\r\n1;Zoë Day;\r\n01;Al  Ng;x, y\r\n;;\r\n2;Φώφη Ψ;\r\n",
        "Surname\tFirst name\tTable no.\nDay\tZoe\u0308\t1.0\nNg\tAl\t1\nΨ\tΦώφη\t2",
        'sep=,\nSeat,Name,Table\n2,"Al Ng",table1\nPlayer 1,Zoë Day,table1\n1,Φώφη Ψ,table2\n',
        "Name,Table\nZoë Day,\uff11\nAl Ng,1\nΦώφη Ψ,\uff12\n",
        "Table,Seat,Name\nTable 1,1,Zoë Day\n,2,Al Ng\nTable 2,1,Φώφη Ψ\n",
        "Device,Player 1,Player 2\nTable 1,Zoë Day,Al Ng\nTable 2,Φώφη Ψ,\nTotal,2,1",
    ],
)
def test_a_class_list_is_read_however_it_was_saved(tmp_path, text):
    read = roster(tmp_path, text)

    assert [read.at(f"Table {number}") for number in (1, 2, 12)] == [["Zoë Day", "Al Ng"], ["Φώφη Ψ"], []]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Name\nZoë".encode("cp1252"), "CSV UTF-8"),
        ("Name\nZoe".encode("utf-16-le"), "CSV UTF-8"),
        ("Ada\nBen\n", "headed Name"),
        ("Name,Table\n", "no pupils"),
        ("Name,Table\nAda,1\nBen,\n", "line 3: Ben has no device"),
        ("Name,Table\nAsh, Ada,1\n", "line 2 has more cells"),
        ("Name,Table,Seat\nAda,1,9\n", "1 to 8"),
        ("Name,Table,Seat\nAda,1,1\nBen,1,1", "Ada and Ben"),
        pytest.param("Name\n" + "Ada\n" * 300_000, "1 MB", id="huge"),
    ],
)
def test_a_list_in_doubt_is_refused_with_the_cause(tmp_path, text, reason):
    with pytest.raises(UsageError, match=reason):
        roster(tmp_path, text)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("zoe", "Day, Zoë"), ("Zoe Day", "Day, Zoë"), ("al n", "Al Ng"), ("Al", ""), ("Sam", "Sam"), ("Z", ""), ("", "")],
)
def test_a_typed_name_is_a_pupils_only_if_it_can_be_nobody_elses(tmp_path, typed, meant):
    assert roster(tmp_path, 'Name\n"Day, Zoë"\nAl Ng\nAl Roy\nSam\nSam Bell').meant_by(typed) == meant


def test_short_names_differ_and_fit_the_screen():
    names = ["Christopher Ash", "Christopher Birch", "Ng, Zoë", "", "Sam", "Sam (2)", "[]", "Ольга"]

    assert short_names(names) == ["Christ A", "Christ B", "Zoe", "", "Sam", "Sam 2", "Pupil", "Olga"]


def test_games_that_no_lesson_named_get_names_by_device_and_seat_and_stay_text(capsys, table, tmp_path):
    table(1).press("3 buzz1 buzz2 ok buzz2 9 menu 5 ok ok 1 1 ok")

    def names(text):
        roster(tmp_path, text)
        _, out, err = run(capsys, "results", "--saves", tmp_path / "1", "--roster", tmp_path / "class.csv")
        return [row["Name"] for row in csv.DictReader(io.StringIO(out))], err

    assert names("Name,Device\n=1+1,1\nMay,1")[0] == ["'=1+1", "May", "'=1+1 & May"]
    assert names("Name\nAda\nBen")[0] == ["Ada", "Ben", "Ada & Ben"]
    unmatched, err = names("Name\nAda\nBen\nCy")
    assert unmatched == ["", "", ""] and "Add a Device column" in err
