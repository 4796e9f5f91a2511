"""Dandelion's house rules as command-line options."""

import argparse

from reckoner.engine.dandelion.rules import SIGNS, Rules
from reckoner.engine.expression import Refusal
from reckoner_tools.errors import UsageError
from reckoner_tools.puzzles.notation import plain, quoted, with_signs


def add_house_rules(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("house rules", "SIGN is + - x or /; put * in quotes")
    group.add_argument("--no-joins", action="store_true", help="every number is one cube")
    for flag, meaning in (("--without", "may not appear"), ("--must-use", "must appear")):
        group.add_argument(flag, type=_sign, action="append", default=[], metavar="SIGN", help=f"a sign that {meaning}")
    group.add_argument("--all-cubes", action="store_true", help="every cube must be used")
    group.add_argument("--exact-only", action="store_true", help="a miss scores nothing")


def house_rules(args: argparse.Namespace) -> Rules:
    without, must_use = _one_sign("--without", args.without), _one_sign("--must-use", args.must_use)
    try:
        return Rules(args.no_joins, without, must_use, args.all_cubes, args.exact_only)
    except Refusal as refusal:
        raise UsageError(refusal.reason) from None


def _sign(text: str) -> str:
    sign = with_signs(plain(text)).strip()
    if not sign or sign not in SIGNS:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a sign: use + - x or /, or put * in quotes")
    return sign


def _one_sign(flag: str, signs: list[str]) -> str:
    if len(set(signs)) > 1:
        raise UsageError(f"{flag} takes one sign only")
    return signs[0] if signs else ""
