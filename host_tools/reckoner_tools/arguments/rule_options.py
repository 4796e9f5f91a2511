"""Proof's rules as command-line options."""

import argparse

from reckoner.engine.proof.rules import FULL_GRID, Rules
from reckoner_tools.arguments.options import whole_number


def add_rule_options(parser: argparse.ArgumentParser) -> None:
    fewest = Rules().min_cards
    group = parser.add_argument_group("rules")
    group.add_argument("--no-roots", action="store_true", help="no square roots")
    group.add_argument("--max-answer", type=whole_number(1, 9999), default=0, metavar="N", help="the top answer")
    group.add_argument(
        "--min-cards",
        type=whole_number(fewest, FULL_GRID),
        default=fewest,
        metavar="N",
        help="the fewest cards in an equation (default: %(default)s)",
    )
    group.add_argument("--no-zero-sweeps", action="store_true", help="no multiplying by zero or dividing of zero")


def chosen_rules(args: argparse.Namespace) -> Rules:
    return Rules(not args.no_roots, args.max_answer, args.min_cards, not args.no_zero_sweeps)
