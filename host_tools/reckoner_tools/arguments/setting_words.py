"""NAME=VALUE pairs for --set and for links. The page runs this too, so it keeps to what MicroPython has."""

from reckoner.engine.settings import SETTINGS
from reckoner_tools.errors import UsageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from reckoner.engine.settings import Setting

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


def in_menus() -> "list[Setting]":
    return [setting for setting in SETTINGS if setting.page]


def read_settings(pairs: "Iterable[str]", advice: str = "") -> "dict[str, int]":
    """A name is the table's or the menu's, and a value is what the menu shows. `advice` follows an unknown name."""
    chosen: dict[str, int] = {}
    for pair in pairs:
        name, _, text = [part.strip() for part in pair.partition("=")]
        found = [each for each in in_menus() if _letters(name) in (_letters(each.name), _letters(each.label))]
        if not found:
            raise UsageError("there is no option called '%s'%s" % (name[:40], advice))
        setting = found[0]
        values = [value for value in setting.values if _tidy(text) in _spellings(setting.word(value))]
        if len(values) != 1:
            given = ", not '%s'" % text[:40] if text else ", as in " + pair_for(setting, setting.default)
            raise UsageError("%s takes one of %s%s" % (short_name(setting), choices(setting), given))
        if chosen.setdefault(setting.name, values[0]) != values[0]:
            raise UsageError("%s is given two different values" % short_name(setting))
    return chosen


def short_name(setting: "Setting") -> str:
    return "-".join([_letters(word) for word in setting.label.split()])


def choices(setting: "Setting") -> str:
    return " | ".join([setting.word(value) for value in setting.values])


def pair_for(setting: "Setting", value: int) -> str:
    return "%s=%s" % (short_name(setting), _tidy(setting.word(value).split(",")[0]))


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
