"""Whether a Dandelion working stands."""

from reckoner.engine.dandelion.rules import STANDARD
from reckoner.engine.exact import evaluate
from reckoner.engine.expression import Refusal, check_length, each, parse, pick, pretty

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.dandelion.rules import Rules
    from reckoner.engine.jobs import Job

_MUST_USE = "House rule: you must use %s"


def take(hand: str, symbols: str, rules: "Rules" = STANDARD) -> list[int]:
    """The indexes of the cubes that a working uses, finished or not. Raises Refusal once no ending could mend it."""
    if "r" in symbols:
        raise Refusal("No √ in Dandelion")
    if rules.without and rules.without in symbols:
        raise Refusal("House rule: no " + pretty(rules.without))
    if rules.no_joins and any(symbols[at : at + 2].isdigit() for at in range(len(symbols) - 1)):
        raise Refusal("House rule: no joining cubes")
    used = pick(each(hand), [symbol for symbol in each(symbols) if symbol.isdigit()])
    # The sign needs a cube after it, and an open sign or bracket has first call on one.
    if rules.must_use not in symbols and len(used) + (symbols[-1:] in "+-*/(") >= len(hand):
        raise Refusal(_MUST_USE % pretty(rules.must_use))
    return used


def judge(hand: str, symbols: str, rules: "Rules" = STANDARD) -> "Job[int]":
    """The whole number that a working makes. Raises Refusal if it breaks a rule."""
    check_length(symbols)
    if "=" in symbols:
        raise Refusal("Leave out the =")
    postfix = parse(symbols)
    used = len(take(hand, symbols, rules))
    if rules.all_cubes and used < len(hand):
        raise Refusal("House rule: use all %d cubes" % len(hand))
    if used < 2:
        raise Refusal("Use at least 2 cubes")
    if rules.must_use not in symbols:
        raise Refusal(_MUST_USE % pretty(rules.must_use))
    yield
    result = (yield from evaluate(postfix))[0]
    if result.bottom != 1:
        raise Refusal("%s is not a whole number" % str(result))
    return result.top
