"""Reading and checking the options that several commands share."""

import argparse
from collections.abc import Callable
from pathlib import Path

from reckoner_tools.arguments.code_words import read_code
from reckoner_tools.errors import Failure, UsageError


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type for a number in a range."""

    def convert(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(text)

    return convert


def game_code(text: str) -> int:
    """An argparse type."""
    try:
        return read_code(text)
    except UsageError as error:
        raise argparse.ArgumentTypeError(error) from error


def check_output(path: Path, suffix: str) -> None:
    """Refuse, before any work is done, a file that cannot be made or whose name would mislead what opens it."""
    if path.is_dir():
        raise UsageError(f"{path} is a folder: name a file, such as {path / ('reckoner' + suffix)}")
    if path.suffix.lower() != suffix:
        raise UsageError(f"the file's name must end in {suffix}, and {path} does not")
    if not path.parent.is_dir():
        raise Failure(f"there is no folder {path.parent}")
