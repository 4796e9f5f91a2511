"""The best working for each target, and its steps."""

from reckoner import keys
from reckoner.engine.dandelion.rules import EXACT
from reckoner.engine.expression import Refusal, pretty
from reckoner.engine.steps import steps
from reckoner.ui.canvas import BODY, LINE, WIDTH
from reckoner.ui.menus import Menu
from reckoner.ui.screen import Screen
from reckoner.ui.text import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.dandelion.solver import Answer
    from reckoner.engine.jobs import Job
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.menus import Row
    from reckoner.ui.screen import Next


def best_workings(back: Screen, cubes: str, targets: list[str], answers: "list[Answer]") -> Menu:
    def row(target: str, value: "int | None", points: int, working: str) -> "Row":
        reached = "✓" if points == EXACT else pretty(str(value)) if points else ""
        label = SMALL.fit(target + ": " + (pretty(working) or "nothing scores"), WIDTH - 11 - SMALL.width(reached))
        return label, reached, lambda: _step_through(menu, working, "%s for %d points" % (target, points))

    rows = [row(target, *answer) for target, answer in zip(targets, answers)]
    menu = Menu(back.app, back, "Best with " + " ".join(cubes), lambda _: rows)
    menu.first, menu.choosing, menu.remark = None, "[OK] steps", "Par %d" % sum([answer[1] for answer in answers])
    return menu


def _step_through(back: Screen, working: str, title: str) -> "Job[Next]":
    if not working:
        raise Refusal("Nothing scores on this one")
    return Steps(back, title, pretty(working), (yield from steps(working)) or ["Just join the cubes"])


class Steps(Screen):
    """A working, and its operations one at a time."""

    def __init__(self, back: Screen, title: str, working: str, operations: list[str]) -> None:
        super().__init__(back.app, back)
        self._title, self._working, self._operations = title, working, operations
        self._shown = 1

    def on_key(self, key: str) -> "Next":
        if key != keys.OK or self._shown == len(self._operations):
            return super().on_key(key)
        self._shown += 1
        return None

    def draw(self, canvas: "Canvas") -> None:
        canvas.header(self._title, "%d/%d" % (self._shown, len(self._operations)))
        canvas.centre(self._working, BODY + 1)
        if self._shown > 1:
            canvas.centre(self._operations[self._shown - 2], BODY + LINE + 6)
        canvas.sum(self._operations[self._shown - 1], BODY + 3 * LINE - 1)
        canvas.footer("[OK] next step [DEL] back" if self._shown < len(self._operations) else "[OK] back")
