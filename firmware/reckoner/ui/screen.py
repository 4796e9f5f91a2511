"""What a screen is. It is told of each event and answers with what comes next; drawing changes nothing."""

from reckoner import keys
from reckoner.engine import limits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, TypeAlias, TypeVar

    from reckoner.engine.game import Game
    from reckoner.engine.jobs import Job
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.tunes import Tune

    # None stays on this screen. While a job works out what comes next, clocks stand still and keys wait in line.
    # A handler or its job may raise Refusal, which is shown over the screen as it was.
    Next: TypeAlias = "Screen | Generator[None, None, Next] | None"
    G = TypeVar("G", bound=Game)


class Screen:
    live = False  # the game goes on while this is up: its clocks run, and its buzzers are open
    lamps = 0
    takes_menu = False  # MENU is an ordinary key here
    tune: "Tune | None" = None  # played when the game brings this screen up

    def __init__(self, app: "App", back: "Screen | None" = None) -> None:
        self.app = app
        self.back = back
        self.jobs: list[Job[Next]] = []  # background work, done by turns between keys while this screen is up

    def on_show(self) -> None:
        """It has come up, or come back."""

    def on_key(self, key: str) -> "Next":
        return self.back if key in (keys.DEL, keys.OK) else None

    def on_press(self, seat: int, behind_us: int) -> "Next":
        """A buzzer was pressed and won nothing. `behind_us` counts from the last win, or is -1."""
        return None

    def on_tick(self, elapsed_ms: int) -> "Next":
        return None

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def open(self, importer: "Callable[[], Callable[[Screen], Next]]") -> "Job[Next]":
        """Go on from here to a screen whose code may have to be loaded."""
        return (yield from self.app.loader.load(importer))(self)

    def if_help(self, offer: str) -> str:
        """The words for a key that gives help, or nothing where that is not allowed."""
        return offer if self.app.limits.allows(limits.HELP) else ""


class Activity:
    """The code that plays a mode: its game, and what picks the screen for each state of that game."""

    def __init__(self, game: "type[G]", screen: "Callable[[App, G], Screen]") -> None:
        self.game: type[Game] = game
        self.screen: Callable[[App, Any], Screen] = screen
