"""The steps that bring an older save up to date, one for each version. docs/saves.md gives the formats.

A step is handed a save's name and data, and returns the data as the next version holds it. It describes two fixed
formats, so it imports nothing that could change.
"""

from reckoner.shapes import LARGE, Damaged, check

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_MODES_1 = " dandelion-solo dandelion-table dandelion-cubes proof-table proof-robots proof-solo proof-puzzles proof-box"
_NUMBERS_1 = ("number", "serial", "code", "par", "hints", "finished", "people")


def _from_1(name: str, data: "Any") -> "Any":
    """Modes are stored by name, results have named fields, and totals are kept for each player and set of options."""
    if name == "settings":
        modes = _MODES_1.split(" ")
        place = check(data, {}).get("last_mode")
        data["last_mode"] = modes[place] if isinstance(place, int) and 0 < place < len(modes) else ""
    elif name == "records":
        data = _records_from_1(check(data, {}))
    return data


def _records_from_1(old: "dict[str, Any]") -> "dict[str, Any]":
    totals = {mode: row for mode, row in check(old.get("totals"), {}).items() if _numbers(row, 5)}
    history = check(old.get("history"), [])
    for index, entry in enumerate(history):
        if not (isinstance(entry, list) and len(entry) == 4 and isinstance(entry[0], str)):
            continue
        mode, numbers, seats, scores = entry
        if not (_numbers(numbers, 7) and _numbers(scores, numbers[6] or 1)):
            continue
        result = history[index] = dict(zip(_NUMBERS_1, numbers))
        result.update(mode=mode, seats=seats, scores=scores, options="?")
        # The totals left out the history, and a best did not need the game to be finished.
        score = max(scores[: result["people"] or 1])
        row = totals.setdefault(mode, [0] * 5)
        row[0] += 1
        row[1] += score
        row[2] += result["par"]
        row[3] = max(row[3], 0 if result["hints"] else score)
        row[4] += bool(result["finished"]) and result["people"] < len(scores) and score == max(scores)
    rows = [[0, mode, "?"] + row[:5] for mode, row in totals.items()]
    return {"games": old.get("games"), "counted": old.get("games"), "recent": history, "totals": rows}


def _numbers(value: "Any", fewest: int) -> bool:
    try:
        return len(check(value, [LARGE])) >= fewest
    except Damaged:
        return False


STEPS: "list[Callable[[str, Any], Any]]" = [_from_1]
