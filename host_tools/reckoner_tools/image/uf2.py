"""UF2 files, as the Pico's boot ROM takes them."""

import struct
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from reckoner_tools.image.flash import BLOCK_BYTES

_BLOCK = struct.Struct("<8sIIIIII476s4s")
_START, _END = b"UF2\nWQ]\x9e", b"0o\xb1\n"
_HAS_FAMILY = 0x2000
_ABSOLUTE_FAMILY = 0xE48BFF57
_PAGE_BYTES = 256


class _Block(NamedTuple):
    start: bytes
    flags: int
    address: int
    size: int
    number: int
    total: int
    family: int
    payload: bytes
    end: bytes


@dataclass(frozen=True)
class Uf2:
    family: int
    pages: Mapping[int, bytes]  # by address
    # A Pico 2 file starts with one block of a sequence of its own, which works round erratum RP2350-E10.
    preamble: bytes = b""

    def contents(self) -> bytes:
        return b"".join(page for _, page in sorted(self.pages.items()))

    def adding(self, regions: Mapping[int, bytes]) -> "Uf2":
        """A copy that also writes these regions, each of whole pages."""
        pages = dict(self.pages)
        for address, data in regions.items():
            pages |= {address + at: data[at : at + _PAGE_BYTES] for at in range(0, len(data), _PAGE_BYTES)}
        return Uf2(self.family, pages, self.preamble)

    def encode(self) -> bytes:
        """One sequence, because the ROM restarts at the end of the first.

        It holds whole sectors, because the RP2040's ROM erases once for each 16 blocks (erratum RP2040-E14).
        """
        sectors = sorted({address - address % BLOCK_BYTES for address in self.pages})
        addresses = [sector + at for sector in sectors for at in range(0, BLOCK_BYTES, _PAGE_BYTES)]
        blocks = [self.preamble]
        for number, address in enumerate(addresses):
            page = self.pages.get(address, b"\xff" * _PAGE_BYTES)
            header = _START, _HAS_FAMILY, address, _PAGE_BYTES, number, len(addresses), self.family
            blocks.append(_BLOCK.pack(*header, page, _END))
        return b"".join(blocks)


def decode(data: bytes) -> Uf2:
    """Raises ValueError, whose text says what the file is instead."""
    if not data.startswith(_START):
        raise ValueError("not a UF2 file")
    if len(data) % _BLOCK.size:
        raise ValueError("cut short")
    blocks = list(_blocks(data))
    preamble = data[: _BLOCK.size] if blocks[0].family == _ABSOLUTE_FAMILY and blocks[1:] else b""
    blocks = blocks[bool(preamble) :]
    first = blocks[0]
    if len(blocks) < first.total:
        raise ValueError("cut short")
    expected = [(number, len(blocks), first.family) for number in range(len(blocks))]
    if [(block.number, block.total, block.family) for block in blocks] != expected:
        raise ValueError("damaged, or several files joined together")
    return Uf2(first.family, {block.address: block.payload[:_PAGE_BYTES] for block in blocks}, preamble)


def _blocks(data: bytes) -> Iterator[_Block]:
    for block in map(_Block._make, _BLOCK.iter_unpack(data)):
        if (block.start, block.end) != (_START, _END):
            raise ValueError("damaged")
        if block.size != _PAGE_BYTES or block.address % _PAGE_BYTES:
            raise ValueError("not a UF2 file for a Pico")
        yield block
