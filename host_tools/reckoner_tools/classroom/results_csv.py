"""The devices' recent games as CSV that a spreadsheet leaves as it is."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from reckoner.engine import modes
from reckoner.engine.records import Result

HEADER = ("Device", "Game", "Game code", "Mode", "Player", "Score", "Par", "Hints used", "Finished")

# With no other word in it, a spreadsheet may take a cell for a number, a date, a time or a truth value.
_VALUE_WORD = re.compile(
    "[aept]|[ap]m|true|false|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|(nov|dec)(ember)?"
)


def rows(device: str, results: Iterable[Result]) -> Iterator[Sequence[object]]:
    """One for each player of each game. The hints are the whole game's, since the device does not know who asked."""
    for result in results:
        # The # keeps a spreadsheet from dropping the code's leading zeros.
        code = f"#{result.code:06d}" if modes.has_code(result.mode) else ""
        game = _as_text(device), result.number, code, modes.title(result.mode)
        for player, (seat, score) in enumerate(zip(result.seats, result.scores, strict=True)):
            person = player < result.people
            name = f"Player {seat + 1}" if person else f"Robot {player - result.people + 1}"
            yield (
                *game,
                name,
                score,
                result.par or "",
                result.hints if person else "",
                "yes" if result.finished else "no",
            )


def to_csv(table: Iterable[Sequence[object]], separator: str) -> str:
    text = io.StringIO()
    # All text is quoted, so that a label stays in one cell whichever separator the spreadsheet expects.
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(table)
    return text.getvalue()


def devices(text: str, separator: str) -> list[str]:
    """The devices in CSV that was written earlier. Raises ValueError if new rows would not fit its columns."""
    try:
        table = [row for row in csv.reader(io.StringIO(text), delimiter=separator) if row]
    except csv.Error as error:
        raise ValueError("it is not CSV") from error
    if table and tuple(table[0][: len(HEADER)]) != HEADER:
        raise ValueError("its columns differ. Give --semicolons for every batch or for none, or name a new file.")
    return list(dict.fromkeys(row[0].removeprefix("'") for row in table[1:]))


def _as_text(label: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula or turn into a value."""
    is_value = all(_VALUE_WORD.fullmatch(word) for word in re.findall(r"[^\W\d_]+", label.lower()))
    return label if label[0].isalnum() and not is_value else "'" + label
