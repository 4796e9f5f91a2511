"""Setting a lesson in a device's saves, which ends its unfinished games. The page runs this too, under MicroPython."""

from reckoner.engine import limits
from reckoner.engine.records import Records
from reckoner.shapes import check
from reckoner.ui import catalogue
from reckoner.ui.saver import aside_name
from reckoner_tools.errors import UsageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from reckoner.board.storage import Storage
    from reckoner.engine.game import Game
    from reckoner_tools.classroom.lesson import Lesson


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
            if (leaving and not storage.append("history", leaving)) or not storage.save("records", records.snapshot()):
                raise UsageError("there is no room to keep the unfinished game")
        storage.save(name, None)
    return len(ended)
