"""The map, which shows one land at a time, and the way from it into a level."""

from reckoner import keys
from reckoner.engine import limits
from reckoner.engine.journey.levels import LANDS, LAST_PUZZLES, LEVELS, game_of, land_of, levels_in, title_of
from reckoner.engine.journey.progress import STARS, Progress
from reckoner.ui import catalogue, tunes
from reckoner.ui.app import import_map, import_start
from reckoner.ui.canvas import RIGHT, WIDTH
from reckoner.ui.journey.art import FLAG, TINY, WALKER, paint, paint_box, treasures
from reckoner.ui.menus import Question
from reckoner.ui.moving import Moving, draw_spark
from reckoner.ui.saver import JOURNEY_SAVE
from reckoner.ui.screen import Screen
from reckoner.ui.text import SMALL
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from reckoner.engine.jobs import Job
    from reckoner.engine.journey.progress import Outcome
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next

_PIECE_BYTES = const(500)


def open_map(app: "App") -> "Job[Screen]":
    """Any stars that are waiting come first."""
    app.limits.check(limits.HELP)
    name = JOURNEY_SAVE % app.player
    progress = app.saver.load(name, Progress) or Progress({})
    outcome = progress.settle()
    app.loader.keep(import_map)
    if outcome or app.storage.problems:  # the end of a level adds to the newest copy, so that must be a good one
        app.saver.put(name, progress.snapshot())
    map = Map(app, progress, outcome.level if outcome else progress.place)
    return (yield from app.loader.load(_import_rewards))(map, outcome) if outcome else map


def _import_rewards() -> "Callable[[Map, Outcome], Screen]":
    from reckoner.ui.journey.rewards import Stars

    return Stars


def _import_more() -> "Callable[[Any], Screen]":
    from reckoner.ui.journey.more import more_menu

    return more_menu


def tip_for(app: "App", name: str) -> str:
    """What is read before a level. The words are in data/, so that they take no room meanwhile."""
    label = name.encode() + b": "
    with app.storage.open_table("tips.txt") as file:
        while piece := file.read(_PIECE_BYTES) + file.readline():  # a small heap may have no gap for the whole file
            if label in piece:
                return piece.split(label)[1].split(b"\n")[0].decode().strip()
    raise KeyError(name)


class Map(Moving):
    """The walker hops from the level `start` to the one that is next."""

    frames = 4

    def __init__(self, app: "App", progress: Progress, start: int) -> None:
        super().__init__(app)
        self.progress, self.level = progress, start
        self._land = -1
        self._walk_to(progress.place)
        self._picture = [picture for who, _, picture in app.people if who == app.player]

    def _walk_to(self, level: int) -> None:
        self._start, self.level = self.level, level
        self._mode = catalogue.mode_of({"mode": game_of(level)[0]})
        self.app.loader.preload(self._mode.load, import_start)
        if land_of(level) != self._land:
            self._land = land_of(level)
            self._treasure = self.progress.has_treasure(self._land) and treasures(self.app, [self._land])[0][1]

    def on_key(self, key: str) -> "Next":
        if key == keys.OK:
            return self._play()
        if key == keys.DEL:
            return self.app.home()
        if key == "*":
            return self.open(_import_more)
        if key in "+-()":
            # The brackets go a land at a time.
            onwards, least = key in "+)", 4 if key in "()" else 1
            path = range(self.level + 1, LEVELS + 1) if onwards else range(self.level - 1, 0, -1)
            levels = [level for level in path if self.progress.may_play(level)]
            far = [level for level in levels if abs(level - self.level) >= least] + levels[-1:]
            if far:
                self._walk_to(far[0])
                self.frame, self.age_ms = 1, 100
                self.app.tune = tunes.TICK
        return None

    def _play(self) -> "Next":
        app, level, mode = self.app, self.level, self._mode
        _, options, seats, _ = game_of(level)

        def begin() -> "Job[Next]":
            start = yield from app.loader.load(import_start)
            return start(app, mode, list(range(seats)), None, options, self.progress.given(level))

        if level <= LAST_PUZZLES:
            return begin()
        return Question(self, "Level %d: %s" % (level, mode.family.title), tip_for(app, "level %d" % level), begin)

    def draw(self, canvas: "Canvas") -> None:
        progress, land = self.progress, self._land
        levels = levels_in(land)
        stars = str(sum(progress.stars))
        canvas.header(title_of(self.level), stars)
        paint(canvas, TINY, 1, WIDTH - SMALL.width(stars) - 7, 2)
        for level in levels:
            x, y = _stone(level, levels)
            if level <= progress.reached or level == levels[-1]:
                paint_box(canvas, level, x - 7, y, 15, level == self.level, SMALL)
                for star in range(STARS):
                    paint(canvas, TINY, star < progress.stars[level - 1], x - 8 + 6 * star, y + 12)
            else:
                canvas.frame(x - 3, y + 3, 7, 5)
            if level == levels[-1]:
                paint(canvas, TINY, FLAG, x + 7, y - 5)
            else:
                to_x, to_y = _stone(level + 1, levels)
                for step in range(9, to_x - x - 8, 2):
                    canvas.fill(x + step, y + 5 + (to_y - y) * step // (to_x - x), 1, 1)
        if self._treasure:
            paint(canvas, self._treasure, 0, WIDTH - 16, 24)
        else:
            canvas.frame(WIDTH - 15, 27, 15, 13)
            canvas.text("?", WIDTH - 5, 30, RIGHT)
        if min([progress.stars[level - 1] for level in levels]) == STARS:
            draw_spark(canvas, WIDTH - 4, 18)
        self._draw_walker(canvas, levels)
        # The whole way: a dash for each land that has been reached, and a dot for the others.
        for each in range(LANDS):
            width = 9 if each <= land_of(progress.reached) or each == land else 1
            canvas.fill(each * 11 + 2 - width // 2 + 1, 52 - (each == land), width, 1 + 2 * (each == land))
        canvas.footer("[OK] %s [+][−] walk [×] more" % ("play" if self.level <= progress.reached else "jump"))

    def _draw_walker(self, canvas: "Canvas", levels: range) -> None:
        x, y = _stone(self.level, levels)
        left = self.frames - self.frame
        x -= (x - _stone(self._start, levels)[0]) * left // self.frames
        x, y = x - 4, max(11, y - 11 - left * self.frame)
        if self._picture:
            canvas.face(self._picture[0], x, y)
        else:
            paint(canvas, WALKER, 0, x, y)


def _stone(level: int, levels: range) -> tuple[int, int]:
    """The middle of the top of a level's stone. That of another land is just off the screen."""
    place = level - levels[0]
    return max(-8, min(WIDTH, 8 + place * 90 // (len(levels) - 1))), 24 + (place + 1) % 2 * 8
