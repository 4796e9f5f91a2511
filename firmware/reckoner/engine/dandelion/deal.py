"""Deal a round from a game code. Changing anything here changes what every printed game code deals."""

from reckoner.engine.dandelion.rules import STANDARD, Rules, check_deal, target_cubes, targets
from reckoner.engine.rng import Rng
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.dandelion.solver import Solver
    from reckoner.engine.jobs import Job

LEVELS = ("Any", "Easy", "Medium", "Hard")
_ASCII_ZERO = const(48)
_EASY = const(1)
_HARD = const(3)
_THROWS_PER_LEEWAY = const(60)


def deal(
    code: int, round_index: int, hand_size: int, level: int, solver: "Solver", rules: Rules = STANDARD
) -> "Job[tuple[str, str]]":
    """The digits of a round's target cubes and of its hand.

    Above level 0 every target can be hit under the rules in whole steps, and none by a mere join. The hardest of them
    needs every cube on Hard, all but one on Medium, and leaves at least two over on Easy. House rules can make such
    deals rare, so under them the hardest target gets a cube more of leeway every so many throws.
    """
    check_deal(hand_size, level, rules)
    rng = Rng(code, round_index)
    aim = hand_size - _HARD + level
    house_rules = rules.restricts
    throws = 0
    while True:
        target_digits = _throw(rng, target_cubes(hand_size))
        cubes = _throw(rng, hand_size)
        if not level:
            break
        throws += house_rules
        # Targets such as 11, 10 and 500 are so easily hit that they can crowd out the others.
        trivial = max(target_digits) <= 1 or target_digits.count(0) > 1
        if (trivial and rules.restricts) or all(cubes.count(d) >= target_digits.count(d) for d in target_digits):
            continue
        leeway = hand_size if rules.all_cubes else throws // _THROWS_PER_LEEWAY
        most = min(max(aim + leeway, 2 + rules.restricts), hand_size)
        hardest = yield from _hardest(solver, cubes, target_digits, most, rules)
        if hardest and (level == _EASY or hardest >= aim - leeway):
            if most > 2 or not trivial:
                break
            # Two cubes can hit few other targets, so this deal gives way to sums of up to three, such as 47+5.
            rules = Rules(without="*")
    return _written(target_digits), _written(cubes)


def _throw(rng: Rng, cubes: int) -> list[int]:
    """Numbers, since most throws are turned down and MicroPython is slow to make a string."""
    return [rng.below(10) for _ in range(cubes)]


def _written(digits: list[int]) -> str:
    return "%d" * len(digits) % tuple(digits)


def _hardest(solver: "Solver", cubes: list[int], target_digits: list[int], most: int, rules: Rules) -> "Job[int]":
    """The cubes that the hardest target needs, or 0 if one cannot be hit with `most`. None is a mere join."""
    cubes = sorted(cubes)
    largest = 0  # the likeliest to fail, so the others are seldom listed
    for digit in sorted(target_digits, reverse=True):
        largest = 10 * largest + digit
    if most == 2 and largest > max(cubes[-1] * cubes[-2], cubes[-1] + cubes[-2]):
        return 0  # as most of a child's throws do. They are many, and each search takes a few milliseconds.
    yield
    digits = bytes([_ASCII_ZERO + cube for cube in cubes])
    hardest = yield from solver.search.cubes_needed(digits, largest, most, rules)
    for target in reversed(targets(_written(target_digits))[:-1]) if hardest else ():
        yield
        needed = yield from solver.search.cubes_needed(digits, int(target), most, rules)
        if not needed:
            return 0
        hardest = max(hardest, needed)
    return hardest
