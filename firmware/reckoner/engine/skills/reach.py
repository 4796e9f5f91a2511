"""What four numbers or fewer can make: a search small enough to load beside both judges."""

from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from reckoner.engine.jobs import Job

# A fraction is filed under top * _SCALE // bottom. Two that shared a place could only cost a puzzle, not spoil one.
_SCALE = const(10_007)


def out_of_reach(numbers: list[int], allowed: str, targets: list[int]) -> "Job[list[int]]":
    """The targets that no working makes from some of the numbers. `allowed` is as in `Skill.without`."""
    everything = (1 << len(numbers)) - 1
    # For each set of places, as bits, the fractions that use all of it. The full set has only its joins.
    values: list[dict[int, tuple[int, int]]] = [{} for _ in range(everything + 1)]
    joins = [(1 << place, number) for place, number in enumerate(numbers)]
    for used, value in joins:
        values[used][value * _SCALE] = value, 1
        for place, number in enumerate(numbers if "&" in allowed and value < 100 else ()):
            if not used >> place & 1:
                joins.append((used | 1 << place, value * 10 + number))
    whole = "w" in allowed
    for signs in allowed.split():
        for used in range(1, everything + 1):
            made = values[used]
            for few in range(1, used):
                many = used ^ few
                if few & ~used or (len(values[few]), few) > (len(values[many]), many):
                    continue
                if used < everything:
                    for a, b in values[few].values():
                        for top, bottom in _steps(a, b, values[many].values(), signs, False):
                            if top and bottom and not (whole and top % bottom):
                                made[top * _SCALE // bottom] = top, bottom
                    if len(values[many]) > 2:
                        yield
                    continue
                # The last step is worked backwards from each target, which is far less work than every way forwards.
                for count, target in enumerate(targets):
                    for top, bottom in _steps(target, 1, values[few].values(), signs, True):
                        if bottom and top * _SCALE // bottom in values[many]:
                            made[target * _SCALE] = target, 1
                    if count & 1:
                        yield
            targets = [target for target in targets if target * _SCALE not in made]
            if not targets:
                return targets
        yield
    return targets


def _steps(a: int, b: int, others: "Collection[tuple[int, int]]", signs: str, back: bool) -> list[tuple[int, int]]:
    """What one sign makes of a/b and each other fraction, or going `back`, what makes a/b with it.

    `+` stands for − too. Then no step needs to go below zero, so only the size of a difference is kept.
    """
    found = []
    if "+" in signs:
        found += [(a * d + c * b, b * d) for c, d in others] + [(abs(a * d - c * b), b * d) for c, d in others]
    if "*/"[back] in signs:
        found += [(a * c, b * d) for c, d in others]
    if "/*"[back] in signs:
        found += [(a * d, b * c) for c, d in others]
    if "/" in signs:
        found += [(b * c, a * d) for c, d in others]
    return found
