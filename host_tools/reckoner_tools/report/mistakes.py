"""The likely kind of mistake behind a wrong working. It is a guess from the numbers, so the working is always shown."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from reckoner.engine.exact import evaluate
from reckoner.engine.expression import Refusal, parse, pretty
from reckoner.engine.jobs import finish
from reckoner_tools.classroom.attempts import Attempt


class Mistake(NamedTuple):
    name: str
    advice: str


ORDER = Mistake("Brackets left out", "Right if read from left to right, but × and ÷ come before + and −.")
BACKWARDS = Mistake("Taken away or divided backwards", "Right with the two numbers the other way round.")
TABLES = Mistake("One step out in a times table", "Right if one of the numbers multiplied were 1 more or less.")
CARRYING = Mistake("Out by 10 or 100", "Look at carrying and borrowing.")
COUNTING = Mistake("Out by 1 or 2", "Look at counting on and back, or ask for one more try.")
SIGN = Mistake("One wrong sign", "Right with a different sign in one place.")
REMAINDER = Mistake("Does not divide exactly", "Ask which table the number is in.")
NEARER = Mistake("Could get nearer", "It scores, but there is a better working.")
FAR = Mistake("Far from right", "Ask for an estimate before the sum is typed.")
RULE = Mistake("Not what the puzzle allows", "Go over the rules.")
LATE = Mistake("Out of time", "Give a longer clock.")
TYPING = Mistake("Not a whole sum", "Go over the keys. It does not count as a wrong answer.")

_UNFINISHED = re.compile("Not finished|Put |A [()] has|An equation needs|Use only one|Leave out|Too ")
_LONGEST = 24  # among the variations of a longer working, one would be right by chance


def is_typing(attempt: Attempt) -> bool:
    return isinstance(attempt.verdict, str) and bool(_UNFINISHED.match(attempt.verdict))


def mistake_in(attempt: Attempt) -> Mistake:
    """For a try that was not right."""
    verdict, working = attempt.verdict, attempt.working
    if isinstance(verdict, int):
        found = _explained(working, Fraction(int(attempt.puzzle.target or 0)))
        return NEARER if attempt.points and found in (FAR, SIGN, COUNTING) else found
    if verdict.startswith("Left is") and working.count("=") == 1:
        short, long = sorted(working.split("="), key=lambda side: len(re.findall(r"\D", side)))
        wanted = _value(short)
        return FAR if wanted is None else _explained(long, wanted)
    if verdict.startswith("It makes"):
        return Mistake("Called a different answer", "Ask for the answer to be checked before the buzz.")
    if "whole number" in verdict:
        return REMAINDER
    return TYPING if is_typing(attempt) else LATE if verdict == LATE.name else RULE


def as_written(attempt: Attempt) -> str:
    """Such as "3+4×5 made 23, not 35"."""
    verdict, working = attempt.verdict, pretty(attempt.working)
    if isinstance(verdict, int):
        return f"{working} made {pretty(str(verdict))}, not {attempt.puzzle.target}"
    return f"{working}  ({verdict})"


@lru_cache(maxsize=4096)
def _explained(working: str, wanted: Fraction) -> Mistake:
    made = _value(working)
    if made is None:
        return FAR
    tokens = re.findall(r"\d+|.", working)
    if len(tokens) <= _LONGEST:
        for mistake, variations in ((ORDER, _left_to_right), (BACKWARDS, _swapped), (TABLES, _next_in_table)):
            if wanted in map(_value, variations(tokens)):
                return mistake
    if abs(made - wanted) in (10, 100):
        return CARRYING
    if abs(made - wanted) <= 2:
        return COUNTING
    return SIGN if len(tokens) <= _LONGEST and wanted in map(_value, _other_signs(tokens)) else FAR


def _left_to_right(tokens: list[str]) -> Iterator[str]:
    if "(" not in tokens:
        yield "(" * sum(map(str.isdigit, tokens)) + "".join(token + ")" * token.isdigit() for token in tokens)


def _swapped(tokens: list[str]) -> Iterator[str]:
    for at in range(1, len(tokens) - 1):
        if tokens[at] in "-/" and tokens[at - 1].isdigit() and tokens[at + 1].isdigit():
            yield "".join([*tokens[: at - 1], *reversed(tokens[at - 1 : at + 2]), *tokens[at + 2 :]])


def _next_in_table(tokens: list[str]) -> Iterator[str]:
    for at, token in enumerate(tokens):
        if token.isdigit() and "*" in tokens[max(0, at - 1) : at + 2]:
            for other in (int(token) - 1, int(token) + 1):
                yield "".join([*tokens[:at], str(other), *tokens[at + 1 :]])


def _other_signs(tokens: list[str]) -> Iterator[str]:
    for at, token in enumerate(tokens):
        for sign in "+-*/" if token in "+-*/" else "":
            yield "".join([*tokens[:at], sign, *tokens[at + 1 :]])


def _value(working: str) -> Fraction | None:
    try:
        number = finish(evaluate(parse(working)))[0]
    except Refusal:
        return None
    return Fraction(number.top, number.bottom) if number.bottom else None
