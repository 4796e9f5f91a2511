"""Carrying on with a game that was put aside, or ending it to make way for another."""

from reckoner.engine.expression import Refusal
from reckoner.ui.launch import fetch
from reckoner.ui.menus import Menu, Question
from reckoner.ui.saver import aside_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from reckoner.engine.jobs import Job
    from reckoner.ui.menus import Row
    from reckoner.ui.modes import Mode
    from reckoner.ui.screen import Next, Screen


def waiting_menu(back: "Screen", modes: "Sequence[Mode]", fresh: "Callable[[], Next]", ending: bool) -> "Screen":
    """Offer the games that these modes have aside. With `ending`, the first must end before `fresh` is called."""
    app = back.app

    def carry_on(mode: "Mode") -> "Job[Next]":
        found = yield from fetch(app, mode, aside_name(mode))
        if not found:
            raise Refusal("That game won't open")
        app.saver.resumed(found[1])
        return app.enter(*found)

    def end() -> "Job[Next]":
        found = yield from fetch(app, modes[0], aside_name(modes[0]))
        if found:
            game = found[1]
            game.stop()
            yield from game.ready()
            app.saver.note_level(game)
            yield from app.record(game)
        app.saver.put(aside_name(modes[0]), None)  # saves are written in order, so its result is kept first
        return fresh()

    def ask() -> "Screen":
        return Question(menu, "End the old game?", "The game that was put aside will end here.", end)

    def row(mode: "Mode") -> "Row":
        return "Carry on", mode.title, lambda: carry_on(mode)

    app.loader.preload(modes[0].load)
    rows = [row(mode) for mode in modes] + [("New game", "", ask if ending else fresh)]
    menu = Menu(app, back, "A game is waiting", lambda _: rows)
    return menu
