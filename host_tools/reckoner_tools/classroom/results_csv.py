"""A row for each player of each game."""

from collections.abc import Iterable, Iterator

from reckoner.engine.game import IN_CONTEST, TYPED_SCORE
from reckoner.engine.records import UNKNOWN
from reckoner.ui import catalogue
from reckoner_tools.arguments.setting_text import options_words
from reckoner_tools.classroom.collected import Played
from reckoner_tools.classroom.spreadsheet import Row, as_text

HEADER = (
    *("Device", "Game", "Game code", "Mode", "Player", "Score", "Par", "Hints used", "Finished"),
    *("Options", "Contest", "Typed score", "Name"),
)


def rows(games: Iterable[Played]) -> Iterator[Row]:
    for game in games:
        result, shared = game.result, game_cells(game)
        for player, score in enumerate(result.scores):
            yield {
                **shared,
                **player_cells(game, player),
                "Score": score,
                "Par": result.par or "",
                "Hints used": result.hints_of(player) if player < result.people else "",
                "Finished": _yes(result.finished),
            }


def game_cells(game: Played) -> Row:
    result = game.result
    mode = catalogue.named(result.mode)
    known = result.options != UNKNOWN
    return {
        "Device": as_text(game.device),
        "Game": result.number or "",
        # The # keeps a spreadsheet from dropping the code's leading zeros.
        "Game code": "" if game.code is None else f"#{game.code:06d}",
        "Mode": mode.title if mode else as_text(result.mode),
        "Options": as_text(_options(game)) if known else "",
        "Contest": _yes(result.marks & IN_CONTEST) if known else "",
        "Typed score": _yes(result.marks & TYPED_SCORE) if known else "",
    }


def player_cells(game: Played, player: int) -> Row:
    people = game.result.people
    if player >= people:
        return {"Player": f"Robot {player - people + 1}"}
    return {"Player": f"Player {game.result.seats[player] + 1}", "Name": as_text(game.names[player])}


def _options(game: Played) -> str:
    lesson = game.lesson()
    words = " ".join(lesson.words()[:-1]) if lesson and lesson.skill else options_words(game.result.options)
    return " ".join([words, "handicaps" * bool(game.result.handicaps)]).strip() or "usual"


def _yes(true: object) -> str:
    return "yes" if true else "no"
