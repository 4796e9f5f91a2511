"""The options of Proof that decide whether an equation stands."""

MAX_CARD = 100
GRID = 9
FULL_GRID = 12


class Rules:
    def __init__(self, roots: bool = True, max_answer: int = 0, min_cards: int = 3, zero_sweeps: bool = True) -> None:
        self.roots = roots
        self.max_answer = max_answer  # 0 for no top answer
        self.min_cards = min_cards
        self.zero_sweeps = zero_sweeps


def rules_of(options: dict[str, int]) -> Rules:
    return Rules(bool(options["roots"]), options["top_answer"], options["fewest_cards"], bool(options["zero_sweeps"]))
