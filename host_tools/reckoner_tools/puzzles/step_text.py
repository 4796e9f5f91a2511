"""Cutting a written claim into its steps, such as 2+6=8 and 8×9=72."""

import re

from reckoner.engine.expression import Refusal, check_length
from reckoner_tools.errors import Unclear
from reckoner_tools.puzzles.notation import DATE, quoted, to_symbols

MAX_STEPS = 12

_MOST_CHARACTERS = 1000
# Most claims have none of these, and need nothing but `to_symbols`.
_MORE_THAN_ONE_STEP = re.compile(r"[^-+*/()=√& 0-9]|=.*=|[0-9)] [0-9(√]|^[0-9]\)|^\([^()]*=|\(=")
_SPACES = re.compile("  +")
_BREAK = re.compile(r"[\t\n,;|→⇒]|[-=]+>|\.(?!\S)|(?<![^\W\d])(?:and|then|so)(?![^\W\d])|[✓✔]")
# Ways to write a step that have a plainer one.
_REWRITES = (
    (re.compile(r"(?m)^(?:step ?[0-9][/).]?|[0-9]\)|[0-9]\. ) *(?=[0-9(√].*=)"), ""),  # 1) 2+6=8
    (re.compile(r"^\(([^()]*=[^()]*)\)$"), r"\1"),  # (2+6=8)
    (re.compile(r"\((= ?[0-9]+)\)$"), r"\1"),  # 2+6 (=8)
    (re.compile(r"(?:[-=]+>|[→⇒]) ?(?=[0-9]+ ?(?:[\t\n,;]|$))|=="), "="),  # 2+6 -> 8
    (re.compile(r"(?<=[0-9])\.0+(?![0-9])"), ""),  # 8.0
)


def split_steps(text: str, joins: bool) -> list[str]:
    """The symbols of each step of a claim, as `notation.with_signs` gives it. Raises Refusal or Unclear."""
    text = _SPACES.sub(" ", text)
    if len(text) > _MOST_CHARACTERS:
        check_length(text)
    if not _MORE_THAN_ONE_STEP.search(text) and not DATE.match(text):
        return [to_symbols(text, joins)]
    if date := next(filter(DATE.match, re.split(r" ?[\t,;] ?", text)), None):
        raise Unclear(f"{quoted(date)} is a date or a time: if it was a claim, format that column as text")
    if mark := re.search(r"[\t,;] ?([-+*/])$", text):
        raise Unclear(f"{quoted(mark[1])} stands alone at the end: is it an extra column?")
    pieces: list[str] = []
    for piece in filter(None, map(str.strip, _BREAK.split(_plainer(text)))):
        piece = _plainer(piece)
        if pieces and _is_unfinished(pieces[-1], piece):
            pieces[-1] += " " + piece
        elif pieces and piece[0] in "+-*/" and (result := re.search(r"= ?([0-9.]+)$", pieces[-1])):
            pieces.append(result[1] + piece)  # 2+6=8, ×9=72
        else:
            pieces += _cut_at_spaces(piece)
    if pieces[1:] and (extra := next((piece for piece in pieces if re.fullmatch("[0-9 .]+", piece)), None)):
        raise Unclear(f"{quoted(extra)} is no step: is it an extra column, or cut from a number by a comma?")
    if len(pieces) > MAX_STEPS:
        raise Refusal(f"Too long: {MAX_STEPS} steps at most")
    return [to_symbols(_plainer(piece), joins) for piece in pieces] or [""]


def _plainer(text: str) -> str:
    for pattern, plainer in _REWRITES:
        text = pattern.sub(plainer, text)
    return text


def _is_unfinished(step: str, piece: str) -> bool:
    """Whether a step runs on into the next line or cell."""
    if step[-1] in "+-*/=(√&" or piece[0] in "=)&" or piece in ("+", "-", "*", "/"):
        return True
    return piece[0] in "+-*/" and "=" not in step


def _cut_at_spaces(piece: str) -> list[str]:
    """A space where a sign should be starts a new step, if there is an = before it and a calculation after."""
    steps = [""]
    for part in re.split(r"(?<=[0-9)]) (?=[0-9]+ ?[-+*/&=]|[(√].*=)", piece):
        if "=" in steps[-1]:
            steps.append(part)
        else:
            steps[-1] += " " + part
    return [step.strip() for step in steps]
