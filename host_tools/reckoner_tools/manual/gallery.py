"""Every screen, reached by a key script. The pictures are both the manual's and the tests' goldens.

Remake them, and the contact sheet, with `python -m reckoner_tools.manual.gallery docs`.
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

from reckoner.board.storage import Storage
from reckoner_tools.classroom.device_lesson import set_lesson
from reckoner_tools.classroom.lesson import read_lesson
from reckoner_tools.virtual.picture import picture
from reckoner_tools.virtual.rig import Rig

CODE = 123456
SCALE = 2
_ACROSS = 6

_SOLO = "1 1 ok 9 4 1 - 4 5 + 1 ok 1 9 5 * 4 + 4 + 1 ok"
_SCORING = "1 2 4 ok ok ok 9 4 1 - 4 5 + 1 ok"
_RACE = "1 2 buzz1 buzz2 ok ok"
_TABLE = "2 1 buzz1 buzz2 buzz5 ok"
_CLAIM = _TABLE + " buzz2 2 8 ok 1 1 + 1 7"
_BOX = "3 buzz1 buzz2 buzz3 buzz4 ok buzz2 5 buzz4 3"
_FLAG = "7 ) ok ok"
_JUMPED = _FLAG + " " + " ".join("5+5+4+3==5+2+9+5==7+2+8+3==4+7+2+3==4+5+7-3==4+6+6-3==")
_KEYS_TESTED = "6 6 1 ( ) root del 1 2 3 + 4 5 6 - 7 8 9 * menu 0 ok /"
_LONGEST = "( " * 12 + "1 1 ) + 5 ) * 2 8 ) - 9 9 ) * 7 ) + 1 7 ) - 2 9 ) + 4 2 ) ) ) ) ) = " + "( " * 12 + "root " * 5

_LESSONS = {"lesson": "times", "lesson-table": "dandelion-table"}  # set before these screens' scripts

# A script that ends with ! is followed by a flat battery.
SCRIPTS = {
    "home": "1 1 menu 5 ok ok",
    "lesson": "",
    "lesson-table": "",
    "panel-trial": "6 4",
    "battery-flat": "1 1 ok !",
    "pause": "1 1 ok menu",
    "help": "1 5",
    "settings": "6",
    "game-code": "1 6 4 7 1",
    "dandelion-menu": "1",
    "dandelion-options": "1 4",
    "dandelion-house-rules": "1 4 6 1 3 3 3",
    "dandelion-house-ready": "1 4 6 1 3 3 3 del del 1",
    "dandelion-ready": "1 1",
    "dandelion-solo": _SOLO + " + + 9 1 5 - 4",
    "dandelion-hint": _SOLO + " + / /",
    "dandelion-refusal": "1 1 ok 9 + 9",
    "dandelion-finish": _SOLO + " ok",
    "dandelion-scored": _SOLO + " ok ok",
    "dandelion-answers": _SOLO + " ok ok /",
    "dandelion-steps": _SOLO + " ok ok / ok ok",
    "dandelion-final": "1 4 4 del " + _SOLO[2:] + " ok ok ok",
    "dandelion-players": "1 2",
    "dandelion-race": _RACE + " buzz2 9 4 1 - 4 5 + 1 ok wait:7",
    "dandelion-race-claim": _RACE + " buzz2 9 4 1 - 4",
    "dandelion-handover": "1 2 - 3 ok ok ok",
    "dandelion-nearest": "1 1 ok wait:1",
    "dandelion-new-rule": "1 4 4 del 1 ok ok ok ok +",
    "dandelion-kids": "1 0 ok",
    "dandelion-paper": "1 2 4 ok wait:100.5",
    "dandelion-scoring": _SCORING + " wait:5",
    "dandelion-quick": _SCORING + " ok / - + wait:5",
    "dandelion-standings": "1 2 8 ok ok ok / 8 9 7 ok ok 7 8 8 ok" + " ok" * 7,
    "dandelion-fix": _SCORING + " ok ok ok ok 2 2 4",
    "dandelion-solver": "4 1 1 2 8 3 7",
    "dandelion-cubes": "1 3 2 1 2 8 3 7 1",
    "proof-menu": "2",
    "proof-options": "2 5",
    "proof-house-rules": "2 5 9",
    "proof-join": "2 1 buzz1 buzz2 buzz5",
    "proof-grid": _TABLE,
    "proof-call": _TABLE + " buzz2",
    "proof-claim": _CLAIM,
    "proof-won": _CLAIM + " ok ok",
    "proof-longest": _CLAIM + " ok ok root wait:5",
    "proof-failed": _CLAIM + " ok 2 9 ok",
    "proof-more": _TABLE + " +",
    "proof-solo-failed": "2 3 1 1 + 1 7 ok 2 9 ok",
    "proof-twelve": _TABLE + " + ok / 1 / 1",
    "proof-who-asks": _TABLE + " /",
    "proof-handicap": "2 1 buzz1 + 2 2 2 4",
    "proof-join-handicaps": "2 1 buzz1 + 2 2 2 4 5 buzz2 buzz5 + 3 5 /",
    "proof-head-start": "2 1 buzz1 + 2 2 2 5 buzz2 / ok wait:2",
    "proof-new-rule": "2 4" + " + ok ok" * 6 + " +",
    "aside-waiting": "1 1 menu 6 ok 1 1",
    "proof-80-symbols": _TABLE + " + ok buzz1 1 ok " + _LONGEST + "3 1 - 3",
    "proof-final": _CLAIM + " ok ok menu 5 ok",
    "proof-robots": "2 2 2 3 3",
    "proof-robots-thinking": "2 2 2 2 1 wait:15",
    "proof-robot-wins": "2 2 2 3 3 1 wait:12",
    "proof-solo": "2 3 wait:40 / 2 8 - 1 1",
    "proof-puzzle": "2 4",
    "proof-puzzle-answer": "2 4 + ok",
    "proof-type-grid": "4 2 9 ok 9 ok 8 1 ok 1 8 ok 2",
    "proof-solver": "4 2 9 ok 9 ok 8 1 ok 1 8 ok 2 0 ok 2 ok 2 2 ok ok",
    "box-open": _BOX,
    "box-first": _BOX + " buzz3 buzz1 wait:4",
    "box-dispute": _BOX + " buzz3 ok 8 + 7 6 - 1 0 ok 7",
    "box-ruling": _BOX + " buzz3 ok 8 + 7 6 - 1 0 ok 7 2 ok",
    "box-undo": _BOX + " del",
    "box-stuck": _BOX + " / 8 1 ok 9 ok 3 ok ok",
    "records": "1 4 4 del " + _SOLO[2:] + " ok ok ok ok 5",
    "statistics": "1 4 4 del " + _SOLO[2:] + " ok ok ok ok 5 1",
    "players-none": "8",
    "players-pictures": "8 +",
    "players": "8 + 3 + 2 + 7 * 1 1 5 2 5 2 ok + 4 + 1 + 5",
    "players-name": "8 + 3 * 5 1 3 3",
    "journey-first": "7 ok 2 +",
    "journey-hit": "7 ok 2 + 3 ok wait:0.2",
    "journey-miss": "7 ok 2 * 7 - 3 ok",
    "journey-tip": "7 ) ) ok",
    "journey-cards": "7 ) ) ) ok ok",
    "journey-answer": _FLAG + " + ok",
    "journey-stars": _JUMPED + " wait:1.1",
    "journey-treasure": _JUMPED + " ok wait:0.2",
    "journey-map": _JUMPED + " ok ok - wait:1",
    "journey-shelf": _JUMPED + " ok ok * 1",
    "journey-practice": "7 * 2 2 3",
    "test-border": "6 6",
    "test-keys": "6 6 1 ( ) root del 1 2",
    "test-buzzers": _KEYS_TESTED + " buzz1 buzz2",
    "test-lamps": _KEYS_TESTED + " ok",
    "test-speaker": _KEYS_TESTED + " ok 1 1 1 1 1 1",
    "test-battery": _KEYS_TESTED + " ok 1 1 1 1 1 1 1",
    "test-report": _KEYS_TESTED + " buzz1 buzz2 ok 1 1 1 1 1 1 1 ok",
}


def devices() -> Iterator[tuple[str, Rig]]:
    """Each screen's name, and a device that is showing it."""
    for name, script in SCRIPTS.items():
        with tempfile.TemporaryDirectory() as folder:
            if name in _LESSONS:
                Storage(folder).save("device", {"label": "Table 4"})
                set_lesson(Storage(folder), read_lesson(_LESSONS[name], (), CODE), 1, [["Ada", ""], ["Bilal", ""]])
            rig = Rig(folder, CODE)
            rig.press(script.rstrip("!"))
            if script.endswith("!"):
                rig.board.battery_millivolts = 2700
                rig.wait(5.1)
            yield name, rig


def write(docs: Path) -> None:
    pictures = {name: picture(rig.pixels(), SCALE) for name, rig in devices()}
    (docs / "screens").mkdir(exist_ok=True)
    width, height = 128 * SCALE + 12, 64 * SCALE + 26
    sheet = Image.new("RGB", (_ACROSS * width, -(-len(pictures) // _ACROSS) * height), "#555")
    for index, (name, image) in enumerate(pictures.items()):
        image.quantize(2).save(docs / "screens" / f"{name}.png", optimize=True)
        x, y = index % _ACROSS * width + 6, index // _ACROSS * height + 6
        sheet.paste(image, (x, y))
        ImageDraw.Draw(sheet).text((x, y + 64 * SCALE + 3), name, "white")
    sheet.quantize(16).save(docs / "pictures" / "contact-sheet.png", optimize=True)


if __name__ == "__main__":
    write(Path(sys.argv[1]))
