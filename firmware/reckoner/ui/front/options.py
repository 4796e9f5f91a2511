"""The menus of options and settings, which are made from the table of settings."""

from reckoner import keys
from reckoner.engine import limits, settings
from reckoner.ui import clock, tunes
from reckoner.ui.menus import Menu
from reckoner.ui.screen import Screen
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.menus import Row
    from reckoner.ui.modes import Family, Mode
    from reckoner.ui.screen import Next

_TRIAL_MS = const(10_000)
_KEEP = "9"  # no key that leads here, so that it is never pressed blind


def settings_menu(back: Screen, more: "Sequence[Row]" = ()) -> Screen:
    return Menu(back.app, back, "Settings", lambda menu: option_rows(menu, "device") + list(more))


def options_menu(back: Screen, family: "Family") -> Screen:
    house = family.page + "-house"

    def rows(menu: Screen) -> "list[Row]":
        found = option_rows(menu, family.page)
        if any(setting.page == house for setting in settings.SETTINGS):
            found.append(("House rules", "▶", lambda: Menu(back.app, menu, "House rules", house_rows)))
        kids = kids_rows(back.app, family)
        # A row has one digit, and those that the manual has given never change.
        return kids + found if family.page == "proof" else found + kids

    def house_rows(menu: Screen) -> "list[Row]":
        return option_rows(menu, house)

    return Menu(back.app, back, family.title + " options", rows)


def option_rows(menu: Screen, page: str) -> "list[Row]":
    """A row for each setting of one page. Choosing it moves on to its next value."""
    return [_option_row(menu, setting) for setting in settings.SETTINGS if setting.page == page]


def _option_row(menu: Screen, setting: settings.Setting) -> "Row":
    app = menu.app

    def change() -> "Next":
        if setting.scope:
            app.limits.check(limits.OPTIONS)
        app.tune = tunes.TICK
        if setting.name == "panel":
            return Trial(menu, setting)
        app.change_setting(setting.name, setting.following(app.settings[setting.name]))
        return None

    return setting.label, setting.word(app.settings[setting.name]), change


def kids_rows(app: "App", family: "Family") -> "list[Row]":
    def switch() -> None:
        app.limits.check(limits.OPTIONS)
        values = settings.accept({}) if settings.all_changed(app.settings, family.kids) else family.kids
        for name in family.kids:
            app.change_setting(name, values[name])

    return (
        [("Kids' rules", "On" if settings.all_changed(app.settings, family.kids) else "Off", switch)]
        if family.kids
        else []
    )


def robots_menu(back: Screen, mode: "Mode", go: "Callable[[], Next]") -> Screen:
    def rows(menu: Screen) -> "list[Row]":
        return [("Start", "", go)] + option_rows(menu, "robots") + kids_rows(back.app, mode.family)

    return Menu(back.app, back, mode.label, rows)


class Trial(Screen):
    """The wrong type of panel can leave the screen dark, so a change goes back unless it is seen and kept."""

    takes_menu = True

    def __init__(self, back: Screen, setting: settings.Setting) -> None:
        super().__init__(back.app, back)
        self._setting = setting
        self._before = self._value = back.app.settings[setting.name]
        self._try_next()

    def _try_next(self) -> None:
        self._value = self._setting.following(self._value)
        self._left_ms = _TRIAL_MS
        self.app.change_setting(self._setting.name, self._value, keep=False)

    def _leave(self, keep: bool) -> "Next":
        if keep:
            self.app.keep_setting(self._setting.name)
        else:
            self.app.change_setting(self._setting.name, self._before, keep=False)
        return self.back

    def on_key(self, key: str) -> "Next":
        if key in (_KEEP, keys.DEL, keys.MENU):
            return self._leave(key == _KEEP)
        self._try_next()
        return None

    def on_tick(self, elapsed_ms: int) -> "Next":
        self._left_ms -= elapsed_ms
        self.app.redraw()
        return None if self._left_ms > 0 else self._leave(False)

    def draw(self, canvas: "Canvas") -> None:
        canvas.header(self._setting.label, self._setting.word(self._value))
        canvas.centre("Does this look right?", 20)
        canvas.centre("It goes back in %d s" % clock.seconds(self._left_ms), 34)
        canvas.footer("[" + _KEEP + "] keep [OK] next [DEL] back")
