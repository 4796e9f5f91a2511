"""Finding, fetching and checking the stock MicroPython image."""

import hashlib
import os
import re
import struct
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from platformdirs import user_cache_path
from tqdm import tqdm

from reckoner_tools.errors import Failure
from reckoner_tools.image import uf2
from reckoner_tools.image.flash import BLOCK_BYTES, BOARDS
from reckoner_tools.output import write_whole

DOWNLOADS = "https://micropython.org/resources/firmware/"
OLDEST = (1, 25)  # the release that the firmware is tested on
_RELEASE = "20250415-v1.25.0"
SHA256 = {"pico": "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864"}  # of that release, where known
_MAX_BYTES = 8 << 20  # a UF2 that fills the largest board's flash
_TIMEOUT_S = 20


class _OtherBoard(ValueError):
    """A sound image, but for another kind of Pico."""


def find_image(board: str, given: Path | None = None, download: bool = False) -> Path:
    """A board's stock UF2: the one given, else RECKONER_UF2, else the one in the cache folder."""
    path = given or _from_environment(board) or _cached_image(board)
    if download and path == _cached_image(board) and not path.exists():
        _fetch(board)
    if not path.exists():
        name = _cached_image(board).name
        raise Failure(f"no stock MicroPython image: get {name} from micropython.org and save it as {path}")
    return path


def emulator_image(given: Path | None = None) -> Path:
    """The UF2 that the emulator boots."""
    path = find_image("pico", given)
    read_image(path, "pico")
    return path


def read_image(path: Path, board: str) -> tuple[uf2.Uf2, str]:
    """A stock image that suits the board and the firmware, and its version."""
    official = _cached_image(board)
    try:
        with path.open("rb") as file:
            return _checked(file.read(_MAX_BYTES + 1), board, path == official)
    except OSError as error:
        raise Failure(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise Failure(f"{path} is {error}.\nThe file for a {board} is {DOWNLOADS}{official.name}") from error


def too_old(version: tuple[int, ...]) -> str | None:
    """Why this MicroPython will not do, if it is too old."""
    found, needed = (".".join(map(str, numbers)) for numbers in (version, OLDEST))
    return f"MicroPython {found}, which is too old: Reckoner needs {needed} or later" if version < OLDEST else None


def _cached_image(board: str) -> Path:
    return user_cache_path("reckoner") / f"{BOARDS[board].build}-{_RELEASE}.uf2"


def _from_environment(board: str) -> Path | None:
    """RECKONER_UF2, unless it is another board's: it may be set for the emulator while files are made for all four."""
    if not (name := os.environ.get("RECKONER_UF2")):
        return None
    path = Path(name).expanduser()
    try:
        if path.is_file():
            read_image(path, board)
    except Failure as failure:
        if isinstance(failure.__cause__, _OtherBoard):
            return None
    return path


def _fetch(board: str) -> None:
    path = _cached_image(board)
    path.parent.mkdir(parents=True, exist_ok=True)
    url = DOWNLOADS + path.name
    try:
        data = _download(url)
        _checked(data, board, official=True)  # a school's filter may answer with a page of its own
    except (OSError, HTTPException, ValueError) as error:
        cause = f"what came is {error}" if isinstance(error, ValueError) else getattr(error, "reason", error)
        raise Failure(
            f"could not download MicroPython ({cause}).\nGet {url}\nand save it as {path}\n"
            "or name it with --micropython."
        ) from error
    write_whole(path, data)


def _download(url: str) -> bytes:
    with (
        urlopen(url, timeout=_TIMEOUT_S) as response,
        tqdm(desc="MicroPython", total=response.length, unit="B", unit_scale=True, leave=False, disable=None) as bar,
    ):
        data = bytearray()
        while len(data) <= _MAX_BYTES and (chunk := response.read(1 << 15)):
            data += chunk
            bar.update(len(chunk))
    return bytes(data)


def _checked(data: bytes, board: str, official: bool) -> tuple[uf2.Uf2, str]:
    """Raises ValueError, whose text says what the file is instead."""
    if len(data) > _MAX_BYTES:
        raise ValueError("too large for a Pico")
    layout = BOARDS[board]
    image = uf2.decode(data)
    program = image.contents()
    banner = re.search(rb"MicroPython v(\d+\.\d+(?:\.\d+)?)", program)
    if not banner:
        raise ValueError("not MicroPython")
    version = banner[1].decode()
    # A Pico and a Pico W share a family, so only the name in the program tells them apart.
    made_for = [
        name
        for name, other in BOARDS.items()
        if other.uf2_family == image.family and other.machine.encode() + b"\0" in program
    ]
    if board not in made_for:
        raise _OtherBoard(f"for --board {made_for[0]}") if made_for else ValueError("for another board or processor")
    if official and board in SHA256 and hashlib.sha256(data).hexdigest() != SHA256[board]:
        raise ValueError("not the published file, since its SHA-256 differs")
    if reason := too_old(tuple(map(int, version.split(".")))):
        raise ValueError(reason)
    if max(image.pages) >= layout.filesystem_address:
        raise ValueError("not plain MicroPython, since it already holds files")
    # MicroPython declares the address and size of its filesystem, for picotool.
    if struct.pack("<II", layout.filesystem_address, layout.blocks * BLOCK_BYTES) not in program:
        raise ValueError("a build that keeps its files in another part of the flash")
    return image, version
