"""Dandelion sheets: a game's rounds, with room for workings and scores."""

from typing import NamedTuple

from reckoner.engine.dandelion.deal import LEVELS, deal
from reckoner.engine.dandelion.rules import EXACT, NEAR, ROUNDS, Rules, targets
from reckoner.engine.expression import pretty
from reckoner.engine.jobs import finish
from reckoner_tools.puzzles.dandelion_solver import installed_solver
from reckoner_tools.worksheet.paper import Box, Paper, code_label

_CUBE_MM = 8
_LAYOUTS = ((1, 1), (1, 2), (1, 3), (2, 2), (2, 3), (2, 3))  # columns and rows, for each number of rounds


class Options(NamedTuple):
    cubes: int
    level: int
    seconds: int  # for each target; 0 for untimed
    rounds: int
    rules: Rules


class Round(NamedTuple):
    name: str
    target_cubes: str
    cubes: str
    answers: list[tuple[str, int]]  # the best working for each target, and its points


class Sheet:
    """It is dealt and solved as it is made, which is the slow part and can be done in another process."""

    def __init__(self, options: Options, code: int) -> None:
        self._options = options
        self._code = code
        self._rounds = []
        with installed_solver() as solver:
            for index, (tree, colour) in enumerate(ROUNDS[: options.rounds]):
                target_cubes, cubes = finish(deal(code, index, options.cubes, options.level, solver, options.rules))
                wanted = targets(target_cubes)
                found = finish(solver.hand(cubes, options.rules).answers(wanted))
                answers = [_best(target, *answer) for target, answer in zip(wanted, found, strict=True)]
                self._rounds.append(Round(f"Round {index + 1}: {tree}, {colour}", target_cubes, cubes, answers))

    def draw(self, paper: Paper) -> None:
        cubes, level, seconds, rounds, rules = self._options
        time = f"{seconds} s" if seconds else "Off"
        settings = f"Dandelion > Options: Cubes {cubes}, Deal {LEVELS[level]}, Time {time}, Rounds {rounds}"
        page = paper.sheet(self._code, task(rules), ", ".join([settings, *rules.names()]))
        for dealt, box in zip(self._rounds, page.split(*_LAYOUTS[rounds - 1], 4), strict=False):
            paper.frame(box)
            self._draw_round(paper, box.inset(0, 3), dealt)

    def _draw_round(self, paper: Paper, box: Box, dealt: Round) -> None:
        wanted = targets(dealt.target_cubes)
        paper.text(box.x, box.y + 5.5, dealt.name, 11)
        if self._options.seconds:
            minutes, seconds = divmod(self._options.seconds * len(wanted), 60)
            paper.text(box.right, box.y + 5.5, f"Time {minutes}:{seconds:02d}", 9, align=1, grey=True)
        hand_x = box.right - len(dealt.cubes) * _CUBE_MM
        for x, digits, shaded in ((box.x, dealt.target_cubes, True), (hand_x, dealt.cubes, False)):
            for place, digit in enumerate(digits):
                paper.tile(Box(x + place * _CUBE_MM, box.y + 8, _CUBE_MM, _CUBE_MM), digit, 15, shaded)
        for target, row in zip(wanted, box.inset(17, bottom=8).split(1, max(len(wanted), 3)), strict=False):
            paper.blank(row.x, row.bottom - 1.5, f"{target} =", row.width - 12, 12)
            paper.frame(Box(row.right - 10, row.bottom - 7, 10, 6.1))
        paper.blank(box.right - 34, box.bottom - 2.8, "Round score", 34, 9)

    def draw_answers(self, paper: Paper) -> None:
        pars = [sum(points for _, points in dealt.answers) for dealt in self._rounds]
        rules = self._options.rules
        best = "score in whole steps" if rules.restricts else "possible score"
        place = paper.answers(
            code_label(self._code), ". ".join([*rules.names(), f"Par, the best {best}, is {sum(pars)}"]), 3
        )
        for dealt, par, box in zip(self._rounds, pars, place.split(3, 2, 2), strict=False):
            box = box.inset(0, 2)
            paper.text(box.x, box.y + 3.5, dealt.name, 9, grey=True)
            paper.text(box.right, box.y + 3.5, f"Par {par}", 9, align=1, grey=True)
            for line, (working, points) in enumerate(dealt.answers):
                baseline = box.y + 8.3 + line * 4.5
                paper.text(box.x, baseline, working, 10, width=box.width - 6)
                paper.text(box.right, baseline, str(points), 10, align=1)


def task(rules: Rules) -> tuple[str, str]:
    often = "exactly once" if rules.all_cubes else "once at most"
    signs = " ".join(pretty(sign) for sign in "+-*/" if sign != rules.without)
    tools = f"{signs} and brackets" if rules.no_joins else f"{signs}, brackets and joining (1 and 2 make 12)"
    miss = "A miss scores nothing." if rules.exact_only else f"Otherwise score {NEAR}, less 1 for each step away."
    house = f" House rules: {', '.join(rules.names())}." if rules.names() else ""
    return (
        f"Make each target from the white cubes, each {often}, with {tools}.",
        f"An exact answer scores {EXACT}. {miss}{house}",
    )


def _best(target: str, value: int | None, points: int, symbols: str) -> tuple[str, int]:
    if value is None:
        return f"{target}: nothing scores", 0
    working = pretty(symbols)
    if value == int(target):
        return f"{target} = {working}", points
    return f"{target}: {working}" + ("" if working.isdigit() else f" = {value}"), points
