"""The labels that tell a class's devices apart."""

import itertools
import re
from collections.abc import Iterable, Mapping

from reckoner.ui.text import SMALL
from reckoner.ui.waking import LABEL_LENGTH
from reckoner_tools.errors import UsageError


def check_label(label: str) -> None:
    if len(label) > LABEL_LENGTH:
        raise UsageError(f"the label {label[:40]!r} is too long: the device shows {LABEL_LENGTH} characters")
    if stray := [symbol for symbol in label if SMALL.plain(symbol) != symbol]:
        raise UsageError(f"the device cannot show {stray[0]!r}: make the label of A to Z, digits, spaces and hyphens")


def numbered(stem: str, first: int, present: Mapping[str, str]) -> dict[str, str]:
    """A different label for each port, given the label that it has at present.

    A device that already has one of the series keeps it, so that running the command again moves no label.
    """
    holders: dict[str, str] = {}
    for port, label in present.items():
        if re.fullmatch(re.escape(stem) + " [1-9][0-9]*", label):
            holders.setdefault(label, port)
    kept = {port: label for label, port in holders.items()}
    free = (label for number in itertools.count(first) if (label := f"{stem} {number}") not in holders)
    return {port: kept.get(port) or next(free) for port in present}


def next_number(labels: Iterable[str]) -> int:
    """The number after the highest of a series."""
    return max(int(label.split()[-1]) for label in labels) + 1
