"""Play the tour's scripts on the host first, to fill in what depends on the deal and to see that they still work."""

import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from reckoner.board.storage import FOLDER, Storage
from reckoner.engine.expression import MAX_SYMBOLS
from reckoner.engine.jobs import finish
from reckoner.engine.proof.solver import hint
from reckoner.engine.records import MOST_ROWS
from reckoner.ui.catalogue import MODES
from reckoner_tools.bench.hard_claims import hard_claims
from reckoner_tools.bench.tour import SETTINGS, Visit
from reckoner_tools.bench.watcher import describe
from reckoner_tools.errors import Failure
from reckoner_tools.puzzles.dandelion_solver import installed_solver
from reckoner_tools.virtual.rig import Rig

_DEALS = 20
_LAST_KEYS = 4


class Move(NamedTuple):
    word: str
    where: str  # the visit, and the screen that the word is played on
    skippable: bool  # a quick run need not time it


class Step(NamedTuple):
    moves: list[Move]
    reaches: str


class Rehearsal(NamedTuple):
    seed: int  # the firmware's
    first_saves: dict[str, bytes]  # by their paths on the device
    last_saves: dict[str, bytes]
    laps: list[list[Step]]
    boot_pixels: bytes  # what power-on shows with the last saves


def rehearse(laps: Sequence[Sequence[Visit]], seed: int) -> Rehearsal:
    """Play one sitting. A rare deal does not suit a script, such as a round with one target, so try a few."""
    failures = []
    for attempt in range(_DEALS):
        with tempfile.TemporaryDirectory() as folder:
            try:
                return _rehearse(laps, seed + attempt, Path(folder))
            except Failure as failure:
                failures.append(failure)
    raise failures[0]


def check_screen(step: Step, screen: str) -> None:
    wanted = step.reaches.split()
    if screen.split()[: len(wanted)] != wanted:
        script = " ".join(move.word for move in step.moves)
        raise Failure(f"in {step.moves[0].where}, the keys '{script}' reached '{screen}' and not '{step.reaches}'")


def _rehearse(laps: Sequence[Sequence[Visit]], seed: int, folder: Path) -> Rehearsal:
    storage = Storage(str(folder))
    storage.save("settings", SETTINGS)
    storage.save("records", _full_history())
    first_saves = _saves(folder)
    rig = Rig(str(folder), seed=seed)
    played = [[_play(rig, visit.name, *step) for visit in lap for step in visit.steps] for lap in laps]
    last_saves = _saves(folder)
    rig.power_cycle()
    return Rehearsal(seed, first_saves, last_saves, played, rig.pixels())


def _play(rig: Rig, visit: str, script: str, reaches: str) -> Step:
    step = Step([], reaches)
    words = script.split()
    for index, word in enumerate(words):
        for played in _words(_FILLERS[word](rig.app.game)) if word in _FILLERS else [word] * (word != "|"):
            step.moves.append(Move(played, f"{visit}: {describe(rig.app.screen)}", "|" in words[index:]))
            rig.press(played)
    check_screen(step, describe(rig.app.screen))
    return step


def _saves(folder: Path) -> dict[str, bytes]:
    return {f"{FOLDER}/{path.name}": path.read_bytes() for path in sorted(folder.iterdir())}


def _full_history() -> Any:
    """As many totals as are kept."""
    rows = [[0, MODES[row % len(MODES)].name, f"rounds={row}", 99, 9999, 9999, 99, 9] for row in range(MOST_ROWS)]
    return {"games": 5940, "counted": 5940, "totals": rows}


def _words(symbols: str) -> list[str]:
    return [{"r": "root", "=": "ok"}.get(symbol, symbol) for symbol in symbols]


def _workings(game: Any, targets: Sequence[str]) -> list[str]:
    with installed_solver() as solver:
        hand = solver.hand(game.cubes)
        values = [value for value, _ in map(hand.best, map(int, targets)) if value is not None]
        if not values:
            raise Failure("the round has no working to type")
        return [finish(hand.working(value)) for value in values]


def _round(game: Any) -> str:
    """The usual round, so that the share of keys that type does not swing with the deal."""
    if len(game.targets) < 6:
        raise Failure("the round has fewer than six targets")
    return "=".join(_workings(game, game.targets)) + "="


def _equation(game: Any) -> str:
    return finish(hint(game.grid, game.rules)) or ""


def _longest_entry(game: Any) -> str:
    """Every card of the grid, with roots and brackets up to the editor's limit."""
    terms = [str(card) for card in game.grid]
    spare = MAX_SYMBOLS - len("+".join(terms))
    roots = 4 + spare % 2
    terms[:roots] = ["r" + term for term in terms[:roots]]
    for pair in range((spare - roots) // 2):
        place = -1 - pair % len(terms)
        terms[place] = f"({terms[place]})"
    return "+".join(terms).replace("+", "=", 1)


_FILLERS: dict[str, Callable[[Any], str]] = {
    "{working}": lambda game: _workings(game, [game.targets[game.target]])[0],
    "{round}": _round,
    "{equation}": _equation,
    "{call}": lambda game: _equation(game).split("=")[-1],
    "{longest_start}": lambda game: _longest_entry(game)[:-_LAST_KEYS],
    "{longest_end}": lambda game: _longest_entry(game)[-_LAST_KEYS:],
    "{hard}": lambda _: next(hard_claims(0)).equation,
}
