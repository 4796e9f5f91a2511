"""`reckoner web`: the whole game as one web page, which plays from disk with no network."""

import argparse
from pathlib import Path

from reckoner_tools.arguments.options import check_output
from reckoner_tools.output import write_whole
from reckoner_tools.web.page import build_page
from reckoner_tools.web.runtime import find_runtime


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "A link to the page can carry a game code and options: reckoner.html#code=123456&cubes=4"
    parser.add_argument("--output", required=True, type=Path, metavar="FILE.html", help="the file to write")


def run(args: argparse.Namespace) -> int:
    check_output(args.output, ".html")
    page = build_page(find_runtime()).encode()
    write_whole(args.output, page)
    print(f"Wrote {args.output} ({len(page) / 1e6:.1f} MB). Open it in a browser: it needs no network.")
    return 0
