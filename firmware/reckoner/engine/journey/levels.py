"""The Journey's levels, which are numbered from 1 and grouped in *lands*.

The first level teaches the keys. Then each land has one skill, with a level for each difficulty, and the last land has
the full games. A land's last level is its *flag*.
"""

from reckoner.engine.skills.skills import DIFFICULTIES, SKILLS, named
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.settings import Settings

# Each land's skill, and how many puzzles its levels have, so that they take a middling player two to four minutes.
_LANDS = (
    ("adding", "9876"),
    ("times", "9965"),
    ("equations", "9865"),
    ("joining", "7865"),
    ("dividing", "6644"),
    ("brackets", "6544"),
    ("two-sided", "6544"),
    ("near", "6654"),
    ("roots", "7654"),
    ("hundreds", "5533"),
    ("fractions", "3333"),
)
KEY_PUZZLES = const(7)

# The full games: the mode, its options, how many play, and the score for a par where the game has none. That of
# the race is set so that only a win has three stars.
_GAMES: "tuple[tuple[str, Settings, int, int], ...]" = (
    ("dandelion-solo", {"cubes": 4, "deal": 2, "rounds": 3}, 1, 0),
    ("proof-solo", {"solo_minutes": 3}, 1, 21),
    ("dandelion-solo", {"cubes": 5, "deal": 2, "rounds": 3, "target_seconds": 45}, 1, 0),
    ("proof-robots", {"robot_level": 2, "first_to": 25, "proof_seconds": 15}, 2, 29),
    ("dandelion-solo", {"deal": 2, "rounds": 1, "target_seconds": 30}, 1, 0),
)

LANDS = len(_LANDS) + 1
LAST_PUZZLES = 1 + len(_LANDS) * DIFFICULTIES  # the last level that is a set of puzzles
LEVELS = LAST_PUZZLES + len(_GAMES)


def land_of(level: int) -> int:
    return min(max(0, level - 2) // DIFFICULTIES, LANDS - 1)


def levels_in(land: int) -> range:
    first = 2 + land * DIFFICULTIES
    return range(first - (not land), LEVELS + 1 if land == LANDS - 1 else first + DIFFICULTIES)


def flag_of(level: int) -> int:
    return levels_in(land_of(level))[-1]


def title_of(level: int) -> str:
    if level > LAST_PUZZLES:
        return "The real games"
    return SKILLS[kind_of(level)[0] - 1].title if level > 1 else "First steps"


def kind_of(level: int) -> tuple[int, int]:
    """The number of the skill, and the difficulty, of a level of puzzles."""
    skill = named(_LANDS[land_of(level)][0])
    assert skill
    return SKILLS.index(skill) + 1, max(0, level - 2) % DIFFICULTIES + 1


def puzzles_in(level: int) -> int:
    return int(_LANDS[land_of(level)][1][kind_of(level)[1] - 1]) if level > 1 else KEY_PUZZLES


def game_of(level: int) -> "tuple[str, Settings, int, int]":
    """As in _GAMES, for any level."""
    if level > LAST_PUZZLES:
        return _GAMES[level - LAST_PUZZLES - 1]
    skill, difficulty = kind_of(level)
    return "journey", {"skill": skill, "difficulty": difficulty}, 1, 0
