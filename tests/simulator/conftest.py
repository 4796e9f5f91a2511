import pytest

from reckoner_tools.simulator.desktop import Desktop
from reckoner_tools.simulator.live import Live


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch, tmp_path):
    """Nothing here opens a real window, makes a sound or touches the user's saves."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(
        "reckoner_tools.simulator.saves.user_data_path", lambda *_, **__: tmp_path / "data" / "reckoner"
    )


class Sitting:
    """Live play against a clock that moves a little at each reading, and otherwise only when the game rests."""

    def __init__(self, processor, code=None):
        self.now_s = 0.0
        self.rig = processor.rig
        self.live = Live(processor, code, clock_s=self._clock_s)
        self.frames = []

    def _clock_s(self):
        self.now_s += 0.0001
        return self.now_s

    def play(self, seconds, presses=(), held=()):
        end_s = self.now_s + seconds
        while self.now_s < end_s:
            self.frames.append(self.live.advance(presses, held))
            presses = ()
            self.now_s += self.live.rest_s
        return self.frames[-1]


@pytest.fixture
def sit(tmp_path):
    def sit(script="", code=42, processor=None):
        processor = processor or Desktop(tmp_path, code, seed=1)
        processor.rig.press(script)
        return Sitting(processor, code)

    return sit
