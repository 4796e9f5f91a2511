"""The device's settings on the command line."""

import re
from collections.abc import Iterable

from reckoner_tools.arguments.setting_words import choices, in_menus, pair_for, read_settings, short_name
from reckoner_tools.errors import UsageError

_HARDWARE = ("panel", "flipped")


def parse_settings(words: Iterable[str]) -> dict[str, int]:
    """The values in NAME=VALUE pairs. One word may hold several, between commas, and a colon will do for the =."""
    pairs = [pair for text in words for pair in re.split(r"[,;](?=[^,;]*[=:])", text.strip(" ,;"))]
    if any(re.match(r"\s*(contest|hints|solver)\b", pair, re.IGNORECASE) for pair in pairs):
        raise UsageError("hints and the solver are switched off by --contest on, and back by --contest off")
    return read_settings([re.sub("[=:]", "=", pair, count=1) for pair in pairs], ": --list-settings shows them all")


def options_words(options: str) -> str:
    """A result's options as --set would take them, such as "cubes=4 time=45s"."""
    words = []
    for name, _, value in (pair.partition("=") for pair in options.split()):
        known = [setting for setting in in_menus() if setting.name == name and value in map(str, setting.values)]
        words += [pair_for(setting, int(value)) for setting in known] or [name]
    return " ".join(words)


def default_settings() -> dict[str, int]:
    """Every default of the menus, but for those that describe one unit's hardware."""
    return {setting.name: setting.default for setting in in_menus() if setting.name not in _HARDWARE}


def settings_listing() -> str:
    rows = [("Name", "Default", "Values")]
    rows += [(short_name(setting), setting.word(setting.default), choices(setting)) for setting in in_menus()]
    name_width, default_width = (max(len(row[column]) for row in rows) + 2 for column in (0, 1))
    return "\n".join(f"{name:{name_width}}{default:{default_width}}{values}" for name, default, values in rows)
