"""A lesson on the command line, such as `times difficulty=2 code=471100`."""

import argparse
import re
import secrets
from collections.abc import Sequence

from reckoner.engine.rng import CODES
from reckoner_tools.arguments.code_words import read_code
from reckoner_tools.classroom.lesson import Lesson, lesson_names, read_lesson
from reckoner_tools.errors import UsageError
from reckoner_tools.web.link import build_link


def add_page_option(parser: argparse.ArgumentParser | argparse._ArgumentGroup) -> None:
    parser.add_argument("--page", default="reckoner.html", metavar="ADDRESS", help="where the page is, for the link")


def lesson_help() -> str:
    return f"a skill or a mode, then its options and code=N: {', '.join(lesson_names())}"


def parse_lesson(words: Sequence[str], code: int | None = None) -> Lesson:
    """The words may be in one argument or several. With no code among them or in `code`, one is drawn."""
    parts = re.sub(r"\s*=\s*", "=", " ".join(words)).replace(",", " ").split()
    first_pair = next((place for place, part in enumerate(parts) if "=" in part), len(parts))
    pairs = re.split(r" (?=\S*=)", " ".join(parts[first_pair:])) if parts[first_pair:] else []
    codes = {read_code(pair[5:]) for pair in pairs if pair.lower().startswith("code=")} | ({code} - {None})
    if len(codes) > 1:
        raise UsageError("the lesson has two different game codes")
    options = [pair for pair in pairs if not pair.lower().startswith("code=")]
    chosen = codes.pop() if codes else None
    return read_lesson(" ".join(parts[:first_pair]), options, secrets.randbelow(CODES) if chosen is None else chosen)


def lesson_lines(lesson: Lesson, page: str) -> list[str]:
    """What a command prints, so that the same lesson can be had again anywhere."""
    name, *pairs = lesson.words()
    return [f"Lesson: {name} {' '.join(pairs)}", f"Link: {build_link(page, None, [f'lesson={name}', *pairs])}"]
