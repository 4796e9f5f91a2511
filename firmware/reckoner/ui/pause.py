"""The menu that the MENU key opens over any screen."""

from reckoner.ui import tunes
from reckoner.ui.menus import Menu, Question, confirm
from reckoner.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from reckoner.engine.jobs import Job
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.ending import Final
    from reckoner.ui.menus import Row
    from reckoner.ui.modes import Mode
    from reckoner.ui.screen import Next


def charge(app: "App") -> str:
    return "USB" if app.percent is None else "Battery %d%%" % app.percent


def _import_help() -> "Callable[[Screen, str], Screen]":
    from reckoner.ui.front.help import how_to_play

    return how_to_play


def import_settings() -> "Callable[..., Screen]":
    from reckoner.ui.front.options import settings_menu

    return settings_menu


def import_ending() -> "type[Final]":
    from reckoner.ui.ending import Final

    return Final


def open_help(back: Screen, topic: str) -> "Job[Next]":
    return (yield from back.app.loader.load(_import_help))(back, topic)


class Pause(Menu):
    """It hides the screen under it. After power-on there is none yet. `mode` and `code` are those of any game."""

    room = 6

    def __init__(self, app: "App", under: "Screen | None", mode: "Mode | None" = None, code: object = 0) -> None:
        running = app.limits.contest and app.game and app.game.whole_ms
        super().__init__(app, under, "Clock running" if running else "Paused" if mode else "Menu", self._choices)
        self._mode = mode
        self._code = "code %06d" % code if mode and mode.dealt and isinstance(code, int) else ""

    def note(self) -> str:
        return charge(self.app)

    def resume(self) -> "Next":
        if self._mode:
            self.app.keep_game()
        return self.back or self.app.play()

    def _choices(self, menu: "Screen") -> "list[Row]":
        return [
            ("Carry on", self._code, self.resume),
            ("Sound", "On" if self.app.settings["volume"] else "Off", self._mute),
            ("Help", "", lambda: open_help(self, self._mode.family.name if self._mode else "keys")),
            ("Settings", "", self._settings),
        ] + (
            [("End the game", "", self._ask_to_end), ("Main menu", "game waits", self._ask_to_leave)]
            if self._mode
            else [("Main menu", "", self.app.home)]
        )

    def _settings(self) -> "Next":
        self.app.make_room(import_settings)
        return self.open(import_settings)

    def _mute(self) -> None:
        app = self.app
        volume = app.settings["volume"]
        if volume:
            app.change_setting("unmuted_volume", volume)
        app.change_setting("volume", 0 if volume else app.settings["unmuted_volume"])
        app.tune = tunes.TICK

    def _ask_to_leave(self) -> Screen:
        self.app.saver.copy_aside()
        self.app.make_room(self.app.main_menu())
        return Question(self, "Put the game aside?", "You can carry on with it later.", self._leave)

    def _leave(self) -> "Next":
        self.app.saver.put_aside()
        return self.app.home()

    def _ask_to_end(self) -> Screen:
        game = self.app.game
        assert game
        self.app.make_room(import_ending)
        text = "These will be the final scores." if game.played_out else "It is not finished, so nobody will win."
        return confirm(self, "End the game?", text, game.stop)


def draw_flat_battery(canvas: "Canvas") -> None:
    canvas.clear()
    canvas.centre("The battery is empty", 14)
    canvas.centre("Everything is saved.", 30)
    canvas.centre("Switch off and fit new cells.", 40)
