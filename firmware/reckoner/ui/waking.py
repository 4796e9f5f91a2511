"""Power-on: reading the saves that the app starts from, and choosing its first screen."""

from reckoner.engine.limits import Limits
from reckoner.engine.players import Players
from reckoner.engine.settings import accept, changes
from reckoner.shapes import LARGE, check
from reckoner.ui.catalogue import mode_of
from reckoner.ui.pause import Pause
from reckoner.ui.text import SMALL
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from reckoner.board.storage import Storage
    from reckoner.engine.jobs import Job
    from reckoner.engine.settings import Settings
    from reckoner.ui.app import App
    from reckoner.ui.modes import Mode
    from reckoner.ui.saver import Saver
    from reckoner.ui.screen import Next

LABEL_LENGTH = const(12)


def read_settings(storage: "Storage") -> "tuple[Settings, Settings]":
    """All of them, and those that are off their defaults."""
    settings = storage.load("settings", accept) or accept({})
    return settings, changes(settings)


def read_device(storage: "Storage") -> tuple[str, int, Limits]:
    """The label, how many pupils there are, and the limits. Only the host writes these, so no key can end a contest."""
    return storage.load("device", _accept_device) or _accept_device({})


def read_people(storage: "Storage") -> "list[list[Any]]":
    """Each player's id, name and picture."""
    return (storage.load("players", Players) or Players({})).people


def wake(app: "App", resume: bool) -> "Job[Next]":
    """Put the first screen up, and return the job that makes it ready for keys."""
    waiting = app.storage.load("game", _peek) if resume else None
    app.show(Pause(app, None, *waiting) if waiting else app.main_menu()()(app))
    return _finish(app, waiting[0] if waiting else None)


def _import_self() -> None:
    from reckoner.ui import waking  # noqa: F401


def _import_tidying() -> "Callable[[Saver], None]":
    from reckoner.ui.recording import tidy_records

    return tidy_records


def _import_recovery() -> "Callable[[App, Mode], Job[Next]]":
    from reckoner.ui.launch import recover

    return recover


def _finish(app: "App", mode: "Mode | None") -> "Job[Next]":
    yield from app.loader.load(_import_self)  # or the loader would drop this module as it ran
    if app.storage.is_older("records") and not app.flat:
        (yield from app.loader.load(_import_tidying))(app.saver)
    return (yield from app.loader.load(_import_recovery))(app, mode) if mode else app.home()


def _accept_device(device: "Any") -> tuple[str, int, Limits]:
    label = check(device, {}).get("label")
    label = SMALL.plain(label[:LABEL_LENGTH]) if isinstance(label, str) else ""
    allowed = Limits(bool(device.get("contest")), check(device.get("lesson", 0), LARGE))
    return label, len(check(device.get("names", []), [])), allowed


def _peek(saved: "Any") -> "tuple[Mode, object] | None":
    """The mode and code of a saved game, which need none of its code to be loaded."""
    return None if saved is None else (mode_of(saved), saved.get("code", 0))
