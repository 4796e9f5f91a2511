"""`reckoner web` and `reckoner release`. Whatever they would download comes from stand-ins on this computer."""

import functools
import hashlib
import re
import shutil
import sys
import threading
import tomllib
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urljoin

import pytest
from pypdf import PdfReader

from reckoner_tools.cli import main
from reckoner_tools.image import stock
from reckoner_tools.release import contents
from reckoner_tools.release.folder import LISTING
from reckoner_tools.web import runtime as npm
from web.player import Player, choose

ROOT = Path(__file__).parents[2]


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def test_the_page_is_one_file_of_under_two_megabytes(page_file):
    assert page_file.stat().st_size < 2_000_000
    assert list(page_file.parent.iterdir()) == [page_file]
    assert "Permission is hereby granted" in page_file.read_text("utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for npm is a shell script")
@pytest.mark.parametrize(
    ("script", "message"),
    [
        (None, "Install Node.js"),
        ("echo 'npm error code ENOTFOUND' >&2; exit 1", "ENOTFOUND"),
        ("echo other >{name}", "checksum differs"),
        ("{cp} {genuine} {name}", ""),
    ],
)
def test_only_the_published_runtime_is_used(runtime, tmp_path, monkeypatch, capsys, script, message):
    genuine, cached = npm.cached_package(), tmp_path / npm.cached_package().name
    cached.write_bytes(genuine.read_bytes()[:-1])
    stand_in = tmp_path / "npm"
    stand_in.write_text("#!/bin/sh\n" + (script or "").format(name=cached.name, genuine=genuine, cp=shutil.which("cp")))
    stand_in.chmod(0o755)
    monkeypatch.setattr(npm, "cached_package", lambda: cached)
    monkeypatch.setattr(npm.shutil, "which", lambda *_, **__: script and str(stand_in))

    status = main(["web", "--output", str(tmp_path / "page.html")])

    assert message in capsys.readouterr().err
    assert (status, (tmp_path / "page.html").exists()) == ((1, False) if message else (0, True))
    assert (cached.read_bytes() == genuine.read_bytes()) == (not message)


@pytest.fixture(scope="module")
def site(runtime, tmp_path_factory):
    """A release made where no stock image can be downloaded."""
    folder = tmp_path_factory.mktemp("release")
    with pytest.MonkeyPatch.context() as patch, serving(folder) as nothing:
        patch.setattr(stock, "DOWNLOADS", nothing)
        patch.setenv("no_proxy", "127.0.0.1")
        patch.setattr(contents, "SHEETS", 1)
        assert main(["release", "--output", str(folder / "site")]) == 0
    return folder / "site"


def test_the_front_page_links_to_everything_that_was_made(site):
    listed = dict(line.split("  ")[::-1] for line in (site / LISTING).read_text().splitlines())
    made = {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()}
    del made[LISTING]
    assert listed == {name: hashlib.sha256(content).hexdigest() for name, content in made.items()}

    reached = set()
    for name in [name for name in made if name.endswith(".html") and name not in (contents.GAME, contents.GAME_FILE)]:
        for link in re.findall(r'<(?:a href|img src)="(?!https?:)(.*?)"', made[name].decode()):
            target, _, place = urljoin(name, link).partition("#")
            assert not place or f'id="{place}"'.encode() in made[target], link
            reached.add(target)
    assert reached <= made.keys()
    assert reached >= {name for name in made if not name.startswith(("play/", "hardware/pictures/"))}
    assert made["hardware/order/board.zip"] == (ROOT / "hardware/order/board.zip").read_bytes()
    for pack in contents.PACKS:
        widths = [round(PdfReader(site / pack.path(paper)).pages[0].mediabox.width) for paper in ("a4", "letter")]
        assert widths == [595, 612]


def test_a_wheel_carries_all_that_a_release_takes_from_outside_the_packages(site):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    carried = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    for path in [site / "LICENSE", *(site / "hardware").iterdir()]:
        name = path.relative_to(site).as_posix().replace(".html", ".md")
        assert carried[name] == f"reckoner_tools/shipped/{name}"


def test_its_uf2_is_the_one_that_image_makes(site, stock_image, tmp_path):
    assert main(["image", "--board", "pico", "--micropython", str(stock_image), "--output", f"{tmp_path}/a.uf2"]) == 0

    assert (site / "firmware/reckoner-pico.uf2").read_bytes() == (tmp_path / "a.uf2").read_bytes()


@pytest.fixture
def release(runtime, tmp_path, monkeypatch):
    """Runs the command offline, with no stock image to hand, and with no worksheets to wait for."""
    monkeypatch.setattr(stock, "user_cache_path", lambda _: tmp_path / "cache")
    monkeypatch.delenv("RECKONER_UF2", raising=False)
    monkeypatch.setattr(contents, "PACKS", ())
    return lambda folder, *options: main(["release", "--offline", "--output", str(folder), *options])


def test_offline_it_names_each_image_that_it_lacks_and_makes_the_rest(release, tmp_path, capsys):
    assert release(tmp_path / "site") == 0

    assert len(set(re.findall(r"get (RPI_PICO\S*\.uf2)", capsys.readouterr().err))) == 4
    assert "Pico 2 W: not in this release" in (tmp_path / "site/index.html").read_text("utf-8")
    assert (tmp_path / "site" / contents.GAME).exists()
    assert release(tmp_path / "whole", "--complete") == 1
    assert not (tmp_path / "whole").exists()


def test_it_replaces_an_earlier_release_and_nothing_else(release, site, tmp_path, capsys):
    again = shutil.copytree(site, tmp_path / "again")
    (again / "CNAME").write_text("mine")
    (tmp_path / "index.html").write_text("mine")
    with (again / LISTING).open("a") as listing:
        listing.write("0  ../index.html\n")

    assert release(again) == 0
    assert release(tmp_path) == 1

    assert "would be lost" in capsys.readouterr().err
    assert not [*again.glob("worksheets/*"), *again.glob("firmware/*")]
    assert (again / "CNAME").read_text() == (tmp_path / "index.html").read_text() == "mine"


def test_the_game_can_be_installed_and_then_starts_and_resumes_with_the_site_gone(site, browser, tmp_path):
    with browser.new_context() as context:
        player = Player(page := context.new_page())
        with serving(site.parent) as address:
            page.goto(address + "site/")
            page.get_by_role("link", name="Play now").click()
            page.wait_for_url("**/play/index.html")
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            manifest = context.new_cdp_session(page).send("Page.getAppManifest")
            assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], address + "site/play/")
            choose(player, "Dandelion", "Solo")
        context.set_offline(True)

        player.open(address + "site/play/?cubes=4")

        assert "Paused" in player.text()
        assert player.errors == []
        assert all(request.startswith(address) for request in player.requests)
