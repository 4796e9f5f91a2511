import random
from functools import partial
from itertools import pairwise

import pytest

from oled_bus import PanelBus
from quiz_app import Quiz
from reckoner.board import pins
from reckoner.loop import NO_PANEL
from reckoner_tools.virtual.board import Board
from reckoner_tools.virtual.panel import SH1106, SSD1306, SSD1309, Panel
from reckoner_tools.virtual.picture import picture

CHIPS = [SSD1306, SH1106, SSD1309]


def shows_the_app(rig):
    return rig.pixels() == rig.app.pixels


def unplugged():
    panel = Panel()
    panel.connected = False
    return Board(panel)


def boot_holding(rig, key):
    rig.key_down(key)
    rig.power_cycle()
    rig.key_up(key)
    rig.wait(0.1)


@pytest.mark.parametrize("address", [0x3C, 0x3D])
@pytest.mark.parametrize("chip", CHIPS)
def test_each_panel_shows_every_change_at_either_address(boot, chip, address):
    quiz = boot(board=Board(Panel(chip, address)), settings={"panel": chip})
    rng = random.Random(chip)
    for index in [0, 127, 896, 1023, *rng.sample(range(1024), 40)]:
        quiz.app.pixels[index] ^= 0xFF
        quiz.press("1")

        assert shows_the_app(quiz)


@pytest.mark.parametrize("reset_pin", [False, True])
@pytest.mark.parametrize("silent", [False, True])
@pytest.mark.parametrize("chip", CHIPS)
def test_a_new_unit_shows_a_picture_with_no_key_held(boot, chip, silent, reset_pin):
    quiz = boot(board=Board(Panel(chip, silent=silent, reset_pin=reset_pin)), settings=None)
    shown, drawn = picture(quiz.pixels(), 1), picture(quiz.app.pixels, 1)
    shift = 2 if chip == SH1106 else 0

    assert any(quiz.app.pixels)
    assert shown.crop((0, 0, 128 - shift, 64)) == drawn.crop((shift, 0, 128, 64))


def test_a_silent_panel_stays_lit_through_a_game_and_is_missed_when_it_is_unplugged(boot):
    panel = Panel(SSD1309, silent=True, reset_pin=True)
    quiz = boot(board=Board(panel))
    for _ in range(20):
        quiz.press("1 wait:0.13")
        assert shows_the_app(quiz)
    assert quiz.serial == []

    panel.connected = False
    quiz.wait(2)
    assert quiz.serial == [NO_PANEL]

    panel.reset()
    panel.connected = True
    quiz.wait(0.3)
    assert shows_the_app(quiz)


@pytest.mark.parametrize("address", [0x3C, 0x3D])
def test_a_panel_that_is_only_slow_to_answer_is_not_taken_for_a_silent_one_for_long(boot, address):
    panel = Panel(address=0)
    quiz = boot(board=Board(panel))
    panel.address = address
    quiz.wait(0.7)
    assert shows_the_app(quiz)

    panel.address = 0  # a loose SDA wire, with the pull-ups still there
    quiz.wait(2)
    assert quiz.serial == [NO_PANEL]


@pytest.mark.parametrize("clocks", [1, 9])
@pytest.mark.parametrize("silent", [False, True])
def test_a_bus_that_is_stuck_low_is_cleared(boot, silent, clocks):
    quiz = boot(board=Board(Panel(silent=silent)))
    quiz.board.panel.clocks_owed = clocks
    quiz.wait(0.7)
    quiz.app.pixels[5] ^= 0xFF
    quiz.press("1")

    assert shows_the_app(quiz)
    assert quiz.serial == []


def test_an_sh1106_hears_of_its_supply_only_while_it_is_dark(boot):
    quiz = boot(board=Board(Panel(SH1106)), settings={"panel": SH1106})
    quiz.app.change_setting("contrast", 5)
    quiz.wait(310)
    assert not quiz.board.panel.lit

    quiz.press("1 wait:1")
    assert shows_the_app(quiz)
    assert quiz.board.panel.misuses == []


def test_only_what_changed_is_sent(quiz):
    before = quiz.board.panel.data_bytes
    quiz.app.pixels[900:910] = bytes(byte ^ 1 for byte in quiz.app.pixels[900:910])
    quiz.press("1 wait:0.2")

    assert shows_the_app(quiz)
    assert quiz.board.panel.data_bytes - before == 10 + 1  # the quiz also counts the key in one column


def test_a_panel_that_wakes_200_ms_late_is_found_with_no_alarm_and_shows_no_noise(boot):
    quiz = boot(board=unplugged())
    quiz.after(200_000 - quiz.now_us, lambda: setattr(quiz.board.panel, "connected", True))
    seen = set()
    for moment_us in range(0, 400_000, 1000):
        quiz.after(moment_us, lambda: seen.add((quiz.pixels(), *quiz.lit_lamps())))
    quiz.wait(0.4)

    assert seen == {(bytes(1024),), (bytes(quiz.app.pixels),)}
    assert quiz.serial == []


def test_with_no_panel_the_lamps_blink_and_the_serial_port_says_why(boot):
    quiz = boot(board=unplugged())
    lamps = []
    for _ in range(12):
        quiz.wait(0.25)
        lamps.append(len(quiz.lit_lamps()))

    assert set(lamps) == {0, 6}
    assert sum(now != before for before, now in pairwise(lamps)) >= 4
    assert quiz.serial == [NO_PANEL]


@pytest.mark.parametrize("leaves_us", range(0, 4000, 500))
def test_a_panel_that_drops_off_in_mid_game_comes_back_and_the_game_has_waited(quiz, leaves_us):
    panel = quiz.board.panel
    quiz.press("ok + 8")
    quiz.after(leaves_us, lambda: setattr(panel, "connected", False))
    quiz.wait(0.1)
    clock_ms = quiz.app.clock_ms
    quiz.press("8 buzz1 wait:10")
    assert (quiz.app.clock_ms, quiz.app.wins) == (clock_ms, [])

    panel.reset()
    panel.connected = True
    quiz.press("wait:0.2 buzz2")
    assert shows_the_app(quiz)
    assert (quiz.app.score, quiz.lit_lamps()) == (1, [2])


def test_a_panel_that_loses_power_unnoticed_is_mended_within_five_seconds(quiz):
    quiz.board.panel.reset()
    quiz.wait(5)

    assert shows_the_app(quiz)


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("wrong", CHIPS)
def test_a_key_held_at_power_on_chooses_the_panel_for_good(boot, chip, wrong):
    quiz = boot(board=Board(Panel(chip)), settings={"panel": wrong})
    if (chip == SH1106) != (wrong == SH1106):
        assert not shows_the_app(quiz)

    boot_holding(quiz, "123"[chip])
    assert shows_the_app(quiz)
    assert quiz.app.typed == ""

    quiz.power_cycle()
    assert shows_the_app(quiz)


@pytest.mark.parametrize("chip", CHIPS)
def test_zero_held_at_power_on_turns_the_picture_round_and_back(boot, chip):
    quiz = boot(board=Board(Panel(chip)), settings={"panel": chip})
    boot_holding(quiz, "0")
    assert picture(quiz.pixels()) == picture(quiz.app.pixels).rotate(180)

    boot_holding(quiz, "0")
    assert shows_the_app(quiz)


def test_rotation_and_contrast_change_in_mid_game(quiz):
    quiz.app.change_setting("flipped", 1)
    contrasts = []
    for step in range(1, 6):
        quiz.app.change_setting("contrast", step)
        quiz.wait(0.1)
        contrasts.append(quiz.board.panel.contrast)

    assert contrasts == sorted(set(contrasts))
    assert picture(quiz.pixels()) == picture(quiz.app.pixels).rotate(180)


def test_what_adafruits_driver_draws_on_the_virtual_panel_comes_out_pixel_for_pixel():
    displayio = pytest.importorskip("displayio")
    from adafruit_displayio_ssd1306 import SSD1306 as Driver
    from i2cdisplaybus import I2CDisplayBus

    panel = Panel()
    displayio.release_displays()
    display = Driver(I2CDisplayBus(PanelBus(panel), device_address=0x3C), width=128, height=64, auto_refresh=False)
    bitmap, palette = displayio.Bitmap(128, 64, 2), displayio.Palette(2)
    palette[0], palette[1] = 0x000000, 0xFFFFFF
    display.root_group = displayio.Group()
    display.root_group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
    everywhere = [(x, y) for y in range(64) for x in range(128)]
    rng = random.Random(1)
    try:
        for area in (everywhere, [(x, y) for x in range(37, 70) for y in range(11, 30)]):
            for point in area:
                bitmap[point] = rng.randrange(2)
            display.refresh()

            shown = picture(panel.pixels(), scale=1, lit="white", dark="black").convert("1")
            assert [bool(shown.getpixel(point)) for point in everywhere] == [bool(bitmap[p]) for p in everywhere]
    finally:
        displayio.release_displays()


class Listener:
    """A module that cannot acknowledge, reading an emulated Pico's pins edge by edge as the I2C specification says."""

    def __init__(self, rig):
        self.panel, self.chip = rig.board.panel, rig.chip
        self.bits, self.clock_us, self.byte_us = [], [], []
        self.high = {pins.PANEL_SDA: True, pins.PANEL_SCL: True, pins.PANEL_RESET: True}
        for pin in self.high:
            self.chip.mcu.gpio[pin].add_listener(partial(self.on_edge, pin))
        for pin in (pins.PANEL_SDA, pins.PANEL_SCL):
            self.chip.mcu.gpio[pin].set_input_value(True)

    def on_edge(self, pin, state, _before):
        was, self.high[pin] = self.high[pin], state.name != "LOW"
        if pin == pins.PANEL_RESET:
            self.panel.drive_reset(self.high[pin])
        elif pin == pins.PANEL_SCL and self.high[pin] > was:
            self.bits.append(str(int(self.high[pins.PANEL_SDA])))
            self.clock_us.append(self.chip.now_us)
        elif pin == pins.PANEL_SDA and self.high[pin] != was and self.high[pins.PANEL_SCL]:
            message = bytes(int("".join(self.bits[at : at + 8]), 2) for at in range(0, len(self.bits) - 8, 9))
            if self.high[pin] and message and self.panel.hears(message[0] >> 1):
                self.panel.receive(message[1:])
                self.byte_us += [later - earlier for earlier, later in pairwise(self.clock_us[::9])]
            self.bits, self.clock_us = [], []


def test_on_the_rp2040_a_silent_panel_with_a_reset_pin_shows_the_game(stock_image):
    emulator = pytest.importorskip("reckoner_tools.emulator.rig", reason="rp2040py is not installed")
    quiz = emulator.EmulatedRig(stock_image, board=Board(Panel(SSD1309, silent=True, reset_pin=True)), build_app=Quiz)
    assert not quiz.evaluate("device.panel.present")

    listener = Listener(quiz)
    quiz.press("wait:0.2 1 wait:0.6")
    assert quiz.pixels() == quiz.evaluate("bytes(app.pixels)") != bytes(1024)
    assert min(listener.byte_us) >= 22.5  # 400 kHz
