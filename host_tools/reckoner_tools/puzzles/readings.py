"""Turning a claim that is written in steps into the one working or equation that the judges take.

Each step must be true. A number in a step is a cube or a card, or else the result of an earlier step, used once. Every
way to read them is tried, likeliest first, and a result is replaced by the calculation that made it. So the judge
sees only cubes or cards, and no reading can win what the rules would not give.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, pairwise
from typing import NamedTuple

from reckoner.engine.exact import compare, evaluate
from reckoner.engine.expression import Refusal, check_length, parse, pick, pretty, write
from reckoner.engine.jobs import finish
from reckoner_tools.errors import Unclear
from reckoner_tools.puzzles.notation import quoted

_MOST_SIDES = 8
_MOST_READINGS = 5000
_RESULT = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_SIGNED_OR_DECIMAL = re.compile(r"(?<![0-9)])-[0-9]+(?:\.[0-9]+)?|[0-9]+\.[0-9]+")


class _Step(NamedTuple):
    sides: tuple[str, ...]
    value: str


class _Made(NamedTuple):
    """A result that is waiting to be used."""

    symbols: str  # with only cubes or cards in them
    step: _Step


_Waiting = tuple[_Made, ...]


def workings(cubes: str, texts: list[str]) -> list[str]:
    """The workings that these steps may mean. Raises Refusal if there is none."""
    if len(texts) == 1 and "=" not in texts[0]:
        return [_whole(texts[0])]
    steps = _true_steps(texts)
    reader = _Reader(list(cubes), "[0-9]", steps)
    endings = reader.follow(steps)
    refusal = reader.refusal
    if steps[1:] and all(waiting[1:] for waiting in endings):
        endings += reader.follow(steps[::-1])  # from the answer down, as in 72=8×9, 8=2+6
        for summary, others in ((steps[-1], steps[:-1]), (steps[0], steps[1:])):
            if summary.value == others[-1].value and reader.follow(others):
                endings += reader.follow([summary])
    if not endings:
        raise refusal
    # A step that leads nowhere is a working of its own.
    fewest = min(map(len, endings))
    return [made.symbols for waiting in endings if len(waiting) == fewest for made in reversed(waiting)]


def equations(grid: list[int], texts: list[str]) -> list[str]:
    """The equations that these steps may mean, likeliest first. Raises Refusal if there is none."""
    if len(texts) == 1 and texts[0].count("=") < 2:
        return [_whole(texts[0])]
    steps = _true_steps(texts)
    reader = _Reader([str(card) for card in grid], "[0-9]+", steps)
    endings = reader.follow_to_equation(steps)
    refusal = reader.refusal
    if steps[1:] and not endings:
        endings = reader.follow_to_equation(steps[::-1])
    if found := [waiting[0].symbols for waiting in endings if len(waiting) == 1]:
        return found
    if endings:
        raise Unclear("These are separate equations: give each a line of its own")
    raise refusal


class _Reader:
    def __init__(self, pool: list[str], item: str, steps: list[_Step]) -> None:
        """`item` is the pattern of one cube or card."""
        self.refusal = Refusal("An equation needs an =")  # else, that of the likeliest reading that got furthest
        self._pool = pool
        self._item = item
        self._steps = steps
        self._furthest = -1
        self._tried = 0

    def follow(self, steps: list[_Step]) -> list[_Waiting]:
        """What may be left waiting after these steps."""
        states: list[_Waiting] = [()]
        for step in steps:
            after = (
                new for waiting in states for side in _written_out(step) for new in self._take(waiting, side, step)
            )
            states = list(dict.fromkeys(after))
        return states

    def follow_to_equation(self, steps: list[_Step]) -> list[_Waiting]:
        """The same, where any two sides of the last step are the equation's, and for choice the outer two."""
        *earlier, last = steps
        pairs = [pair for pair in combinations(last.sides, 2) if set(pair) & set(_written_out(last))]
        pairs.sort(key=lambda pair: pair != (last.sides[0], last.sides[-1]))
        states = self.follow(earlier)
        return [new for waiting in states for pair in pairs for new in self._take(waiting, "=".join(pair), last)]

    def _take(self, waiting: _Waiting, text: str, step: _Step) -> Iterator[_Waiting]:
        for symbols, unused in self._substitutions(text, waiting):
            try:
                sides = [parse(_whole(side)) for side in symbols.split("=")]
                symbols = "=".join(map(write, sides))
                # A step may spell out what earlier ones did, as in 2+6=8, 8×9=72, (2+6)×9+4=76.
                spelt = "".join(map(_spaced, sides))
                fresh = tuple(made for made in unused if _spaced(parse(made.symbols)) not in spelt)
                for others in dict.fromkeys([fresh, unused]):
                    self._check_pool(" ".join([*(made.symbols for made in others), symbols]), step)
                    yield (*others, _Made(symbols, step))
            except Refusal as refusal:
                if (place := self._steps.index(step)) > self._furthest:
                    self._furthest, self.refusal = place, refusal

    def _substitutions(self, text: str, waiting: _Waiting) -> Iterator[tuple[str, _Waiting]]:
        """The text with each choice of waiting results put in, and those that are left."""
        self._tried += 1
        if self._tried > _MOST_READINGS:
            raise Unclear("These steps can be read in too many ways: write them as one")
        if not waiting:
            yield text, ()
            return
        *others, made = waiting
        mark = chr(ord("A") + len(others))  # keeps the place, so that no other result is found inside this one
        for name in dict.fromkeys([made.step.value, *made.step.sides]):
            for before, after in _around(name, text):
                # In 6÷1/3, the 1/3 is not a third.
                if name.isdigit() or _same(text, f"{before}({name}){after}"):
                    for symbols, unused in self._substitutions(before + mark + after, tuple(others)):
                        yield symbols.replace(mark, f"({made.symbols})"), unused
        for symbols, unused in self._substitutions(text, tuple(others)):
            yield symbols, (*unused, made)

    def _check_pool(self, symbols: str, step: _Step) -> None:
        try:
            pick(self._pool, re.findall(self._item, symbols))
        except Refusal:
            for earlier in self._steps[: self._steps.index(step)]:
                if earlier.value in re.findall("[0-9]+", symbols) and earlier.value not in self._pool:
                    raise Refusal(f"Use the result {earlier.value} only once") from None
            raise


def _true_steps(texts: list[str]) -> list[_Step]:
    steps = [_true_step(text) for text in texts]
    for step in steps:
        others = [other for other in steps if other is not step]
        links = (_mentions(step, other) or _mentions(other, step) or step.value == other.value for other in others)
        if others and len(step.sides) == 1 and not any(links):
            raise Unclear(f"{quoted(step.sides[0])} has no part in the other steps: is it an extra column?")
    return steps


def _true_step(text: str) -> _Step:
    sides = text.split("=")
    if len(sides) > _MOST_SIDES:
        raise Refusal("Too many = signs")
    for side in sides:
        check_length(side)
    values = [] if sides[1:] else finish(evaluate(_parse_loosely(text)))
    for left, right in pairwise(sides):
        values = finish(evaluate(_parse_loosely(left) + _parse_loosely(right)))
        if finish(compare(*values)):
            if _RESULT.fullmatch(left) and not _RESULT.fullmatch(right):
                left, right, values = right, left, values[::-1]
            if _RESULT.fullmatch(right) and not _RESULT.fullmatch(left):
                raise Refusal(f"{pretty(left)} makes {values[0]}, not {pretty(right)}")
            runs_on = re.split("[-+*/]", right)[0] == str(values[0]) != right  # 2+6=8×9=72
            advice = f": start a new step after {values[0]}" if runs_on else ""
            raise Refusal(f"{pretty(left)} is not {pretty(right)}{advice}")
    return _Step(tuple(sides), str(values[0]).replace("−", "-"))


def _written_out(step: _Step) -> list[str]:
    """The sides that may be a step's calculation: the first that is one, and the fullest. The rest simplify it."""
    sides = [side for side in step.sides if not _RESULT.fullmatch(side)] or list(step.sides)
    if len(sides) == 1:
        return sides
    sizes = [len(re.findall("[0-9.]+", side)) for side in sides]
    return list(
        dict.fromkeys([sides[0], *(side for side, size in zip(sides, sizes, strict=True) if size == max(sizes))])
    )


def _mentions(step: _Step, other: _Step) -> bool:
    return any(any(_around(name, "=".join(step.sides))) for name in (other.value, *other.sides))


def _around(name: str, text: str) -> Iterator[tuple[str, str]]:
    """What is before and after each place where a name stands in a text, other than as part of a longer number."""
    at = -1
    while (at := text.find(name, at + 1)) >= 0:
        before, after = text[:at], text[at + len(name) :]
        if not set(before[-1:] + after[:1]) & set("0123456789."):
            yield before, after


def _same(text: str, other: str) -> bool:
    """Whether two texts have the same values, with any result that is kept by a letter taken as 7."""
    with suppress(Refusal):
        values = [
            [str(finish(evaluate(_parse_loosely(side)))[0]) for side in re.sub("[A-Z]", "(7)", each).split("=")]
            for each in (text, other)
        ]
        return values[0] == values[1]
    return False


def _whole(symbols: str) -> str:
    if "." in symbols:
        raise Refusal("Use whole numbers, with no . or , in them")
    return symbols


def _parse_loosely(symbols: str) -> list[str]:
    """A result may be written as −4 or 4.5, though no cube or card may."""

    def calculation(number: re.Match[str]) -> str:
        whole, _, places = number[0].lstrip("-").partition(".")
        return f"({'0-' * number[0].startswith('-')}{whole}{places}/{10 ** len(places)})"

    return parse(_whole(_SIGNED_OR_DECIMAL.sub(calculation, symbols)))


def _spaced(postfix: list[str]) -> str:
    return f" {' '.join(postfix)} "
