"""Puzzles as they arrive: in the command's arguments, or as the lines of a typed or saved file."""

import csv
import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TextIO

from reckoner_tools.errors import UsageError
from reckoner_tools.puzzles.notation import DATE, plain, with_signs

MAX_LINE = 10_000
HEADING = "A heading, not a puzzle"

_ENDLESS_LINE = 10_000_000  # a longer line is not even skipped
_MOST_LINES_IN_A_ROW = 12
_NOT_UTF_8 = re.compile("[\0\udc80-\udcff]")  # UTF-16 is full of zeros, and any other stray byte becomes a surrogate
_QUOTES = re.compile("[\"'`\u2018-\u201e«»]")
_QUOTED = re.compile('"[^"]*"')
_LETTER = re.compile(r"[^\W\d_]")
# Likeliest first. A spreadsheet puts no space after its delimiter.
_DELIMITERS = [re.compile(mark) for mark in ("\t", ";(?! )", ",(?! )", ";")]
# Numbers and signs as they are typed, which no reading as cells would change.
_TYPED = re.compile(r"(?:[0-9]{1,3},)*[0-9][-+*/()=0-9 ]*(?<! )")
_BLANK = " \t\n,;"
_HEADINGS = {
    "cubes": r"(calculation )?(cubes?|hand|dice|digits)",
    "target": r"(\w+ )?targets?( numbers?)?",
    "cards": r"(grid )?cards?|grid",
    "claim": r"(\w+ )?(workings?|equation|expression|calculation|claim|proof|steps?)",
}


class Row(NamedTuple):
    """One puzzle. A tab in its text is a sure boundary: the end of a cell, of an argument or of a quotation."""

    text: str
    from_file: bool
    fault: str = ""  # why it is not a puzzle at all


def from_arguments(words: Sequence[str]) -> Row:
    text = "\t".join(word.strip(" ") for word in words)
    if _NOT_UTF_8.search(text):
        raise UsageError("the puzzle is not in this terminal's encoding: set it to UTF-8, or type * / and sqrt")
    if len(text) > MAX_LINE:
        raise UsageError(f"A puzzle has at most {MAX_LINE:,} characters")
    # The shell cuts 9, 9, 81 into three words.
    return Row(_tidy(re.sub(r",\t(?=[0-9]+,?(\t|$))", ",", plain(text))), from_file=False)


def from_file(file: TextIO, parts: Sequence[str]) -> Iterator[tuple[int, Row]]:
    """Each row that is not blank, with its line's number. `parts` are the keys of _HEADINGS that make a puzzle."""
    heading: list[str | None] = []
    heading_delimiter = ""
    for number, record in _records(file):
        if len(record) > MAX_LINE:
            yield number, Row("", True, f"A puzzle has at most {MAX_LINE:,} characters")
            continue
        if not heading and _TYPED.fullmatch(record):
            yield number, Row(record, True)
            continue
        delimiter = _delimiter(record)
        cells = _cells(record, delimiter)
        if not any(cell.strip(_BLANK) for cell in cells):
            continue
        if not any(cell[:1].isdigit() for cell in cells) and set(parts) <= set(named := _parts_named(cells)):
            heading, heading_delimiter = named, delimiter
            yield number, Row("", True, HEADING)
        elif heading and len(columns := _cells(record, heading_delimiter)) == len(heading):
            yield number, Row(_by_heading(columns, heading, parts), True)
        else:
            yield number, Row(_by_content(cells, delimiter, '"' in record, "claim" in parts), True)


def _records(file: TextIO) -> Iterator[tuple[int, str]]:
    """The lines, with those of a cell that has line breaks put together. A stray quote takes no other line with it."""
    lines = _lines(file)
    ahead: deque[tuple[int, str]] = deque()
    while first := ahead.popleft() if ahead else next(lines, None):
        number, record = first
        if len(record) <= MAX_LINE and record.count('"') % 2 and re.search(r'(^|[,;\t])"[^"]*$', record):
            joined = record
            for count in range(1, _MOST_LINES_IN_A_ROW):
                if len(ahead) < count:
                    if not (line := next(lines, None)):
                        break
                    ahead.append(line)
                joined += ahead[count - 1][1]
                if joined.count('"') % 2 == 0:
                    if _csv(joined, _delimiter(joined)):
                        record = joined
                        ahead = deque(list(ahead)[count:])
                    break
        yield number, record.removesuffix("\n")


def _lines(file: TextIO) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: file.readline(_ENDLESS_LINE), ""), 1):
        if _NOT_UTF_8.search(line):
            raise UsageError(
                f"line {number} is not text in the UTF-8 encoding, so reading stopped there. "
                'Save the file as "CSV UTF-8" and try again.'
            )
        if len(line) == _ENDLESS_LINE:
            raise UsageError(f"line {number} seems to have no end, and a puzzle has at most {MAX_LINE:,} characters")
        yield number, line.removeprefix("\ufeff")[: MAX_LINE + 2]


def _delimiter(record: str) -> str:
    """Lists and workings have commas and semicolons of their own, so look outside quotes and before any =."""
    outside = _QUOTED.sub("", record).lstrip(" =").partition("=")[0]
    return next((mark.pattern[0] for mark in _DELIMITERS if mark.search(outside)), ",")


def _csv(record: str, delimiter: str) -> list[str] | None:
    with suppress(csv.Error):
        return next(csv.reader([record], delimiter=delimiter, skipinitialspace=True, strict=True))
    return None


def _cells(record: str, delimiter: str) -> list[str]:
    # What is not CSV is a pasted command line, or has a stray quote.
    cells = _csv(record, delimiter) or [cell.strip(_BLANK) for cell in record.split('"')]
    # ="0123" is how a spreadsheet is told to keep the 0.
    return [plain(cell[2:].removesuffix('"') if cell.startswith('="') else cell).strip() for cell in cells]


def _parts_named(cells: list[str]) -> list[str | None]:
    """The part that each column holds, if this row is a heading. An empty cell carries on from its left."""
    named: list[str | None] = []
    for cell in cells:
        words = re.sub(r"\(s\)|[\W\d_]+", " ", cell.lower()).strip()
        part = next((part for part, pattern in _HEADINGS.items() if words and re.fullmatch(pattern, words)), None)
        named.append(named[-1] if named and not cell else part)
    return named


def _by_heading(cells: list[str], heading: list[str | None], parts: Sequence[str]) -> str:
    texts = ["\t".join(cell for cell, name in zip(cells, heading, strict=True) if name == part) for part in parts]
    listed = _tidy(texts[0]).strip("[](){}")
    return _tidy("\t".join([f"[{listed}]", *texts[1:]]))


def _by_content(cells: list[str], delimiter: str, quoted: bool, ends_with_claim: bool) -> str:
    """The row without the names and notes at its ends."""
    cells = [cell for cell in cells if cell]
    start = next((at for at, cell in enumerate(cells) if not (_is_label(cell) or DATE.match(cell))), 0)
    end = next((at for at in range(len(cells), start, -1) if not _is_label(cells[at - 1])), len(cells))
    kept = cells[start:end]
    number_a_cell = bool(kept) and len(kept[0]) < 4 and kept[0].isdigit()
    if number_a_cell and not ends_with_claim:
        kept = cells  # a word among these may be a mistyped card
    # In 9,9,81 9*9=81 the commas are only the list's own.
    typed = number_a_cell and not quoted and delimiter != "\t"
    return _tidy((delimiter if typed else "\t").join(kept))


def _is_label(cell: str) -> bool:
    """Words with no arithmetic in them, such as Mary-Jane or Class 5B."""
    if not _LETTER.search(cell):
        return False
    text = with_signs(cell)
    return bool(_LETTER.search(text)) and not re.search(r"[0-9] ?[-+*/=&]|[+*/=√&] ?[0-9]|[0-9] [0-9]|^[+*/=]", text)


def _tidy(text: str) -> str:
    return _QUOTES.sub("\t", text).strip(_BLANK)
