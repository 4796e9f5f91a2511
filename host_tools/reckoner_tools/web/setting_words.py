"""NAME=VALUE pairs as --set takes them, read with none of the regular expressions that MicroPython lacks."""

from reckoner.engine.settings import SETTINGS
from reckoner_tools.errors import UsageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_SYNONYMS = {
    "on": ("yes", "true", "1"),
    "off": ("no", "false", "none", "0"),
    "minus, −": ("-",),
    "times, ×": ("*", "x"),
    "divide, ÷": ("/",),
}
_UNITS = (
    ("seconds", "s"),
    ("second", "s"),
    ("secs", "s"),
    ("sec", "s"),
    ("minutes", "min"),
    ("minute", "min"),
    ("mins", "min"),
)


def read_settings(pairs: "Iterable[str]") -> "dict[str, int]":
    chosen: dict[str, int] = {}
    for pair in pairs:
        name, _, text = pair.partition("=")
        found = [row for row in SETTINGS if row.page and _letters(name) in (_letters(row.name), _letters(row.label))]
        if not found:
            raise UsageError("there is no option called '%s'" % name.strip()[:40])
        setting = found[0]
        words = [(value, setting.word(value)) for value in setting.values]
        values = [value for value, shown in words if _tidy(text) in _spellings(shown)]
        if len(values) != 1:
            choices = " | ".join(shown for _, shown in words)
            raise UsageError("%s takes one of %s, not '%s'" % (setting.label, choices, text.strip()[:40]))
        if chosen.setdefault(setting.name, values[0]) != values[0]:
            raise UsageError("%s is given two different values" % setting.label)
    return chosen


def _letters(text: str) -> str:
    return "".join(letter for letter in text.lower() if letter.isalpha() or letter.isdigit())


def _spellings(shown: str) -> "list[str]":
    """ "45 s, difficult" may be typed whole, as either part, or as the bare number."""
    numbers = "".join(letter if letter.isdigit() else " " for letter in shown).split()
    return [_tidy(part) for part in [shown] + shown.split(",") + numbers] + list(_SYNONYMS.get(shown.lower(), ()))


def _tidy(text: str) -> str:
    first, *rest = text.lower().split() or [""]
    text = first + "".join(" " + part if part[0].isdigit() and first[-1].isdigit() else part for part in rest)
    for long, short in _UNITS:
        if text.endswith(long):
            return text[: -len(long)] + short
    return text
