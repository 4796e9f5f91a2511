"""A game code as somebody types it. The page runs this too, on MicroPython."""

from reckoner.engine.rng import CODES
from reckoner_tools.errors import UsageError


def read_code(text: str) -> int:
    """It may be written as the results write it, #004200, or in two groups of three."""
    digits = text.strip().lstrip("#")
    if len(digits) == 7 and digits[3] in " ,-":
        digits = digits[:3] + digits[4:]
    if not (0 < len(digits) < 10 and all(digit in "0123456789" for digit in digits) and int(digits) < CODES):
        raise UsageError("a game code is up to six digits, from 0 to %d, not '%s'" % (CODES - 1, text[:40]))
    return int(digits)
