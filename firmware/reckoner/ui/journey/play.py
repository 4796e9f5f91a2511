"""A set of puzzles, in the Journey or on its own: the tip before it, each puzzle, and the verdict on each entry."""

from reckoner import keys
from reckoner.engine import limits
from reckoner.engine.expression import pretty
from reckoner.engine.journey.level import Level
from reckoner.engine.skills.practice import CLEAN, MISSED, SOLVED, Practice
from reckoner.engine.skills.skills import SKILLS
from reckoner.ui import tunes
from reckoner.ui.canvas import BODY, CENTRE, RIGHT, WIDTH
from reckoner.ui.editor import Editor
from reckoner.ui.journey.art import STAR, WALKER, paint, paint_box
from reckoner.ui.journey.map import open_map, tip_for
from reckoner.ui.menus import Question
from reckoner.ui.moving import Moving, draw_burst
from reckoner.ui.screen import Activity, Screen
from reckoner.ui.text import BIG, SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job
    from reckoner.engine.skills.practice import Verdict
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next

_PRAISE = ("Yes!", "Spot on!", "Well done!", "That's it!", "Brilliant!")


def screen(app: "App", game: Practice) -> Screen:
    if game.verdict:
        return (Cheer if game.verdict.kind == SOLVED else Explanation)(app, game, game.verdict)
    return Solving(app, game) if game.phase else Tip(app, game)


ACTIVITY = Activity(Level, screen)
PRACTICE = Activity(Practice, screen)


def _move_on(app: "App", game: Practice) -> "Job[Next]":
    """A level goes straight from its last puzzle to its stars."""
    game.move_on()
    yield from game.ready()
    if not (game.over and game.level and app.limits.allows(limits.HELP)):
        return app.play()
    app.saver.note_level(game)
    app.show((yield from open_map(app)))
    yield from app.record(game)  # this module may be dropped meanwhile, so the rest uses none of its names
    app.leave()
    return None


def _draw_header(canvas: "Canvas", game: Practice, title: str) -> None:
    """A bar for each puzzle, as high as what it earned."""
    canvas.header(title)
    for index in range(game.count):
        height = 1 + 3 * game.earned[index] if index < len(game.earned) else 0
        x = WIDTH + 1 - 4 * (game.count - index)
        if height:
            canvas.fill(x, 8 - height, 3, height)
        else:
            canvas.fill(x + 1, 7, 1, 1)


class Tip(Screen):
    """The first puzzle is made while this is read."""

    def __init__(self, app: "App", game: Practice) -> None:
        super().__init__(app)
        self._game = game
        self._skill = SKILLS[game.options["skill"] - 1]
        self._text, self._working = tip_for(app, "%s %d" % (self._skill.name, game.options["difficulty"])).split("|")

    def on_key(self, key: str) -> "Next":
        if key == keys.DEL and self._game.level:
            self._game.stop()
        elif key != keys.OK:
            return None
        return _move_on(self.app, self._game)

    def draw(self, canvas: "Canvas") -> None:
        level = self._game.level
        canvas.header(self._skill.title, "Level %d" % level if level else "")
        canvas.paragraph(self._text, BODY + 1)
        canvas.centre(self._working, 42, BIG)
        canvas.footer("[OK] go" + " [DEL] map" * bool(level))


class Solving(Editor):
    previews = False

    def __init__(self, app: "App", game: Practice) -> None:
        super().__init__(app, game)
        self.game = game
        self.equation = not game.posed.target

    def command(self, key: str) -> "Next":
        app, game = self.app, self.game
        if key == "+":
            return Question(
                self,
                "Give this one up?",
                "It will score nothing, but you can go on.",
                lambda: app.after(game.give_up()),
            )
        return game.give_hint() if key == keys.HINT else super().command(key)

    def submit(self) -> "Next":
        return self.app.after(self.game.submit())

    def backdrop(self) -> tuple[int, object]:
        return BODY - 1, None

    def draw(self, canvas: "Canvas") -> None:
        game = self.game
        posed = game.posed
        if not canvas.kept_rows:
            _draw_header(canvas, game, game.heading())
        count = len(posed.numbers)
        pitch = 16 if posed.target else 21 if count == 6 else 25
        left = 0 if posed.target else (WIDTH - pitch * count) // 2 + 1
        for place, number in enumerate(posed.numbers):
            used = place in self.used
            if count <= 6:
                paint_box(canvas, number, left + place * pitch, 13, pitch - 2, used, BIG)
            else:
                x, y = 14 + place % 5 * pitch + place // 5 * 12, 12 + place // 5 * 11
                canvas.text(("[%d]" if used else "%d") % number, x, y, CENTRE, BIG)
        if posed.target:
            target = str(posed.target)
            scale = 2 if count + len(target) < 7 else 1
            canvas.text(target, WIDTH, 21 - 4 * scale - (scale > 1), RIGHT, BIG, scale)
            canvas.text("near" if posed.distance else "make", WIDTH - 4 - BIG.width(target) * scale, 18, RIGHT)
        canvas.text(SMALL.fit(game.coach(), WIDTH), 0, 35 if count > 6 else 33)
        self.draw_entry(canvas, 44, 1)
        if not (self.symbols or game.led):
            canvas.footer(self.if_help("[÷] hint ") + "[+] give up")


class Cheer(Moving):
    """A hit, or a par on a near miss. The tune climbs with each clean answer in a row."""

    def __init__(self, app: "App", game: Practice, verdict: "Verdict") -> None:
        super().__init__(app)
        self._game, self._verdict = game, verdict
        self._run = 0
        for points in game.earned:
            self._run = self._run + 1 if points == CLEAN else 0
        self.tune = tunes.PAR if verdict.title else tuple([(hertz, 70) for hertz in tunes.CHORD[: self._run + 2]])

    def on_key(self, key: str) -> "Next":
        return _move_on(self.app, self._game) if key == keys.OK else None

    def draw(self, canvas: "Canvas") -> None:
        game, verdict = self._game, self._verdict
        _draw_header(canvas, game, verdict.title or _PRAISE[(game.code + len(game.earned)) % len(_PRAISE)])
        draw_burst(canvas, WIDTH // 2, 32, self.frame)
        width = BIG.width(pretty(verdict.working)) + 4
        canvas.fill((WIDTH - width) // 2, 20, width, 16, False)
        canvas.sum(pretty(verdict.working), 22 - (self.frame in (1, 3)) * 2, 2)
        if self._run > 1:
            canvas.centre("%d in a row!" % self._run, 43)
        for x in (12, 105):
            paint(canvas, STAR if verdict.title else WALKER, bool(verdict.title), x, 42 - self.frame % 2 * 3)
        canvas.footer("[OK] next")


class Explanation(Screen):
    """The steps of a miss, or of the model answer."""

    def __init__(self, app: "App", game: Practice, verdict: "Verdict") -> None:
        super().__init__(app)
        self._game, self._verdict = game, verdict
        self.tune = tunes.SLIP if verdict.kind == MISSED else None

    def on_key(self, key: str) -> "Next":
        return _move_on(self.app, self._game) if key == keys.OK else None

    def draw(self, canvas: "Canvas") -> None:
        verdict = self._verdict
        canvas.header(SMALL.fit(verdict.title, WIDTH))
        lines = verdict.steps if len(verdict.steps) <= 3 else SMALL.wrap(",  ".join(verdict.steps))[-3:]
        if len(verdict.steps) == 1 and "=" not in verdict.working:
            y, lines = canvas.sum(lines[0], 24, 1), []
        else:
            y = canvas.sum(pretty(verdict.working), BODY, 1) + 2
        for line in lines:
            canvas.centre(line, y + 4 * (3 - len(lines)))
            y += 9
        canvas.footer("[OK] " + ("show me how" if verdict.following else "try again" if self._game.misses else "next"))
