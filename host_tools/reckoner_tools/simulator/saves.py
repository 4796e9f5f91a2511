"""Where the simulator keeps its saved game, settings and records."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path


@contextmanager
def own_folder() -> Iterator[tuple[Path, int]]:
    """The first folder of saves that no other copy of the simulator is using, and its number."""
    home = user_data_path("reckoner", appauthor=False)
    home.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        folder = home / f"saves-{number}"
        try:
            lock = FileLock(folder.with_suffix(".lock")).acquire(blocking=False)
        except Timeout:
            continue
        with lock:
            folder.mkdir(exist_ok=True)
            yield folder, number
        return
