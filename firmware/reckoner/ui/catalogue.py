"""Every way to play. The menus, the records, Again and the results all follow from these records."""

from reckoner.shapes import Damaged, check
from reckoner.ui.app import import_map

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from reckoner.engine.jobs import Job
    from reckoner.ui.app import App
    from reckoner.ui.screen import Activity, Next


class Family:
    """A row of the main menu, whose modes are loaded together.

    `name` finds its help. `page` is its page of options, and `kids` the settings that make a game for young children.
    One that opens on a screen of its own, and not a menu, has a `load` that imports what makes that screen.
    """

    def __init__(
        self,
        name: str,
        title: str,
        page: str,
        kids: "dict[str, int] | None" = None,
        load: "Callable[[], Callable[[App], Job[Next]]] | None" = None,
    ) -> None:
        self.load = load
        self.name, self.title, self.page, self.kids = name, title, page, kids or {}

    def modes(self) -> "list[Mode]":
        return [mode for mode in MODES if mode.family is self]


class Mode:
    """`name` is what saves call it, `title` what results call it, and `label` its row in the family's menu.

    `load` imports its code. `scopes` are those of the settings that are its options. It has `fewest` to `seats`
    players: people who join by `buzzers` or are counted, or one person and `robots`. A game code deals it if `dealt`.
    `handicaps` are the kinds that its players can have, as engine/game.py numbers them. A `preset` stands in for the
    settings. A mode with a `key` has no row, but is offered by that key where the family's players are counted.
    """

    def __init__(
        self,
        name: str,
        title: str,
        label: str,
        family: Family,
        load: "Callable[[], Activity]",
        scopes: tuple[str, ...],
        fewest: int = 1,
        seats: int = 1,
        buzzers: bool = False,
        robots: bool = False,
        dealt: bool = True,
        handicaps: tuple[int, ...] = (),
        preset: "dict[str, int] | None" = None,
        key: str = "",
    ) -> None:
        self.name, self.title, self.label, self.family, self.load = name, title, label, family, load
        self.scopes, self.fewest, self.seats = scopes, fewest, seats
        self.buzzers, self.robots, self.dealt = buzzers, robots, dealt
        self.handicaps, self.preset, self.key = handicaps, preset, key

    def seats_fit(self, seats: list[int]) -> bool:
        return len(seats) >= self.fewest and seats[-1] < self.seats and seats == sorted(set(seats))


def _dandelion() -> "Activity":
    from reckoner.ui.dandelion.solo import ACTIVITY

    return ACTIVITY


def _paper() -> "Activity":
    from reckoner.ui.dandelion.table import ACTIVITY

    return ACTIVITY


def _real_cubes() -> "Activity":
    from reckoner.ui.dandelion.real_cubes import ACTIVITY

    return ACTIVITY


def _targets() -> "Activity":
    from reckoner.ui.dandelion.race import ACTIVITY

    return ACTIVITY


def _passing() -> "Activity":
    from reckoner.ui.dandelion.passing import ACTIVITY

    return ACTIVITY


def _race() -> "Activity":
    from reckoner.ui.proof.race import ACTIVITY

    return ACTIVITY


def _robots() -> "Activity":
    from reckoner.ui.proof.robots import ACTIVITY

    return ACTIVITY


def _sprint() -> "Activity":
    from reckoner.ui.proof.sprint import ACTIVITY

    return ACTIVITY


def _puzzles() -> "Activity":
    from reckoner.ui.proof.puzzles import ACTIVITY

    return ACTIVITY


def _box() -> "Activity":
    from reckoner.ui.proof.box import ACTIVITY

    return ACTIVITY


def _level() -> "Activity":
    from reckoner.ui.journey import play, rewards  # noqa: F401

    return play.ACTIVITY


def _practice() -> "Activity":
    from reckoner.ui.journey.play import PRACTICE

    return PRACTICE


_KIDS = {"cards": 12, "roots": 0, "top_answer": 30, "call_seconds": 20, "proof_seconds": 90}
DANDELION = Family("dandelion", "Dandelion", "dandelion", {"cubes": 4, "target_seconds": 120, "deal": 1, "rounds": 3})
PROOF = Family("proof", "Proof", page="proof", kids=_KIDS)
BOX = Family("box", "Buzzer box", page="proof", kids=_KIDS)
JOURNEY = Family("journey", "Journey", page="", load=import_map)
FAMILIES = [DANDELION, PROOF, BOX, JOURNEY]

_RACE = ("cards", "grid", "buzzers")
_ALL = (0, 1, 2)

# fmt: off
MODES = [
    Mode("dandelion-solo", "Dandelion solo", "Solo", DANDELION, _dandelion, ("cubes", "deal")),
    Mode("dandelion-table", "Dandelion table", "Together", DANDELION, _paper, ("cubes", "deal", "paper"),
         fewest=2, seats=8),
    Mode("dandelion-cubes", "Real cubes", "With real cubes", DANDELION, _real_cubes, ("cubes", "paper"),
         seats=8, dealt=False),
    Mode("proof-table", "Proof table", "Table, with buzzers", PROOF, _race, _RACE,
         fewest=2, seats=6, buzzers=True, handicaps=_ALL),
    Mode("proof-robots", "Proof v robots", "Against robots", PROOF, _robots, _RACE + ("robots",),
         fewest=2, seats=4, robots=True),
    Mode("proof-solo", "Proof solo", "Beat the clock", PROOF, _sprint, ("cards", "grid", "sprint")),
    Mode("proof-puzzles", "Proof puzzles", "Puzzles", PROOF, _puzzles, ("cards", "puzzles")),
    Mode("proof-box", "Buzzer box", "Buzzer box", BOX, _box, _RACE,
         fewest=2, seats=6, buzzers=True, dealt=False, handicaps=_ALL),
    Mode("dandelion-race", "Dandelion race", "race, with buzzers", DANDELION, _targets, ("cubes", "deal"),
         fewest=2, seats=6, buzzers=True, handicaps=_ALL, key="*"),
    Mode("dandelion-pass", "Pass it round", "pass it round", DANDELION, _passing, ("cubes", "deal"),
         fewest=2, seats=8, handicaps=_ALL[1:], key="-"),
    Mode("dandelion-kids", "Kids' Dandelion", "Kids' game", DANDELION, _dandelion, ("cubes", "deal"),
         preset=DANDELION.kids),
    Mode("proof-kids", "Kids' Proof", "Kids' game", PROOF, _robots, _RACE + ("robots",),
         fewest=2, seats=2, robots=True, preset=dict(_KIDS, call_seconds=0, first_to=15, robot_level=3)),
    Mode("journey", "Journey", "Journey", JOURNEY, _level, ("skill",)),
    Mode("skill", "Skill practice", "Practise a skill", JOURNEY, _practice, ("skill",)),
]
# fmt: on


def named(name: object) -> "Mode | None":
    for mode in MODES:
        if mode.name == name:
            return mode
    return None


def mode_of(saved: "Any") -> Mode:
    """The mode of a saved game."""
    mode = named(check(saved, {}).get("mode"))
    if not mode:
        raise Damaged
    return mode
