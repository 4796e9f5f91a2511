"""A sheet's code, typed on a device with the sheet's settings, deals the sheet's numbers."""

import re

import pypdf

from games.players import read_round
from reckoner_tools.cli import main


def sheet(tmp_path, command):
    assert main(["worksheet", *command.split(), "--code", "4711", "--output", str(tmp_path / "sheet.pdf")]) == 0
    return " ".join(pypdf.PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text().split())


def test_dandelion(switch_on, tmp_path):
    rounds = re.findall(r"Time \d:\d\d ((?:\d ){7})", sheet(tmp_path, "dandelion --cubes 5 --deal Medium"))
    device = switch_on(code=None)
    device.press("1 4 1 3 3 del 6 4 7 1 1 ok 1")

    assert len(rounds) == 6
    for printed in rounds:
        device.press("ok")
        targets, cubes = read_round(device)
        assert ("".join(printed.split()[:2]) in targets, "".join(printed.split()[2:])) == (True, cubes)
        device.press("ok ok ok")


def test_proof_puzzles(switch_on, tmp_path):
    grids = re.findall(r"Puzzle \d ([\d ]+)", sheet(tmp_path, "proof --puzzle-cards 5 --max-answer 50"))
    device = switch_on(code=None, puzzle_cards=5, top_answer=50)
    device.press("2 7 4 7 1 1 ok 4")

    assert len(grids) == 6
    for printed in grids:
        assert device.grid() == list(map(int, printed.split()))
        device.press("+ ok ok")


def test_a_full_proof_grid(switch_on, tmp_path):
    printed = sheet(tmp_path, "proof --cards 12").split("brackets.")[1]
    device = switch_on(code=None, cards=12)
    device.press("2 7 4 7 1 1 ok 3")

    assert device.grid() == list(map(int, printed.split()))
