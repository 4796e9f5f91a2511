"""What else the map leads to: the treasures, and practising one skill."""

from reckoner.engine import limits
from reckoner.engine.journey.levels import LANDS, LEVELS
from reckoner.engine.journey.progress import STARS
from reckoner.engine.settings import named
from reckoner.engine.skills.skills import SKILLS
from reckoner.ui import catalogue
from reckoner.ui.canvas import CENTRE
from reckoner.ui.front.starting import code_row
from reckoner.ui.journey.art import paint, treasures
from reckoner.ui.launch import start
from reckoner.ui.menus import Menu
from reckoner.ui.pause import open_help
from reckoner.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.journey.progress import Progress
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.journey.map import Map
    from reckoner.ui.menus import Row


class Shelf(Screen):
    def __init__(self, back: Screen, progress: "Progress") -> None:
        super().__init__(back.app, back)
        self._progress, self._treasures = progress, treasures(back.app, range(LANDS))

    def draw(self, canvas: "Canvas") -> None:
        canvas.header("Treasures", "%d of %d stars" % (sum(self._progress.stars), STARS * LEVELS))
        for land in range(LANDS):
            x, y = 3 + land % 6 * 21, 14 + land // 6 * 20
            if self._progress.has_treasure(land):
                paint(canvas, self._treasures[land][1], 0, x, y)
            else:
                canvas.text("?", x + 8, y + 5, CENTRE)
        canvas.footer("[DEL] back")


def more_menu(map: "Map") -> Screen:
    def rows(menu: Screen) -> "list[Row]":
        return [
            ("Treasures", "", lambda: Shelf(menu, map.progress)),
            ("Practise a skill", "", lambda: Menu(map.app, menu, "Practise", _practice_rows)),
            ("How to play", "", lambda: open_help(menu, catalogue.JOURNEY.name)),
        ]

    return Menu(map.app, map, "Journey", rows)


def _practice_rows(menu: Screen) -> "list[Row]":
    app = menu.app

    def change(name: str) -> None:
        app.limits.check(limits.OPTIONS)
        app.change_setting(name, named(name).following(app.settings[name]))

    def row(name: str, word: str) -> "Row":
        return named(name).label, word, lambda: change(name)

    return [
        ("Start", "", lambda: start(app, catalogue.JOURNEY.modes()[1], [0])),
        row("skill", SKILLS[app.settings["skill"] - 1].title),
        row("difficulty", str(app.settings["difficulty"])),
        code_row(app, menu),
    ]
