"""The compiled kernels against the plain ones."""

import random
import sys

import pytest

from reckoner.engine.dandelion import search
from reckoner.engine.proof import walk
from reckoner_tools.puzzles import kernels

RANDOM = random.Random(5)
HANDS = [f"{''.join(RANDOM.choices('0123456789', k=6))} {RANDOM.randrange(1000)}" for _ in range(150)]
HANDS += [f"{''.join(RANDOM.choices('0123456789', k=4 + at % 2))} {RANDOM.randrange(100)}" for at in range(50)]
GRIDS = [",".join(str(RANDOM.randrange(101)) for _ in range(3 + at % 10)) for at in range(50)] + ["3,12,27"]


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        ("dandelion", HANDS),
        ("dandelion --no-joins --must-use /", HANDS[::5]),
        ("proof", GRIDS),
        ("proof --longest --max-answer 30", GRIDS[::3]),
    ],
)
def test_a_long_batch_gets_the_same_answers_with_numba_as_without(piped, monkeypatch, words, lines):
    pytest.importorskip("numba")
    monkeypatch.setattr(kernels, "_PATIENCE_S", -1)
    compiled = piped("\n".join(lines), "solve", *words.split())

    monkeypatch.setitem(sys.modules, "numba.extending", None)
    assert piped("\n".join(lines), "solve", *words.split()) == compiled
    assert len(compiled) == len(lines)


def test_both_solvers_are_compiled_only_while_the_work_lasts(monkeypatch):
    pytest.importorskip("numba")
    monkeypatch.setattr(kernels, "_PATIENCE_S", -1)
    plain = search._search, walk._run

    assert [(search._search.py_func, walk._run.py_func) for _ in kernels.hastened("ab")] == [plain, plain]
    assert (search._search, walk._run) == plain
