import os

import pytest

from reckoner_tools.cli import main
from reckoner_tools.errors import Failure
from reckoner_tools.web.runtime import find_runtime
from web.player import Player, chromium_path, launch

CHROMEBOOK = {"width": 1366, "height": 650}
PHONE = {"width": 360, "height": 640}


def lacking(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


@pytest.fixture(scope="session")
def runtime():
    try:
        return find_runtime()
    except Failure as missing:
        lacking(str(missing))


@pytest.fixture(scope="session")
def page_file(runtime, tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "reckoner.html"
    assert main(["web", "--output", str(path)]) == 0
    return path


@pytest.fixture(scope="module")
def browser():
    if not chromium_path():
        lacking("Chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def sit(browser, page_file):
    """Open the page from disk, with no network, in a new profile or `beside` another player in theirs."""
    players = []

    def sit(link="", touch=False, beside=None, before=""):
        size = PHONE if touch else CHROMEBOOK
        context = beside.page.context if beside else browser.new_context(viewport=size, has_touch=touch, offline=True)
        players.append(player := Player(context.new_page(), touch))
        if before:
            player.page.add_init_script(before)
        return player.open(page_file.as_uri() + link)

    yield sit
    for context in browser.contexts:
        context.close()
    for player in players:
        assert player.errors == []
        assert {address.partition("#")[0].partition("?")[0] for address in player.requests} == {page_file.as_uri()}
