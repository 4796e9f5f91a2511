"""The kernels never overflow, and give the same answers on every interpreter."""

import pytest

from interpreters import on_cpython, on_emulated_pico, on_unix_port
from reckoner.engine.jobs import finish
from reckoner.engine.proof import walk
from reckoner.engine.proof.judge import judge
from reckoner.engine.proof.rules import Rules
from reckoner.engine.proof.walk import ALL_OPS, ANY_ROOTS, ANY_SIZE, DIVIDE, FRACTIONS, MULTIPLY, Walk
from reckoner_tools.bench.slow_grids import typical_grids
from viper_checks import Pointer

# Walks in which steps must pass 32 bits: cards, operations, most roots, and whether there is an equation.
LARGE = [
    ([97] * 10, MULTIPLY, 0, True),
    ([97] * 9 + [89], MULTIPLY, 0, False),
    ([100] * 12, MULTIPLY, 0, True),
    ([97] * 9, MULTIPLY, 1, True),
    ([83, 83, 83, 97, 97, 97, 97, 97, 97, 97, 97], MULTIPLY | DIVIDE, 0, False),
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


@pytest.mark.parametrize(("cards", "operations", "roots", "exists"), LARGE[:4])
def test_steps_past_32_bits_are_worked_exactly(cards, operations, roots, exists):
    equation = finish(Walk(len(cards), Rules()).find([cards], (operations | FRACTIONS, ANY_SIZE, roots)))

    assert bool(equation) == exists
    assert not equation or len(finish(judge(cards, equation, Rules()))) == len(cards)


def test_the_root_of_a_step_past_32_bits_is_found():
    cards = [83] * 3 + [89] * 3 + [97] * 3

    equation = finish(Walk(9, Rules()).find([cards], (MULTIPLY | FRACTIONS, ANY_SIZE, 1)))

    assert len(finish(judge(cards, equation, Rules()))) == 9


@pytest.mark.parametrize("operations", [ALL_OPS, MULTIPLY | DIVIDE])
@pytest.mark.parametrize("cards", [[83, 89, 97, 98, 99, 100], [79, 83, 89, 91, 93, 94, 95, 97, 98, 99, 100, 100]])
def test_no_kernel_overflows_or_leaves_its_array(monkeypatch, cards, operations):
    style = operations | FRACTIONS, ANY_SIZE, ANY_ROOTS
    # This order tries products and quotients first.
    expected = finish(Walk(len(cards), Rules()).find([cards], style, 60_000, 0x1A32))
    monkeypatch.setattr(walk, "ptr32", Pointer)

    assert finish(Walk(len(cards), Rules()).find([cards], style, 60_000, 0x1A32)) == expected


def test_the_unix_port_agrees(micropython):
    grids = typical_grids(3, 20, (4, 5, 6, 9, 12)) + typical_grids(4, 40, (9,))
    code = SCRIPT % (LARGE, 2_000_000, grids)

    assert on_unix_port(micropython, code) == on_cpython(code)


def test_the_emulated_pico_agrees(stock_image):
    code = SCRIPT % (LARGE, 20_000, [[81, 94, 97], [0, 98, 99, 100]])

    assert on_emulated_pico(stock_image, code) == on_cpython(code)
