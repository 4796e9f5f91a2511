"""A lesson, in the words that define it, and setting one on a device. The page runs this too, under MicroPython."""

from reckoner.engine import limits, settings
from reckoner.engine.expression import Refusal
from reckoner.engine.records import Records
from reckoner.engine.skills import skills
from reckoner.shapes import check
from reckoner.ui import catalogue
from reckoner.ui.saver import aside_name
from reckoner_tools.arguments.setting_words import pair_for, read_settings
from reckoner_tools.errors import UsageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from reckoner.board.storage import Storage
    from reckoner.engine.game import Game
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


def device_save(storage: "Storage") -> "dict[str, Any]":
    return storage.load("device", lambda saved: check(saved, {})) or {}


def unended_games(storage: "Storage") -> "dict[str, Game]":
    """The games that are aside or in play, by the names of their saves."""
    allowed = limits.Limits(bool(device_save(storage).get("contest")))

    def restore(saved: "Any") -> "Game | None":
        if saved is None:
            return None
        mode = catalogue.mode_of(saved)
        game = mode.load().game(mode, allowed, storage.open_table)
        game.restore(saved)
        return game

    found = [(name, storage.load(name, restore)) for name in [aside_name(mode) for mode in catalogue.MODES] + ["game"]]
    return {name: game for name, game in found if game}


def set_lesson(storage: "Storage", lesson: "Lesson | None", minutes: int, pupils: "list[list[str]]") -> int:
    """Set a lesson, or none. Returns how many unfinished games a new one has put into the results.

    `minutes` are those since 1970, and become its number. Each pupil is a short name for the screen and a whole one.
    """
    before = device_save(storage)
    after: dict[str, Any] = {name: before[name] for name in ("label", "contest") if name in before}
    if lesson and pupils and before.get("names") == [short for short, _ in pupils] and lesson.is_set(before):
        return 0  # the same class again, as when one device failed the first time
    ended = _end_games(storage) if lesson else 0
    if lesson:
        last = before.get("lesson")
        number = max(minutes, last + 1 if isinstance(last, int) else 1)
        after.update(lesson.saved(), lesson=number, names=[short for short, _ in pupils])
        # The device never reads this, so whole names take none of its memory.
        storage.append("lessons", [{"lesson": number, "pupils": pupils}])
    storage.save("device", after)
    return ended


def _end_games(storage: "Storage") -> int:
    """Each result is kept before its game is cleared, so being cut short loses nothing."""
    ended = set()
    games = unended_games(storage)
    for name in sorted(games, reverse=True):  # the game in play is later than any copy that is still aside
        game = games[name]
        if game.serial not in ended:
            ended.add(game.serial)
            game.stop()
            records = storage.load("records", Records) or Records({})
            leaving = records.add(game)
            if leaving and not storage.append("history", leaving):
                raise UsageError("there is no room to keep the unfinished game")
            if not storage.save("records", records.snapshot()):
                raise UsageError("there is no room to keep the unfinished game")
        storage.save(name, None)
    return len(ended)
