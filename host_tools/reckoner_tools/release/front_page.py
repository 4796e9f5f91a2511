"""The site's front page, which links to whatever was made and says what was not."""

import html
from collections.abc import Collection
from string import Template
from urllib.parse import quote

from reckoner import __version__
from reckoner_tools.image.flash import BOARDS
from reckoner_tools.release import contents
from reckoner_tools.release.guide import GUIDE, ORDER
from reckoner_tools.virtual import face
from reckoner_tools.web.link import build_link

_LACKING = "not in this release"


def front_page(made: Collection[str]) -> str:
    def link(path: str, words: str, attributes: str = " download") -> str:
        if path not in made:
            return f"<em>{html.escape(words)}: {_LACKING}</em>"
        return f'<a href="{quote(path)}"{attributes}>{html.escape(words)}</a>'

    def papers(pack: contents.Pack) -> str:
        return ", ".join(link(pack.path(paper), words, "") for paper, words in contents.PAPERS.items())

    return Template((contents.ASSETS / "index.html").read_text("utf-8")).substitute(
        version=__version__,
        plate=face.PLATE_COLOUR,
        play=link(contents.GAME, "Play now", ' class="play"'),
        file=link(contents.GAME_FILE, "Download the game as one file"),
        example=html.escape(build_link("", 123456, ["cubes=4", "time=off"])),
        sheets=contents.SHEETS,
        packs=_items([f"{html.escape(pack.title)}: {papers(pack)}" for pack in contents.PACKS]),
        images=_items([link(contents.image_path(board), _name(board)) for board in BOARDS]),
        guide=link(GUIDE, "The build guide", ""),
        ordering=", ".join(link(path, path.removeprefix(ORDER)) for path in made if path.startswith(ORDER)),
    )


def _name(board: str) -> str:
    """As it is printed on the board: "Pico 2 W" for pico2-w."""
    return board.replace("2", " 2").replace("-", " ").title()


def _items(items: list[str]) -> str:
    return "\n".join(f"<li>{item}</li>" for item in items)
