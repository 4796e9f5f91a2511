"""The whole job, too long for the everyday suite: PYTHONPATH=tests python -m classroom.whole_class FOLDER [EMULATED]

`install` sets three lessons in turn on 15 stand-in Picos, 30 simulated pupils play each by pressing keys, and `report`
reads them. The last lesson runs on the emulated RP2040 on EMULATED devices (2). Then the report is timed on full saves.
"""

import os
import random
import shutil
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from unittest.mock import patch

from classroom.pupils import play
from loading.disks import put
from loading.stand_in import StandIn
from reckoner.board.storage import Storage, encode
from reckoner_tools.arguments.lesson_words import parse_lesson
from reckoner_tools.classroom.collected import each_once, read_device
from reckoner_tools.classroom.saves import saves_at
from reckoner_tools.cli import main
from reckoner_tools.image.stock import emulator_image
from reckoner_tools.remote import pico
from reckoner_tools.report.findings import Findings
from reckoner_tools.simulator.emulated import Emulated
from reckoner_tools.virtual.rig import Rig

LESSONS = ("adding difficulty=2 code=1201", "times difficulty=3 code=3402", "brackets difficulty=2 code=471100")
_ON_CHIP = 3  # puzzles for each pupil, since a key there takes seconds
NAMES = (
    "Ada Bilal Chloé Dmitri Eilidh Femi Grace Hamza Inês Jonas Kavya Łucja Mateo Niamh Oğuz Priya Quinn Rosa Søren "
    "Tomás Uma Việt Wren Ximena Yusuf Zoë Ελένη Ольга مريم आरव"
)


def _press(job):
    folder, seed, on_chip, script = job
    chip = Emulated(folder, None, seed, emulator_image(None)) if on_chip else None
    rig = chip.rig if chip else Rig(folder, seed=seed)
    rig.press(script)
    assert not rig.errors, rig.errors
    if chip:
        chip.keep()
    return folder


def whole_job(top, emulated):
    names = NAMES.split()
    rows = [f"{name};Table {place // 2 + 1}" for place, name in enumerate(names)]
    (top / "class.csv").write_text("\r\n".join(["Simulated class;", ";", "Name;Table", *rows]), "utf-8-sig")
    picos = {f"COM{number}": StandIn({"saves/settings.0": encode({"tested": 1}, 1)}) for number in range(1, 16)}
    ports = [word for port in picos for word in ("--port", port)]
    expected = {}
    with patch.object(pico, "SerialTransport", lambda port, timeout: picos[port]):
        for week, words in enumerate(LESSONS):
            more = ["--label", "Table", "--roster", top / "class.csv", "--worksheet", top / f"sheet-{week}.pdf"]
            assert main(["install", *ports, "--lesson", words, *map(str, more)]) == 0
            jobs = []
            for place, stand_in in enumerate(picos.values()):
                folder, seed = top / "saves" / str(place + 1), 100 * week + place
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir(parents=True)
                for path, content in stand_in.files.items():
                    if path.lstrip("/").startswith("saves/"):
                        (folder / Path(path).name).write_bytes(content)
                on_chip, script = place < emulated and words == LESSONS[-1], ""
                for seat, name in enumerate(names[2 * place :][:2], 1):
                    ability = random.Random(name).triangular(0.1, 1.1, 0.9) - 0.1 * week * random.Random(seed).random()
                    bell = seat == 2 and (on_chip or place % 4 == 1)  # this game is left in play
                    puzzles = _ON_CHIP if on_chip else 5 if bell else 8
                    keys, expected[name] = play(
                        parse_lesson([words]), ability, name + words, puzzles, 20 * (not on_chip)
                    )
                    script += f" {seat} {keys} " + ("" if bell else "menu 5 ok ok" if on_chip else "ok")
                jobs.append((folder, seed, on_chip, script))
            with ProcessPoolExecutor(2) as pool:
                for folder, stand_in in zip(pool.map(_press, jobs), picos.values(), strict=True):
                    put(stand_in.disk, {f"saves/{path.name}": path.read_bytes() for path in folder.iterdir()})
        assert main(["report", *ports, "--output", str(top / "report.pdf")]) == 0
    devices = [read_device(f.name, saves_at(f)) for f in (top / "saves").iterdir()]
    found = Findings(devices, each_once(devices), None, None)
    assert {pupil.name: list(pupil.marks.values()) for pupil in found.pupils} == expected
    print("Every mark of the 30 pupils is as they played.")


def _copied(entry, copy):
    if isinstance(entry, dict):
        return entry | {"serial": entry["serial"] + copy, "code": copy}
    return [entry[0] + copy, *entry[1:]]


def time_full_devices(top):
    """Each device's logs are filled with further games, made from its own by changing the serial and the code."""
    for number in range(150):
        source, folder = top / "saves" / str(number % 15 + 1), top / "full" / str(number + 1)
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(source, folder)
        saves, storage = saves_at(source), Storage(str(folder))
        storage.save("device", saves.load("device", dict) | {"label": f"Table {number + 1}"})
        storage.append(
            "lessons",
            [
                entry | {"pupils": [[short, f"{whole} {number // 15}"] for short, whole in entry["pupils"]]}
                for entry in saves.entries("lessons")
            ],
        )
        for log, size in (("attempts", 320_000), ("history", 32_000)):
            entries, earlier, copy = saves.entries(log), b"", 0
            while len(earlier) < size:
                copy += 1
                earlier += b"".join(b"\n[2,%s]" % encode(_copied(each, copy), 1).split(b"\n")[1] for each in entries)
            (folder / f"{log}.old").write_bytes(earlier)
    for count in (15, 150):
        folders = [top / "full" / str(number + 1) for number in range(count)]
        size = sum(path.stat().st_size for folder in folders for path in folder.iterdir())
        command = [
            sys.executable,
            "-m",
            "reckoner_tools",
            "report",
            "--output",
            top / f"full-{count}.pdf",
            "--code",
            "471100",
            "--saves",
        ]
        start, before = time.perf_counter(), os.times().children_user
        subprocess.run(command + folders, check=True, capture_output=True)
        print(f"{count} full devices, {size / 1e6:.1f} MB: {time.perf_counter() - start:.1f} s")
        print(f"  of which processor time: {os.times().children_user - before:.1f} s")


if __name__ == "__main__":
    top = Path(sys.argv[1])
    top.mkdir(parents=True, exist_ok=True)
    whole_job(top, int(sys.argv[2]) if sys.argv[2:] else 2)
    time_full_devices(top)
