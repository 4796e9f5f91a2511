"""Writing, and adding to, CSV that a spreadsheet leaves as it is."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

_FIXED_COLUMNS = 9  # the first ones, which a file must have to be added to
# With no other word in it, a spreadsheet may take a cell for a number, a date, a time or a truth value.
_VALUE_WORD = re.compile(
    "[aept]|[ap]m|true|false|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|(nov|dec)(ember)?"
)


Row = Mapping[str, object]


def to_csv(table: Iterable[Row], separator: str, earlier: str, header: Sequence[str]) -> str:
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
    if table and table[0][:_FIXED_COLUMNS] != list(header[:_FIXED_COLUMNS]):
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
