"""What a round has whether it is played alone or at a table: the clock, and typing and scoring workings."""

from reckoner.engine.dandelion.rules import EXACT, NEAR, ROUNDS
from reckoner.engine.expression import each, pretty
from reckoner.engine.game import FEWEST
from reckoner.ui import clock, tunes
from reckoner.ui.canvas import CENTRE, RIGHT, WIDTH
from reckoner.ui.editor import Editor
from reckoner.ui.menus import confirm
from reckoner.ui.text import BIG, SMALL
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.dandelion.game import Dandelion
    from reckoner.engine.jobs import Job
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next, Screen

_HAND_ROW = const(32)


def round_name(game: "Dandelion") -> str:
    return "%d %s, %s" % ((game.round + 1,) + ROUNDS[game.round])


def player_title(game: "Dandelion") -> str:
    fewest = min(game.handicap(game.player, FEWEST), len(game.cubes))
    return game.name(game.player) + (", %d+ cubes" % fewest if fewest else "")


def draw_clock(canvas: "Canvas", game: "Dandelion", title: str = "") -> None:
    whole_ms = game.whole_ms
    canvas.header(title or round_name(game), clock.face(game.left_ms) if whole_ms else "", not whole_ms)
    if whole_ms:
        canvas.bar(0, 9, WIDTH, game.left_ms, whole_ms)


def ask_to_retype(back: "Screen", game: "Dandelion") -> "Next":
    """Real cubes can be typed wrongly."""
    if game.mode.dealt:
        return None
    return confirm(back, "Retype the cubes?", "This round will start again.", game.take_back_round)


class Workings(Editor):
    """One player's workings are typed and scored."""

    aims = True  # one target is in view

    def __init__(self, app: "App", game: "Dandelion") -> None:
        super().__init__(app, game)
        self.game = game

    def submit(self) -> "Job[Next]":
        return self.announce(self.game.submit())

    def announce(self, scoring: "Job[tuple[int, int]]") -> "Job[Next]":
        phase = self.game.phase
        result, points = yield from scoring
        app, made = self.app, pretty(str(result))
        if points == EXACT:
            app.notice("%s exactly: %d points!" % (made, points), tunes.GREAT)
        elif points:
            app.notice("%s is %d away: %d point%s" % (made, NEAR - points, points, "s" * (points > 1)), tunes.GOOD)
        else:
            miss = " is not exact" if self.game.rules.exact_only else " is too far away"
            app.notice(made + (" is no better" if self.game.scores_at_all(result) else miss), tunes.SLIP)
        self.clear()
        return None if self.game.phase == phase else app.play()

    def backdrop(self) -> tuple[int, object]:
        return _HAND_ROW - 1, None

    def draw_above(self, canvas: "Canvas") -> None:
        """What is above the hand."""
        raise NotImplementedError

    def draw_keys(self, canvas: "Canvas") -> None:
        """What is below it while nothing is typed."""
        raise NotImplementedError

    def draw(self, canvas: "Canvas") -> None:
        if not canvas.kept_rows:
            self.draw_above(canvas)
        for index, cube in enumerate(each(self.game.cubes)):
            canvas.tile(cube, 5 + index * 13, _HAND_ROW, index in self.used)
        self.draw_entry(canvas, 44, 1)
        if self.aims:
            canvas.text("make", 104, _HAND_ROW + 2, RIGHT)
            canvas.text(self.game.targets[self.game.target], WIDTH, _HAND_ROW, RIGHT, BIG)
        if not self.symbols:
            self.draw_keys(canvas)

    def draw_targets(self, canvas: "Canvas") -> None:
        game = self.game
        x = (WIDTH - 21 * len(game.targets)) // 2 + 11
        for index, target in enumerate(game.targets):
            canvas.tile(target, x, 13, index == game.target, SMALL)
            earned = game.earned[game.player][index]
            if earned and not game.hint:
                canvas.text("✓" if earned == EXACT else "+%d" % earned, x, 22, CENTRE)
            x += 21
        canvas.centre(game.hint, 22)
