"""Pack the hands' rows into the files that reckoner.engine.dandelion.table reads. Only whole numbers are used, so
the bytes are the same on every computer."""

import struct
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from reckoner.engine.dandelion.table import (
    BLOCK_HANDS,
    CONTEXTS,
    ENTRY,
    KNOWN_HIT,
    MIN_WIDTH,
    ODDS_BITS,
    RUN_VALUES,
    checksum,
)


class Events(NamedTuple):
    runs: int  # of hits at the start of the row, which are not coded
    coded: bytes  # each stored value after them, as twice its context, plus one if it is missed


def events(kinds: bytearray, reached: list[bool]) -> Events:
    """What the decoder will meet in a row. A row with no misses is never decoded."""
    if all(reached):
        return Events(0, b"")
    runs = reached.index(False) // RUN_VALUES
    found = bytearray()
    rate = 0
    for kind, hit in list(zip(kinds, reached, strict=True))[runs * RUN_VALUES :]:
        if kind != KNOWN_HIT:
            found.append(2 * (kind << 5 | rate >> 11) + (not hit))
            rate += (0 if hit else 4095) - (rate >> 4)
        elif not hit:
            raise ValueError("the solver is sure of a value that the exhaustive search did not make")
    return Events(runs, bytes(found))


def fit_odds(rows: Iterable[Events]) -> list[int]:
    """The share of hits in each context, kept short of certainty either way."""
    counts = Counter(b"".join(row.coded for row in rows))
    outcomes = [(counts[2 * context] + 1, counts[2 * context + 1] + 1) for context in range(CONTEXTS)]
    return [max(1, (hits << ODDS_BITS) // (hits + misses)) for hits, misses in outcomes]


def encode(coded: bytes, odds: Sequence[int]) -> bytes:
    """The shortest fraction in the interval that a row's hits and misses narrow down to."""
    low, width, length = 0, 1, 0
    for event in coded:
        while width < MIN_WIDTH:
            low, width, length = low << 8, width << 8, length + 1
        cut = (width >> ODDS_BITS) * odds[event >> 1]
        low, width = (low + cut, width - cut) if event & 1 else (low, cut)
    rounded_up = (low + -low % (1 << 8 * zeros) for zeros in range(length, -1, -1))
    return next(code for code in rounded_up if code < low + width).to_bytes(length, "big").rstrip(b"\0")


def pack(hand_size: int, rows: Sequence[Events]) -> bytes:
    """The file for every hand of one size, given in order of rank."""
    odds = fit_odds(rows)
    header = struct.pack(f"<{CONTEXTS}H", *odds)
    groups = [rows[first : first + BLOCK_HANDS] for first in range(0, len(rows), BLOCK_HANDS)]
    directory = blocks = b""
    for number, group in enumerate(groups):
        codes = [row.coded and bytes([row.runs]) + encode(row.coded, odds) for row in group]
        block = bytes(map(len, codes)).ljust(BLOCK_HANDS, b"\0") + b"".join(codes)
        start = len(header) + len(groups) * struct.calcsize(ENTRY) + len(blocks)
        directory += struct.pack(ENTRY, start, len(block), checksum(hand_size, number, header, block))
        blocks += block
    return header + directory + blocks
