"""A working or an equation taken apart: its single operations, and the hints that lead up to it."""

from reckoner.engine.exact import evaluate
from reckoner.engine.expression import parse, pretty

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job

HINTS = 3


def steps(symbols: str) -> "Job[list[str]]":
    """Each operation in the order that it is done, such as "3×7=21". A lone number has none."""
    done = []
    for side in symbols.split("="):
        postfix = parse(side)
        values: list[tuple[int, str]] = []  # where each starts in the postfix, and how it is shown
        for end, token in enumerate(postfix):
            if token.isdigit():
                values.append((end, token))
                continue
            start, text = values.pop()
            if token == "r":
                text = "r" + text
            else:
                start, left = values.pop()
                text = left + token + text
            yield
            value = str((yield from evaluate(postfix[start : end + 1]))[0])
            # A fraction's own stroke is kept apart from the division sign.
            done.append(pretty(text).replace(":", "/") + "=" + value)
            values.append((start, value if value.isdigit() else "(" + value.replace("/", ":") + ")"))
    return done


def hint(symbols: str, numbers: list[int], step: int) -> "Job[str]":
    """Hint 1, 2 or 3, each of which leaves something to do.

    They give the cubes or cards that are used, then the first operation, then all but the last number.
    """
    if step == 1:
        return "Use " + ", ".join([str(number) for number in sorted(numbers)])
    if step == HINTS:
        body = symbols.rstrip(")")
        return pretty((body.rstrip("0123456789") or body[:-1]) + "?" + symbols[len(body) :])
    signs = [symbol for symbol in symbols if symbol in "+-*/r"]
    if len(signs) > 1:
        return "Start with " + (yield from steps(symbols))[0]
    return "Use the %s sign" % pretty(signs[0]) if signs else "You need no signs"
