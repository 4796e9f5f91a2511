"""Every way to play. The menus, the records, Again and the results all follow from these records."""

from reckoner.shapes import Damaged, check
from reckoner.ui import modes
from reckoner.ui.app import import_map
from reckoner.ui.modes import Family, Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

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
    Mode("dandelion-solo", "Dandelion solo", "Solo", DANDELION, modes.import_dandelion, ("cubes", "deal")),
    Mode("dandelion-table", "Dandelion table", "Together", DANDELION, modes.import_paper, ("cubes", "deal", "paper"),
         fewest=2, seats=8),
    Mode("dandelion-cubes", "Real cubes", "With real cubes", DANDELION, modes.import_real_cubes, ("cubes", "paper"),
         seats=8, dealt=False),
    Mode("proof-table", "Proof table", "Table, with buzzers", PROOF, modes.import_race, _RACE,
         fewest=2, seats=6, buzzers=True, handicaps=_ALL),
    Mode("proof-robots", "Proof v robots", "Against robots", PROOF, modes.import_robots, _RACE + ("robots",),
         fewest=2, seats=4, robots=True),
    Mode("proof-solo", "Proof solo", "Beat the clock", PROOF, modes.import_sprint, ("cards", "grid", "sprint")),
    Mode("proof-puzzles", "Proof puzzles", "Puzzles", PROOF, modes.import_puzzles, ("cards", "puzzles")),
    Mode("proof-box", "Buzzer box", "Buzzer box", BOX, modes.import_box, _RACE,
         fewest=2, seats=6, buzzers=True, dealt=False, handicaps=_ALL),
    Mode("dandelion-race", "Dandelion race", "race, with buzzers", DANDELION, modes.import_targets, ("cubes", "deal"),
         fewest=2, seats=6, buzzers=True, handicaps=_ALL, key="*"),
    Mode("dandelion-pass", "Pass it round", "pass it round", DANDELION, modes.import_passing, ("cubes", "deal"),
         fewest=2, seats=8, handicaps=_ALL[1:], key="-"),
    Mode("dandelion-kids", "Kids' Dandelion", "Kids' game", DANDELION, modes.import_dandelion, ("cubes", "deal"),
         preset=DANDELION.kids),
    Mode("proof-kids", "Kids' Proof", "Kids' game", PROOF, modes.import_robots, _RACE + ("robots",),
         fewest=2, seats=2, robots=True, preset=dict(_KIDS, call_seconds=0, first_to=15, robot_level=3)),
    Mode("journey", "Journey", "Journey", JOURNEY, modes.import_level, ("skill",)),
    Mode("skill", "Skill practice", "Practise a skill", JOURNEY, modes.import_practice, ("skill",)),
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
