"""The terminal, through a real pseudo-terminal."""

import os
import random
import select
import signal
import subprocess
import sys
import time
import unicodedata

import pytest

from commands.running import ROOT
from reckoner_tools.simulator.terminal import braille
from reckoner_tools.virtual.picture import picture
from reckoner_tools.virtual.rig import Rig

termios = pytest.importorskip("termios")


def test_each_braille_dot_is_its_pixel():
    pixels = random.Random(1).randbytes(1024)
    image = picture(pixels, 1, "white", "black").convert("1")
    places = dict(zip("12345678", [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)], strict=True))

    dots = {
        (2 * column + places[dot][0], 4 * row + places[dot][1])
        for row, line in enumerate(braille(pixels))
        for column, cell in enumerate(line)
        for dot in unicodedata.name(cell).partition("-")[2]
    }

    assert dots == {(x, y) for x in range(128) for y in range(64) if image.getpixel((x, y))}


def read_until(terminal, wanted):
    seen, deadline = b"", time.monotonic() + 60
    while wanted.encode() not in seen:
        assert time.monotonic() < deadline and select.select([terminal], [], [], 30)[0], seen
        seen += os.read(terminal, 65536)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the user's data folder cannot be redirected")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGQUIT])
def test_with_no_display_it_plays_in_the_terminal_survives_ctrl_z_keeps_the_game_and_tidies_up(tmp_path, stop):
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    before = termios.tcgetattr(theirs)
    command = [sys.executable, "-m", "reckoner_tools", "play", "--code", "42"]
    environment = os.environ | {"TERM": "xterm", "PYTHONUTF8": "1", "BLESSED_QUERY_TIMEOUT_SECONDS": "0"}
    game = subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, cwd=ROOT, env=environment, process_group=0
    )
    try:
        read_until(ours, "Ctrl-C")
        os.write(ours, b"11\r((([\x7f(")
        read_until(ours, "((((")
        for pause in (signal.SIGTSTP, signal.SIGSTOP):
            game.send_signal(pause)
            assert os.WIFSTOPPED(os.waitpid(game.pid, os.WUNTRACED)[1])
            if pause == signal.SIGTSTP:
                read_until(ours, "\x1b[?1049l")
                assert termios.tcgetattr(theirs) == before
            termios.tcsetattr(theirs, termios.TCSANOW, before)  # as a shell does
            game.send_signal(signal.SIGCONT)
            read_until(ours, "Ctrl-C")
        os.write(ours, "\N{FULLWIDTH LEFT PARENTHESIS}".encode())
        read_until(ours, "(((((")
        game.send_signal(stop)
        read_until(ours, "\x1b[?1049l")

        assert game.wait(30) == 0
        assert termios.tcgetattr(theirs) == before
    finally:
        game.kill()
        os.close(ours)
        os.close(theirs)
    assert Rig(tmp_path / "data" / "reckoner" / "saves-1").app.game.code == 42


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the user's data folder cannot be redirected")
def test_after_bg_it_leaves_the_shell_alone_until_fg():
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    environment = os.environ | {"TERM": "xterm", "PYTHONUTF8": "1", "BLESSED_QUERY_TIMEOUT_SECONDS": "0"}
    script = 'set -m; "$0" -m reckoner_tools play --terminal; bg; wait; echo Waited; fg; echo "Status $?"'
    command = ["setsid", "--ctty", "bash", "-c", script, sys.executable]
    shell = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, cwd=ROOT, env=environment)
    try:
        read_until(ours, "Ctrl-C")
        os.write(ours, b"\x1a")
        read_until(ours, "Ctrl-C")
        os.write(ours, b"11\r((((")
        read_until(ours, "((((")
        os.write(ours, b"\x03")
        read_until(ours, "Status 0")
    finally:
        os.close(ours)
        os.close(theirs)
        shell.wait(30)
