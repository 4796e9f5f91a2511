"""Each board's flash layout, and littlefs images that stock MicroPython mounts."""

from collections.abc import Mapping
from dataclasses import dataclass
from posixpath import dirname
from typing import cast

from littlefs import LittleFS, UserContext
from littlefs.lfs import LFSConfig

FLASH_ADDRESS = 0x10000000
BLOCK_BYTES = 4096


@dataclass(frozen=True)
class Layout:
    filesystem_address: int
    blocks: int
    uf2_family: int
    machine: str  # what MicroPython calls the board
    build: str  # what micropython.org calls it


BOARDS = {
    "pico": Layout(0x100A0000, 352, 0xE48BFF56, "Raspberry Pi Pico with RP2040", "RPI_PICO"),
    "pico-w": Layout(0x1012C000, 212, 0xE48BFF56, "Raspberry Pi Pico W with RP2040", "RPI_PICO_W"),
    "pico2": Layout(0x10100000, 768, 0xE48BFF59, "Raspberry Pi Pico2 with RP2350", "RPI_PICO2"),
    "pico2-w": Layout(0x10180000, 640, 0xE48BFF59, "Raspberry Pi Pico 2 W with RP2350", "RPI_PICO2_W"),
}


class _WatchedFlash(UserContext):
    """Notes every block that littlefs reads or erases."""

    def __init__(self, image: bytearray) -> None:
        super().__init__(buffer=image)
        self.touched: set[int] = set()

    def read(self, cfg: LFSConfig, block: int, off: int, size: int) -> bytearray:
        self.touched.add(block)
        return super().read(cfg, block, off, size)

    def erase(self, cfg: LFSConfig, block: int) -> int:
        self.touched.add(block)
        return super().erase(cfg, block)


def filesystem(image: bytearray) -> LittleFS:
    """An unmounted littlefs over `image`, with the sizes that MicroPython's rp2 port uses."""
    return LittleFS(
        _WatchedFlash(image),
        mount=False,
        block_size=BLOCK_BYTES,
        block_count=len(image) // BLOCK_BYTES,
        read_size=32,
        prog_size=256,
        cache_size=1024,
        lookahead_size=32,
        disk_version=0x00020001,  # MicroPython silently reformats a disk that is newer than its own littlefs
    )


def filesystem_image(files: Mapping[str, bytes], layout: Layout) -> bytes:
    return bytes(_fill(files, layout).buffer)


def filesystem_blocks(files: Mapping[str, bytes], layout: Layout) -> dict[int, bytes]:
    """By address, the blocks that make this filesystem whatever the rest of the flash holds.

    Some are blank: a folder is a pair of blocks, and an older filesystem's block could pass for the newer of the two.
    """
    flash = _fill(files, layout)
    starts = [block * BLOCK_BYTES for block in flash.touched]
    return {layout.filesystem_address + start: bytes(flash.buffer[start : start + BLOCK_BYTES]) for start in starts}


def _fill(files: Mapping[str, bytes], layout: Layout) -> _WatchedFlash:
    disk = filesystem(bytearray(b"\xff" * (layout.blocks * BLOCK_BYTES)))
    disk.format()
    disk.mount()
    for path, content in files.items():
        if folder := dirname(path):
            disk.makedirs(folder, exist_ok=True)
        with disk.open(path, "wb") as file:
            file.write(content)
    disk.unmount()
    disk.mount()  # which reads both blocks of every pair
    disk.unmount()
    return cast(_WatchedFlash, disk.context)
