"""The rows of the Solver menu. Each solver's code is loaded while its numbers are typed."""

from reckoner.engine.dandelion.rules import rules_of as house_rules_of
from reckoner.engine.dandelion.rules import targets
from reckoner.engine.proof.judge import import_solver
from reckoner.engine.proof.rules import rules_of
from reckoner.ui.dandelion.type_cubes import TypeCubes
from reckoner.ui.proof.type_grid import TypeGrid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.jobs import Job
    from reckoner.ui.screen import Next, Screen


def _import_dandelion() -> None:
    from reckoner.engine.dandelion import solver  # noqa: F401
    from reckoner.ui.dandelion import answers  # noqa: F401


def _import_proof() -> None:
    from reckoner.ui.proof import answer  # noqa: F401

    import_solver()


def dandelion(back: "Screen") -> "Screen":
    title = "Solver, house rules" if house_rules_of(back.app.settings).names() else "Dandelion solver"
    back.app.loader.preload(_import_dandelion)
    return AskDandelion(back.app, back, title, back.app.settings["cubes"])


class AskDandelion(TypeCubes):
    def go(self) -> "Job[Next]":
        yield from self.app.loader.load(_import_dandelion)
        from reckoner.engine.dandelion.solver import Solver
        from reckoner.ui.dandelion.answers import best_workings

        cubes, wanted = self.digits[self.split :], targets(self.digits[: self.split])
        hand = yield from Solver(self.app.storage.open_table).look_up(cubes, house_rules_of(self.app.settings))
        return best_workings(self, cubes, wanted, (yield from hand.answers(wanted)))


def proof(back: "Screen") -> "Screen":
    loader, rules = back.app.loader, rules_of(back.app.settings)
    loader.preload(_import_proof)

    def solve(grid: list[int]) -> "Job[Next]":
        yield from loader.load(_import_proof)
        from reckoner.ui.proof.answer import Answer

        return Answer(typing, grid, rules, None)

    typing = TypeGrid(back, rules, solve)
    return typing
