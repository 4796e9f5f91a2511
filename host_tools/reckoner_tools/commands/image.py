"""`reckoner image`: one UF2 file that holds stock MicroPython and the firmware."""

import argparse
import re
from pathlib import Path

from reckoner import __version__
from reckoner_tools.arguments.options import check_output
from reckoner_tools.errors import UsageError
from reckoner_tools.image.compiler import firmware_files
from reckoner_tools.image.flash import BOARDS, filesystem_blocks
from reckoner_tools.image.stock import find_image, read_image
from reckoner_tools.output import write_whole

_WARNING = (
    "Loading it replaces every file on the Pico, saved games, settings and results included.\n"
    "To update a Reckoner and keep those, use `reckoner install` instead."
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _WARNING
    parser.add_argument("--board", required=True, type=_board, choices=BOARDS, help="the name printed on the board")
    parser.add_argument(
        "--micropython",
        type=Path,
        metavar="STOCK.uf2",
        help="the board's stock MicroPython (default: RECKONER_UF2, else download it from micropython.org, once)",
    )
    parser.add_argument("--output", required=True, type=Path, metavar="FILE.uf2", help="the file to write")


def run(args: argparse.Namespace) -> int:
    check_output(args.output, ".uf2")
    source = find_image(args.board, args.micropython, download=True)
    stock, version = read_image(source, args.board)
    if args.output.exists() and args.output.samefile(source):
        raise UsageError("--output would overwrite the stock MicroPython: give it another name")
    image = stock.adding(filesystem_blocks(firmware_files(), BOARDS[args.board])).encode()
    if args.output.with_name("INFO_UF2.TXT").exists():
        args.output.write_bytes(image)  # the Pico's own drive vanishes with the last block, before any rename
    else:
        write_whole(args.output, image)
    print(f"Wrote {args.output}: Reckoner {__version__} on MicroPython {version}, for {args.board}.")
    print("Hold BOOTSEL while you plug the Pico in, then drag the file on to the drive that appears.")
    print(_WARNING)
    return 0


def _board(text: str) -> str:
    """Takes "Pico 2 W" for pico2-w."""
    letters = re.sub(r"[\s_-]", "", text.lower())
    return next((name for name in BOARDS if name.replace("-", "") == letters), text)
