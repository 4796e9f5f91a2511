"""The same games on CPython, the unix MicroPython and the emulated RP2040."""

import os
import subprocess
import zlib
from pathlib import Path

import pytest

from games.players import CODE, claim, find, make_par, play_dandelion_solo, play_proof
from reckoner_tools.emulator.chip import Chip
from reckoner_tools.emulator.rig import EmulatedRig
from reckoner_tools.emulator.wiring import Wiring
from reckoner_tools.image.compiler import firmware_files
from reckoner_tools.virtual.board import Board

ROOT = Path(__file__).parents[2]
WEIGH = "gc.collect() or gc.mem_alloc()"


def dandelion_solo(device):
    device.press("1 4 3 3 del 1")
    play_dandelion_solo(device)


def dandelion_table(device):
    device.press("1 2 3")
    for _ in range(6):
        device.press("ok wait:2 ok ok ok")
        make_par(device)
        device.press("ok ok / ok del del ok")


def proof_table(device):
    device.press("2 1 buzz1 buzz4 ok buzz4 wait:6 / /")
    play_proof(device, ["buzz1", "buzz1", "buzz4"])


def everything_else(device):
    device.press("2 2 3 3 1 wait:14 root wait:1 ok ok menu 5 ok ok 2 4 / / / + ok ok menu 5 ok ok 2 3")
    claim(device, find(device), call=False)
    device.press(
        "menu 3 ok menu menu 5 ok ok 5 6 del del 3 buzz1 buzz2 ok buzz2 buzz1 ok root 2 ok 7 / 5 ok ok menu 5 ok"
    )


@pytest.mark.parametrize("game", [dandelion_solo, dandelion_table, proof_table, everything_else])
def test_micropython_shows_the_same_screens_through_a_whole_game(device, micropython, tmp_path, game):
    game(device)
    assert "[OK] menu" in device.text()
    words, screens = zip(*device.history, strict=True)
    replay = subprocess.run(
        [micropython, "-X", "heapsize=8M", Path(__file__).with_name("replay.py"), tmp_path / "replay", str(CODE)],
        input=" ".join(words),
        capture_output=True,
        text=True,
        env=os.environ | {"MICROPYPATH": f"{ROOT / 'host_tools'}:{ROOT / 'firmware'}"},
    )

    assert replay.stderr == ""
    assert tuple(map(int, replay.stdout.split())) == screens


def test_a_round_of_each_game_on_the_emulated_rp2040(switch_on, stock_image):
    """Through its pins. The two games and the ending swap their code in and out, within the heap's budget."""
    device, pico = switch_on(), EmulatedRig(stock_image, CODE)
    live_bytes = []

    def both(script, words):
        for rig in (device, pico):
            rig.press(script)
        assert words in pico.text()
        assert zlib.crc32(pico.pixels()) == zlib.crc32(device.pixels())
        assert pico.lit_lamps() == device.lit_lamps()
        live_bytes.append(pico.evaluate(WEIGH))

    both("1 1 ok 9 4 1 - 4 5 + 1 ok ok ok /", "Par 78")
    both("menu 5 ok ok 2 6 del 7 1 2 3 4 5 6 ok 1 buzz1 buzz6 ok", "Deck 91")
    both("buzz6 2 8 ok 1 1 + 1 7 ok 2 8 ok", "Player 6 wins 3 cards")
    assert max(live_bytes) <= 122_880


def test_switching_games_leaks_nothing_and_the_deepest_entry_fits_the_stack(stock_image):
    """Each switch takes seconds to emulate, so there are six unless RECKONER_SWITCHES asks for more."""
    pico = EmulatedRig(stock_image, CODE)
    plain = Chip(stock_image, firmware_files())
    Wiring(plain, Board())
    plain.run(800_000)
    probe_bytes = pico.evaluate(WEIGH) - int(plain.execute(f"import gc; print({WEIGH})"))

    def press(keys):
        for key in keys:
            pico.evaluate(f"app.key({key!r})")
            pico.settle()

    live_bytes = []
    for _ in range(int(os.environ.get("RECKONER_SWITCHES", 6)) // 2):
        for mode, seats, keys in (("dandelion-solo", [0], "=/"), ("proof-box", [0, 1], "=")):
            pico.evaluate(f"app.handle(app.start, {mode!r}, {seats})")
            pico.settle()
            press(keys)
            live_bytes.append(pico.evaluate(WEIGH) - probe_bytes)
    print(live_bytes)
    assert max(live_bytes) <= 122_880
    # The collector keeps whatever a stray word seems to point at, for a time. Only a leak raises the lowest weighing.
    first, later = live_bytes[1], live_bytes[1::2][-3:]
    assert min(later[1:]) - first < 1000

    pico.evaluate("[app.key(key) for key in %r]" % ("r(" * 6 + "(" * 6 + "2=" + "(" * 12 + "4/2="))
    pico.settle()
    assert "Left is ~1.01, right is 2" in pico.text()
