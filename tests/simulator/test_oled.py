"""--oled, with Adafruit's driver on the virtual panel."""

import random
import sys
import threading

import pytest

from commands.running import run
from oled_bus import PanelBus
from reckoner_tools.errors import Failure
from reckoner_tools.simulator import oled
from reckoner_tools.simulator.frame import Frame
from reckoner_tools.virtual.panel import Panel

pytest.importorskip("displayio")


class WatchedPanel(Panel):
    def __init__(self, address=0x3C):
        super().__init__(address=address)
        self.addressed = threading.Condition()
        self.refusals = 0

    def answers(self, address):
        with self.addressed:
            self.refusals += not self.connected
            self.addressed.notify()
            return super().answers(address)

    def receive(self, message):
        with self.addressed:
            super().receive(message)
            self.addressed.notify()

    def comes_to(self, state):
        with self.addressed:
            return self.addressed.wait_for(state, 20)


@pytest.fixture
def panel(monkeypatch):
    panel = WatchedPanel(0x3D)
    monkeypatch.setattr(oled, "open_bus", lambda: PanelBus(panel))
    return panel


def test_the_second_panel_shows_each_screen_survives_a_loose_wire_and_goes_dark_at_the_end(panel, sit):
    home, noise = sit().rig.pixels(), random.Random(1).randbytes(1024)
    with oled.Oled() as second:
        for pixels in (noise, home, home[:500] + b"\x81" + home[501:]):
            second.show(Frame(pixels))
            assert panel.comes_to(lambda pixels=pixels: panel.pixels() == pixels)

        panel.connected = False
        second.show(Frame(noise))
        assert panel.comes_to(lambda: panel.refusals)
        panel.reset()
        panel.connected = True
        assert panel.comes_to(lambda: panel.pixels() == noise)
    assert not panel.lit


def test_a_bus_with_no_panel_is_explained(panel):
    panel.connected = False

    with pytest.raises(Failure, match="no panel at 0x3C or 0x3D"), oled.Oled():
        pass


@pytest.mark.parametrize(("missing", "message"), [("board", oled.NO_BUS), ("displayio", oled.NO_EXTRA)])
def test_no_bus_and_no_extra_are_explained(capsys, monkeypatch, missing, message):
    monkeypatch.setitem(sys.modules, missing, None)

    status, _, err = run(capsys, "mirror", "--oled")

    assert status == 1
    assert message in err
