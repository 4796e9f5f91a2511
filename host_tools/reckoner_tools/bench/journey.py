"""Simulated children play the whole Journey on the app's keys: `python -m reckoner_tools.bench.journey [RUNS]`.

The model of a child is our own guess, and no child has been timed. She is slower, and slips more, the more working a
puzzle takes; she speeds up as a skill grows familiar; and when her patience ends she takes a hint, or at last gives up.
"""

import random
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from statistics import median
from typing import Any, NamedTuple

from reckoner.board.storage import Storage
from reckoner.engine.jobs import finish
from reckoner.engine.journey.levels import LAST_PUZZLES, LEVELS
from reckoner.engine.proof.solver import hint
from reckoner.engine.steps import HINTS, steps
from reckoner.ui.app import App
from reckoner_tools.virtual.rig import store_settings

_PATIENCE_S = 45
_KEY_S = 0.8
_HINT_LEAVES = 0.4  # of the thinking that was still to do
_READING_S = {"Tip": 8, "Cheer": 2, "Explanation": 7}


class Child(NamedTuple):
    name: str
    pace: float  # the time that she takes, beside a middling player's
    slips: float  # the chance of getting one times-table fact wrong


CHILDREN = (Child("weak", 1.7, 0.15), Child("middling", 1.0, 0.06), Child("strong", 0.5, 0.015))


class Played(NamedTuple):
    level: int
    seconds: float
    stars: int
    par: bool
    earned: list[int]  # for each puzzle


def working_s(answer: str) -> float:
    """How long a middling child takes to work a sum through once."""
    total = 0.0
    for step in finish(steps(answer)):
        digits = sum(len(number) - 1 for number in re.findall(r"\d+", step.split("=")[0]))
        if "/" in step:
            total += 7
        elif "×" in step or "÷" in step:
            total += 3 + 4 * digits + ("÷" in step)
        else:
            total += 2 + digits
    return total


def finding_s(answer: str, shown: int, cubes: bool) -> float:
    """She works through more false starts for each number beyond two, and for each that is not needed."""
    used = len(re.findall(r"\d" if cubes else r"\d+", answer))
    return 3 + working_s(answer) * (1 + 0.6 * (used - 2)) * (1 + 0.3 * (shown - used))


class Sitting:
    """One child at one device."""

    def __init__(self, child: Child, folder: str, seed: int) -> None:
        store_settings(folder, {})
        self.app: Any = App(Storage(folder), seed)
        self._child, self._rng = child, random.Random(seed)
        self._met: Counter[str] = Counter()
        self._seconds = 0.0
        self._settle()

    def journey(self) -> list[Played]:
        """She plays the level that the map offers. One with no star she tries once more, and then walks on."""
        played: list[Played] = []
        self._press("=")
        while not played or played[-1].level < LEVELS:
            if [(last.level, last.stars) for last in played[-2:]] == [(self.app.screen.level, 0)] * 2:
                self._press("+")
            played.append(self._level())
        return played

    def _level(self) -> Played:
        app = self.app
        level, earned = app.screen.level, []
        self._press("==" if level > LAST_PUZZLES else "=")
        self._seconds, game = 0, app.game
        while self._showing() != "Stars":
            turn = {"Solving": self._puzzle, "Solo": self._round, "Sprinting": self._grid, "RobotRace": self._grid}
            if self._showing() in turn:
                turn[self._showing()](game)
            else:
                self._wait(_READING_S.get(self._showing(), 2))
                self._press("=" * (self._showing() not in turn))
        if level <= LAST_PUZZLES:
            earned = game.earned
        outcome, seconds = app.screen.outcome, self._seconds
        while self._showing() != "Map":
            self._press("=")
        return Played(level, seconds, outcome.stars, outcome.scores[0] >= outcome.par, earned)

    def _puzzle(self, game: Any) -> None:
        posed = game.posed
        left_s = self._thinking_s(posed.skill.name, posed.answer, len(posed.numbers), bool(posed.target))
        self._press("c/" * game.misses)  # as the screen suggests
        left_s *= _HINT_LEAVES ** (game.misses + bool(game.hinted))
        while left_s > _PATIENCE_S:
            self._wait(_PATIENCE_S)
            if game.hinted == HINTS:
                return self._press("c+=")
            self._press("c/")
            left_s = (left_s - _PATIENCE_S) * _HINT_LEAVES
        self._wait(left_s)
        a, b, c = posed.numbers[:3]
        wrong = (
            f"{a}+{b}" if posed.target else f"{a}={b}*{c}+{posed.numbers[3]}" if posed.numbers[3:] else f"{a}={b}*{c}"
        )
        # The last hint leaves only one number to find.
        self._type(
            "c" + (wrong if self._slips("2*2" if game.hinted == HINTS else posed.answer) else posed.answer) + "="
        )

    def _round(self, game: Any) -> None:
        """She hunts the best working of each target, the simplest first, until the clock stops her."""
        workings = [working for _, points, working in finish(game.answers()) if points]
        for working in sorted(workings, key=working_s):
            self._wait(self._thinking_s("dandelion", working, len(game.cubes), True) * (1 + self._slips(working)))
            if self._showing() != "Solo":
                return
            self._type(working + "=")
        self._press("c==" * (self._showing() == "Solo"))

    def _grid(self, game: Any) -> None:
        """She hunts the simplest equation, unless a robot or the clock is first."""
        showing, grid = self._showing(), list(game.grid)
        equation = finish(hint(grid, game.rules))
        thinking_s = self._thinking_s("proof", equation, len(grid), False) if equation else 2
        self._wait(thinking_s * (1 + self._slips(equation or "1")))
        if equation and (self._showing(), game.grid) == (showing, grid):
            call = min(equation.split("="), key=len)
            self._type(f"={call}=" * (showing == "RobotRace") + equation + "=")

    def _thinking_s(self, skill: str, answer: str, shown: int, cubes: bool) -> float:
        self._met[skill] += 1
        familiar = 0.8 + 0.5 * 0.9 ** self._met[skill]
        return finding_s(answer, shown, cubes) * self._child.pace * familiar * self._rng.lognormvariate(0, 0.45)

    def _slips(self, answer: str) -> bool:
        return bool(self._rng.random() > (1 - self._child.slips) ** (working_s(answer) / 3))

    def _showing(self) -> str:
        return type(self.app.screen).__name__

    def _type(self, keys: str) -> None:
        for key in keys:
            if not self.app.screen.live:
                return
            self._press(key)
            self._wait(_KEY_S * self._child.pace**0.5 * (key != "c"))

    def _press(self, keys: str) -> None:
        for key in keys:
            self.app.key(key)
            self._settle()

    def _wait(self, seconds: float) -> None:
        """Let time pass, until it changes the screen."""
        screen = self.app.screen
        while seconds > 0 and self.app.screen is screen:
            self.app.tick(0)
            self.app.tick(int(min(seconds, 2) * 1000))
            self._seconds += min(seconds, 2)
            seconds -= 2
            self._settle()

    def _settle(self) -> None:
        self.app.draw()
        while self.app.work():
            self.app.draw()


def journey(child: Child, seed: int) -> list[Played]:
    with tempfile.TemporaryDirectory() as folder:
        return Sitting(child, folder, seed).journey()


def longest_run(marks: Iterable[bool]) -> int:
    return max((len(list(run)) for mark, run in groupby(marks) if mark), default=0)


def figures(runs: list[list[Played]]) -> dict[str, float]:
    """Medians over the runs, but for the three worst cases at the end."""
    puzzles = [[points for played in run for points in played.earned] for run in runs]
    return {
        "levels played": median(map(len, runs)),
        "hours": median(sum(played.seconds for played in run) / 3600 for run in runs),
        "minutes a level": median(played.seconds / 60 for run in runs for played in run),
        "stars a level": median(sum(played.stars for played in run) / len(run) for run in runs),
        "% right first time": median(100 * run.count(2) / len(run) for run in puzzles),
        "% solved": median(100 - 100 * run.count(0) / len(run) for run in puzzles),
        "most puzzles lost in a row": max(longest_run(not points for points in run) for run in puzzles),
        "most starless levels in a row": max(longest_run(not played.stars for played in run) for run in runs),
        "most pars in a row": max(longest_run(played.par for played in run) for run in runs),
    }


def main(count: int) -> None:
    runs = {child.name: [journey(child, seed) for seed in range(count)] for child in CHILDREN}
    for name, its_runs in runs.items():
        print(f"{name}: " + ", ".join(f"{label} {value:.3g}" for label, value in figures(its_runs).items()))
    print("Each level's median minutes and stars, for each player who played it:")
    for level in range(1, LEVELS + 1):
        cells = []
        for its_runs in runs.values():
            plays = [played for run in its_runs for played in run if played.level == level]
            minutes, stars = (
                median(figure) for figure in zip(*[(p.seconds / 60, p.stars) for p in plays] or [(0, 0)], strict=True)
            )
            cells.append(f"{minutes:5.1f} {stars:3.1f}" if plays else " " * 9)
        print(f"{level:2}", *cells, sep="   ")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
