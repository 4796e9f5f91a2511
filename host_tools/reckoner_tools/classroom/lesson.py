"""A lesson, and the words that define it. The page runs this too, under MicroPython."""

from reckoner.engine import limits, settings
from reckoner.engine.expression import Refusal
from reckoner.engine.skills import skills
from reckoner.ui import catalogue
from reckoner_tools.arguments.setting_words import pair_for, read_settings
from reckoner_tools.errors import UsageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from reckoner.ui.modes import Mode

_PRACTICE = "skill"  # the mode that plays a skill's puzzles, and the scope of its settings
_SHORT_NAMES = {"dandelion": "dandelion-solo", "proof": "proof-puzzles"}
_TITLE_LETTERS = 12  # what fits beside the longest label


class Lesson:
    """`options` are the settings that differ from their defaults."""

    def __init__(self, mode: "Mode", options: "dict[str, int]", code: int) -> None:
        self.mode, self.code = mode, code
        self.options = settings.changes(settings.accept(options), mode.scopes)
        self.settings = settings.accept(self.options)
        self.skill = skills.SKILLS[self.settings["skill"] - 1] if _PRACTICE in mode.scopes else None
        self.title = self.skill.title if self.skill else mode.title

    def words(self) -> "list[str]":
        """What `read_lesson` makes this lesson of."""
        if self.skill:
            words = [self.skill.name, "difficulty=%d" % self.settings["difficulty"]]
        else:
            words = [self.mode.name]
            preset = self.mode.preset or {}
            for setting in settings.SETTINGS:
                if self.settings[setting.name] != preset.get(setting.name, setting.default):
                    words.append(pair_for(setting, self.settings[setting.name]))
        return words + ["code=%06d" % self.code]

    def check(self, contest: bool) -> None:
        """Raises UsageError if a device would refuse to deal it."""
        game = self.mode.load().game(self.mode, limits.Limits(contest), open)  # type: ignore[arg-type]
        try:
            game.start(self.options, list(range(self.mode.fewest)), 0, self.code)
        except Refusal as refusal:
            raise UsageError("this lesson cannot be played: " + refusal.reason) from None

    def saved(self) -> "dict[str, Any]":
        """Its part of the save named "device"."""
        title = self.title if len(self.title) <= _TITLE_LETTERS else self.title.split()[0]
        return {"mode": self.mode.name, "options": self.options, "code": self.code, "title": title}

    def is_set(self, device: "dict[str, Any]") -> bool:
        return all(device.get(name) == value for name, value in self.saved().items())


def lesson_names() -> "list[str]":
    modes = [mode.name for mode in catalogue.MODES if mode.dealt and _PRACTICE not in mode.scopes]
    return [skill.name for skill in skills.SKILLS] + modes


def read_lesson(name: str, pairs: "Iterable[str]", code: int) -> Lesson:
    """`name` is a skill's or a mode's, or its title, and each pair is NAME=VALUE. Raises UsageError."""
    name = "-".join(name.lower().split())
    name = _SHORT_NAMES.get(name, name)
    for skill in skills.SKILLS:
        if name in (skill.name, "-".join(skill.title.lower().split())):
            return skill_lesson(skill, _difficulty(pairs), code)
    mode = catalogue.named(name)
    if not mode or name not in lesson_names():
        raise UsageError("there is no lesson called '%s'. Choose from: %s" % (name[:40], ", ".join(lesson_names())))
    options = read_settings(pairs)
    for setting in map(settings.named, options):
        if setting.scope not in mode.scopes:
            raise UsageError("%s is not an option of %s" % (setting.label, mode.title))
    lesson = Lesson(mode, dict(mode.preset or {}, **options), code)
    lesson.check(False)
    return lesson


def skill_lesson(skill: skills.Skill, difficulty: int, code: int) -> Lesson:
    options = {"skill": skills.SKILLS.index(skill) + 1, "difficulty": difficulty}
    return Lesson(catalogue.mode_of({"mode": _PRACTICE}), options, code)


def _difficulty(pairs: "Iterable[str]") -> int:
    allowed = ["difficulty=%d" % (step + 1) for step in range(skills.DIFFICULTIES)]
    given = {"".join(pair.lower().split()) for pair in pairs} or {allowed[0]}
    if len(given) > 1 or min(given) not in allowed:
        raise UsageError("a skill takes one option, from %s to %s" % (allowed[0], allowed[-1]))
    return allowed.index(min(given)) + 1
