"""Running the command as a user does."""

import csv
import json
import subprocess
import sys
from pathlib import Path

from reckoner_tools.cli import main

ROOT = Path(__file__).parents[2]


def cases(name):
    with (ROOT / "tests" / "cases" / f"{name}.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def run(capsys, *words):
    """The exit status, standard output and standard error."""
    try:
        status = main([str(word) for word in words])
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()


def run_json(capsys, *words):
    status, out, _ = run(capsys, *words, "--json")
    return status, *map(json.loads, out.splitlines())


def stream(data, *words):
    """The JSON answers to bytes on standard input."""
    command = [sys.executable, "-m", "reckoner_tools", *words, "-", "--json"]
    result = subprocess.run(command, input=data, capture_output=True, cwd=ROOT)
    assert (result.returncode, result.stderr) == (0, b"")
    return [json.loads(line) for line in result.stdout.splitlines()]
