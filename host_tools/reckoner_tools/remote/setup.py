"""Setting up connected Picos: the firmware, then the settings, the label and the lesson."""

import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tqdm import tqdm

from reckoner import __version__
from reckoner.engine.settings import accept, changes
from reckoner_tools.classroom.device_lesson import device_save, set_lesson
from reckoner_tools.classroom.lesson import Lesson
from reckoner_tools.classroom.roster import short_names
from reckoner_tools.classroom.saves import Identity
from reckoner_tools.errors import Failure
from reckoner_tools.image.compiler import firmware_files
from reckoner_tools.remote.installer import Update
from reckoner_tools.remote.pico import Pico, on_each
from reckoner_tools.remote.saves import PicoSaves
from reckoner_tools.wording import counted


class Setup(NamedTuple):
    """Whatever is not given stays as it is on each device."""

    replace_main: bool
    settings: Mapping[str, int]
    contest: bool | None
    labels: Mapping[str, str]  # by port
    changes_lesson: bool
    lesson: Lesson | None
    seating: Mapping[str, list[str]]  # by port


class _Progress:
    """One bar for all the Picos."""

    def __init__(self) -> None:
        self.bar = tqdm(desc="Copying", total=0, unit="B", unit_scale=True, leave=False, disable=None)
        self._lock = threading.Lock()

    def expect(self, size_bytes: int) -> None:
        with self._lock:
            self.bar.total = (self.bar.total or 0) + size_bytes

    def advance(self, size_bytes: int) -> None:
        with self._lock:
            self.bar.update(size_bytes)


def install_on(ports: Sequence[str], setup: Setup) -> dict[str, str | Failure]:
    """Each port's line of result. They are all done at once."""
    files, minutes, progress = firmware_files(), int(time.time()) // 60, _Progress()
    try:
        with progress.bar:
            return on_each(ports, lambda pico: ", ".join(_install(pico, files, setup, minutes, progress)))
    except KeyboardInterrupt:
        print("Stopped. A Pico that was half done will not start until you run this again.", file=sys.stderr)
        raise


def _install(pico: Pico, files: Mapping[str, bytes], setup: Setup, minutes: int, progress: _Progress) -> Iterator[str]:
    """Says each thing that it did. Whatever can refuse the job comes before the first change."""
    update = Update(pico, files, setup.replace_main)
    saves = PicoSaves(pico)
    before = saves.identity()
    contest = before.contest if setup.contest is None else setup.contest
    if setup.lesson:
        setup.lesson.check(contest)
    settings = saves.load("settings", accept) if setup.settings else None

    progress.expect(update.size_bytes)
    update.apply(progress.advance)
    yield f"Reckoner {__version__}"
    yield f"{counted(len(update.changed), 'file')} copied and checked" if update.changed else "already up to date"
    if update.stale:
        yield f"{counted(len(update.stale), 'file')} removed"
    if update.kept_main:
        yield f"the old main.py is now {update.kept_main}"

    if setup.settings:
        wanted = accept({**(settings or {}), **setup.settings})
        if wanted != settings:
            saves.save("settings", changes(wanted))
        yield "settings made"

    after = Identity(setup.labels.get(pico.port, before.label), contest)
    if after != before:
        saves.save("device", device_save(saves) | after._asdict())
    if after.label:
        yield f'label "{after.label}"'
    if contest or setup.contest is not None:
        yield f"contest {'on' if contest else 'off'}"

    if setup.changes_lesson:
        names = setup.seating.get(pico.port, [])
        pupils = [list(pair) for pair in zip(short_names(names), names, strict=True)]
        if ended := set_lesson(saves, setup.lesson, minutes, pupils):
            yield f"{counted(ended, 'unfinished game')} put into the results"
        whose = f" for {'; '.join(filter(None, names))}" if names else ""
        yield f"lesson set{whose}" if setup.lesson else "no lesson"
