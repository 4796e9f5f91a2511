"""The device's settings, as people type them on a computer."""

import re
from collections.abc import Iterable

from reckoner.engine.settings import SETTINGS, Setting
from reckoner_tools.errors import UsageError

_IN_MENUS = [setting for setting in SETTINGS if setting.page]
_HARDWARE = ("panel", "flipped")
_SYNONYMS = {"on": {"yes", "true", "1"}, "off": {"no", "false", "none", "0"}}
_SYNONYMS |= {"minus, −": {"-"}, "times, ×": {"*", "x"}, "divide, ÷": {"/"}}


def parse_settings(words: Iterable[str]) -> dict[str, int]:
    """The values in NAME=VALUE pairs. A name is the table's or the menu's, and a value is what the menu shows."""
    chosen: dict[str, int] = {}
    for pair in (pair for text in words for pair in re.split(r"[,;](?=[^,;]*[=:])", text.strip(" ,;"))):
        name, *rest = re.split("[=:]", pair, maxsplit=1)
        setting = _setting(name.strip())
        value = _value(setting, "".join(rest).strip())
        if chosen.setdefault(setting.name, value) != value:
            raise UsageError(f"{_name(setting)} is given two different values")
    return chosen


def options_words(options: str) -> str:
    """A result's options as --set would take them, such as "cubes=4 time=45s"."""
    words = []
    for name, _, value in (pair.partition("=") for pair in options.split()):
        known = [setting for setting in _IN_MENUS if setting.name == name and value in map(str, setting.values)]
        words += [f"{_name(setting)}={_tidy(setting.word(int(value)).split(',')[0])}" for setting in known] or [name]
    return " ".join(words)


def default_settings() -> dict[str, int]:
    """Every default of the menus, but for those that describe one unit's hardware."""
    return {setting.name: setting.default for setting in _IN_MENUS if setting.name not in _HARDWARE}


def settings_listing() -> str:
    rows = [("Name", "Default", "Values")]
    rows += [(_name(setting), setting.word(setting.default), _choices(setting)) for setting in _IN_MENUS]
    return "\n".join(f"{name:19}{default:9}{values}" for name, default, values in rows)


def _name(setting: Setting) -> str:
    return "-".join(re.findall("[a-z0-9]+", setting.label.lower()))


def _choices(setting: Setting) -> str:
    return " | ".join(setting.word(value) for value in setting.values)


def _setting(name: str) -> Setting:
    def letters(text: str) -> str:
        return re.sub(r"[\W_]", "", text.lower())

    for setting in _IN_MENUS:
        if letters(name) in (letters(setting.name), letters(setting.label)):
            return setting
    if letters(name) in ("contest", "hints", "solver"):
        raise UsageError("hints and the solver are switched off by --contest on, and back by --contest off")
    raise UsageError(f"there is no setting called {name[:40]!r}: --list-settings shows them all")


def _value(setting: Setting, text: str) -> int:
    matches = [
        value for value in setting.values if _tidy(text).removesuffix(",easy") in _spellings(setting.word(value))
    ]
    if len(matches) != 1:
        given = f", not {text[:40]!r}" if text else f", as in {_name(setting)}={_tidy(setting.word(setting.default))}"
        raise UsageError(f"{_name(setting)} takes one of {_choices(setting)}{given}")
    return matches[0]


def _spellings(shown: str) -> set[str]:
    """ "45 s, difficult" may be typed whole, as either part, or as the bare number."""
    spellings = {_tidy(part) for part in (shown, *shown.split(","), *re.findall("[0-9]+", shown))}
    return spellings | _SYNONYMS.get(shown.lower(), set())


def _tidy(text: str) -> str:
    text = re.sub(r"(?<![0-9])\s+|\s+(?![0-9])", "", text.lower())
    return re.sub("min(ute)?s?$", "min", re.sub("sec(ond)?s?$", "s", text))
