"""Every game that a device's saves tell of."""

from functools import partial
from typing import Any

from reckoner.board.storage import DAMAGED
from reckoner.engine.limits import Limits
from reckoner.engine.records import Records, Result, result_of
from reckoner.shapes import Damaged
from reckoner.ui.catalogue import mode_of
from reckoner_tools.classroom.saves import Saves


def results(saves: Saves) -> list[Result]:
    """Oldest first, with any game that is still in play last. Damage is added to `saves.problems`."""
    records = saves.load("records", Records) or Records({})
    # A power cut can leave a game in two places, and then the later tells.
    found: dict[tuple[int, int], Result] = {}
    for entry in saves.entries("history") + records.recent:
        try:
            result = Result(entry)
            found[result.number, result.serial] = result
        except Damaged:
            saves.report(DAMAGED)
    games = list(found.values())
    playing = saves.load("game", partial(_in_play, saves, records.games + 1))
    if playing and playing.serial not in [result.serial for result in games[-1:]]:
        games.append(playing)
    return games


def _in_play(saves: Saves, number: int, saved: Any) -> Result | None:
    if saved is None:
        return None
    mode = mode_of(saved)
    game = mode.load().game(mode, Limits(saves.identity().contest), saves.open_table)
    game.restore(saved)
    return result_of(game, number)
