"""Stock MicroPython on the emulated RP2040, reached by the real mpremote over loopback."""

import csv
import socket

import pytest

from commands.running import run
from loading import boot_rom
from loading.disks import PICO_DISK, files_on, mounted, saved, saves_in
from reckoner_tools.image.compiler import firmware_files
from reckoner_tools.image.flash import BOARDS, filesystem_image
from reckoner_tools.remote import pico, setup
from reckoner_tools.virtual.board import Board
from reckoner_tools.virtual.rig import Rig

pytest.importorskip("rp2040py")

from loopback import Loopback
from reckoner_tools.emulator.chip import Chip
from reckoner_tools.emulator.rig import EmulatedRig
from reckoner_tools.emulator.wiring import Wiring


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    monkeypatch.setattr(pico, "ANSWER_S", 120)  # the emulator is slow, on a busy computer most of all


def files_in(chip):
    return files_on(mounted(chip.mcu.flash[PICO_DISK]))


def wire(chip):
    board = Board()
    board.power_on()
    Wiring(chip, board)
    return board.panel


def comes_to_show(chip, panel, pixels):
    deadline_us = chip.now_us + 3e6
    while panel.pixels() != pixels and chip.now_us < deadline_us:
        chip.run(10_000)
    return panel.pixels() == pixels


@pytest.mark.parametrize("older", [None, {"main.py": b"while True: pass", "reckoner/device.py": b"raise OSError"}])
def test_the_image_boots_to_the_menu_from_blank_flash_and_over_older_files(capsys, tmp_path, stock_image, older):
    image = tmp_path / "reckoner.uf2"
    assert run(capsys, "image", "--board", "pico", "--micropython", stock_image, "--output", image)[0] == 0
    flash = bytearray(b"\xff" * (2 << 20))
    if older:
        flash[PICO_DISK] = filesystem_image(older, BOARDS["pico"])
    boot_rom.drag(image.read_bytes(), flash, boot_rom.RP2040)
    chip = Chip(stock_image)
    chip.mcu.flash[: len(flash)] = flash

    assert comes_to_show(chip, wire(chip), Rig(tmp_path / "saves", settings=None).pixels())


def test_an_update_and_reading_results_leave_the_saved_game_on_the_screen(capsys, tmp_path, stock_image):
    rig = Rig(tmp_path, code=123456)
    rig.press("1 1 ok 9 4 1 - 4 5 + 1 ok")
    rig.power_cycle()
    assert rig.app.game
    files, saves = firmware_files(), saves_in(tmp_path)
    older = {"reckoner/data/help-keys.txt": b"old", "reckoner/device.py": b"raise OSError"}
    chip = Chip(stock_image, files | saves | older)
    panel = wire(chip)

    with Loopback(chip) as port:
        status, out, err = run(capsys, "install", "--port", port.url, "--label", "Oak", "--contest")
        assert (status, err) == (0, "")
        assert "1 file copied" in out and "1 file removed" in out
        with port.paused():
            flash = bytes(chip.mcu.flash[PICO_DISK])
        status, out, _ = run(capsys, "results", "--port", port.url)
    after = files_on(mounted(flash))
    assert saved(after, "device") == {"label": "Oak", "contest": True}
    assert after == files | saves | {"saves/device.0": after["saves/device.0"]}
    (row,) = csv.DictReader(out.splitlines())
    assert (status, row["Device"], row["Game code"], row["Score"]) == (0, "Oak", "#123456", "15")
    panel.reset()  # so that only a running game can fill it
    assert comes_to_show(chip, panel, rig.pixels())
    assert chip.mcu.flash[PICO_DISK] == flash


def test_a_lead_pulled_in_mid_copy_is_mended_while_a_dead_port_fails_beside_it(capsys, monkeypatch, stock_image):
    files = {"main.py": b'"""Reckoner: a stand-in."""\nprint("up" * 2)', "reckoner/table.bin": bytes(range(256)) * 3}
    monkeypatch.setattr(setup, "firmware_files", lambda: files)
    monkeypatch.setattr(pico, "_PART_BYTES", 400)
    chip = Chip(stock_image, {})
    with Loopback(chip) as port, socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        with monkeypatch.context() as cut:
            cut.setattr(setup._Progress, "advance", lambda *_: port.unplug())
            status, _, err = run(capsys, "install", "--port", port.url)
        assert status == 1 and "stopped answering" in err

        dead_url = f"socket://127.0.0.1:{dead.getsockname()[1]}"
        status, out, err = run(capsys, "install", "--port", dead_url, "--port", port.url)
    assert status == 1 and "1 of 2" in out and err.startswith(dead_url)
    assert files_in(chip) == files
    chip.run_until(lambda: b"upup" in chip.serial_output, 1)


def test_what_the_kernels_seem_to_point_to_is_only_a_decoy(stock_image):
    rig = EmulatedRig(stock_image)
    rig.press("1 1 wait:1")
    address = 0x2001E000

    assert address.to_bytes(4, "little") in bytes(rig.chip.mcu.sram)
    assert rig.chip.mcu.read_uint32(address) == rig.evaluate("id(tuple)")
