"""The page's Python, under CPython and on a clock that the test moves."""

import json
import random
from collections import Counter

import pytest

from reckoner.board.storage import Storage
from reckoner_tools.cli import main
from reckoner_tools.virtual.controls import parse
from reckoner_tools.web import saves_file
from reckoner_tools.web.session import Session
from web.player import choose, seconds


class Seat:
    def __init__(self, folder, seed=1, contest=False):
        folder.mkdir()
        Storage(str(folder)).save("device", {"contest": contest})
        self.now_s = 0.0
        self.session = Session(str(folder), "", "", seed, lambda: self.now_s)

    def turn(self, presses=()):
        return json.loads(self.session.turn(json.dumps([presses, []])))

    def wait(self, seconds):
        for _ in range(round(seconds * 50)):
            self.now_s += 0.02
            frame = self.turn()
        return frame

    def press(self, script):
        for press in parse(script):
            self.turn([(self.now_s, press)])
            self.wait(0.5)

    def text(self):
        return self.session.rig.text()


def race(folder, seed, times_ms):
    """Who wins when the presses are all passed on together, a little after they were made."""
    seat = Seat(folder, seed)
    choose(seat, "Buzzer box")
    seat.press("buzz1 buzz2 buzz3 ok")
    presses = sorted((seat.now_s + at_ms / 1000, player) for player, at_ms in times_ms.items())
    seat.now_s += 0.03
    seat.turn(presses)
    [winner] = seat.wait(0.1)["lamps"]
    return winner


def test_the_earliest_buzz_wins_by_a_tenth_of_a_millisecond_even_if_the_board_has_run_past_it(tmp_path):
    lots = random.Random(1)
    for seed in range(12):
        order, start_ms = lots.sample([1, 2, 3], 3), lots.choice([-15, 0, 10])
        times_ms = {player: start_ms + place / 10 for place, player in enumerate(order)}
        assert race(tmp_path / str(seed), seed, times_ms) == order[0]


def test_buzzes_at_the_same_time_are_decided_by_lot(tmp_path):
    seeds = random.Random(1).sample(range(1 << 30), 36)

    wins = Counter(race(tmp_path / str(seed), seed, {1: 5, 2: 5, 3: 5}) for seed in seeds)

    assert min(wins[player] for player in (1, 2, 3)) >= 5


@pytest.mark.parametrize(("contest", "lost_s"), [(False, 0), (True, 100)])
def test_time_out_of_sight_counts_only_in_a_contest(tmp_path, contest, lost_s):
    seat = Seat(tmp_path / "saves", contest=contest)
    choose(seat, "Dandelion", "Solo")
    seat.press("ok")
    before_s = seconds(seat.text())

    seat.session.pause()
    seat.now_s += 100
    seat.session.carry_on()
    seat.wait(0.2)
    choose(seat, "Carry on")

    assert before_s - seconds(seat.text()) in (lost_s, lost_s + 1)


def test_results_reads_a_saves_file_as_it_reads_the_folder_and_names_a_bad_one(tmp_path, capsys):
    (tmp_path / "a").mkdir()
    seat = Seat(tmp_path / "a/table")
    choose(seat, "Dandelion", "Solo")
    seat.press("ok")
    saves = seat.session.saves()
    assert main(["results", "--saves", str(tmp_path / "a/table")]) == 0
    expected = capsys.readouterr().out
    assert expected.count("\n") == 2
    for content, reason in [
        (saves, ""),
        ("\ufeff" + saves.replace("\n", "\r\n"), ""),
        ("Name,Score", "not a saves file"),
        (saves[:-20], "damaged"),
        (saves.replace(": 1,", ": 2,", 1), "newer Reckoner"),
        (saves + " " * saves_file.MOST_BYTES, "too large"),
    ]:
        (tmp_path / "table").write_bytes(content.encode())
        status = main(["results", "--saves", str(tmp_path / "table")])
        printed = capsys.readouterr()
        assert (status, printed.out) == ((1, "") if reason else (0, expected))
        assert reason in printed.err


def test_any_folder_of_files_comes_back_from_a_saves_file():
    lots = random.Random(2)
    files = {f"Name-{index}.{index % 2}": lots.randbytes(lots.randrange(300)) for index in range(40)} | {"empty": b""}
    text = saves_file.pack(files)

    assert saves_file.unpack(text) == files
    assert saves_file.unpack(json.dumps(json.loads(text), indent=2).replace("\n", "\r\n")) == files
    for _ in range(300):
        at = lots.randrange(len(text) - 1)
        spoilt = text[:at] + lots.choice(["", "A", "9", '"', "[", "é"]) + text[at + lots.choice([1, 1, 10**6]) :]
        try:
            assert saves_file.unpack(spoilt) == files
        except ValueError as error:
            assert "saves file" in str(error) or "newer" in str(error)


@pytest.mark.parametrize("name", ["../game.0", "/game.0", "a\\b", "..", "", "c:game", "a\0b", "x" * 65])
def test_a_saves_file_names_nothing_outside_its_folder(name):
    with pytest.raises(ValueError, match="damaged"):
        saves_file.unpack(saves_file.pack({name: b"x"}))
