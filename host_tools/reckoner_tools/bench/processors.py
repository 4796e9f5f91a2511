"""The three places where the engine can be timed."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from reckoner_tools.bench import baseline, racer, stopwatch
from reckoner_tools.errors import Failure
from reckoner_tools.image.compiler import compiled
from reckoner_tools.paths import PACKAGE

if TYPE_CHECKING:
    from reckoner_tools.emulator.rig import EmulatedRig

Case = list[Any]
_HERE = Path(__file__).parent
_SERVE = """
import json, sys, stopwatch
print(json.dumps([stopwatch.time_case(case) for case in json.load(sys.stdin)]))
"""


class Timing(NamedTuple):
    total_us: int
    slice_us: int
    answer: Any


class Processor(Protocol):
    def time(self, cases: Sequence[Case]) -> Iterator[list[list[Any]]]:
        """What `stopwatch.time_case` gives for each case."""


class CPython:
    def time(self, cases: Sequence[Case]) -> Iterator[list[list[Any]]]:
        return (stopwatch.time_case(case) for case in cases)


class UnixMicroPython:
    def __init__(self) -> None:
        program = shutil.which("micropython")
        if not program:
            raise Failure("the unix port of MicroPython is not on PATH as `micropython`")
        self._program = program

    def time(self, cases: Sequence[Case]) -> Iterator[list[list[Any]]]:
        result = subprocess.run(
            [self._program, "-c", _SERVE],
            input=json.dumps(cases),
            env={"MICROPYPATH": os.pathsep.join([str(_HERE), str(PACKAGE.parent)])},
            capture_output=True,
            text=True,
        )
        if result.returncode:
            raise Failure(f"MicroPython failed:\n{(result.stdout + result.stderr).strip()}")
        yield from json.loads(result.stdout)


class Rp2040:
    """The emulated chip, with the firmware waiting at its menu."""

    def __init__(self, uf2: Path) -> None:
        self.uf2 = uf2

    @cached_property
    def rig(self) -> "EmulatedRig":
        from reckoner_tools.emulator.rig import EmulatedRig

        return EmulatedRig(self.uf2, files=compiled(baseline, racer, stopwatch))

    def time(self, cases: Sequence[Case]) -> Iterator[list[list[Any]]]:
        self.rig.evaluate("app.prepare() or [app.loader.work() for _ in range(9)]")  # drops the last cases' code
        return (self.rig.evaluate(f"__import__('stopwatch').time_case({case}, app)") for case in cases)
