"""Proof sheets: six small puzzles, or one full grid to search; and a deck to cut out."""

from reckoner.engine.expression import pretty
from reckoner.engine.jobs import finish
from reckoner.engine.proof.deck import playable, shuffled
from reckoner.engine.proof.puzzles import puzzle
from reckoner.engine.proof.rules import Rules
from reckoner.engine.proof.solver import hint
from reckoner_tools.worksheet.paper import Box, Paper, code_label

_PUZZLES = 6
_DECK_COLUMNS = 4
_DECK_ROWS = 5


class PuzzleSheet:
    """The game that the device's Puzzles mode deals."""

    def __init__(self, cards: int, rules: Rules, code: int) -> None:
        self._cards = max(cards, rules.min_cards)
        self._rules = rules
        self._code = code
        self._puzzles = [finish(puzzle(code, index, self._cards, rules)) for index in range(_PUZZLES)]

    def draw(self, paper: Paper) -> None:
        task = f"In each grid, find an equation that uses {self._cards} cards.", allowed(self._rules)
        settings = f"Proof > Puzzles, with the settings Puzzle cards {self._cards}, {_settings(self._rules)}"
        page = paper.sheet(self._code, task, settings)
        for number, ((grid, _), box) in enumerate(zip(self._puzzles, page.split(2, 3, 4), strict=True), 1):
            paper.frame(box)
            paper.text(box.x + 3, box.y + 5.5, f"Puzzle {number}", 11)
            columns = (len(grid) + 1) // 2
            _draw_grid(paper, Box(box.x, box.y + 9, box.width, 41), grid, columns, 20)
            paper.rule(box.x + 5, box.bottom - 6, box.width - 10)

    def draw_answers(self, paper: Paper) -> None:
        place = paper.answers(code_label(self._code), "Other equations may be right too", 8)
        for number, ((_, equation), box) in enumerate(zip(self._puzzles, place.split(3, 2), strict=True), 1):
            paper.text(box.x, box.y + 5, f"Puzzle {number}:  {pretty(equation)}", 10, width=box.width - 3)


class GridSheet:
    """The first grid of a game with the on-screen deck."""

    def __init__(self, cards: int, rules: Rules, code: int) -> None:
        self._rules = rules
        self._code = code
        self._grid = shuffled(code, rules.max_answer)[:cards]

    def draw(self, paper: Paper) -> None:
        task = f"Find equations of {self._rules.min_cards} cards or more, for a point a card.", allowed(self._rules)
        settings = f"the first grid of Proof, with the settings Cards {len(self._grid)}, {_settings(self._rules)}"
        page = paper.sheet(self._code, task, settings)
        _draw_grid(paper, Box(page.x, page.y + 3, page.width, 100), self._grid, len(self._grid) // 3, 34)
        for row in page.inset(108, bottom=2).split(2, 8, 6):
            paper.rule(row.x, row.bottom, row.width - 12)
            paper.frame(Box(row.right - 10, row.bottom - 7, 10, 7))

    def draw_answers(self, paper: Paper) -> None:
        place = paper.answers(code_label(self._code), "Other equations may be right too", 12)
        equation = finish(hint(self._grid, self._rules))
        paper.text(place.x, place.y + 5, f"Fewest cards:  {pretty(equation)}" if equation else "None found", 10)


def draw_deck(paper: Paper, rules: Rules) -> None:
    cards = playable(rules.max_answer)
    per_page = _DECK_COLUMNS * _DECK_ROWS
    for start in range(0, len(cards), per_page):
        page = paper.page(f"Deck of {len(cards)} cards", "Print on card, and cut along the lines.")
        for card, box in zip(cards[start : start + per_page], page.split(_DECK_COLUMNS, _DECK_ROWS), strict=False):
            paper.tile(box, str(card), 54)
            paper.rule(box.x + box.width / 2 - 8, box.y + box.height / 2 + 10, 16)  # or 6 upside down is 9


def _draw_grid(paper: Paper, box: Box, grid: list[int], columns: int, points: float) -> None:
    """Square cards, centred in the box and as tall as it allows."""
    rows = -(-len(grid) // columns)
    width = (box.height + 3) / rows * columns - 3
    cells = box.inset(0, (box.width - width) / 2).split(columns, rows, 3)
    for card, cell in zip(grid, cells, strict=False):
        paper.tile(cell, str(card), points)


def allowed(rules: Rules) -> str:
    text = f"Use each card once at most, with + − × ÷{' √' * rules.roots} and brackets."
    if rules.max_answer:
        text += f" The answer must be {rules.max_answer} or less."
    return text if rules.zero_sweeps else text + " No × or ÷ with 0."


def _settings(rules: Rules) -> str:
    roots, sweeps = ("On" if on else "Off" for on in (rules.roots, rules.zero_sweeps))
    return (
        f"Roots {roots}, Top answer {rules.max_answer or 'Off'}, Fewest cards {rules.min_cards}, Zero sweeps {sweeps}"
    )
