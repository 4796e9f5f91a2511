"""`reckoner worksheet`: printable sheets with an answer key."""

import argparse
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from reckoner.engine.dandelion.deal import LEVELS
from reckoner.engine.dandelion.rules import ROUNDS, check_deal
from reckoner.engine.expression import Refusal
from reckoner.engine.proof.puzzles import GRID_SIZES
from reckoner.engine.proof.rules import FULL_GRID, GRID
from reckoner.engine.rng import CODES
from reckoner_tools.arguments.house_rules import add_house_rules, house_rules
from reckoner_tools.arguments.lesson_words import add_page_option, lesson_help, lesson_lines, parse_lesson
from reckoner_tools.arguments.options import check_output, game_code, whole_number
from reckoner_tools.arguments.rule_options import add_rule_options, chosen_rules
from reckoner_tools.errors import UsageError
from reckoner_tools.puzzles import puzzle_text
from reckoner_tools.worksheet import dandelion, proof, puzzles
from reckoner_tools.worksheet.lessons import sheet_maker
from reckoner_tools.worksheet.own_numbers import read_own
from reckoner_tools.worksheet.paper import Paper
from reckoner_tools.worksheet.sheets import Sheet, draw_all, draw_sheets

MAX_SHEETS = 1000

_LEVELS = [level.lower() for level in LEVELS]


def configure(parser: argparse.ArgumentParser) -> None:
    shared = argparse.ArgumentParser(add_help=False)
    add = shared.add_argument
    add("--output", type=Path, required=True, metavar="FILE.pdf")
    add("--code", type=game_code, metavar="N", help="the first sheet's game code (default: random)")
    add("--sheets", type=whole_number(1, MAX_SHEETS), default=1, metavar="N", help="how many different sheets")
    add("--title", metavar="TEXT", help="the heading of every page (default: the game's name)")
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: a4")
    games = parser.add_subparsers(dest="game", required=True)

    game = games.add_parser("dandelion", parents=[shared], help="rounds with room for workings")
    add_house_rules(game)
    add = game.add_argument
    add("--numbers", nargs="+", metavar="PUZZLE", help='your own, each such as "3719 8 80", or one .csv file of them')
    add("--cubes", type=int, choices=(6, 5, 4), default=6, help="5 and 4 come with two target cubes (default: 6)")
    add(
        "--deal",
        type=str.lower,
        choices=_LEVELS,
        default="any",
        help="difficulty; with all but any, every target can be hit",
    )
    add(
        "--time", type=str.lower, choices=("60", "45", "30", "off"), default="60", help="seconds a target (default: 60)"
    )
    add("--rounds", type=whole_number(1, len(ROUNDS)), default=len(ROUNDS), metavar="N", help="default: %(default)s")

    game = games.add_parser("proof", parents=[shared], help="grids to search, and a deck to cut out")
    add = game.add_mutually_exclusive_group().add_argument
    add("--puzzle-cards", type=int, choices=GRID_SIZES, help="difficulty: the cards in each equation (default: 4)")
    add("--cards", type=int, choices=(GRID, FULL_GRID), help="one full grid a sheet, in place of six puzzles")
    add("--numbers", nargs="+", metavar="GRID", help='your own, each such as "3,8,24,5", or one .csv file of them')
    game.add_argument("--deck", action="store_true", help="add a deck to cut out")
    add_rule_options(game)

    game = games.add_parser("lesson", aliases=["skill"], parents=[shared], help="a lesson's or a skill's puzzles")
    game.add_argument("lesson", nargs="+", metavar="WORD", help=lesson_help())
    add_page_option(game)


def run(args: argparse.Namespace) -> int:
    check_output(args.output, ".pdf")
    lesson = parse_lesson(args.lesson, args.code) if "lesson" in args else None
    title = lesson.title if lesson else args.game.title()
    paper = Paper(args.paper, title if args.title is None else args.title)
    if lesson:
        args.code = lesson.code
        parts = _draw(paper, args, sheet_maker(lesson)) + lesson_lines(lesson, args.page)
    elif args.numbers:
        parts = _own(paper, args)
    else:
        parts = _dandelion(paper, args) if args.game == "dandelion" else _proof(paper, args)
    paper.save(args.output)
    print(f"Wrote {args.output}", *parts, sep="\n  ")
    return 0


def _own(paper: Paper, args: argparse.Namespace) -> list[str]:
    if args.code is not None or args.sheets > 1 or getattr(args, "deck", False):
        raise UsageError("--numbers takes the place of a deal, so leave out --code, --sheets and --deck")
    if args.game == "dandelion":
        hands = read_own(args.numbers, ("cubes", "target"), puzzle_text.hand_and_targets)
        each_target = [(cubes, target) for cubes, targets in hands for target in targets]
        sheets = puzzles.own_dandelion(each_target, house_rules(args))
    else:
        sheets = puzzles.own_proof(read_own(args.numbers, ("cards",), puzzle_text.grid), chosen_rules(args))
    draw_all(paper, sheets, len(sheets))
    unsolved = [f"Warning: no answer was found for puzzle {number}" for sheet in sheets for number in sheet.unsolved()]
    return _parts(paper, len(sheets), "your puzzles") + unsolved


def _dandelion(paper: Paper, args: argparse.Namespace) -> list[str]:
    seconds = 0 if args.time == "off" else int(args.time)
    options = dandelion.Options(args.cubes, _LEVELS.index(args.deal), seconds, args.rounds, house_rules(args))
    try:
        check_deal(options.cubes, options.level, options.rules)
    except Refusal as refusal:
        raise UsageError(refusal.reason) from None
    return _draw(paper, args, partial(dandelion.Sheet, options))


def _proof(paper: Paper, args: argparse.Namespace) -> list[str]:
    rules = chosen_rules(args)
    if rules.max_answer not in (0, 30, 50) or rules.min_cards > 5:
        raise UsageError("a device must be able to deal the sheet: --max-answer is 30 or 50, and --min-cards 3, 4 or 5")
    if args.cards:
        parts = _draw(paper, args, partial(proof.GridSheet, args.cards, rules))
    else:
        parts = _draw(paper, args, partial(proof.PuzzleSheet, args.puzzle_cards or 4, rules))
    if args.deck:
        before = paper.pages
        proof.draw_deck(paper, rules)
        parts.append(f"{_pages(before, paper.pages)}: deck")
    return parts


def _draw(paper: Paper, args: argparse.Namespace, deal: Callable[[int], Sheet]) -> list[str]:
    """Draw every sheet and then every answer. Returns which pages hold what."""
    first = random.randrange(CODES) if args.code is None else args.code
    codes = [(first + offset) % CODES for offset in range(args.sheets)]
    draw_sheets(paper, deal, codes)
    named = (
        f"sheets with game codes {first:06d} to {codes[-1]:06d}" if codes[1:] else f"sheet with game code {first:06d}"
    )
    return _parts(paper, len(codes), named)


def _parts(paper: Paper, sheets: int, named: str) -> list[str]:
    return [f"{_pages(0, sheets)}: {named}", f"{_pages(sheets, paper.pages)}: answer key"]


def _pages(before: int, last: int) -> str:
    return f"page {last}" if last == before + 1 else f"pages {before + 1} to {last}"
