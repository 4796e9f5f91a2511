import random
from itertools import pairwise

import pytest

from oled_bus import PanelBus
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
