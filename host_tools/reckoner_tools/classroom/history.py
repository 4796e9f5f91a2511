"""Every game that a device's saves tell of."""

from reckoner.board.storage import DAMAGED
from reckoner.engine.records import Records, Result, result_of
from reckoner.shapes import Damaged
from reckoner_tools.classroom.device_lesson import unended_games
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
    unended = {(game.mode.name, game.serial): game for game in unended_games(saves).values()}
    playing = [game for key, game in unended.items() if key not in [(last.mode, last.serial) for last in games[-1:]]]
    return games + [result_of(game, number) for number, game in enumerate(playing, records.games + 1)]
