"""`reckoner check`: judge a working or an equation."""

import argparse
from functools import partial

from reckoner.engine.dandelion import judge as dandelion
from reckoner.engine.dandelion.rules import points
from reckoner.engine.expression import Refusal
from reckoner.engine.jobs import finish
from reckoner.engine.proof import judge as proof
from reckoner.engine.proof.rules import Rules
from reckoner_tools.arguments.rule_options import chosen_rules
from reckoner_tools.puzzles import puzzle_text
from reckoner_tools.puzzles.answering import Answer, add_games, answer_all
from reckoner_tools.puzzles.notation import to_symbols, without_answer
from reckoner_tools.wording import counted


def configure(parser: argparse.ArgumentParser) -> None:
    add_games(parser, ("CUBES TARGET WORKING", '371946 128 "137-9"'), ("CARDS EQUATION", '9,9,81,18 "9*9=81"'))


def run(args: argparse.Namespace) -> int:
    check = _check_working if args.game == "dandelion" else partial(_check_equation, chosen_rules(args))

    def answer(line: str) -> list[Answer]:
        try:
            text, won = check(line)
        except Refusal as refusal:
            return [Answer(f"Not valid: {refusal.reason}", _invalid(refusal.reason), 1)]
        return [Answer(f"Valid: {text}", {"valid": True, "points": won, "reason": None})]

    return answer_all(args, answer, _invalid)


def _check_working(line: str) -> tuple[str, int]:
    cubes, target, working = puzzle_text.hand_target_and_working(line)
    symbols, stated = without_answer(to_symbols(working, joins=True))
    value = finish(dandelion.judge(cubes, symbols))
    if stated not in (None, value):
        raise Refusal(f"That makes {value}, not {stated}")
    won = points(value, target)
    return f"makes {value}, {counted(won, 'point')}", won


def _check_equation(rules: Rules, line: str) -> tuple[str, int]:
    grid, equation = puzzle_text.grid_and_equation(line)
    won = len(finish(proof.judge(grid, to_symbols(equation, joins=False), rules)))
    return f"wins {won} cards", won


def _invalid(reason: str) -> dict[str, object]:
    return {"valid": False, "points": 0, "reason": reason}
