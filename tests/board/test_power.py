import pytest

from reckoner_tools.virtual.board import Board


def gauge(rig, millivolts):
    rig.board.battery_millivolts = millivolts
    rig.wait(5.1)
    return rig.app.readings[0]


@pytest.fixture
def on_cells(boot):
    return boot(board=Board(battery_millivolts=4000))


@pytest.mark.parametrize("wireless", [False, True], ids=["Pico", "Pico W"])
def test_the_gauge_falls_with_the_cells_and_knows_usb_power(boot, wireless):
    quiz = boot(wireless=wireless)
    assert quiz.app.readings == [None, pytest.approx(4750, abs=10)]

    percents = [gauge(quiz, millivolts) for millivolts in range(4380, 2500, -100)]
    assert percents == sorted(percents, reverse=True)
    assert (percents[0], percents[-1]) == (100, 0)
    assert len(set(percents)) > 15


def test_the_gauge_ignores_a_small_recovery_but_not_fresh_cells(on_cells):
    low = gauge(on_cells, 3200)

    assert gauge(on_cells, 3240) == low < 25
    assert gauge(on_cells, 4400) == 100


def test_when_idle_it_dims_and_then_blanks_and_naps(on_cells):
    panel = on_cells.board.panel
    bright = panel.contrast
    on_cells.press("+ buzz1 wait:59")
    assert panel.contrast == bright

    on_cells.wait(2)
    assert panel.lit and panel.contrast < bright

    on_cells.wait(240)
    assert (panel.lit, on_cells.lit_lamps()) == (False, [])
    napped_us = on_cells.machine.napped_us
    on_cells.wait(10)
    assert on_cells.machine.napped_us - napped_us > 9_900_000


def test_a_key_on_a_dimmed_screen_brightens_it_and_types(quiz):
    bright = quiz.board.panel.contrast
    quiz.press("wait:61 5")

    assert (quiz.board.panel.contrast, quiz.app.typed) == (bright, "5")


@pytest.mark.parametrize("waker", ["ok", "clear", "buzz3"])
def test_the_waking_press_does_nothing_else(on_cells, waker):
    bright = on_cells.board.panel.contrast
    on_cells.wait(301)
    clock_ms = on_cells.app.clock_ms
    on_cells.press(f"wait:100 {waker}")

    assert (on_cells.pixels(), on_cells.board.panel.contrast) == (on_cells.app.pixels, bright)
    assert (on_cells.app.typed, on_cells.app.presses) == ("", [])
    assert on_cells.app.clock_ms - clock_ms < 1000
    on_cells.press("5")
    assert on_cells.app.typed == "5"


def test_it_never_dims_or_sleeps_while_a_clock_runs(on_cells):
    bright = on_cells.board.panel.contrast
    on_cells.app.may_sleep = False
    on_cells.wait(400)

    assert (on_cells.board.panel.lit, on_cells.board.panel.contrast, on_cells.machine.napped_us) == (True, bright, 0)


def test_on_usb_it_blanks_but_keeps_the_serial_port_alive(quiz):
    quiz.wait(310)

    assert (quiz.board.panel.lit, quiz.machine.napped_us) == (False, 0)


@pytest.mark.parametrize("start_us", [0, 2**30 * 1000 - 150_000], ids=["at boot", "across a tick wrap"])
def test_a_tune_plays_to_its_end_while_keys_are_typed(boot, start_us):
    quiz = boot(start_us=start_us)
    quiz.press("7")
    assert quiz.board.hertz == 440

    quiz.press("1 2 3 4")
    assert (quiz.tones, quiz.board.hertz, quiz.app.typed) == ([440, 880], 0, "71234")


def test_the_volume_goes_down_to_true_silence_even_in_mid_tune(quiz):
    duties = []
    for volume in (1, 2, 3):
        quiz.app.change_setting("volume", volume)
        quiz.press("wait:0.5 7")
        duties.append(quiz.board.duty)
    assert 0 < duties[0] < duties[1] < duties[2] == 0.5

    heard = len(quiz.tones)
    quiz.app.change_setting("volume", 0)
    quiz.press("1 7 wait:1")
    assert (len(quiz.tones), quiz.board.duty) == (heard, 0)
