"""Looking inside a littlefs."""

import json
from posixpath import dirname

from reckoner_tools.image.flash import BOARDS, FLASH_ADDRESS, filesystem

PICO_DISK = slice(BOARDS["pico"].filesystem_address - FLASH_ADDRESS, 2 << 20)


def mounted(image):
    disk = filesystem(bytearray(image))
    disk.mount()
    return disk


def files_on(disk):
    found = {}
    for folder, _, names in disk.walk("/"):
        for name in names:
            with disk.open(f"{folder}/{name}", "rb") as file:
                found[f"{folder}/{name}".lstrip("/")] = file.read()
    return found


def put(disk, files):
    for path, content in files.items():
        if dirname(path):
            disk.makedirs(dirname(path), exist_ok=True)
        with disk.open(path, "wb") as file:
            file.write(content)


def saved(files, name):
    """The data of a save's newest slot."""
    slots = [files[path].splitlines() for path in (f"saves/{name}.0", f"saves/{name}.1") if files.get(path)]
    return json.loads(max(slots, key=lambda lines: json.loads(lines[0])["sequence"])[1])


def saves_in(folder):
    """A virtual device's saves, by their paths on a Pico."""
    return {f"saves/{path.name}": path.read_bytes() for path in folder.iterdir()}
