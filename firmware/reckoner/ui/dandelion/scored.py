"""The scores after a round."""

from reckoner import keys
from reckoner.ui import standings, tunes
from reckoner.ui.canvas import BODY, WIDTH
from reckoner.ui.dandelion.answers import best_workings
from reckoner.ui.dandelion.round import round_name
from reckoner.ui.moving import Moving, draw_burst
from reckoner.ui.numbers import correction, correction_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.dandelion.game import Dandelion
    from reckoner.engine.jobs import Job
    from reckoner.ui.app import App
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next


class Scored(Moving):
    def __init__(self, app: "App", game: "Dandelion") -> None:
        super().__init__(app)
        self._game = game
        self._par = game.alone and 0 < game.round_par <= game.round_points
        if self._par:
            self.tune = tunes.PAR
        else:
            self.frames = 0

    def on_key(self, key: str) -> "Next":
        game = self._game
        if key == keys.HINT:
            return self._answers()
        if key == keys.OK:
            game.next_round()
        elif key == keys.DEL and game.on_paper:
            game.previous_player()
        else:
            return correction(self, game, key)
        return self.app.play()

    def _answers(self) -> "Job[Next]":
        game = self._game
        return best_workings(self, game.cubes, game.targets, (yield from game.answers()))

    def draw(self, canvas: "Canvas") -> None:
        game = self._game
        if game.alone:
            canvas.header(round_name(game), "Par!" * self._par)
            if self._par:
                draw_burst(canvas, WIDTH // 2, 30, self.frame)
            standings.draw_beside_par(canvas, game.round_points, game.round_par)
            hints = sum(game.hinted)
            note = ", %d hint%s" % (hints, "s" * (hints > 1)) if hints else ""
            canvas.centre("In all %d of %d%s" % (game.scores[0], game.par, note), 46)
        else:
            canvas.header("After round %d" % (game.round + 1), "Par %d" % game.round_par)
            gains = [sum(earned) for earned in game.earned]
            standings.draw_scores(canvas, game, BODY + 1 if len(gains) > 4 else BODY + 11, 4, gains=gains)
        answers = self.if_help(" [÷] answers" if game.alone else " [÷] best")
        canvas.footer("[OK] next" + answers + correction_keys(game, "fix"))
