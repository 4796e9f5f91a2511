"""What several commands do with words."""

import re
import sys


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def natural_order(name: str) -> str:
    """A sorting key that puts COM9 before COM10, and ada before Ben."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name.casefold())


def warn(words: str) -> None:
    print(f"Warning: {words}", file=sys.stderr)
