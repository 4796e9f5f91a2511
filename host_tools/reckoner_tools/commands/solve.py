"""`reckoner solve`: the best working for each target, or an equation on a grid."""

import argparse
import re
from collections.abc import Mapping
from functools import partial

from reckoner.engine.dandelion.rules import Rules as HouseRules
from reckoner.engine.dandelion.solver import Solver
from reckoner.engine.expression import pretty
from reckoner.engine.jobs import finish
from reckoner.engine.proof.rules import Rules
from reckoner.engine.proof.solver import longest, shortest
from reckoner_tools.arguments.house_rules import house_rules
from reckoner_tools.arguments.rule_options import chosen_rules
from reckoner_tools.errors import UsageError
from reckoner_tools.puzzles import puzzle_text
from reckoner_tools.puzzles.answering import Answer, add_games, answer_all
from reckoner_tools.puzzles.dandelion_solver import installed_solver
from reckoner_tools.puzzles.notation import to_ascii
from reckoner_tools.puzzles.rows import Row
from reckoner_tools.wording import counted

_NO_WORKING = {"target": None, "value": None, "points": 0, "expression": None}
_NO_EQUATION = {"equation": None, "points": 0}


def configure(parser: argparse.ArgumentParser) -> None:
    proof = add_games(parser, ("CUBES TARGET...", "371946 128 821"), ("CARDS", "9,9,81,18,20,2,22"))
    proof.add_argument("--longest", action="store_true", help="use as many cards as it can, not the fewest")


def run(args: argparse.Namespace) -> int:
    if args.game == "proof":
        answer = partial(_equation, chosen_rules(args), args.longest)
        return answer_all(args, ["cards"], answer, partial(_fault, _NO_EQUATION), searches=True)
    with installed_solver() as solver:
        answer = partial(_workings, solver, house_rules(args))
        return answer_all(args, ["cubes", "target"], answer, partial(_fault, _NO_WORKING), searches=True)


def _fault(nothing: Mapping[str, object], error: str) -> dict[str, object]:
    return {**nothing, "error": error}


def _workings(solver: Solver, rules: HouseRules, row: Row) -> list[Answer]:
    cubes, targets = puzzle_text.hand_and_targets(row)
    if max(targets) > (top := solver.top_target(len(cubes))):
        raise UsageError(f"With {len(cubes)} cubes, targets go up to {top}{puzzle_text.lost_zero(row)}")
    found = finish(solver.hand(cubes, rules).answers([str(target) for target in targets]))
    answers = []
    for target, (value, points, working) in zip(targets, found, strict=True):
        if value is None:
            answers.append(Answer(f"{target}: nothing scores", {**_NO_WORKING, "target": target}))
            continue
        text = f"{target}: {pretty(working)} = {value}, {counted(points, 'point')}"
        answers.append(Answer(text, {"target": target, "value": value, "points": points, "expression": working}))
    return answers


def _equation(rules: Rules, most_cards: bool, row: Row) -> list[Answer]:
    equation = finish((longest if most_cards else shortest)(puzzle_text.grid(row), rules))
    if equation is None:
        return [Answer("None found", {**_NO_EQUATION})]
    cards = len(re.findall(r"[0-9]+", equation))
    return [Answer(f"{pretty(equation)}, {cards} cards", {"equation": to_ascii(equation), "points": cards})]
