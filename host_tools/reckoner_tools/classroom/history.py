"""Every game that a device's saves tell of."""

from functools import partial
from typing import Any

from reckoner.board.storage import DAMAGED
from reckoner.engine.limits import Limits
from reckoner.engine.records import Records, Result, result_of
from reckoner.shapes import Damaged
from reckoner.ui.catalogue import MODES, mode_of
from reckoner.ui.saver import aside_name
from reckoner_tools.classroom.saves import Saves


def results(saves: Saves) -> list[Result]:
    """Oldest first, ending with the games that are aside or in play. Damage is added to `saves.problems`."""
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
    unended: dict[int, Result] = {}
    for name in [*map(aside_name, MODES), "game"]:
        playing = saves.load(name, partial(_in_play, saves))
        if playing and playing.serial not in [result.serial for result in games[-1:]]:
            unended[playing.serial] = playing
    for number, playing in enumerate(unended.values(), records.games + 1):
        playing.number = number
    return games + list(unended.values())


def _in_play(saves: Saves, saved: Any) -> Result | None:
    if saved is None:
        return None
    mode = mode_of(saved)
    game = mode.load().game(mode, Limits(saves.identity().contest), saves.open_table)
    game.restore(saved)
    return result_of(game, 0)
