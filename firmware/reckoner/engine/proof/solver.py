"""The shortest and the longest equation on a grid, and the one to give as a hint.

Each gives None only when there is no equation whose every step is rational.
"""

from reckoner.engine.exact import evaluate
from reckoner.engine.expression import Refusal, parse
from reckoner.engine.proof.walk import ALL_OPS, ANY_ROOTS, ANY_SIZE, FRACTIONS, NEGATIVE_ANSWER, SWEEPS, Walk
from reckoner.engine.rng import Rng
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from reckoner.engine.jobs import Job
    from reckoner.engine.proof.rules import Rules

# A finished search of this many cards takes seconds on the Pico, and each card more some thirty times as long.
EXACT_CARDS = const(6)
# From this many cards up, equations are so common that short tries find one sooner than an orderly search.
_MANY_CARDS = const(6)

_ANY_STEP = ALL_OPS | FRACTIONS | NEGATIVE_ANSWER
# From what a child would write first to what nobody would.
_STYLES = (
    (ALL_OPS, 150, 0),
    (ALL_OPS, 150, 1),
    (ALL_OPS, 10_000, 0),
    (ALL_OPS, 10_000, ANY_ROOTS),
    (_ANY_STEP, 1_000_000, ANY_ROOTS),
)

_PLAIN_FUEL = const(200_000)
_SIMPLIFY_FUEL = const(100_000)
_TRY_FUEL = const(40_000)
_TRIES = const(16)


def shortest(grid: list[int], rules: "Rules") -> "Job[str | None]":
    """An equation with the fewest cards that the rules allow, and for choice no zero sweep."""
    return _first(grid, rules, range(rules.min_cards, len(grid) + 1), len(grid), False)


def hint(grid: list[int], rules: "Rules") -> "Job[str | None]":
    """The shortest equation with no zero sweep, or one with a sweep if the rules allow it and there is no other."""
    return _first(grid, rules, range(rules.min_cards, len(grid) + 1), len(grid), True)


def longest(grid: list[int], rules: "Rules") -> "Job[str | None]":
    """The longest equation found, and for choice with no zero sweep. Exact on up to EXACT_CARDS cards."""
    equation = yield from _first(grid, rules, range(len(grid), rules.min_cards - 1, -1), EXACT_CARDS, False)
    unfinished = range(max(rules.min_cards, EXACT_CARDS + 1), len(grid) + 1)
    return equation or (yield from _first(grid, rules, unfinished, len(grid), False))


def _first(grid: list[int], rules: "Rules", counts: range, exact_cards: int, sweeps_last: bool) -> "Job[str | None]":
    """An equation of the first of these lengths that has one. A length above `exact_cards` gets only a quick look."""
    cards = sorted(grid)
    sweeps = SWEEPS * rules.zero_sweeps
    last_resort = None
    for count in counts:
        yield
        walk = Walk(count, rules)
        equation = yield from _quick_search(walk, cards, count, 0)
        if equation:
            return equation
        # From here on, a search that allows sweeps comes first, so that "none" takes only one pass.
        if sweeps and not last_resort and count >= _MANY_CARDS:
            equation = yield from _quick_search(walk, cards, count, sweeps)
        if not equation and count <= exact_cards:
            equation = yield from _full_search(walk, cards, count, 0 if last_resort else sweeps)
        if equation and (yield from _has_sweep(equation)):
            last_resort, equation = equation, None
            # Merely preferring no sweep is not worth a search that could take hours.
            if sweeps_last or count <= EXACT_CARDS:
                equation = yield from _full_search(walk, cards, count, 0)
        if equation or (last_resort and not sweeps_last):
            return equation or last_resort
    return last_resort


def _quick_search(walk: Walk, cards: list[int], count: int, sweeps: int) -> "Job[str | None]":
    """A quick look for a plain equation."""
    if count < _MANY_CARDS:
        return (yield from walk.find(_choices(cards, count), _STYLES[0], _PLAIN_FUEL))
    # One long walk would never undo a bad first step, so take many short ones from shuffled cards.
    yield
    rng = Rng(sweeps)  # so that a second look is at other orders
    cards = cards[:]
    for flags, largest, most_roots in _STYLES:
        for turn in range(_TRIES if count > EXACT_CARDS else _TRIES // 4):
            # In order 0 a walk starts by adding, which suits most cards but gets nowhere with equal ones.
            order = turn % 2 * rng.below(30_000)
            equation = yield from walk.find((cards[:count],), (flags | sweeps, largest, most_roots), _TRY_FUEL, order)
            if equation:
                return equation
            yield
            rng.shuffle(cards)
    return None


def _full_search(walk: Walk, cards: list[int], count: int, sweeps: int) -> "Job[str | None]":
    """Look at every equation, and then for a plainer one with the cards of the first that is true."""
    equation = yield from walk.find(_choices(cards, count), (_ANY_STEP | sweeps, ANY_SIZE, ANY_ROOTS))
    if equation:
        for style in _STYLES[1:-1]:
            plainer = yield from walk.find((walk.cards,), style, _SIMPLIFY_FUEL)
            if plainer:
                return plainer
    return equation


def _has_sweep(equation: str) -> "Job[bool]":
    try:
        for side in equation.split("="):
            yield
            yield from evaluate(parse(side), False)
    except Refusal:
        return True
    return False


def _choices(cards: list[int], count: int) -> "Iterator[list[int]]":
    """Each different choice of `count` of the sorted cards, in one reused list. The smallest cards come first."""
    chosen = cards[:count]
    while True:
        yield chosen
        # Raise the first card that can be raised to the next value, and start those before it again.
        for index in range(count):
            place = cards.index(chosen[index]) + cards.count(chosen[index])
            if place == len(cards):
                return
            card = cards[place]
            if chosen.count(card) < cards.count(card) and (index == count - 1 or card <= chosen[index + 1]):
                break
        chosen[index] = card
        for before in range(index):
            chosen[before] = cards[before]
