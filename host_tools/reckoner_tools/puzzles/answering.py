"""What `solve` and `check` share: a puzzle from the arguments or many from standard input, answered in text or JSON."""

import argparse
import io
import json
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from reckoner_tools.arguments.house_rules import add_house_rules
from reckoner_tools.arguments.rule_options import add_rule_options
from reckoner_tools.errors import Unclear, UsageError
from reckoner_tools.puzzles import rows
from reckoner_tools.puzzles.kernels import hastened
from reckoner_tools.puzzles.rows import Row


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
    add_house_rules(games.choices["dandelion"])
    add_rule_options(game)
    return game


def answer_all(
    args: argparse.Namespace,
    parts: Sequence[str],
    answer: Callable[[Row], list[Answer]],
    bad_line: Callable[[str], dict[str, object]],
    searches: bool = False,
) -> int:
    """Print the answers and return the exit status.

    `parts` names the columns that make a puzzle, and `bad_line` gives the JSON for a line that is not one.
    `searches` says that `answer` runs a solver.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a pipe on Windows would otherwise have no √
    if args.puzzle != ["-"]:
        try:
            answers = answer(rows.from_arguments(args.puzzle))
        except Unclear as doubt:
            answers = [Answer(f"Not judged: {doubt}", bad_line(str(doubt)), 1)]
        _print(answers, args.json)
        return answers[0].exit_status
    with open(sys.stdin.fileno(), encoding="utf-8", errors="surrogateescape", closefd=False) as file:
        lines = rows.from_file(file, parts)
        for number, row in hastened(lines) if searches else lines:
            try:
                if row.fault:
                    raise UsageError(row.fault)
                answers = answer(row)
            except (UsageError, Unclear) as error:
                message = f"Line {number}: {error}"
                answers = [Answer(message, bad_line(message))]
            _print(answers, args.json)
    return 0


def _print(answers: Iterable[Answer], as_json: bool) -> None:
    for answer in answers:
        sys.stdout.write((json.dumps(answer.fields) if as_json else answer.text) + "\n")
    sys.stdout.flush()  # another program may be waiting for this before it sends the next line
