"""The kernels never overflow, and give the same answers on every interpreter."""

import random

import pytest

from interpreters import on_cpython, on_emulated_pico, on_unix_port
from proof_solver.reference import has_equation
from reckoner.engine.jobs import finish
from reckoner.engine.proof import solver, walk
from reckoner.engine.proof.judge import judge
from reckoner.engine.proof.rules import Rules
from reckoner.engine.proof.walk import (
    ADD,
    ALL_OPS,
    ANY_ROOTS,
    ANY_SIZE,
    FRACTIONS,
    LIKE_ROOTS,
    MULTIPLY,
    SUBTRACT,
    Walk,
)
from reckoner_tools.bench.slow_grids import typical_grids
from viper_checks import Pointer

PRODUCTS = ALL_OPS - ADD - SUBTRACT
# Walks in which steps must pass 32 bits: cards, operations, most roots, and whether there is an equation.
LARGE = [
    ([97] * 10, MULTIPLY, 0, True),
    ([97] * 9 + [89], MULTIPLY, 0, False),
    ([100] * 12, MULTIPLY, 0, True),
    ([97] * 9, MULTIPLY, 1, True),
    ([83, 83, 89, 89, 97, 97, 99, 99], MULTIPLY, LIKE_ROOTS, True),
    ([67, 71, 73, 79, 83, 89, 97], PRODUCTS, LIKE_ROOTS, False),
    ([83, 83, 83, 97, 97, 97, 97, 97, 97, 97, 97], PRODUCTS, 0, False),
]
SCRIPT = """
from reckoner.engine.jobs import finish
from reckoner.engine.proof import deck, opponents, puzzles, solver
from reckoner.engine.proof.rules import Rules
from reckoner.engine.proof.walk import ANY_SIZE, FRACTIONS, Walk
from reckoner.engine.rng import Rng
for cards, operations, roots, _ in %r:
    walk = Walk(len(cards), Rules())
    print(finish(walk.find([cards], (operations | FRACTIONS, ANY_SIZE, roots), %d)), walk.fuel_used)
for grid in %r:
    for rules in Rules(), Rules(False, 30, 4, False):
        print([finish(solve(grid, rules)) for solve in (solver.shortest, solver.hint, solver.longest)])
for level in range(3):
    print(finish(opponents.plan(deck.shuffled(level, 0)[:9], Rules(), level, Rng(level))))
print(finish(puzzles.puzzle(999999, 5, 6, Rules())))
"""


@pytest.mark.parametrize(("cards", "operations", "roots", "exists"), LARGE[:5])
def test_steps_past_32_bits_are_worked_exactly(cards, operations, roots, exists):
    equation = finish(Walk(len(cards), Rules()).find([cards], (operations | FRACTIONS, ANY_SIZE, roots)))

    assert bool(equation) == exists
    assert not equation or len(finish(judge(cards, equation, Rules()))) == len(cards)


def test_the_root_of_a_step_past_32_bits_is_found():
    cards = [83] * 3 + [89] * 3 + [97] * 3

    equation = finish(Walk(9, Rules()).find([cards], (MULTIPLY | FRACTIONS, ANY_SIZE, 1)))

    assert len(finish(judge(cards, equation, Rules()))) == 9


def test_the_long_integers_agree_with_an_exhaustive_search(monkeypatch):
    # With so low a limit, many steps on five cards are too large for the kernels.
    for module in walk, solver:
        monkeypatch.setattr(module, "ANY_SIZE", 2**15)
    rng = random.Random(1)
    grids = [[12, 63, 65, 75, 92], [4, 14, 50, 52, 93]] + [[*rng.choices((50, 72, 98), k=3), 97] for _ in range(10)]

    for grid in grids:
        rules = Rules(max_answer=3, min_cards=len(grid), zero_sweeps=False)
        equation = finish(solver.shortest(grid, rules))
        assert bool(equation) == has_equation(grid, rules, False)
        assert not equation or finish(judge(grid, equation, rules))


@pytest.mark.parametrize("roots", [ANY_ROOTS, LIKE_ROOTS])
@pytest.mark.parametrize("operations", [ALL_OPS, PRODUCTS])
@pytest.mark.parametrize("cards", [[83, 89, 97, 98, 99, 100], [79, 83, 89, 91, 93, 94, 95, 97, 98, 99, 100, 100]])
def test_no_kernel_overflows_or_leaves_its_array(monkeypatch, cards, operations, roots):
    style = operations | FRACTIONS, ANY_SIZE, roots
    # This order tries products and quotients first.
    expected = finish(Walk(len(cards), Rules()).find([cards], style, 60_000, 0x1A32))
    monkeypatch.setattr(walk, "ptr32", Pointer)

    assert finish(Walk(len(cards), Rules()).find([cards], style, 60_000, 0x1A32)) == expected


def test_the_unix_port_agrees(micropython):
    grids = typical_grids(3, 20, (4, 5, 6, 9, 12)) + typical_grids(4, 40, (9,)) + [[12, 63, 65, 75, 92]]
    code = SCRIPT % (LARGE, 2_000_000, grids)

    assert on_unix_port(micropython, code) == on_cpython(code)


def test_the_emulated_pico_agrees(stock_image):
    code = SCRIPT % (LARGE, 20_000, [[81, 94, 97], [0, 98, 99, 100], [50, 72, 2]])

    assert on_emulated_pico(stock_image, code) == on_cpython(code)
