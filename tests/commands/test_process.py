"""The command among full disks, closed streams and Ctrl-C."""

import os
import signal
import subprocess
import sys

import pytest

from commands.running import ROOT
from loading import boot_rom
from reckoner_tools.output import write_whole

resource = pytest.importorskip("resource")

RECKONER = [sys.executable, "-m", "reckoner_tools"]


@pytest.mark.parametrize("name", ["out.uf2", "out.pdf"])
def test_a_disk_that_fills_leaves_the_earlier_file_and_nothing_else(tmp_path, name):
    (tmp_path / "stock").write_bytes(boot_rom.stock("pico"))
    output = tmp_path / name
    output.write_bytes(b"earlier")
    words = ["image", "--board", "pico", "--micropython", tmp_path / "stock"]
    words = words if name == "out.uf2" else ["worksheet", "dandelion"]
    # The limit starts as the output is opened, so that it spares the typeface's and the compiler's own files.
    script = f"""
import resource, sys
from reckoner_tools.cli import main
def fill(event, args):
    if event == "open" and str(args[0]).startswith({str(tmp_path)!r}) and args[1] != "r":
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
sys.addaudithook(fill)
sys.exit(main())"""

    result = subprocess.run([sys.executable, "-c", script, *words, "--output", output], capture_output=True, text=True)

    assert (result.returncode, result.stderr) == (1, f"reckoner: cannot write {output}: File too large\n")
    assert output.read_bytes() == b"earlier"
    assert sorted(os.listdir(tmp_path)) == [name, "stock"]


def test_a_replaced_file_keeps_its_links_and_its_privacy(tmp_path):
    real, link = tmp_path / "real.csv", tmp_path / "link.csv"
    real.touch(0o600)
    link.symlink_to(real)

    write_whole(link, b"new")

    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o600)


@pytest.mark.parametrize(
    ("words", "status", "lines"),
    [
        ("solve proof 2,3,5 >&-", 0, 0),
        ("check proof 2,3,5 2+5=3 >&- 2>&-", 1, 0),
        ("check proof - <&-", 0, 0),
        ("--help >&-", 0, 0),
        ("solve proof 2,3,5 >/dev/full", 1, 1),
        ("--help >/dev/full", 1, 1),
    ],
)
@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_closed_or_full_stream_gives_no_traceback(words, status, lines):
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    command = ["sh", "-c", f'"$@" {words}', "sh", *RECKONER]

    result = subprocess.run(command, capture_output=True, cwd=ROOT, env=environment)

    assert (result.returncode, len(result.stderr.splitlines())) == (status, lines)


@pytest.mark.parametrize("module", ["signal", "argparse", "reckoner", "reckoner.engine.exact"])
def test_ctrl_c_while_it_loads_is_quiet(module):
    script = f"""
import os, sys
sys.addaudithook(lambda event, args: event == "import" and args[0] == {module!r} and os.kill(os.getpid(), 2))
from reckoner_tools.cli import main
sys.exit(main())"""

    result = subprocess.run([sys.executable, "-c", script, "check", "proof", "2,3,5", "2+3=5"], capture_output=True)

    assert result.returncode in (130, -signal.SIGINT)
    assert result.stderr == b""
