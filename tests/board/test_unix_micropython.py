import json
import os
import subprocess
from pathlib import Path

import pytest

from reckoner.board.storage import FULL


@pytest.fixture(scope="module")
def outcome(micropython):
    here = Path(__file__).parent
    path = os.pathsep.join(map(str, (here.parent, here.parent.parent / "host_tools", here.parent.parent / "firmware")))
    command = [micropython, here / "on_micropython.py"]
    result = subprocess.run(command, env={"MICROPYPATH": path}, capture_output=True, text=True, timeout=60)
    assert result.returncode == 0, result.stdout + result.stderr
    return json.loads(result.stdout)


def test_the_virtual_board_plays_the_same_under_micropython(outcome, boot):
    quiz = boot(reraise=False)
    quiz.press("ok / 7 wait:1 + buzz4 1")

    assert outcome["played"] == ["Score 1\n7+1", [4], [440, 880], list(quiz.pixels())]


def test_a_full_littlefs_says_so_and_keeps_the_last_save(outcome):
    assert (outcome["saved"], outcome["problems"], outcome["resumed"]) == (False, [FULL], "Score 1\n")
