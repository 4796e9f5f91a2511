"""The longest equation on a grid."""

from reckoner import keys
from reckoner.engine import limits
from reckoner.engine.expression import pretty
from reckoner.engine.proof.judge import import_solver, take
from reckoner.ui.canvas import BODY
from reckoner.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job
    from reckoner.engine.proof.rules import Rules
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next


LONGEST = keys.ROOT


class Longest(Screen):
    """`known` is an equation that the answer must be at least as long as."""

    def __init__(self, back: Screen, grid: list[int], rules: "Rules", known: str = "") -> None:
        super().__init__(back.app, back)
        back.app.limits.check(limits.HELP)
        self._equation = ""
        self._cards = 0
        self.jobs.append(self._search(list(grid), rules, known))

    def _search(self, grid: list[int], rules: "Rules", known: str) -> "Job[Next]":
        hint, longest = import_solver()
        found = yield from longest(grid, rules)
        if not (found or known):
            found = yield from hint(grid, rules)
        for equation in (known, found):
            if equation and len(take(grid, equation)) > self._cards:
                self._equation, self._cards = equation, len(take(grid, equation))
        return None

    def draw(self, canvas: "Canvas") -> None:
        canvas.header("Longest equation", "%d cards" % self._cards if self._cards else "")
        if self._equation:
            canvas.sum(pretty(self._equation), BODY + 8)
        else:
            canvas.centre("Searching…", 28)
        canvas.footer("[OK] back")
