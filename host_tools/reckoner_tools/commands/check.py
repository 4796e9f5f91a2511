"""`reckoner check`: judge a working or an equation."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from reckoner.engine.dandelion import judge as dandelion
from reckoner.engine.dandelion.rules import Rules as HouseRules
from reckoner.engine.expression import Refusal
from reckoner.engine.jobs import finish
from reckoner.engine.proof import judge as proof
from reckoner.engine.proof.rules import Rules
from reckoner_tools.arguments.house_rules import house_rules
from reckoner_tools.arguments.rule_options import chosen_rules
from reckoner_tools.errors import Unclear
from reckoner_tools.puzzles import puzzle_text
from reckoner_tools.puzzles.answering import Answer, add_games, answer_all
from reckoner_tools.puzzles.readings import equations, workings
from reckoner_tools.puzzles.rows import Row
from reckoner_tools.puzzles.step_text import split_steps
from reckoner_tools.wording import counted


def configure(parser: argparse.ArgumentParser) -> None:
    add_games(parser, ("CUBES TARGET WORKING", '371946 128 "137-9"'), ("CARDS EQUATION", '9,9,81,18 "9*9=81"'))


def run(args: argparse.Namespace) -> int:
    if args.game == "dandelion":
        parts, check = ["cubes", "target", "claim"], partial(_check_working, house_rules(args))
    else:
        parts, check = ["cards", "claim"], partial(_check_equation, chosen_rules(args))

    def answer(row: Row) -> list[Answer]:
        try:
            text, won = check(row)
        except Refusal as refusal:
            return [Answer(f"Not valid: {refusal.reason}", _invalid(refusal.reason), 1)]
        return [Answer(f"Valid: {text}", {"valid": True, "points": won, "reason": None})]

    return answer_all(args, parts, answer, _invalid)


def _check_working(rules: HouseRules, row: Row) -> tuple[str, int]:
    cubes, target, text = puzzle_text.hand_target_and_working(row)
    steps = split_steps(text, joins=True)
    try:
        value = _value(rules, cubes, target, steps)
    except Refusal:
        if advice := puzzle_text.lost_zero(row):
            with suppress(Refusal):
                _value(rules, cubes.zfill(6), target, steps)
                raise Unclear(f"The cubes {cubes} are short of a 0{advice}") from None
        raise
    won = rules.points(value, target)
    return f"makes {value}, {counted(won, 'point')}", won


def _value(rules: HouseRules, cubes: str, target: int, steps: list[str]) -> int:
    values = _standing(workings(cubes, steps), lambda working: finish(dandelion.judge(cubes, working, rules)))
    return max(values, key=lambda value: rules.points(value, target))


def _check_equation(rules: Rules, row: Row) -> tuple[str, int]:
    grid, text = puzzle_text.grid_and_equation(row)
    readings = equations(grid, split_steps(text, joins=False))
    counts = _standing(readings, lambda equation: len(finish(proof.judge(grid, equation, rules))))
    if counts[0] < max(counts):
        raise Unclear(f"That could win {counts[0]} cards or {max(counts)}: write it with one =")
    return f"wins {counts[0]} cards", counts[0]


def _standing(readings: list[str], judge: Callable[[str], int]) -> list[int]:
    """What the judge gives for each reading that stands. If none does, raises the likeliest one's Refusal."""
    results, refusals = [], []
    for reading in readings:
        try:
            results.append(judge(reading))
        except Refusal as refusal:
            refusals.append(refusal)
    if not results:
        raise refusals[0]
    return results


def _invalid(reason: str) -> dict[str, object]:
    return {"valid": False, "points": 0, "reason": reason}
