"""Writing a file so that it appears whole or not at all."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from reckoner_tools.errors import Failure


def write_whole(path: Path, data: bytes) -> None:
    """Make or replace a file. After a full disk, Ctrl-C or a power cut, any earlier file is as it was."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device, which must stay one
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise Failure(f"cannot write {path}: {error.strerror}") from error


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".reckoner-{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            if path.exists():
                path.open("ab").close()  # a rename would pay no heed to a file's being read-only
                with suppress(OSError):  # some drives have no permissions
                    shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
