"""The shortest and the longest equation on a grid, and the one to give as a hint.

Each gives None only when there is no equation in which the square of every step is rational, or when only equations of
eight cards or more are left and a long search has found none.
"""

from reckoner.engine.proof.walk import (
    ALL_OPS,
    ANY_ROOTS,
    ANY_SIZE,
    FRACTIONS,
    LIKE_ROOTS,
    LIKE_SUMS_ONLY,
    NEGATIVE_ANSWER,
    SWEEPS,
    Walk,
)
from reckoner.engine.rng import Rng
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from reckoner.engine.jobs import Job
    from reckoner.engine.proof.rules import Rules
    from reckoner.engine.proof.walk import Style

# A finished search of five cards takes a second or so on the Pico, and each card more some thirty times as long. So
# `longest` finishes it only up to the first of these lengths, and above the second every search gives up in the end.
_EXACT_CARDS = const(6)
_PATIENT_CARDS = const(7)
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
_GIVE_UP_FUEL = const(10_000_000)
_LAST_TRIES = const(400)


def shortest(grid: list[int], rules: "Rules") -> "Job[str | None]":
    """An equation with the fewest cards that the rules allow, and for choice no zero sweep."""
    return _first(grid, rules, range(rules.min_cards, len(grid) + 1), len(grid), False)


def hint(grid: list[int], rules: "Rules") -> "Job[str | None]":
    """The shortest equation with no zero sweep, or one with a sweep if the rules allow it and there is no other."""
    return _first(grid, rules, range(rules.min_cards, len(grid) + 1), len(grid), True)


def longest(grid: list[int], rules: "Rules") -> "Job[str | None]":
    """The longest equation found, and for choice with no zero sweep. Exact on up to six cards."""
    equation = yield from _first(grid, rules, range(len(grid), rules.min_cards - 1, -1), _EXACT_CARDS, False)
    unfinished = range(max(rules.min_cards, _EXACT_CARDS + 1), len(grid) + 1)
    return equation or (yield from _first(grid, rules, unfinished, len(grid), False))


def _first(grid: list[int], rules: "Rules", counts: range, exact_cards: int, sweeps_last: bool) -> "Job[str | None]":
    """An equation of the first of these lengths that has one. A length above `exact_cards` gets only a quick look."""
    cards = sorted(grid)
    sweeps = SWEEPS * rules.zero_sweeps
    sweep = None
    for count in counts:
        yield
        walk = Walk(count, rules)
        equation = yield from _quick_search(walk, cards, count, 0)
        if sweeps and count >= _MANY_CARDS and not equation:
            equation = yield from _quick_search(walk, cards, count, sweeps)
        # Merely preferring no sweep is not worth a long search.
        if not equation and count <= (_EXACT_CARDS if walk.sweep and not sweeps_last else exact_cards):
            equation = yield from _full_search(walk, cards, count, 0 if walk.sweep else sweeps)
        if equation:
            return equation
        if walk.sweep and sweeps:
            sweep, sweeps = walk.sweep, 0
            if not sweeps_last:
                break
    return sweep


def _quick_search(
    walk: Walk, cards: list[int], count: int, sweeps: int, styles: "tuple[Style, ...]" = _STYLES
) -> "Job[str | None]":
    """A quick look for a plain equation. `sweeps` and `styles` count only from _MANY_CARDS up."""
    if count < _MANY_CARDS:
        return (yield from walk.find(_choices(cards, count), _STYLES[0], _PLAIN_FUEL))
    # One long walk would never undo a bad first step, so take many short ones from shuffled cards.
    yield
    rng = Rng(sweeps)  # so that a second look is at other orders
    cards = cards[:]
    for flags, largest, most_roots in styles:
        for turn in range(_TRIES if count > _EXACT_CARDS else _TRIES // 4):
            # In order 0 a walk starts by adding, which suits most cards but gets nowhere with equal ones.
            order = turn % 2 * rng.below(30_000)
            equation = yield from walk.find((cards[:count],), (flags | sweeps, largest, most_roots), _TRY_FUEL, order)
            if equation or walk.sweep:
                return equation
            yield
            rng.shuffle(cards)
    return None


def _full_search(walk: Walk, cards: list[int], count: int, sweeps: int) -> "Job[str | None]":
    """Look at every rational equation, and if none is true, at those with irrational steps."""
    fuel = _GIVE_UP_FUEL * (count > _PATIENT_CARDS)
    limit = walk.fuel_used + fuel
    equation = yield from walk.find(_choices(cards, count), (_ANY_STEP | sweeps, ANY_SIZE, ANY_ROOTS), fuel)
    if equation:
        for style in _STYLES[1:-1]:
            plainer = yield from walk.find((walk.cards,), style, _SIMPLIFY_FUEL)
            if plainer:
                return plainer
    elif fuel and walk.fuel_used > limit:
        equation = yield from _quick_search(walk, cards, count, 0, _STYLES[-1:] * (_LAST_TRIES // _TRIES))
    elif walk.rules.roots and not walk.too_high:
        # An equation with no like sum has a rational form, as 2×√3=√12 has 2=√(12÷3). So it is of use only if that
        # form was above the top answer.
        flags = _ANY_STEP | sweeps * (not walk.sweep) | LIKE_SUMS_ONLY * (walk.too_high is None)
        equation = yield from walk.find(_choices(cards, count), (flags, ANY_SIZE, LIKE_ROOTS), fuel)
    return equation or walk.too_high or None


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
