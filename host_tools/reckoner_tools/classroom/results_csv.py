"""The devices' recent games as CSV that a spreadsheet leaves as it is."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping

from reckoner.engine.game import IN_CONTEST, TYPED_SCORE
from reckoner.engine.records import UNKNOWN, Result
from reckoner.ui import catalogue
from reckoner_tools.arguments.setting_text import options_words

_FIRST_COLUMNS = ("Device", "Game", "Game code", "Mode", "Player", "Score", "Par", "Hints used", "Finished")
HEADER = (*_FIRST_COLUMNS, "Options", "Contest", "Typed score")

# With no other word in it, a spreadsheet may take a cell for a number, a date, a time or a truth value.
_VALUE_WORD = re.compile(
    "[aept]|[ap]m|true|false|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|(nov|dec)(ember)?"
)


Row = Mapping[str, object]


def has_code(result: Result) -> bool:
    mode = catalogue.named(result.mode)
    return bool(mode and mode.dealt)


def rows(device: str, results: Iterable[Result]) -> Iterator[Row]:
    """One for each player of each game."""
    for result in results:
        mode = catalogue.named(result.mode)
        known = result.options != UNKNOWN
        for player, (seat, score) in enumerate(zip(result.seats, result.scores, strict=True)):
            person = player < result.people
            yield {
                "Device": _as_text(device),
                "Game": result.number,
                # The # keeps a spreadsheet from dropping the code's leading zeros.
                "Game code": f"#{result.code:06d}" if has_code(result) else "",
                "Mode": mode.title if mode else _as_text(result.mode),
                "Player": f"Player {seat + 1}" if person else f"Robot {player - result.people + 1}",
                "Score": score,
                "Par": result.par or "",
                "Hints used": result.hints_of(player) if person else "",
                "Finished": _yes(result.finished),
                "Options": _as_text(_options(result)) if known else "",
                "Contest": _yes(result.marks & IN_CONTEST) if known else "",
                "Typed score": _yes(result.marks & TYPED_SCORE) if known else "",
            }


def _options(result: Result) -> str:
    return " ".join([options_words(result.options), "handicaps" * bool(result.handicaps)]).strip() or "usual"


def _yes(true: object) -> str:
    return "yes" if true else "no"


def to_csv(table: Iterable[Row], separator: str, earlier: str = "") -> str:
    """The rows, after those of any CSV that was written earlier. That gains the columns that it lacks."""
    old = _read(earlier, separator)
    columns = [*old[0], *(name for name in HEADER if name not in old[0])] if old else list(HEADER)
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


def devices(text: str, separator: str) -> list[str]:
    """The devices in CSV that was written earlier. Raises ValueError if new rows would not fit its columns."""
    return list(dict.fromkeys(row[0].removeprefix("'") for row in _read(text, separator)[1:]))


def _read(text: str, separator: str) -> list[list[str]]:
    try:
        table = [row for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator) if row]
    except csv.Error as error:
        raise ValueError("it is not CSV") from error
    if table and tuple(table[0][: len(_FIRST_COLUMNS)]) != _FIRST_COLUMNS:
        raise ValueError("its columns differ. Give --semicolons for every batch or for none, or name a new file.")
    return table


def _as_text(label: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula or turn into a value."""
    is_value = all(_VALUE_WORD.fullmatch(word) for word in re.findall(r"[^\W\d_]+", label.lower()))
    return label if label[:1].isalnum() and not is_value else "'" + label
