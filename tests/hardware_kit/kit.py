"""What the hardware's tests share."""

import csv
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest

from hardware.generators.device import kicad
from hardware.generators.device.boards import boards

FOLDER = Path(__file__).parents[2] / "hardware"
BOARDS = boards()

# The Pico's pinout, written the other way round from the generators' own.
PIN_OF_GPIO = dict(
    zip(
        [*range(23), 26, 27, 28],
        [1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 17, 19, 20, 21, 22, 24, 25, 26, 27, 29, 31, 32, 34],
        strict=True,
    )
)
GROUND_PINS = (3, 8, 13, 18, 23, 28, 33, 38)
SUPPLY_PIN, VSYS_PIN = 36, 39
GERBER_LAYERS = ("gtl", "gbl", "gts", "gbs", "gto", "gbo", "gtp")


def _needs(found, name):
    return pytest.mark.skipif(not found and os.environ.get("CI") != "true", reason=f"needs {name}")


def _has_kicad_6():
    script = "import pcbnew; assert pcbnew.Version().startswith('6.')"
    return (
        shutil.which(kicad.PYTHON) and not subprocess.run([kicad.PYTHON, "-c", script], capture_output=True).returncode
    )


needs_kicad = _needs(_has_kicad_6(), "KiCad 6")
needs_gerbv = _needs(shutil.which("gerbv"), "gerbv")
needs_ngspice = _needs(shutil.which("ngspice"), "ngspice")


def path_of(name):
    return FOLDER / "kicad" / f"{name}.kicad_pcb"


@cache
def saved(name):
    return kicad.read(path_of(name), GERBER_LAYERS)


def table(name):
    return list(csv.DictReader((FOLDER / "order" / name).read_text("utf-8-sig").splitlines()))
