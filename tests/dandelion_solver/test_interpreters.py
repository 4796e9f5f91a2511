"""Viper wraps at 32 bits and checks no bounds, so the kernels must stay within both without its help."""

from itertools import combinations

from interpreters import on_cpython, on_emulated_pico, on_unix_port
from reckoner.engine.dandelion import search, table
from reckoner.engine.dandelion.rules import Rules
from reckoner.engine.dandelion.solver import Solver
from reckoner.engine.jobs import finish
from viper_checks import Pointer

# The largest digits and values, the hand with most operands, each kind of row, and fractions of each kind.
CODE = """
from binascii import crc32
from reckoner.engine.dandelion.deal import deal
from reckoner.engine.dandelion.rules import Rules
from reckoner.engine.dandelion.solver import Solver
from reckoner.engine.jobs import finish
solver = Solver(lambda name: open("reckoner/data/" + name, "rb"))
solver.search.steps = 0
for cubes, targets in (
    ("999999", (999, 555)), ("899999", (998, 997)), ("456789", (997,)), ("189999", (264,)), ("044448", (660,)),
    ("000000", (7, 999)), ("123557", (0, 941)), ("99999", (99, 58)), ("6669", (40,)),
):
    hand = solver.hand(cubes)
    print(crc32(bytes(map(hand.reaches, range(-9, solver.top_target(len(cubes)) + 10, 7)))))
    for target in targets:
        value, points = hand.best(target)
        print(value, points, value is not None and finish(hand.working(value)), solver.search.steps)
print(finish(solver.hand("999999").working(1008)), finish(solver.search.cubes_needed(b"778999", 1007, 6)))
print(finish(deal(999999, 5, 6, 2, solver)))
rules = Rules(True, "-", "/", True)
print(finish(solver.hand("137888", rules).answers(["76", "000"])), finish(solver.hand("9999", rules).rules_out(99)))
print(finish(deal(4321, 0, 5, 3, solver, Rules(must_use="*"))), solver.search.steps)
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
    assert not finish(checked.search.working(b"999999", 1005))
    assert not finish(checked.search.makes(b"999999", 1005, Rules(must_use="/")))


def test_every_hands_operands_fit_their_buffer():
    # A repeated digit only takes operands away. CPython checks the bounds that viper does not.
    searcher = search.Search()

    def listed(cubes, triple=0):
        assert searcher._load((bytes(cubes), Rules(), search._ANY_FRACTIONS, triple))
        return searcher._index[search._ENDS + 0b111000]

    # The fullest hands must also have room for the fractions of any one triple.
    for cubes in sorted(combinations(b"0123456789", 6), key=listed)[-25:]:
        assert max(listed(cubes, sum(triple)) for triple in combinations((1, 2, 4, 8, 16, 32), 3)) > listed(cubes)
