"""The same games on CPython, the unix MicroPython and the emulated RP2040."""

import os
import subprocess
import zlib
from pathlib import Path

import pytest

from games.players import CODE, claim, find, make_par, play_dandelion_solo, play_proof
from reckoner_tools.emulator.rig import EmulatedRig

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


def journey(device):
    device.press("7 ) ok ok / / + ok ok")
    while "give up" in device.text():
        device.type(device.app.game.posed.answer + "==")
    device.press("wait:0.5 ok * 1 del del ) ) ) ) ) ) ) ) ok ok + ok ok menu 5 ok")


def everything_else(device):
    device.press("2 2 3 3 1 wait:14 root wait:1 ok ok menu 5 ok ok 2 4 / / / + ok ok menu 5 ok ok 2 3")
    claim(device, find(device), call=False)
    device.press(
        "menu 3 ok menu menu 5 ok ok 5 6 del del 3 buzz1 buzz2 ok buzz2 buzz1 ok root 2 ok 7 / 5 ok ok menu 5 ok"
    )


@pytest.mark.parametrize("game", [dandelion_solo, dandelion_table, proof_table, journey, everything_else])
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


HEAP_BUDGET_BYTES = 165_000
STACK_TOP, STACK_BYTES = 0x20042000, 7936  # as MicroPython's rp2 port sets them


def test_a_round_of_each_game_on_the_emulated_rp2040(switch_on, stock_image):
    """Through its pins. No code is loaded during play, and what is live is within the budget."""
    device, pico = switch_on(rounds=2), EmulatedRig(stock_image, CODE, settings={"tested": 1, "rounds": 2})

    def both(script, words):
        for rig in (device, pico):
            rig.press(script)
        while pico.evaluate("bool(app.loader.job)"):
            pico.wait(0.1)
        assert words in pico.text()
        assert zlib.crc32(pico.pixels()) == zlib.crc32(device.pixels())
        assert pico.lit_lamps() == device.lit_lamps()
        assert pico.evaluate(WEIGH) <= HEAP_BUDGET_BYTES
        return pico.evaluate("sorted(__import__('sys').modules)")

    loaded = both("1 1", "Round 1")
    assert both("ok 9 4 1 - 4 5 + 1 ok / ok ok / del ok ok ok ok menu", "Paused") == loaded
    loaded = both("5 ok ok 2 7 1 2 3 4 5 6 ok 1 buzz1 buzz6 ok", "Deck 91")
    assert not [name for name in loaded if "dandelion" in name or "front" in name]
    assert both("buzz6 root 7 8 4 ok 1 1 + 1 7 ok ok", "Player 6 wins 3 cards") == loaded


def test_the_deepest_claim_leaves_the_buzzers_handler_room_on_the_stack(stock_image):
    """The stack is painted before each, and what is still painted afterwards was never used."""
    pico = EmulatedRig(stock_image, CODE, settings={"tested": 1, "call_seconds": 10})
    mcu = pico.chip.mcu

    def depth_of(action):
        pico.chip.run_until(lambda: mcu.core.waiting, 10)
        bottom, free_to = STACK_TOP - STACK_BYTES, mcu.core.sp - 64
        for address in range(bottom, free_to, 4):
            mcu.write_uint32(address, 0xA5A5A5A5)
        action()
        used = next(address for address in range(bottom, free_to, 4) if mcu.read_uint32(address) != 0xA5A5A5A5)
        return STACK_TOP - used, free_to + 64 - used

    def play(keys):
        pico.evaluate(f"[app.key(key) for key in {keys!r}]")
        pico.settle()

    def press_a_buzzer():
        pico.board.buzzers_down.add(3)
        pico.run(400)
        pico.board.buzzers_down.clear()

    loading, _ = depth_of(lambda: pico.press("2 2 1"))
    _, handler = depth_of(press_a_buzzer)
    play("r3*(r7+r5)=r(r3/(r7+r5)-(28-29))=(((11)))")
    judging, _ = depth_of(lambda: pico.skip(31) or pico.wait(0.2) or pico.settle())

    assert "Left is" in pico.text()
    assert handler > 200 and max(loading, judging) + handler < STACK_BYTES - 200, (loading, judging, handler)
