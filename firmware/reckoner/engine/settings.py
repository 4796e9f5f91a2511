"""Every setting: its default, its valid values and its row in a menu."""

from reckoner.shapes import check

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypeAlias

    Settings: TypeAlias = dict[str, Any]

_SWITCH = (0, 1)


class Setting:
    """`page` names the menu that lists it. `scope` names the part of play that it governs: a game keeps the settings
    of its mode's scopes as its options, and a contest locks every setting that has one.

    `words` has a word for each value, or is one format for all but 0, which is "Off". With no `values`, any value of
    the default's type is valid.
    """

    def __init__(
        self,
        name: str,
        default: "Any",
        values: "Sequence[int]" = (),
        label: str = "",
        words: "str | tuple[str, ...]" = "On",
        page: str = "",
        scope: str = "",
    ) -> None:
        self.name, self.default, self.values = name, default, values
        self.label, self.words, self.page, self.scope = label, words, page, scope

    def following(self, value: int) -> int:
        return self.values[(self.values.index(value) + 1) % len(self.values)]

    def word(self, value: int) -> str:
        if isinstance(self.words, tuple):
            return self.words[self.values.index(value)]
        return self.words.replace("%d", str(value)) if value else "Off"


_TIMES = ("60 s", "45 s, difficult", "30 s, expert", "Off", "120 s")
_LEVELS = ("Easy", "Medium", "Hard", "Keeps pace")
_SIGNS = ("Off", "plus, +", "minus, −", "times, ×", "divide, ÷")

SETTINGS = [
    Setting("cubes", 6, (6, 5, 4), "Cubes", "%d", page="dandelion", scope="cubes"),
    Setting("target_seconds", 60, (60, 45, 30, 0, 120), "Time", _TIMES, page="dandelion", scope="cubes"),
    Setting("deal", 0, (0, 1, 2, 3), "Deal", ("Any", "Easy", "Medium", "Hard"), page="dandelion", scope="deal"),
    Setting("rounds", 6, (1, 2, 3, 4, 5, 6), "Rounds", "%d", page="dandelion", scope="cubes"),
    Setting("quick", 0, _SWITCH, "Quick scoring", page="dandelion", scope="paper"),
    Setting("no_joins", 0, _SWITCH, "No joins", page="dandelion-house", scope="cubes"),
    Setting("without", 0, (0, 1, 2, 3, 4), "Without", _SIGNS, page="dandelion-house", scope="cubes"),
    Setting("must_use", 0, (0, 1, 2, 3, 4), "Must use", _SIGNS, page="dandelion-house", scope="cubes"),
    Setting("all_cubes", 0, _SWITCH, "All cubes", page="dandelion-house", scope="cubes"),
    Setting("exact_only", 0, _SWITCH, "Exact only", page="dandelion-house", scope="cubes"),
    Setting("cards", 9, (9, 12), "Cards", "%d", page="proof", scope="grid"),
    Setting("roots", 1, _SWITCH, "Roots", page="proof", scope="cards"),
    Setting("top_answer", 0, (0, 30, 50), "Top answer", "%d", page="proof", scope="cards"),
    Setting("call_seconds", 5, (5, 10, 0, 3, 20), "Call time", "%d s", page="proof", scope="buzzers"),
    Setting("proof_seconds", 30, (30, 45, 60, 90, 15), "Proof time", "%d s", page="proof", scope="buzzers"),
    Setting("solo_minutes", 3, (3, 5, 10, 1), "Solo time", "%d min", page="proof", scope="sprint"),
    Setting("puzzle_cards", 4, (3, 4, 5, 6), "Puzzle cards", "%d", page="proof", scope="puzzles"),
    Setting("penalty", 0, _SWITCH, "Fail costs a card", page="proof-house", scope="grid"),
    Setting("fewest_cards", 3, (3, 4, 5), "Fewest cards", "%d", page="proof-house", scope="cards"),
    Setting("turns", 0, _SWITCH, "Take turns", page="proof-house", scope="buzzers"),
    Setting("extra_time", 0, (0, 1, 2, 3, 4, 5, 6), "Extra time", "Player %d", page="proof-house", scope="buzzers"),
    Setting("zero_sweeps", 0, _SWITCH, "Zero sweeps", page="proof-house", scope="cards"),
    Setting("first_to", 0, (0, 15, 25), "First to", "%d cards", page="proof-house", scope="buzzers"),
    Setting("robots", 1, (1, 2, 3), "Robots", "%d", page="robots", scope="robots"),
    Setting("robot_level", 0, (0, 1, 2, 3), "Level", _LEVELS, page="robots", scope="robots"),
    Setting("skill", 1, tuple(range(1, 12)), "Skill", "%d", scope="skill"),  # counted along engine/skills/skills.py
    Setting("difficulty", 1, (1, 2, 3, 4), "Difficulty", "%d", scope="skill"),
    Setting("volume", 2, (0, 1, 2, 3), "Volume", "%d", page="device"),
    Setting("contrast", 3, (1, 2, 3, 4, 5), "Contrast", "%d", page="device"),
    Setting("running_value", 1, _SWITCH, "Running value", page="device", scope="typing"),
    Setting("panel", 0, (0, 1, 2), "Panel", ("SSD1306", "SH1106", "SSD1309"), page="device"),
    Setting("flipped", 0, _SWITCH, "Turn 180°", page="device"),
    # What the device remembers for itself.
    Setting("unmuted_volume", 2, (1, 2, 3)),
    Setting("keypad_reversed", 0, _SWITCH),
    Setting("tested", 0, _SWITCH),
    Setting("player", 0),  # the id of the one who is chosen
    Setting("last_mode", ""),
    Setting("last_seats", 0),  # one bit for each player
    Setting("last_who", []),
    Setting("handicaps", ""),  # as they were last set, for Again
]


def named(name: str) -> Setting:
    return next(setting for setting in SETTINGS if setting.name == name)


def accept(stored: "Any", scopes: "Sequence[str] | None" = None) -> "Settings":
    """Every setting: its stored value if that is valid and of these scopes (or of any), and else its default."""
    check(stored, {})
    settings = {}
    for setting in SETTINGS:
        value = stored.get(setting.name) if scopes is None or setting.scope in scopes else None
        valid = type(value) is type(setting.default) and (value in setting.values or not setting.values)
        settings[setting.name] = value if valid else setting.default
    return settings


def changes(settings: "Settings", scopes: "Sequence[str] | None" = None) -> "Settings":
    """The settings, of these scopes or of all, that are off their defaults. Only those are stored."""
    return {
        setting.name: settings[setting.name]
        for setting in SETTINGS
        if settings[setting.name] != setting.default and (scopes is None or setting.scope in scopes)
    }


def all_changed(settings: "Settings", names: "Settings") -> bool:
    """Whether there are some, and each is off its default. For kids, a top answer of 50 does as well as one of 30."""
    changed = changes(settings)
    return bool(names) and set(names) <= set(changed)
