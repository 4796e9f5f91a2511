"""Dandelion's rounds, targets, scoring and house rules."""

from reckoner.engine.expression import Refusal, pretty

ROUNDS = (
    ("Holly", "Green"),
    ("Oak", "Orange"),
    ("Lavender", "Purple"),
    ("Maple", "Red"),
    ("Elm", "Yellow"),
    ("Spruce", "Blue"),
)
EXACT = 15
NEAR = 10
SIGNS = ("", "+", "-", "*", "/")  # what a house rule may name; "" for none


class Rules:
    """The house rules in force, which are never changed once made. Raises Refusal if no working could obey them."""

    def __init__(
        self,
        no_joins: bool = False,
        without: str = "",
        must_use: str = "",
        all_cubes: bool = False,
        exact_only: bool = False,
    ) -> None:
        if without not in SIGNS or must_use not in SIGNS:
            raise Refusal("A sign is + − × or ÷")
        if without and without == must_use:
            raise Refusal("You can't both use %s and do without it" % pretty(without))
        self.no_joins = no_joins
        self.without = without
        self.must_use = must_use
        self.all_cubes = all_cubes
        self.exact_only = exact_only
        self.restricts = bool(no_joins or without or must_use or all_cubes)  # whether any working is ruled out

    def points(self, result: int, target: int) -> int:
        return 0 if self.exact_only and result != target else points(result, target)

    def names(self) -> list[str]:
        """The rules in force, as players are told them."""
        names = (
            self.no_joins and "No joins",
            self.without and "No " + pretty(self.without),
            self.must_use and "Must use " + pretty(self.must_use),
            self.all_cubes and "All cubes",
            self.exact_only and "Exact only",
        )
        return [name for name in names if name]


STANDARD = Rules()


def rules_of(settings: dict[str, int]) -> Rules:
    """The house rules that the device's settings ask for."""
    signs = SIGNS[settings["without"]], SIGNS[settings["must_use"]]
    return Rules(settings["no_joins"] > 0, signs[0], signs[1], settings["all_cubes"] > 0, settings["exact_only"] > 0)


def check_deal(hand_size: int, level: int, rules: Rules) -> None:
    """Raise Refusal if the rules put every deal of this level out of reach."""
    if level and hand_size == 6 and rules.no_joins and rules.without == "*":
        raise Refusal("With no joins and no ×, the targets are too big. Use 4 or 5 cubes.")


def points(result: int, target: int) -> int:
    """Score one target: a bonus for hitting it, else a point off for each step away."""
    return EXACT if result == target else max(0, NEAR - abs(result - target))


def targets(digits: str) -> list[str]:
    """The distinct orders of the target cubes, smallest first, with leading zeros kept."""
    orders = [b""]  # since MicroPython searches its names for each new string
    for digit in digits.encode():
        orders = [order[:at] + bytes((digit,)) + order[at:] for order in orders for at in range(len(order) + 1)]
    return [order.decode() for order in sorted(set(orders))]


def target_cubes(hand_size: int) -> int:
    """Easy mode's smaller hands go with two target cubes."""
    return 3 if hand_size == 6 else 2
