import hashlib
import random
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from commands.running import run
from loading import boot_rom
from loading.disks import files_on, mounted, put
from reckoner_tools.image import stock
from reckoner_tools.image.compiler import firmware_files
from reckoner_tools.image.flash import BOARDS, filesystem_image

PICO = boot_rom.stock("pico")
ALTERED = PICO[:40] + bytes([PICO[40] ^ 1]) + PICO[41:]


def make(capsys, tmp_path, board, data):
    (tmp_path / "stock.uf2").write_bytes(data)
    return run(
        capsys, "image", "--board", board, "--micropython", tmp_path / "stock.uf2", "--output", tmp_path / "out.uf2"
    )


@pytest.mark.parametrize("board", boot_rom.BOARDS)
def test_dragging_the_file_leaves_micropython_and_only_our_files_whatever_was_there(capsys, tmp_path, board):
    _, family, flash_bytes, disk_bytes = boot_rom.BOARDS[board]
    status, out, _ = make(capsys, tmp_path, board, boot_rom.stock(board))
    assert status == 0
    assert "saved games" in out and "reckoner install" in out

    # The same folders in the same blocks, but written to so often that they would pass for the newer ones.
    files = firmware_files()
    older = mounted(filesystem_image(files, BOARDS[board]))
    for folder in {path.rpartition("/")[0] for path in files}:
        for turn in range(40):
            put(older, {f"{folder}/old.py": bytes([turn]) * 400})
    for disk in (b"\xff" * disk_bytes, random.Random(1).randbytes(disk_bytes), older.context.buffer):
        flash = bytearray(flash_bytes - disk_bytes) + disk
        boot_rom.drag((tmp_path / "out.uf2").read_bytes(), flash, family)
        assert flash.startswith(boot_rom.program(board))
        assert files_on(mounted(flash[-disk_bytes:])) == files


def test_a_pico_2_file_keeps_its_leading_block_and_leaves_out_the_unused_flash(capsys, tmp_path):
    make(capsys, tmp_path, "Pico 2 W", boot_rom.stock("pico2-w"))
    image = (tmp_path / "out.uf2").read_bytes()
    assert image[:512] == boot_rom.stock("pico2-w")[:512]
    assert len(image) < 2 << 20


@pytest.mark.parametrize(
    ("board", "data", "cause"),
    [
        ("pico", boot_rom.stock("pico-w"), "is for --board pico-w"),
        ("pico-w", PICO, "is for --board pico."),
        ("pico2", PICO, "is for --board pico."),
        ("pico2-w", boot_rom.stock("pico2"), "is for --board pico2."),
        ("pico2", boot_rom.stock("pico2", family=boot_rom.RP2350_RISCV), "another board"),
        ("pico", boot_rom.stock("pico", name="Some Feather with RP2040"), "another board"),
        ("pico", boot_rom.stock("pico", disk_bytes=1 << 20), "another part of the flash"),
        ("pico", boot_rom.stock("pico", version="1.9.4"), "1.9.4, which is too old"),
        ("pico", boot_rom.stock("pico", version="1.18"), "1.18, which is too old"),
        ("pico", PICO.replace(b"MicroPython", b"OtherPython"), "not MicroPython"),
        ("pico", PICO[:-512], "cut short"),
        ("pico", PICO[:-100], "cut short"),
        ("pico2", boot_rom.stock("pico2")[:512], "cut short"),
        ("pico", PICO + PICO, "joined together"),
        ("pico", PICO[:-512] + bytes(512), "damaged"),
        ("pico", b"", "not a UF2"),
        ("pico", b"<html>".ljust(512), "not a UF2"),
        ("pico", PICO * 1000, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_stock_image_is_refused_with_its_fault(capsys, tmp_path, board, data, cause):
    status, _, err = make(capsys, tmp_path, board, data)
    assert status == 1
    assert cause in err
    assert not (tmp_path / "out.uf2").exists()


def test_a_later_micropython_is_taken_but_not_our_own_output(capsys, tmp_path):
    assert make(capsys, tmp_path, "pico", boot_rom.stock("pico", version="1.100.0-preview.3"))[0] == 0
    assert "already holds files" in make(capsys, tmp_path, "pico", (tmp_path / "out.uf2").read_bytes())[2]


def test_the_stock_image_is_never_overwritten(capsys, tmp_path):
    path = tmp_path / "stock.uf2"
    path.write_bytes(PICO)
    assert run(capsys, "image", "--board", "pico", "--micropython", path, "--output", path)[0] == 2
    assert path.read_bytes() == PICO


@pytest.fixture
def site(monkeypatch, tmp_path):
    """A download site on loopback, and an empty cache."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests.append(self.path)
            status, length, body = server.reply
            self.send_response(status)
            self.send_header("Content-Length", str(length))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests = []
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("RECKONER_UF2", raising=False)
        monkeypatch.setitem(stock.SHA256, "pico", hashlib.sha256(PICO).hexdigest())
        monkeypatch.setattr(stock, "DOWNLOADS", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setattr(stock, "user_cache_path", lambda name: tmp_path / "cache")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_the_official_image_is_downloaded_once(capsys, tmp_path, site):
    data = boot_rom.stock("pico2-w")
    site.reply = 200, len(data), data
    for _ in range(2):
        assert run(capsys, "image", "--board", "pico2-w", "--output", tmp_path / "out.uf2")[0] == 0
    assert site.requests == ["/RPI_PICO2_W-20250415-v1.25.0.uf2"]
    assert [path.read_bytes() for path in (tmp_path / "cache").iterdir()] == [data]


@pytest.mark.parametrize(
    "reply",
    [(404, 0, b""), (200, 7, b"Blocked"), (200, len(PICO), PICO[:2048]), (200, len(PICO), ALTERED)],
    ids=["missing", "filtered", "cut", "altered"],
)
def test_a_failed_download_says_what_to_get_and_where_to_put_it_and_that_works(capsys, tmp_path, site, reply):
    site.reply = reply
    command = "image", "--board", "pico", "--output", tmp_path / "out.uf2"
    status, _, err = run(capsys, *command)
    place = tmp_path / "cache" / "RPI_PICO-20250415-v1.25.0.uf2"
    assert status == 1
    assert stock.DOWNLOADS + place.name in err and str(place) in err
    assert list(place.parent.iterdir()) == []

    place.write_bytes(PICO)
    assert run(capsys, *command)[0] == 0


def test_offline_it_says_what_to_get(capsys, tmp_path, site, monkeypatch):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        monkeypatch.setattr(stock, "DOWNLOADS", f"http://127.0.0.1:{unanswered.getsockname()[1]}/")
        status, _, err = run(capsys, "image", "--board", "pico-w", "--output", tmp_path / "out.uf2")
    assert status == 1
    assert "refused" in err and str(tmp_path / "cache" / "RPI_PICO_W-20250415-v1.25.0.uf2") in err


def test_one_changed_bit_in_the_cached_file_is_noticed(capsys, tmp_path, site):
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache" / "RPI_PICO-20250415-v1.25.0.uf2").write_bytes(ALTERED)

    status, _, err = run(capsys, "image", "--board", "pico", "--output", tmp_path / "out.uf2")

    assert status == 1
    assert "SHA-256" in err


def test_reckoner_uf2_serves_its_own_board_and_does_not_hinder_the_others(capsys, tmp_path, site, monkeypatch):
    mine, other = tmp_path / "mine.uf2", boot_rom.stock("pico-w")
    monkeypatch.setenv("RECKONER_UF2", str(mine))
    site.reply = 200, len(other), other
    command = "image", "--output", tmp_path / "out.uf2", "--board"

    assert str(mine) in run(capsys, *command, "pico")[2]
    mine.write_bytes(boot_rom.stock("pico", version="1.26.1"))
    assert "MicroPython 1.26.1" in run(capsys, *command, "pico")[1]
    assert stock.emulator_image() == mine
    assert site.requests == []
    assert run(capsys, *command, "pico-w")[0] == 0


def test_on_the_picos_own_drive_the_file_is_written_in_place(capsys, tmp_path):
    (tmp_path / "INFO_UF2.TXT").touch()
    (tmp_path / "out.uf2").touch()

    with (tmp_path / "out.uf2").open("rb") as drive:
        assert make(capsys, tmp_path, "pico", PICO)[0] == 0
        assert drive.read(3) == b"UF2"
