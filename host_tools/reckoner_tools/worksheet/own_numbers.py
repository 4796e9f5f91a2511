"""The teacher's own puzzles, typed as for `solve` or saved from a spreadsheet."""

from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from typing import TypeVar

from reckoner_tools.errors import Failure, Unclear, UsageError
from reckoner_tools.puzzles import rows

T = TypeVar("T")

MOST_PUZZLES = 240


def read_own(typed: Sequence[str], parts: Sequence[str], read: Callable[[rows.Row], T]) -> list[T]:
    """Each argument is a puzzle, unless the only one names a .csv or .txt file, in which each row is."""
    if len(typed) == 1 and (path := Path(typed[0])).suffix.lower() in (".csv", ".txt"):
        try:
            with path.open(encoding="utf-8", errors="surrogateescape") as file:
                lines = list(islice(rows.from_file(file, parts), MOST_PUZZLES + 10))
        except OSError as error:
            raise Failure(f"cannot read {path}: {error.strerror}") from error
        # Whatever comes before the row of headings is a title.
        start = max((place + 1 for place, (_, row) in enumerate(lines[:10]) if row.fault == rows.HEADING), default=0)
        found = [(f"{path}, line {number}", row) for number, row in lines[start:]]
    else:
        found = [(repr(text[:40]), rows.from_arguments([text])) for text in typed]
    if not 0 < len(found) <= MOST_PUZZLES:
        raise UsageError(f"--numbers takes 1 to {MOST_PUZZLES} puzzles")
    puzzles = []
    for place, row in found:
        try:
            if row.fault:
                raise UsageError(row.fault)
            puzzles.append(read(row))
        except (UsageError, Unclear) as error:
            raise UsageError(f"{place}: {error}") from None
    return puzzles
