"""`reckoner release`: everything that a user without Python needs, as a static site."""

import argparse
import sys
import textwrap
from collections.abc import Callable
from functools import partial
from pathlib import Path

from reckoner import __version__
from reckoner_tools.errors import Failure, UsageError
from reckoner_tools.image.flash import BOARDS
from reckoner_tools.release import contents
from reckoner_tools.release.folder import write_release
from reckoner_tools.release.front_page import front_page
from reckoner_tools.release.guide import guide


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--output", required=True, type=Path, metavar="FOLDER", help="where to put the site")
    add("--offline", action="store_true", help="download nothing, and use only what is in the cache folder")
    add("--complete", action="store_true", help="write nothing, and fail, if any part cannot be made")


def run(args: argparse.Namespace) -> int:
    if args.output.exists() and not args.output.is_dir():
        raise UsageError(f"{args.output} is a file: name a folder")
    download = not args.offline
    parts: dict[str, Callable[[], dict[str, bytes]]] = {
        "the game": partial(contents.game, download),
        **{f"the UF2 for {board}": partial(contents.image, board, download) for board in BOARDS},
        "the worksheets": contents.worksheets,
        "the files for ordering boards": guide,
    }
    files: dict[str, bytes] = {}
    lacking = []
    for name, make in parts.items():
        try:
            files |= make()
        except Failure as failure:
            lacking.append(name)
            print(f"Left out {name}:\n{textwrap.indent(str(failure), '  ')}", file=sys.stderr)
    if lacking and args.complete:
        raise Failure(f"nothing was written, since the release would lack {', '.join(lacking)}")
    files["index.html"] = front_page(files).encode()
    write_release(args.output, files)
    print(f"Wrote Reckoner {__version__} to {args.output}. Its front page is {args.output / 'index.html'}")
    if lacking:
        print(f"It lacks {', '.join(lacking)}.")
    return 0
