import pytest

from quiz_app import Quiz
from reckoner_tools.virtual.rig import Rig


@pytest.fixture
def boot(tmp_path):
    """Switches on a virtual device that runs the quiz, with its saves in `tmp_path`."""
    return lambda **options: Rig(tmp_path, **{"settings": None, "build_app": Quiz, **options})


@pytest.fixture
def quiz(boot):
    return boot()
