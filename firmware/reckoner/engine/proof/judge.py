"""Whether a Proof claim stands."""

from reckoner.engine import steps
from reckoner.engine.exact import MAX_ROOTS, Number, compare, evaluate
from reckoner.engine.expression import Refusal, check_length, parse, pick
from reckoner.engine.proof.rules import FULL_GRID, MAX_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from reckoner.engine.jobs import Job
    from reckoner.engine.proof.rules import Rules

    Search = Callable[[list[int], Rules], Job[str | None]]

_last: "list[Any]" = [[], []]


def import_roots() -> None:
    from reckoner.engine import surds  # noqa: F401


def import_solver() -> "tuple[Search, Search]":
    """The searches for a hint and for the longest equation."""
    from reckoner.engine import surds  # noqa: F401
    from reckoner.engine.proof.solver import hint, longest

    return hint, longest


def written(grid: list[int]) -> list[str]:
    """The cards as text. The last grid's is kept, since a new string is slow to make and every key needs them all."""
    if grid != _last[0]:
        _last[:] = list(grid), [str(card) for card in grid]
    texts: list[str] = _last[1]
    return texts


def take(grid: "list[int] | None", symbols: str) -> list[int]:
    """The indexes of the cards that an equation uses so far. Its last digits may be only the start of a card."""
    numbers = bytes([byte if 48 <= byte < 58 else 32 for byte in symbols.encode()]).decode().split()
    try:
        return _cards(grid, numbers)
    except Refusal:
        if grid and symbols[-1].isdigit():
            used = _cards(grid, numbers[:-1])
            for index, card in enumerate(written(grid)):
                if index not in used and card.startswith(numbers[-1]):
                    return used
        raise


def hint_for(grid: list[int], equation: str, step: int) -> "Job[str]":
    return steps.hint(equation, [grid[place] for place in take(grid, equation)], step)


def check_roots(symbols: str, rules: "Rules") -> None:
    if "r" in symbols and not rules.roots:
        raise Refusal("No √ in this game")


def judge(grid: "list[int] | None", symbols: str, rules: "Rules", call: "str | None" = None) -> "Job[list[int]]":
    """The indexes of the cards that a claim wins. Raises Refusal if it does not stand.

    With no grid any cards may be used, and they are numbered from 0. A call may start with a minus.
    """
    check_length(symbols)
    sides = symbols.split("=")
    if len(sides) != 2:
        raise Refusal("Use only one =" if len(sides) > 2 else "An equation needs an =")
    postfix: list[str] = []
    for side in sides:
        postfix += parse(side)
        yield
    cards = _cards(grid, [token for token in postfix if token.isdigit()])
    if len(cards) < rules.min_cards:
        raise Refusal("Use at least %d cards" % rules.min_cards)
    check_roots(symbols, rules)
    yield
    left, right = yield from evaluate(postfix, rules.zero_sweeps)
    order = yield from compare(left, right)
    if order:
        raise _unequal("Left is %s, right is %s", "Left is a tiny bit %s than right", left, right, order)
    # Either side as it is written is then always a call within the limit on roots.
    answer = left if left.roots < right.roots else right
    if call is not None:
        check_length(call)
        postfix = parse("0" + call if call.startswith("-") else call)
        yield
        called = (yield from evaluate(postfix))[0]
        if called.roots + answer.roots > MAX_ROOTS:
            raise Refusal("Too many roots with that call")
        order = yield from compare(answer, called)
        if order:
            raise _unequal(
                "It makes %s, you called %s", "It makes a tiny bit %s than you called", answer, called, order
            )
    if rules.max_answer and (yield from compare(answer, Number(rules.max_answer))) > 0:
        raise Refusal("The answer must be %d or less" % rules.max_answer)
    return cards


def _cards(grid: "list[int] | None", numbers: list[str]) -> list[int]:
    if grid is not None:
        return pick(written(grid), numbers)
    if len(numbers) > FULL_GRID:
        raise Refusal("Use at most %d cards" % FULL_GRID)
    for number in numbers:
        if int(number) > MAX_CARD or str(int(number)) != number:
            raise Refusal("Cards go from 0 to %d" % MAX_CARD)
    return list(range(len(numbers)))


def _unequal(wording: str, close_wording: str, a: Number, b: Number, order: int) -> Refusal:
    """Name both values, unless rounding would make them look alike."""
    texts = str(a), str(b)
    if "~" in texts[0] + texts[1] and a.roughly() == b.roughly():
        return Refusal(close_wording % ("more" if order > 0 else "less"), False)
    return Refusal(wording % texts, False)
