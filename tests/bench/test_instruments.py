"""The instruments on the emulated RP2040, checked against delays and weights that the tests add themselves."""

import pytest

from reckoner_tools.bench import tour
from reckoner_tools.bench.rehearsal import Move, rehearse
from reckoner_tools.errors import Failure

pytest.importorskip("rp2040py", reason="rp2040py is not installed")

from reckoner_tools.bench.handheld import battery_hours
from reckoner_tools.bench.races import Race, Track
from reckoner_tools.bench.sitting import Sitting


@pytest.fixture(scope="module")
def sitting(stock_image):
    return Sitting(stock_image, rehearse([], seed=1), quick=False)


def test_a_keys_time_runs_from_the_contact_through_a_stall_to_the_last_byte_on_the_wire(sitting):
    rig = sitting.rig
    stall = "lambda key, act=app.screen.on_key: __import__('time').sleep_ms(150) or act(key)"
    rig.evaluate(f"setattr(app.screen, 'on_key', {stall})")
    seen = []

    def watch():
        seen.append((rig.now_us, bool(rig.board.keys_down), rig.pixels()))
        if len(seen) < 600:
            rig.after(500, watch)

    rig.after(1, watch)
    sitting.time_key("-", Move("-", "the menu", False))
    rig.run(100_000)
    rig.evaluate("delattr(app.screen, 'on_key')")

    closed_us = next(at_us for at_us, down, _ in seen if down)
    shown_us = next(at_us for at_us, _, pixels in seen if pixels == seen[-1][2])
    assert sitting.presses[-1].first_ms == pytest.approx((shown_us - closed_us) / 1000, abs=0.5)
    assert sitting.presses[-1].first_ms > 150


def test_a_key_that_does_nothing_is_not_counted_as_quick(sitting):
    rehearsal = rehearse([[tour.Visit("idle", (("(", "Home"),))]], seed=1)

    with pytest.raises(Failure, match=r"idle: Home.*key \(, no pixel changed"):
        sitting.play("", rehearsal.laps[0], sitting.time_key)


def test_the_heap_counts_what_is_kept_and_not_garbage(sitting):
    before = sitting.weigh()
    sitting.rig.evaluate("setattr(app.screen, 'ballast', bytearray(8000)) or len([bytes(50) for _ in range(200)])")

    assert sitting.weigh() - before == pytest.approx(8000, abs=1000)


def test_the_peak_includes_what_a_job_holds_for_one_slice(sitting):
    before = sitting.weigh()
    sitting.rig.evaluate("app.screen.jobs.append(None for size in (0, 9000, 0) for held in [bytearray(size)])")

    sitting.weigh_key("(", Move("(", "the menu", False))

    assert sitting.peak_bytes - before > 8000
    assert sitting.peak_where == "the menu, key ("


def test_a_processor_that_never_waits_has_a_full_duty_cycle(sitting):
    assert sitting.duty(sitting.weigh) > 0.9 > sitting.duty(lambda: sitting.rig.run(100_000))


def test_a_race_is_unfair_when_the_other_lamp_lights(sitting):
    races = [Race("drawing", 5, 2, 500), Race("collecting", 1, 6, 500), Race("drawing", 5, 2, -90)]

    results = Track(sitting.rig, seed=1).run(races)

    assert [result.fair for result in results] == [True, True, False]
    assert results[0].lamp_ms > 0


def test_battery_life_follows_the_currents():
    assert battery_hours(1) == pytest.approx(2000 / (21 + 20 + 1.45))
    assert battery_hours(0.25) == pytest.approx(2000 / (6 + 20 + 1.45))
