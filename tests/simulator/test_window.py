"""The window, on SDL's dummy display."""

import os
import shutil
import subprocess
import sys

import pygame
import pytest

from reckoner import keys
from reckoner_tools.manual import portrait
from reckoner_tools.simulator import handheld
from reckoner_tools.simulator.frame import PLAYERS, Frame, Score
from reckoner_tools.simulator.paint import GLASS, LAMP_LIT, Painter
from reckoner_tools.simulator.shortcuts import BUZZER_LETTERS
from reckoner_tools.simulator.sound import Sound
from reckoner_tools.simulator.views import present
from reckoner_tools.simulator.window import Window
from reckoner_tools.virtual.picture import picture
from simulator.scripts import PROOF


@pytest.fixture
def window():
    with Window(full=False, playing=True) as window:
        yield window


def post(kind, **details):
    pygame.event.post(pygame.event.Event(kind, details))


def strike(name, text="", mod=0, repeats=0, place=None):
    """`place` is the letter that a US keyboard has on the key."""
    key = ord(name) if len(name) == 1 else pygame.key.key_code(name)
    scancode = getattr(pygame, f"KSCAN_{(place or name).upper()}", 0)
    post(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
    for _ in range(bool(text) + repeats):
        post(pygame.TEXTINPUT, text=text)
    post(pygame.KEYUP, key=key, scancode=scancode)


def lit_area(surface):
    return pygame.mask.from_threshold(surface, LAMP_LIT, (1, 1, 1)).count()


def test_typing_follows_the_keyboards_layout_and_a_held_key_types_once(window):
    strike("8", "8", repeats=3)
    strike("8", "*", pygame.KMOD_SHIFT)
    strike("[7]", "7")
    strike("r", "R", repeats=2)
    strike("k", "k")
    for name in ("return", "enter", "backspace", "escape"):
        strike(name)
    for letter in BUZZER_LETTERS.values():
        strike(letter.lower(), letter, repeats=2)

    assert window.wait(0) == ["8", "*", "7", keys.ROOT, keys.OK, keys.OK, keys.DEL, keys.MENU, *PLAYERS]
    assert window.held == set()


@pytest.mark.parametrize(
    ("letters", "control_q"),
    [("йзяьеикч", ("й", "q")), (";πζμτβρχ", (";", "q")), ("apw,tbrx", ("q", "a")), ("qpymtbrx", ("q", "q"))],
    ids=["Russian", "Greek", "AZERTY", "QWERTZ"],
)
def test_the_lettered_keys_are_in_the_same_places_on_any_layout(window, letters, control_q):
    for letter, place in zip(letters, "qpzmtbrx", strict=True):
        strike(letter, letter, place=place)
    strike("m", "m", place="semicolon")
    strike("b", "[", pygame.KMOD_LCTRL | pygame.KMOD_RALT)

    assert (window.wait(0), window.closed) == ([*PLAYERS, keys.ROOT, "*", "("], False)
    strike(control_q[0], mod=pygame.KMOD_LCTRL, place=control_q[1])
    assert (window.wait(0), window.closed) == ([], True)


def test_the_buzzers_show_the_letters_of_a_real_layout():
    if not (shutil.which("Xvfb") and shutil.which("setxkbmap")):
        pytest.skip("needs Xvfb and setxkbmap")
    script = """
import pygame
from reckoner_tools.simulator.keyboard import local_letters
pygame.display.init()
print(*local_letters().values(), sep="")"""
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"], stdout=subprocess.PIPE
    ) as server:
        try:
            display = {"DISPLAY": f":{int(server.stdout.readline())}", "SDL_VIDEODRIVER": "x11", "PYTHONUTF8": "1"}
            for layout, letters in (("ru", "ЙЗЯЬЕИ"), ("fr", "APW,TB")):
                subprocess.run(["setxkbmap", layout], env=os.environ | display, check=True)
                shown = subprocess.check_output([sys.executable, "-c", script], env=os.environ | display)
                assert shown.decode().split()[-1] == letters
        finally:
            server.terminate()


def test_every_key_and_buzzer_can_be_clicked_where_it_is_drawn(window):
    window.show(Frame())
    at_rest = window.surface.copy()
    for press in (*"".join(keys.ROWS), *PLAYERS):
        window.show(Frame(down=frozenset([press])))
        moved = pygame.mask.from_threshold(window.surface, 0, (1, 1, 1), at_rest)
        moved.invert()

        post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=moved.centroid())
        assert (window.wait(0), window.held) == ([press], {press})
        post(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT)
    post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=(2, 2))
    assert (window.wait(0), window.held) == ([], set())


def test_the_panel_is_drawn_pixel_for_pixel(sit):
    pixels = sit(PROOF).rig.pixels()
    surface = pygame.Surface((384, 192))

    Painter(surface, (128, 64)).panel(pixels, (0, 0, 128, 64))

    assert pygame.image.tobytes(surface, "RGB") == picture(pixels, 3, dark=GLASS).tobytes()


def test_the_big_screen_shows_lamps_and_scores(window):
    strike("f11")
    window.wait(0)
    scores = tuple(Score(player, f"Player {player}", 0) for player in range(1, 9))
    pictures = set()
    for frame in (Frame(), Frame(scores=scores), Frame(scores=(*scores[:7], Score(8, "Player 8", 540)))):
        window.show(frame)
        assert lit_area(window.surface) == 0
        pictures.add(pygame.image.tobytes(window.surface, "RGB"))

    window.show(Frame(lamps=(3,), scores=scores))

    assert len(pictures) == 3
    assert lit_area(window.surface) > window.surface.width**2 / 200


def test_control_q_closes_the_window_and_is_not_a_buzz(window, sit):
    sitting = sit(PROOF)
    strike("q", mod=pygame.KMOD_LCTRL)

    present(sitting.live, window, [])

    assert sitting.play(0.1).lamps == ()


@pytest.mark.parametrize(("driver", "audible"), [("dummy", True), ("none-such", False)])
def test_notes_sound_until_they_end_and_no_audio_device_is_no_trouble(monkeypatch, driver, audible):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    with Sound() as sound:
        sound.show(Frame(hertz=440, duty=0.5))
        assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == audible
        sound.show(Frame())
        assert not (pygame.mixer.get_init() and pygame.mixer.get_busy())


def test_the_manuals_picture_is_of_a_claim_in_progress():
    picture = portrait.portrait().convert("RGB")
    x, y = handheld.LAMPS[2]

    assert picture.getpixel((round(x), round(y) - 17)) == pytest.approx(pygame.Color(LAMP_LIT)[:3], abs=8)
