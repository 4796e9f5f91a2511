"""Simulated pupils. Each turns a skill lesson into key presses, and into the marks that a teacher would give them."""

import random
import re
from fractions import Fraction

from games.players import keys_for
from reckoner.engine.jobs import finish
from reckoner.engine.skills.practice import PUZZLES
from reckoner.engine.skills.puzzles import puzzle
from reckoner_tools.report.findings import Mark


def value(working):
    try:
        return eval(re.sub(r"\d+", lambda number: f"F({int(number[0])})", working), {"F": Fraction})
    except ZeroDivisionError:
        return Fraction(1, 2)


def wrong_working(posed, rng):
    """The model answer without its brackets, or with its cubes in other places. It is whole, and misses."""
    digits = [str(number) for number in posed.numbers]
    for tries in range(200):
        working = posed.answer.replace("(", "").replace(")", "") if tries or rng.random() < 0.6 else ""
        if tries or not working:
            cubes = iter(rng.sample(digits, len(digits)))
            working = re.sub(r"\d", lambda _, cubes=cubes: next(cubes), posed.answer)
        if tries > 20:
            working = "+".join(rng.sample(digits, 2))
        if value(working).denominator == 1 and abs(value(working) - posed.target) > posed.distance:
            return working
    raise AssertionError("every working is right")


def play(lesson, ability, seed, puzzles=PUZZLES, thinking=0):
    """The keys from the lesson's tip onwards, and a mark for each puzzle. `ability` is the chance of a right try."""
    rng = random.Random(seed)
    keys, marks = ["ok"], []
    for index in range(puzzles):
        posed = finish(puzzle(lesson.skill, lesson.settings["difficulty"], lesson.code, index))
        keys += [f"wait:{thinking * (1.5 - ability) * rng.uniform(0.5, 1.5):.1f}"] * bool(thinking)
        hinted = rng.random() > ability + 0.4
        keys += ["/"] * hinted
        for tries in range(2):
            if rng.random() < ability:
                keys += [keys_for(posed.answer), "ok ok"]
                marks.append(Mark.LATER if tries or hinted else Mark.FIRST)
                break
            keys += [keys_for(wrong_working(posed, rng)), "ok ok"]
        else:
            keys.append("ok")
            marks.append(Mark.WRONG)
    return " ".join(keys), marks
