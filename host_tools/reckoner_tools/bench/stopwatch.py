"""Times the engine from inside the interpreter that runs it, so this runs on MicroPython too.

A *case* is a list: the name of one of the generators here, and its arguments. That gives one or more jobs to time.
Each imports its own game's code, since the chip has no room for both games beside the app.
"""

import gc
import sys
import time

from reckoner.board.storage import Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from reckoner.engine.dandelion.solver import Solver
    from reckoner.engine.jobs import Job

_ON_MICROPYTHON = sys.implementation.name == "micropython"

if _ON_MICROPYTHON:
    _ticks_us, _ticks_diff = time.ticks_us, time.ticks_diff  # type: ignore[attr-defined]
else:

    def _ticks_us() -> int:
        return time.perf_counter_ns() // 1000

    def _ticks_diff(later: int, earlier: int) -> int:
        return later - earlier


def time_job(job: "Job[Any]") -> "list[Any]":
    """The job's whole time and its longest slice in microseconds, and its answer."""
    total_us = longest_us = 0
    answer = None
    working = True
    while working:
        started = _ticks_us()
        try:
            next(job)
        except StopIteration as done:
            working, answer = False, done.value
        slice_us = _ticks_diff(_ticks_us(), started)
        total_us += slice_us
        if slice_us > longest_us:
            longest_us = slice_us
    return [total_us, longest_us, answer]


def time_case(case: "list[Any]", app: "Any" = None) -> "list[list[Any]]":
    # A case pays for collecting its own garbage. It starts with the heap as the loop leaves it between keys.
    if _ON_MICROPYTHON:
        gc.collect()
    if app:
        app.loader.fill_holes()
    return [time_job(job) for job in globals()[case[0]](*case[1:])]


def _solver() -> "Solver":
    """A new one, which remembers no hand."""
    from reckoner.engine.dandelion.solver import Solver

    return Solver(Storage("").open_table)


def dandelion_round(cubes: str, targets: list[int], with_workings: bool) -> "Iterator[Job[Any]]":
    """Par for a new hand, and then the working for each target that can score."""
    solver = _solver()
    found = []

    def par() -> "Job[int]":
        solver.open(len(cubes))
        yield
        hand = solver.hand(cubes)
        yield
        found.extend([(hand, hand.best(target)) for target in targets])
        return sum([points for _, (_, points) in found])

    yield par()
    for hand, (value, _) in found:
        if with_workings and value is not None:
            yield hand.working(value)


def dandelion_working(cubes: str, value: int) -> "Iterator[Job[str]]":
    yield _solver().hand(cubes).working(value)


def baseline_round(cubes: str, targets: list[int], cap_us: int) -> "Iterator[Job[int | None]]":
    """The baseline's par, which comes with its workings, or None if it reaches the cap."""
    if _ON_MICROPYTHON:
        from baseline import solve_round  # type: ignore[import-not-found]
    else:
        from reckoner_tools.bench.baseline import solve_round

    def par() -> "Job[int | None]":
        yield
        started = _ticks_us()
        answers = solve_round(cubes, targets, lambda: _ticks_diff(_ticks_us(), started) > cap_us)
        return None if answers is None else sum([points for _, points, _ in answers])

    yield par()


def dandelion_deal(code: int, level: int) -> "Iterator[Job[str]]":
    from reckoner.engine.dandelion.deal import deal

    def digits(solver: "Solver") -> "Job[str]":
        return " ".join((yield from deal(code, 0, 6, level, solver)))

    yield digits(_solver())


def dandelion_verdict(cubes: str, working: str) -> "Iterator[Job[int]]":
    from reckoner.engine.dandelion.judge import judge

    yield judge(cubes, working)


def proof_search(search: str, grid: list[int], rules: "dict[str, Any]") -> "Iterator[Job[str | None]]":
    from reckoner.engine.proof import solver
    from reckoner.engine.proof.rules import Rules

    yield getattr(solver, search)(grid, Rules(**rules))


def proof_verdict(grid: list[int], equation: str, call: str) -> "Iterator[Job[list[int]]]":
    from reckoner.engine.proof.judge import judge
    from reckoner.engine.proof.rules import Rules

    yield judge(grid, equation, Rules(), call)
