"""Finding a puzzle's parts in a row. A list of cubes or cards is in brackets, or ends where its separator changes."""

import re
from functools import lru_cache
from typing import NamedTuple

from reckoner.engine.proof.rules import FULL_GRID, MAX_CARD
from reckoner_tools.errors import Unclear, UsageError
from reckoner_tools.puzzles.notation import quoted, with_signs
from reckoner_tools.puzzles.rows import Row

MAX_TARGET = 999

_BRACKETED = re.compile(r"[\[({]([^][(){}+*/=]*)[\])}](?:[\s,;:]+|$)")
_WHOLE = r"([0-9]+)(?:\.0+)?"  # some programs save 9 as 9.0
_LISTED = re.compile(rf"{_WHOLE}(: |[\s,;]+|$)")
_BETWEEN_COMMAS = re.compile("(?:[0-9]+,(?=[0-9]))+")
_WORD = re.compile(r"[^][(){}\s,;]+")
# A sheet has "128 = " in front of each working, and `solve` has "128: ".
_AFTER_TARGET = re.compile(r"\s*=\s*|: |[\s,;]+")
_HAND = re.compile(r"[\[({]?([0-9]{4,6})(?:\.0+)?[\])}]?(?:[\s,;:]+(.*))?", re.DOTALL)
_NEEDS_A_NUMBER_BEFORE = re.compile(r"[+*/=&)]|-\s")
_SIDE_BY_SIDE = "write the cubes side by side, such as 371946"


class _List(NamedTuple):
    numbers: list[str]
    separator: str
    gap: str  # the kind that follows the last number
    rest: str


def hand_and_targets(row: Row) -> tuple[str, list[int]]:
    cubes, rest = _hand_first(row, with_working=False)
    return cubes, [_number(word, "target", MAX_TARGET) for word in _words(rest)]


def hand_target_and_working(row: Row) -> tuple[str, int, str]:
    cubes, rest = _hand_first(row, with_working=True)
    target, *working = _AFTER_TARGET.split(rest, maxsplit=1)
    claim = _claim(row, "".join(working)).strip("= ")
    if not claim or _NEEDS_A_NUMBER_BEFORE.match(claim):
        raise UsageError("Give the cubes, a target and a working, such as 371946 128 '137-9'")
    return cubes, _number(target, "target", MAX_TARGET), claim


def grid(row: Row) -> list[int]:
    cards, cells = _cards(_words(row.text)), row.text.split("\t")
    if row.from_file and cells[1:] and len({len(_words(cell)) for cell in cells if cell.strip(" ,;")}) > 1:
        raise UsageError("There is another column of numbers beside the cards: head their column Cards")
    return cards


def grid_and_equation(row: Row) -> tuple[list[int], str]:
    numbers, separator, gap, rest = _first_list(row.text)
    if gap == ":" or (gap == " " != separator and re.match(r"(and )?[0-9]+ +[0-9]", rest)):
        raise Unclear("It is not clear where the cards end: put them in [ ]")
    if gap == " " and _starts_the_equation(numbers[-1], separator, with_signs(rest), row.from_file):
        rest = f"{numbers.pop()} {rest}"
    elif gap == "\t" == separator and _NEEDS_A_NUMBER_BEFORE.match(with_signs(rest)):
        rest = f"{numbers.pop()}\t{rest}"
    if not numbers or not rest:
        raise UsageError(f"Give the cards and then an equation, such as 9,9,81 '9*9=81', not {quoted(row.text)}")
    return _cards(numbers), _claim(row, rest).lstrip("= ")


def lost_zero(row: Row) -> str:
    """Advice to add to a message, if the cubes are a cell that a spreadsheet may have taken for a number."""
    suspect = row.from_file and re.match(r"\[?[1-9][0-9]{1,4}(\.0)?[]\t,;]", row.text)
    return ". If a spreadsheet dropped a leading 0, format that column as text" if suspect else ""


def _starts_the_equation(number: str, separator: str, after: str, from_file: bool) -> bool:
    """Whether a list's last number, which has a space after it, is not a card. Raises Unclear if it may be either."""
    if _NEEDS_A_NUMBER_BEFORE.match(after) or (separator == " " and after[:1] == "-"):
        return True
    if separator == "\t":
        if not (from_file and after[:1].isdigit()):
            return True
    elif after[:1] != "-" and (separator != ";" or after[:1].isdigit()):
        return False
    raise Unclear(f"Is {number} a card, or the start of the equation? Put the cards in [ ]")


def _first_list(text: str) -> _List:
    if bracketed := _BRACKETED.match(text):
        return _List(_words(bracketed[1]), "", "]", text[bracketed.end() :])
    start = _BETWEEN_COMMAS.match(text)  # most of the usual list, in one step
    numbers, at = (start[0].split(",")[:-1], start.end()) if start else ([], 0)
    separator = gap = "," if numbers else ""
    while gap in (separator, "\n") and (number := _LISTED.match(text, at)):
        numbers.append(number[1])
        gap = _kind_of_gap(number[2])
        separator = separator or gap
        at = number.end()
    return _List(numbers, separator, gap, text[at:])


@lru_cache
def _kind_of_gap(gap: str) -> str:
    return next((mark for mark in "\t\n;,: " if mark in gap), "]")


def _hand_first(row: Row, with_working: bool) -> tuple[str, str]:
    side_by_side = _HAND.fullmatch(row.text)
    cubes, rest = side_by_side.groups("") if side_by_side else _listed_hand(row, with_working)
    if not _words(rest):
        raise UsageError("Give a target after the cubes, such as 371946 128")
    return cubes, rest


def _listed_hand(row: Row, with_working: bool) -> tuple[str, str]:
    numbers, separator, gap, rest = _first_list(row.text)
    if not numbers or len(numbers[0]) > 1:
        raise UsageError(
            f"Start with 4, 5 or 6 cubes of one digit each, such as 371946, not {quoted(row.text)}{lost_zero(row)}"
        )
    if row.text[0].isdigit():
        if (separator, gap) in (("\t", ","), ("\t", ";"), ("\t", " "), (";", ",")):
            rest = numbers.pop() + gap + rest  # the start of a cell with more in it
        target = _LISTED.match(rest)
        target_follows = target and not _NEEDS_A_NUMBER_BEFORE.match(with_signs(rest[target.end() :]).lstrip("= "))
        if not rest or (with_working and not target_follows):
            numbers, rest = _split_even_list(numbers, rest)
    if long := next((number for number in numbers if len(number) > 1 or not number.isdecimal()), None):
        raise UsageError(f"A cube is one digit, not {quoted(long)}: {_SIDE_BY_SIDE}")
    if not 4 <= len(numbers) <= 6:
        raise UsageError(f"Start with 4, 5 or 6 cubes, such as 371946, not {len(numbers)}")
    return "".join(numbers), rest


def _split_even_list(numbers: list[str], working: str) -> tuple[list[str], str]:
    """The cubes and the rest, where cubes and targets have one separator and only their lengths tell them apart."""
    count = next((at for at, number in enumerate(numbers) if len(number) > 1), min(len(numbers), 6))
    cubes, targets = numbers[:count], numbers[count:]
    # The targets of one round are orders of the same digits, so 8 before 80 may be a target, and 25 before 64 a cube.
    digits = {"".join(sorted(target)).lstrip("0") for target in targets}
    if count >= 4 and not working:
        in_doubt = (count > 4 and cubes[-1] in digits) or (count < 6 and len(digits) > 1)
        if in_doubt or (targets and len(targets[0]) == 1):
            raise UsageError(f"A cube is one digit, and it is not clear where these end: {_SIDE_BY_SIDE}")
    if (
        count >= 4
        and working
        and (not targets or (targets[1:] and not _NEEDS_A_NUMBER_BEFORE.match(with_signs(working))))
    ):
        raise UsageError(f"A cube is one digit, and it is not clear which is the target: {_SIDE_BY_SIDE}")
    return cubes, " ".join([*targets, working]).strip()


def _claim(row: Row, text: str) -> str:
    # A shell cuts a claim that is not in quotes at every space.
    return with_signs(text if row.from_file else text.replace("\t", " "))


def _words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text.rstrip(".")) if word != "and"]


def _cards(words: list[str]) -> list[int]:
    cards = [_number(word, "card", MAX_CARD) for word in words or [""]]
    if len(cards) > FULL_GRID:
        raise UsageError(f"A grid has at most {FULL_GRID} cards, not {len(cards)}")
    return cards


@lru_cache(maxsize=2048)
def _number(word: str, name: str, largest: int) -> int:
    number = re.fullmatch(_WHOLE, word)
    if not number or len(number[1]) > 9 or int(number[1]) > largest:
        raise UsageError(f"A {name} is a whole number from 0 to {largest}, not {quoted(word)}")
    return int(number[1])
