"""The files for ordering boards, and the build guide as web pages, since it says how each is to be ordered."""

import itertools
import posixpath
import re
from collections.abc import Collection
from pathlib import Path
from string import Template

from markdown_it import MarkdownIt
from markdown_it.token import Token

from reckoner_tools.errors import Failure
from reckoner_tools.paths import SHIPPED

FOLDER = "hardware/"
GUIDE, ORDER = FOLDER + "README.html", FOLDER + "order/"

_PARTS = ("*.md", "*.pdf", "order/*", "pictures/*")  # pyproject.toml puts the same in a wheel


def guide() -> dict[str, bytes]:
    source = SHIPPED / FOLDER
    paths = {path.relative_to(source).as_posix(): path for part in _PARTS for path in sorted(source.glob(part))}
    if "README.md" not in paths:
        raise Failure(f"they should be in {source}. Install Reckoner again, or run this from a clone of the project.")
    return {
        FOLDER + _published(name): _page(path, paths).encode() if path.suffix == ".md" else path.read_bytes()
        for name, path in paths.items()
    }


def _published(address: str) -> str:
    return re.sub(r"\.md(?=#|$)", ".html", address)


def _page(path: Path, names: Collection[str]) -> str:
    markdown = MarkdownIt("js-default")
    tokens = markdown.parse(path.read_text("utf-8"))
    for before, token in itertools.pairwise(tokens):
        if before.type == "heading_open":
            before.attrs["id"] = re.sub(r"[^\w -]", "", token.content.lower()).replace(" ", "-")  # as GitHub does
        token.children = [child for child in token.children or () if _relink(child, names)]
    template = Template(Path(__file__).with_name("assets").joinpath("guide.html").read_text("utf-8"))
    return template.substitute(body=markdown.renderer.render(tokens, markdown.options, {}))


def _relink(token: Token, names: Collection[str]) -> bool:
    """Point a link at the site's copy, or leave it as words if there is none. False for a picture with no copy."""
    address = str(token.attrs.get("href") or token.attrs.get("src") or "")
    file = address.partition("#")[0]
    if not file or "://" in file:
        return True
    if posixpath.normpath(file) not in names:
        token.attrs.clear()
        return token.type != "image"
    if token.type == "link_open":
        token.attrs["href"] = _published(address)
    return True
