"""The Records menu: personal bests and statistics for each mode."""

from reckoner.engine.game import options_text
from reckoner.engine.records import UNKNOWN, Records
from reckoner.engine.settings import changes, named
from reckoner.ui import catalogue
from reckoner.ui.canvas import BODY, LINE, RIGHT, WIDTH
from reckoner.ui.menus import Menu
from reckoner.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.records import Totals
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.menus import Row
    from reckoner.ui.modes import Mode


def records_menu(back: Screen) -> Screen:
    records = back.app.saver.load("records", Records) or Records({})
    who, changed = back.app.player, changes(back.app.settings)
    scopes = {name: named(name).scope for name in changed}
    bests: dict[Mode, int] = {}

    def best(mode: "Mode") -> int:
        chosen = {name: changed[name] for name in changed if scopes[name] in mode.scopes}
        return records.summary(mode.name, None if mode.preset else options_text(chosen), who).best

    def row(mode: "Mode", in_view: bool) -> "Row":
        if in_view and mode not in bests:  # all of them at once would keep the player waiting
            bests[mode] = best(mode) or records.summary(mode.name, UNKNOWN, who).best
        return (
            mode.title,
            str(bests[mode]) if bests.get(mode) else "-",
            lambda: Statistics(menu, mode, records.summary(mode.name, None, who), best(mode)),
        )

    def rows(_: Screen) -> "list[Row]":
        modes = [mode for mode in catalogue.MODES if not mode.family.load]  # the Journey has its stars instead
        return [row(mode, abs(index - menu.chosen) < menu.room) for index, mode in enumerate(modes)]

    menu = Menu(back.app, back, "Best scores", rows)
    menu.remark = back.app.name_of(who)
    return menu


class Statistics(Screen):
    """`best` is the best under the present options."""

    def __init__(self, back: Screen, mode: "Mode", totals: "Totals", best: int) -> None:
        super().__init__(back.app, back)
        self._mode, self._totals, self._best = mode, totals, best

    def draw(self, canvas: "Canvas") -> None:
        totals = self._totals
        canvas.header(self._mode.title)
        rows = [("Games", str(totals.games))]
        if totals.games:
            rows.append(("Best, these options", str(self._best or "-")))
            rows.append(("Best, any options", str(totals.best or "-")))
            rows.append(("Average", str((totals.score + totals.games // 2) // totals.games)))
        if totals.par:
            rows.append(("Share of par", "%d%%" % (totals.score * 100 // totals.par)))
        if self._mode.robots:
            rows.append(("Wins", str(totals.wins)))
        for line, (label, value) in enumerate(rows):
            canvas.text(label, 0, BODY + line * LINE)
            canvas.text(value, WIDTH, BODY + line * LINE, RIGHT)
        canvas.footer("[DEL] back")
