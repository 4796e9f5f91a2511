import re

import pypdf
import pytest

from commands.running import run, run_json
from reckoner.engine.dandelion.deal import LEVELS, deal
from reckoner.engine.jobs import finish
from reckoner.engine.proof.deck import playable, shuffled
from reckoner.engine.proof.puzzles import puzzle
from reckoner.engine.proof.rules import Rules
from reckoner_tools.puzzles.dandelion_solver import installed_solver


@pytest.fixture
def make(capsys, tmp_path):
    """Make a worksheet, and return the words of each page."""

    def pages(*words):
        assert run(capsys, "worksheet", *words, "--output", tmp_path / "sheets.pdf")[0] == 0
        return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(tmp_path / "sheets.pdf").pages]

    return pages


def test_dandelion_sheets_show_their_codes_deals_and_the_key_is_right(make, capsys):
    *sheets, key = make("dandelion", "--code", 999999, "--sheets", 2, "--cubes", 5, "--deal", "Medium", "--time", 45)

    for code, sheet, answers in zip((999999, 0), sheets, key.split("Game code")[1:], strict=True):
        with installed_solver() as solver:
            dealt = [finish(deal(code, index, 5, LEVELS.index("Medium"), solver)) for index in range(6)]
        assert f"Cubes 5, Deal Medium, Time 45 s, Rounds 6, Game code {code:06d}" in sheet
        assert re.findall(r"Time \d:\d\d ((?:\d ){7})", sheet) == [" ".join(a + b) + " " for a, b in dealt]
        assert not re.search(r"\d[+−×÷]", sheet)
        for (digits, cubes), solved in zip(dealt, answers.split("Round")[1:], strict=True):
            workings = re.findall(r"(\d+) = (\S+) 15", solved)
            assert {target for target, _ in workings} == {digits, digits[::-1]}
            for target, working in workings:
                assert run_json(capsys, "check", "dandelion", cubes, target, working)[1]["points"] == 15


@pytest.mark.parametrize("game", ["dandelion", "proof"])
def test_a_sheet_is_the_same_among_many_as_alone(make, game):
    assert make(game, "--code", 100, "--sheets", 25)[24] == make(game, "--code", 124)[0]


def test_a_sheet_is_the_same_from_the_compiled_solver(make, monkeypatch):
    monkeypatch.setattr("reckoner_tools.puzzles.kernels._PATIENCE_S", -1)
    options = "dandelion", "--rounds", 2, "--deal", "hard"

    assert make(*options, "--code", 100, "--sheets", 25)[24] == make(*options, "--code", 124)[0]


def test_proof_puzzles_their_key_and_the_deck(make, capsys):
    sheet, key, *deck = make("proof", "--code", 7, "--puzzle-cards", 3, "--min-cards", 5, "--max-answer", 30, "--deck")

    grids = [grid.split() for grid in re.findall(r"Puzzle \d ([\d ]+)", sheet)]
    assert grids == [list(map(str, finish(puzzle(7, index, 5, Rules(max_answer=30)))[0])) for index in range(6)]
    assert "Puzzle cards 5, Roots On, Top answer 30, Fewest cards 5, Zero sweeps On, Game code 000007" in sheet
    for grid, equation in zip(grids, re.findall(r"Puzzle \d: (\S+)", key), strict=True):
        assert run_json(capsys, "check", "proof", ",".join(grid), equation, "--max-answer", 30)[1]["points"] == 5
    assert [int(card) for page in deck for card in page.split("lines.")[1].split()] == playable(30)


def test_a_full_grid_is_the_first_of_its_game(make, capsys):
    sheet, key = make("proof", "--code", 7, "--cards", 12, "--no-roots")

    grid = sheet.split("brackets.")[1].split()
    assert list(map(int, grid)) == shuffled(7, 0)[:12]
    assert run(capsys, "check", "proof", ",".join(grid), key.split()[-1], "--no-roots")[0] == 0


def test_a_title_in_any_european_language_stays_plain_text(make, tmp_path):
    title = "Τάξη Їжак Ђурђевдан Őrült Żółć Þórð Ħaż Știință ŵ ქართული {nb} **5** <b>(a\\"

    pages = make("proof", "--paper", "Letter", "--title", title.replace("Ő", "O\N{COMBINING DOUBLE ACUTE ACCENT}"))

    assert [page[: len(title)] for page in pages] == [title, title]
    assert pypdf.PdfReader(tmp_path / "sheets.pdf").pages[0].mediabox[2:] == [612, 792]


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (("--title", "数学"), 2, "cannot print '数'"),
        (("--title", "a" * 81), 2, "80 is the most"),
        (("--sheets", 1001), 2, "from 1 to 1000"),
        (("--code", 1_000_000), 2, "from 0 to 999999"),
        (("--max-answer", 40), 2, "30 or 50"),
        (("--output", "notes.txt"), 2, "end in .pdf"),
        (("--output", "missing/sheets.pdf"), 1, "no folder missing"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(capsys, tmp_path, monkeypatch, words, status, cause):
    monkeypatch.chdir(tmp_path)

    result = run(capsys, "worksheet", "proof", "--output", "sheets.pdf", *words)

    assert result[0] == status
    assert cause in result[2]
    assert not list(tmp_path.iterdir())
