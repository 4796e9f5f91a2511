"""A quick stand-in for a Pico behind mpremote: CPython runs what is sent, on a real littlefs.

test_on_the_emulator.py covers what this cannot: mpremote itself, and MicroPython.
"""

import binascii
import builtins
import io
from functools import partial
from types import SimpleNamespace

from littlefs import LittleFSError
from mpremote.transport import TransportError

from loading.disks import files_on, mounted, put
from reckoner_tools.image.flash import BOARDS, filesystem_image


def _raising_os_errors(function):
    def call(*args):
        try:
            return function(*args)
        except LittleFSError as error:
            raise OSError(-error.code) from error

    return call


class StandIn:
    def __init__(self, files=(), board="pico"):
        self.disk = mounted(filesystem_image({}, BOARDS[board]))
        put(self.disk, dict(files))
        self.platform, self.version, self.mpy = "rp2", (1, 25, 0, ""), 4870
        self.answers = True
        self.heap_bytes = 205_696
        self.board_id = b"\xe6\x61\x00\x01"
        self.deaf_for = 0  # how many Ctrl-Cs go unheard
        self.commands = self.restarts = 0
        self.unplug_at = None  # the number of the command that is never answered
        self.alter = lambda code: code
        self.serial = self
        self._handles = []

    @property
    def files(self):
        return files_on(self.disk)

    @property
    def flash(self):
        return bytes(self.disk.context.buffer)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def enter_raw_repl(self, timeout_overall):
        if self.deaf_for >= 0 or not self.answers:
            print(b"noise")
            raise TransportError("could not enter raw repl")
        disk = self.disk
        os = {
            "stat": lambda path: (0x4000 if (stat := disk.stat(path)).type == 2 else 0x8000, *[0] * 5, stat.size),
            "statvfs": lambda _: (4096, 4096, disk.block_count, disk.block_count - disk.used_block_count),
            **{name: getattr(disk, name) for name in ("listdir", "mkdir", "remove", "rename", "rmdir")},
        }
        modules = {
            "os": SimpleNamespace(**{name: _raising_os_errors(function) for name, function in os.items()}),
            "sys": SimpleNamespace(
                platform=self.platform, implementation=SimpleNamespace(version=self.version, _mpy=self.mpy)
            ),
            "machine": SimpleNamespace(unique_id=lambda: self.board_id),
            "gc": SimpleNamespace(mem_alloc=lambda: 5000, mem_free=lambda: self.heap_bytes - 5000),
            "binascii": binascii,
        }
        self._builtins = vars(builtins) | {
            "__import__": lambda name, *_: modules[name],
            "open": _raising_os_errors(self._open),
        }
        self._globals = {"__builtins__": self._builtins}

    def _open(self, path, mode):
        self._handles.append(self.disk.open(path, mode, buffering=0))
        return self._handles[-1]

    def exec_raw(self, code, timeout):
        self.commands += 1
        if self.commands == self.unplug_at:
            # Take the flash as it is now, before any open file is closed.
            self._handles, self.disk = [], mounted(self.flash)
            raise OSError(5, "Input/output error")
        output = io.StringIO()
        self._builtins["print"] = partial(print, file=output)
        try:
            exec(self.alter(code), self._globals)
        except LittleFSError as error:
            return b"", f"Traceback:\r\nOSError: {-error.code}\r\n".encode()
        except OSError as error:
            return b"", f"Traceback:\r\nOSError: {error}\r\n".encode()
        return output.getvalue().encode(), b""

    def exit_raw_repl(self):
        pass

    def write(self, data):
        self.restarts += data == b"\x04"

    def read_until(self, _, ending, timeout_overall):
        self.deaf_for -= 1
        return ending if self.deaf_for < 0 else b""
