"""Reading a puzzle from one line of text, with its parts split by spaces, tabs, commas or semicolons."""

import re

from reckoner.engine.proof.rules import FULL_GRID, MAX_CARD
from reckoner_tools.errors import UsageError

MAX_TARGET = 999

_GAP = r"[\s,;]+"
_CUBES = (
    r"[0-9]{4,6}",
    r"[0-9](?: ?, ?[0-9]){3,5}(?=[\s;]+[0-9])",
    # With one separator throughout, only a number of several digits shows where the cubes end.
    rf"[0-9](?:{_GAP}[0-9]){{3,5}}(?={_GAP}[0-9][0-9])",
)
_HAND_FIRST = re.compile(rf"({'|'.join(_CUBES)})(?:{_GAP}(.*))?", re.DOTALL)
_GRID_FIRST = (
    re.compile(r"([0-9]+(?: *, *[0-9]+)+)[\s;]+([^\s,;].*)", re.DOTALL),
    # No equation has two numbers side by side, so it starts at the last place where one could.
    re.compile(rf"([0-9]+(?:{_GAP}[0-9]+)*){_GAP}((?:[0-9]+\s*[^0-9\s,;]|[(\[√]|sqrt).*)", re.DOTALL | re.IGNORECASE),
)


def hand_and_targets(line: str) -> tuple[str, list[int]]:
    cubes, rest = _hand_first(line)
    return cubes, [_number(word, "target", MAX_TARGET) for word in re.split(_GAP, rest)]


def hand_target_and_working(line: str) -> tuple[str, int, str]:
    cubes, rest = _hand_first(line)
    target, *working = re.split(_GAP, rest, maxsplit=1)
    if not working:
        raise UsageError("Give the cubes, a target and a working, such as 371946 128 '137-9'")
    return cubes, _number(target, "target", MAX_TARGET), working[0]


def grid(line: str) -> list[int]:
    cards = [_number(word, "card", MAX_CARD) for word in re.split(_GAP, line)]
    if len(cards) > FULL_GRID:
        raise UsageError(f"A grid has at most {FULL_GRID} cards, not {len(cards)}")
    return cards


def grid_and_equation(line: str) -> tuple[list[int], str]:
    for pattern in _GRID_FIRST:
        if parts := pattern.fullmatch(line):
            return grid(parts[1]), parts[2]
    raise UsageError("Give the cards and then an equation, such as 9,9,81 '9*9=81'")


def _hand_first(line: str) -> tuple[str, str]:
    parts = _HAND_FIRST.fullmatch(line)
    if not parts:
        raise UsageError(f"Start with 4, 5 or 6 cubes side by side, such as 371946, not {_quote(line)}")
    if not parts[2]:
        raise UsageError("Give a target after the cubes, such as 371946 128")
    return re.sub(_GAP, "", parts[1]), parts[2]


def _number(word: str, name: str, largest: int) -> int:
    number = re.fullmatch(r"(\d{1,9})(\.0+)?", word)  # some programs save 9 as 9.0
    if not number or int(number[1]) > largest:
        raise UsageError(f"A {name} is a whole number from 0 to {largest}, not {_quote(word)}")
    return int(number[1])


def _quote(text: str) -> str:
    return repr(text if len(text) <= 24 else text[:21] + "...")
