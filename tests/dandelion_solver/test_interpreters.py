"""Viper wraps at 32 bits and checks no bounds, so the kernels must stay within both without its help."""

from itertools import combinations

import pytest

from interpreters import on_cpython, on_emulated_pico, on_unix_port
from reckoner.engine.dandelion import search, table
from reckoner.engine.dandelion.solver import Solver
from reckoner.engine.jobs import finish
from viper_checks import Pointer

# The largest digits and values, the hand with most operands, each kind of row, and fractions of each kind.
CODE = """
from binascii import crc32
from reckoner.engine.dandelion.deal import deal
from reckoner.engine.dandelion.solver import Solver
from reckoner.engine.jobs import finish
solver = Solver(lambda name: open("reckoner/data/" + name, "rb"))
for cubes, targets in (
    ("999999", (999, 555)), ("899999", (998, 997)), ("456789", (997,)), ("189999", (264,)), ("044448", (660,)),
    ("000000", (7, 999)), ("123557", (0, 941)), ("99999", (99, 58)), ("6669", (40,)),
):
    hand = solver.hand(cubes)
    print(crc32(bytes(map(hand.reaches, range(-9, solver.top_target(len(cubes)) + 10, 7)))))
    for target in targets:
        value, points = hand.best(target)
        print(value, points, value is not None and finish(hand.working(value)), solver.search.steps)
print(finish(solver.hand("999999").working(1008)), finish(solver.hand("778999").cubes_needed(1007, 6)))
print(finish(deal(999999, 5, 6, 2, solver)))
solver.close()
"""


def test_the_unix_port_agrees(micropython):
    assert on_unix_port(micropython, CODE) == on_cpython(CODE)


def test_the_emulated_pico_agrees(stock_image):
    assert on_emulated_pico(stock_image, CODE) == on_cpython(CODE)


def test_no_kernel_leaves_32_bits_or_its_buffers_with_the_largest_values(solver, monkeypatch):
    for module in (search, table):
        for name in {"ptr8", "ptr16", "ptr32"} & vars(module).keys():
            monkeypatch.setattr(module, name, Pointer)
    checked = Solver(solver._open_table)

    assert finish(checked.hand("189999").working(264))
    for cubes in ("999999", "999998"):
        assert not checked.hand(cubes).reaches(557)
    # A search that finds nothing goes down every path.
    with pytest.raises(ValueError, match="cannot make"):
        finish(checked.search.working(b"999999", 1005))


def test_every_hands_operands_fit_their_buffer():
    # A repeated digit only takes operands away. CPython checks the bounds that viper does not.
    searcher = search.Search()
    for cubes in combinations(b"0123456789", 6):
        assert searcher._load(bytes(cubes), 1)
