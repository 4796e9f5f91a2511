"""The engine's timings."""

import pytest

from reckoner_tools.bench import stopwatch
from reckoner_tools.bench.processors import CPython, UnixMicroPython

CASES = [
    ["dandelion_round", "371946", [128, 821], True],
    ["dandelion_working", "124668", 901],
    ["dandelion_deal", 5, 1],
    ["dandelion_verdict", "371946", "91+37"],
    ["baseline_round", "371946", [128], 60_000_000],
    ["proof_search", "shortest", [81, 9, 3], {"roots": False}],
    ["proof_verdict", [2, 3, 5], "2+3=5", "5"],
]


def answers(processor, cases):
    return [[answer for _, _, answer in timings] for timings in processor.time(cases)]


def test_every_slice_counts_and_so_does_the_last(monkeypatch):
    clock = [0]
    monkeypatch.setattr(stopwatch, "_ticks_us", lambda: clock[0])

    def job():
        for slice_us in (300, 7000):
            clock[0] += slice_us
            yield
        clock[0] += 20
        return "done"

    assert stopwatch.time_job(job()) == [7320, 7000, "done"]


def test_a_round_is_its_par_and_then_a_working_for_each_target():
    ((par, *workings),) = answers(CPython(), CASES[:1])

    assert (par, [eval(working) for working in workings]) == (30, [128, 821])


@pytest.mark.parametrize(("cap_us", "par"), [(60_000_000, 15), (-1, None)])
def test_the_baseline_gives_par_unless_it_reaches_its_cap(cap_us, par):
    assert answers(CPython(), [["baseline_round", "371946", [821], cap_us]]) == [[par]]


def test_micropython_runs_every_kind_of_case_to_the_same_answer(micropython):
    assert answers(UnixMicroPython(), CASES) == answers(CPython(), CASES)
