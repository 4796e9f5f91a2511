import os
import subprocess
import sys
from pathlib import Path

import pytest

from games.monkey import Monkey
from reckoner.board.storage import Storage
from reckoner.ui.catalogue import MODES, named
from reckoner.ui.launch import is_waiting, start


def test_random_presses_and_waits_break_nothing_while_code_is_dropped_as_on_a_pico():
    tests = {"PYTHONPATH": str(Path(__file__).parents[1])}
    command = [sys.executable, "-m", "games.monkey", "8000"]
    soak = subprocess.run(command, env=os.environ | tests, capture_output=True, text=True)

    assert soak.returncode == 0, soak.stderr
    _, reached, _, screens = soak.stdout.split()[:4]
    assert int(reached) > int(screens) * 0.6


@pytest.mark.parametrize("name", [mode.name for mode in MODES if mode.seats > 1 and not mode.robots])
def test_a_full_table_with_wide_names_and_every_handicap_breaks_nothing(tmp_path, name, seed=1, acts=250):
    people = [[who, "Wmwmwm" + "abcdeghk"[who - 1], 0] for who in range(1, 9)]
    Storage(str(tmp_path)).save("players", {"people": people, "count": 8})
    Storage(str(tmp_path)).save("settings", {"tested": 1, "rounds": 1, "first_to": 15, "handicaps": "143002050" * 2})
    monkey, mode = Monkey(str(tmp_path), seed), named(name)
    for _ in range(acts):
        app = monkey.app
        if not app.game and not is_waiting(app, mode):
            seats = list(range(monkey.rng.randint(2, mode.seats)))
            app.act(start, app, mode, seats, [seat + 1 for seat in seats])
            monkey.settle()
        monkey.act()

    assert len(monkey.seen) > 3
