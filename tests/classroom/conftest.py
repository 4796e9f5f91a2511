import pytest

from games.players import Watched
from loading.conftest import plug, usb  # noqa: F401
from reckoner.board.storage import Storage
from reckoner_tools.arguments.lesson_words import parse_lesson
from reckoner_tools.classroom.device_lesson import set_lesson
from reckoner_tools.classroom.roster import short_names


@pytest.fixture
def table(tmp_path):
    """Switch on the device with this number, after setting it any lesson. It keeps its saves."""
    boots = []

    def table(number, lesson=None, *names):
        storage = Storage(str(tmp_path / str(number)))
        if not (tmp_path / str(number)).exists():
            storage.save("device", {"label": f"Table {number}"})
        if lesson:
            pupils = [list(pair) for pair in zip(short_names(names), names, strict=True)]
            set_lesson(storage, parse_lesson([lesson]), 1000 * (len(boots) // 50 + 1), pupils)
        boots.append(number)
        return Watched(tmp_path / str(number), seed=len(boots))

    return table
