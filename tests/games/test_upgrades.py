"""format-1/ holds folders of saves exactly as release 1.0.0 wrote them."""

import json
import shutil
from pathlib import Path

import pytest

from games.players import make_par
from reckoner.board import storage, upgrades
from reckoner.engine import settings
from reckoner.engine.game import Game
from reckoner.ui import catalogue
from reckoner.ui.screen import Activity, Screen

FIXTURES = Path(__file__).with_name("format-1")
# Some words that release 1.0.0 showed on carrying each game on.
SHOWN = {
    "dandelion-ready": "Round 1 of 6  Code 123456",
    "dandelion-solo": "5:40\n789  798  879  897  [978]  987\n✓\n[4]  4  1  1  9  5  make  978\n4+_",
    "dandelion-easy": "2 Oak, Orange  1:21\n[01]  10\n9  2  3  8  make  01\n_  Score 0  Par 30",
    "dandelion-paper": "5:31\n~  789  798  ~  879\n897  978  987\n4  4  1  1  9  5",
    "dandelion-scoring": "Player 2's results  +15",
    "dandelion-scored": "After round 1  Par 78\nP1 +15  P2 +0",
    "dandelion-typing-cubes": "Targets  1  2  8\nCubes  3  _",
    "dandelion-cubes": "3  7  1  9  4  6  make  182\n_  Score 15  Par 90",
    "proof-open": "11  99  29  42\n5  7  3  12\n28  17  3  31\nBuzz!  Deck 88",
    "proof-turns": "12  42  3\nP4 to play",
    "proof-calling": "Call the\n28  17  3  answer\n2_",
    "proof-proving": "P6  0:30\n5  7  3  Called\n28  17  3  28\n11+_",
    "proof-won": "You win 3 cards\n11+17=28",
    "proof-kids-robots": "15  17  7  2\n2  12  5  8\n16  30  24  3\n",
    "proof-solo": "2:48\n[5]  7  3  Won 3\n12  42  3  Deck 88\n5+_",
    "proof-puzzles": "20  30  2 of 6\n16  39  Use 4",
    "proof-box": "Player 2  0:30",
}


def newest(folder, name):
    slots = [[json.loads(line) for line in path.read_bytes().splitlines()] for path in folder.glob(name + ".?")]
    header, data = max(slots, key=lambda slot: slot[0]["sequence"])
    assert header["version"] == 1
    return data


@pytest.fixture
def update(switch_on, tmp_path):
    """Switch on with the saves that 1.0.0 left."""
    return lambda name: switch_on(None, shutil.copytree(FIXTURES / name, tmp_path / name))


def opens_whole(device, name):
    old, game = newest(FIXTURES / name, "game"), device.app.game
    assert game.mode.name == old.pop("mode")
    for option, value in old.pop("options").items():
        assert game.options[option] == value or settings.named(option).scope not in game.mode.scopes
    if not game.mode.robots:
        old.pop("open_ms", None)  # only robots ever read it
    assert {field: getattr(game, field) for field in old} == old
    old_settings = newest(FIXTURES / name, "settings") | {"last_mode": game.mode.name}
    assert device.app.settings.items() >= old_settings.items()
    device.press("ok")
    assert SHOWN[name] in device.text()
    device.press("menu")
    device.power_cycle()
    assert (device.app.game.scores, device.app.storage.problems) == (old["scores"], [])


@pytest.mark.parametrize("name", SHOWN)
def test_a_game_and_the_settings_open_whole(update, name):
    opens_whole(update(name), name)


def test_there_is_a_fixture_for_every_mode_of_format_1_and_a_step_for_every_version():
    assert {newest(FIXTURES / name, "game")["mode"] for name in SHOWN} == set(upgrades._MODES_1.split())
    assert len(upgrades.STEPS) + 1 == storage.VERSION


def test_the_records_open_whole_and_stay_whole_as_more_games_are_played(update):
    device, old = update("records"), newest(FIXTURES / "records", "records")
    assert "Table 7" in device.text() and "Again: Proof v robots" in device.text()
    for played in range(3):
        results = device.results()
        assert len(results) == 50 + played
        for result, (mode, numbers, seats, scores) in zip(results, old["history"], strict=False):
            fields = result.number, result.serial, result.code, result.par, result.hints, result.finished, result.people
            assert (result.mode, list(fields), result.seats, result.scores) == (mode, numbers, seats, scores)
        # As release 1.0.0 showed them.
        device.press("5")
        assert "Dandelion solo  15\n2  Dandelion table  10" in device.text() or played
        device.press("8")
        assert "Games  49\nBest, these options  -\nBest, any options  9\nAverage  3" in device.text()
        device.press("del 2")
        assert "any options  10\nAverage  10\nShare of par  11%" in device.text()
        device.press("del del 1 1 ok")
        make_par(device)
        device.press("ok ok")
        device.power_cycle()


class Tally(Game):
    """A game for the test below: each press of a player's number is worth `worth` points."""

    SAVED = dict(Game.SAVED, presses=999)  # noqa: RUF012

    def count(self, player):
        self.presses += 1
        self.scores[player] += self.options["worth"]
        if self.presses == 3:
            self.end(True)


class Counting(Screen):
    def on_key(self, key):
        self.app.game.count(int(key) - 1)
        return self.app.play()

    def draw(self, canvas):
        canvas.paragraph(", ".join(map(self.app.game.name, range(3))), 0)


@pytest.fixture
def next_release(monkeypatch):
    """Adds an option, a longer clock, a mode and a version of the saves, as docs/architecture.md says to."""
    worth = settings.Setting("worth", 1, (1, 5), "Worth", "%d", page="proof", scope="cards")
    monkeypatch.setattr(settings, "SETTINGS", [*settings.SETTINGS, worth])
    monkeypatch.setattr(settings.named("solo_minutes"), "values", (3, 5, 10, 1, 15))

    activity = Activity(Tally, lambda app, game: Counting(app))
    tally = catalogue.Mode("tally", "Tally", "Tally", catalogue.PROOF, lambda: activity, ("cards",), fewest=3, seats=3)
    monkeypatch.setattr(catalogue, "MODES", [*catalogue.MODES, tally])

    upgraded = []
    monkeypatch.setattr(upgrades, "STEPS", [*upgrades.STEPS, lambda name, data: upgraded.append(name) or data])
    monkeypatch.setattr(storage, "VERSION", storage.VERSION + 1)
    return upgraded


@pytest.mark.parametrize("name", SHOWN)
def test_after_a_new_option_mode_and_version_every_old_game_still_opens_whole(next_release, update, name):
    opens_whole(update(name), name)

    assert {"game", "settings"} <= set(next_release)


def test_a_new_mode_for_three_people_is_played_saved_and_recorded_with_its_new_option(next_release, switch_on):
    device = switch_on(None)
    device.press("2 6 9 del 5 2")
    device.power_cycle()
    device.press("ok")
    assert device.text().replace("\n", " ") == "Player 1, Player 2, Player 3"
    device.press("2 3")
    assert "Player 2 wins!" in device.text()
    device.press("ok 5 + ok")

    assert "Tally\nGames  1\nBest, these options  10" in device.text()


def test_a_longer_clock_needs_only_its_value(next_release, switch_on):
    device = switch_on(solo_minutes=15)
    device.press("2 3 menu")
    device.power_cycle()
    device.press("ok")

    assert "15:00" in device.text()
