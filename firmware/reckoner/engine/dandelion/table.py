"""Read which values a hand misses from the precomputed tables. docs/solver.md gives the format.

A hand's *row* has a byte for each value that can score, from LOWEST up, which is 1 if no working makes it. Rows are
stored arithmetic-coded, since deflate cannot follow odds that change from value to value and needs over 220 KB.
Cubes are given as sorted ASCII digits.
"""

import struct
from array import array
from binascii import crc32

from reckoner.engine.dandelion.rules import NEAR, target_cubes
from reckoner.engine.expression import Refusal
from reckoner.viper import const, micropython, ptr8, ptr16

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

    from reckoner.engine.dandelion.search import Search

HAND_SIZES = (4, 5, 6)
LOWEST = 1 - NEAR

FILE_NAME = "dandelion%d.bin"
BLOCK_HANDS = const(32)
ENTRY = "<IHI"  # where a block starts, its length and its checksum
_ENTRY_BYTES = const(10)
_ASCII_ZERO = const(48)

# A value's *kind* is how many different cubes divide it, up to two, unless it is a KNOWN_HIT and so not stored.
KNOWN_HIT = const(3)
# The odds of a hit, out of 2**ODDS_BITS, are listed by kind and by the band that the recent rate of misses is in.
ODDS_BITS = const(12)
_BAND_BITS = const(5)
CONTEXTS = const(KNOWN_HIT << _BAND_BITS)
# The rate is out of 2**_RATE_BITS. Each value takes a 2**_DECAY_BITS-th part off it, and a miss adds _MISS_WEIGHT.
_RATE_BITS = const(16)
_DECAY_BITS = const(4)
_MISS_WEIGHT = const((1 << _RATE_BITS - _DECAY_BITS) - 1)
# A code's first byte counts the values before the first miss, in runs of this many. They are not coded.
RUN_VALUES = const(4)
# The coder's interval is widened by a byte whenever it is narrower than this.
MIN_WIDTH = const(1 << 20)

_DAMAGED = "A solver table is damaged. Reinstall Reckoner."


class TableError(Refusal):
    """A table is missing or damaged. Like any refusal, it is shown to the player and costs them nothing."""


def top_target(hand_size: int) -> int:
    return 999 if target_cubes(hand_size) == 3 else 99


def row_length(hand_size: int) -> int:
    return top_target(hand_size) + NEAR - LOWEST


def rank(cubes: bytes) -> int:
    """The place of sorted cubes among all hands of their size."""
    total = 0
    for size, digit in enumerate(cubes, 1):
        smaller = 1  # how many sorted hands of this size show only smaller digits, which is a binomial coefficient
        for taken in range(size):
            smaller = smaller * (digit - _ASCII_ZERO + taken) // (taken + 1)
        total += smaller
    return total


def checksum(hand_size: int, number: int, odds: bytes, block: bytes) -> int:
    """Covers a block, the odds that decode it and where it belongs, so that a sound block in the wrong place fails."""
    return crc32(block, crc32(odds, 10 * number + hand_size))


def value_kinds(cubes: bytes, search: "Search", start: int = 0) -> bytearray:
    """The kind of each value in the row of sorted cubes, from place `start` on."""
    row = bytearray(row_length(len(cubes)))
    digits = set(cubes)
    for digit in digits:
        if digit > _ASCII_ZERO + 1:  # 0 and 1 say nothing
            step = digit - _ASCII_ZERO
            _count_multiples(max(start + LOWEST, 0) // step * step - LOWEST, step, row, len(row))
    # Hands with more different digits have many more joins to try, and too few misses to repay the time.
    if len(cubes) == 6 and len(digits) <= 4:
        search.mark_joins(cubes, memoryview(row)[-LOWEST:], KNOWN_HIT)
    return row


class Table:
    """The file for one size of hand. It is kept open, as opening takes the Pico as long as decoding a row."""

    def __init__(self, open_table: "Callable[[str], BinaryIO]", hand_size: int) -> None:
        self.hand_size = hand_size
        try:
            self._file = open_table(FILE_NAME % hand_size)
        except OSError:
            raise TableError("A solver table is missing. Reinstall Reckoner.")
        self._odds = b""

    def close(self) -> None:
        self._file.close()

    def row(self, cubes: bytes, search: "Search") -> bytearray:
        number, place = divmod(rank(cubes), BLOCK_HANDS)
        odds = self._odds = self._odds or self._read(0, 2 * CONTEXTS)
        start, length, expected = struct.unpack(ENTRY, self._read(len(odds) + _ENTRY_BYTES * number, _ENTRY_BYTES))
        # A damaged entry must not ask for more than the Pico can count or hold.
        block = self._read(min(start, 1 << 20), min(length, 256 * BLOCK_HANDS))
        if checksum(self.hand_size, number, odds, block) != expected:
            raise TableError(_DAMAGED)
        if not block[place]:
            return bytearray(row_length(self.hand_size))
        at = BLOCK_HANDS + sum(block[:place])
        hits = RUN_VALUES * block[at]
        row = value_kinds(cubes, search, hits)
        _decode(hits, row, len(row), block[at + 1 : at + block[place]], block[place] - 1, array("H", odds))
        row[:hits] = bytes(hits)
        return row

    def _read(self, start: int, length: int) -> bytes:
        try:
            self._file.seek(start)
            found = self._file.read(length)
        except OSError:
            raise TableError(_DAMAGED)
        if len(found) != length:
            raise TableError(_DAMAGED)
        return found


@micropython.viper
def _count_multiples(at: int, step: int, kind_bytes: object, end: int):  # type: ignore[no-untyped-def]
    """Add one to the kind of every `step`th value, short of making it a KNOWN_HIT."""
    kind = ptr8(kind_bytes)
    while at < end:
        kind[at] = 2 if kind[at] else 1
        at += step


@micropython.viper
def _decode(first: int, row_bytes: object, values: int, code_bytes: object, length: int, odds_words: object):  # type: ignore[no-untyped-def]
    """Replace each kind in a row, from place `first` on, with 1 for a miss or 0 for a hit.

    The code is a fraction, a byte a digit, which goes on with zeros. Each value splits an interval by its odds, with
    the hit below, and keeps the side that the fraction is in. `offset` stays under `width`, and that under 2**28.
    """
    row = ptr8(row_bytes)
    code = ptr8(code_bytes)
    odds = ptr16(odds_words)
    at = 0
    width = 1
    offset = 0
    rate = 0
    for value in range(first, values):
        kind = row[value]
        row[value] = 0
        if kind == KNOWN_HIT:
            continue
        while width < MIN_WIDTH:
            width <<= 8
            offset = offset << 8 | (code[at] if at < length else 0)
            at += 1
        cut = (width >> ODDS_BITS) * odds[kind << _BAND_BITS | rate >> _RATE_BITS - _BAND_BITS]
        rate -= rate >> _DECAY_BITS
        if offset < cut:
            width = cut
        else:
            row[value] = 1
            rate += _MISS_WEIGHT
            offset -= cut
            width -= cut
