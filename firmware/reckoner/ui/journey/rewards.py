"""The stars at the end of a level, and the treasure at the end of a land."""

from reckoner import keys
from reckoner.engine.journey.levels import LANDS, flag_of, land_of
from reckoner.engine.journey.progress import STARS
from reckoner.ui import tunes
from reckoner.ui.canvas import WIDTH
from reckoner.ui.journey.art import STAR, paint, treasures
from reckoner.ui.moving import Moving, draw_burst
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.journey.progress import Outcome
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.journey.map import Map
    from reckoner.ui.screen import Next

_STAR_FRAMES = const(3)  # as long as a star's notes


class Stars(Moving):
    """The stars drop in one by one, and sparks fly for a new one."""

    frames = STARS * _STAR_FRAMES + 7

    def __init__(self, map: "Map", outcome: "Outcome") -> None:
        super().__init__(map.app, map)
        self._map, self.outcome = map, outcome
        self._par = outcome.scores[0] >= outcome.par
        # Each star lands on a higher note.
        landings = [note for hertz in tunes.CHORD[2 : 2 + outcome.stars] for note in ((0, 150), (hertz, 150))]
        self.app.tune = tuple(landings) + (tunes.PAR if self._par else ())

    def on_key(self, key: str) -> "Next":
        outcome = self.outcome
        first_star = outcome.stars and not (outcome.before or outcome.short)
        if key == keys.OK and first_star and outcome.level == flag_of(outcome.level):
            return Treasure(self._map, land_of(outcome.level))
        return super().on_key(key)

    def draw(self, canvas: "Canvas") -> None:
        outcome = self.outcome
        score = outcome.scores[0]
        canvas.header(
            "Level %d" % outcome.level, "Par! %d points" % score if self._par else "%d of %d" % (score, outcome.par)
        )
        for star in range(STARS):
            falling = (star + 1) * _STAR_FRAMES - 1 - self.frame
            won = star < outcome.stars and falling < _STAR_FRAMES
            paint(canvas, STAR, won, 23 + 30 * star, 18 - 3 * max(0, falling) * won, 2)
        if (outcome.stars > outcome.before and not outcome.short) or self._par:
            draw_burst(canvas, WIDTH // 2, 30, self.frame - outcome.stars * _STAR_FRAMES)
        canvas.fill(0, 43, WIDTH, 9, False)
        canvas.centre(self._words(), 44)
        canvas.footer("[OK] next")

    def _words(self) -> str:
        outcome = self.outcome
        gained = outcome.stars - outcome.before
        if outcome.short:
            return "Win 3 stars to jump here"
        if outcome.leapt:
            return "So quick! Leap to the flag"
        if gained > 0:
            return "%d new stars!" % gained if gained > 1 else "A new star!"
        if not outcome.stars:
            return "Tricky! Try again, or walk on"
        return "Your best is still %d stars" % outcome.before if gained else "As good as your best"


class Treasure(Moving):
    frames = 12

    def __init__(self, map: "Map", land: int) -> None:
        super().__init__(map.app, map)
        name, self._picture = treasures(map.app, [land])[0]
        self._title = ("Champion! You win the %s!" if land == LANDS - 1 else "You found the %s!") % name
        self.app.tune = tunes.FANFARE

    def draw(self, canvas: "Canvas") -> None:
        canvas.header(self._title)
        paint(canvas, self._picture, 0, 48, 17 - self.frame % 2 * 2, 2)
        draw_burst(canvas, WIDTH // 2, 34, self.frame % 6 if self.frame < self.frames else -1)
        canvas.footer("[OK] map")
