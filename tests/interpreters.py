"""What a script prints on each interpreter. Its imports and paths start from the firmware's folder."""

import contextlib
import io
import subprocess

import pytest

from reckoner_tools.image.compiler import firmware_files
from reckoner_tools.paths import PACKAGE


def on_cpython(code):
    with contextlib.chdir(PACKAGE.parent), contextlib.redirect_stdout(io.StringIO()) as output:
        exec(code, {})
    return output.getvalue()


def on_unix_port(micropython, code, given=""):
    command = [micropython, "-c", code]
    result = subprocess.run(command, cwd=PACKAGE.parent, input=given, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def on_emulated_pico(stock_image, code):
    chip = pytest.importorskip("reckoner_tools.emulator.chip")
    files = {name: content for name, content in firmware_files().items() if name != "main.py"}
    return chip.Chip(stock_image, files).execute(code)
