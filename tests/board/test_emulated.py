"""The drivers and the loop on stock MicroPython on the emulated RP2040. Every time here is on the emulator's clock."""

from itertools import permutations

import pytest

from quiz_app import Quiz
from reckoner import keys
from reckoner.device import RECOVERED, SKIPPED
from reckoner.loop import NO_PANEL
from reckoner_tools.virtual.board import Board
from reckoner_tools.virtual.panel import Panel

emulator = pytest.importorskip("reckoner_tools.emulator.rig", reason="rp2040py is not installed")

PLAYERS = range(1, 7)
REST_S = 0.41  # long enough that the next press is not hammering


@pytest.fixture(scope="module")
def shared_pico(stock_image):
    return emulator.EmulatedRig(stock_image, code=123456, build_app=Quiz, board=Board(Panel(address=0x3D)))


@pytest.fixture
def pico(shared_pico):
    """One Pico serves every test, because booting is slow. Each gets a quiz that is doing nothing."""
    shared_pico.board.keys_down.clear()
    shared_pico.board.buzzers_down.clear()
    shared_pico.board.battery_millivolts = None
    shared_pico.board.panel.connected = True
    if not shared_pico.running:
        shared_pico.power_cycle()
    idle = "flashing=0, searching=0, collecting=0, rearming=0, armed=0, lamps=0, typed='', wins=[], presses=[]"
    shared_pico.evaluate(f"[setattr(app, *item) for item in dict({idle}, may_sleep=1).items()]")
    shared_pico.skip(REST_S)
    return shared_pico


def start(pico, jobs):
    pico.evaluate(f"[app.key(key) for key in {jobs!r}]")
    pico.skip(0.05)
    pico.settle()


def lamps_after_race(pico, press_us):
    """The first lamps to light, if any do within 1 ms of the first press. All let go then."""
    for player, delay_us in press_us.items():
        pico.buzzer_down(player, delay_us)
    pico.run(min(press_us.values()))
    lit = []
    for _ in range(20):
        pico.run(50)
        lit = lit or pico.lit_lamps()
    pico.board.buzzers_down.clear()
    return lit


def shows_the_app(pico):
    return pico.pixels() == pico.evaluate("bytes(app.pixels)")


def test_keys_pixels_tunes_and_the_game_code_pass_through_the_pins(pico):
    pico.press("7 root 0 *")

    assert pico.text().endswith("\n7r0*")
    assert shows_the_app(pico)
    assert pico.tones[-2:] == [440, 880]
    assert pico.evaluate("device.code") == 123456


@pytest.mark.parametrize("job", "89(", ids=["drawing", "searching", "collecting"])
def test_a_press_50_us_earlier_wins_and_lights_its_lamp_within_1_ms(pico, job):
    start(pico, "+)" + job)
    pairs = list(permutations(PLAYERS, 2))
    for index, (first, second) in enumerate(pairs):
        pico.skip(REST_S)
        # Each job lasts over 2 ms, and all but drawing start straight after a skip. Each pair meets another part.
        while job == "8" and not pico.wiring.bus.sending:
            pico.run(100)
        delay_us = 700 + index * 37

        assert lamps_after_race(pico, {first: delay_us, second: delay_us + 50}) == [first]
    pico.skip(REST_S)
    assert pico.evaluate("[player for player, _ in app.wins]") == [first for first, _ in pairs]
    assert pico.evaluate("[player for player, _ in app.presses]") == [second for _, second in pairs]


def test_ties_have_one_winner_who_is_not_always_the_lowest_pin(pico):
    start(pico, "+)")
    lit = []
    for _ in range(8):
        lit.append(lamps_after_race(pico, dict.fromkeys(PLAYERS, 0)))
        pico.run(4000)
        pico.skip(REST_S)

    assert lit == [[player] for player, _ in pico.evaluate("app.wins")]
    assert len({player for [player] in lit}) > 2


def test_a_press_that_bounces_open_before_the_handler_looks_still_wins_once(pico):
    start(pico, "+")
    for index, moment_us in enumerate([0, 2, 2000, 3000, 4000]):
        (pico.buzzer_up if index % 2 else pico.buzzer_down)(5, moment_us)
    pico.buzzer_down(1, 500)
    pico.run(10_000)

    assert pico.evaluate("[[player for player, _ in events] for events in (app.wins, app.presses)]") == [[5], [1]]


def test_overlapping_keys_all_type_during_a_search_and_three_type_no_ghost(pico):
    start(pico, "9")
    for index, key in enumerate("1246"):  # 1, 2 and 4 together would also close 5
        pico.key_down(key, index * 20_000 + 30_000 * (key == "6"))
        pico.key_up(key, index * 20_000 + 55_000)
    pico.run(120_000)

    assert pico.evaluate("app.typed") == "91246"


def test_between_events_the_processor_waits(pico):
    pico.run(20_000)
    awake_us = pico.awake_us
    pico.run(500_000)

    assert pico.awake_us - awake_us < 0.12 * 500_000


def test_a_long_wait_keeps_the_apps_clock(pico):
    before_ms = pico.evaluate("app.clock_ms")
    pico.wait(5)

    assert pico.evaluate("app.clock_ms") - before_ms == pytest.approx(5000, abs=60)


def test_the_panel_can_drop_off_and_come_back(pico):
    panel = pico.board.panel
    start(pico, "8")
    pico.after(1000, lambda: setattr(panel, "connected", False))
    pico.run(10_000)
    start(pico, "8")
    pico.wait(0.7)
    assert (pico.serial[-1], len(pico.lit_lamps())) == (NO_PANEL, 6)

    panel.reset()
    panel.connected = True
    pico.run(200_000)
    assert shows_the_app(pico)


def test_on_cells_it_reads_the_gauge_naps_and_wakes_without_typing(pico):
    pico.board.battery_millivolts = 3650
    pico.skip(301)
    pico.run(50_000)
    assert not pico.board.panel.lit
    assert pico.evaluate("app.readings") == [pytest.approx(60, abs=1), pytest.approx(3650, abs=10)]

    awake_us = pico.awake_us
    pico.run(600_000)
    assert pico.awake_us - awake_us < 0.03 * 600_000

    pico.press("1 2")
    assert pico.evaluate("app.typed") == "2"
    assert shows_the_app(pico)


@pytest.mark.parametrize("period_us", [2**30, 2**30 * 1000], ids=["microseconds", "milliseconds"])
def test_order_and_clock_are_right_across_a_tick_wrap(pico, period_us):
    start(pico, "+")
    pico.evaluate("setattr(app, 'may_sleep', False)")
    while (to_wrap_us := period_us - int(pico.chip.now_us) % period_us) > 200_000:
        pico.skip(min(to_wrap_us - 100_000, 2**28 * 1000) / 1e6)
    pico.run(20_000)
    before_ms, before_us = pico.evaluate("app.clock_ms"), pico.now_us
    to_wrap_us = period_us - int(pico.chip.now_us) % period_us

    assert lamps_after_race(pico, {6: to_wrap_us - 500, 1: to_wrap_us + 100}) == [6]
    pico.run(60_000)
    assert pico.evaluate("app.presses") == [(1, pytest.approx(600, abs=50))]
    assert pico.evaluate("app.clock_ms") - before_ms == pytest.approx((pico.now_us - before_us) / 1000, abs=50)


def test_a_crash_reaches_the_host_and_the_log_and_the_saved_game_returns(pico):
    pico.press("ok")
    with pytest.raises(emulator.FirmwareError, match=r"(?s)quiz_app\.py.*ZeroDivisionError"):
        pico.press("/")

    assert (pico.text(), pico.evaluate("app.notices")) == ("Score 1\n", [RECOVERED])
    assert "ZeroDivisionError" in pico.evaluate("open('/saves/errors.log').read()")


def test_a_bad_expression_is_refused_and_the_firmware_carries_on(pico):
    with pytest.raises(emulator.FirmwareError, match="NameError"):
        pico.evaluate("nonsense")

    assert pico.evaluate("gc.mem_alloc()") > 0


def test_ctrl_c_gets_through_in_a_search_and_silences_the_speaker(pico):
    start(pico, "79")
    pico.run(10_000)
    assert pico.board.hertz == 440

    assert pico.chip.execute("print(6 * 7)") == "42\n"
    assert (pico.running, pico.board.hertz) == (False, 0)


def test_menu_held_at_power_on_leaves_the_repl_and_the_saves_survive_the_cut(shared_pico):
    shared_pico.board.keys_down.add(keys.MENU)
    before = shared_pico.chip.execute("import os; open('/saves/note', 'w').close(); print(os.listdir('/saves'))")
    shared_pico.power_cycle()
    shared_pico.run(20_000)

    assert not shared_pico.running
    assert SKIPPED in shared_pico.serial
    assert shared_pico.chip.execute("import os; print(os.listdir('/saves'))") == before


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [("reckoner/modules.bin", b"\0\0junk\n", "OSError"), ("main.py", b"1 / 0", "ZeroDivisionError")],
)
def test_firmware_that_fails_before_its_loop_starts_says_why(stock_image, path, content, cause):
    with pytest.raises(emulator.FirmwareError, match=cause):
        emulator.EmulatedRig(stock_image, build_app=Quiz, files={path: content})
