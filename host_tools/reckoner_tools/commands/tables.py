"""`reckoner tables`: rebuild the Dandelion solver's tables, or check that they are what a rebuild gives."""

import argparse

from reckoner.engine.dandelion.table import FILE_NAME, HAND_SIZES
from reckoner_tools.errors import Failure
from reckoner_tools.output import write_whole
from reckoner_tools.paths import TABLES
from reckoner_tools.tables import require_numpy


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a table would change")
    parser.add_argument("--cubes", type=int, choices=HAND_SIZES, help="only the table for hands of this size")


def run(args: argparse.Namespace) -> int:
    require_numpy()
    from reckoner_tools.tables.build import build

    stale = []
    for hand_size in [args.cubes] if args.cubes else HAND_SIZES:
        path = TABLES / (FILE_NAME % hand_size)
        table = build(hand_size)
        if path.is_file() and path.read_bytes() == table:
            outcome = "up to date"
        elif args.check:
            outcome = "missing or different"
            stale.append(path.name)
        else:
            TABLES.mkdir(exist_ok=True)
            write_whole(path, table)
            outcome = "written"
        print(f"{path.name}: {len(table):,} bytes, {outcome}")
    if stale:
        raise Failure(f"run `reckoner tables` to rebuild {', '.join(stale)}")
    return 0
