"""A skill's puzzles. Each is built from a model answer, and kept only if a search finds no way round the skill.

Changing anything here changes what every printed game code deals.
"""

from reckoner.engine.expression import parse
from reckoner.engine.rng import Rng
from reckoner.engine.skills.reach import out_of_reach
from reckoner.engine.skills.skills import BOTH_SIDES, NEAR, ROOT, SKILLS
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job
    from reckoner.engine.skills.skills import Skill

_DISTINCT = const(8)  # so many puzzles in a row all have different numbers
_TRIES = (0, 1, 2, 4, 12)  # how many orders of so many thrown cubes are tried, which share one search


class Puzzle:
    """`numbers` are the cubes or cards, and `answer` is a model working or equation, in symbols.

    A Proof puzzle's `target` is 0. `distance` is how far the best working is from the target: 0 but for a near miss.
    """

    def __init__(self, skill: "Skill", numbers: list[int], answer: str, target: int = 0, distance: int = 0) -> None:
        self.skill, self.numbers, self.answer, self.target, self.distance = skill, numbers, answer, target, distance
        self.hand = ("%d" * len(numbers)) % tuple(numbers)  # the cubes, as Dandelion's judge takes them


def puzzle(skill: "Skill", difficulty: int, code: int, index: int) -> "Job[Puzzle]":
    """Puzzle number `index`, from 0, of a game code. `difficulty` is from 1 to DIFFICULTIES."""
    recipe = skill.recipes.split(";")[difficulty - 1].split()
    count, largest, least, most = [int(word) for word in recipe[:4]]
    rng = Rng(code, (index * 64 + SKILLS.index(skill)) * 8 + difficulty)
    make = _cubes if skill.game == "dandelion" else _cards
    throws = 0
    while True:
        throws += 1
        if not throws & 1:  # most throws are dropped at once
            yield
        pattern = recipe[4 + rng.below(len(recipe) - 4)]
        made = yield from make(skill, rng, count, largest, range(least, most + 1), pattern, (code + index) % _DISTINCT)
        if made:
            rng.shuffle(made.numbers)
            return made


def _cubes(
    skill: "Skill", rng: Rng, count: int, largest: int, span: range, pattern: str, share: int
) -> "Job[Puzzle | None]":
    """Throw a hand, and try it in some orders."""
    fixed = [int(symbol) for symbol in pattern if symbol.isdigit()]
    thrown = [1 + rng.below(largest) for _ in range(count - len(fixed))]
    hand = thrown + fixed
    if _share(hand) != share:
        return None
    step = (-3, -2, -1, 1, 2, 3)[rng.below(6)] if skill.goal == NEAR else 0
    one_sign = len(pattern) == 3
    targets, answers = [], []
    for tried in range(_TRIES[len(thrown)]):
        if tried & 1:
            yield
        rng.shuffle(thrown)
        answer = _filled(pattern, thrown)
        value = _value(answer, "w" in skill.without)
        if value not in span or value + step in targets or _copied(hand, value) or _copied(hand, value + 2 * step):
            continue
        if one_sign or not _one_step(hand, value):
            targets.append(value + step)
            answers.append(answer)
    # Nothing may come nearer to a near miss's target than its model answer does.
    nearer = range(1 - abs(step), abs(step)) if step else (0,)
    barred = [target + off for target in targets for off in nearer]
    safe = barred and (yield from out_of_reach(hand, skill.without, barred))
    for target, answer in zip(targets, answers):
        if all(target + off in safe for off in nearer):
            return Puzzle(skill, hand, answer, target, abs(step))
    return None


def _cards(
    skill: "Skill", rng: Rng, count: int, largest: int, span: range, pattern: str, share: int
) -> "Job[Puzzle | None]":
    """Make an equation, and add cards to hide it. No card is 0 or 1 or repeats, so nothing can be copied across."""
    working = pattern.split(":")[0]
    drawn = [2 + rng.below(largest - 1) for _ in range(3)]
    value = _value(_filled(working, drawn), False)
    if value not in span:
        return None
    answer = _filled(pattern[len(working) + 1 :] or working + "=z", drawn).replace("z", str(value))
    cards = [int(token) for side in answer.split("=") for token in parse(side) if token.isdigit()]
    while len(cards) < count:
        card = 2 + rng.below(max(largest, value))
        if card not in cards and card <= span[-1]:
            cards.append(card)
    if _share(cards) != share or len(set(cards)) < count:
        return None
    # An equation can be turned round to leave any one of its cards alone on a side.
    for place, card in enumerate(cards[:-2]):
        rest = cards[place + 1 :]
        if skill.goal == BOTH_SIDES and _one_step(rest, card):
            return None
        if skill.goal == ROOT and not (yield from out_of_reach(rest, skill.without, [card])):
            return None
    return Puzzle(skill, cards, answer)


def _share(numbers: list[int]) -> int:
    """All sets of numbers are shared out evenly, and each puzzle in a row draws from the next share."""
    return sum([number * number * number for number in numbers]) % 37 % _DISTINCT


def _filled(pattern: str, numbers: list[int]) -> str:
    parts = []
    for symbol in pattern:
        place = "abcdAB".find(symbol)
        parts.append(symbol if place < 0 else str(numbers[place & 3] ** (1 + place // 4)))
    return "".join(parts)


def _value(working: str, fractions: bool) -> int:
    """What a working makes, or 0 if it would be a poor model: a step is idle, below zero or a needless fraction."""
    stack: list[tuple[int, int]] = []
    for token in parse(working):
        if token.isdigit():
            top, bottom = int(token), 1
        elif token == "r":
            square = stack.pop()[0]
            top = [root * root for root in range(11)].index(square)
        else:
            (c, d), (a, b) = stack.pop(), stack.pop()
            if token in "+-":
                top, bottom = a * d + (c * b if token == "+" else -c * b), b * d
            elif c == d or (a == b and token == "*"):
                return 0
            else:
                top, bottom = (a * c, b * d) if token == "*" else (a * d, b * c)
            if top <= 0 or (top % bottom and not fractions):
                return 0
        stack.append((top, bottom))
    return 0 if top % bottom else top // bottom


def _copied(hand: list[int], value: int) -> bool:
    digits = str(value)
    return all(hand.count(int(digit)) >= digits.count(digit) for digit in digits)


def _one_step(numbers: list[int], value: int) -> bool:
    """Whether one sign between two of the numbers makes the value."""
    for place, a in enumerate(numbers):
        for b in numbers[:place]:
            if value in (a + b, abs(a - b), a * b) or value * a == b or value * b == a:
                return True
    return False
