"""No tap is lost to the routine save of a running clock, on the emulated RP2040, where an erase takes its 45 ms."""

from itertools import pairwise

import pytest

from reckoner.board import pins
from reckoner.engine.limits import CLOCK_SAVED_MS
from reckoner_tools.bench.rehearsal import rehearse
from reckoner_tools.bench.tour import Visit

emulator = pytest.importorskip("reckoner_tools.emulator.rig", reason="rp2040py is not installed")

TAPS_MS = (55, 60, 70)


@pytest.mark.parametrize(
    ("script", "saves"),
    [
        ("[Proof] [Table] buzz1 buzz2 buzz3 buzz4 buzz5 buzz6 ok buzz2 7 ok", 4),  # so large that each erases a block
        ("[Dandelion] [Solo] ok", 9),  # which share one block, until it is full
    ],
    ids=["a claim among six", "a Dandelion round"],
)
def test_no_tap_is_lost_at_any_phase_of_a_clock_save(stock_image, script, saves):
    """Each save meets a tap at another phase. The gaps between readings show what a tap at any other would meet."""
    saved = rehearse([Visit("game", ((script, ""),))], seed=1).last_saves
    pico = emulator.EmulatedRig(stock_image, settings=None, files=saved)
    pico.press("ok wait:0.4")
    sio, read = pico.chip.mcu.sio, pico.chip.mcu.sio.read_uint32
    readings_us, gaps_us = [], []

    def watched_read(offset):
        if offset == pins.LEVELS_REGISTER & 0xFFF:
            readings_us.append(pico.now_us)
        return read(offset)

    sio.read_uint32 = watched_read
    for save in range(saves):
        pico.skip(CLOCK_SAVED_MS / 1000)
        readings_us.clear()
        down_us = 20_000 + 60_000 * save // saves
        pico.key_down("(", down_us)
        pico.key_up("(", down_us + 1000 * TAPS_MS[save % len(TAPS_MS)])
        pico.run(200_000)
        gaps_us += [later - earlier for earlier, later in pairwise(readings_us)]

    assert pico.evaluate("app.screen.symbols") == "(" * saves
    assert 45_000 < max(gaps_us) < 1000 * min(TAPS_MS)
