"""Putting the page together, as one file."""

import base64
import gzip
import hashlib
import html
import json
from pathlib import Path
from string import Template

from reckoner import __version__, keys
from reckoner_tools.paths import SHIPPED
from reckoner_tools.simulator.frame import PLAYERS
from reckoner_tools.simulator.shortcuts import BUZZER_LETTERS, HINTS, SHORTCUTS
from reckoner_tools.virtual import face
from reckoner_tools.web import saves_file
from reckoner_tools.web.bundle import page_files
from reckoner_tools.web.icon import icon_png
from reckoner_tools.web.runtime import VERSION, Runtime

_ASSETS = Path(__file__).with_name("assets")
MANIFEST, WORKER, ICON = "manifest.webmanifest", "worker.js", "icon-192.png"

_SCRIPTS = ("output.js", "input.js", "saves.js", "main.js")
_KEY_NAMES = {
    "(": "Open bracket",
    ")": "Close bracket",
    "+": "Plus",
    "-": "Minus",
    "*": "Times",
    "/": "Divide",
    keys.ROOT: "Square root",
    keys.DEL: "DEL",
    keys.MENU: "MENU",
    keys.OK: "OK",
}


def build_page(micropython: Runtime, installable: bool = False) -> str:
    """An `installable` page also asks its own site for a manifest, an icon and a service worker."""
    scripts = [micropython.script, "\n".join(map(_asset, _SCRIPTS))]
    style = _asset("page.css") + _colours()
    site, images = ("'self'", "data: 'self'") if installable else ("'none'", "data:")
    # The browser itself then refuses any request, and any script that a link or a file might smuggle in.
    policy = (
        f"default-src 'none'; script-src {' '.join(map(_hash, scripts))} 'wasm-unsafe-eval'; style-src {_hash(style)}; "
        f"img-src {images}; manifest-src {site}; worker-src {site}; "
        "base-uri 'none'; form-action 'none'"
    )
    files = {"micropython.wasm": micropython.wasm} | page_files()
    data = {
        "sizes": [(name, len(content)) for name, content in files.items()],
        "shortcuts": SHORTCUTS,
        "buzzers": {f"Key{letter}": player for player, letter in BUZZER_LETTERS.items()},
        "mostBytes": saves_file.MOST_BYTES,
        "tooLarge": saves_file.TOO_LARGE,
        "worker": installable and WORKER,
    }
    links = f'<link rel="manifest" href="{MANIFEST}"><link rel="apple-touch-icon" href="{ICON}">'
    return Template(_asset("page.html")).substitute(
        policy=policy,
        icon=_base64(icon_png(32)),
        links=links if installable else "",
        style=style,
        keys="\n".join(_key(key) for row in keys.ROWS for key in row),
        buzzers="\n".join(map(_buzzer, PLAYERS)),
        version=__version__,
        licence=html.escape(_licence()),
        runtime_version=VERSION,
        data=json.dumps(data).replace("<", "\\u003c"),
        files=_base64(gzip.compress(b"".join(files.values()), mtime=0)),
        runtime=scripts[0],
        script=scripts[1],
    )


def _colours() -> str:
    shared = f"--plate: {face.PLATE_COLOUR}; --print: {face.PRINT_COLOUR}; "
    shared += f"--buzzer: {face.BUZZER_COLOUR}; --lamp: {face.LAMP_COLOUR}"
    caps = (f'[data-key="{key}"] {{ --colour: {colour} }}' for key, colour in face.KEY_COLOURS.items())
    return "\n".join([f":root {{ {shared} }}", *caps])


def _key(key: str) -> str:
    legend = face.LEGENDS[key]
    kind = "key word" if len(legend) > 1 else "key"
    return (
        f'<button class="{kind}" data-key="{key}" aria-label="{_KEY_NAMES.get(key, key)}">'
        f"{legend}<kbd>{html.escape(HINTS.get(key, ''))}</kbd></button>"
    )


def _buzzer(player: int) -> str:
    return (
        f'<button id="buzzer-{player}" class="buzzer" data-player="{player}" aria-label="Buzzer {player}">'
        f'<span class="lamp"></span><span class="cap">{player}</span><kbd>{BUZZER_LETTERS[player]}</kbd></button>'
    )


def _licence() -> str:
    """MicroPython's terms, which must go with every copy of it, are the same as Reckoner's own."""
    text = (SHIPPED / "LICENSE").read_text("utf-8")
    return text[text.index("Permission") :]


def _asset(name: str) -> str:
    return (_ASSETS / name).read_text("utf-8")


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _hash(text: str) -> str:
    return f"'sha256-{_base64(hashlib.sha256(text.encode()).digest())}'"
