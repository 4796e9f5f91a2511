"""Putting a release in a folder. It replaces an earlier release there, and touches nothing else."""

import hashlib
from pathlib import Path

from reckoner_tools.errors import Failure
from reckoner_tools.output import write_whole

LISTING = "reckoner.sha256"  # as `sha256sum --check` reads it


def write_release(folder: Path, files: dict[str, bytes]) -> None:
    listing = folder / LISTING
    lines = listing.read_text("utf-8", errors="replace").splitlines() if listing.is_file() else []
    earlier = {line.partition("  ")[2] for line in lines}
    for name in files:
        if name not in earlier and (folder / name).exists():
            raise Failure(f"{folder / name} is not from an earlier release, and would be lost: choose another folder")
    # An image that could not be made this time must not pass for this version's.
    for name in earlier - files.keys():
        if (path := folder / name).is_file() and path.resolve().is_relative_to(folder.resolve()):
            path.unlink()
    folder.mkdir(parents=True, exist_ok=True)
    # The listing goes first, so that a run which is cut short can be repeated.
    write_whole(listing, "".join(f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in files).encode())
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, content)
