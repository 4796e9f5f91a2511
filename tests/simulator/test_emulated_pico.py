"""Playing and mirroring with the compiled firmware on the emulated RP2040. One boot serves both, as it is slow."""

import time
from contextlib import closing

import pytest

from reckoner import keys
from reckoner_tools.simulator.desktop import Desktop
from reckoner_tools.simulator.mirror import UNPLUGGED, Mirror
from simulator.scripts import DANDELION

pytest.importorskip("rp2040py")

from loopback import Loopback
from reckoner_tools.simulator.emulated import Emulated


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saves")
    Desktop(folder, 42, 1).rig.press(DANDELION)
    return folder


@pytest.fixture(scope="module")
def pico(folder, stock_image):
    return Emulated(folder, None, 1, stock_image)


def test_it_takes_up_the_desktops_saved_game_and_hands_its_settings_back(pico, folder, sit):
    volume = Desktop(folder, None, 1).rig.app.settings["volume"]

    frame = sit(processor=pico, code=None).play(1, ["-", keys.OK])
    pico.keep()

    assert frame.pixels == pico.rig.pixels()
    assert "000042" in frame.text
    assert len(frame.scores) == 1
    assert volume > Desktop(folder, None, 1).rig.app.settings["volume"] == 0


def watch(mirror, wanted):
    deadline_s = time.monotonic() + 120
    while not wanted(frame := mirror.advance()):
        assert time.monotonic() < deadline_s, frame.notice
        time.sleep(mirror.rest_s)
    return frame


def test_the_mirror_follows_it_over_usb_through_an_unplug_and_ctrl_c_still_stops_it(pico):
    rig = pico.rig
    with Loopback(rig.chip) as usb, closing(Mirror(usb.url)) as mirror:
        before = rig.pixels()
        assert len(watch(mirror, lambda frame: frame.pixels == before).scores) == 1

        usb.unplug()
        watch(mirror, lambda frame: frame.notice == UNPLUGGED)
        with usb.paused():
            rig.press("-")
            after = rig.pixels()
        assert after != before
        watch(mirror, lambda frame: (frame.pixels, frame.notice) == (after, ""))

    assert rig.running and not rig.errors
    assert rig.chip.execute("print(6 * 7)") == "42\n"
