"""What `solve` and `check` share: a puzzle from the arguments or many from standard input, answered in text or JSON."""

import argparse
import io
import json
import re
import sys
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from reckoner_tools.arguments.rule_options import add_rule_options
from reckoner_tools.errors import UsageError

MAX_LINE = 10_000


class Answer(NamedTuple):
    text: str
    fields: dict[str, object]
    exit_status: int = 0


class _PuzzleParser(argparse.ArgumentParser):
    """Lets options go anywhere, and takes a working such as -3*4 as part of the puzzle so that the judge sees it."""

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> tuple[Any, list[str]]:
        words = [" " + word if re.match(r"-([^-a-z]|sqrt)", word) else word for word in args]
        parsed, extras = super().parse_known_args(words, namespace)
        unknown = [word for word in extras if word.startswith("-") and word != "-"]
        parsed.puzzle += [word for word in extras if word not in unknown]
        return parsed, unknown


def add_games(
    parser: argparse.ArgumentParser, dandelion: tuple[str, str], proof: tuple[str, str]
) -> argparse.ArgumentParser:
    """Add both games, given the parts of each one's puzzle and an example. Returns Proof's parser."""
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    games = parser.add_subparsers(dest="game", required=True, parser_class=_PuzzleParser)
    for name, (parts, example) in (("dandelion", dandelion), ("proof", proof)):
        game = games.add_parser(name, help=parts, epilog=f"example: {parser.prog} {name} {example}")
        game.add_argument("puzzle", nargs="+", help=f"{parts}, or - to read one puzzle a line from standard input")
        game.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help="print one JSON object a line")
    add_rule_options(game)
    return game


def answer_all(
    args: argparse.Namespace, answer: Callable[[str], list[Answer]], bad_line: Callable[[str], dict[str, object]]
) -> int:
    """Print the answers and return the exit status. `bad_line` gives the JSON for a line that is not a puzzle."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a pipe on Windows would otherwise have no √
    if args.puzzle != ["-"]:
        answers = answer(_tidy(" ".join(args.puzzle)))
        _print(answers, args.json)
        return answers[0].exit_status
    with open(0, encoding="utf-8-sig", errors="replace", closefd=False) as lines:
        for number, line in enumerate(lines, 1):
            try:
                answers = answer(puzzle) if (puzzle := _tidy(line)) else []
            except UsageError as error:
                message = f"Line {number}: {error}"
                answers = [Answer(message, bad_line(message))]
            _print(answers, args.json)
    return 0


def _tidy(line: str) -> str:
    """Drop the quotes and empty cells that a spreadsheet or a pasted command line brings."""
    if len(line) > MAX_LINE:
        raise UsageError(f"A puzzle has at most {MAX_LINE:,} characters")
    return re.sub(r"[^\S\t]+", " ", re.sub(r"[\"'\u2018-\u201d]", " ", line)).strip(" \t,;")


def _print(answers: Iterable[Answer], as_json: bool) -> None:
    for answer in answers:
        print(json.dumps(answer.fields) if as_json else answer.text)
    sys.stdout.flush()  # another program may be waiting for this before it sends the next line
