"""Getting a game into play: dealing a new one, or reading one from its save."""

from reckoner.engine import limits
from reckoner.engine import settings as _settings  # noqa: F401  (a game reads its options with this)
from reckoner.ui import catalogue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from reckoner.engine.game import Game
    from reckoner.engine.jobs import Job
    from reckoner.engine.settings import Settings
    from reckoner.ui.app import App
    from reckoner.ui.modes import Mode
    from reckoner.ui.screen import Next, Screen


def start(
    app: "App",
    mode: "Mode",
    seats: list[int],
    who: "list[int] | None" = None,
    options: "Settings | None" = None,
    given: "Any" = (),
) -> "Job[Next]":
    """`who` has each person's id. Somebody who plays alone is otherwise the chosen player.

    `options` stand in for the settings, for this game only. `given` is as in `Game.start`.
    """
    yield  # so that the saves are read from a shallower stack than a key's
    if is_waiting(app, mode):
        return offer_waiting(app.screen, [mode], lambda: start(app, mode, seats, who, options, given), True)
    if mode.preset:
        app.limits.check(limits.OPTIONS)
    options = mode.preset or app.settings if options is None else options
    game = yield from deal(app, mode, options, seats, app.code if mode.dealt else None, given)
    who = who or [app.player] * (game.people == 1)
    if any(who):
        names = [app.name_of(each) for each in who]
        game.seat_players([each if name else 0 for each, name in zip(who, names)], names)
    if mode.dealt:
        app.code = None
    # With no row for Again, the main menu waits at the Journey.
    app.change_setting("last_mode", "" if game.level else mode.name)
    app.change_setting("last_seats", sum([1 << seat for seat in seats]))
    return app.enter(mode, game)


def deal(
    app: "App", mode: "Mode", options: "Settings", seats: list[int], code: "int | None", given: "Any" = ()
) -> "Job[Game]":
    yield from app.loader.load(mode.load)
    game = app.blank_game(mode)
    game.start(options, seats, app.rng.below(30_000) * 30_000 + app.rng.below(30_000), code, given)
    yield from game.ready()  # a new game needs no solver for that, and would otherwise wait for it
    return game


def fetch(app: "App", mode: "Mode", name: str) -> "Job[tuple[Mode, Game] | None]":
    """The game in the save of this name, unless it is damaged. `mode` is the one that it is expected to have."""
    yield from app.loader.load(mode.load)
    return app.saver.load(name, lambda saved: None if saved is None else restore(app, saved))


def restore(app: "App", saved: "Any") -> "tuple[Mode, Game]":
    mode = catalogue.mode_of(saved)
    game = app.blank_game(mode)
    game.restore(saved)
    return mode, game


def recover(app: "App", mode: "Mode") -> "Job[Next]":
    """The game that was in play when the power went waits behind the pause menu."""
    found = yield from fetch(app, mode, "game")
    if not found:
        return app.home()
    app.saver.resumed(found[1])
    app.enter(*found)
    return app.screen


def is_waiting(app: "App", mode: "Mode") -> bool:
    """Whether a mode has a game aside. A contest leaves such games as they are, and out of reach."""
    return app.limits.allows(limits.ASIDE) and app.saver.waiting(mode) is not None


def _import_aside() -> "Callable[[Screen, Sequence[Mode], Callable[[], Next], bool], Screen]":
    from reckoner.ui.front.aside import waiting_menu

    return waiting_menu


def offer_waiting(back: "Screen", modes: "Sequence[Mode]", fresh: "Callable[[], Next]", ending: bool) -> "Job[Next]":
    """A mode keeps one game, so the one that is aside is carried on or ended before another starts."""
    return (yield from back.app.loader.load(_import_aside))(back, modes, fresh, ending)
