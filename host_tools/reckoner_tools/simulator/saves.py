"""Where the simulator keeps its saved game, settings and records."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from reckoner_tools.errors import Failure, UsageError


@contextmanager
def own_folder(given: Path | None = None) -> Iterator[tuple[Path, int]]:
    """The folder that is given, or else the first usual one that no other copy is using, and its number."""
    home = user_data_path("reckoner", appauthor=False)
    home.mkdir(parents=True, exist_ok=True)
    if given and given.exists() and not given.is_dir():
        raise UsageError(f"--saves needs a folder, and {given} is a file")
    for number in count(1):
        folder = given or home / f"saves-{number}"
        lock_name = hashlib.sha256(bytes(folder.resolve())).hexdigest()[:16]
        try:
            lock = FileLock(home / f"{lock_name}.lock").acquire(blocking=False)
        except Timeout:
            if given:
                raise Failure(f"another Reckoner is using the saves in {given}") from None
            continue
        with lock:
            folder.mkdir(parents=True, exist_ok=True)
            yield folder, number
        return
