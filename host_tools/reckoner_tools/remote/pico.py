"""A connected Pico, stopped at its raw REPL, and doing one job on several at once."""

import ast
import base64
import inspect
import io
import struct
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, ParamSpec, TypeVar

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from reckoner_tools.errors import Failure
from reckoner_tools.remote import agent
from reckoner_tools.remote.ports import open_port

P = ParamSpec("P")
T = TypeVar("T")

DISK_FULL = "the Pico's disk is full"
ANSWER_S = 10
_WORK_S = 60
_RETRY_S = 0.25
_PART_BYTES = 6144  # a Pico W has the heap to compile this much at once, many times over
_READ_BYTES = 12_288  # the Pico holds a few copies of this much at once
_MOST_READ_BYTES = 1 << 20  # far more than any log
_LINE_TROUBLE = (TransportError, OSError, struct.error)  # mpremote unpacks a reply that timed out


class Pico:
    def __init__(self, port: str, transport: SerialTransport, cancelled: threading.Event) -> None:
        self.port = port
        self._transport = transport
        self._cancelled = cancelled
        self._has_agent = False

    def evaluate(self, expression: str) -> Any:
        """The value of an expression, which may use `os`, `sys` and `machine`."""
        reply = self._execute(f"import gc,machine,os,sys\nprint(repr({expression}))")
        try:
            return ast.literal_eval(reply.decode())
        except (SyntaxError, ValueError) as error:
            raise Failure("the Pico's answer was garbled. Close any other program that is using the port.") from error

    def call(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run one of the agent's functions."""
        if not self._has_agent:
            self._execute(inspect.getsource(agent))
            self._has_agent = True
        result: T = self.evaluate(f"{function.__name__}(*{args!r},**{kwargs!r})")
        return result

    def read(self, path: str) -> bytes:
        content = b""
        while len(content) < _MOST_READ_BYTES:
            part = base64.b64decode(self.call(agent.read_part, path, len(content), _READ_BYTES))
            content += part
            if len(part) < _READ_BYTES:
                break
        return content

    def write(self, path: str, content: bytes, progress: Callable[[int], object] = int) -> None:
        # mpremote's own copy makes a round trip for every 256 bytes, and takes the Pico twice as long.
        for start in range(0, len(content) or 1, _PART_BYTES):
            part = content[start : start + _PART_BYTES]
            self.call(agent.write, path, base64.b64encode(part), start + _PART_BYTES >= len(content))
            progress(len(part))

    def _execute(self, code: str) -> bytes:
        if self._cancelled.is_set():
            raise Failure("stopped")
        try:
            output, traceback = self._transport.exec_raw(code, timeout=_WORK_S)
        except _LINE_TROUBLE as error:
            raise Failure("the Pico stopped answering. Check the USB lead, and run the command again.") from error
        if traceback:
            cause = traceback.decode(errors="replace").strip().splitlines()[-1]
            raise Failure(DISK_FULL if cause == "OSError: 28" or "ENOSPC" in cause else f"the Pico reported {cause}")
        return bytes(output)


def on_each(ports: Sequence[str], job: Callable[[Pico], T]) -> dict[str, T | Failure]:
    """Do a job on every port at once, and give each one's result or what went wrong with it."""
    cancelled = threading.Event()

    def attempt(port: str) -> T | Failure:
        try:
            with _stopped(port) as transport:
                return job(Pico(port, transport, cancelled))
        except Failure as failure:
            return failure

    # mpremote prints whatever it did not expect, which must not land in a CSV.
    with redirect_stdout(io.StringIO()), ThreadPoolExecutor(len(ports) or 1) as threads:
        try:
            return dict(zip(ports, threads.map(attempt, ports), strict=True))
        finally:
            cancelled.set()


@contextmanager
def _stopped(port: str) -> Iterator[SerialTransport]:
    """Stop whatever the Pico is running, and start it again afterwards."""
    try:
        transport = SerialTransport(port, timeout=ANSWER_S)
    except (TransportError, ValueError) as error:
        open_port(port).close()  # mpremote does not say why, and this does
        raise Failure("the port did not open. Run the command again.") from error
    with transport.serial:
        try:
            transport.serial.write_timeout = ANSWER_S
            _interrupt(transport)
            transport.enter_raw_repl(timeout_overall=ANSWER_S)
        except _LINE_TROUBLE as error:
            raise Failure("MicroPython does not answer. Unplug the Pico, plug it in again and retry.") from error
        try:
            yield transport
        finally:
            with suppress(*_LINE_TROUBLE):
                # A soft reset runs main.py, and unlike a hard one it leaves the port where it is.
                transport.exit_raw_repl()
                transport.serial.write(b"\x04")
                transport.read_until(1, b"soft reboot\r\n", timeout_overall=ANSWER_S)


def _interrupt(transport: SerialTransport) -> None:
    """mpremote sends one Ctrl-C, and a Pico that is just starting up would not hear it."""
    for _ in range(round(ANSWER_S / _RETRY_S)):
        transport.serial.write(b"\r\x03\r\x02")
        if transport.read_until(1, b">>> ", timeout_overall=_RETRY_S).endswith(b">>> "):
            return
    raise TransportError("no prompt")
