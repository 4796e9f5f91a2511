"""What a way to play is, and the importer of each one's code.

A game in play keeps these in the heap, so their records, whose words it can do without, are in catalogue.py.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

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
        from reckoner.ui.catalogue import MODES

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


def import_dandelion() -> "Activity":
    from reckoner.ui.dandelion.solo import ACTIVITY

    return ACTIVITY


def import_paper() -> "Activity":
    from reckoner.ui.dandelion.table import ACTIVITY

    return ACTIVITY


def import_real_cubes() -> "Activity":
    from reckoner.ui.dandelion.real_cubes import ACTIVITY

    return ACTIVITY


def import_targets() -> "Activity":
    from reckoner.ui.dandelion.race import ACTIVITY

    return ACTIVITY


def import_passing() -> "Activity":
    from reckoner.ui.dandelion.passing import ACTIVITY

    return ACTIVITY


def import_race() -> "Activity":
    from reckoner.ui.proof.race import ACTIVITY

    return ACTIVITY


def import_robots() -> "Activity":
    from reckoner.ui.proof.robots import ACTIVITY

    return ACTIVITY


def import_sprint() -> "Activity":
    from reckoner.ui.proof.sprint import ACTIVITY

    return ACTIVITY


def import_puzzles() -> "Activity":
    from reckoner.ui.proof.puzzles import ACTIVITY

    return ACTIVITY


def import_box() -> "Activity":
    from reckoner.ui.proof.box import ACTIVITY

    return ACTIVITY


def import_level() -> "Activity":
    from reckoner.ui.journey import play, rewards  # noqa: F401

    return play.ACTIVITY


def import_practice() -> "Activity":
    from reckoner.ui.journey.play import PRACTICE

    return PRACTICE
