"""Reading a class list, however a spreadsheet saved it."""

import argparse
import csv
import io
import re
import unicodedata
from collections import Counter
from pathlib import Path

from reckoner_tools.classroom.roster import MOST_SEATS, Pupil, Roster, device_key
from reckoner_tools.errors import Failure, UsageError

_MOST_BYTES = 1 << 20
_LONGEST_NAME = 80
_PUPIL = r"((pupil|student|child|learner|player|full|legal|preferred)('?s)? ?)?"
_TOTAL = re.compile(r"(grand )?totals?\b.*", re.IGNORECASE)
_HEADINGS = {
    "device": r"(device|table|reckoner|label|group|team|unit)s?( ?(name|label|number|no|#))?",
    "seat": r"(seat|player|buzzer|place)( ?(number|no|#))?",
    "first": _PUPIL + r"(first|given|fore|christian) ?names?|first",
    "last": _PUPIL + r"(last|family|sur|second) ?names?|last",
    "name": _PUPIL + r"names?|(pupil|student|learner)s?|child(ren)?",
    "seated": r"(seat|player|pupil|student|name) ?[1-8]",
}


def add_roster_option(parser: argparse.ArgumentParser | argparse._ArgumentGroup) -> None:
    parser.add_argument("--roster", type=Path, metavar="FILE.csv", help="the class list: Name, and Device and Seat")


def read_roster(path: Path | None) -> Roster | None:
    if path is None:
        return None
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise Failure(f"cannot read {path}: {error.strerror}") from error
    try:
        if len(data) > _MOST_BYTES:
            raise ValueError("it is over 1 MB, which is too large for a class list")
        return Roster(_pupils(data.decode("utf-8-sig")))
    except UnicodeDecodeError:
        raise UsageError(f'{path} is not UTF-8 text. In the spreadsheet, save it as "CSV UTF-8".') from None
    except (ValueError, csv.Error) as error:
        raise UsageError(f"{path}: {error}") from None


def _pupils(text: str) -> list[Pupil]:
    if "\0" in text:
        raise ValueError('it is not UTF-8 text. In the spreadsheet, save it as "CSV UTF-8".')
    # The separator is whichever finds the most headings.
    _, heading, rows = max((_table(text, separator) for separator in ",;\t|"), key=lambda table: table[0])
    if not heading:
        raise ValueError("no column is headed Name. Add a row of headings: Name, and if you like Device and Seat.")
    pupils: list[Pupil] = []
    for line, cells in rows:
        if _heading(cells) == heading or _TOTAL.fullmatch(next(filter(None, cells), "")):
            continue
        if any(cells[len(heading) :]):
            if heading != ["name"]:
                raise ValueError(f"line {line} has more cells than there are headings. Quote a name with a comma.")
            cells = [", ".join(filter(None, cells))]
        try:
            pupils += _in_row(list(zip(heading, cells + [""] * len(heading), strict=False)), pupils[-1:])
        except ValueError as error:
            raise ValueError(f"line {line}: {error}") from None
    if not pupils:
        raise ValueError("it lists no pupils")
    for (device, seat), count in Counter((device_key(pupil.device), pupil.seat) for pupil in pupils).items():
        if device and seat and count > 1:
            both = [pupil.name for pupil in pupils if (device_key(pupil.device), pupil.seat) == (device, seat)]
            raise ValueError(f"{both[0]} and {both[1]} have the same device and seat")
    seen: Counter[str] = Counter()
    for place, pupil in enumerate(pupils):
        seen[pupil.name] += 1
        if seen[pupil.name] > 1:
            pupils[place] = pupil._replace(name=f"{pupil.name} ({seen[pupil.name]})")
    return pupils


def _table(text: str, separator: str) -> tuple[int, list[str], list[tuple[int, list[str]]]]:
    """How many headings are known, what each column holds, and the rows under them with their lines' numbers."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=separator != "\t")
    rows = [(reader.line_num, [_tidy(cell) for cell in cells]) for cells in reader]
    headings = [_heading(cells) for _, cells in rows[:20]]
    known = [len(list(filter(None, heading))) for heading in headings]
    if not any(known):
        return 0, [], []
    place = known.index(max(known))
    return known[place], headings[place], rows[place + 1 :]


def _heading(cells: list[str]) -> list[str]:
    """What each column holds, if this is a row of headings."""
    texts = [cell.lower().replace("_", " ").strip(".:* ") for cell in cells]
    kinds = [next((kind for kind, words in _HEADINGS.items() if re.fullmatch(words, text)), "") for text in texts]
    if not {"name", "first", "last", "seated"} & set(kinds):
        return ["name" if text == "player" else kind for text, kind in zip(texts, kinds, strict=True)] * (
            "player" in texts
        )
    return kinds


def _in_row(columns: list[tuple[str, str]], above: list[Pupil]) -> list[Pupil]:
    cell = dict(reversed(columns))
    first, name, last = (cell.get(kind, "") for kind in ("first", "name", "last"))
    # Beside a column of first names or of surnames, Name is either the other half or the whole.
    whole = f" {name.replace(',', ' ')} "
    name = " ".join(filter(None, [first * (f" {first} " not in whole), name, last * (f" {last} " not in whole)]))
    seated = [text for kind, text in columns if kind == "seated"]
    if not (name or any(seated)):
        return []
    if max(map(len, [name, *seated])) > _LONGEST_NAME:
        raise ValueError(f"a name has at most {_LONGEST_NAME} characters")
    number = re.fullmatch(rf"(?:[^\W\d]+ ?)?0*([1-{MOST_SEATS}])(?:[.,]0+)?", cell.get("seat") or "1")
    if not number:
        raise ValueError(f"a seat is a number from 1 to {MOST_SEATS}, not {cell['seat'][:20]!r}")
    seat = int(number[1]) if cell.get("seat") else 0
    device = re.sub(r"^(\d+)[.,]0+$", r"\1", cell.get("device", ""))
    if "device" in cell and not device:
        # A cell that is merged down several rows is saved in the first alone.
        if not (above and 0 < above[0].seat < seat):
            raise ValueError(f"{name or max(seated)} has no device. Give one, or take the row out.")
        device = above[0].device
    if any(seated):
        return [Pupil(text, device, place) for place, text in enumerate(seated, 1) if text]
    return [Pupil(name, device, seat)]


def _tidy(cell: str) -> str:
    words = " ".join(unicodedata.normalize("NFC", cell).split())
    return "".join(letter for letter in words if letter.isprintable() or letter in "\u200c\u200d").strip()
