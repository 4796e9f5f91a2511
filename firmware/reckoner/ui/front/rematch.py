"""The winner's new rule: the same players play again at once, with one house rule changed for that game."""

from reckoner.engine.settings import SETTINGS
from reckoner.ui import catalogue
from reckoner.ui.launch import start
from reckoner.ui.menus import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.game import Game
    from reckoner.engine.settings import Setting
    from reckoner.ui.menus import Row
    from reckoner.ui.screen import Next, Screen


def new_rule(back: "Screen", game: "Game") -> "Screen":
    app = back.app
    mode = catalogue.mode_of({"mode": game.mode.name})

    def again(rule: "dict[str, int]") -> "Next":
        return start(app, mode, game.seats, game.who, dict(game.options, handicaps=game.handicaps, **rule))

    def value_row(setting: "Setting", value: int) -> "Row":
        return setting.word(value), "", lambda: again({setting.name: value})

    def rule_row(setting: "Setting") -> "Row":
        now = game.options[setting.name]
        rows = [value_row(setting, value) for value in setting.values if value != now]
        choose = rows[0][2] if len(rows) == 1 else lambda: Menu(app, menu, setting.label, lambda _: rows)
        return setting.label, "" if now == setting.default else setting.word(now), choose

    # Extra time is one player's handicap, and no rule for everybody.
    rules = [
        rule_row(setting)
        for setting in SETTINGS
        if setting.page.endswith("-house") and setting.scope in mode.scopes and setting.name != "extra_time"
    ]
    rules.append(("Same rules again", "", lambda: again({})))
    winners = [winner for winner in game.winners() if winner < game.people > 1]
    menu = Menu(
        app, back, "%s's new rule" % game.name(winners[0]) if len(winners) == 1 else "New rule", lambda _: rules
    )
    menu.room = 6
    return menu
