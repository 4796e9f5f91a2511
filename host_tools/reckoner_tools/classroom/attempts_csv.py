"""A row for each working that was tried."""

from collections import Counter
from collections.abc import Iterable, Iterator

from reckoner.engine.expression import pretty
from reckoner.engine.game import SKIPPED
from reckoner_tools.classroom.attempts import ANYBODY, Attempt, Puzzle
from reckoner_tools.classroom.collected import Played
from reckoner_tools.classroom.results_csv import game_cells, player_cells
from reckoner_tools.classroom.spreadsheet import Row, as_text

HEADER = (
    *("Device", "Game", "Game code", "Mode", "Player", "Name", "Puzzle", "Skill", "Numbers", "Target", "Working"),
    *("Made", "Outcome", "Points", "Hints", "Seconds", "Options", "Contest"),
)


def rows(games: Iterable[Played]) -> Iterator[Row]:
    """A hint is counted in the next row of its puzzle, and has a row of its own only if nothing followed it."""
    for game in games:
        shared = game_cells(game)
        people = {player: player_cells(game, player) for player in range(game.result.people)}
        last = {(attempt.player, attempt.puzzle): attempt for attempt in game.attempts}
        hints: Counter[tuple[int, Puzzle]] = Counter()
        ms: Counter[tuple[int, Puzzle]] = Counter()
        for attempt in game.attempts:
            key = player, puzzle = attempt.player, attempt.puzzle
            hints[key] += attempt.is_hint
            ms[key] += attempt.ms
            if not attempt.is_hint or last[key] is attempt:
                seconds = round(ms.pop(key) / 1000)
                yield {
                    **shared,
                    **({} if player == ANYBODY else people[player]),
                    "Puzzle": puzzle.number + 1,
                    "Skill": as_text(puzzle.skill),
                    "Numbers": as_text(" ".join(map(str, puzzle.numbers))),
                    "Target": int(puzzle.target) if puzzle.target else "",
                    "Working": as_text(pretty(attempt.working)),
                    "Made": attempt.verdict if isinstance(attempt.verdict, int) else "",
                    "Outcome": as_text(_outcome(attempt)),
                    "Points": attempt.points,
                    "Hints": hints.pop(key),
                    "Seconds": "" if game.on_paper else seconds,
                }


def _outcome(attempt: Attempt) -> str:
    if not attempt.is_try:
        return "gave up" if attempt.verdict == SKIPPED else "no answer"
    if attempt.right:
        return "right"
    if isinstance(attempt.verdict, int):
        return "close" if attempt.points else "wrong"
    return f"wrong: {attempt.verdict}"
