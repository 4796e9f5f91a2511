"""The instruments on the emulated RP2040, checked against delays and weights that the tests add themselves."""

import pytest

from reckoner_tools.bench import racer
from reckoner_tools.bench.rehearsal import Move, Step, rehearse
from reckoner_tools.errors import Failure
from reckoner_tools.image.compiler import compiled

pytest.importorskip("rp2040py", reason="rp2040py is not installed")

from reckoner_tools.bench.races import Race, Track
from reckoner_tools.bench.sitting import Sitting

DOWN = Move("-", "the menu")


@pytest.fixture(scope="module")
def sitting(stock_image):
    return Sitting(stock_image, 1, rehearse([], seed=1).first_saves | compiled(racer), 190_000)


@pytest.fixture
def at_each_key(sitting):
    """Has the main menu also evaluate an expression, and go on to that value."""

    def add(expression):
        handler = f"lambda key, act=app.screen.on_key, app=app, time=device.time: act(key) or {expression}"
        sitting.rig.evaluate(f"setattr(app.screen, 'on_key', {handler})")

    yield add
    sitting.rig.evaluate("delattr(app.screen, 'on_key')")


def test_a_keys_time_runs_from_the_contact_past_one_moment_to_the_last_byte_on_the_wire(sitting, at_each_key):
    rig, seen = sitting.rig, []
    at_each_key("(time.sleep_ms(10) for _ in range(32))")

    def watch():
        seen.append((rig.now_us, rig.pixels()))
        if len(seen) < 900:
            rig.after(500, watch)

    watch()
    sitting.play(Step([DOWN], "Home"))

    shown_us = next(at_us for at_us, pixels in seen if pixels == seen[-1][1])
    assert sitting.presses[-1].final_ms == pytest.approx((shown_us - seen[0][0]) / 1000, abs=0.5)
    assert 150 < sitting.presses[-1].first_ms < 300 < sitting.presses[-1].final_ms


def test_a_quick_finger_that_meets_a_stall_loses_a_key(sitting, at_each_key):
    sitting.hurry(Step([DOWN, DOWN], "Home"))
    assert sitting.lost_keys == 0
    at_each_key("time.sleep_ms(250)")

    with pytest.raises(Failure, match="1 of the keys"):
        sitting.hurry(Step([DOWN, DOWN], "Home"))
    assert sitting.lost_keys == 1


def test_the_firmware_has_the_cut_heap_and_is_charged_for_what_it_keeps(sitting):
    def weigh():
        free_bytes = sitting.rig.evaluate("device.collect() or gc.mem_free()")
        assert sitting.weights[-1][0] + free_bytes == pytest.approx(190_000, abs=200)
        return sitting.weights[-1][0]

    before = weigh()
    sitting.rig.evaluate(
        "setattr(app.screen, 'ballast', [bytearray(480) for _ in range(16)]) or len([bytes(50) for _ in range(50)])"
    )

    assert weigh() - before == pytest.approx(8000, abs=1000)


def test_the_mirror_is_sent_a_whole_frame(sitting):
    sitting.rig.chip.serial_output.clear()
    sitting.mirror()

    assert sitting.rig.chip.serial_output.count(b"\x1e") == 9


def test_an_erase_takes_45_ms_and_a_page_400_us(sitting):
    sitting.rig.evaluate("setattr(device, 'flash', __import__('rp2').Flash())")
    flash, timed = "device.flash", "device.collect() or [-device.time.ticks_us(), {}, device.time.ticks_us()][::2]"

    erase_us = sum(sitting.rig.evaluate(timed.format(f"{flash}.ioctl(6, 351)")))
    pages_us = sum(sitting.rig.evaluate(timed.format(f"{flash}.writeblocks(351, app.canvas.pixels, 0)")))

    assert 45_000 < erase_us < 47_000
    assert 4 * 400 < pages_us < 4 * 400 + 2000


def test_a_race_is_unfair_when_the_other_lamp_lights(sitting):
    races = [Race("drawing", 5, 2, 500), Race("collecting", 1, 6, 500), Race("drawing", 5, 2, -90)]

    results = Track(sitting.rig, seed=1).run(races)

    assert [result.fair for result in results] == [True, True, False]
    assert results[0].lamp_ms > 0
