"""Play the tour on the host first, to fill in what depends on the deal and the menus, and to see that it works."""

import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from reckoner.board.storage import FOLDER, Storage
from reckoner.engine.expression import MAX_SYMBOLS
from reckoner.engine.jobs import finish
from reckoner.engine.proof.solver import hint
from reckoner.engine.records import MOST_ROWS
from reckoner.ui.catalogue import MODES
from reckoner.ui.menus import Menu
from reckoner_tools.bench.tour import SETTINGS, Visit
from reckoner_tools.bench.watcher import describe
from reckoner_tools.errors import Failure
from reckoner_tools.puzzles.dandelion_solver import installed_solver
from reckoner_tools.virtual.rig import Rig

READING_S, TYPING_S = 1.0, 0.3
_DEALS = 6  # on which one visit may fail before it is given up


class Move(NamedTuple):
    word: str
    where: str  # the visit, the screen and the word
    typing: bool = False  # it edits an entry
    asked: bool = False  # it starts a search that the player asked for, or a contrived verdict
    pause_s: float = TYPING_S  # before the next


class Step(NamedTuple):
    moves: list[Move]
    reaches: str


class Rehearsal(NamedTuple):
    seed: int  # the firmware's
    first_saves: dict[str, bytes]  # by their paths on the device
    visits: list[list[Step]]
    modes: set[str]  # those that were played
    last_saves: dict[str, bytes]
    boot_pixels: bytes  # what power-on shows with the last saves


class Astray(Failure):
    def __init__(self, visit: Visit, failure: Exception) -> None:
        super().__init__(f"{visit.name}: {failure if isinstance(failure, Failure) else repr(failure)}")
        self.visit = visit


def rehearse(visits: Sequence[Visit], seed: int) -> Rehearsal:
    """Play one sitting. A rare deal does not suit a script, such as a round with one target, so try a few."""
    failed: list[str] = []
    while True:
        with tempfile.TemporaryDirectory() as folder:
            try:
                return _rehearse(visits, seed + len(failed), Path(folder))
            except Astray as failure:
                failed.append(failure.visit.name)
                if failed.count(failure.visit.name) == _DEALS:
                    raise


def check_screen(step: Step, screen: str) -> None:
    wanted = step.reaches.split()
    if screen.split()[: len(wanted)] != wanted:
        script = " ".join(move.word for move in step.moves)
        raise Failure(f"the keys '{script}' reached '{screen}' and not '{step.reaches}'")


def _rehearse(visits: Sequence[Visit], seed: int, folder: Path) -> Rehearsal:
    storage = Storage(str(folder))
    storage.save("settings", SETTINGS)
    totals = [[0, MODES[row % len(MODES)].name, f"rounds={row}", 99, 9999, 9999, 99, 9] for row in range(MOST_ROWS)]
    storage.save("records", {"games": 99 * MOST_ROWS, "counted": 99 * MOST_ROWS, "totals": totals})
    for visit in visits:
        if visit.device:
            storage.save("device", visit.device)
    first_saves = _saves(folder)
    rig = Rig(str(folder), seed=seed)
    played: list[list[Step]] = []
    modes: set[str] = set()
    for visit in visits:
        played.append([])
        for script, reaches in visit.steps:
            try:
                moves = list(_play(rig, visit.name, script))
                check_screen(Step(moves, reaches), describe(rig.app.screen))
            except Exception as failure:  # a crash here must not cost the other visits their figures
                raise Astray(visit, failure) from failure
            played[-1].append(Step(moves, describe(rig.app.screen)))
            modes |= {rig.app.game.mode.name} if rig.app.game else set()
    last_saves = _saves(folder)
    rig.power_cycle()
    return Rehearsal(seed, first_saves, played, modes, last_saves, rig.pixels())


def _play(rig: Rig, visit: str, script: str) -> Iterator[Move]:
    for part, asked in re.findall(r"(\[.*?\]|[^\s!]+)(!?)", script):
        for word in _words(rig.app, part):
            before, where = rig.app.screen, f"{visit}: {describe(rig.app.screen)}, key {word}"
            entry = getattr(before, "symbols", None)
            rig.press(word)
            stayed = rig.app.screen is before and not isinstance(before, Menu)
            typing = stayed and (word.isdigit() or getattr(before, "symbols", None) != entry)
            move = Move(word, where, typing, bool(asked), TYPING_S if stayed else READING_S)
            rig.wait(move.pause_s)
            yield move


def _words(app: Any, part: str) -> list[str]:
    if part.startswith("["):
        return _choosing(app.screen, part[1:-1])
    if part.startswith("{"):
        return [{"r": "root", "=": "ok"}.get(symbol, symbol) for symbol in _FILLERS[part](app.game)]
    return [part]


def _choosing(menu: Any, label: str) -> list[str]:
    """The keys that pick the first row that starts with this."""
    rows = menu._rows(menu) if isinstance(menu, Menu) else []
    for index, row in enumerate(rows):
        if row[0].startswith(label):
            numbered = menu.first is not None and index + menu.first <= 9
            return [str(index + menu.first)] if numbered else ["+"] * ((menu.chosen - index) % len(rows)) + ["ok"]
    raise Failure(f"'{describe(menu)}' has no row '{label}'")


def _saves(folder: Path) -> dict[str, bytes]:
    return {f"{FOLDER}/{path.name}": path.read_bytes() for path in sorted(folder.iterdir())}


def _workings(game: Any, targets: Sequence[str]) -> str:
    with installed_solver() as solver:
        hand = solver.hand(game.cubes)
        values = [value for value, _ in map(hand.best, map(int, targets)) if value is not None]
        if len(values) < len(targets) or len(targets) not in (1, 6):
            raise Failure("the round lacks a working to type")
        return "=".join(finish(hand.working(value)) for value in values)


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
    "{working}": lambda game: _workings(game, [game.targets[game.target]]),
    "{round}": lambda game: _workings(game, game.targets),
    "{equation}": _equation,
    "{call}": lambda game: _equation(game).split("=")[-1],
    "{longest}": _longest_entry,
    "{answer}": lambda game: game.posed.answer,
}
