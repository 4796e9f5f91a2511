"""The devices' recent games as CSV that a spreadsheet leaves as it is."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from reckoner.engine.game import IN_CONTEST, TYPED_SCORE
from reckoner.engine.records import UNKNOWN
from reckoner.ui import catalogue
from reckoner_tools.arguments.setting_text import options_words
from reckoner_tools.classroom.collected import Played

_FIRST_COLUMNS = ("Device", "Game", "Game code", "Mode", "Player", "Score", "Par", "Hints used", "Finished")
HEADER = (*_FIRST_COLUMNS, "Options", "Contest", "Typed score", "Name")

# With no other word in it, a spreadsheet may take a cell for a number, a date, a time or a truth value.
_VALUE_WORD = re.compile(
    "[aept]|[ap]m|true|false|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|(nov|dec)(ember)?"
)


Row = Mapping[str, object]


def rows(games: Iterable[Played]) -> Iterator[Row]:
    """One for each player of each game."""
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


def to_csv(table: Iterable[Row], separator: str, earlier: str = "", header: Sequence[str] = HEADER) -> str:
    """The rows, after those of any CSV that was written earlier. That gains the columns that it lacks."""
    old = _read(earlier, separator, header)
    columns = [*old[0], *(name for name in header if name not in old[0])] if old else list(header)
    text = io.StringIO()
    # All text is quoted, so that a label stays in one cell whichever separator the spreadsheet expects.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    # The earlier rows are kept to the letter, since a spreadsheet may have saved them.
    lines = io.StringIO(earlier.lstrip("\r\n"), newline="")
    next(csv.reader(lines, delimiter=separator), None)
    kept = lines.read()
    text.write(kept + "\r\n" * bool(kept and not kept.endswith(("\r", "\n"))))
    writer.writerows([row.get(name, "") for name in columns] for row in table)
    return text.getvalue()


def devices(text: str, separator: str, header: Sequence[str]) -> list[str]:
    """The devices in CSV that was written earlier. Raises ValueError if new rows would not fit its columns."""
    return list(dict.fromkeys(row[0].removeprefix("'") for row in _read(text, separator, header)[1:]))


def _read(text: str, separator: str, header: Sequence[str]) -> list[list[str]]:
    try:
        table = [row for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator) if row]
    except csv.Error as error:
        raise ValueError("it is not CSV") from error
    if table and table[0][: len(_FIRST_COLUMNS)] != list(header[: len(_FIRST_COLUMNS)]):
        raise ValueError(
            "its columns differ. Give --semicolons and --attempts for every batch or for none, or name a new file."
        )
    return table


@lru_cache(maxsize=4096)  # a class's attempts have the same few numbers and outcomes
def as_text(label: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula or turn into a value."""
    is_value = all(_VALUE_WORD.fullmatch(word) for word in re.findall(r"[^\W\d_]+", label.lower()))
    is_value &= not label.isalpha() or label.lower() in ("true", "false")  # May alone is a name
    return label if not label or (label[0].isalnum() and not is_value) else "'" + label
