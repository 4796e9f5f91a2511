"""The figures of the solvers and the judge, which mean something on every processor."""

import random
from collections.abc import Sequence
from itertools import count

from reckoner.engine.dandelion import deal as dealing
from reckoner.engine.expression import Refusal
from reckoner.engine.jobs import finish
from reckoner.engine.proof.judge import judge
from reckoner.engine.proof.opponents import LEVELS
from reckoner.engine.proof.rules import GRID, Rules
from reckoner.engine.rng import CODES
from reckoner_tools.bench import opponents, stopwatch
from reckoner_tools.bench.baseline import solve_round
from reckoner_tools.bench.figures import Reading, Readings, median, worst
from reckoner_tools.bench.hard_claims import hard_claims, typical_claims
from reckoner_tools.bench.processors import Case, Processor, Timing
from reckoner_tools.bench.slow_deals import random_rounds, slow_pars, slow_workings
from reckoner_tools.bench.slow_grids import slowest_endgames, typical_grids
from reckoner_tools.errors import Failure
from reckoner_tools.paths import TABLES
from reckoner_tools.puzzles.dandelion_solver import installed_solver

_MOST_BASELINE_STEPS = 3000  # more than the chip takes within any cap


class Engine:
    def __init__(self, processor: Processor, seed: int, quick: bool) -> None:
        self._processor, self._seed, self._quick = processor, seed, quick

    def tables(self) -> Readings:
        return {"tables_bytes": Reading(sum(path.stat().st_size for path in TABLES.glob("*.bin")))}

    def dandelion(self) -> Readings:
        typical = self._rounds(self._count(15, 101))
        with installed_solver() as solver:
            slow_hands = slow_pars(solver, self._seed, self._count(200, 2000), self._count(2, 10))
            slow_values = slow_workings(solver, self._seed, self._count(200, 2000), self._count(1, 5))
        cases = (
            typical
            + [["dandelion_round", *dealt, False] for dealt in slow_hands]
            + [["dandelion_working", slow.cubes, slow.value] for slow in slow_values]
        )
        timed = self._time(cases)
        pars = [_ms(case, timings[0]) for case, timings in zip(cases, timed, strict=True) if case[0] == typical[0][0]]
        workings = [
            [
                Reading(timing.total_us / 1000, f"{timing.answer} from {case[1]}")
                for timing in timings
                if isinstance(timing.answer, str)
            ]
            for case, timings in zip(cases, timed, strict=True)
        ]
        rounds = [Reading(sum(timing.total_us for timing in timings) / 1000) for timings in timed[: len(typical)]]
        return {
            "par_ms_worst": worst(pars),
            "working_ms_median": median([one for hand in workings[: len(typical)] for one in hand], "workings"),
            "working_ms_worst": worst(one for hand in workings for one in hand),
            "round_ms_median": median(rounds, "rounds"),
            "dandelion_slice_ms_worst": _longest_slice(cases, timed),
        }

    def baseline(self) -> Readings:
        """Rank the typical rounds by the baseline's steps on the host, and time both solvers on the middle one."""
        ranked = sorted(self._rounds(self._count(7, 31)), key=_baseline_steps)
        case, cap_ms = ranked[len(ranked) // 2], self._count(300, 2000)
        (ours,) = self._time([case])
        ((timing,),) = self._processor.time([["baseline_round", *case[1:3], cap_ms * 1000]])
        theirs = Timing(*timing)
        if theirs.answer not in (None, ours[0].answer):
            raise Failure("the baseline and the solver disagree about par")
        capped = f"at least: stopped at {cap_ms} ms" * (theirs.answer is None)
        return {
            "baseline_round_ms_median": Reading(theirs.total_us / 1000, capped),
            "baseline_ratio": Reading(theirs.total_us / sum(timing.total_us for timing in ours), capped),
        }

    def deals(self) -> Readings:
        """Of many codes, those that take the most slices on the host."""
        rng = random.Random(self._seed)
        levels = dealing.LEVELS[1:]
        cases: list[Case] = []
        for level in range(1, len(levels) + 1):
            tried = [["dandelion_deal", rng.randrange(CODES), level] for _ in range(self._count(2, 100))]
            cases.append(max(tried, key=_slices))
        timed = self._time(cases)
        return {"deal_slice_ms_worst": _longest_slice(cases, timed)} | {
            f"deal_{name.lower()}_ms_worst": Reading(timing.total_us / 1000, f"game code {case[1]:06}")
            for name, case, (timing,) in zip(levels, cases, timed, strict=True)
        }

    def proof(self) -> Readings:
        short = [["proof_search", "shortest", grid, {}] for grid in typical_grids(self._seed, self._count(11, 101))]
        endgames = slowest_endgames(self._seed, self._count(1, 2), quick=True)
        ends = [["proof_search", "hint", slow.grid, vars(slow.rules)] for slow in endgames]
        long = self._ninetieth_percentile_grids()
        cases = short + ends + long
        timed = self._time(cases)
        readings = [_ms(case, timing) for case, (timing,) in zip(cases, timed, strict=True)]
        return {
            "proof_shortest_ms_median": median(readings[: len(short)], "grids"),
            "proof_none_ms_worst": worst(readings[len(short) : -len(long)]),
            "proof_longest_ms_p90": worst(readings[-len(long) :]),
            "proof_slice_ms_worst": _longest_slice(cases, timed),
        }

    def judge(self) -> Readings:
        typical = [["proof_verdict", *claim] for claim in typical_claims(self._seed, self._count(10, 50))]
        for case in self._rounds(self._count(2, 10)):
            workings = [working for _, _, working in stopwatch.time_case(case)[1:]]
            typical += [["dandelion_verdict", case[1], working] for working in workings]
        hard = sorted((["proof_verdict", *claim] for claim in hard_claims(self._seed)), key=_slices, reverse=True)
        cases = typical + hard[: self._count(1, 4)]
        timed = self._time(cases)
        readings = [_ms(case, timing) for case, (timing,) in zip(cases, timed, strict=True)]
        return {
            "judge_ms_median": median(readings[: len(typical)], "claims"),
            "judge_ms_worst": worst(readings),
            "judge_slice_ms_worst": _longest_slice(cases, timed),
        }

    def robots(self) -> Readings:
        """Simulated on the host, since a robot's thinking time is planned and not spent."""
        readings = {}
        for level, name in enumerate(LEVELS):
            habits = opponents.habits(level, self._seed, self._count(30, 300))
            note = (
                f"finds an equation on {habits.found_share:.0%} of grids, of {habits.cards_mean:.1f} cards on average"
            )
            readings[f"robot_{name.lower()}_think_s_median"] = Reading(habits.think_s_median, note)
        return readings

    def _count(self, quick: int, full: int) -> int:
        return quick if self._quick else full

    def _rounds(self, many: int) -> list[Case]:
        return [["dandelion_round", *dealt, True] for dealt in random_rounds(self._seed, many)]

    def _ninetieth_percentile_grids(self) -> list[Case]:
        """Rank many grids by their slices on the host, and take those from the ninetieth percentile up a little.

        A grid on which the solver finds no sweep-free equation of all nine cards ranks last.
        """
        grids = typical_grids(self._seed, self._count(50, 500), (GRID,))
        cases: list[Case] = [["proof_search", "longest", grid, {}] for grid in grids]
        ranks = [(*_longest_rank(case), index) for index, case in enumerate(cases)]
        ranked = sorted(ranks)[len(ranks) * 9 // 10 - 1 :][: self._count(1, 3)]
        if ranked[0][0]:
            raise Failure("over a tenth of the grids got no equation of all nine cards without a zero sweep")
        return [cases[index] for failed, _, index in ranked if not failed]

    def _time(self, cases: Sequence[Case]) -> list[list[Timing]]:
        """The timings of each case's jobs, whose answers must be those that CPython gives."""
        timed = []
        results = self._processor.time(cases)
        for case, result in zip(cases, results, strict=True):
            timed.append([Timing(*timing) for timing in result])
            answers = [timing.answer for timing in timed[-1]]
            expected = [answer for _, _, answer in stopwatch.time_case(case)]
            if answers != expected:
                raise Failure(f"{_describe(case)} gave {answers}, but CPython gives {expected}")
        return timed


def _slices(case: Case) -> int:
    """A measure of work that is the same on every machine."""
    return sum(1 for job in getattr(stopwatch, case[0])(*case[1:]) for _ in job)


def _baseline_steps(case: Case) -> int:
    steps = count()
    solve_round(case[1], case[2], lambda: next(steps) > _MOST_BASELINE_STEPS)
    return next(steps)


def _longest_rank(case: Case) -> tuple[bool, int]:
    """Whether the search falls short of every card with no zero sweep, and its slices."""
    equation = stopwatch.time_case(case)[0][2]
    try:
        cards = finish(judge(case[2], equation or "", Rules(zero_sweeps=False)))
    except Refusal:
        cards = []
    return len(cards) < GRID, _slices(case)


def _describe(case: Case) -> str:
    """The case's inputs, with only those rules that are not the usual ones."""
    words = []
    for part in case[1:]:
        if isinstance(part, dict):
            words += [f"{rule}={value}" for rule, value in part.items() if value != getattr(Rules(), rule)]
        elif not isinstance(part, bool):
            words.append(",".join(map(str, part)) if isinstance(part, list) else str(part))
    return " ".join(words)


def _ms(case: Case, timing: Timing) -> Reading:
    return Reading(timing.total_us / 1000, _describe(case))


def _longest_slice(cases: Sequence[Case], timed: Sequence[Sequence[Timing]]) -> Reading:
    return worst(
        Reading(timing.slice_us / 1000, _describe(case))
        for case, timings in zip(cases, timed, strict=True)
        for timing in timings
    )
