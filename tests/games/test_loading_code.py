import gc
import importlib

import pytest

from games.players import claim, find
from reckoner_tools.image import imports


class Crowded:
    """Stands in for the bundle on a heap that has no gap for the solver this many times. Nothing is dropped."""

    def __init__(self, failures):
        self.failures = failures

    def needs(self, statement):
        if "dandelion.solver" in statement and self.failures:
            self.failures -= 1
            raise MemoryError
        return list(imports.modules())

    def load(self, name):
        importlib.import_module(name)

    def close(self):
        pass


@pytest.fixture
def crowded(device, monkeypatch):
    monkeypatch.setattr(gc, "mem_free", lambda: 1_000_000, raising=False)
    device.app.loader.bundle = Crowded(1)
    return device.app.loader.bundle


def test_a_game_whose_solver_finds_no_gap_is_loaded_again_with_the_same_deal(device, crowded):
    device.press("1 1 wait:1 ok wait:1")

    assert "789  798  879" in device.text().replace("[", "").replace("]", "") and "Par 78" in device.text()
    assert (crowded.failures, device.errors) == (0, [])


def test_a_second_lack_of_room_is_a_crash_and_not_an_endless_wait(device, crowded):
    crowded.failures = 2
    with pytest.raises(MemoryError):
        device.press("1 1 wait:1")


def test_a_winning_claim_that_times_out_stays_up_until_the_ending_has_loaded(device, crowded):
    device.app.change_setting("first_to", 15)
    device.press("2 1 buzz1 buzz2 ok")
    while not device.app.game.decided:
        device.press("ok wait:1 buzz1")
        claim(device, find(device, longest=True))
    crowded.needs = lambda statement: [*imports.modules(), *["a slow module"] * 30]
    crowded.load = len
    titles = set()
    while "[OK] menu" not in device.text():
        titles.add(device.text().split("\n")[0])
        device.run(1000)

    assert len(titles) == 1 and "Player 1 wins" in titles.pop()
