"""Work out, from what the instruments saw after a key was pressed, when the panel had answered it."""

from collections.abc import Iterable
from typing import NamedTuple

from reckoner_tools.bench.watcher import BUSY_TURN, KEY_IN_SEARCH, KEYS, TURN

CHANGE = -1  # beside the watcher's marks: the picture on the panel changed


class Answer(NamedTuple):
    first_us: int | None  # the end of the first frame to change after the app had the key, if any did
    final_us: int | None  # the last change up to the frame in which the app was no longer busy
    searching: bool


def answer(events: Iterable[tuple[int, int]]) -> Answer | None:
    """From (time, kind) in order of time. None until the app has finished with the key and sent that frame."""
    key = turn = first_us = changed_us = None
    for at_us, kind in events:
        if key is None:
            key = kind if kind in KEYS else None
        elif kind == CHANGE and turn is not None:
            changed_us = at_us
        elif kind in (TURN, BUSY_TURN):
            first_us = changed_us if first_us is None else first_us
            if turn == TURN:
                return Answer(first_us, changed_us, key == KEY_IN_SEARCH)
            turn = kind
    return None
