"""The parts of a release. Each is files by their paths in the site, and raises Failure if it cannot be made."""

import argparse
import contextlib
import hashlib
import io
import json
import tempfile
from pathlib import Path
from string import Template
from typing import NamedTuple

from reckoner_tools.commands import worksheet
from reckoner_tools.image.compiler import firmware_files
from reckoner_tools.image.flash import BOARDS, filesystem_blocks
from reckoner_tools.image.stock import find_image, read_image
from reckoner_tools.virtual import face
from reckoner_tools.web.icon import icon_png
from reckoner_tools.web.page import ICON, MANIFEST, WORKER, build_page
from reckoner_tools.web.runtime import find_runtime

ASSETS = Path(__file__).with_name("assets")
GAME, GAME_FILE = "play/index.html", "reckoner.html"
PAPERS = {"a4": "A4", "letter": "Letter"}
SHEETS = 10


class Pack(NamedTuple):
    name: str
    title: str
    arguments: str  # for `reckoner worksheet`

    def path(self, paper: str) -> str:
        return f"worksheets/{self.name}-{paper}.pdf"


PACKS = (
    Pack("dandelion-easy", "Dandelion, four cubes, easy", "dandelion --cubes 4 --deal easy --time off --code 1000"),
    Pack("dandelion-medium", "Dandelion, five cubes, medium", "dandelion --cubes 5 --deal medium --code 2000"),
    Pack("dandelion-full", "Dandelion, the full game", "dandelion --code 3000"),
    Pack("proof-easy", "Proof, three-card puzzles", "proof --puzzle-cards 3 --no-roots --max-answer 30 --code 4000"),
    Pack("proof-medium", "Proof, four-card puzzles", "proof --puzzle-cards 4 --code 5000"),
    Pack("proof-full", "Proof, full grids and a deck to cut out", "proof --cards 9 --deck --code 6000"),
)


def game(download: bool) -> dict[str, bytes]:
    """The page as one file to download, and as an app that installs and then works offline."""
    runtime = find_runtime(download)
    icons = {ICON: 192, "icon-512.png": 512}
    manifest = {
        "name": "Reckoner",
        "description": "Two mental-maths games, Dandelion and Proof",
        "start_url": "./",
        "display": "standalone",
        "background_color": face.PLATE_COLOUR,
        "icons": [{"src": name, "sizes": f"{size}x{size}", "type": "image/png"} for name, size in icons.items()],
    }
    page = build_page(runtime, installable=True).encode()
    beside = {MANIFEST: json.dumps(manifest, indent=1).encode()} | {
        name: icon_png(size) for name, size in icons.items()
    }
    # A browser fetches the app again only when its worker has changed.
    edition = hashlib.sha256(page + b"".join(beside.values())).hexdigest()[:16]
    worker = Template((ASSETS / WORKER).read_text("utf-8")).substitute(edition=edition, files=json.dumps(list(beside)))
    beside[WORKER] = worker.encode()
    return {GAME_FILE: build_page(runtime).encode(), GAME: page} | {f"play/{name}": beside[name] for name in beside}


def image_path(board: str) -> str:
    return f"firmware/reckoner-{board}.uf2"


def image(board: str, download: bool) -> dict[str, bytes]:
    stock, _ = read_image(find_image(board, download=download), board)
    return {image_path(board): stock.adding(filesystem_blocks(firmware_files(), BOARDS[board])).encode()}


def worksheets() -> dict[str, bytes]:
    return {pack.path(paper): _worksheet(pack, paper) for pack in PACKS for paper in PAPERS}


def _worksheet(pack: Pack, paper: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        path = Path(folder, "pack.pdf")
        options = ["--sheets", str(SHEETS), "--paper", paper, "--output", str(path)]
        worksheet.configure(parser := argparse.ArgumentParser())
        worksheet.run(parser.parse_args([*pack.arguments.split(), *options]))
        return path.read_bytes()
