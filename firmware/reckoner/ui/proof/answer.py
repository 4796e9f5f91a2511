"""What the solver finds on a grid that has been typed in."""

from reckoner import keys
from reckoner.engine.expression import pretty
from reckoner.engine.proof.judge import hint_for, import_solver, take
from reckoner.engine.steps import HINTS
from reckoner.ui.proof.asking import WhoAsks
from reckoner.ui.proof.cards import draw_grid
from reckoner.ui.proof.longest import LONGEST, Longest
from reckoner.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job
    from reckoner.engine.proof.box import Box
    from reckoner.engine.proof.rules import Rules
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next

_WHOLE = HINTS + 1  # the step that shows the equation itself


class Answer(Screen):
    """Whether a grid holds an equation, and then hints up to the equation itself. With no `game`, only that."""

    def __init__(self, back: Screen, grid: list[int], rules: "Rules", game: "Box | None") -> None:
        super().__init__(back.app, back)
        self._grid, self._rules, self._game = grid, rules, game
        self._step = 0 if game else _WHOLE
        self._equation: str | None = None
        self._text = ""
        self.jobs.append(self._search())

    def _search(self) -> "Job[Next]":
        hint, _ = import_solver()
        self._equation = yield from hint(self._grid, self._rules)
        return (yield from self._describe())

    def _describe(self) -> "Job[Next]":
        if not self._equation:
            # The options may be left over from somebody else's game, so name any that narrowed the search.
            rules = self._rules
            limits = " of %d cards" % rules.min_cards * (rules.min_cards > 3)
            limits += " up to %d" % rules.max_answer * bool(rules.max_answer) + " without √" * (not rules.roots)
            self._text = "No equation%s was found." % limits
        elif self._step == _WHOLE:
            self._text = pretty(self._equation)
        elif self._step:
            self._text = yield from hint_for(self._grid, self._equation, self._step)
        else:
            self._text = "There is an equation!"
        return None

    def _give_hint(self, player: int) -> "Job[Next]":
        assert self._game
        self._step += 1
        self._game.note_hint(player)
        yield from self._describe()
        return self

    def on_key(self, key: str) -> "Next":
        if self._equation and self._game and key == keys.HINT and self._step < _WHOLE:
            return WhoAsks(self, self._game, self._give_hint)
        if self._equation and key == LONGEST and self._step == _WHOLE:
            return Longest(self, self._grid, self._rules)
        return super().on_key(key)

    def draw(self, canvas: "Canvas") -> None:
        equation = self._equation
        draw_grid(canvas, self._grid, take(self._grid, equation) if equation and self._step else ())
        if equation and self._step == _WHOLE:
            canvas.sum(self._text, 38, 2)
        else:
            canvas.paragraph(self._text or "Searching…", 38)
        more = (" [÷] hint", " [÷] answer", " [√] longest")[max(0, self._step - HINTS + 1)]
        canvas.footer("[OK] back" + (more if equation else ""))
